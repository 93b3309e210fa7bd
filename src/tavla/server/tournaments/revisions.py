"""A tournament as it was last stored. It is parsed and worked out once, for all who ask."""

from __future__ import annotations

import time
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeVar

import sqlalchemy as sa
from pydantic_core import to_json

from tavla.protocol.messages import DELETED, Terms
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema import tournaments
from tavla.server.core.schema.calls import tournament_revisions
from tavla.server.play.match_log import Row
from tavla.tournaments.model import Tournament
from tavla.tournaments.situations import Situation, situations
from tavla.tournaments.standings import Standing, standings

from .entrant_names import organiser_name, shown_names
from .shapes import EntrantView, OrganiserName, TournamentSummary

T = TypeVar("T")

_MOST_KEPT = 64
_MOST_SUMMARIES_KEPT = 2048
_GUEST_MARKS_KEPT_SECONDS = 2  # claiming a name changes no tournament

_STAMPS = sa.select(
    tournaments.c.code,
    tournaments.c.organiser,
    tournament_revisions.c.stamp,
    tournament_revisions.c.number,
).join(tournament_revisions, tournament_revisions.c.tournament == tournaments.c.code)
_STAMP = _STAMPS.where(tournaments.c.code == sa.bindparam("code"))
_WHOLE = _STAMP.add_columns(tournaments.c.terms, tournaments.c.document)


class Revision:
    """One stored state of a tournament. Threads share it, so nothing in it may be changed."""

    def __init__(self, row: Row) -> None:
        self.code: str = row.code
        self.number: int = row.number
        self.stamp: str = row.stamp
        self.organiser: str | None = row.organiser
        self.terms: Terms = row.terms
        self.tournament = Tournament.model_validate_json(row.document)
        for game in self.tournament.games:  # an earlier release did not store a game's length
            game.length = self.tournament.length_of(game)
        self.texts: dict[str, bytes] = {}  # parts of its view, as JSON
        self._entrants: list[EntrantView] = []
        self._entrants_expire = 0.0
        self._written_entrants: tuple[list[EntrantView], bytes] | None = None
        self._organised_by: OrganiserName | None = None
        self._organised_by_expires = 0.0

    @cached_property
    def summary(self) -> TournamentSummary:
        """The tournament as a list shows it."""
        return TournamentSummary(
            code=self.code,
            rules=self.tournament.rules,
            terms=self.terms,
            status=self.tournament.status,
            entered=len(self.tournament.active),
            organiser_id=self.organiser,
            is_removed=was_removed(self.tournament),
        )

    @cached_property
    def standings(self) -> list[Standing]:
        """A row for each player, the best first."""
        return standings(self.tournament)

    @cached_property
    def situations(self) -> list[Situation]:
        """What is true for each player, by his index."""
        return situations(self.tournament)

    def entrants(self, db: sa.Connection) -> list[EntrantView]:
        """Return the players as anybody may see them."""
        if time.monotonic() >= self._entrants_expire:
            names = shown_names(db, self.tournament)
            self._entrants = [
                EntrantView(
                    name=shown.name,
                    rating=player.rating,
                    is_checked_in=player.is_checked_in,
                    is_withdrawn=player.is_withdrawn,
                    has_account=bool(player.account),
                    is_guest=shown.is_guest,
                    is_bot=shown.is_bot,
                )
                for player, shown in zip(self.tournament.players, names, strict=True)
            ]
            self._entrants_expire = time.monotonic() + _GUEST_MARKS_KEPT_SECONDS
        return self._entrants

    def entrants_json(self, db: sa.Connection) -> bytes:
        """Return `entrants` as JSON."""
        entrants = self.entrants(db)
        written = self._written_entrants
        if written is None or written[0] is not entrants:
            written = (entrants, to_json(entrants))
            self._written_entrants = written
        return written[1]

    def organised_by(self, db: sa.Connection) -> OrganiserName | None:
        """Return the organiser as anybody may see him."""
        if time.monotonic() >= self._organised_by_expires:
            self._organised_by = organiser_name(db, self.organiser)
            self._organised_by_expires = time.monotonic() + _GUEST_MARKS_KEPT_SECONDS
        return self._organised_by


def was_removed(tournament: Tournament) -> bool:
    """Say whether the operator has erased the title. No organiser may choose what he leaves."""
    return tournament.rules.name == DELETED


def latest(db: sa.Connection, code: str) -> Revision:
    """Return a tournament as it is stored now. An unknown code is refused with `not_found`."""
    row = _found(db.execute(_STAMP, {"code": code}).first())
    slot = _revision_slot(code)
    kept = slot.revision
    if kept is None or (kept.stamp, kept.organiser) != (row.stamp, row.organiser):
        kept = Revision(_found(db.execute(_WHOLE, {"code": code}).first()))
        slot.revision = kept
    return kept


def summaries(db: sa.Connection, codes: list[str]) -> list[TournamentSummary]:
    """Return these tournaments as a list shows them. Only those that have changed are read."""
    rows = {row.code: row for row in db.execute(_STAMPS.where(tournaments.c.code.in_(codes)))}
    found = [rows[code] for code in codes if code in rows]
    return [_summary(db, row.code, row.stamp, row.organiser) for row in found]


@dataclass
class _RevisionSlot:
    revision: Revision | None = None


@dataclass
class _SummarySlot:
    stamp_and_summary: tuple[str, TournamentSummary] | None = None


@lru_cache(maxsize=_MOST_KEPT)
def _revision_slot(_code: str) -> _RevisionSlot:
    return _RevisionSlot()


@lru_cache(maxsize=_MOST_SUMMARIES_KEPT)
def _summary_slot(_code: str) -> _SummarySlot:
    return _SummarySlot()


def _summary(db: sa.Connection, code: str, stamp: str, organiser: str | None) -> TournamentSummary:
    slot = _summary_slot(code)
    kept = slot.stamp_and_summary
    if kept is None or (kept[0], kept[1].organiser_id) != (stamp, organiser):
        revision = latest(db, code)
        kept = (revision.stamp, revision.summary)
        slot.stamp_and_summary = kept
    return kept[1]


def _found(row: T | None) -> T:
    if row is None:
        raise RefusalError("not_found", "there is no tournament with that code")
    return row

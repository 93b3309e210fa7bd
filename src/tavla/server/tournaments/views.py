"""A stored tournament, as the routes show it to one caller."""

from __future__ import annotations

import sqlalchemy as sa
from pydantic_core import to_json

from tavla.tournaments import actions, knockout, pairing
from tavla.tournaments.model import Entrant, Tournament

from .revisions import Revision
from .shapes import OrganiserView, OwnPart

# Stands for any caller who has not entered. One with no token can still make an account.
_STRANGER = Entrant(name="", account="an account that has not entered")


def own_part(revision: Revision, account: str | None) -> OwnPart:
    """Return what is true for one account in a tournament, and what it can do there."""
    tournament = revision.tournament
    you = tournament.index_of_account(account) if account else None
    visitor = _STRANGER if you is None else tournament.players[you]
    return OwnPart(
        you=you,
        are_you_out=you is not None and knockout.is_out(tournament, you),
        is_organiser=account is not None and revision.organiser == account,
        own_actions=actions.own_actions(tournament, visitor),
        situation=None if you is None else revision.situations[you],
    )


def view_json(db: sa.Connection, revision: Revision, account: str | None) -> bytes:
    """Return a TournamentView as JSON. What is the same for every caller is written only once."""
    part = own_part(revision, account)
    members = [
        _shared_members(revision),
        _members_of({"organised_by": revision.organised_by(db)}),
        b'"players":' + revision.entrants_json(db),
        _members_of(dict(part)),
        _organiser_s_members(revision) if part.is_organiser else _members_of({"organising": None}),
    ]
    return b"{" + b",".join(members) + b"}"


def _members_of(values: dict[str, object]) -> bytes:
    """A JSON object without its braces."""
    return to_json(values)[1:-1]


def _shared_members(revision: Revision) -> bytes:
    if "shared" not in revision.texts:
        tournament = revision.tournament
        revision.texts["shared"] = _members_of(
            {
                **dict(revision.summary),
                "revision": revision.number,
                "games": tournament.games,
                "standings": revision.standings,
                "rounds": pairing.expected_rounds(tournament),
                "ends": tournament.ends,
            }
        )
    return revision.texts["shared"]


def _organiser_s_members(revision: Revision) -> bytes:
    if "organiser" not in revision.texts:
        organising = _organiser_view(revision.tournament)
        revision.texts["organiser"] = _members_of({"organising": organising})
    return revision.texts["organiser"]


def _organiser_view(tournament: Tournament) -> OrganiserView:
    indices = range(len(tournament.players))
    return OrganiserView(
        tournament=actions.organiser_actions(tournament),
        players=[actions.player_actions(tournament, index) for index in indices],
        games={game.number: actions.game_actions(tournament, game) for game in tournament.games},
        left_out=sorted(set(tournament.active) - set(tournament.present)),
    )

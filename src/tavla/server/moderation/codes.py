"""What a code stands for, so that the operator sees what he is about to act on."""

from __future__ import annotations

from collections.abc import Collection

import sqlalchemy as sa

from tavla.server.core.schema import accounts, matches, tournaments
from tavla.server.play.match_log import Row
from tavla.server.play.shapes import match_view
from tavla.server.tournaments import queries as tournament_queries
from tavla.server.tournaments.revisions import was_removed

from .operator_shapes import CodeMeaning, MatchBrief, NamedAccount, TournamentBrief


def meaning_of(db: sa.Connection, code: str) -> CodeMeaning:
    """Return the match or the tournament that has a code. An unknown code has neither."""
    return CodeMeaning(
        match=matches_with(db, [code]).get(code),
        tournament=tournaments_with(db, [code]).get(code),
    )


def matches_with(db: sa.Connection, codes: Collection[str]) -> dict[str, MatchBrief]:
    """Return the matches that have these codes, by code."""
    rows = db.execute(matches.select().where(matches.c.code.in_(codes)))
    return {row.code: match_brief(row) for row in rows}


def match_brief(row: Row) -> MatchBrief:
    """Return a match's row as the operator's lists show it."""
    view = match_view(row, None)
    score = view.ending.score if view.ending else None
    is_voided = view.ending is not None and view.ending.is_voided
    return MatchBrief(
        code=view.code,
        terms=view.terms,
        players=view.players,
        created=view.created,
        score=score,
        is_voided=is_voided,
        can_void=score is not None and not is_voided,
    )


def tournaments_with(db: sa.Connection, codes: Collection[str]) -> dict[str, TournamentBrief]:
    """Return the tournaments that have these codes, by code."""
    known = db.scalars(sa.select(tournaments.c.code).where(tournaments.c.code.in_(codes))).all()
    return {code: _tournament_brief(db, code) for code in known}


def player_with(db: sa.Connection, account: str | None) -> NamedAccount | None:
    """Return an account under its present name, if there is one."""
    name = db.scalar(sa.select(accounts.c.name).filter_by(id=account))
    return NamedAccount(id=account, name=name) if account and name else None


def _tournament_brief(db: sa.Connection, code: str) -> TournamentBrief:
    row, tournament = tournament_queries.read(db, code)
    return TournamentBrief(
        code=code,
        title=tournament.rules.name,
        organiser=player_with(db, row.organiser),
        created=row.created,
        is_removed=was_removed(tournament),
    )

"""Storing, reading and listing tournaments."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.protocol.messages import Terms
from tavla.server.core import conduct, name_list
from tavla.server.core.codes import new_code
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema import entrants, tournaments
from tavla.server.core.transaction import Transaction
from tavla.server.play.match_log import Row
from tavla.tournaments.model import Rules, Tournament

_MS_BETWEEN_ARENA_PAIRINGS = 5000
_MOST_LISTED = 30


def create(transaction: Transaction, organiser: str, rules: Rules, terms: Terms) -> str:
    """Store a new tournament, open for registration, and return its code."""
    if rules.starts is not None and rules.starts < transaction.wall:
        raise RefusalError("bad_start", "that starting time has already passed")
    name_list.require_allowed(transaction.db, rules.name, is_title=True)
    if rules.is_public:
        conduct.require_may_list(transaction.db, organiser, transaction.wall)
    code = new_code()
    row = {
        "code": code,
        "organiser": organiser,
        "is_listed": rules.is_public,
        "terms": terms,
        "created": transaction.wall,
        "due": rules.starts,
        "document": Tournament(rules=rules).model_dump_json(),
    }
    transaction.db.execute(tournaments.insert(), row)
    return code


def read(db: sa.Connection, code: str) -> tuple[Row, Tournament]:
    """Return a tournament's row and its document. An unknown code is refused with `not_found`."""
    row = db.execute(tournaments.select().filter_by(code=code)).first()
    if row is None:
        raise RefusalError("not_found", "there is no tournament with that code")
    return row, Tournament.model_validate_json(row.document)


def save(
    transaction: Transaction, code: str, tournament: Tournament, accounts_before: set[str]
) -> None:
    """Store a changed tournament. `accounts_before` are those that had entered when it was read."""
    db = transaction.db
    for account in tournament.accounts - accounts_before:
        db.execute(entrants.insert().values(account=account, tournament=code))
    for account in accounts_before - tournament.accounts:
        db.execute(entrants.delete().filter_by(account=account, tournament=code))
    values = {
        "document": tournament.model_dump_json(),
        "due": _next_due(tournament, transaction.wall),
        "is_listed": tournament.rules.is_public and not tournament.has_ended,
    }
    db.execute(tournaments.update().filter_by(code=code), values)


def forget_organiser(transaction: Transaction, account: str) -> None:
    """Leave the tournaments that an account has organised with no organiser."""
    transaction.db.execute(tournaments.update().filter_by(organiser=account).values(organiser=None))


def codes_of(db: sa.Connection, account: str) -> list[str]:
    """Return the codes of the tournaments that an account organised or entered, latest first."""
    entered = sa.select(entrants.c.tournament).filter_by(account=account)
    return _latest(db, (tournaments.c.organiser == account) | tournaments.c.code.in_(entered))


def listed(db: sa.Connection, account: str | None) -> list[str]:
    """Return the codes of an account's own tournaments, then of public ones that have not ended."""
    own = codes_of(db, account)[:_MOST_LISTED] if account else []
    public = _latest(db, tournaments.c.is_listed, most=_MOST_LISTED)
    return own + [code for code in public if code not in own]


def due(db: sa.Connection, wall: int) -> list[str]:
    """Return the codes of the tournaments that have a start, a result or a pairing to see to."""
    return list(db.scalars(sa.select(tournaments.c.code).where(tournaments.c.due <= wall)))


def _next_due(tournament: Tournament, wall: int) -> int | None:
    """When it needs attention with nobody acting. A match that ends also makes it due."""
    if not tournament.has_started:
        return tournament.rules.starts
    is_arena_pairing = tournament.status == "running" and wall < (tournament.ends or 0)
    return wall + _MS_BETWEEN_ARENA_PAIRINGS if is_arena_pairing else None


def _latest(
    db: sa.Connection, condition: sa.ColumnElement[bool], most: int | None = None
) -> list[str]:
    query = sa.select(tournaments.c.code).where(condition).order_by(tournaments.c.created.desc())
    return list(db.scalars(query.limit(most)))

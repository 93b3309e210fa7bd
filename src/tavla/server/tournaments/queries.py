"""Storing, reading and listing tournaments."""

from __future__ import annotations

import secrets

import sqlalchemy as sa

from tavla.protocol.messages import Terms
from tavla.server.core import conduct, name_list
from tavla.server.core.codes import new_code
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema import entrants, tournaments
from tavla.server.core.schema.calls import tournament_revisions
from tavla.server.core.schema.moderation import blocks
from tavla.server.core.transaction import Transaction
from tavla.server.play.match_log import Row
from tavla.tournaments.model import Rules, Tournament
from tavla.tournaments.situations import situations

from . import revisions
from .revisions import Revision

BOARD_FEED = "tournaments/{code}/board"
ENTRANTS_FEED = "tournaments/{code}/entrants"
OWN_FEED = "account/tournaments"
PUBLIC_FEED = "public-tournaments"

_STAMP_BYTES = 8
# A large tournament gathers results for longer before it is stored again: a second for each 100 kB.
_BYTES_FOR_EACH_MS_OF_REST = 100
_LONGEST_REST_MS = 10_000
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
    revision = {"tournament": code, "number": 1, "rests_until": 0, "has_ended": False}
    stamp = secrets.token_hex(_STAMP_BYTES)
    transaction.db.execute(tournament_revisions.insert().values(stamp=stamp, **revision))
    transaction.touch(OWN_FEED, organiser)
    if rules.is_public:
        _touch_lists(transaction)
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
    before = revisions.latest(db, code)
    own_row = tournaments.update().filter_by(code=code)
    next_due = _next_due(tournament, transaction.wall)
    if tournament == before.tournament:
        db.execute(own_row, {"due": next_due})
        return
    document = tournament.model_dump_json()
    is_listed = tournament.rules.is_public and not tournament.has_ended
    db.execute(own_row, {"document": document, "due": next_due, "is_listed": is_listed})
    rest_ms = min(len(document) // _BYTES_FOR_EACH_MS_OF_REST, _LONGEST_REST_MS)
    revision = {
        "number": before.number + 1,
        "stamp": secrets.token_hex(_STAMP_BYTES),
        "rests_until": transaction.wall + rest_ms,
        "has_ended": tournament.has_ended,
    }
    db.execute(tournament_revisions.update().filter_by(tournament=code), revision)
    _touch_feeds(transaction, before, tournament)


def touch_organised_by(transaction: Transaction, account: str) -> None:
    """Say that the name or the marks of a tournament's organiser have changed.

    They are no part of its document, so only a new revision makes every node read them again.
    """
    organised = sa.select(tournaments.c.code).filter_by(organiser=account)
    renewal = (
        tournament_revisions.update()
        .where(tournament_revisions.c.tournament.in_(organised))
        .values(number=tournament_revisions.c.number + 1, stamp=secrets.token_hex(_STAMP_BYTES))
    )
    for code in transaction.db.scalars(renewal.returning(tournament_revisions.c.tournament)).all():
        transaction.touch(BOARD_FEED, code)


def forget_organiser(transaction: Transaction, account: str) -> None:
    """Leave the tournaments that an account has organised with no organiser."""
    touch_organised_by(transaction, account)
    transaction.db.execute(tournaments.update().filter_by(organiser=account).values(organiser=None))


def codes_of(db: sa.Connection, account: str) -> list[str]:
    """Return the codes of the tournaments that an account organised or entered, latest first."""
    return _latest(db, _has_a_part(account))


def codes_not_ended(db: sa.Connection, account: str) -> list[str]:
    """Return the latest of the tournaments in `codes_of` that have not ended."""
    has_not_ended = sa.exists().where(
        tournament_revisions.c.tournament == tournaments.c.code, ~tournament_revisions.c.has_ended
    )
    return _latest(db, _has_a_part(account) & has_not_ended, most=_MOST_LISTED)


def listed(db: sa.Connection, account: str | None) -> list[str]:
    """Return the codes of an account's own tournaments, then of public ones that have not ended.

    A public one is left out if the account has blocked its organiser.
    """
    own = codes_of(db, account)[:_MOST_LISTED] if account else []
    is_shown: sa.ColumnElement[bool] = tournaments.c.is_listed
    if account:
        is_his_block = (blocks.c.account == account) & (blocks.c.blocked == tournaments.c.organiser)
        is_shown &= ~sa.exists().where(is_his_block)
    public = _latest(db, is_shown, most=_MOST_LISTED)
    return own + [code for code in public if code not in own]


def due(db: sa.Connection, wall: int) -> list[str]:
    """Return the codes of the tournaments that have a start, a result or a pairing to see to."""
    query = (
        sa.select(tournaments.c.code)
        .join(tournament_revisions, tournament_revisions.c.tournament == tournaments.c.code)
        .where(tournaments.c.due <= wall, tournament_revisions.c.rests_until <= wall)
    )
    return list(db.scalars(query))


def _has_a_part(account: str) -> sa.ColumnElement[bool]:
    entered = sa.select(entrants.c.tournament).filter_by(account=account)
    return (tournaments.c.organiser == account) | tournaments.c.code.in_(entered)


def _touch_feeds(transaction: Transaction, before: Revision, after: Tournament) -> None:
    """Touch only the feeds that have changed. One result concerns few of the players."""
    earlier = before.tournament
    transaction.touch(BOARD_FEED, before.code)
    if after.players != earlier.players:
        transaction.touch(ENTRANTS_FEED, before.code)
    is_news_for_all = (after.status, after.rules) != (earlier.status, earlier.rules)
    was_or_is_public = earlier.rules.is_public or after.rules.is_public
    if was_or_is_public and (is_news_for_all or after.active != earlier.active):
        _touch_lists(transaction)
    if is_news_for_all and before.organiser:
        transaction.touch(OWN_FEED, before.organiser)
    known = dict(enumerate(before.situations))
    for index, situation in enumerate(situations(after)):
        account = after.players[index].account
        if account and (is_news_for_all or situation != known.get(index)):
            transaction.touch(OWN_FEED, account)


def _touch_lists(transaction: Transaction) -> None:
    transaction.touch(PUBLIC_FEED)
    transaction.touch("lobby")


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

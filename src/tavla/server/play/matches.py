"""The life of an online match: opening a table, seating the joiner, and ending."""

from __future__ import annotations

import os

import sqlalchemy as sa

from tavla.dice import Seal
from tavla.protocol.endings import walkover_winner
from tavla.protocol.entries import OpenedEntry
from tavla.protocol.lengths import standard_length
from tavla.protocol.log import Log, fold, settings_of
from tavla.protocol.messages import Terms
from tavla.rules import Side, events
from tavla.server.core import conduct
from tavla.server.core.codes import new_code
from tavla.server.core.guests import guests_among
from tavla.server.core.identity import Person
from tavla.server.core.refusals import RefusalError
from tavla.server.core.schema import matches, seals, tournaments
from tavla.server.core.transaction import Transaction

from . import (
    alerts,
    daily_seats,
    match_log,
    presence,
    ratings,
    restoring,
    review_queue,
    seek_removal,
)
from .match_log import Row
from .pools import pools_of
from .referee import Draft

RUNNING = matches.c.status.in_(("open", "sealing", "playing"))
"""The condition that a match has not ended."""

SEATS = (matches.c.first, matches.c.second)
"""The columns that hold each side's account."""

MOST_DAILY_FOR_ACCOUNT = 50
"""How many daily matches a player may have at once, beside his live tables."""

_MOST_TABLES_FOR_ACCOUNT = 20
_RUNNING_FOR = sa.union_all(
    *(matches.select().where(seat == sa.bindparam("account"), RUNNING) for seat in SEATS)
)
_TERMS_AND_SEATS = sa.select(matches.c.terms, *SEATS).filter_by(code=sa.bindparam("code"))


def open_table(
    transaction: Transaction,
    host: Person,
    terms: Terms,
    *,
    is_listed: bool = False,
    tournament: str | None = None,
) -> str:
    """Seal the dice, seat the host, and return the new match's code.

    Raise RefusalError if the host sits at too many tables, unless a tournament opens this one.
    """
    if not tournament:
        require_room(transaction.db, host.id, is_daily="days" in terms)
    code = new_code()
    seal = Seal.draw(os.urandom)
    opened = OpenedEntry(
        seq=1,
        type="opened",
        at=transaction.now,
        terms=terms,
        players=[host.name],
        commitment=seal.commitment.hex(),
        tournament=tournament,
    )
    draft = Draft(Log.open(opened), seal, transaction.now)
    draft.entries.append(opened)
    row = {
        "code": code,
        "terms": terms,
        "players": [host.name],
        "guests": [_is_guest(transaction.db, host)],
        "bots": [_is_bot(transaction.db, host)],
        "first": host.id,
        "first_away": transaction.now,  # until his socket opens
        "status": "open",
        "seq": 0,
        "has_play": False,
        "is_listed": is_listed,
        "tournament": tournament,
        "commitment": seal.commitment.hex(),
        "created": transaction.wall,
        "changed": transaction.now,
    }
    transaction.db.execute(matches.insert(), row)
    transaction.db.execute(seals.insert(), {"match": code, "secret": seal.seed + seal.salt})
    save(transaction, code, draft)
    if not tournament:
        alerts.plan_challenge(transaction, code)
    return code


def require_room(db: sa.Connection, account: str, *, is_daily: bool = False) -> None:
    """Raise RefusalError if an account sits at too many tables. An offered seat does not count."""
    seated_at = [row for row in running_for(db, account) if side_of(row, account) is not None]
    count = sum(("days" in row.terms) == is_daily for row in seated_at)
    if is_daily and count >= MOST_DAILY_FOR_ACCOUNT:
        detail = f"a player may have {MOST_DAILY_FOR_ACCOUNT} daily matches at once"
        raise RefusalError("too_many_daily", detail)
    if not is_daily and count >= _MOST_TABLES_FOR_ACCOUNT:
        detail = f"a player may have {_MOST_TABLES_FOR_ACCOUNT} tables at once"
        raise RefusalError("too_many", detail)


def join(transaction: Transaction, code: str, joiner: Person) -> None:
    """Give the second seat to `joiner`, or raise RefusalError. If he has a seat, do nothing."""
    row = match_log.row_of(transaction.db, code)
    if side_of(row, joiner.id) is not None:
        return
    if row.status != "open" or row.second not in (None, joiner.id):
        raise RefusalError("table_full", "both seats are taken")
    if not row.tournament:  # a draw pairs whom it must
        conduct.require_may_meet(transaction.db, row.first, joiner.id)
    if "days" in row.terms:
        require_room(transaction.db, joiner.id, is_daily=True)
        # Saving lists the match for both accounts, so the second must be known by then.
        match_log.update_row(transaction.db, code, second=joiner.id)
    draft = draft_of(transaction, code)
    draft.seat(joiner.name)
    if "days" not in row.terms:
        seek_removal.remove_live(transaction, [row.first, joiner.id])
    save(transaction, code, draft)
    [host_is_guest] = guests_of(row)
    match_log.update_row(
        transaction.db,
        code,
        players=list(draft.log.players),
        guests=[host_is_guest, _is_guest(transaction.db, joiner)],
        bots=[bots_of(row)[Side.WHITE], _is_bot(transaction.db, joiner)],
        second=joiner.id,
        # A host who is away gets his whole time to return, counted from now.
        first_away=None if row.first_away is None else transaction.now,
        second_away=transaction.now,
    )
    touch_tables(transaction, code)


def full_rated_length(terms: Terms) -> int:
    """Return the length that a match on these terms is rated as, if enough of it is played."""
    return standard_length(settings_of(terms), terms["length"])


def guests_of(row: Row) -> list[bool]:
    """Return, for each of a match's players, whether he has not claimed the name he plays under."""
    return list(row.guests or [False] * len(row.players))


def bots_of(row: Row) -> list[bool]:
    """Return for each of the two sides whether a program sits there, or is challenged to."""
    return [*(row.bots or ()), False, False][: len(SEATS)]


def side_of(row: Row, account: str | None) -> Side | None:
    """Return an account's side, or None if it has no seat or has not yet taken an offered one."""
    seated = (row.first, row.second)[: len(row.players)]
    if account and account in seated:
        return Side(seated.index(account))
    return None


def running_for(db: sa.Connection, account: str) -> list[Row]:
    """Return the matches that have not ended where an account has a seat, or is offered one."""
    return list(db.execute(_RUNNING_FOR, {"account": account}))


def played_by(account: str) -> sa.ColumnElement[bool]:
    """Return the condition that an account has a seat in a match."""
    return (matches.c.first == account) | (matches.c.second == account)


def draft_of(transaction: Transaction, code: str) -> Draft:
    """Fold a match's stored log, and return an empty draft of what comes next."""
    log = fold(match_log.entries_of(transaction.db, code))
    seal = match_log.seal_of(transaction.db, code)
    return Draft(log, seal, transaction.now)


def save(
    transaction: Transaction,
    code: str,
    draft: Draft,
    *,
    is_withdrawal: bool = False,
    may_rate: bool = True,
) -> None:
    """Store a draft. If it ends the match, the ratings and the revealed seal go in with it."""
    if draft.ending:
        _save_ending(transaction, code, draft, is_withdrawal=is_withdrawal, may_rate=may_rate)
    elif draft.entries:
        match_log.append(transaction.db, [(code, draft)], transaction.now)
    if draft.log.is_daily and draft.entries:
        daily_seats.update(transaction, code, draft.log)
    transaction.changed.add(code)
    touch_tables(transaction, code)


def touch_tables(transaction: Transaction, code: str) -> None:
    """Say that the feeds which list a match have changed."""
    terms, *seats = transaction.db.execute(_TERMS_AND_SEATS, {"code": code}).one()
    for account in filter(None, seats):
        if "days" in terms:
            transaction.touch("account/daily", account)
        transaction.touch("account/tables", account)
        transaction.touch("account/calls", account)
    transaction.touch("lobby")


def call_off(
    transaction: Transaction,
    code: str,
    *,
    against: str | None = None,
    is_own_wish: bool = False,
    may_rate: bool = True,
) -> None:
    """End a running match: as lost by the account `against`, or else with no result.

    He is said to be withdrawn, unless the match has begun and he gives it up by his own wish.
    """
    row = match_log.row_of(transaction.db, code)
    if row.status == "over":
        return
    draft = draft_of(transaction, code)
    side = side_of(row, against)
    is_withdrawal = False
    if side is None:
        draft.void()
    else:
        # A tournament calls it a walkover until the first play, and the match must agree.
        has_begun = row.has_play if row.tournament else row.status == "playing"
        draft.concede(side, "resigned" if has_begun else "aborted")
        is_withdrawal = not (has_begun and is_own_wish)
    save(transaction, code, draft, is_withdrawal=is_withdrawal, may_rate=may_rate)


def _save_ending(
    transaction: Transaction, code: str, draft: Draft, *, is_withdrawal: bool, may_rate: bool
) -> None:
    assert draft.ending
    reason, absent = draft.ending
    db = transaction.db
    row = match_log.row_of(db, code)
    match = draft.log.match
    rated = _rate(transaction, row, draft.log) if may_rate else None
    rating_moves = rated.moves if rated else None
    draft.reveal(rating_moves, is_withdrawal=is_withdrawal)
    match_log.append(db, [(code, draft)], transaction.now)

    result: dict[str, object] = {
        "reason": reason,
        "absent": absent,
        "ratings": rating_moves,
        "winner": match.winner,
        "score": match.score,
        "is_withdrawal": is_withdrawal,
        "missed_by": presence.sides_away(db, code),
    }
    if restoring.take_mark(db, code):
        result["was_restored"] = True
    if rated:
        result |= {"rated_length": rated.length, "rating_limit": rated.limit}
        review_queue.add(transaction, code, draft.log.plays)
    is_walkover = walkover_winner(reason, absent, row.tournament) is not None
    match_log.update_row(
        db, code, result=result, has_winner=match.winner is not None or is_walkover
    )
    db.execute(seals.delete().where(seals.c.match == code))
    if row.tournament:  # it is due at once, so that housekeeping takes the result in
        db.execute(tournaments.update().filter_by(code=row.tournament).values(due=0))


def _is_bot(db: sa.Connection, person: Person) -> bool:
    return bool(conduct.bots_among(db, [person.id]))


def _is_guest(db: sa.Connection, person: Person) -> bool:
    return person.id in guests_among(db, {person.id: person.name})


def _rate(transaction: Transaction, row: Row, log: Log) -> ratings.Rated | None:
    if log.match.winner is None or not row.terms["rated"]:
        return None
    played = ratings.Played(
        code=row.code,
        accounts=(row.first, row.second),
        pools=pools_of(row),
        length=full_rated_length(row.terms),
        winner=log.match.winner,
        plays=log.plays,
        ended_on_the_board=isinstance(log.last_event, events.Move),
    )
    return ratings.rate(transaction, played)

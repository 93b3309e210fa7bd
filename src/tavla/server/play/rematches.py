"""Playing a finished match's terms again, with the same opponent."""

from __future__ import annotations

from tavla.server.core import conduct
from tavla.server.core.identity import Person
from tavla.server.core.refusals import RefusalError
from tavla.server.core.transaction import Transaction

from . import match_log
from .match_log import Row
from .matches import join, open_table, side_of, touch_tables


def rematch(transaction: Transaction, code: str, person: Person) -> str:
    """Offer or accept a rematch, and return its code.

    The first player to ask opens a table that is kept for the other, who joins it by asking too.
    """
    row = match_log.row_of(transaction.db, code)
    if not can_rematch(row, person.id):
        raise RefusalError("forbidden", "only the players of a finished match can play it again")
    offered = match_log.row_of(transaction.db, row.rematch) if row.rematch else None
    if offered and offered.status != "over":
        join(transaction, offered.code, person)
        return str(offered.code)
    opponent = row.second if person.id == row.first else row.first
    conduct.require_may_meet(transaction.db, person.id, opponent)
    rematch_code = open_table(transaction, person, row.terms, is_listed=row.is_listed)
    programs = conduct.bots_among(transaction.db, [person.id, opponent])
    bots = [person.id in programs, opponent in programs]
    match_log.update_row(transaction.db, rematch_code, second=opponent, bots=bots)
    if row.own_games:
        own_games = row.own_games if person.id == row.first else row.own_games[::-1]
        match_log.update_row(transaction.db, rematch_code, own_games=own_games)
    match_log.update_row(transaction.db, code, rematch=rematch_code)
    touch_tables(transaction, rematch_code)
    return rematch_code


def can_rematch(row: Row, account: str | None) -> bool:
    """Return whether an account played this finished match, and its opponent still exists."""
    has_both = bool(row.first and row.second)
    return side_of(row, account) is not None and row.status == "over" and has_both

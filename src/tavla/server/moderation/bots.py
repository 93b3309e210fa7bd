"""Declaring that a program plays for an account."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.server.core import conduct, schema
from tavla.server.core.refusals import RefusalError
from tavla.server.core.transaction import Transaction
from tavla.server.play import match_log, matches
from tavla.server.tournaments import queries as tournaments

from .leaving import stop_seeking


def declare(transaction: Transaction, account: str) -> None:
    """Mark an account as a bot, or raise RefusalError if people still expect to play it."""
    db = transaction.db
    if conduct.bots_among(db, [account]):
        return
    if matches.running_for(db, account):
        raise RefusalError("still_playing", "finish this account's matches first")
    if _is_in_a_tournament(db, account):
        raise RefusalError("still_playing", "withdraw from this account's tournaments first")
    stop_seeking(transaction, account)
    db.execute(schema.moderation.bots.insert().values(account=account, created=transaction.wall))
    for row in db.execute(schema.matches.select().where(matches.played_by(account))).all():
        bots = matches.bots_of(row)
        bots[(row.first, row.second).index(account)] = True
        match_log.update_row(db, row.code, bots=bots)


def _is_in_a_tournament(db: sa.Connection, account: str) -> bool:
    for code in tournaments.codes_of(db, account):
        _, tournament = tournaments.read(db, code)
        if not tournament.has_ended and tournament.index_of_account(account) in tournament.active:
            return True
    return False

"""Removing seeks. It lies here, below the lobby, because taking a seat ends a player's seek."""

from __future__ import annotations

from collections.abc import Collection

import sqlalchemy as sa

from tavla.server.core.schema.lobby import seeks
from tavla.server.core.transaction import Transaction


def remove(transaction: Transaction, *conditions: sa.ColumnElement[bool]) -> None:
    """Delete the seeks that meet all the conditions, and tell their owners and the lobby."""
    removed = transaction.db.scalars(seeks.delete().where(*conditions).returning(seeks.c.account))
    for account in removed.all():
        announce(transaction, account)


def remove_live(transaction: Transaction, accounts: Collection[str]) -> None:
    """End the live seeks of players who have sat down to a match, so that no other begins."""
    is_waiting = seeks.c.match.is_(None)
    remove(transaction, seeks.c.account.in_(accounts), ~seeks.c.is_daily, is_waiting)


def remove_all(transaction: Transaction, account: str) -> None:
    """End every seek of an account that is deleted or banned."""
    remove(transaction, seeks.c.account == account)


def announce(transaction: Transaction, account: str) -> None:
    """Say that one of an account's seeks has changed."""
    transaction.touch("account/seeks", account)
    transaction.touch("lobby")

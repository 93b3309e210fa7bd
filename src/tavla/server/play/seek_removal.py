"""Removing seeks. It lies here, below the lobby, because taking a seat ends a player's seek."""

from __future__ import annotations

from collections.abc import Collection

import sqlalchemy as sa

from tavla.server.core.schema.lobby import seeks
from tavla.server.core.transaction import Transaction

_REMOVE = seeks.delete().returning(seeks.c.account)
_REMOVE_LIVE = _REMOVE.where(
    seeks.c.account.in_(sa.bindparam("accounts")), ~seeks.c.is_daily, seeks.c.match.is_(None)
)


def remove(transaction: Transaction, *conditions: sa.ColumnElement[bool]) -> None:
    """Delete the seeks that meet all the conditions, and tell their owners and the lobby."""
    for account in transaction.db.scalars(_REMOVE.where(*conditions)).all():
        announce(transaction, account)


def remove_live(transaction: Transaction, accounts: Collection[str]) -> None:
    """End the live seeks of players who have sat down to a match, so that no other begins."""
    for account in transaction.db.scalars(_REMOVE_LIVE, {"accounts": list(accounts)}).all():
        announce(transaction, account)


def remove_all(transaction: Transaction, account: str) -> None:
    """End every seek of an account that is deleted or banned."""
    remove(transaction, seeks.c.account == account)


def announce(transaction: Transaction, account: str) -> None:
    """Say that one of an account's seeks has changed."""
    transaction.touch("account/seeks", account)
    transaction.touch("lobby")

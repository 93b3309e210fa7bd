"""Telling a player's friends that something about him has changed."""

from __future__ import annotations

from collections.abc import Collection

import sqlalchemy as sa

from .schema.people import friendships
from .transaction import Transaction

FRIENDS_ROUTE = "account/friends"


def touch_friends_of(transaction: Transaction, accounts: Collection[str]) -> None:
    """Say that every feed of friends which lists one of these accounts has changed."""
    others = sa.select(friendships.c.other).where(friendships.c.account.in_(accounts))
    for other in transaction.db.scalars(others):
        transaction.touch(FRIENDS_ROUTE, other)

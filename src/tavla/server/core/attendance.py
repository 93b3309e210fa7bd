"""Who is online: the accounts that have a live connection to any node."""

from __future__ import annotations

from collections.abc import Collection

import sqlalchemy as sa

from .friends_feed import touch_friends_of
from .schema import attendance
from .transaction import Transaction


def online_among(db: sa.Connection, accounts: Collection[str]) -> set[str]:
    """Return those of the accounts that are online."""
    query = sa.select(attendance.c.account).where(attendance.c.account.in_(accounts))
    return set(db.scalars(query))


def online_count(db: sa.Connection) -> int:
    """Return how many accounts are online."""
    return db.scalar(sa.select(sa.func.count(attendance.c.account.distinct()))) or 0


def store(
    transaction: Transaction, node: str, present: set[str], stored: set[str] | None = None
) -> set[str]:
    """Record that exactly these accounts are connected to a node. Return those who came or left.

    A caller who knows which are `stored` already saves reading them all.
    """
    db = transaction.db
    is_here = attendance.c.node == node
    if stored is None:
        stored = set(db.scalars(sa.select(attendance.c.account).where(is_here)))
    if left := stored - present:
        db.execute(attendance.delete().where(is_here, attendance.c.account.in_(left)))
    if came := present - stored:
        db.execute(attendance.insert(), [{"account": account, "node": node} for account in came])
    if left or came:
        transaction.touch("lobby")
        touch_friends_of(transaction, left | came)
    return left | came

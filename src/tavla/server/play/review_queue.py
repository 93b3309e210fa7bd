"""The rated matches that wait for the server's own review. Each goes to one node at a time."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.server.core.schema.moderation import review_queue
from tavla.server.core.transaction import Transaction

LEASE_SECONDS = 1800  # a node that has died is then relieved of its match

_FEWEST_PLAYS = 10  # a shorter match shows nothing
_MOST_ATTEMPTS = 3


def add(transaction: Transaction, code: str, plays: int) -> None:
    """Queue a rated match that has just ended."""
    if plays >= _FEWEST_PLAYS:
        row = {"match": code, "created": transaction.wall, "taken_until": 0, "attempts": 0}
        transaction.db.execute(review_queue.insert(), row)


def next_waiting(db: sa.Connection, wall: int) -> str | None:
    """Return the latest match that no node has. A server that falls behind skips the oldest."""
    query = sa.select(review_queue.c.match).where(_is_waiting(wall))
    code: str | None = db.scalar(query.order_by(review_queue.c.created.desc()).limit(1))
    return code


def take(transaction: Transaction, code: str) -> bool:
    """Reserve a match, and return whether this node was the first to ask."""
    wall = transaction.wall
    lease = {"taken_until": wall + 1000 * LEASE_SECONDS, "attempts": review_queue.c.attempts + 1}
    update = review_queue.update().filter_by(match=code).where(_is_waiting(wall)).values(lease)
    return transaction.db.execute(update).rowcount == 1


def remove(db: sa.Connection, code: str) -> bool:
    """Take a match off the queue, and return whether it was still on it."""
    return db.execute(review_queue.delete().filter_by(match=code)).rowcount == 1


def _is_waiting(wall: int) -> sa.ColumnElement[bool]:
    return (review_queue.c.taken_until < wall) & (review_queue.c.attempts < _MOST_ATTEMPTS)

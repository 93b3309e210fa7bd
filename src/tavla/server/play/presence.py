"""Who is at which table. It is kept in rows, so that every node knows and any node may die."""

from __future__ import annotations

from typing import NamedTuple

import sqlalchemy as sa

from tavla.server.core.schema import attendance, matches, nodes, visits
from tavla.server.core.transaction import Transaction

_NODE_DEAD_AFTER_MS = 8000
_AWAY_COLUMNS = ("first_away", "second_away")


class Visit(NamedTuple):
    """A player's open socket: its match, his side, and the node that serves it."""

    id: str
    match: str
    side: int
    node: str


def arrive(transaction: Transaction, visit: Visit) -> None:
    """Record a socket, and mark its player as present."""
    if not transaction.db.scalar(sa.select(visits.c.id).filter_by(id=visit.id)):
        transaction.db.execute(visits.insert(), visit._asdict())
    _set_away(transaction, visit, since=None)


def leave(transaction: Transaction, visit: Visit) -> None:
    """Forget a socket. The player is away unless he has another."""
    was_there = transaction.db.execute(visits.delete().filter_by(id=visit.id)).rowcount
    others = sa.select(visits.c.id).filter_by(match=visit.match, side=visit.side)
    if was_there and not transaction.db.scalar(others):
        _set_away(transaction, visit, since=transaction.now)


def keep_alive(transaction: Transaction, node: str) -> bool:
    """Record that a node is alive, and drop the nodes that have fallen silent.

    Return False if this node was not on record: it is new, or another took it for dead.
    """
    db = transaction.db
    now = transaction.now
    was_known = db.execute(nodes.update().filter_by(id=node).values(seen=now)).rowcount > 0
    if not was_known:
        db.execute(nodes.insert().values(id=node, seen=now))
    silent = sa.select(nodes.c.id).where(nodes.c.seen < now - _NODE_DEAD_AFTER_MS)
    for other in db.scalars(silent).all():
        retire(transaction, other)
    return was_known


def retire(transaction: Transaction, node: str) -> None:
    """Forget a node and all its sockets."""
    query = visits.select().filter_by(node=node).order_by(visits.c.match)
    for row in transaction.db.execute(query).all():
        leave(transaction, Visit(*row))
    transaction.db.execute(attendance.delete().filter_by(node=node))
    transaction.touch("lobby")
    transaction.db.execute(nodes.delete().filter_by(id=node))


def _set_away(transaction: Transaction, visit: Visit, since: int | None) -> None:
    values = {_AWAY_COLUMNS[visit.side]: since, "changed": transaction.now}
    update = matches.update().where(matches.c.code == visit.match)
    seats = transaction.db.execute(update.returning(matches.c.first, matches.c.second), values)
    for account in filter(None, seats.first() or ()):
        transaction.touch("account/calls", account)
    transaction.changed.add(visit.match)

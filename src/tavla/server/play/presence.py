"""Who is at which table. It is kept in rows, so that every node knows and any node may die.

These writes take their own locks. Were they serializable, every move would make them begin again.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from tavla.server.core.database import is_among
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


def arrive(transaction: Transaction, arrivals: Sequence[Visit]) -> None:
    """Record sockets, and mark their players as present."""
    if not arrivals:
        return
    db = transaction.db
    _lock_matches(db, arrivals)
    _forget(db, arrivals)
    db.execute(visits.insert(), [visit._asdict() for visit in arrivals])
    _set_away(transaction, arrivals, since=None)


def leave(transaction: Transaction, departures: Sequence[Visit]) -> None:
    """Forget sockets. Each player is away unless he has another."""
    if not departures:
        return
    db = transaction.db
    _lock_matches(db, departures)
    forgotten = _forget(db, departures)
    is_at_those = is_among(db, visits.c.match, {visit.match for visit in forgotten})
    seats = sa.select(visits.c.match, visits.c.side).where(is_at_those)
    still_taken = {(row.match, row.side) for row in db.execute(seats)}
    gone = [visit for visit in forgotten if (visit.match, visit.side) not in still_taken]
    _set_away(transaction, gone, since=transaction.now)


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
    # The lock keeps a node from coming back to life while its sockets are being dropped.
    for other in db.scalars(silent.with_for_update(skip_locked=True)).all():
        retire(transaction, other)
    return was_known


def retire(transaction: Transaction, node: str) -> None:
    """Forget a node and all its sockets."""
    db = transaction.db
    leave(transaction, [Visit(*row) for row in db.execute(visits.select().filter_by(node=node))])
    db.execute(attendance.delete().filter_by(node=node))
    transaction.touch("lobby")
    db.execute(nodes.delete().filter_by(id=node))


def sides_away(db: sa.Connection, code: str) -> list[int]:
    """Return the sides of a match that have no socket at its table."""
    present = set(db.scalars(sa.select(visits.c.side).filter_by(match=code)))
    return [side for side in range(len(_AWAY_COLUMNS)) if side not in present]


def _lock_matches(db: sa.Connection, at: Sequence[Visit]) -> None:
    """Lock the rows in the order that the moves' writer uses, so that the two cannot deadlock."""
    if db.dialect.name != "sqlite":
        is_theirs = is_among(db, matches.c.code, {visit.match for visit in at})
        in_order = sa.select(matches.c.code).where(is_theirs).order_by(matches.c.code.collate("C"))
        db.execute(in_order.with_for_update())


def _forget(db: sa.Connection, closed: Sequence[Visit]) -> list[Visit]:
    """Delete the rows of these sockets, and return those that had one."""
    delete = visits.delete().where(is_among(db, visits.c.id, [visit.id for visit in closed]))
    return [Visit(*row) for row in db.execute(delete.returning(visits))]


def _set_away(transaction: Transaction, seats: Sequence[Visit], since: int | None) -> None:
    db = transaction.db
    for side, column in enumerate(_AWAY_COLUMNS):
        if codes := {visit.match for visit in seats if visit.side == side}:
            values = {column: since, "changed": transaction.now}
            update = matches.update().where(is_among(db, matches.c.code, codes)).values(values)
            for players in db.execute(update.returning(matches.c.first, matches.c.second)):
                for account in filter(None, players):
                    transaction.touch("account/calls", account)
            transaction.changed |= codes

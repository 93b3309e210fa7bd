"""The chore that keeps seeks true: it follows their owners' comings and goings, and pairs them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import sqlalchemy as sa

from tavla.server.core.node import Node
from tavla.server.core.schema import attendance
from tavla.server.core.schema.lobby import seeks
from tavla.server.core.transaction import Transaction
from tavla.server.play import seek_removal

from . import pairing
from .seek import Seek
from .seeking import KEPT_BY_A_REQUEST_MS

_AWAY_KEPT_MS = 45_000
_RENEWED_WITHIN_MS = 3500  # a poll renews a seek only when it has less than this left
_MOST_CHANGED_AT_ONCE = 500
_MOST_PAIRED_A_SECOND = 100

# Every node asks these each second, so they are built once.
_NOW = sa.bindparam("now", type_=sa.BigInteger)
_IS_ONLINE = sa.exists().where(attendance.c.account == seeks.c.account)
_IS_ATTENDED = (seeks.c.kept_until > _NOW) | _IS_ONLINE
_HAS_LEFT = (seeks.c.status == "open") & ~seeks.c.is_daily & ~_IS_ATTENDED
_IS_BACK = (seeks.c.status == "away") & _IS_ATTENDED
_SOME = sa.select(seeks.c.id).limit(_MOST_CHANGED_AT_ONCE)
_LEFT = _SOME.where(_HAS_LEFT)
_BACK = _SOME.where(_IS_BACK)
_ENDED = _SOME.where(seeks.c.ends <= _NOW)
_DUE = _SOME.where(seeks.c.due <= _NOW).limit(_MOST_PAIRED_A_SECOND)

Change = Callable[[Transaction], None]


class SeekUpkeep:
    """Does the chore on one node, and remembers the polls that it has yet to store."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._polled: set[str] = set()

    def note_poll(self, seek: Seek) -> None:
        """Count a request as its owner's presence. All of one second are stored together."""
        needs_presence = not seek.is_daily and seek.match is None
        if needs_presence and seek.kept_until - self._node.time.now < _RENEWED_WITHIN_MS:
            self._polled.add(seek.id)

    async def run(self) -> None:
        """Make the changes that are due, each in a short transaction. Mostly there are none."""
        node = self._node
        if not node.time.is_beating:
            return
        polled, self._polled = self._polled, set()
        if polled:
            await node.write(partial(renew, ids=polled))
        failures = []
        for change in await node.read(lambda db: changes_due(db, node.time.now)):
            try:
                await node.write(change)
            except Exception as error:  # one that fails must not hold up the rest
                failures.append(error)
        if failures:
            raise failures[0]


def renew(transaction: Transaction, ids: set[str]) -> None:
    """Keep seeks whose owners poll, and have no live connection."""
    kept_until = transaction.now + KEPT_BY_A_REQUEST_MS
    transaction.db.execute(seeks.update().where(seeks.c.id.in_(ids)).values(kept_until=kept_until))


def changes_due(db: sa.Connection, now: int) -> list[Change]:
    """Return what there is to do. Each change checks again, as another node may have made it."""
    changes: list[Change] = []
    for query, change in ((_LEFT, _set_away), (_BACK, _reopen), (_ENDED, _end)):
        if ids := list(db.scalars(query, {"now": now})):
            changes.append(partial(change, ids=ids))
    due = db.scalars(_DUE, {"now": now})
    return changes + [partial(pairing.look_again, seek_id=seek_id) for seek_id in due]


def _set_away(transaction: Transaction, ids: list[str]) -> None:
    now = transaction.now
    _update(transaction, ids, _HAS_LEFT, status="away", due=None, ends=now + _AWAY_KEPT_MS)


def _reopen(transaction: Transaction, ids: list[str]) -> None:
    now = transaction.now
    _update(transaction, ids, _IS_BACK, status="open", due=now, ends=None)


def _end(transaction: Transaction, ids: list[str]) -> None:
    seek_removal.remove(transaction, seeks.c.id.in_(ids), seeks.c.ends <= transaction.now)


def _update(
    transaction: Transaction, ids: list[str], condition: sa.ColumnElement[bool], **values: object
) -> None:
    update = seeks.update().where(seeks.c.id.in_(ids), condition).values(values)
    owners = transaction.db.scalars(update.returning(seeks.c.account), {"now": transaction.now})
    for account in owners.all():
        seek_removal.announce(transaction, account)

"""Deleting what moderation no longer needs. docs/privacy.md promises these periods."""

from __future__ import annotations

import time

from tavla.server.core.node import Node
from tavla.server.core.schema import moderation as tables
from tavla.server.core.timekeeping import DAY_MS
from tavla.server.core.transaction import Transaction

_EVERY_SECONDS = 3600
# A row is deleted this many days after the date in its column.
_DAYS_KEPT = (
    (tables.bans.c.until, 0),
    (tables.review_queue.c.created, 7),
    (tables.notices.c.created, 90),
    (tables.reviewed_play.c.created, 90),
    (tables.reports.c.closed, 180),
    (tables.operator_actions.c.at, 730),
)


def delete_expired(transaction: Transaction) -> None:
    """Delete every row whose time is up."""
    for column, days in _DAYS_KEPT:
        is_expired = column < transaction.wall - days * DAY_MS
        transaction.db.execute(column.table.delete().where(is_expired))


class Retention:
    """Deletes expired rows when a node starts, and then once an hour."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._due = time.monotonic()

    async def enforce(self) -> None:
        """Delete them if it is time."""
        if time.monotonic() >= self._due:
            await self._node.write(delete_expired)
            self._due = time.monotonic() + _EVERY_SECONDS

"""Carrying a command's changes to the sockets of the running nodes.

A command is a process of its own, and with SQLite there is no bus. So it leaves a row, which
every node reads within a second and announces as if it had made the change itself.
"""

from __future__ import annotations

from typing import Any

import sqlalchemy as sa

from tavla.server.core.codes import new_code
from tavla.server.core.node import Node
from tavla.server.core.schema.moderation import relayed_news
from tavla.server.core.timekeeping import wall_time
from tavla.server.core.transaction import Transaction

KEPT_MS = 60_000


def leave_news(transaction: Transaction) -> None:
    """Store all that a transaction would have had announced."""
    news = {
        "changed": list(transaction.changed),
        "revoked": transaction.revoked,
        "touched": list(transaction.touched),
    }
    row = {"code": new_code(), "created": transaction.wall, "news": news}
    transaction.db.execute(relayed_news.insert(), row)


class Relay:
    """Announces each row that a command has left, once on this node."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._started = wall_time()
        self._announced: set[str] = set()

    async def pass_on(self) -> None:
        """Announce whatever is new."""
        is_recent = relayed_news.c.created > max(self._started, wall_time() - KEPT_MS)
        query = sa.select(relayed_news.c.code, relayed_news.c.news).where(is_recent)
        rows = await self._node.read(lambda db: db.execute(query).all())
        if fresh := [row.news for row in rows if row.code not in self._announced]:
            await self._node.write(lambda transaction: _take_over(transaction, fresh))
        self._announced = {row.code for row in rows}


def _take_over(transaction: Transaction, fresh: list[dict[str, Any]]) -> None:
    for news in fresh:
        transaction.changed.update(news["changed"])
        transaction.revoked += news["revoked"]
        for route, key in news["touched"]:
            transaction.touch(route, key)

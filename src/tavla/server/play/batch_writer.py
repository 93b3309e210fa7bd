"""Storing players' actions in batches: all that arrive during one commit share the next."""

from __future__ import annotations

import asyncio
from typing import NamedTuple

from sqlalchemy.exc import IntegrityError

from tavla.server.core.database import Database
from tavla.server.core.isolation import Isolation
from tavla.server.core.lanes import Urgency
from tavla.server.core.timekeeping import Timekeeper

from . import append_at_once
from .referee import Draft

# A commit costs as much as several moves do, so in a crowd the next one waits for more of them.
_GATHERING_SECONDS = 0.01


class _PendingWrite(NamedTuple):
    code: str
    draft: Draft
    stored: asyncio.Future[None]


class BatchWriter:
    """Appends to logs ahead of all other writes. An entry's key refuses a second writer."""

    def __init__(self, database: Database, time: Timekeeper) -> None:
        self._database = database
        self._time = time
        self._pending: list[_PendingWrite] = []
        self._flushing: asyncio.Task[None] | None = None

    async def append(self, code: str, draft: Draft) -> None:
        """Return once the entries are on disk. Raise IntegrityError if another writer was first."""
        stored = asyncio.get_running_loop().create_future()
        self._pending.append(_PendingWrite(code, draft, stored))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        await asyncio.shield(stored)

    async def _flush(self) -> None:
        while batch := self._pending:
            self._pending = []
            await self._store(batch)
            is_crowded = len(batch) > 1 or bool(self._pending)
            if is_crowded:
                await asyncio.sleep(_GATHERING_SECONDS)
        self._flushing = None

    async def _store(self, batch: list[_PendingWrite]) -> None:
        drafts = [(write.code, write.draft) for write in batch]
        now = self._time.now
        try:
            await self._database.write(
                lambda db: append_at_once.append(db, drafts, now),
                Urgency.MOVE,
                Isolation.ONE_STATEMENT,
            )
        except Exception as error:
            # One match's conflict rolls the whole batch back, so then each is tried by itself.
            should_retry_singly = isinstance(error, IntegrityError) and len(batch) > 1
            for write in batch:
                if should_retry_singly:
                    await self._store([write])
                else:
                    write.stored.set_exception(error)
        else:
            for write in batch:
                write.stored.set_result(None)

"""One running server process, as every feature sees it."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError
from structlog import get_logger

from .config import Config
from .database import Database, url_of
from .job_health import JobHealth
from .metrics import Metrics
from .notes import Note
from .quota import StorageQuota
from .rate_limits import RateLimits
from .timekeeping import Timekeeper, wall_time
from .transaction import Transaction

if TYPE_CHECKING:
    from .bus import Bus

T = TypeVar("T")

_ID_BYTES = 6


class Node:
    """The database, time, limits and bus that the features of one process share.

    The truth is in the database. Whatever a node holds in memory can be lost at any moment.
    """

    def __init__(self, config: Config) -> None:
        self.config = config
        self.id = secrets.token_hex(_ID_BYTES)
        self.database = Database(url_of(config))
        self.time = Timekeeper()
        self.limits = RateLimits(config)
        self.quota = StorageQuota(config, self.database)
        self.job_health = JobHealth()
        self.metrics = Metrics()
        self.metrics.database_bytes.set_function(lambda: self.quota.used_bytes)
        self.bus = self._open_bus()
        self._subscribers: list[Callable[[Note], None]] = []
        self._tasks: set[asyncio.Task[Any]] = set()

    async def read(self, query: Callable[[sa.Connection], T]) -> T:
        """Run queries away from the event loop, and return their result."""
        return await self.database.read(query)

    async def write(self, change: Callable[[Transaction], T]) -> T:
        """Commit a change, and only then announce the matches, logins and feeds that it touched."""

        def run(db: sa.Connection) -> tuple[Transaction, T]:
            transaction = Transaction(db, self.time.now, wall_time())
            return transaction, change(transaction)

        transaction, result = await self.database.write(run)
        for code in transaction.changed:
            self.announce({"match": code})
        if transaction.revoked:
            self.announce({"revoked": transaction.revoked})
        if transaction.touched:
            self.announce({"touched": list(transaction.touched)})
        return result

    def subscribe(self, subscriber: Callable[[Note], None]) -> None:
        """Call `subscriber` with every note that this node or another one announces."""
        self._subscribers.append(subscriber)

    def announce(self, note: Note) -> None:
        """Send a note to the subscribers of every node, including this one."""
        self._notify_subscribers(note)
        if self.bus:
            self.bus.send(note)

    def spawn(self, job: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        """Run a job that nobody waits for. If the database is down, the job is dropped."""
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._on_job_done)
        return task

    async def cancel_jobs(self) -> None:
        """Cancel every spawned job, and wait until each has ended."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _open_bus(self) -> Bus | None:
        if not self.config.redis_url:
            return None
        from .bus import Bus  # a server without Redis need not load its client

        return Bus(self.config.redis_url.get_secret_value(), self.id, self._notify_subscribers)

    def _notify_subscribers(self, note: Note) -> None:
        for subscriber in self._subscribers:
            subscriber(note)

    def _on_job_done(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, DBAPIError):
            get_logger().error("a job failed", exc_info=error)

"""One running server process, as every feature sees it."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Callable, Coroutine
from typing import TYPE_CHECKING, Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import DBAPIError
from structlog import get_logger

from . import outbox
from .config import Config
from .database import Database, url_of
from .isolation import Isolation
from .job_health import JobHealth
from .lanes import Urgency, is_busy
from .metrics import Metrics
from .notes import Note, notes_of
from .quota import StorageQuota
from .rate_limits import RateLimits
from .recent_logins import RecentLogins
from .timekeeping import Timekeeper, wall_time
from .transaction import Transaction

if TYPE_CHECKING:
    from .bus import Bus

T = TypeVar("T")

_ID_BYTES = 6
_TIME_TO_PUBLISH_MS = 2500  # which includes the chore that then removes the notes from the outbox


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
        self.metrics.waiting.set_function(lambda: self.database.routine_count)
        self.metrics.conflicts.set_function(lambda: self.database.conflicts)
        self.metrics.turns_alone.set_function(lambda: self.database.turns_alone)
        self.is_serving = False  # a command may make a node only to write through it
        self.socket_count = 0  # those of matches and the live connections together
        self.bus = self._open_bus()
        self.recent_logins = RecentLogins(self.database)
        self._outbox_reader = outbox.OutboxReader(self.database)
        self._subscribers: list[Callable[[Note], None]] = [self.recent_logins.take_note]
        self._tasks: set[asyncio.Task[Any]] = set()

    async def read(
        self, query: Callable[[sa.Connection], T], urgency: Urgency = Urgency.ROUTINE
    ) -> T:
        """Run queries away from the event loop, and return their result."""
        return await self.database.read(query, urgency)

    async def write(
        self,
        change: Callable[[Transaction], T],
        urgency: Urgency = Urgency.ROUTINE,
        isolation: Isolation = Isolation.SERIALIZABLE,
    ) -> T:
        """Commit a change, and only then announce the matches, logins and feeds that it touched.

        `change` behaves as if alone, but it may be run more than once. See `Database.write`.
        """

        def run(db: sa.Connection) -> tuple[Transaction, T, str | None]:
            transaction = Transaction(db, self.time.now, wall_time())
            result = change(transaction)
            return transaction, result, self._leave_notes(transaction)

        transaction, result, receipt = await self.database.write(run, urgency, isolation)
        if receipt:
            self._outbox_reader.skip(receipt)
        if notes := notes_of(transaction):
            self.announce(*notes, receipt=receipt)
        return result

    def subscribe(self, subscriber: Callable[[Note], None]) -> None:
        """Call `subscriber` with this node's notes, and with other nodes' on watched channels."""
        self._subscribers.append(subscriber)

    def watch(self, note: Note) -> None:
        """Hear what other nodes say of the match or the feed that this note is about."""
        if self.bus:
            self.bus.watch(note)

    def unwatch(self, note: Note) -> None:
        """Undo `watch`."""
        if self.bus:
            self.bus.unwatch(note)

    def announce(self, *notes: Note, receipt: str | None = None) -> None:
        """Send notes to the subscribers of this node, and of every node that watches for them."""
        for note in notes:
            self.notify_subscribers(note)
        if self.bus:
            self.bus.send(*notes, receipt=receipt)

    def notify_subscribers(self, note: Note) -> None:
        """Send a note to the subscribers of this node only."""
        for subscriber in self._subscribers:
            subscriber(note)

    async def empty_outbox(self) -> None:
        """Take in the notes that Redis has not carried, and remove those that it has."""
        for note in await self._outbox_reader.unread():
            self.notify_subscribers(note)
        receipts = self.bus.receipts if self.bus else []
        if receipts or self._outbox_reader.has_old_rows:
            published = receipts.copy()
            await self.database.write(
                lambda db: outbox.remove(db, published), Urgency.TABLE, Isolation.OWN_LOCKS
            )
            del receipts[: len(published)]  # more may have come during the write

    def spawn(self, job: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        """Run a job that nobody waits for. If the database is down or busy, the job is dropped."""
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

        return Bus(self.config.redis_url.get_secret_value(), self.id, self.notify_subscribers)

    def _leave_notes(self, transaction: Transaction) -> str | None:
        if self.is_serving and not self.database.is_shared:  # nobody else serves this database
            return None
        will_publish = self.bus is not None and self.bus.is_up
        grace_ms = _TIME_TO_PUBLISH_MS if will_publish else 0
        return outbox.leave(transaction, grace_ms=grace_ms)

    def _on_job_done(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not (is_busy(error) or isinstance(error, DBAPIError)):
            get_logger().error("a job failed", exc_info=error)

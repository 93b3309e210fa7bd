"""The order in which a node gives work to its database: moves first, then tables, then the rest."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from typing import TypeVar

from .refusals import RefusalError

T = TypeVar("T")

MOST_WAITING = 1000  # routine reads, and as many routine writes

_LATE_AFTER_SECONDS = 0.025
_GIVE_WAY_SECONDS = 1.0
_REST_FOR_EACH_SECOND_WORKED = 3
_SECONDS_TO_ROUTE_A_REQUEST = 0.0007  # about what the event loop spends on one


class Urgency(Enum):
    """How soon a read or a write must have its turn."""

    MOVE = auto()
    """At once. It is for jobs that ask for one thing at a time: the moves' writer and the beat."""

    TABLE = auto()
    """Behind other work for matches only. It is never refused, because the sockets bound it."""

    ROUTINE = auto()
    """Behind other requests, and more slowly while moves are late. It may be refused as `busy`."""


def busy_refusal() -> RefusalError:
    """Return the error for a request that there is no room or time for."""
    return RefusalError("busy", "the server has too many requests: try again shortly")


def is_busy(error: BaseException) -> bool:
    """Return whether an error says only that a queue is full for now."""
    return isinstance(error, RefusalError) and error.code == "busy"


class RightOfWay:
    """Leaves routine work a quarter of the processor for as long as moves are being stored late.

    A query in a thread competes with the event loop, so a turn at the database is not enough.
    """

    def __init__(self) -> None:
        self._late_until = 0.0
        self._rested_at = 0.0

    def note_move(self, seconds: float) -> None:
        """Record how long a move waited for the database."""
        if seconds > _LATE_AFTER_SECONDS:
            self._late_until = time.monotonic() + _GIVE_WAY_SECONDS

    def note_routine_work(self, processor_seconds: float) -> None:
        """Record what a routine job cost."""
        now = time.monotonic()
        if now < self._late_until:
            rest = processor_seconds * _REST_FOR_EACH_SECOND_WORKED
            self._rested_at = max(self._rested_at, now) + rest

    async def give_way(self) -> None:
        """Wait until a routine job may begin."""
        rest = self._rested_at - time.monotonic()
        if rest > 0:
            await asyncio.sleep(rest)


class Lanes:
    """Threads for reading or for writing, with a queue in front of them for each urgency.

    Only `at_once` jobs of each lesser urgency are handed to the threads at a time. So however
    long their queues are, a move finds either a free thread or only those few jobs before it.
    """

    def __init__(self, name: str, threads: int, at_once: int, right_of_way: RightOfWay) -> None:
        self.routine_count = 0  # waiting or running
        self._threads = ThreadPoolExecutor(threads, name)
        self._table_turns = asyncio.Semaphore(at_once)
        self._routine_turns = asyncio.Semaphore(at_once)
        self._right_of_way = right_of_way

    async def run(self, job: Callable[[], T], urgency: Urgency) -> T:
        """Run a job in its turn and return its result, or raise RefusalError if it is too busy."""
        if urgency is Urgency.ROUTINE:
            return await self._run_routine(job)
        if urgency is Urgency.TABLE:
            async with self._table_turns:
                return await self._in_thread(job)
        began = time.monotonic()
        result = await self._in_thread(job)
        self._right_of_way.note_move(time.monotonic() - began)
        return result

    async def wait_behind_routine_work(self) -> None:
        """Wait as a routine job would, for a request that has yet to be routed and parsed."""
        async with self._routine_turns:
            await self._right_of_way.give_way()
        self._right_of_way.note_routine_work(_SECONDS_TO_ROUTE_A_REQUEST)

    def close(self) -> None:
        """Wait for the jobs that have begun."""
        self._threads.shutdown()

    async def _run_routine(self, job: Callable[[], T]) -> T:
        if self.routine_count >= MOST_WAITING:
            raise busy_refusal()
        processor_seconds = 0.0

        def timed_job() -> T:
            nonlocal processor_seconds
            began = time.thread_time()
            try:
                return job()
            finally:
                processor_seconds = time.thread_time() - began

        self.routine_count += 1
        try:
            async with self._routine_turns:
                await self._right_of_way.give_way()
                return await self._in_thread(timed_job)
        finally:
            self.routine_count -= 1
            self._right_of_way.note_routine_work(processor_seconds)

    def _in_thread(self, job: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, job)

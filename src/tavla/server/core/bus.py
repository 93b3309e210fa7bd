"""Telling other nodes of a change. It is only a hint, since they also poll the database."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple

from pydantic import BaseModel, TypeAdapter, ValidationError
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.exceptions import RedisError
from structlog import get_logger

from tavla.protocol.messages import PHRASES
from tavla.rules import SettingsError

from .notes import COMMON_CHANNEL, Note, channel_of

_MOST_WAITING = 10_000
_CONNECT_TIMEOUT_SECONDS = 2
_PING_EVERY_SECONDS = 2
_SILENT_AFTER_SECONDS = 7
_RETRY_SECONDS = 0.5
_CANCEL_AGAIN_SECONDS = 0.05


class _Phrase(BaseModel, strict=True):
    type: Literal["phrase"]
    side: Literal[0, 1]
    phrase: Literal[PHRASES]  # type: ignore[valid-type]


class _MatchNote(BaseModel, strict=True):
    match: str
    message: _Phrase | None = None
    entries: str | None = None
    signature: str | None = None


class _RevokedNote(BaseModel, strict=True):
    revoked: list[str]


class _TouchedNote(BaseModel, strict=True):
    touched: list[tuple[str, str]]


# What is published: the sending node's id, and its notes.
_MESSAGE = TypeAdapter(tuple[str, list[_MatchNote | _RevokedNote | _TouchedNote]])


class _Parcel(NamedTuple):
    notes: list[Note]
    receipt: str | None


class Bus:
    """Carries notes between nodes over Redis. Notes that are sent while it is down are dropped.

    A node hears only the common channel and those that it watches. `receipts` collects the
    receipts of the notes that Redis has taken.
    """

    def __init__(self, url: str, node: str, receive: Callable[[Note], None]) -> None:
        try:
            self._redis = Redis.from_url(
                url, socket_connect_timeout=_CONNECT_TIMEOUT_SECONDS, socket_keepalive=True
            )
        except ValueError as error:
            raise SettingsError(f"TAVLA_REDIS_URL: {error}") from None
        self.is_up = False
        self.receipts: list[str] = []
        self._node = node
        self._own_prefix = json.dumps([node]).removesuffix("]").encode()
        self._receive = receive
        self._unsent: asyncio.Queue[_Parcel] = asyncio.Queue(_MOST_WAITING)
        self._watched: dict[str, Note] = {}  # by channel
        self._changed_channels: set[str] = set()  # watched or unwatched since Redis was told
        self._has_watched_changed = asyncio.Event()

    def send(self, *notes: Note, receipt: str | None = None) -> None:
        """Queue notes for the other nodes without waiting. If the queue is full, drop them."""
        with suppress(asyncio.QueueFull):
            self._unsent.put_nowait(_Parcel(list(notes), receipt))

    def watch(self, note: Note) -> None:
        """Hear the channel of this note from now on.

        The note itself is received whenever hearing begins, in place of any that were missed.
        """
        self._watched[channel_of(note)] = note
        self._changed_channels.add(channel_of(note))
        self._has_watched_changed.set()

    def unwatch(self, note: Note) -> None:
        """Stop hearing the channel of this note."""
        self._watched.pop(channel_of(note), None)
        self._changed_channels.add(channel_of(note))
        self._has_watched_changed.set()

    async def run(self) -> None:
        """Send and receive until cancelled."""
        try:
            await _until_one_fails(
                [asyncio.create_task(self._publish()), asyncio.create_task(self._stay_subscribed())]
            )
        finally:
            self.is_up = False
            await self._redis.aclose()

    async def _publish(self) -> None:
        while True:
            parcels = [await self._unsent.get()]
            parcels += [self._unsent.get_nowait() for _ in range(self._unsent.qsize())]
            pipeline = self._redis.pipeline(transaction=False)
            for parcel in parcels:
                for note in parcel.notes:
                    pipeline.publish(channel_of(note), json.dumps([self._node, [note]]))
            with suppress(RedisError, OSError):
                await pipeline.execute()
                self.receipts += [parcel.receipt for parcel in parcels if parcel.receipt]

    async def _stay_subscribed(self) -> None:
        while True:
            try:
                async with self._redis.pubsub() as subscription:
                    await subscription.subscribe(COMMON_CHANNEL)
                    self.is_up = True
                    jobs = [self._listen(subscription), self._keep_channels(subscription)]
                    await _until_one_fails([asyncio.create_task(job) for job in jobs])
            except (RedisError, OSError) as error:
                if self.is_up:
                    get_logger().warning("redis is down", cause=str(error))
                self.is_up = False
                self._changed_channels.clear()
                await asyncio.sleep(_RETRY_SECONDS)

    async def _keep_channels(self, subscription: PubSub) -> None:
        """Subscribe to what is watched. When that stays the same, make Redis show signs of life."""
        self._changed_channels = set(self._watched)
        while True:
            self._has_watched_changed.clear()
            changed = self._changed_channels
            self._changed_channels = set()
            wanted = {channel for channel in changed if channel in self._watched}
            if wanted:
                await subscription.subscribe(*wanted)
            if changed - wanted:
                await subscription.unsubscribe(*changed - wanted)
            try:
                async with asyncio.timeout(_PING_EVERY_SECONDS):
                    await self._has_watched_changed.wait()
            except TimeoutError:
                await subscription.ping()

    async def _listen(self, subscription: PubSub) -> None:
        while message := await subscription.get_message(timeout=_SILENT_AFTER_SECONDS):
            if message["type"] == "message":
                self._deliver(message["data"])
            elif message["type"] == "subscribe" and (
                note := self._watched.get(message["channel"].decode())
            ):
                self._pass_on(note)
        raise ConnectionError("it has fallen silent")

    def _deliver(self, data: bytes) -> None:
        """Pass another node's notes on. Any program that shares the Redis may have sent them."""
        if data.startswith(self._own_prefix):
            return
        try:
            _sender, notes = _MESSAGE.validate_json(data)
        except ValidationError:
            get_logger().warning("a redis message was ignored", cause="it is not a list of notes")
            return
        for note in notes:
            self._pass_on(note.model_dump(exclude_none=True))

    def _pass_on(self, note: Note) -> None:
        try:
            self._receive(note)
        except Exception as error:
            get_logger().error("a redis note failed", exc_info=error)


async def _until_one_fails(tasks: list[asyncio.Task[None]]) -> None:
    """Wait for tasks that end only by a fault. Stop the others, and raise that fault."""
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        ended.pop().result()
    finally:
        await _stop(tasks)


async def _stop(tasks: list[asyncio.Task[None]]) -> None:
    """Cancel tasks until they end. On Python 3.11, Redis's client can swallow a cancellation."""
    was_cancelled = False
    while running := [task for task in tasks if not task.done()]:
        for task in running:
            task.cancel()
        try:
            await asyncio.wait(running, timeout=_CANCEL_AGAIN_SECONDS)
        except asyncio.CancelledError:  # the caller is being stopped in the same way
            was_cancelled = True
    for task in tasks:
        if not task.cancelled():
            task.exception()  # one that failed along with the first must not be logged
    if was_cancelled:
        raise asyncio.CancelledError

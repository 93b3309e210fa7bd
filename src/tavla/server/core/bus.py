"""Telling other nodes of a change. It is only a hint, since they also poll the database."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel, TypeAdapter, ValidationError
from redis.asyncio import Redis
from redis.exceptions import RedisError
from structlog import get_logger

from tavla.protocol.messages import PHRASES
from tavla.rules import SettingsError

from .notes import Note

_CHANNEL = "tavla"
_MOST_WAITING = 10_000
_CONNECT_TIMEOUT_SECONDS = 2
_RETRY_SECONDS = 0.5
_CANCEL_AGAIN_SECONDS = 0.05


class _Phrase(BaseModel, strict=True):
    type: Literal["phrase"]
    side: Literal[0, 1]
    phrase: Literal[PHRASES]  # type: ignore[valid-type]


class _MatchNote(BaseModel, strict=True):
    match: str
    message: _Phrase | None = None


class _RevokedNote(BaseModel, strict=True):
    revoked: list[str]


class _TouchedNote(BaseModel, strict=True):
    touched: list[tuple[str, str]]


# What is published: the sending node's id, and its notes.
_BATCH = TypeAdapter(tuple[str, list[_MatchNote | _RevokedNote | _TouchedNote]])


class Bus:
    """Carries notes between nodes over Redis. Notes that are sent while it is down are dropped."""

    def __init__(self, url: str, node: str, receive: Callable[[Note], None]) -> None:
        try:
            self._redis = Redis.from_url(
                url, socket_connect_timeout=_CONNECT_TIMEOUT_SECONDS, socket_keepalive=True
            )
        except ValueError as error:
            raise SettingsError(f"TAVLA_REDIS_URL: {error}") from None
        self._node = node
        self._receive = receive
        self._outbox: asyncio.Queue[Note] = asyncio.Queue(_MOST_WAITING)
        self.is_up = False

    def send(self, note: Note) -> None:
        """Queue a note for the other nodes without waiting. If the queue is full, drop the note."""
        with suppress(asyncio.QueueFull):
            self._outbox.put_nowait(note)

    async def run(self) -> None:
        """Send and receive until cancelled."""
        tasks = [asyncio.create_task(self._publish()), asyncio.create_task(self._listen())]
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            ended.pop().result()  # neither ends except by a fault, which this raises
        finally:
            await _stop(tasks)
            self.is_up = False
            await self._redis.aclose()

    async def _publish(self) -> None:
        while True:
            notes = [await self._outbox.get()]
            notes += [self._outbox.get_nowait() for _ in range(self._outbox.qsize())]
            with suppress(RedisError, OSError):
                await self._redis.publish(_CHANNEL, json.dumps([self._node, notes]))

    async def _listen(self) -> None:
        while True:
            try:
                async with self._redis.pubsub(ignore_subscribe_messages=True) as channel:
                    await channel.subscribe(_CHANNEL)
                    self.is_up = True
                    async for message in channel.listen():
                        self._deliver(message["data"])
            except (RedisError, OSError) as error:
                if self.is_up:
                    get_logger().warning("redis is down", cause=str(error))
                self.is_up = False
                await asyncio.sleep(_RETRY_SECONDS)

    def _deliver(self, data: bytes) -> None:
        """Pass another node's notes on. Any program that shares the Redis may have sent them."""
        try:
            node, notes = _BATCH.validate_json(data)
        except ValidationError:
            get_logger().warning("a redis message was ignored", cause="it is not a list of notes")
            return
        if node == self._node:
            return
        for note in notes:
            try:
                self._receive(note.model_dump(exclude_none=True))
            except Exception as error:
                get_logger().error("a redis note failed", exc_info=error)


async def _stop(tasks: list[asyncio.Task[None]]) -> None:
    """Cancel tasks until they end. On Python 3.11, Redis's client can swallow a cancellation."""
    while running := [task for task in tasks if not task.done()]:
        for task in running:
            task.cancel()
        await asyncio.wait(running, timeout=_CANCEL_AGAIN_SECONDS)

"""Telling other nodes of a change. It is only a hint: they also look for themselves."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import RedisError
from structlog import get_logger

from tavla.rules import SettingsError

Note = dict[str, Any]

_CHANNEL = "tavla"
_MOST_WAITING = 10_000
_RETRY = 0.5


class Bus:
    """Notes over Redis. Those sent while it is down are dropped."""

    def __init__(self, url: str, node: str, receive: Callable[[Note], None]) -> None:
        try:
            self._redis = Redis.from_url(url, socket_connect_timeout=2, socket_keepalive=True)
        except ValueError as error:
            raise SettingsError(f"TAVLA_REDIS_URL: {error}") from None
        self._node, self._receive = node, receive
        self._outbox: asyncio.Queue[Note] = asyncio.Queue(_MOST_WAITING)
        self.is_up = False

    def send(self, note: Note) -> None:
        """Never waits."""
        with suppress(asyncio.QueueFull):
            self._outbox.put_nowait(note)

    async def run(self) -> None:
        """Send and receive until cancelled."""
        try:
            await asyncio.gather(self._send(), self._listen())
        finally:
            await self._redis.aclose()

    async def _send(self) -> None:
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
                        node, notes = json.loads(message["data"])
                        for note in notes if node != self._node else ():
                            self._receive(note)
            except (RedisError, OSError) as error:
                if self.is_up:
                    get_logger().warning("redis is down", cause=str(error))
                self.is_up = False
                await asyncio.sleep(_RETRY)

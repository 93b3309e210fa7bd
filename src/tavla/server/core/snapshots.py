"""The feeds as a node last read them. One reading serves all who follow a feed or ask for it."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from typing import NamedTuple

from pydantic import BaseModel

from tavla.rules import TavlaError

from .feeds import Feed, Reading
from .node import Node
from .notes import Note
from .timekeeping import wall_time

_KEPT_SECONDS = 10  # after the last request for a feed that nobody follows


class Snapshot(NamedTuple):
    """A feed's body, and the same as JSON."""

    body: BaseModel
    text: str


Follower = Callable[[Snapshot | TavlaError], None]
"""Is given each snapshot that differs from the last, or the reason why there is none."""


async def read_feed(node: Node, feed: Feed, key: str) -> Snapshot:
    """Read a feed from the database, past any cache."""
    now = node.time.now
    body = await node.read(lambda db: feed.read(Reading(db, key, now, wall_time())))
    return Snapshot(body, body.model_dump_json())


class _Topic:
    """One feed with one key: its followers, and what they were last sent."""

    def __init__(self, node: Node, feed: Feed, key: str) -> None:
        self.feed = feed
        self.followers: set[Follower] = set()
        self.is_stale = True
        self.read_at = -float("inf")
        self.asked_at = time.monotonic()
        self._node = node
        self._key = key
        self._latest: Snapshot | TavlaError | None = None
        self._lock = asyncio.Lock()
        self._is_pushing = False

    async def latest(self) -> Snapshot | TavlaError:
        """Return the feed, which is at most its pause out of date."""
        async with self._lock:
            if self._latest is None or (self.is_stale and self._pause_left() <= 0):
                return await self._read()
            return self._latest

    def touch(self) -> None:
        """Note that the feed has changed, and send it to the followers when its pause is over."""
        self.is_stale = True
        if self.followers and not self._is_pushing:
            self._is_pushing = True
            self._node.spawn(self._push())

    async def _push(self) -> None:
        try:
            while self.is_stale and self.followers:
                await asyncio.sleep(max(0, self._pause_left()))
                await self.latest()
        finally:
            self._is_pushing = False

    def _pause_left(self) -> float:
        return self.read_at + self.feed.pause_seconds - time.monotonic()

    async def _read(self) -> Snapshot | TavlaError:
        self.is_stale = False  # a write during the reading makes it stale again
        self.read_at = time.monotonic()
        fresh: Snapshot | TavlaError
        try:
            fresh = await read_feed(self._node, self.feed, self._key)
        except TavlaError as error:
            fresh = error
        except BaseException:
            self.is_stale = True
            raise
        is_news = _text_of(fresh) != _text_of(self._latest)
        self._latest = fresh
        if is_news:
            for follower in list(self.followers):
                follower(fresh)
        return fresh


class Snapshots:
    """Keeps each feed that somebody on this node follows, or has lately asked for."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._topics: dict[tuple[str, str], _Topic] = {}
        node.subscribe(self._on_note)

    async def current(self, feed: Feed, key: str = "") -> Snapshot:
        """Return a feed, which is at most its pause out of date, or raise TavlaError."""
        latest = await self._topic(feed, key).latest()
        if isinstance(latest, TavlaError):
            raise latest.with_traceback(None)
        return latest

    async def follow(self, feed: Feed, key: str, follower: Follower) -> None:
        """Give a follower the feed now, and again whenever it changes."""
        topic = self._topic(feed, key)
        follower(await topic.latest())
        topic.followers.add(follower)
        if topic.is_stale:
            topic.touch()

    def unfollow(self, feed: Feed, key: str, follower: Follower) -> None:
        """Stop giving a feed to a follower."""
        if topic := self._topics.get((feed.route, key)):
            topic.followers.discard(follower)

    async def renew(self) -> None:
        """Forget the feeds that nobody wants, and read again those that are due."""
        now = time.monotonic()
        for name, topic in list(self._topics.items()):
            if not topic.followers and now - topic.asked_at > _KEPT_SECONDS:
                del self._topics[name]
            elif topic.is_stale or now - topic.read_at > topic.feed.renew_seconds:
                topic.touch()

    def _topic(self, feed: Feed, key: str) -> _Topic:
        name = (feed.route, key)
        if name not in self._topics:
            self._topics[name] = _Topic(self._node, feed, key)
        topic = self._topics[name]
        topic.asked_at = time.monotonic()
        return topic

    def _on_note(self, note: Note) -> None:
        for route, key in note.get("touched", ()):
            if topic := self._topics.get((route, key)):
                topic.touch()


def _text_of(latest: Snapshot | TavlaError | None) -> str:
    return latest.text if isinstance(latest, Snapshot) else repr(latest)

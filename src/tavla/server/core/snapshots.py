"""The feeds as a node last read them. One reading serves all who follow a feed or ask for it."""

from __future__ import annotations

import asyncio
import random
import time
from collections import deque
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from pydantic import BaseModel
from sqlalchemy.exc import DBAPIError

from tavla.rules import TavlaError

from .feeds import Feed, Reading
from .lanes import is_busy
from .node import Node
from .notes import Note, feed_note
from .timekeeping import wall_time

_KEPT_SECONDS = 10  # after the last request for a feed that nobody follows
# While a node cannot reach Redis the others may, and then they leave nothing in the outbox.
_RENEW_WHEN_CUT_OFF_SECONDS = 20
# A feed goes to at most 500 followers a second, so that a crowd costs the tables little.
_FOLLOWERS_AT_ONCE = 10
_SECONDS_BETWEEN_SENDINGS = 0.02
# Each player has several feeds, and looking through them all would hold the moves up.
_PERSONAL_FEEDS_AT_ONCE = 1000
_RETRY_SECONDS = 1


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
        self.followers: dict[Follower, Snapshot | TavlaError | None] = {}
        self.is_stale = True
        self.read_at = -inf
        self.asked_at = time.monotonic()
        self.renew_at = 0.0
        self._node = node
        self._key = key
        self._latest: Snapshot | TavlaError | None = None
        self._lock = asyncio.Lock()
        self._has_news = False
        self._is_pushing = False

    @property
    def is_being_read(self) -> bool:
        """Whether somebody is waiting for it."""
        return self._lock.locked()

    async def latest(self) -> Snapshot | TavlaError:
        """Return the feed, which is at most its pause out of date."""
        async with self._lock:
            if self._latest is None or (self.is_stale and self._pause_left() <= 0):
                return await self._read()
            return self._latest

    def add(self, follower: Follower) -> None:
        """Give a follower the feed as soon as it has been read, and whenever it changes."""
        # A shared feed is often stale, and so many wait for it that a newcomer should not.
        may_be_sent = not (self.is_stale and self.feed.is_personal)
        latest = self._latest if may_be_sent else None
        self.followers[follower] = latest
        if latest:
            follower(latest)
        if self.is_stale or not latest:
            self._start_pushing()

    def touch(self) -> None:
        """Note that the feed has changed, and send it to the followers when its pause is over."""
        self.is_stale = True
        self._start_pushing()

    @property
    def _has_newcomer(self) -> bool:
        return any(sent is None for sent in self.followers.values())

    def _start_pushing(self) -> None:
        if self.followers and not self._is_pushing:
            self._is_pushing = True
            self._node.spawn(self._push())

    async def _push(self) -> None:
        try:
            while self.followers and (self._has_news or self.is_stale or self._has_newcomer):
                if self._has_news:
                    await self._send_to_followers()
                else:
                    await self._read_after_pause()
        finally:
            self._is_pushing = False

    async def _read_after_pause(self) -> None:
        await asyncio.sleep(max(0, self._pause_left()))
        try:
            await self.latest()
        except (TavlaError, DBAPIError):  # the database is busy or down
            await asyncio.sleep(_RETRY_SECONDS * random.uniform(0.5, 1.5))
        else:
            self._has_news |= self._has_newcomer

    async def _send_to_followers(self) -> None:
        self._has_news = False
        for count, follower in enumerate(list(self.followers), start=1):
            latest = self._latest
            if latest and self.followers.get(follower, latest) is not latest:
                self.followers[follower] = latest
                follower(latest)
            if count % _FOLLOWERS_AT_ONCE == 0:
                await asyncio.sleep(_SECONDS_BETWEEN_SENDINGS)

    def _pause_left(self) -> float:
        return self.read_at + self.feed.pause_seconds - time.monotonic()

    async def _read(self) -> Snapshot | TavlaError:
        self.is_stale = False  # a write during the reading makes it stale again
        self.read_at = time.monotonic()
        # Feeds that began together drift apart.
        self.renew_at = self.read_at + self.feed.renew_seconds * random.uniform(0.5, 1)
        fresh: Snapshot | TavlaError
        try:
            fresh = await read_feed(self._node, self.feed, self._key)
        except BaseException as error:
            if is_busy(error) or not isinstance(error, TavlaError):
                self.is_stale = True
                raise
            fresh = error
        if self._latest is None or _text_of(fresh) != _text_of(self._latest):
            self._latest = fresh
            self._has_news = True
            self._start_pushing()
        return self._latest


class Snapshots:
    """Keeps each feed that somebody on this node follows, or has lately asked for."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._topics: dict[tuple[str, str], _Topic] = {}
        # The names of the topics, in the order in which `renew` will look at them.
        self._shared: deque[tuple[str, str]] = deque()
        self._personal: deque[tuple[str, str]] = deque()
        node.subscribe(self._on_note)

    async def current(self, feed: Feed, key: str = "") -> Snapshot:
        """Return a feed, which is at most its pause out of date, or raise TavlaError."""
        latest = await self._topic(feed, key).latest()
        if isinstance(latest, TavlaError):
            raise latest.with_traceback(None)
        return latest

    def follow(self, feed: Feed, key: str, follower: Follower) -> None:
        """Give a follower the feed, and again whenever it changes."""
        self._topic(feed, key).add(follower)

    def unfollow(self, feed: Feed, key: str, follower: Follower) -> None:
        """Stop giving a feed to a follower."""
        if topic := self._topics.get((feed.route, key)):
            topic.followers.pop(follower, None)

    async def renew(self) -> None:
        """Forget the feeds that nobody wants, and read again those that are due."""
        now = time.monotonic()
        bus = self._node.bus
        doubted_before = now - _RENEW_WHEN_CUT_OFF_SECONDS if bus and not bus.is_up else -inf
        personal_count = min(len(self._personal), _PERSONAL_FEEDS_AT_ONCE)
        for queue, count in ((self._shared, len(self._shared)), (self._personal, personal_count)):
            for _ in range(count):
                name = queue.popleft()
                topic = self._topics[name]
                is_unwanted = not topic.followers and now - topic.asked_at > _KEPT_SECONDS
                if is_unwanted and not topic.is_being_read:
                    del self._topics[name]
                    self._node.unwatch(feed_note(*name))
                    continue
                queue.append(name)
                if topic.is_stale or topic.renew_at < now or topic.read_at < doubted_before:
                    topic.touch()

    def _topic(self, feed: Feed, key: str) -> _Topic:
        name = (feed.route, key)
        if name not in self._topics:
            self._topics[name] = _Topic(self._node, feed, key)
            queue = self._personal if feed.is_personal else self._shared
            queue.append(name)
            self._node.watch(feed_note(*name))
        topic = self._topics[name]
        topic.asked_at = time.monotonic()
        return topic

    def _on_note(self, note: Note) -> None:
        for route, key in note.get("touched", ()):
            if topic := self._topics.get((route, key)):
                topic.touch()


def _text_of(latest: Snapshot | TavlaError) -> str:
    return latest.text if isinstance(latest, Snapshot) else repr(latest)

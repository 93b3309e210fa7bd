"""A device's live socket: the hello, and then the feeds that it follows."""

from __future__ import annotations

import asyncio
import json
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from tavla.rules import TavlaError
from tavla.server.core import device_use, identity
from tavla.server.core.feeds import Feed
from tavla.server.core.identity import Login
from tavla.server.core.node import Node
from tavla.server.core.refusals import RefusalError
from tavla.server.core.snapshots import Follower, Snapshot, Snapshots
from tavla.server.play.connection import Connection
from tavla.server.play.listening import (
    HELLO_WITHIN_SECONDS,
    closing_with_reason,
    counted,
    new_socket_id,
    receive_text,
    require_room_for_socket,
    send_queued,
)

from . import frames
from .devices import Devices

_MOST_FOLLOWED = 16


async def serve(socket: WebSocket) -> None:
    """Serve one socket until it closes: send what is queued for it, while a task listens to it."""
    connection = Connection()
    await socket.accept()
    listening = asyncio.create_task(_Listener(socket, connection).run())
    try:
        # Either error means that the socket has closed under us.
        with counted(socket.app.state.node), suppress(WebSocketDisconnect, RuntimeError):
            await send_queued(socket, connection)
            await socket.close()
    finally:
        listening.cancel()


class _Listener:
    """Reads one socket's frames, and answers each before it reads the next."""

    def __init__(self, socket: WebSocket, connection: Connection) -> None:
        self._node: Node = socket.app.state.node
        self._devices: Devices = socket.app.state.devices
        self._snapshots: Snapshots = socket.app.state.snapshots
        self._socket = socket
        self._connection = connection
        self._id = new_socket_id()
        self._login: Login | None = None
        self._followed: dict[tuple[Feed, str], Follower] = {}

    async def run(self) -> None:
        with closing_with_reason(self._connection):
            await self._greet()
            with self._devices.connected(self._connection, self._login):
                self._send_time("welcome")
                await self._answer_frames()

    async def _answer_frames(self) -> None:
        try:
            while True:
                self._answer(await receive_text(self._socket))
        finally:
            for feed, key in list(self._followed):
                self._unfollow(feed, key)

    async def _greet(self) -> None:
        async with asyncio.timeout(HELLO_WITHIN_SECONDS):
            hello = frames.read_hello(await receive_text(self._socket))
        if hello["version"] != frames.VERSION:
            raise RefusalError("bad_version", f"this server speaks version {frames.VERSION}")
        require_room_for_socket(self._node)
        if token := hello.get("token"):
            self._login = await self._node.read(lambda db: identity.login_of(db, token))
            device_use.note_token(self._socket, token)

    def _answer(self, text: str | None) -> None:
        self._node.limits.spend("idle frames", self._id)
        frame = frames.read_frame(text)
        if frame["type"] == "ping":
            self._send_time("pong")
            return
        route = frame["feed"]
        code = frame.get("code", "")

        def send_news(latest: Snapshot | TavlaError) -> None:
            self._connection.send_text(frames.news(route, code, latest), subject=(route, code))

        try:
            feed, key = self._feed_and_key(route, code)
            self._unfollow(feed, key)
            if frame["type"] == "follow":
                self._follow(feed, key, send_news)
        except RefusalError as error:
            send_news(error)

    def _feed_and_key(self, route: str, code: str) -> tuple[Feed, str]:
        feed = self._devices.feeds.get(route)
        if feed is None or feed.has_code != bool(code):
            raise RefusalError("not_found", "there is no such feed")
        if not feed.is_personal:
            return feed, code
        if self._login is None:
            raise RefusalError("unauthorised", "this needs a token")
        return feed, self._login.person.id

    def _follow(self, feed: Feed, key: str, follower: Follower) -> None:
        if len(self._followed) >= _MOST_FOLLOWED:
            raise RefusalError("too_many", f"a connection may follow {_MOST_FOLLOWED} feeds")
        self._followed[feed, key] = follower
        self._snapshots.follow(feed, key, follower)

    def _unfollow(self, feed: Feed, key: str) -> None:
        if follower := self._followed.pop((feed, key), None):
            self._snapshots.unfollow(feed, key, follower)

    def _send_time(self, kind: str) -> None:
        self._connection.send_text(json.dumps({"type": kind, "now": self._node.time.now}))

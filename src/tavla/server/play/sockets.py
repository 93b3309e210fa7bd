"""A match's WebSocket: the hello, and then commands until it closes."""

from __future__ import annotations

import asyncio
import time
from contextlib import suppress

import sqlalchemy as sa
from starlette.status import WS_1008_POLICY_VIOLATION, WS_1013_TRY_AGAIN_LATER
from starlette.websockets import WebSocket, WebSocketDisconnect

from tavla.protocol import features
from tavla.protocol.client_frames import Command, HelloFrame, SayFrame
from tavla.protocol.messages import VERSION
from tavla.protocol.server_frames import PongFrame
from tavla.rules import Side, TavlaError
from tavla.server.core import conduct, identity
from tavla.server.core.lanes import Urgency
from tavla.server.core.node import Node
from tavla.server.core.refusals import RefusalError

from . import frames, match_log, matches
from .connection import Connection
from .listening import (
    HELLO_WITHIN_SECONDS,
    closing_with_reason,
    counted,
    new_socket_id,
    receive_text,
    require_room_for_socket,
    send_queued,
)
from .open_rooms import OpenRooms
from .presence import Visit
from .rooms import Room


async def serve(socket: WebSocket) -> None:
    """Serve one socket until it closes: send what is queued for it, while a task listens to it."""
    node: Node = socket.app.state.node
    rooms: OpenRooms = socket.app.state.rooms
    connection = Connection()
    await socket.accept()
    with counted(node), rooms.enter(socket.path_params["code"].upper(), connection) as room:
        listening = asyncio.create_task(_Listener(node, rooms, room, connection, socket).run())
        try:
            with suppress(WebSocketDisconnect, RuntimeError):  # it has closed under us
                await send_queued(socket, connection)
                is_healthy = node.time.is_beating
                await socket.close(
                    WS_1008_POLICY_VIOLATION if is_healthy else WS_1013_TRY_AGAIN_LATER
                )
            await listening  # a command that has begun is finished
        finally:
            listening.cancel()


class _Listener:
    """Reads one socket's frames, and answers each before it reads the next."""

    def __init__(
        self, node: Node, rooms: OpenRooms, room: Room, connection: Connection, socket: WebSocket
    ) -> None:
        self._node = node
        self._rooms = rooms
        self._room = room
        self._connection = connection
        self._socket = socket
        self._id = new_socket_id()

    async def run(self) -> None:
        with closing_with_reason(self._connection):
            async with asyncio.timeout(HELLO_WITHIN_SECONDS):
                hello = frames.read_hello(await receive_text(self._socket))
            await self._welcome(hello)
            while True:
                text = await receive_text(self._socket)
                if self._connection not in self._room.connections:  # the room has dropped it
                    return
                has_moved_the_match = await self._answer(text)
                if not has_moved_the_match:
                    self._node.limits.spend("idle frames", self._id)

    async def _welcome(self, hello: HelloFrame) -> None:
        code = self._room.code
        if hello["version"] != VERSION:
            raise RefusalError("bad_version", f"this server speaks version {VERSION}")
        require_room_for_socket(self._node)
        if not (code.isascii() and code.isalnum()):
            raise RefusalError("not_found", "there is no match with that code")
        self._connection.understood = features.understood_by(hello.get("understands", ()))
        await self._node.read(lambda db: self._identify(db, hello.get("token")), Urgency.TABLE)
        if visit := self._connection.visit:
            await self._rooms.store_arrival(visit)
        await self._room.admit(self._connection, hello.get("since", 0))

    def _identify(self, db: sa.Connection, token: str | None) -> None:
        """Find the client's login and seat, unless it cannot follow this match."""
        connection = self._connection
        row = match_log.row_of(db, self._room.code)
        features.require_can_follow(row.terms, connection.understood)
        if not token:
            return
        login = identity.login_of(db, token)
        connection.login = login.id
        side = matches.side_of(row, login.person.id)
        if side is not None:
            connection.visit = Visit(self._id, self._room.code, int(side), self._node.id)

    async def _answer(self, text: str | None) -> bool:
        """Answer a frame, and return whether it added to the log."""
        command_id = None
        try:
            frame = frames.read_frame(text)
            if frame["type"] == "ping":
                self._connection.send(PongFrame(type="pong", now=self._node.time.now))
            elif frame["type"] == "phrase":
                await self._say(frame)
            else:
                command_id = frame["id"]
                await self._obey(frame)
                return True
        except TavlaError as error:
            self._node.metrics.refusals.labels(error.code).inc()
            self._connection.refuse(error, command_id)
        return False

    async def _say(self, frame: SayFrame) -> None:
        side = int(self._seat())
        code = self._room.code
        self._node.limits.spend("phrases", f"{code}/{side}")
        if await self._node.read(lambda db: conduct.may_talk_at(db, code)):
            self._node.announce({"match": code, "message": {**frame, "side": side}})

    async def _obey(self, command: Command) -> None:
        began = time.perf_counter()
        await self._room.obey(self._seat(), command)
        self._node.metrics.commands.observe(time.perf_counter() - began)

    def _seat(self) -> Side:
        if self._connection.visit is None:
            raise RefusalError("spectator", "only the players may do that")
        return Side(self._connection.visit.side)

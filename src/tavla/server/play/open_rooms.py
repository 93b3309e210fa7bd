"""The rooms that one node has open, and keeping them up to date with the other nodes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from operator import attrgetter

import sqlalchemy as sa

from tavla.server.core import schema
from tavla.server.core.node import Node
from tavla.server.core.notes import Note
from tavla.server.core.transaction import Transaction

from . import presence
from .batch_writer import BatchWriter
from .connection import Connection
from .presence import Visit
from .rooms import Room

_LOOK_BACK_MS = 3000  # nodes' clocks differ, and a commit follows its timestamp
_POLLS_BETWEEN_FULL_CHECKS = 5


class OpenRooms:
    """A room for each match that has a socket on this node. It closes with its last socket."""

    def __init__(self, node: Node) -> None:
        self.socket_count = 0
        self._node = node
        self._writer = BatchWriter(node.database, node.time)
        self._rooms: dict[str, Room] = {}
        self._departed: list[Visit] = []  # sockets that have closed since presence was last stored
        self._polls = 0
        node.subscribe(self._on_note)
        node.metrics.sockets.set_function(lambda: self.socket_count)
        node.metrics.tables.set_function(lambda: len(self._rooms))

    @contextmanager
    def enter(self, code: str, connection: Connection) -> Iterator[Room]:
        """Keep a match's room open for a connection while the block runs."""
        if code not in self._rooms:
            self._rooms[code] = Room(self._node, self._writer, code)
        room = self._rooms[code]
        room.socket_count += 1
        self.socket_count += 1
        try:
            yield room
        finally:
            room.connections.discard(connection)
            room.socket_count -= 1
            self.socket_count -= 1
            if room.socket_count == 0:
                del self._rooms[code]
            if connection.visit:
                self._departed.append(connection.visit)

    async def store_presence(self) -> None:
        """Record that this node's players are still here, and which of them have left."""
        node_id = self._node.id
        by_match = attrgetter("match")  # the order in which every writer locks their rows
        departed = sorted(self._departed, key=by_match)
        visits = [connection.visit for connection in self._connections() if connection.visit]
        present = sorted(visits, key=by_match)

        def store(transaction: Transaction) -> None:
            was_known = presence.keep_alive(transaction, node_id)
            if not was_known:  # another node took this one for dead, and dropped its visits
                for visit in present:
                    presence.arrive(transaction, visit)
            for visit in departed:
                presence.leave(transaction, visit)

        await self._node.write(store)
        del self._departed[: len(departed)]  # more may have left during the write

    async def look_for_changes(self) -> None:
        """Find what another node wrote while Redis was down, or just before that node died.

        Most calls read only the matches that changed lately. Every fifth one checks every room
        and every login.
        """
        if not self._node.database.is_shared:
            return
        self._polls += 1
        if self._polls % _POLLS_BETWEEN_FULL_CHECKS == 0:
            await self._refresh_where(schema.matches.c.code.in_(list(self._rooms)))
            await self._close_unknown_logins()
        else:
            cutoff = self._node.time.now - _LOOK_BACK_MS
            await self._refresh_where(schema.matches.c.changed >= cutoff)

    async def _refresh_where(self, condition: sa.ColumnElement[bool]) -> None:
        columns = schema.matches.c
        query = sa.select(columns.code, columns.seq, columns.first_away, columns.second_away)
        rows = await self._node.read(lambda db: db.execute(query.where(condition)).all())
        for row in rows:
            room = self._rooms.get(row.code)
            if room and (row.seq > room.seq or (row.first_away, row.second_away) != room.away):
                await room.refresh()

    async def _close_unknown_logins(self) -> None:
        in_use = {connection.login for connection in self._connections() if connection.login}
        query = sa.select(schema.logins.c.id).where(schema.logins.c.id.in_(in_use))
        valid = await self._node.read(lambda db: set(db.scalars(query)))
        self._close_revoked(list(in_use - valid))

    def _on_note(self, note: Note) -> None:
        if "revoked" in note:
            self._close_revoked(note["revoked"])
        elif room := self._rooms.get(note.get("match", "")):
            if "message" in note:
                room.pass_on_phrase(note["message"]["side"], note["message"]["phrase"])
            else:
                self._node.spawn(room.refresh())

    def _close_revoked(self, logins: list[str]) -> None:
        for room in self._rooms.values():
            room.close_revoked(logins)

    def _connections(self) -> list[Connection]:
        return [connection for room in self._rooms.values() for connection in room.connections]

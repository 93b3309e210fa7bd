"""The rooms that one node has open, and keeping them up to date with the other nodes."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from tavla.server.core import schema
from tavla.server.core.database import is_among
from tavla.server.core.isolation import Isolation
from tavla.server.core.lanes import Urgency
from tavla.server.core.node import Node
from tavla.server.core.notes import Note
from tavla.server.core.transaction import Transaction

from . import presence
from .batch_writer import BatchWriter
from .connection import Connection
from .presence import Visit
from .rooms import Room

_POLLS_BETWEEN_CHECKS = 3
_MOST_ARRIVALS_AT_ONCE = 200


class OpenRooms:
    """A room for each match that has a socket on this node. It closes with its last socket."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._writer = BatchWriter(node.database, node.time)
        self._rooms: dict[str, Room] = {}
        self._departed: list[Visit] = []  # sockets that have closed since presence was last stored
        self._arrived: list[Visit] = []  # sockets that wait for their presence to be stored
        self._storing_arrivals = asyncio.Lock()
        self._polls = 0
        node.subscribe(self._on_note)
        node.metrics.sockets.set_function(self._count_sockets)
        node.metrics.tables.set_function(lambda: len(self._rooms))

    @contextmanager
    def enter(self, code: str, connection: Connection) -> Iterator[Room]:
        """Keep a match's room open for a connection while the block runs."""
        if code not in self._rooms:
            self._rooms[code] = Room(self._node, self._writer, code)
            self._node.watch({"match": code})
        room = self._rooms[code]
        room.socket_count += 1
        try:
            yield room
        finally:
            room.connections.discard(connection)
            room.socket_count -= 1
            if room.socket_count == 0:
                del self._rooms[code]
                self._node.unwatch({"match": code})
            if connection.visit:
                self._departed.append(connection.visit)

    def _count_sockets(self) -> int:
        return sum(room.socket_count for room in self._rooms.values())

    @property
    def logins(self) -> set[str]:
        """The logins that have a socket in some room."""
        return {connection.login for connection in self._connections() if connection.login}

    async def store_arrival(self, visit: Visit) -> None:
        """Record that a player is at his table. All who arrive during one write share the next."""
        self._arrived.append(visit)
        try:
            async with self._storing_arrivals:
                if visit not in self._arrived:
                    return
                arrivals = self._arrived[:_MOST_ARRIVALS_AT_ONCE]
                await self._node.write(
                    lambda transaction: presence.arrive(transaction, arrivals),
                    Urgency.TABLE,
                    Isolation.OWN_LOCKS,
                )
                stored = set(arrivals)
                self._arrived = [each for each in self._arrived if each not in stored]
        finally:
            if visit in self._arrived:
                self._arrived.remove(visit)

    async def store_presence(self) -> None:
        """Record that this node's players are still here, and which of them have left."""
        node_id = self._node.id
        departed = self._departed.copy()
        present = [connection.visit for connection in self._connections() if connection.visit]

        def store(transaction: Transaction) -> None:
            was_known = presence.keep_alive(transaction, node_id)
            if not was_known:  # another node took this one for dead, and dropped its visits
                presence.arrive(transaction, present)
            presence.leave(transaction, departed)

        await self._node.write(store, Urgency.MOVE, Isolation.OWN_LOCKS)
        del self._departed[: len(departed)]  # more may have left during the write

    async def look_for_changes(self) -> None:
        """Find the moves that another node stored while Redis was down, or just before it died.

        While notes are arriving, only every third call looks. On SQLite there is no other node.
        """
        node = self._node
        if not node.database.is_shared:
            return
        self._polls += 1
        is_cut_off = not (node.bus and node.bus.is_up)
        codes = list(self._rooms)
        if not codes or (self._polls % _POLLS_BETWEEN_CHECKS and not is_cut_off):
            return
        columns = schema.matches.c
        query = sa.select(columns.code, columns.seq, columns.first_away, columns.second_away)
        rows = await node.read(
            lambda db: db.execute(query.where(is_among(db, columns.code, codes))).all(),
            Urgency.TABLE,
        )
        for code, seq, first_away, second_away in rows:
            room = self._rooms.get(code)
            if room and (seq > room.seq or (first_away, second_away) != room.away):
                await room.refresh()

    def _on_note(self, note: Note) -> None:
        if "revoked" in note:
            revoked = set(note["revoked"])
            for each in self._rooms.values():
                each.close_revoked(revoked)
        elif room := self._rooms.get(note.get("match", "")):
            if "message" in note:
                room.pass_on_phrase(note["message"]["side"], note["message"]["phrase"])
            elif "entries" in note:
                self._node.spawn(room.take_entries(note))
            else:
                self._node.spawn(room.refresh())

    def _connections(self) -> list[Connection]:
        return [connection for room in self._rooms.values() for connection in room.connections]

"""A match as one node serves it: its connections, and its folded log as a cache."""

from __future__ import annotations

import asyncio
import json
from contextlib import suppress
from copy import copy
from functools import partial

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from tavla.dice import Seal
from tavla.protocol.client_frames import Command
from tavla.protocol.entries import Entry, acknowledges
from tavla.protocol.features import (
    Features,
    UpdateNeededError,
    needs_of_entry,
    require_understood,
)
from tavla.protocol.log import Log, fold
from tavla.protocol.server_frames import (
    Absences,
    EntriesFrame,
    PhraseFrame,
    PresenceFrame,
    ServerFrame,
    WelcomeFrame,
)
from tavla.rules import Side, TavlaError
from tavla.server.core.lanes import Urgency
from tavla.server.core.node import Node
from tavla.server.core.notes import Note
from tavla.server.core.refusals import RefusalError
from tavla.server.core.transaction import Transaction

from . import match_log, matches, signed_entries
from .batch_writer import BatchWriter
from .connection import Connection
from .referee import Draft

_MOST_WRITE_ATTEMPTS = 4


class Room:
    """Orders one match's commands, and sends every connection every entry up to `seq`."""

    def __init__(self, node: Node, writer: BatchWriter, code: str) -> None:
        self.code = code
        self.connections: set[Connection] = set()  # those that have been welcomed
        self.socket_count = 0  # with those that have not
        self.away: Absences = (None, None)
        self._node = node
        self._writer = writer
        self._lock = asyncio.Lock()
        self._log: Log | None = None
        self._seal: Seal | None = None
        self._is_refresh_waiting = False

    @property
    def seq(self) -> int:
        """The number of the last entry in the cache."""
        return self._log.seq if self._log else 0

    async def admit(self, connection: Connection, since: int) -> None:
        """Welcome a connection with the entries after `since`, or raise TavlaError."""
        async with self._lock:
            await self._catch_up()
            if since > self.seq:
                raise RefusalError("ahead", f"the stored match ends at entry {self.seq}")
            stored = await self._entries_after(since)
            missed = stored[: self.seq - since]  # any later ones will be sent to everybody
            require_understood(_needs_of(missed), connection.understood)
            side = connection.visit.side if connection.visit else None
            now = self._node.time.now
            connection.send(
                WelcomeFrame(type="welcome", side=side, entries=missed, away=self.away, now=now)
            )
            self.connections.add(connection)

    async def obey(self, side: Side, command: Command) -> None:
        """Commit a command's entries and then send them, or raise TavlaError."""
        async with self._lock:
            if command["type"] == "claim":  # it rests on who is away, which no write would check
                await self._catch_up()
            for _ in range(_MOST_WRITE_ATTEMPTS):
                try:
                    return await self._commit(side, command)
                except IntegrityError:  # another node wrote that entry first
                    await self._catch_up()
                except TavlaError:
                    was_cache_behind = await self._catch_up()
                    if not was_cache_behind:
                        await self._refuse_if_repeated(side, command)
                        raise
            raise RefusalError("unavailable", "the match keeps changing: try again")

    async def refresh(self) -> None:
        """Pass on what others have written. Calls that pile up become one."""
        if self._is_refresh_waiting:
            return
        self._is_refresh_waiting = True
        async with self._lock:
            self._is_refresh_waiting = False
            if self._log:  # or else the first connection to be admitted will read it all
                await self._catch_up()

    async def take_entries(self, note: Note) -> None:
        """Pass on the entries that another node has stored, and read them only if that fails."""
        async with self._lock:
            if self._log is None:
                return
            fresh = signed_entries.entries_in(note, self._seal) if self._seal else []
            if fresh and fresh[0]["seq"] == self.seq + 1:
                with suppress(UpdateNeededError):  # reading them will give the reason
                    self._log = fold(fresh, self._log)
                    self._broadcast_entries(fresh)
            if not fresh or fresh[-1]["seq"] > self.seq:
                await self._catch_up()

    def pass_on_phrase(self, side: int, phrase: str) -> None:
        """Send every connection a phrase that a player has said."""
        now = self._node.time.now
        self._broadcast(PhraseFrame(type="phrase", phrase=phrase, side=side, now=now))

    def close_revoked(self, logins: set[str]) -> None:
        """Close the sockets of logins that have been revoked."""
        for connection in list(self.connections):
            if connection.login in logins:
                self._drop(connection, RefusalError("unauthorised", "this login has been revoked"))

    async def _commit(self, side: Side, command: Command) -> None:
        node = self._node
        assert self._log
        draft = Draft(self._log, self._seal, node.time.now)
        draft.obey(side, command, self.away)
        if draft.ending or draft.log.is_daily:  # these change more than the log
            draft = await node.write(partial(self._save_copy, draft), Urgency.TABLE)
        else:
            await self._writer.append(self.code, draft)
            if node.bus and self._seal:
                node.bus.send(signed_entries.note_with(self.code, draft.entries, self._seal))
        self._log = draft.log
        self._broadcast_entries(draft.entries)
        if self.away[side.opponent] is not None and not draft.log.is_daily:
            await self._renew_call(side.opponent)

    async def _renew_call(self, absent: Side) -> None:
        """Tell an absent player's devices of a command, which may have started his clock."""

        def touch(transaction: Transaction) -> None:
            row = match_log.row_of(transaction.db, self.code)
            if account := (row.first, row.second)[absent]:
                transaction.touch("account/calls", account)

        with suppress(TavlaError):  # the command is stored, and must not be refused for this
            await self._node.write(touch, Urgency.TABLE)

    def _save_copy(self, draft: Draft, transaction: Transaction) -> Draft:
        """Saving adds the last entry to a draft, and a write may be run again from its start."""
        saved = copy(draft)
        saved.entries = list(draft.entries)
        matches.save(transaction, self.code, saved)
        return saved

    async def _refuse_if_repeated(self, side: Side, command: Command) -> None:
        for entry in await self._entries_after(min(command["seq"], self.seq)):
            if acknowledges(entry, side, command["id"]):
                raise RefusalError("repeated", f"that command is already entry {entry['seq']}")

    async def _entries_after(self, seq: int) -> list[Entry]:
        return await self._node.read(
            lambda db: match_log.entries_of(db, self.code, seq), Urgency.TABLE
        )

    async def _catch_up(self) -> bool:
        """Read and send what has changed in the database. Return whether there were new entries."""

        def read_changes(db: sa.Connection) -> tuple[Absences, list[Entry], Log]:
            row = match_log.row_of(db, self.code)
            if self._log is None:
                self._seal = match_log.seal_of(db, self.code)
            fresh = match_log.entries_of(db, self.code, self.seq) if row.seq > self.seq else []
            return (row.first_away, row.second_away), fresh, fold(fresh, self._log)

        try:
            away, fresh, self._log = await self._node.read(read_changes, Urgency.TABLE)
        except UpdateNeededError:  # the fault is this node's, and another may serve the client
            raise RefusalError("unavailable", "a newer server has written this match") from None
        if fresh:
            self._broadcast_entries(fresh)
        if away != self.away:
            self.away = away
            self._broadcast(PresenceFrame(type="presence", away=away, now=self._node.time.now))
        return bool(fresh)

    def _broadcast_entries(self, entries: list[Entry]) -> None:
        # A client of version 1 would take an entry that it does not know for cheating.
        needs = _needs_of(entries)
        for connection in list(self.connections):
            try:
                require_understood(needs, connection.understood)
            except UpdateNeededError as error:
                self._drop(connection, error)
        self._broadcast(EntriesFrame(type="entries", entries=entries, now=self._node.time.now))

    def _broadcast(self, frame: ServerFrame) -> None:
        text = json.dumps(frame)
        for connection in self.connections:
            connection.send_text(text)

    def _drop(self, connection: Connection, error: TavlaError) -> None:
        self.connections.discard(connection)
        connection.refuse(error)
        connection.close()


def _needs_of(entries: list[Entry]) -> Features:
    return frozenset(need for entry in entries for need in needs_of_entry(entry))

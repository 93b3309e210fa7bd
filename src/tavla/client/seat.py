"""A place at an online match. It reconnects, resumes and sends again by itself."""

from __future__ import annotations

import asyncio
import json
import os
import secrets
import time
import warnings
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Self

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from tavla.arguments.values import AnyPlay
from tavla.dice.seal import SEED_BYTES
from tavla.protocol.client_frames import Command, HelloFrame
from tavla.protocol.entries import Entry
from tavla.protocol.features import UpdateNeededError, declared_features
from tavla.protocol.log import MismatchError
from tavla.protocol.messages import VERSION
from tavla.protocol.outbox import ConnectionRefusalError, settle
from tavla.protocol.rewinding import rewind
from tavla.protocol.server_frames import RefusedFrame, ServerFrame, WelcomeFrame
from tavla.protocol.witnessed_match import WitnessedMatch
from tavla.records import MatchRecord
from tavla.rules import Event, Match, Side

from .backoff import growing_pauses
from .errors import ServerError

_COMMAND_ID_BYTES = 6


class Seat:
    """A connection to one match, for use with `async with`.

    It gives its dice seed by itself, and checks every entry against the rules and its hash.
    To seal a daily match over several visits, give each visit the same 32 secret bytes as `seed`.
    """

    def __init__(
        self,
        address: str,
        token: str | None,
        patience: float,
        seed: bytes | None = None,
        accept_offer: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        self.reconnects = 0
        self.heard_at = 0.0  # by time.perf_counter, when the latest entries came
        self._address = address
        self._token = token
        self._patience = patience
        self._seed = seed or os.urandom(SEED_BYTES)
        self._accept_offer = accept_offer  # joins the table if it is kept for this account
        self._witnessed: WitnessedMatch | None = None
        self._socket: ClientConnection | None = None  # only once it has been welcomed
        self._waiting: list[Command] = []
        self._answers: dict[str, RefusedFrame | None] = {}  # by id; None if it was carried out
        self._failure: Exception | None = None
        self._changed = asyncio.Event()

    async def __aenter__(self) -> Self:
        await self._open()
        if self._accept_offer and self._watches_an_empty_seat:
            # A connection keeps the side that it was welcomed with, so a new one is needed.
            await self._close()
            await self._accept_offer()
            self._witnessed = None
            self._socket = None
            await self._open()
        if self._heard.log.is_daily:  # even the shortest visit gives the dice what they wait for
            await self._until(lambda: not self._waiting)
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._close()

    @property
    def side(self) -> Side | None:
        """The side that this seat plays, or None for a spectator."""
        return self._heard.side

    @property
    def match(self) -> Match:
        """The match as far as it has been heard."""
        return self._heard.log.match

    @property
    def entries(self) -> list[Entry]:
        """Every entry of the log that has been heard."""
        return self._witnessed.entries if self._witnessed else []

    @property
    def is_to_act(self) -> bool:
        """Whether it is this seat's turn. In a daily match, leave if not, and come back later."""
        is_playing = self._heard.log.status == "playing"
        return is_playing and self.side is not None and self.match.actor is self.side

    def record(self) -> MatchRecord:
        """Return the match as this seat was told it, for `tavla.records.verify`."""
        return self._heard.record()

    async def turn(self) -> Match | None:
        """Wait for this seat's turn and return the match. Return None once the match has ended."""
        if self._watches_an_empty_seat:
            advice = "this account only watches, and has no turn; to play, `join` before `sit`"
            warnings.warn(advice, RuntimeWarning, stacklevel=2)
        await self._until(lambda: self.is_to_act or self._heard.log.ended is not None)
        return None if self._heard.log.ended else self.match

    async def act(self, event: Event | AnyPlay | None) -> None:
        """Ask for an event or a play, or for a roll if it is None, and wait until it is stored.

        A play is anything that `Match.play` takes. Raises ServerError if the server refuses, and
        RuleError for a play that was chosen in another position.
        """
        if self._heard.log.ended:
            raise ServerError("match_over", "the match has ended")
        if event is not None and not isinstance(event, Event):
            event = self.match.move_event(event)
        command_id = secrets.token_hex(_COMMAND_ID_BYTES)
        command = self._heard.command(event, command_id)
        self._waiting.append(command)
        await self._send(command)
        await self._until(lambda: command_id in self._answers)
        if refusal := self._answers.pop(command_id):
            raise ServerError(refusal["code"], refusal["detail"])

    async def catch_up(self, seq: int) -> None:
        """Wait until the entry numbered `seq` has been heard."""
        await self._until(lambda: len(self.entries) >= seq)

    @property
    def _heard(self) -> WitnessedMatch:
        assert self._witnessed, "use it within `async with`"
        return self._witnessed

    @property
    def _watches_an_empty_seat(self) -> bool:
        return self.side is None and self._heard.log.status == "open"

    async def _open(self) -> None:
        self._listening = asyncio.create_task(self._stay_connected())
        await self._until(lambda: self._witnessed is not None)

    async def _close(self) -> None:
        self._listening.cancel()
        await asyncio.wait([self._listening])

    async def _until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            if self._failure:
                raise self._failure
            self._changed.clear()
            await self._changed.wait()

    async def _stay_connected(self) -> None:
        """Run until cancelled. Whoever waits on this seat raises a failure that ends it sooner."""
        try:
            while True:
                await self._connect_and_listen()
        except (ConnectionRefusalError, UpdateNeededError) as error:
            self._failure = ServerError(error.code, str(error))
        except Exception as error:
            self._failure = error
        self._changed.set()

    async def _connect_and_listen(self) -> None:
        """Try until a connection is welcomed, and return shortly after that one has closed."""
        pauses = growing_pauses()
        give_up_at = time.monotonic() + self._patience
        while time.monotonic() < give_up_at:
            with suppress(OSError, WebSocketException):
                await self._listen()
            if self._socket:
                self._socket = None
                await asyncio.sleep(next(growing_pauses()))
                return
            await asyncio.sleep(next(pauses))
        raise ServerError("unavailable", f"{self._address} does not answer")

    async def _listen(self) -> None:
        async with connect(self._address, compression=None, proxy=None, max_size=None) as socket:
            await socket.send(json.dumps(self._hello()))
            async for text in socket:
                frame: ServerFrame = json.loads(text)
                if frame["type"] == "welcome":
                    self._take_welcome(frame)
                    self._socket = socket
                elif frame["type"] == "entries":
                    self._hear(frame["entries"])
                await self._settle(frame)
                self._changed.set()

    def _hello(self) -> HelloFrame:
        # A daily match may have been restored from a backup, which only its whole log shows.
        is_daily = self._witnessed and self._witnessed.log.is_daily
        since = 0 if is_daily else len(self.entries)
        hello = HelloFrame(type="hello", version=VERSION, token=self._token, since=since)
        if declared := declared_features():  # the first release's servers refuse this key
            hello["understands"] = declared
        return hello

    def _take_welcome(self, welcome: WelcomeFrame) -> None:
        entries = welcome["entries"]
        if self._witnessed is None:
            opened, *entries = entries
            self._witnessed = WitnessedMatch(opened, welcome["side"], self._seed)
        else:
            self.reconnects += 1
            if self._witnessed.log.is_daily:
                self._give_up_what_was_lost(entries)
                entries = entries[len(self.entries) :]
        if welcome["side"] != self.side:
            raise MismatchError("the seats have been swapped")
        self._hear(entries)

    def _give_up_what_was_lost(self, served: list[Entry]) -> None:
        lost = rewind(self.entries, served, self._heard.rolls_shown)
        if lost is None:
            return
        if lost["needs_new_seed"]:
            self._seed = os.urandom(SEED_BYTES)
        kept = self.entries[: lost["kept"]]
        rolls = lost["rolls_shown"]
        self._witnessed = WitnessedMatch.from_entries(kept, self.side, self._seed, rolls)
        for command in self._waiting:
            self._answers[command["id"]] = RefusedFrame(
                type="refused", id=command["id"], code="stale", detail="the match was restored"
            )
        self._waiting = []

    def _hear(self, entries: list[Entry]) -> None:
        self.heard_at = time.perf_counter()
        for entry in entries:
            self._heard.hear(entry)

    async def _settle(self, frame: ServerFrame) -> None:
        side = self._witnessed.side if self._witnessed else None
        owed = self._witnessed.owed if self._witnessed else None
        settlement = settle(self._waiting, frame, side, owed)
        self._waiting = settlement["waiting"]
        for answer in settlement["answered"]:
            self._answers[answer["command"]["id"]] = answer["refusal"]
        for command in settlement["to_send"]:
            await self._send(command)

    async def _send(self, command: Command) -> None:
        if self._socket:
            with suppress(ConnectionClosed):  # it is sent again after the next welcome
                await self._socket.send(json.dumps(command))

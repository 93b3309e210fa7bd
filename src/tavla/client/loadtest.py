"""Playing many tables at once, and then holding the server to all that it said."""

from __future__ import annotations

import asyncio
import gc
import math
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import quantiles

import httpx

from tavla.protocol.entries import Entry
from tavla.records import verify
from tavla.rules import Event, Match, Phase, Side, events
from tavla.rules.steps import FACES

from .client import Client
from .errors import ServerError
from .seat import Seat

_VARIANTS = ("classic", "tavla", "plakoto", "fevga", "nardi")
_TABLES_SET_UP_AT_ONCE = 8
_REFUSALS_AFTER_A_LOSS = ("unauthorised", "not_found", "ahead", "unavailable", "match_over")
_FIRST_CONTACT_SECONDS = 5
_REQUEST_TIMEOUT_SECONDS = 20
_DOWNTIME_SECONDS = 30  # how long the server may be down at the start, and at the end
_PROGRESS_EVERY_SECONDS = 0.1
_YOUNG_GENERATIONS = 1


@dataclass
class Tally:
    """What a load test has counted so far."""

    acknowledged: int = 0
    lost: int = 0  # acknowledged actions that the stored match lacks, or has otherwise
    changed_rolls: int = 0
    reconnects: int = 0
    finished: int = 0
    timed: list[float] = field(default_factory=list)  # seconds from a command to the opponent

    def summary(self) -> dict[str, float | None]:
        """Return the figures as `tavla loadtest --json` prints them."""
        return {
            "acknowledged": self.acknowledged,
            "lost": self.lost,
            "changed_rolls": self.changed_rolls,
            "reconnects": self.reconnects,
            "finished": self.finished,
            "p50_ms": self._percentile_ms(50),
            "p99_ms": self._percentile_ms(99),
            "timed": len(self.timed),
        }

    def _percentile_ms(self, percent: int) -> float | None:
        if len(self.timed) < 2:
            return None
        percentiles = quantiles(self.timed, n=100, method="inclusive")
        return round(1000 * percentiles[percent - 1], 1)


def any_action(match: Match) -> Event | None:
    """Return a random play or double if one is due, and otherwise None, which asks for a roll."""
    if match.phase is Phase.PLAY:
        return events.Move(match.game.turn, str(random.choice(match.plays)))
    if match.phase is Phase.NAMING:
        return events.NameDouble(match.game.turn, random.choice(FACES))
    return None


async def _until_play_begins(seat: Seat) -> None:
    while not any(entry["type"] in ("event", "ended") for entry in seat.entries):
        await seat.catch_up(len(seat.entries) + 1)


def _forfeit(match: Match) -> Event:
    return events.Forfeit(match.game.turn)


class LoadTest:
    """Plays at `tables` tables for `seconds`, with one action at each every `pace` seconds.

    The time runs from when every table has been set up. Seats alternate between the `urls`,
    unless `keeps_seats_together` is set, and then tables do.
    """

    def __init__(self, urls: Sequence[str], tables: int, seconds: float, pace: float = 2) -> None:
        self.tally = Tally()
        self.ends = math.inf  # by time.monotonic, once every table has been set up
        self.plays_out = False  # at the end, finish the matches instead of resigning them
        self.rated = False
        self.keeps_seats_together = False
        self._urls = urls
        self._tables = tables
        self._seconds = seconds
        self._pace = pace
        self._told: dict[str, list[Entry]] = {}  # by match, all that either seat was told

    async def run(self, progress: Callable[[float], None] = lambda _: None) -> Tally:
        """Play, and then compare the stored logs with what was said.

        `progress` is told the seconds that have passed.
        """
        self._setting_up = asyncio.Semaphore(_TABLES_SET_UP_AT_ONCE)
        self._all_set_up = asyncio.Barrier(self._tables + 1)
        async with httpx.AsyncClient(trust_env=False, timeout=_REQUEST_TIMEOUT_SECONDS) as http:
            self._http = http
            await self._client(0, _FIRST_CONTACT_SECONDS).request("GET", "/matches")
            try:
                async with asyncio.TaskGroup() as group:
                    for number in range(self._tables):
                        group.create_task(self._keep_table_busy(number))
                    await self._all_set_up.wait()
                    # Left to itself, Python makes long pauses to collect garbage, which would be
                    # timed as the server's.
                    gc.freeze()
                    self.ends = time.monotonic() + self._seconds
                    while (left := self.ends - time.monotonic()) > 0:
                        progress(self._seconds - left)
                        gc.collect(_YOUNG_GENERATIONS)
                        await asyncio.sleep(min(left, _PROGRESS_EVERY_SECONDS))
            except* ServerError as errors:
                raise errors.exceptions[0] from None
            finally:
                gc.unfreeze()
            for code, told in self._told.items():
                await self._audit(code, told)
        return self.tally

    async def begin_match(self, number: int, host: Client, joiner: Client) -> str:
        """Seat the two players of the table with this number, and return their match's code."""
        code = await host.open_table(self.variant_at(number), rated=self.rated)
        await joiner.join(code)
        return code

    def variant_at(self, number: int) -> str:
        """Return the game that is played at the table with this number."""
        return _VARIANTS[number % len(_VARIANTS)]

    def _client(self, number: int, patience: float) -> Client:
        url = self._urls[number % len(self._urls)]
        return Client(url, patience=patience, http=self._http)

    async def _keep_table_busy(self, number: int) -> None:
        patience = self._seconds + _DOWNTIME_SECONDS
        host = self._client(number, patience)
        joiner = self._client(number if self.keeps_seats_together else number + 1, patience)
        is_first = True
        while time.monotonic() < self.ends:
            try:
                await self._play_a_match(number, host, joiner, is_first=is_first)
            except ServerError as error:
                has_begun = self.ends != math.inf
                if not has_begun or error.code not in _REFUSALS_AFTER_A_LOSS:
                    raise
                host.token = None  # the server has forgotten us; the audit counts the loss
            is_first = False

    async def _play_a_match(
        self, number: int, host: Client, joiner: Client, *, is_first: bool
    ) -> None:
        async with self._setting_up:
            if not host.token:
                await host.become_guest(f"Load test {number}")
                await joiner.become_guest(f"Load test {number}")
            code = await self.begin_match(number, host, joiner)
        seats = [host.sit(code), joiner.sit(code)]
        try:
            async with seats[0], seats[1]:
                await asyncio.gather(*map(_until_play_begins, seats))
                if seats[Side.WHITE].side is not Side.WHITE:  # a seek draws lots for the sides
                    seats.reverse()
                if is_first:
                    await self._all_set_up.wait()
                await self._play(seats)
                await self._verify_if_finished(seats[Side.WHITE])
        finally:
            self._told[code] = [entry for seat in seats for entry in seat.entries]
            self.tally.reconnects += sum(seat.reconnects for seat in seats)

    async def _play(self, seats: list[Seat]) -> None:
        """Act until the match ends, or give it up once the time is over."""
        due = time.monotonic() + random.uniform(0, self._pace)
        while due < self.ends or self.plays_out:
            if due < self.ends:
                await asyncio.sleep(max(due - time.monotonic(), 0))
            due = max(due + self._pace, time.monotonic())
            has_acted = await self._act(seats, any_action, is_timed=time.monotonic() < self.ends)
            if not has_acted:
                return
        await asyncio.sleep(max(self.ends - time.monotonic(), 0) + self._pace)
        await self._act(seats, _forfeit, is_timed=False)

    async def _verify_if_finished(self, seat: Seat) -> None:
        if not seat.match.is_over:
            return
        self.tally.finished += 1
        await seat.turn()  # waits for the seal to be opened, so that every roll can be recomputed
        if verify(seat.record()) is not None:
            self.tally.changed_rolls += 1

    async def _act(
        self, seats: list[Seat], choose: Callable[[Match], Event | None], *, is_timed: bool
    ) -> bool:
        """Have whoever is due make one action. Return False if the match has ended instead."""
        actor = seats[Side.WHITE].match.actor or Side.WHITE
        mover = seats[actor]
        opponent = seats[actor.opponent]
        await mover.catch_up(len(opponent.entries))
        if mover.entries[-1]["type"] == "ended":
            return False
        event = choose(mover.match)
        sent_at = time.perf_counter()
        await mover.act(event)
        await opponent.catch_up(len(mover.entries))
        self.tally.acknowledged += 1
        if is_timed:
            self.tally.timed.append(opponent.heard_at - sent_at)
        return True

    async def _audit(self, code: str, told: list[Entry]) -> None:
        stored = await self._stored_entries(code)
        differing = {entry["seq"]: entry for entry in told if stored.get(entry["seq"]) != entry}
        for seq, entry in differing.items():
            if entry["type"] != "event":
                continue
            if "id" in entry:
                self.tally.lost += 1
            if seq in stored and "dice" in entry["event"]:
                self.tally.changed_rolls += 1

    async def _stored_entries(self, code: str) -> dict[int, Entry]:
        try:
            log = await self._client(0, _DOWNTIME_SECONDS).request("GET", f"/matches/{code}/log")
        except ServerError as error:
            if error.code != "not_found":
                raise
            return {}
        return {entry["seq"]: entry for entry in log}

"""Playing many tables at once, and then holding the server to all that it said."""

from __future__ import annotations

import asyncio
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import quantiles

import httpx

from tavla.protocol.messages import Entry
from tavla.records import verify
from tavla.rules import Event, Match, Phase, events

from .client import Client
from .errors import ServerError
from .seat import Seat

_SETTING_UP_AT_ONCE = 8
_VARIANTS = ("classic", "tavla", "plakoto", "fevga", "nardi")
_FORGOTTEN = ("unauthorised", "not_found", "ahead", "unavailable", "match_over")
_PATIENCE = 30  # how long the server may be down at the start, and at the end


@dataclass
class Tally:
    """`lost` counts acknowledged actions that the stored match lacks, or has otherwise."""

    acknowledged: int = 0
    lost: int = 0
    changed_rolls: int = 0
    reconnects: int = 0
    finished: int = 0
    timed: list[float] = field(default_factory=list)  # from a command to the opponent's message

    def summary(self) -> dict[str, float | None]:
        """As `tavla loadtest --json` prints it."""
        cuts = quantiles(self.timed, n=100, method="inclusive") if len(self.timed) > 1 else None
        counts = {key: value for key, value in vars(self).items() if key != "timed"}
        times = {f"p{n}_ms": round(1000 * cuts[n - 1], 1) if cuts else None for n in (50, 99)}
        return counts | times | {"timed": len(self.timed)}


def any_action(match: Match) -> Event | None:
    """A random play, or a roll."""
    if match.phase is Phase.PLAY:
        return events.Move(match.game.turn, str(random.choice(match.plays)))
    return None


class LoadTest:
    """The time runs from when every table has been set up. Seats alternate between the `urls`."""

    def __init__(self, urls: Sequence[str], tables: int, seconds: float, pace: float = 2) -> None:
        self.tally, self.ends = Tally(), float("inf")
        self.plays_out = False  # at the end, finish the matches instead of resigning them
        self.rated = False
        self._urls, self._tables, self._seconds, self._pace = urls, tables, seconds, pace
        self._told: dict[str, list[list[Entry]]] = {}

    async def run(self, progress: Callable[[float], None] = lambda _: None) -> Tally:
        """`progress` is told the seconds that have passed."""
        self._turns = asyncio.Semaphore(_SETTING_UP_AT_ONCE)
        self._ready = asyncio.Barrier(self._tables + 1)
        async with httpx.AsyncClient(trust_env=False, timeout=20) as self._http:
            await Client(self._urls[0], patience=5, http=self._http).request("GET", "/matches")
            try:
                async with asyncio.TaskGroup() as group:
                    for number in range(self._tables):
                        group.create_task(self._keep_table(number))
                    await self._ready.wait()
                    self.ends = time.monotonic() + self._seconds
                    while (left := self.ends - time.monotonic()) > 0:
                        progress(self._seconds - left)
                        await asyncio.sleep(min(left, 0.5))
            except* ServerError as errors:
                raise errors.exceptions[0] from None
            for code, told in self._told.items():
                await self._audit(code, told)
        return self.tally

    async def _keep_table(self, number: int) -> None:
        patience = self._seconds + _PATIENCE
        urls = (self._urls[(number + seat) % len(self._urls)] for seat in (0, 1))
        clients = [Client(url, patience=patience, http=self._http) for url in urls]
        is_first = True
        while time.monotonic() < self.ends:
            try:
                await self._play_a_match(number, clients, is_first=is_first)
            except ServerError as error:
                if is_first and self.ends == float("inf"):
                    raise
                if error.code not in _FORGOTTEN:
                    raise
                clients[0].token = None  # the server has forgotten us; the audit counts the loss
            is_first = False

    async def _play_a_match(self, number: int, clients: list[Client], *, is_first: bool) -> None:
        host, guest = clients
        async with self._turns:
            for client in [] if host.token else clients:
                await client.become_guest(f"Load test {number}")
            code = await host.open_table(_VARIANTS[number % len(_VARIANTS)], rated=self.rated)
            await guest.join(code)
        seats = [client.sit(code) for client in clients]
        try:
            async with seats[0], seats[1]:
                await asyncio.gather(*(seat.catch_up(7) for seat in seats))  # the opening roll
                if is_first:
                    await self._ready.wait()
                await self._play(seats)
        finally:
            self._told[code] = [seat.entries for seat in seats]
            self.tally.reconnects += sum(seat.reconnects for seat in seats)

    async def _play(self, seats: list[Seat]) -> None:
        due = time.monotonic() + random.uniform(0, self._pace)
        while due < self.ends or self.plays_out:
            if due < self.ends:
                await asyncio.sleep(max(due - time.monotonic(), 0))
            due = max(due + self._pace, time.monotonic())
            if not await self._act(seats, any_action, is_timed=time.monotonic() < self.ends):
                break
        else:
            await asyncio.sleep(max(self.ends - time.monotonic(), 0) + self._pace)
            await self._act(seats, lambda match: events.Forfeit(match.game.turn), is_timed=False)
        if seats[0].match.is_over:  # the seal is open, so every roll can be recomputed
            self.tally.finished += 1
            await seats[0].turn()
            self.tally.changed_rolls += verify(seats[0].record()) is not None

    async def _act(
        self, seats: list[Seat], choose: Callable[[Match], Event | None], *, is_timed: bool
    ) -> bool:
        """Returns False once the match has ended."""
        actor = seats[0].match.actor or 0
        mover, other = seats[actor], seats[1 - actor]
        await mover.catch_up(len(other.entries))
        if mover.entries[-1]["type"] == "ended":
            return False
        event = choose(mover.match)
        sent = time.perf_counter()
        await mover.act(event)
        await other.catch_up(len(mover.entries))
        self.tally.acknowledged += 1
        if is_timed:
            self.tally.timed.append(other.heard_at - sent)
        return True

    async def _audit(self, code: str, told: list[list[Entry]]) -> None:
        stored: dict[int, Entry] = {}
        try:
            client = Client(self._urls[0], patience=_PATIENCE, http=self._http)
            stored = {e["seq"]: e for e in await client.request("GET", f"/matches/{code}/log")}
        except ServerError as error:
            if error.code != "not_found":
                raise
        differing = {e["seq"]: e for entries in told for e in entries if stored.get(e["seq"]) != e}
        for seq, entry in differing.items():
            self.tally.lost += entry["type"] == "event" and "id" in entry
            self.tally.changed_rolls += seq in stored and "dice" in entry.get("event", {})

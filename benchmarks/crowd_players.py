"""The crowd beside the tables in `crowd`: a lobby, seekers and an arena, in a process of its own.

It prints a line when all are in. When its input closes, it prints what it has counted, as JSON.
"""

from __future__ import annotations

import asyncio
import json
import random
import sys
import time
from collections import Counter
from collections.abc import AsyncIterator, Coroutine
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import httpx
from websockets.asyncio.client import ClientConnection, connect

from tavla.cli.process import new_loop, tune_for_many_sockets
from tavla.client import Client, ServerError
from tavla.client.loadtest import any_action
from tavla.rules import events
from tavla.server.api import FEEDS

PERSONAL_FEEDS = [feed.route for feed in FEEDS if feed.is_personal]
SHARED_FEEDS = [feed.route for feed in FEEDS if not (feed.is_personal or feed.has_code)]
ARENA_FEEDS = [feed.route for feed in FEEDS if feed.route.startswith("tournaments/{code}")]

_GAMES = ("classic", "tavla", "plakoto", "fevga", "nardi")
_LENGTHS = (1, 3, 5, 7)
_SECONDS_BETWEEN_SEEKS = 240  # on average, which is about how long a match of one point lasts
_PACE_SECONDS = 2
_REQUESTS_AT_ONCE = 8
_SILENT_SECONDS = 15
_CALL = '{"type": "news", "feed": "account/calls"'


async def go_live(client: Client, url: str, feeds: list[str], code: str = "") -> ClientConnection:
    """Open a device's live connection, follow these feeds, and wait until each has come."""
    address = f"ws{url.removeprefix('http')}api/v1/live"
    socket = await connect(address, compression=None, proxy=None, ping_interval=None)
    await socket.send(json.dumps({"type": "hello", "version": 1, "token": client.token}))
    for feed in feeds:
        key = code if "{code}" in feed else ""
        await socket.send(json.dumps({"type": "follow", "feed": feed, "code": key}))
    awaited = set(feeds)
    while awaited:
        awaited.discard(json.loads(await socket.recv()).get("feed"))
    return socket


async def frames_of(socket: ClientConnection) -> AsyncIterator[str]:
    """Yield a live connection's frames, and ping the server when it is silent, as the page does."""
    while True:
        try:
            async with asyncio.timeout(_SILENT_SECONDS):
                text = await socket.recv()
        except TimeoutError:
            await socket.send('{"type": "ping"}')
        else:
            yield str(text)


class Crowd:
    """Players who follow feeds, or with `polls` ask every two seconds as the first page does."""

    def __init__(self, url: str, http: httpx.AsyncClient, *, polls: bool) -> None:
        self.counts: Counter[str] = Counter()
        self.tasks: set[asyncio.Task[None]] = set()
        self.is_timed = asyncio.Event()
        self._url = url
        self._http = http
        self._polls = polls
        self._requesting = asyncio.Semaphore(_REQUESTS_AT_ONCE)

    async def gather(self, in_lobby: int, in_arena: int) -> None:
        """Bring everybody in, and start the arena."""
        await asyncio.gather(*(self._enter_lobby() for _ in range(in_lobby)))
        organiser = await self._guest()
        terms = {"variant": "hypergammon", "rated": True}
        plan = {"name": "Arena", "kind": "arena", "terms": terms, "lengths": [1]}
        code = (await organiser.request("POST", "/tournaments", plan))["code"]
        await asyncio.gather(*(self._enter_arena(code) for _ in range(in_arena)))
        await organiser.request("POST", f"/tournaments/{code}", {"action": "start"})

    def _spawn(self, job: Coroutine[Any, Any, None]) -> None:
        self.tasks.add(asyncio.create_task(job))

    async def _guest(self) -> Client:
        client = Client(self._url, http=self._http)
        await client.become_guest(f"Crowd {random.randrange(10**6)}")
        return client

    async def _enter_lobby(self) -> None:
        wanted = {"variant": random.choice(_GAMES), "length": random.choice(_LENGTHS)}
        async with self._requesting:
            client = await self._guest()
            if self._polls:
                self._spawn(self._poll(client, "PUT /api/v1/pairing", json.dumps(wanted)))
            else:
                socket = await go_live(client, self._url, PERSONAL_FEEDS + SHARED_FEEDS)
                self._spawn(self._answer_calls(client, socket, plays=False))
                self._spawn(self._seek(client, wanted))

    async def _enter_arena(self, code: str) -> None:
        async with self._requesting:
            client = await self._guest()
            await client.request("POST", f"/tournaments/{code}", {"action": "enter"})
            socket = await go_live(client, self._url, PERSONAL_FEEDS + ARENA_FEEDS, code)
        self._spawn(self._answer_calls(client, socket, plays=True))
        if self._polls:
            self._spawn(self._poll(client, f"GET /api/v1/tournaments/{code}"))

    async def _seek(self, client: Client, wanted: dict[str, Any]) -> None:
        await self.is_timed.wait()
        seek = {"variant": wanted["variant"], "lengths": [wanted["length"]]}
        while True:
            await asyncio.sleep(random.expovariate(1 / _SECONDS_BETWEEN_SEEKS))
            async with self._requesting:
                await client.request("POST", "/seeks", seek)
            self.counts["seeks"] += 1

    async def _answer_calls(self, client: Client, socket: ClientConnection, *, plays: bool) -> None:
        answered: set[str] = set()
        async for text in frames_of(socket):
            self.counts["feeds"] += 1
            if text.startswith(_CALL):  # parsing all the rest would take a core of its own
                codes = {call["table"]["code"] for call in json.loads(text)["body"]["calls"]}
                for code in codes - answered:
                    self._spawn(self._sit(client, code, plays=plays))
                answered |= codes

    async def _sit(self, client: Client, code: str, *, plays: bool) -> None:
        """A seeker gives his match up at once, so that the number of tables stays as it was."""
        async with client.sit(code) as seat:
            while match := await seat.turn():
                await asyncio.sleep(random.uniform(0.5, 1.5) * _PACE_SECONDS)
                with suppress(ServerError):  # the match may have ended meanwhile
                    await seat.act(any_action(match) if plays else events.Forfeit(match.game.turn))
        self.counts["arena seats" if plays else "paired seats"] += 1

    async def _poll(self, client: Client, request: str, body: str = "") -> None:
        """Ask on a plain connection, since an HTTP client would cost more than the server does."""
        head = (
            f"{request} HTTP/1.1\r\nHost: crowd\r\nAuthorization: Bearer {client.token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        await self.is_timed.wait()
        await asyncio.sleep(random.uniform(0, _PACE_SECONDS))
        address = urlsplit(self._url)
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        while True:
            writer.write((head + body).encode())
            status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().splitlines()
            headers = dict(line.lower().split(": ", 1) for line in lines if line)
            await reader.readexactly(int(headers["content-length"]))
            self.counts[f"polls {status.split()[1]}"] += 1
            await asyncio.sleep(_PACE_SECONDS)


async def main(url: str, in_lobby: int, in_arena: int, *, polls: bool) -> None:
    """Gather the crowd, set it going at the first line of input, and count until the last."""
    async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
        crowd = Crowd(url, http, polls=polls)
        await crowd.gather(in_lobby, in_arena)
        print("ready", flush=True)
        await asyncio.to_thread(sys.stdin.readline)
        crowd.counts.clear()
        crowd.is_timed.set()
        began = time.monotonic()
        await asyncio.to_thread(sys.stdin.read)
        seconds = time.monotonic() - began
        rates = {name: round(count / seconds, 1) for name, count in sorted(crowd.counts.items())}
        failures = Counter(
            repr(error) for task in crowd.tasks if task.done() and (error := task.exception())
        )
        print(json.dumps(rates | failures), flush=True)
        for task in crowd.tasks:
            task.cancel()


if __name__ == "__main__":
    tune_for_many_sockets()
    _, server_url, lobby_size, arena_size, manner = sys.argv
    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(main(server_url, int(lobby_size), int(arena_size), polls=manner == "polls"))

"""Players and bots for a server that a test has started."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing, contextmanager
from threading import Thread

import httpx
from websockets.sync.client import connect

from tavla.client import Client, ServerError
from tavla.client.loadtest import any_action
from tavla.protocol import features
from tavla.protocol.witnessed_match import WitnessedMatch

_HTTP = httpx.Client(trust_env=False, timeout=60)
_DECLARED = tuple(features.declared_features())


def eventually(condition, seconds=30):
    """Wait until `condition()` gives something true, and return that."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < give_up, "it never came about"
        time.sleep(0.1)
    return value


class Account:
    """Calls the HTTP routes. With no name it has no token."""

    def __init__(self, server, name=None, understands=_DECLARED):
        self.understands = understands
        self.api = f"{server.url}api/v1/"
        self.token = None
        self.token = name and self.call("POST", "accounts", name=name)["token"]

    def send(self, method, path, headers=(), **options):
        signed = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if self.understands:
            signed[features.HEADER] = ",".join(self.understands)
        return _HTTP.request(method, self.api + path, headers=signed | dict(headers), **options)

    def call(self, method, path, **body):
        answer = self.send(method, path, json=body if method in ("POST", "PUT") else None)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def get(self, path):
        return self.call("GET", path)

    def refused(self, method, path, **body):
        return self.send(method, path, json=body).json()["error"]["code"]

    @contextmanager
    def socket(self, code, **hello):
        if self.understands:
            hello = {"understands": self.understands} | hello
        with connect(f"ws{self.api[4:]}matches/{code}/socket", proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "version": 1, "token": self.token} | hello))
            yield Wire(socket)

    @contextmanager
    def live(self):
        with connect(f"ws{self.api[4:]}live", proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "version": 1, "token": self.token}))
            yield LiveWire(socket)


class LiveWire:
    """A device's live connection."""

    def __init__(self, socket):
        self.socket = socket

    def next(self):
        return json.loads(self.socket.recv(30))

    def follow(self, feed, code=""):
        """Follow a feed, and return its first frame."""
        self.socket.send(json.dumps({"type": "follow", "feed": feed, "code": code}))
        return self._news(feed)

    def until(self, feed, condition):
        """Return the next body of a feed that meets a condition."""
        while not condition(body := self._news(feed)["body"]):
            pass
        return body

    def _news(self, feed):
        while (frame := self.next()).get("feed") != feed:
            pass
        return frame


class Wire:
    """A match's socket, which a test drives frame by frame."""

    def __init__(self, socket):
        self.socket = socket
        self.witnessed = None
        self.heard = []

    def send(self, frame):
        self.socket.send(json.dumps(frame) if isinstance(frame, dict) else frame)

    def next(self, kind):
        """The next message of a kind. Entries on the way are taken in."""
        while True:
            self.heard.append(self.socket.recv(30))
            message = json.loads(self.heard[-1])
            for entry in message.get("entries", ()):
                if self.witnessed:
                    self.witnessed.hear(entry)
                elif entry["seq"] == 1:
                    seed = bytes([message["side"] or 0]) * 32
                    self.witnessed = WitnessedMatch(entry, message["side"], seed)
            if message["type"] == kind:
                return message
            assert message["type"] != "refused", message

    def refused(self, frame):
        self.send(frame)
        return self.next("refused")["code"]

    def until(self, condition):
        while not condition(self.witnessed.log):
            self.next("entries")


def exchange_seeds(wires):
    """Take two players' new sockets from the welcome to the first turn."""
    for wire in wires:
        wire.next("welcome")
    for is_done in (lambda log: all(log.hashes), lambda log: log.match.actor is not None):
        for wire in wires:
            wire.send(wire.witnessed.owed)
        for wire in wires:
            wire.until(is_done)


class OnlineTable:
    """Two players who have sat down and given their seeds."""

    def __init__(self, server, stack, **terms):
        host = Account(server, "Host")
        joiner = Account(server, "Guest")
        self.accounts = host, joiner
        self.code = host.call("POST", "matches", **terms)["code"]
        joiner.call("POST", f"matches/{self.code}/join")
        self.wires = [stack.enter_context(account.socket(self.code)) for account in self.accounts]
        exchange_seeds(self.wires)

    @property
    def match(self):
        return self.wires[0].witnessed.log.match

    @property
    def mover(self):
        return self.wires[self.match.actor]

    def act(self, *events):
        """Make these events, or else any one action. Returns the last command."""
        for event in events or [any_action(self.match)]:
            mover = self.wires[event.side] if event else self.mover
            command = mover.witnessed.command(event, f"c{mover.witnessed.log.seq}")
            mover.send(command)
            for wire in self.wires:
                wire.until(lambda log, seq=command["seq"]: log.seq > seq)
        return command

    def view(self):
        return self.accounts[0].get(f"matches/{self.code}")

    def result(self):
        return eventually(lambda: self.view()["result"])


def query(server, sql, *values):
    """Run a statement on a server's SQLite file, and return its rows."""
    with closing(sqlite3.connect(server.data / "tavla.db", timeout=30)) as db, db:
        return db.execute(sql, values).fetchall()


def let_pass(server, seconds):
    """Move the clocks' time on. Returns once the server has seen to all that follows."""
    query(server, "UPDATE pulse SET downtime = downtime - ?", 1000 * seconds)
    for _ in range(3):
        last = query(server, "SELECT wall FROM pulse")
        eventually(lambda last=last: query(server, "SELECT wall FROM pulse") != last)


async def play_out(client, code, choose=any_action):
    async with client.sit(code) as seat:
        while match := await seat.turn():
            try:
                await seat.act(choose(match))
            except ServerError as error:
                if error.code not in ("stale", "match_over"):
                    raise
    return seat


@contextmanager
def bot_at(server, account, code, choose=any_action):
    """A bot that plays an account's seat while the block runs."""

    async def play():
        async with Client(server.url, account.token) as client:
            await play_out(client, code, choose)

    loop = asyncio.new_event_loop()
    task = loop.create_task(play())
    thread = Thread(target=loop.run_until_complete, args=[asyncio.wait([task])])
    thread.start()
    try:
        yield
    finally:
        loop.call_soon_threadsafe(task.cancel)
        thread.join()
        loop.close()
    if not task.cancelled():
        task.result()

"""Load on a server while parts of it are killed: briefly in tests, at length in a benchmark."""

import asyncio
import json
import time
from collections import Counter
from contextlib import ExitStack
from random import Random

import sqlalchemy as sa

from tavla.client.loadtest import LoadTest
from tavla.server import Config
from tavla.server.core import schema
from tavla.server.core.database import url_of
from tests.support.server_process import Server, free_port

# Each of these should be 0.
FAULTS = ("lost", "changed_rolls", "unfinished", "wrong_ratings", "endings", "open_seeks")
FIRST_RATING = 1500
ROUNDING_PER_MATCH = 0.01  # a result gives ratings to two decimals
LONGEST_RUN_SECONDS = 3600


class EveryWayToMeet(LoadTest):
    """Its tables take turns at beginning by an invitation, a seek and a challenge, and as daily.

    No two tables of the first twenty seek the same game, so nobody is paired with a stranger.
    """

    async def begin_match(self, number, host, joiner):
        ways = (super().begin_match, self._by_seek, self._by_challenge, self._daily)
        return await ways[number % len(ways)](number, host, joiner)

    async def _by_seek(self, number, host, joiner):
        wanted = {"variant": self.variant_at(number), "lengths": [1]}
        while True:  # asking again keeps a seek open until the two ratings are near enough
            seeks = [await player.request("POST", "/seeks", wanted) for player in (host, joiner)]
            if code := seeks[0]["match"] or seeks[1]["match"]:
                return code
            await asyncio.sleep(1)

    async def _by_challenge(self, number, host, joiner):
        opponent = (await joiner.request("GET", "/account"))["id"]
        terms = {"variant": self.variant_at(number), "rated": True}
        table = await host.request("POST", f"/players/{opponent}/challenge", terms)
        await joiner.join(table["code"])
        return table["code"]

    async def _daily(self, number, host, joiner):
        code = await host.open_table(self.variant_at(number), rated=True, days=1)
        await joiner.join(code)
        return code


def under_load(servers, outages, tables, seed=0):
    """Cause each outage at a random moment, then play every match out. Return the figures."""
    test = EveryWayToMeet([server.url for server in servers], tables, LONGEST_RUN_SECONDS, pace=0.1)
    random = Random(seed)
    test.plays_out = True
    test.rated = True

    async def cause_outages():
        for outage in outages:
            wanted = test.tally.acknowledged + tables
            while test.tally.acknowledged < wanted:
                await asyncio.sleep(0.02)
            await asyncio.sleep(random.uniform(0, 1))
            await asyncio.to_thread(outage)
        test.ends = time.monotonic()

    async def both():
        async with asyncio.timeout(120 + 20 * len(outages)):
            tally, _ = await asyncio.gather(test.run(), cause_outages())
            return tally

    return asyncio.run(both()).summary() | _faults_in_the_database(servers[0])


def _faults_in_the_database(server):
    url = server.environment.get("TAVLA_DATABASE_URL")
    engine = sa.create_engine(url_of(Config(data=server.data, database_url=url)))
    with engine.connect() as db:
        matches = db.execute(schema.matches.select()).all()
        ratings = db.execute(schema.ratings.select()).all()
        entries = db.scalars(sa.select(schema.entries.c.body)).all()
        seeks = db.scalars(sa.select(schema.lobby.seeks.c.status)).all()
    engine.dispose()
    won = [row for row in matches if row.result and row.result["winner"] is not None]
    played = Counter()
    gained = Counter()
    for row in won:
        for account, (before, after) in zip(
            (row.first, row.second), row.result["ratings"], strict=True
        ):
            played[account] += 1
            gained[account] += after - before
    wrong = [
        row
        for row in ratings
        if row.experience != played[row.account]
        or abs(row.rating - FIRST_RATING - gained[row.account])
        > ROUNDING_PER_MATCH * row.experience
    ]
    return {
        # A table that was opened again, after its answer was lost, stays open and unplayed.
        "unfinished": sum(row.status != "open" for row in matches) - len(won),
        "wrong_ratings": len(wrong) + abs(len(ratings) - len(played)),
        "endings": sum(json.loads(entry)["type"] == "ended" for entry in entries) - len(won),
        "open_seeks": sum(status != "paired" for status in seeks),
    }


def _killer(server):
    def kill_and_start():
        server.kill()
        server.start()

    return kill_and_start


def on_sqlite(kills, tables):
    with Server(port=free_port()) as server:
        return under_load([server], [_killer(server)] * kills, tables)


def on_two_nodes(cluster, rounds, tables):
    """Each table's players are on different nodes."""
    settings = cluster.fresh_settings()
    with ExitStack() as stack:
        nodes = [stack.enter_context(Server(port=free_port(), **settings)) for _ in range(2)]
        outages = [
            _killer(nodes[0]),
            cluster.redis.restart,
            cluster.postgres.restart,
            _killer(nodes[1]),
        ]
        return under_load(nodes, outages * rounds, tables)

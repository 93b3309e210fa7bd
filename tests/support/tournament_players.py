"""Bots that play a tournament through real servers, with no-shows, withdrawals and a kill."""

import asyncio
import csv
import io
from collections import Counter

import httpx

from tavla.client import Client
from tavla.client.loadtest import any_action
from tests.support.online_players import Account, exchange_seeds, play_out

NO_SHOWS = (3, 10)  # the numbers of the players who never sit down
LEAVERS = (5, 12)  # and of those who withdraw during their first match


def run_event(servers, players, **plan):
    """Returns the finished tournament. Each match is really played, as Hypergammon."""
    return asyncio.run(_run(servers, players, plan))


async def _run(servers, players, plan):
    async with httpx.AsyncClient(trust_env=False, timeout=60) as http, asyncio.timeout(600):
        organiser, *bots = (
            Client(servers[n % len(servers)].url, http=http) for n in range(players + 1)
        )
        await organiser.become_guest("Organiser")
        terms = {"variant": "hypergammon", "rated": True}
        plan = {"name": "Bots", "terms": terms, "lengths": [1], "patience": 15} | plan
        created = await organiser.request("POST", "/tournaments", plan)
        path = f"/tournaments/{created['code']}"
        for number, bot in enumerate(bots):
            await bot.become_guest(f"={number}")
            await bot.request("POST", path, {"action": "enter"})
        event = await organiser.request("POST", path, {"action": "start"})
        seated = set()
        was_killed = False
        left = set()
        async with asyncio.TaskGroup() as group:
            while event["status"] != "finished":
                for game in event["games"]:
                    if game["match"] and not game["result"] and game["match"] not in seated:
                        seated.add(game["match"])
                        for player in set(game["players"]) - set(NO_SHOWS):
                            group.create_task(play_out(bots[player], game["match"]))
                        for player in set(game["players"]) & set(LEAVERS) - left:
                            left.add(player)
                            group.create_task(
                                bots[player].request("POST", path, {"action": "withdraw"})
                            )
                results = [game["result"] for game in event["games"] if game["result"]]
                if not was_killed and any(result["how"] == "played" for result in results):
                    was_killed = True
                    servers[0].kill()
                    await asyncio.to_thread(servers[0].start)
                await asyncio.sleep(0.3)
                event = await organiser.request("GET", path)
        assert was_killed
        return event


def check_event(server, event):
    """The draw agrees with the stored matches, and the standings and the CSV with the draw."""
    anyone = Account(server)
    points = Counter()
    for game in event["games"]:
        points[game["result"]["winner"]] += 1
        if game["match"]:
            match = anyone.get(f"matches/{game['match']}")
            assert match["status"] == "over"
            if game["result"]["how"] == "played":
                assert game["players"][match["result"]["winner"]] == game["result"]["winner"]
    assert all(row["points"] == points[row["player"]] for row in event["standings"])
    assert all(event["players"][player]["is_withdrawn"] for player in NO_SHOWS + LEAVERS)
    download = anyone.send("GET", f"tournaments/{event['code']}/standings.csv")
    text = download.content.decode("utf-8-sig")
    names = [row["player"] for row in csv.DictReader(io.StringIO(text))]
    assert names == [f"'={row['player']}" for row in event["standings"]]
    return Counter(game["result"]["how"] for game in event["games"])


class Knockout:
    """A knockout that guests of these names have entered, for a test to take step by step."""

    def __init__(self, server, names, **terms):
        self.organiser = Account(server, "Club")
        self.players = [Account(server, name) for name in names]
        plan = {"name": "Cup", "kind": "knockout"} | ({"terms": terms} if terms else {})
        self.code = self.organiser.call("POST", "tournaments", **plan)["code"]
        self.path = f"tournaments/{self.code}"
        for player in self.players:
            player.call("POST", self.path, action="enter")

    def view(self):
        return self.organiser.get(self.path)

    def reach_the_final(self):
        """Start with four players, and give each semi-final to its first."""
        for game in self.organiser.call("POST", self.path, action="start")["games"]:
            result = {"game": game["number"], "player": game["players"][0], "score": [3, 0]}
            self.organiser.call("POST", self.path, action="result", **result)

    def begin_the_final(self, stack):
        """Seat the finalists, and make the first play."""
        final = self.view()["games"][-1]
        seats = [self.players[index].socket(final["match"]) for index in final["players"]]
        wires = [stack.enter_context(seat) for seat in seats]
        exchange_seeds(wires)
        match = wires[0].witnessed.log.match
        mover = wires[match.actor]
        mover.send(mover.witnessed.command(any_action(match), "first"))
        mover.until(lambda log: log.has_play)

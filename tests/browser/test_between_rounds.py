"""A tournament's terms before entering, the pause between its rounds, and a shared first place."""

import csv
import io

import pytest

from tests.support.daily_players import give_up
from tests.support.online_players import Account, eventually, exchange_seeds


@pytest.mark.long
def test_a_round_robin_that_ends_level(arrive, server):
    organiser = Account(server, "Orhan")
    players = [Account(server, name) for name in ("Ayla", "Nur", "Boris")]
    plan = {"name": "Cup", "kind": "round_robin", "lengths": [3]}
    path = f"tournaments/{organiser.call('POST', 'tournaments', **plan)['code']}"
    screen = f"#/{path.replace('tournaments', 'tournament')}"
    for player in players:
        player.call("POST", path, action="enter")
    visitor = arrive()
    visitor.visit(screen)
    visitor.sees("To 3 points")
    visitor.sees("Organiser: ")
    visitor.sees("Orhan")
    organiser.call("POST", path, action="start")

    def next_game():
        def running():
            return [game for game in organiser.get(path)["games"] if not game["result"]]

        [game] = eventually(running)
        return game

    def play(game):
        """Each player beats the next one, and the last beats the first."""
        low, high = sorted(game["players"])
        first, second = (players[index] for index in game["players"])
        with first.socket(game["match"]) as one, second.socket(game["match"]) as other:
            exchange_seeds([one, other])
            give_up(players[high if high == low + 1 else low], game["match"])
        eventually(lambda: game not in organiser.get(path)["games"])

    opening = next_game()
    play(opening)
    middle = next_game()
    play(middle)
    last = next_game()
    [in_both] = set(middle["players"]) & set(last["players"])
    person = arrive()
    person.sign_in_as(players[in_both])
    person.visit(f"#/result/{middle['match']}")
    person.sees("Your clock is not running")
    assert organiser.get(f"matches/{last['match']}")["seq"] == 2
    person.page.wait_for_url(f"**/*#/table/{last['match']}")
    eventually(
        lambda: person.page.evaluate("1") and organiser.get(f"matches/{last['match']}")["seq"] == 3
    )
    low, high = sorted(last["players"])
    winner = low if high == low + 1 else high
    score = [3, 0] if last["players"][0] == winner else [0, 3]
    organiser.call("POST", path, action="result", game=last["number"], player=winner, score=score)
    person.visit(screen)
    person.sees("Joint winners: ")
    person.sees("Your place: 1, shared")

    text = organiser.send("GET", f"{path}/games.csv").content.decode("utf-8-sig")
    rows = [row for row in csv.DictReader(io.StringIO(text)) if row["second"]]
    assert [row["how"] for row in rows] == ["resigned", "resigned", "entered"]
    assert {(row["first_bot"], row["second_bot"]) for row in rows} == {("no", "no")}

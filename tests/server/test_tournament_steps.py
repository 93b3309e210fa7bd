"""An organiser's steps while matches are being played, and how players are named."""

import csv
import io
from contextlib import ExitStack

import pytest

from tavla.server.tournaments.entrant_names import told_apart
from tests.support.online_players import Account
from tests.support.tournament_players import Knockout


@pytest.fixture
def cup(server):
    with ExitStack() as stack:
        knockout = Knockout(server, ["North", "East", "South", "West"])
        knockout.reach_the_final()
        knockout.begin_the_final(stack)
        yield knockout


def test_a_correction_voids_the_final_only_once_that_is_accepted(cup):
    organiser = cup.organiser
    semi, _, final = cup.view()["games"]
    correction = {"action": "result", "game": semi["number"], "player": semi["players"][1]}
    [loss] = organiser.call("POST", f"{cup.path}/preview", **correction)
    assert (loss["game"], loss["score"], loss["outcome"]) == (final["number"], [0, 0], "void")
    assert cup.players[0].refused("POST", f"{cup.path}/preview", **correction) == "forbidden"
    assert organiser.refused("POST", cup.path, **correction) == "played_on"
    assert organiser.refused("POST", cup.path, **correction, may_end=[]) == "unconfirmed"
    assert cup.view()["games"][2] == final
    assert organiser.get(f"matches/{final['match']}")["status"] == "playing"

    redrawn = organiser.call("POST", cup.path, **correction, may_end=[loss["game"]])["games"][2]
    assert semi["players"][1] in redrawn["players"]
    assert organiser.get(f"matches/{final['match']}")["result"]["reason"] == "void"


def test_an_organiser_cannot_get_out_of_his_own_rated_match(server):
    cup = Knockout(server, ["Rival"], rated=True)
    organiser = cup.organiser
    organiser.call("POST", cup.path, action="enter")
    cup.players.append(organiser)
    [game] = organiser.call("POST", cup.path, action="start")["games"]
    with ExitStack() as stack:
        cup.begin_the_final(stack)
        for step in (
            {"action": "withdraw", "player": 0},
            {"action": "result", "game": game["number"], "player": 1},
            {"action": "board", "game": game["number"]},
            {"action": "cancel"},
        ):
            assert organiser.refused("POST", cup.path, **step) == "own_match"
        organiser.call("POST", cup.path, action="pause")
        assert organiser.get(f"matches/{game['match']}")["status"] == "playing"
        organiser.call("POST", cup.path, action="withdraw", player=1)
    match = organiser.get(f"matches/{game['match']}")
    assert match["result"]["winner"] == 1 - match["side"]


@pytest.mark.parametrize("by_organiser", [True, False])
def test_a_withdrawal_costs_rating_only_if_it_is_the_players_own(server, by_organiser):
    cup = Knockout(server, ["North", "South"], rated=True)
    [game] = cup.organiser.call("POST", cup.path, action="start")["games"]
    with ExitStack() as stack:
        cup.begin_the_final(stack)
        if by_organiser:
            cup.organiser.call("POST", cup.path, action="withdraw", player=0)
        else:
            cup.players[0].call("POST", cup.path, action="withdraw")
    match = cup.players[0].get(f"matches/{game['match']}")
    assert match["result"]["winner"] == 1 - match["side"]
    assert (match["result"]["ratings"] is None) == by_organiser


def test_a_finalist_who_withdraws_has_played(cup):
    final = cup.view()["games"][2]
    leaver, winner = final["players"]
    result = cup.players[leaver].call("POST", cup.path, action="withdraw")["games"][2]["result"]
    assert (result["how"], result["winner"], result["is_retirement"]) == ("played", winner, True)
    assert cup.organiser.get(f"matches/{final['match']}")["result"]["winner"] == 1
    clearing = {"action": "clear", "game": 2}
    assert cup.organiser.call("POST", f"{cup.path}/preview", **clearing) == []
    assert cup.organiser.refused("POST", cup.path, **clearing, may_end=[]) == "played_on"


@pytest.mark.parametrize("is_deleted", [False, True])
def test_leaving_before_the_first_play_is_not_lateness(server, is_deleted):
    organiser = Account(server, "Club")
    leaver = Account(server, "Nur")
    code = organiser.call("POST", "tournaments", name="Cup", kind="knockout")["code"]
    path = f"tournaments/{code}"
    for account in (organiser, leaver):
        account.call("POST", path, action="enter")
    organiser.call("POST", path, action="start")
    if is_deleted:
        leaver.call("DELETE", "account")
    else:
        leaver.call("POST", path, action="withdraw")
    [game] = organiser.get(path)["games"]
    assert (game["result"]["how"], game["result"]["is_withdrawal"]) == ("no_show", True)
    ending = organiser.get(f"matches/{game['match']}")["ending"]
    assert (ending["how"], ending["is_withdrawal"]) == ("walkover", True)
    assert '"withdrawn"' in organiser.send("GET", f"{path}/games.csv").text


def test_a_start_in_the_past_is_refused(server):
    plan = {"name": "Yesterday", "kind": "swiss", "starts": 1_000_000_000_000}
    assert Account(server, "Club").refused("POST", "tournaments", **plan) == "bad_start"


CYRILLIC_ALI = "\N{CYRILLIC CAPITAL LETTER A}li"


@pytest.mark.parametrize(
    ("names", "owners", "shown"),
    [
        (("Ali", "Veli"), (), ("Ali", "Veli")),
        (("Ali", "Ali", "ALI"), (), ("Ali", "Ali (2)", "ALI (3)")),
        (("Ali", "Ali"), (1,), ("Ali (2)", "Ali")),
        (("Ali", CYRILLIC_ALI), (), ("Ali", f"{CYRILLIC_ALI} (2)")),
        (("Ali", "Ali", "Ali (2)"), (), ("Ali", "Ali (3)", "Ali (2)")),
        (("(deleted)", "(deleted)"), (), ("(deleted)", "(deleted)")),
    ],
)
def test_names_that_look_alike_are_numbered(names, owners, shown):
    assert told_apart(names, frozenset(owners)) == shown


def test_a_guest_is_told_from_the_owner_in_the_draw_the_match_and_the_csv(server):
    cup = Knockout(server, ["Namesake", "Namesake"])
    cup.players[1].call("PUT", "account/password", name="Namesake", password="a long password")
    event = cup.organiser.call("POST", cup.path, action="start")
    shown = [(player["name"], player["is_guest"]) for player in event["players"]]
    assert shown == [("Namesake (2)", True), ("Namesake", False)]
    match = cup.organiser.get(f"matches/{event['games'][0]['match']}")
    assert set(zip(match["players"], match["guests"], strict=True)) == set(shown)
    cup.organiser.call("POST", cup.path, action="result", game=1, player=1)

    def sheet(name):
        text = cup.organiser.send("GET", f"{cup.path}/{name}.csv").content.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    expected = {("Namesake", "no"), ("Namesake (2)", "yes")}
    assert {(row["player"], row["guest"]) for row in sheet("standings")} == expected
    [game] = sheet("games")
    assert {(game[seat], game[f"{seat}_guest"]) for seat in ("first", "second")} == expected


def test_each_caller_is_told_what_he_can_do(cup, server):
    view = cup.organiser.get(cup.path)
    final = view["games"][2]
    organising = view["organising"]
    assert organising["tournament"] == {
        "allowed": ["pause", "cancel", "lengths"],
        "refused": {"add": "too_late"},
    }
    assert organising["games"][str(final["number"])]["allowed"] == ["result", "board"]
    assert organising["players"][0]["allowed"] == ["withdraw"]

    as_finalist = cup.players[final["players"][0]].get(cup.path)
    assert as_finalist["own_actions"]["allowed"] == ["withdraw"]
    assert as_finalist["organising"] is None
    stranger = Account(server, "Late")
    code = stranger.refused("POST", cup.path, action="enter")
    assert stranger.get(cup.path)["own_actions"] == {"allowed": [], "refused": {"enter": code}}

"""A client of the first release, at today's games: it is told to update, and takes no seat."""

import json
from contextlib import ExitStack

import pytest

from tests.support.moderation import make_old
from tests.support.online_players import Account, exchange_seeds

FIRST_PAGE = {"Content-Type": "application/json"}  # which it sends with a GET too

NEW_TERMS = {
    "game:gulbara": {"variant": "gulbara"},
    "game:frangieh": {"variant": "frangieh"},
    "rule:nardi.cube": {"variant": "nardi", "options": {"cube": True}},
    "rule:classic.no_hit_and_run": {"options": {"no_hit_and_run": False}},
    "rule:tavli.no_hit_and_run": {"variant": "tavli", "options": {"no_hit_and_run": True}},
    "rule:scoring=checkers": {"variant": "mahbusa", "options": {"scoring": "checkers"}},
    "rule:next_game=winner": {"variant": "fevga", "options": {"next_game": "winner"}},
}


def old_account(server):
    return Account(server, "Old", understands=())


@pytest.mark.parametrize("feature", NEW_TERMS)
def test_it_takes_no_seat_and_no_place_in_a_draw(server, feature):
    host = Account(server, "Host")
    old = old_account(server)
    terms = NEW_TERMS[feature]
    code = host.call("POST", "matches", **terms)["code"]
    assert old.send("POST", f"matches/{code}/join").json()["error"] == {
        "code": "bad_version",
        "detail": f"update needed: this match uses '{feature}'",
    }
    with old.socket(code) as wire:
        assert json.loads(wire.socket.recv(30))["code"] == "bad_version"
    assert old.get(f"matches/{code}")["players"] == ["Host"]

    plan = {"name": "Open", "kind": "arena", "terms": terms}
    path = "tournaments/" + host.call("POST", "tournaments", **plan)["code"]
    assert old.refused("POST", path, action="enter") == "bad_version"
    assert old.get(path)["players"] == []

    # The page has a sentence for this code alone. It tries a typed code as a tournament's too.
    for page_path in (path, f"matches/{code}", f"matches/{code}/record", f"tournaments/{code}"):
        assert old.send("GET", page_path, FIRST_PAGE).json()["error"]["code"] == "newer_version"


def test_it_still_joins_what_it_can_play(server):
    terms = {"variant": "tavla", "length": 31, "options": {"no_hit_and_run": True}}
    code = Account(server, "Host").call("POST", "matches", **terms)["code"]
    old = old_account(server)
    assert old.send("GET", f"matches/{code}", FIRST_PAGE).is_success
    assert old.call("POST", f"matches/{code}/join")["side"] == 1


def test_its_page_is_given_no_list_with_a_game_that_it_cannot_name(server, table):
    rated = table(variant="gioul", rated=True)
    player = rated.accounts[0]
    rated.wires[0].send({"type": "forfeit", "id": "f", "seq": 0})
    rated.result()
    plan = {"name": "Open", "kind": "arena", "terms": {"variant": "gioul"}, "is_public": True}
    make_old(server, player)
    path = "tournaments/" + player.call("POST", "tournaments", **plan)["code"]
    for account in rated.accounts:
        account.call("POST", path, action="enter")
    [game] = player.call("POST", path, action="start")["games"]
    with ExitStack() as stack:
        exchange_seeds([stack.enter_context(each.socket(game["match"])) for each in rated.accounts])
        old = old_account(server)
        old.token = player.token
        for route, count in (("matches", 1), ("tournaments", 1), ("account", 2)):
            assert player.send("GET", route, FIRST_PAGE).text.count('"gioul"') >= count
            answer = old.send("GET", route, FIRST_PAGE)
            assert answer.is_success
            assert '"gioul"' not in answer.text
    player.call("POST", path, action="cancel")

"""The lengths, ratings, pairing and tournaments of the games that came after version 1."""

import pytest

from tavla.rules.variants import GAME_KEYS
from tavla.server.core.database import file_url
from tavla.server.play import ratings
from tavla.server.play.pools import pool_of
from tavla.tournaments.model import MOST_PLAYERS
from tests.support.online_players import Account
from tests.support.server_data import server_data_on

COUNTED = {"variant": "mahbusa", "options": {"scoring": "checkers"}}


@pytest.fixture
def house(tmp_path):
    with server_data_on(file_url(tmp_path / "tavla.db")) as opened:
        yield opened


def test_a_match_is_to_31_or_for_checkers_to_51(server):
    host = Account(server, "Host")
    assert host.call("POST", "matches", length=31)["terms"]["length"] == 31
    assert host.call("POST", "matches", length=51, **COUNTED)["terms"]["length"] == 51
    error = host.send("POST", "matches", json={"variant": "mahbusa", "length": 32}).json()["error"]
    assert error["detail"] == "this game is played to 31 points at most, not 32"
    assert host.refused("PUT", "pairing", variant="gioul", length=32) == error["code"]
    assert host.send("POST", "matches", json=COUNTED | {"length": 52}).is_client_error

    plan = {"name": "Open", "kind": "swiss"}
    assert host.refused("POST", "tournaments", lengths=[5, 32], **plan) == error["code"]
    path = "tournaments/" + host.call("POST", "tournaments", **plan)["code"]
    assert host.refused("POST", path, action="lengths", lengths=[32]) == error["code"]
    assert host.call("POST", path, action="lengths", lengths=[31])["rules"]["lengths"] == [31]


@pytest.mark.parametrize("kind", MOST_PLAYERS)
def test_each_format_seats_its_players_at_a_counted_match(server, kind):
    club = Account(server, "Club")
    plan = {"name": "Open", "kind": kind, "terms": COUNTED, "lengths": [51]}
    path = "tournaments/" + club.call("POST", "tournaments", **plan)["code"]
    for name in ("Ada", "Bo"):
        Account(server, name).call("POST", path, action="enter")
    [game] = club.call("POST", path, action="start")["games"]
    terms = club.get(f"matches/{game['match']}")["terms"]
    assert (terms["length"], terms["options"]) == (51, COUNTED["options"])
    decided = club.call(
        "POST", path, action="result", game=1, player=game["players"][0], score=[51, 40]
    )
    assert decided["games"][0]["result"]["score"] == [51, 40]
    club.send("POST", path, json={"action": "cancel"})


def test_a_counted_match_to_31_is_rated_as_another_to_5(house):
    counted, standard = (
        house.play(house.guest(), house.guest(), plays=64, loser=0, variant=variant, length=length)
        for variant, length in (("tawla31", 31), ("fevga", 5))
    )
    assert (counted.ending.rated_length, counted.ending.full_rated_length) == (5, 5)
    assert counted.result.ratings == standard.result.ratings


def test_only_a_new_name_for_an_old_game_joins_its_pool():
    assert {key: pool_of(key) for key in GAME_KEYS if pool_of(key) != key} == {"frangieh": "tavla"}


def test_frangieh_is_rated_with_tavla(house):
    winner = house.guest()
    house.play(winner, house.guest(), variant="frangieh", plays=10, loser=1)
    assert ratings.standing(house.work.db, winner.person.id, "tavla").rating > 1500

"""What players' lists and screens are told after a block, or after the operator has acted."""

from functools import partial

from tavla.app.service import Commands, answer
from tavla.native.library import load_net
from tavla.rules import Side, events
from tests.app.tour import asker
from tests.support.moderation import admin, id_of, old_guest
from tests.support.online_players import Account, eventually, query

BOARD = "tournaments/{code}/board"
PLAN = {"name": "Cup", "kind": "knockout", "is_public": True}


def listed_for(account):
    return {each["code"]: each for each in account.get("tournaments")}


def test_a_blocked_organiser_s_tournament_leaves_only_the_blocker_s_list(server):
    organiser = old_guest(server, "Rude")
    ayla = old_guest(server, "Ayla")
    his = organiser.call("POST", "tournaments", **PLAN)["code"]
    entered = organiser.call("POST", "tournaments", **PLAN)["code"]
    hers = ayla.call("POST", "tournaments", **PLAN)["code"]
    ayla.call("POST", f"tournaments/{entered}", action="enter")
    assert listed_for(ayla)[his]["organiser_id"] == id_of(organiser)
    ayla.call("PUT", f"account/blocks/{id_of(organiser)}")
    assert {his, entered} & set(listed_for(ayla)) == {entered}
    assert hers in listed_for(organiser)
    assert his in listed_for(Account(server, "Other"))


def test_an_open_board_hears_that_its_tournament_was_removed(server):
    code = old_guest(server, "Rude").call("POST", "tournaments", **PLAN)["code"]
    player = Account(server, "Ayla")
    player.call("POST", f"tournaments/{code}", action="enter")
    with player.live() as live:
        assert not live.follow(BOARD, code)["body"]["is_removed"]
        admin(server, "remove-tournament", code)
        assert live.until(BOARD, lambda body: body["is_removed"])["organiser_id"] is None
    assert listed_for(player)[code]["is_removed"]


def test_an_open_board_hears_each_new_name_of_its_organiser(server):
    organiser = old_guest(server, "Rude")
    code = organiser.call("POST", "tournaments", **PLAN)["code"]
    with Account(server, "Ayla").live() as live:
        assert live.follow(BOARD, code)["body"]["organised_by"]["name"] == "Rude"
        organiser.call("PUT", "account/password", name=f"Rude {code}", password="long enough")
        live.until(BOARD, lambda body: body["organised_by"]["name"] == f"Rude {code}")
        admin(server, "rename", id_of(organiser), f"Kemal {code}")
        live.until(BOARD, lambda body: body["organised_by"]["name"] == f"Kemal {code}")


def test_a_voided_result_leaves_the_lobby_and_is_marked_for_its_players(server, table):
    at = table(rated=True)
    query(server, "UPDATE matches SET is_listed = 1 WHERE code = ?", at.code)
    at.act()
    at.act(events.Forfeit(Side.WHITE))
    host = at.accounts[0]

    def is_in_the_lobby():
        return at.code in [each["code"] for each in host.get("lobby")["results"]]

    eventually(is_in_the_lobby)
    admin(server, "void", at.code)
    eventually(lambda: not is_in_the_lobby())
    assert host.get("account/matches")["matches"][0]["ending"]["is_voided"]


def told_ending(at):
    """The last event of a match, as a spectator's screen tells it."""
    ask = asker(partial(answer, Commands(load_net)))
    *before, forfeit, ended = at.accounts[0].get(f"matches/{at.code}/log")
    header = {"format": "tavla-sitting", "version": 1, "code": at.code, "side": None}
    header |= {"seed": "00" * 32, "started": "2026-01-01T00:00:00Z"}
    ask("open_online", saved={"header": header, "events": before})
    steps = ask("hear_online", match=at.code, seq=len(before), entries=[forfeit, ended])
    return steps[0]["event"]["type"]


def test_a_banned_player_is_not_said_to_have_given_up(server, table):
    banned = table()
    banned.act()
    admin(server, "ban", id_of(banned.accounts[1]), "--reason", "abuse")
    given_up = table()
    given_up.act(events.Forfeit(Side.WHITE))
    assert (told_ending(banned), told_ending(given_up)) == ("withdrawn", "forfeit")

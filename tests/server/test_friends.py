"""Friends, and finding a player by name."""

import pytest

from tavla.server.accounts import deletion
from tavla.server.core.refusals import RefusalError
from tavla.server.people import approaches, friends, offers, players
from tavla.server.play.shapes import TermsRequest
from tests.support.online_players import Account, query

FEED = "account/friends"


def names_in(body):
    return [[each["name"] for each in body[key]] for key in ("friends", "received", "sent")]


def test_a_request_its_answer_and_who_is_online_are_pushed(server):
    ayla, bora, nosy = (Account(server, name) for name in ("Ayla", "Bora", "Nosy"))
    to_ayla, to_bora = (f"{FEED}/{each.get('account')['id']}" for each in (ayla, bora))
    assert Account(server).refused("PUT", to_ayla) == "unauthorised"
    assert ayla.refused("PUT", to_ayla) == "bad_request"
    with ayla.live() as live:
        live.follow(FEED)
        for _ in range(2):
            bora.call("PUT", to_ayla)
        live.until(FEED, lambda body: names_in(body) == [[], ["Bora"], []])
        assert names_in(bora.get(FEED)) == [[], [], ["Ayla"]]
        ayla.call("PUT", to_bora)
        live.until(FEED, lambda body: names_in(body) == [["Bora"], [], []])
        nosy.call("DELETE", to_bora)
        assert names_in(nosy.get(FEED)) == [[], [], []]
        with bora.live():
            live.until(FEED, lambda body: body["friends"][0]["is_online"])
        live.until(FEED, lambda body: not body["friends"][0]["is_online"])
        bora.call("DELETE", to_ayla)
        live.until(FEED, lambda body: names_in(body) == [[], [], []])


def test_friends_are_exported_and_deletion_leaves_nothing(server):
    leaver, stayer = Account(server, "Leaving Soon"), Account(server, "Stayer")
    leaver_id, stayer_id = (each.get("account")["id"] for each in (leaver, stayer))
    leaver.call("PUT", f"{FEED}/{stayer_id}")
    stayer.call("PUT", f"{FEED}/{leaver_id}")
    leaver.call("PUT", "account/challengers", only_friends=True)
    leaver.call(
        "PUT", "account/password", name="Leaving Soon", password="x" * 8, wants_recovery_code=True
    )
    code = stayer.call("POST", f"players/{leaver_id}/challenge")["code"]
    exported = leaver.get("account/export")
    assert names_in(exported["friends"]) == [["Stayer"], [], []]
    assert exported["friends"]["only_friends_challenge"]
    assert [each["kind"] for each in exported["approaches"]] == ["friendship"]

    leaver.call("DELETE", "account")
    assert stayer.get(f"matches/{code}")["closed_as"] == "lapsed"
    for (table,) in query(server, "SELECT name FROM sqlite_master WHERE type = 'table'"):
        rows = str(query(server, f"SELECT * FROM {table}"))
        assert leaver_id not in rows, table
        assert "Leaving Soon" not in rows, table


def test_a_refused_request_can_be_repeated_only_once_in_a_week(house):
    asker, other = (house.guest().person.id for _ in range(2))
    for _ in range(2):
        friends.befriend(house.work, asker, other)
        friends.unfriend(house.work, other, asker)
    with pytest.raises(RefusalError, match="2 times in a week"):
        friends.befriend(house.work, asker, other)
    house.work.wall += approaches.KEPT_MS
    friends.befriend(house.work, asker, other)
    assert len(approaches.made_by(house.work.db, asker)) == 1


def test_the_lists_are_bounded(house, monkeypatch):
    monkeypatch.setattr(friends, "MOST_FRIENDS", 2)
    monkeypatch.setattr(friends, "MOST_RECEIVED", 2)
    star, *others = (house.guest().person.id for _ in range(4))
    for other in others[:2]:
        friends.befriend(house.work, other, star)
    with pytest.raises(RefusalError, match="2 requests to answer"):
        friends.befriend(house.work, others[2], star)
    for other in others[:2]:
        friends.befriend(house.work, star, other)
    friends.befriend(house.work, others[2], star)
    with pytest.raises(RefusalError, match="may have 2 friends"):
        friends.befriend(house.work, star, others[2])


def test_a_deleted_challenger_s_table_closes(house):
    host, rival = house.guest(), house.guest()
    code = offers.challenge(house.work, host.person, rival.person.id, TermsRequest().terms())
    deletion.delete(house.work, host.person.id)
    assert house.view(code).closed_as == "withdrawn"


SEARCHES = {
    "ALI": ["Ali", "Alice", "Natali"],
    " ali  b": [],
    "%": ["100%"],
    "_": [],
    "ДИМ": ["Дима"],
    "seeker": [],
    "": [],
    "a\0": [],
}


def test_a_search_ignores_case_and_puts_the_closest_first(house):
    for name in ("Natali", "Alice", "Ali", "100%", "Дима"):
        house.member(name)
    seeker = house.member("Seeker").person.id
    found = {text: players.named(house.work.db, text, seeker) for text in SEARCHES}
    assert {text: [each.name for each in found[text]] for text in found} == SEARCHES


def test_searches_and_changes_to_friends_are_limited(server):
    eager = Account(server, "Eager")
    assert Account(server).refused("GET", "players?name=a") == "unauthorised"
    assert eager.refused("GET", f"players?name={'a' * 25}") == "bad_request"
    searches = [eager.send("GET", "players?name=zz").status_code for _ in range(60)]
    assert (set(searches), eager.refused("GET", "players?name=zz")) == ({200}, "too_fast")
    changes = [eager.send("PUT", f"{FEED}/0123").status_code for _ in range(100)]
    assert (set(changes), eager.refused("DELETE", f"{FEED}/0123")) == ({404}, "too_fast")


def test_a_block_ends_a_friendship_and_every_way_of_asking(server):
    wary, pest = Account(server, "Wary One"), Account(server, "Pest")
    wary.call("PUT", "account/password", name="Wary One", password="x" * 8)
    wary_id, pest_id = (each.get("account")["id"] for each in (wary, pest))
    pest.call("PUT", f"{FEED}/{wary_id}")
    wary.call("PUT", f"{FEED}/{pest_id}")
    assert pest.get("players?name=wary one")["players"]
    wary.call("PUT", f"account/blocks/{pest_id}")
    assert names_in(pest.get(FEED)) == names_in(wary.get(FEED)) == [[], [], []]
    assert pest.refused("PUT", f"{FEED}/{wary_id}") == "cannot_meet"
    assert pest.refused("POST", f"players/{wary_id}/challenge") == "cannot_meet"
    page = wary.get(f"players/{pest_id}")
    assert (page["can_challenge"], page["can_befriend"]) == (False, False)
    assert pest_id not in str(wary.get("players?name=pest"))
    # What the blocked player can read is what any stranger can.
    stranger = Account(server, "Stranger")
    for route in ("players?name=wary one", f"players/{wary_id}"):
        assert pest.get(route) == stranger.get(route)

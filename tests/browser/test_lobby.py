"""The lobby: strangers find each other in it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.person import READY
from tests.support.online_players import Account, eventually
from tests.support.server_process import Server

PORTES = {
    "variant": "portes",
    "length": 5,
    "options": {},
    "start": None,
    "level": "novice",
    "names": ["Player", "Computer"],
}


def give_name(person, name):
    dialog = person.page.get_by_role("dialog")
    dialog.get_by_label("Your name").fill(name)
    person.touch(dialog.get_by_role("button", name="Continue"))


def local_seq(person):
    return person.page.locator(".table").get_attribute("data-seq")


@pytest.mark.long
def test_two_strangers_meet_through_a_seek_while_one_plays_the_computer(arrive):
    with Server() as server:
        ayla = arrive(server.url)
        ayla.visit("#/online")
        ayla.sees("Be the first")
        ayla.tap("Find an opponent")
        ayla.page.get_by_label("Game").select_option("tavla")
        ayla.page.get_by_role("checkbox", name="5", exact=True).check()
        ayla.name_self("<b>Ayla</b>", "Search")
        ayla.sees("Tavla · To 3 or 5 points")
        ayla.tap("Play the computer")
        ayla.wait_for_turn()
        ayla.act()
        ayla.page.reload()
        ayla.wait_for_turn()
        expect(ayla.button("Searching")).to_be_visible()
        left_at = local_seq(ayla)

        # He knows the game as Portes, and is asked for a name only when he accepts.
        nikos = arrive(server.url, setups={"computer": PORTES})
        nikos.visit("#/online")
        expect(nikos.page.get_by_role("link", name="<b>Ayla</b>").first).to_be_visible()
        nikos.touch(nikos.page.get_by_role("button", name=re.compile("^To 5: play Portes")))
        give_name(nikos, "Nikos")

        ayla.sees("is your opponent")
        expect(ayla.button("Searching")).to_have_count(0)
        ayla.tap("Play")
        for person, game in ((ayla, "Tavla"), (nikos, "Portes")):
            person.page.wait_for_url(re.compile("#/table/"))
            expect(person.page.locator(".stakes")).to_contain_text(f"{game}To 5 points")
        eventually(lambda: any(each.page.locator(READY).count() for each in (ayla, nikos)))
        nikos.give_up()
        ayla.is_on("Result")
        ayla.visit("#/online")
        expect(ayla.page.locator(".own-record")).to_contain_text(re.compile("Tavla15.*Beat"))
        ayla.visit("#/match")
        ayla.wait_for_turn()
        assert local_seq(ayla) == left_at
        for person in (ayla, nikos):
            person.page.goto("about:blank")


def test_a_seek_is_cancelled_from_any_screen_and_opens_its_table_in_the_lobby(person, server):
    rival = Account(server, "Rival")

    def own_seeks():
        return [seek for seek in rival.get("seeks") if seek["player"]["name"] == "Waiter"]

    person.visit("#/online")
    person.tap("Nackgammon")
    give_name(person, "Waiter")
    eventually(own_seeks)
    person.tap("Tournaments")
    person.tap("Searching")
    person.tap("Stop looking")
    eventually(lambda: not own_seeks())

    person.tap("Back")
    person.tap("Nackgammon")
    person.sees("You keep your place")
    [seek] = own_seeks()
    code = rival.call("POST", f"seeks/{seek['id']}/accept")["code"]
    person.page.wait_for_url(f"**/#/table/{code}")

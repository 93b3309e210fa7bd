"""The nets of the newer games are fetched when they are needed, and then kept for offline use."""

import pytest
from playwright.sync_api import expect

from tests.support.server_process import Server

KEPT = 'caches.open("tavla-nets").then((nets) => nets.keys()).then((all) => all.map((r) => r.url))'
KEEP_AN_OLDER_NET = """caches.open("tavla-nets").then((nets) =>
  nets.put("runtime/on-demand/tawla31-000000000000.tnet", new Response("older")))"""


def kept_families(person):
    return sorted(url.split("/")[-1].split("-")[0] for url in person.page.evaluate(KEPT))


def wait_until_kept(person, families):
    while kept_families(person) != families or "000000000000" in str(person.page.evaluate(KEPT)):
        person.page.wait_for_timeout(200)


def challenge(person, game):
    """Start a match against the Courtyard's host, who needs a net."""
    person.visit("#/new")
    person.choose_game(game)
    person.choose("Courtyard")
    person.tap("Start")


@pytest.mark.long
def test_a_net_comes_on_first_need_and_without_it_nothing_is_lost(arrive):
    with Server() as server:
        person = arrive(server.url, service_workers="allow")
        person.visit()
        person.sees("Ready to play offline")
        assert not [url for url in person.requests if "on-demand" in url]
        person.start_match("Gioul", "1", "Expert")
        person.is_on("Match")
        assert kept_families(person) == ["gioul"]

        # His next visit renews a net that is outdated.
        person.page.evaluate(KEEP_AN_OLDER_NET)
        person.page.reload()
        wait_until_kept(person, ["gioul", "tawla31"])
    person.page.context.new_cdp_session(person.page).send("Network.clearBrowserCache")
    person.page.reload()
    person.wait_for_turn()
    running = person.stored()["current/computer"]["id"]

    challenge(person, "Gul Bara")
    person.tap("Confirm")
    person.sees("The computer needs one small download")
    assert person.stored()["current/computer"]["id"] == running
    assert person.records() == []

    person.visit("#/gauntlet")
    person.page.get_by_label("Game", exact=True).select_option("gulbara")
    person.tap("Start")
    person.sees("The computer needs one small download")
    person.sees("First try is free")

    person.visit("#/match")
    for _ in range(4):
        person.wait_for_turn()
        person.act()
    person.wait_for_turn()
    expect(person.page.get_by_role("alert")).to_have_count(0)  # the net played, not the fallback
    person.forgive("ERR_CONNECTION_REFUSED")

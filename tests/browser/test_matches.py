"""Matches from start to result, by real taps."""

import pytest
from playwright.sync_api import expect

from tavla.records import verify
from tavla.rules import events
from tests.browser.person import STAMP
from tests.support.server_process import Server
from tests.support.tables import against, table_near_the_end, table_to_play

OTHER_LAUNCH_VARIANTS = {
    "tavla": "Tavla",
    "portes": "Portes",
    "plakoto": "Plakoto",
    "fevga": "Fevga",
    "nardi": "Long Nardi",
}
OPENING_ACTIONS = 6  # three rolls and three plays


def offline_after_one_visit(arrive, *stored_tables):
    with Server() as server:
        person = arrive(server.url, service_workers="allow")
        person.keep(*stored_tables)
        person.visit()
        person.sees("Ready to play offline")
    person.page.context.new_cdp_session(person.page).send("Network.clearBrowserCache")
    person.page.reload()
    return person


def assert_is_verified(person, variant):
    """Check the result of a match against Master that this device has just finished."""
    (record,) = person.records()
    assert record.settings.variant == variant
    assert verify(record) is None
    expect(person.page.get_by_role("alert")).to_have_count(0)  # the net played, not the fallback
    person.touch(person.page.get_by_text(STAMP))
    person.sees(record.dice.seal.seed.hex())
    person.sees("This device played the match")


@pytest.mark.long
def test_a_whole_match_with_the_server_stopped(arrive):
    person = offline_after_one_visit(arrive)
    person.start_match("Backgammon", "1", "Master")
    person.play_to_the_end()
    assert_is_verified(person, "classic")


@pytest.mark.long
@pytest.mark.parametrize("key", OTHER_LAUNCH_VARIANTS)
def test_an_ending_and_an_opening_with_the_server_stopped(arrive, key):
    person = offline_after_one_visit(arrive, table_near_the_end(key, against("master")))
    person.tap("Resume your match")
    person.play_to_the_end()
    assert_is_verified(person, key)

    person.visit("#/")
    person.start_match(OTHER_LAUNCH_VARIANTS[key], "1", "Master")
    for _ in range(OPENING_ACTIONS):
        assert person.wait_for_turn()
        person.act()
    assert person.wait_for_turn()
    expect(person.page.get_by_role("alert")).to_have_count(0)


def test_a_match_with_a_double_with_the_server_stopped(arrive):
    table = table_to_play("classic", "5:2,3:2/6:4,5:3", (2, 1), against("novice"), length=3)
    person = offline_after_one_visit(arrive, table)
    person.tap("Resume your match")
    while person.wait_for_turn() and not person.button("Double").count():
        person.act()
    person.tap("Double")
    person.tap("Confirm")
    person.play_to_the_end()
    (record,) = person.records()
    assert events.Double(0) in record.events
    assert max(record.score) >= record.settings.length == 3


@pytest.mark.parametrize(("answer", "line"), [("Take", "wins 2 points"), ("Pass", "wins 1 point")])
def test_answering_the_computers_double(person, answer, line):
    table = table_to_play("classic", "6:6/2:2,1:2", (2, 1), against("master"), length=7)
    person.sit_at(table.play("6/4 6/5"))
    expect(person.button("Take")).to_be_visible()
    person.tap(answer)
    while (
        answer == "Take" and person.wait_for_turn() and not person.page.locator(".banner").count()
    ):
        person.act()
    expect(person.page.locator(".banner")).to_contain_text(line)


def test_pass_and_play_with_names_a_resignation_and_a_rematch(person):
    person.visit()
    person.tap("Pass & Play")
    person.page.get_by_label("White").fill("<b>{Ayşe}</b>")
    person.choose("Unlimited")
    person.tap("Start")
    for answer in ("Refuse", "Accept"):
        person.wait_for_turn()
        person.tap("Resign")
        person.tap("Single game: lose 1 point")
        person.tap(answer)
    person.tap("Finish")
    person.sees(STAMP)
    person.sees("<b>{Ayşe}</b>")
    assert sorted(person.records()[0].score) == [0, 1]
    person.tap("Rematch")
    person.is_on("Match")


def test_the_clock_forfeits_and_face_to_face_turns(arrive):
    person = arrive(faceToFace=True)
    person.page.clock.install()
    person.sit_at(table_to_play("tavla", None, (3, 1)).play("8/5 6/5"), reserves=[120_000] * 2)
    person.wait_for_turn()
    expect(person.page.locator(".table.turned")).to_be_visible()
    person.tap("Resign")
    assert person.page.get_by_role("dialog").bounding_box()["y"] < 100  # at the far player's end
    person.tap("Cancel")
    person.page.clock.run_for(60_000)
    expect(person.page.get_by_role("timer").last).to_contain_text("1:")
    spent = person.page.get_by_role("timer").last.inner_text()
    person.tap("Home")
    person.tap("Pass & Play")
    person.wait_for_turn()
    assert person.page.get_by_role("timer").last.inner_text() <= spent
    person.page.clock.run_for(90_000)
    person.sees("Black ran out of time")
    person.sees("Black has run out of time")


def test_a_phrase_is_mixed_in_after_the_commitment_and_replacing_asks_first(person):
    person.keep(table_to_play("tavla", None, (3, 1), against("novice")))
    person.visit("#/new")
    person.touch(person.page.get_by_text("Have a hand in the dice"))
    commitment = person.page.locator("[data-commitment]").inner_text()
    person.page.get_by_label("Your phrase").fill("abc")
    person.tap("Start")
    person.tap("Confirm")
    person.is_on("Match")
    assert person.stored()[f"header/{commitment}"]["player_seeds"][0].startswith("ba7816bf")
    assert person.records()[0].events[-1] == events.Forfeit(0)


def test_a_bad_starting_position_is_named_and_costs_nothing(person):
    person.keep(table_to_play("tavla", None, (3, 1), against("novice")))
    person.visit("#/new")
    person.touch(person.page.get_by_text("Starting position"))
    person.page.get_by_role("textbox", name="Starting position").fill("6:16/6:1")
    person.sees("the mover has 16 checkers")
    person.tap("Start")
    person.tap("Confirm")
    expect(person.page.locator("footer")).to_contain_text("That position cannot be used")
    assert person.records() == []

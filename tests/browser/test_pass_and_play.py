"""Pass & Play: a clock that an earlier release stored, and a person with the computer's name."""

import pytest
from playwright.sync_api import expect

from tavla.records import Player
from tavla.rules import events
from tests.support.tables import against, table_to_play


def test_a_clock_from_an_earlier_release_goes_on_and_then_needs_no_python(arrive):
    person = arrive(clock=True)
    person.keep(table_to_play("tavla", None, (3, 1)))
    stored_clock = {"clock": [590_000, 45_000], "freeTime": {"side": 0, "milliseconds": 0}}
    running = person.stored()["current/pass"]
    person.stored({"current/pass": running | stored_clock | {"build": "earlier"}})
    black = person.page.get_by_role("timer").first
    white = person.page.get_by_role("timer").last

    person.visit("#/match/pass")
    expect(black).to_contain_text("0:45")
    expect(white).not_to_contain_text("9:50")
    expect(white).not_to_contain_text("9:49")  # by now a tick has been stored

    person.page.add_init_script("window.Worker = class { postMessage() {} }")
    person.page.reload()
    person.wait_for_turn()
    shown = white.inner_text()
    assert "9:49" not in shown
    expect(white).not_to_have_text(shown)
    expect(black).to_contain_text("0:45")


@pytest.mark.parametrize("has_clock", [True, False])
def test_a_running_match_ignores_a_change_of_the_clock_setting(arrive, has_clock):
    person = arrive(clock=has_clock)
    person.visit()
    person.tap("Pass & Play")
    person.tap("Start")
    person.wait_for_turn()
    person.act()
    expect(person.page.get_by_role("timer")).to_have_count(2 if has_clock else 0)

    change = """(clock) => localStorage["tavla-royale"] =
      JSON.stringify({ ...JSON.parse(localStorage["tavla-royale"]), clock })"""
    person.page.evaluate(change, not has_clock)
    person.page.reload()
    person.wait_for_turn()
    expect(person.page.get_by_role("timer")).to_have_count(2 if has_clock else 0)


def test_each_offer_names_both_sides_and_the_numbers_stay(person):
    person.sit_at(table_to_play("classic", None, (3, 1), length=3))
    person.wait_for_turn()
    numbers = person.page.locator(".numbers").inner_html()
    caption = person.page.locator(".caption")
    person.act()
    person.tap("Double")
    assert person.page.locator(".numbers").inner_html() == numbers
    expect(caption).to_have_text("Black: Offer to play for 2?")
    person.tap("Confirm")
    expect(caption).to_have_text("Black doubles. White: Play on for 2, or give up 1 point?")
    person.tap("Take")
    expect(caption).to_have_text("White takes. Black’s turn")
    person.tap("Resign")
    person.sees("White may refuse")
    person.tap("Single game: lose 2 points")
    expect(caption).to_have_text("Black offers to resign for 2 points. White: Do you accept?")


@pytest.mark.parametrize(("length", "choices"), [(1, 1), (2, 2)])
def test_resign_offers_nothing_larger_than_what_loses_the_match(person, length, choices):
    person.sit_at(table_to_play("classic", None, (3, 1), length=length))
    person.wait_for_turn()
    person.tap("Resign")
    person.sees("Losing this game loses the match." if length == 1 else "may refuse")
    expect(person.page.get_by_role("button", name=": lose ")).to_have_count(choices)


def test_the_clock_counts_the_free_seconds_and_then_warns(person):
    person.page.clock.install()
    person.sit_at(table_to_play("tavla", None, (3, 1)), reserves=[45_000, 120_000])
    person.wait_for_turn()
    clock = person.page.locator(".clock.running")
    free_seconds = clock.get_by_role("img", name="Free seconds")
    expect(free_seconds).to_be_visible()
    expect(person.page.locator(".clock.low")).to_have_count(0)
    person.page.clock.run_for(28_000)
    expect(free_seconds).to_have_count(0)
    expect(clock).to_contain_class("low")
    expect(person.page.get_by_role("log")).to_contain_text("White: only 0:")


def test_only_the_computer_has_its_name_translated(person):
    people = Player("Ada"), Player("Computer")
    by_a_person = table_to_play("tavla", None, (3, 1), people).apply(events.Forfeit(0))
    by_the_computer = table_to_play("tavla", None, (3, 1), against("novice"), seed=1)
    by_the_computer = by_the_computer.apply(events.Forfeit(0))
    person.keep(by_a_person, by_the_computer)

    person.visit(f"?lang=tr#/result/{by_a_person.dice.seal.commitment.hex()}")
    expect(person.page.locator(".final .winner")).to_contain_text("Computer")

    person.visit(f"?lang=tr#/review/{by_the_computer.dice.seal.commitment.hex()}")
    expect(person.page.locator(".stage .far")).to_contain_text("Acemi")  # as at the board

"""Ladders and named doubles in Real dice and in Review."""

import pytest
from playwright.sync_api import expect

from tavla.records.files import read_match, write_match
from tests.browser.test_real_dice import (
    IDLE,
    LAPTOP,
    expect_no_violations,
    tap_when_idle,
    type_keys,
)
from tests.support.long_turn_matches import WRONG_DOUBLE


@pytest.mark.long
def test_a_wrong_double_is_shown_among_the_six(arrive):
    person = arrive(device=LAPTOP)
    page = person.page
    person.visit("#/history")
    person.give_file(WRONG_DOUBLE)
    person.sees("Which side was yours?")
    page.get_by_role("button", name="Named 1-1").click()
    doubles = page.get_by_role("table", name="Doubles to name").get_by_role("button")
    expect(doubles).to_have_count(6)
    page.get_by_role("button", name="5-5: 5/off(4)").click()
    expect(page.locator(".legend .rival")).to_contain_text("5-5: 5/off(4)")
    expect(person.button("Roll out")).to_have_count(0)
    person.tap("Judge deeper")
    expect(person.button("Judge deeper")).to_have_count(0)
    expect(doubles).to_have_count(6)
    expect_no_violations(person)
    assert read_match(person.download("Export .sgf")).games == read_match(WRONG_DOUBLE).games


@pytest.mark.long
def test_a_match_from_another_device_asks_for_the_side_and_leads_to_its_puzzles(arrive):
    person = arrive(device=LAPTOP)
    person.visit("#/history")
    match = read_match(WRONG_DOUBLE)._replace(players=("Player", "Computer"))
    person.give_file(write_match(match, "mat").encode())
    person.sees("Which side was yours?")
    sides = person.page.get_by_role("group", name="Which side was yours?")
    expect(sides.locator("label")).to_have_text(["Player", "Computer", "Neither"])
    person.touch(sides.get_by_label("Player"))
    person.tap("Practise your errors")
    person.is_on("Puzzles")


@pytest.mark.long
def test_a_ladder_is_entered_across_a_reload_and_reviewed_group_by_group(arrive):
    person = arrive(device=LAPTOP)
    page = person.page
    person.visit()
    person.tap("Real dice")
    page.get_by_role("combobox", name="Game").select_option("gioul")
    person.tap("Start")
    page.locator(IDLE).wait_for()
    type_keys(person, "215524/19(4)\n")
    page.reload()
    page.locator(IDLE).wait_for()
    person.sees("White to play 6-6")
    type_keys(person, "24/18(4)\n2124/21\n")
    tap_when_idle(person, "Finish")
    page.get_by_role("dialog").get_by_role("button", name="Confirm").click()
    person.is_on("Review")
    expect(page.locator(".move.goes-on")).to_have_text("6-6 Ladder 24/18(4)")

"""Hint, Tutor, Analysis and puzzles where a turn is more than one play."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_analysis import is_laid_out_for_everyone, unfold
from tests.browser.test_for_everyone import AXE
from tests.support.tables import against, table_to_play

pytestmark = pytest.mark.long


def choose(person, field, option):
    person.page.get_by_label(field, exact=True).select_option(label=option)


def test_the_hint_and_the_tutor_on_naming_a_double(arrive):
    person = arrive(tutor=True)
    table = table_to_play("aceydeucey", "8:1,7:1,6:2/1:1", (2, 1), against("novice"))
    person.sit_at(table.play(table.match.game.read_play("8/6 7/6")))
    person.tap("Hint")
    expect(person.page.get_by_text("Best:").first).to_contain_text("6-6")
    person.touch(person.page.get_by_role("button", name="Name").first)
    person.page.get_by_text("Show me why").click()
    person.sees("wins the game at once")


def test_a_passed_group_survives_its_link_and_becomes_a_puzzle(person):
    person.page.add_init_script(path=AXE)
    person.visit("#/analysis/gioul;13:2,9:1_5:3;44")
    choose(person, "Turn", "Passed dice: 2")
    expect(person.page.locator(".dice .die")).to_have_count(2)
    person.page.reload()
    person.tap("Evaluate")
    expect(person.page.locator(".candidates tbody tr")).to_have_count(3)
    person.sees("A rollout cannot begin in the middle of a turn")
    is_laid_out_for_everyone(person)
    person.tap("Add to puzzles")
    person.sees("It is in your puzzles")
    person.visit("#/puzzles/added")
    expect(person.page.get_by_role("img", name="Ladder")).to_be_visible()
    person.move(13, 5)
    person.tap("Confirm")
    person.sees("Best:")


def test_a_counted_double_is_named_in_analysis_in_a_puzzle_and_on_a_card(person):
    person.visit("#/analysis/aceydeucey;6:4_in:3,1:1")
    unfold(person, "House rules")
    person.touch(person.page.get_by_role("switch").last)
    expect(person.page.locator(".race-and-score")).to_contain_text("·")
    choose(person, "Turn", "Name a double")
    person.tap("Evaluate")
    best = person.page.locator(".candidates tbody tr").first
    expect(best).to_contain_text("6-6: 6/off(4)")
    expect(best.locator(".points")).to_have_text("+4.00")
    person.tap("Add to puzzles")
    person.sees("It is in your puzzles")
    person.visit("#/puzzles/added")
    person.sees("Which double do you name?")
    six = person.page.get_by_role("button", name="6-6")
    expect(six).not_to_have_attribute("aria-disabled", "true")
    person.touch(six)
    person.sees("Well played")
    person.tap("List of puzzles")
    deck = person.download("Export to Anki").decode()
    assert "Which double do you name?" in deck
    assert "6-6: 6/off(4)" in deck

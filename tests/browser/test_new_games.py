"""Ladders, the reserve, the 1-2 and counted wins, by taps."""

import pytest
from playwright.sync_api import expect

from tests.browser.launch import PHONE
from tests.browser.test_for_everyone import AXE
from tests.support.tables import against, table_to_play

SMALL = PHONE | {"viewport": {"width": 360, "height": 640}}
WHITE_RESERVE = 28
TOASTS_STAY = """const wait = setTimeout;
window.setTimeout = (work, ms) => wait(work, ms > 1600 ? 1e6 : ms);"""


def ladder(person):
    return person.page.get_by_role("img", name="Ladder.")


def announced(person, text):
    expect(person.page.get_by_role("log")).to_contain_text(text)


def violations(person):
    return person.page.evaluate(f"{AXE.read_text()}; axe.run({{preload: false}})")["violations"]


def test_a_ladder_climbs_survives_a_reload_and_passes(arrive):
    person = arrive(device=SMALL, forcedPlays=False, clock=True)
    # White's fours bring four checkers to the 16-point, where Black stops his fives.
    person.sit_at(table_to_play("gioul", "20:4/14:1,24:14", (4, 4)))
    person.wait_for_turn()
    board_at_first = person.page.locator(".board").bounding_box()
    expect(ladder(person)).to_have_accessible_name("Ladder. Now: 4-4. To come: 5-5, 6-6")
    person.move(20, 16)
    for _ in range(3):
        person.tap("Repeat")
    expect(person.button("Repeat")).to_be_disabled()
    person.tap("Undo")
    assert person.stacks()[15] == "000"
    assert person.page.locator(".board").bounding_box() == board_at_first
    person.tap("Repeat")
    person.tap("Confirm")

    announced(person, "White cannot play 5-5.")
    for _ in range(2):
        expect(ladder(person)).to_have_accessible_name(
            "Ladder. Played: 4-4. Now: 5-5. To come: 6-6"
        )
        expect(person.page.locator(".caption")).to_contain_text("the ladder passes to Black")
        expect(person.page.locator(".die-spot.side-1")).to_have_count(4)
        person.page.reload()
    for _ in range(2):
        person.wait_for_turn()
        person.act()
    person.sees("The ladder is done. Now Black rolls.")
    expect(ladder(person)).to_have_count(0)

    person.tap("Look back through the game")
    expect(ladder(person)).to_have_accessible_name("Ladder. Played: 4-4, 5-5. Now: 6-6")


@pytest.mark.long
def test_a_hint_does_not_outlast_its_group(arrive):
    person = arrive(forcedPlays=False)
    person.page.add_init_script(TOASTS_STAY)
    person.sit_at(table_to_play("gioul", "20:4,19:2/1:15", (4, 4), against("novice")))
    person.tap("Hint")
    person.sees("Best: ")
    person.act()
    expect(ladder(person)).to_have_accessible_name("Ladder. Played: 4-4. Now: 5-5. To come: 6-6")
    expect(person.page.locator(".toast")).to_have_count(0)


@pytest.mark.long
def test_a_one_two_earns_a_named_double_and_a_roll(person):
    person.sit_at(table_to_play("aceydeucey", None, (2, 1), against("novice")))
    reserve = person.page.locator(f'[data-place="{WHITE_RESERVE}"]')
    expect(reserve).to_have_accessible_name("Reserve: 15 of yours")
    person.wait_for_turn()
    reserve.drag_to(person.place(22))
    person.button("Confirm").press("Enter")
    person.sees("Name any double.")
    expect(person.button("Name 6-6")).to_be_focused()
    assert violations(person) == []

    person.page.reload()
    expect(person.button("Name 5-5")).to_be_enabled()
    person.page.keyboard.press("5")
    announced(person, "You name 5-5.")
    person.wait_for_turn()
    person.act()
    person.sees("You roll again.")
    person.tap("Roll")
    person.sees("to play")


@pytest.mark.long
def test_a_counted_game_is_resigned_and_won_by_its_checkers(person):
    person.sit_at(table_to_play("tawla31", "6:5,5:5,4:5/3:4", (2, 1), length=25))
    person.wait_for_turn()
    person.tap("Resign")
    expect(person.button("Offer 11 points")).to_be_visible()
    person.tap_after_a_pause("One point more")
    person.tap_after_a_pause("Offer 12 points")
    person.sees("Accept, or play on for up to 15?")
    announced(person, "White offers to resign.")
    person.tap("Accept")
    person.sees("Black wins 12 points.")
    expect(person.page.locator(".banner strong")).to_have_count(0)


@pytest.mark.long
def test_each_new_game_is_played_to_its_end(person):
    games = [
        ("tawla31", "7:1,3:2/8:1,6:4", (6, 5), {}),
        ("gulbara", "7:1,3:2/8:1,6:4", (6, 5), {}),
        ("gioul", "6:5,5:5,4:3/8:1,6:4", (3, 3), {}),
        ("aceydeucey", "in:1/8:1,6:4", (2, 1), {"scoring": "checkers"}),
    ]
    for seed, (key, start, roll, options) in enumerate(games):
        person.sit_at(table_to_play(key, start, roll, against("novice"), seed=seed, **options))
        person.play_to_the_end()
    assert len(person.records()) == len(games)

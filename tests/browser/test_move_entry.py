from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.launch import PHONE
from tests.browser.person import in_whites_numbers
from tests.support.tables import against, table_to_play

SMALL = PHONE | {"viewport": {"width": 360, "height": 640}}
BESIDE_PX = 45
DESKTOP = {"viewport": {"width": 1440, "height": 900}}


def seated(person, variant="classic", start=None, roll=(6, 4), **more):
    person.sit_at(table_to_play(variant, start, roll, **more))
    person.wait_for_turn()
    return person


def targets(person):
    places = person.page.locator("[data-target]").evaluate_all(
        "all => all.map(p => p.dataset.place)"
    )
    return {int(place) + 1 for place in places}


def drawn(person):
    """Where each checker is on the screen."""
    script = "all => all.map(c => c.className.match(/side-./) + c.style.transform).sort()"
    return person.page.locator(".checker").evaluate_all(script)


def test_destinations_include_combined_dice(person):
    seated(person).touch(person.place(24))
    assert targets(person) == {18, 20, 14}
    expect(person.button("Confirm")).to_have_count(0)
    expect(person.button("Undo")).to_have_count(0)
    person.touch(person.place(14))
    expect(person.button("Confirm")).to_be_enabled()
    expect(person.page.locator(".die.used")).to_have_count(2)
    person.sees("157 pips")


@pytest.mark.parametrize(("variant", "after"), [("classic", "0"), ("plakoto", "10")])
def test_undoing_a_hit_or_a_pin_restores_the_board(person, variant, after):
    seated(person, variant, "13:3,8:2/18:1,13:4", (6, 1))
    before = person.stacks(), drawn(person)
    person.move(13, 7)
    assert person.stacks()[6] == after
    assert person.stacks()[25] == ("1" if variant == "classic" else "")
    person.tap("Undo")
    assert (person.stacks(), drawn(person)) == before


@pytest.mark.parametrize("corner", ["bottom_right", "top_left"])
def test_dragging(arrive, corner):
    person = seated(arrive(device=DESKTOP, corner=corner))
    mouse = person.page.mouse
    for target, landed in ((12, "11111"), (9, "0")):
        mouse.move(*person.centre(13))
        mouse.down()
        mouse.move(*person.centre(target), steps=4)
        expect(person.page.locator(".checker.held")).to_have_count(1)
        mouse.up()
        assert person.stacks()[target - 1] == landed
    assert (person.centre(1) > person.centre(13)) == (corner == "bottom_right")


@pytest.mark.long
def test_off_centre_taps_pick_the_intended_point(arrive):
    person = seated(arrive(device=SMALL), start="22:2,16:2/13:2", roll=(6, 3))
    box = person.place(16).bounding_box()
    # In lanes and in lengths of a point: 0.8 lanes is well inside the next point.
    for along, across in product((-0.8, -0.45, 0, 0.45, 0.8), (-0.47, 0, 0.47)):
        for point in (16, 10):
            x, y = person.centre(point)
            person.page.touchscreen.tap(x + across * box["width"], y + along * box["height"])
        assert person.stacks()[9] == "0", (along, across)
        person.tap("Undo")


@pytest.mark.parametrize(
    ("variant", "start", "roll", "taps", "rule"),
    [
        ("nardi", None, (2, 1), (24, 22, 24), "No more checkers may leave the head"),
        ("plakoto", "19:1p,13:2/6:1", (2, 1), (19,), "A pinned checker cannot move"),
        ("classic", "24:1/12:2", (6, 5), (24, 19), "it must be the higher"),
        ("classic", None, (5, 1), (24, 19), "closed by the opponent"),
    ],
)
def test_an_illegal_attempt_names_the_rule(arrive, variant, start, roll, taps, rule):
    person = seated(arrive(forcedPlays=False), variant, start, roll)
    for point in taps:
        person.page.touchscreen.tap(*person.centre(point))
    note = person.page.locator(".refusal")
    expect(note).to_contain_text(rule)
    box = note.bounding_box()
    x, y = person.centre(taps[-1])
    assert box["x"] < x < box["x"] + box["width"]
    assert box["y"] - BESIDE_PX < y < box["y"] + box["height"] + BESIDE_PX


def test_one_tap_entry_plays_the_higher_die_until_the_dice_are_swapped(arrive):
    person = seated(arrive(oneTap=True))
    person.touch(person.place(13))
    assert person.stacks()[6] == "0"
    person.tap("Undo")
    person.touch(person.page.get_by_role("button", name="Swap the dice"))
    person.touch(person.place(13))
    assert person.stacks()[8] == "0"


def test_fast_mode_confirms_and_auto_roll_rolls(arrive):
    person = seated(arrive(fastMode=True, autoRoll=True), "tavla")
    person.move(24, 14)
    expect(person.page.get_by_role("log")).to_contain_text("Black rolls")


def test_auto_roll_waits_when_a_double_is_possible(arrive):
    person = seated(arrive(autoRoll=True), length=5)
    person.move(24, 14)
    person.tap("Confirm")
    expect(person.button("Double")).to_be_enabled()


@pytest.mark.parametrize(
    ("start", "said", "logged"),
    [
        ("24:1/12:2", "Only one play is possible", "White plays 6-5: 24/18"),
        ("bar:1/6:2,5:2", "The entry points are closed", "White cannot play 6-5"),
        ("6:3,5:2,2:2/13:9", "Bearing off", "6/off 5/off"),
    ],
)
def test_obvious_plays_are_made_and_explained(arrive, start, said, logged):
    person = arrive(speed="normal", autoBearOff=True)
    person.sit_at(table_to_play("tavla", start, (6, 5)))
    person.sees(said)
    expect(person.page.get_by_role("log")).to_contain_text(logged)


def test_a_double_tap_acts_once(person):
    seated(person, length=5).move(24, 14)
    for name, events in (("Confirm", 3), ("Double", 3), ("Confirm", 4), ("Take", 5), ("Roll", 6)):
        person.button(name).dblclick()
        person.wait_for_turn()
        assert person.stored()["current/pass"]["seq"] == events


def test_the_computers_play_has_arrows_and_the_frames_numbers(person):
    seated(person, "tavla", players=against("expert")).move(24, 14)
    person.tap("Confirm")
    expect(person.button("Roll")).to_be_enabled()
    stored = person.stored()
    (move,) = stored[max(key for key in stored if key.startswith("events/"))]
    expect(person.page.locator(".caption")).to_contain_text(in_whites_numbers(move["play"]))
    arrows = person.page.locator(".trail g")
    count = arrows.count()
    assert count == len(move["play"].split())
    person.page.reload()
    expect(arrows).to_have_count(count)

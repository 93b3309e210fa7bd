"""Real dice: transcribing a match, and playing the computer on a real board."""

import re

import pytest
from playwright.sync_api import expect

from tavla.records.files import read_match
from tests.browser.person import Person
from tests.browser.test_for_everyone import AXE
from tests.support.real_dice import entries_of, shared_match, substance

LAPTOP = {"viewport": {"width": 1440, "height": 900}}
IDLE = '.draft-workspace[data-busy="false"]'


def begin(person, *choices, **fields):
    person.visit()
    person.tap("Real dice")
    for choice in choices:
        person.choose(choice)
    for label, text in fields.items():
        person.page.get_by_role("textbox", name=label, exact=True).fill(text)
    person.tap("Start")
    person.page.locator(IDLE).wait_for()


def type_keys(person, keys):
    person.page.keyboard.type(keys)
    person.page.locator(IDLE).wait_for()


def tap_when_idle(person, *names):
    for name in names:
        person.page.locator(IDLE).wait_for()
        person.tap(name)
    person.page.locator(IDLE).wait_for()


def keys_of(transcript):
    """Resignations are listed with the side to roll first, and the single game first for each."""
    games = iter(game for game in transcript.games if game.is_resigned)
    for entry in entries_of(transcript):
        match entry["type"]:
            case "roll":
                yield "{}{}".format(*entry["dice"])
            case "notation":
                yield entry["text"] + "\n"
            case "resign":
                last = next(games).acts[-1]
                most_for_other = 1 if sum(last.result.his) < last.before.variant.checkers else 3
                before_his = most_for_other + 1 if entry["side"] == last.side else 0
                yield f"r{before_his + entry['value']}"
            case word:
                yield word[0]


def studies(person):
    return [row for key, row in person.stored().items() if key.startswith("study/")]


def expect_no_violations(person):
    person.page.evaluate(AXE.read_text(encoding="utf-8"))
    assert person.page.evaluate("axe.run({preload: false})")["violations"] == []


@pytest.mark.long
def test_a_real_match_is_typed_ahead_of_python_and_exported_as_it_was_played(arrive):
    original = shared_match("studio-wins-4016.txt")  # short, with a take, a pass and a resignation
    person = arrive(device=LAPTOP)
    begin(person, "3", White="<b>Left", Black="Right", Event="Club night")
    keys = list(keys_of(original))
    half = len(keys) // 2
    type_keys(person, "".join(keys[:half]))
    person.page.reload()
    person.page.locator(IDLE).wait_for()
    type_keys(person, "".join(keys[half:]))
    person.tap("Save and review")
    person.is_on("Review")
    exported = read_match(person.download("Export .mat"))
    assert substance(exported) == substance(original)
    assert (exported.players, exported.details.event) == (("<b>Left", "Right"), "Club night")
    assert not [key for key in person.stored() if key.startswith(("draft/", "record/"))]


@pytest.mark.long
def test_slips_are_corrected_before_and_after_the_review_and_one_copy_is_left(arrive):
    person = arrive(device=LAPTOP)
    page = person.page
    begin(person, "7")
    type_keys(person, "31\n6424/14\n422\nu8 6\n5214/9 13/11\n")
    person.sees("Enter White’s roll")
    expect(page.get_by_role("button", name="White 42 8/4 6/4")).to_be_visible()

    page.get_by_role("button", name="Black 64 24/14").click()
    type_keys(person, "8 6\n")
    person.sees("The checkers can no longer be moved as you entered.")
    person.tap("Finish")
    person.sees("Correct the moves that are marked")
    expect_no_violations(person)
    type_keys(person, "13/8 13/11\n6513/8 13/9\n")
    person.sees("This play is illegal. The dice do not reach there.")
    type_keys(person, "kdt")

    other_tab = Person(page.context.new_page(), person.url)
    other_tab.page.goto(page.url)
    other_tab.sees("White takes.")
    type_keys(person, "r1")
    other_tab.sees("White wins 2 points.")
    other_tab.page.close()

    person.tap("Finish")
    page.get_by_role("dialog").get_by_role("button", name="Confirm").click()
    person.sees("13/8 13/9 is not a legal play of 6-5")
    person.tap("Correct or continue")
    page.get_by_role("button", name="White 65 13/8 13/9 illegal").click()
    type_keys(person, "c54")
    page.keyboard.press("Escape")
    tap_when_idle(person, "Finish")
    page.get_by_role("dialog").get_by_role("button", name="Confirm").click()
    person.is_on("Review")
    corrected = read_match(person.download("Export .mat"))
    assert (corrected.warnings, corrected.score, len(studies(person))) == ((), (2, 0), 1)


@pytest.mark.long
def test_the_computer_is_played_by_touch_with_no_hint(person, arrive):
    page = person.page
    begin(person, "Against the computer", "Master", "7")
    tap_when_idle(person, "Die 1", "Die 3")
    person.sees("Tavus plays 3-1: 8/5 6/5")
    expect_no_violations(person)
    tap_when_idle(person, "Die 4", "Die 2")
    expect(page.locator('.draft-list [aria-current="true"], .draft-list small')).to_have_count(0)
    person.move(8, 4)
    person.move(6, 4)
    tap_when_idle(person, "Confirm", "Die 6", "Die 1", "Die 2", "Die 1", "Illegal play")
    person.touch(person.place(13))
    person.touch(person.place(9))
    tap_when_idle(person, "Confirm")
    person.sees("You play 2-1: 13/9 · illegal")

    person.visit("#/profile")
    profile = person.download("Export")
    assert b'"tavla-draft"' in profile
    person.visit("#/real_dice")
    person.tap("You – Tavus")
    tap_when_idle(person, "Finish")
    page.get_by_role("dialog").get_by_role("button", name="Confirm").tap()
    person.is_on("Review")
    assert [study["side"] for study in studies(person)] == [0]

    person.visit("#/profile")
    person.give_file(profile)
    person.sees("Profile imported")
    assert not [key for key in person.stored() if key.startswith("draft/")]

    on_another_device = arrive()
    on_another_device.visit("#/profile")
    on_another_device.give_file(profile)
    on_another_device.sees("Profile imported")
    on_another_device.visit("#/real_dice")
    on_another_device.tap("You – Tavus")
    on_another_device.sees("You play 2-1: 13/9")


@pytest.mark.long
def test_the_engine_is_silent_during_an_online_match(arrive):
    person = arrive(device=LAPTOP)
    page = person.page
    losses = page.locator(".draft-list small")
    begin(person, "7")
    type_keys(person, "31")
    expect(losses.first).to_be_visible()

    running = {"code": "ABC234", "status": "playing"}
    page.route("**/matches/ABC234", lambda route: route.fulfill(json=running))
    person.stored({"online": "ABC234"})
    page.evaluate("dispatchEvent(new Event('focus'))")
    person.sees("The plays are not ranked")
    expect(losses).to_have_count(0)

    person.tap("Match details")
    person.choose("Against the computer")
    person.tap("Save")
    person.sees("The computer does not play with real dice")
    person.tap("Back")
    page.get_by_role("button", name=re.compile("^Delete You")).click()
    page.get_by_role("dialog").get_by_role("button", name="Confirm").click()
    expect(page.get_by_text("In progress")).to_have_count(0)

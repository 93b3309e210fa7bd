"""Sessions of puzzles, the list, the Anki deck, and the tutor's questions about the cube."""

import csv
import io
import json

import pytest
from playwright.sync_api import expect

from tests.app.test_tutor import FAR_BEHIND, SLIGHTLY_AHEAD, white_doubled, white_to_roll
from tests.browser.test_analysis import is_laid_out_for_everyone
from tests.browser.test_for_everyone import AXE
from tests.support.cases import SAMPLES
from tests.support.online_players import eventually

RELEASED = json.loads((SAMPLES / "browser-v1.json").read_text(encoding="utf-8"))
(RELEASED_KEY,) = [key for key in RELEASED if key.startswith("puzzle/")]
(STUDY_KEY,) = [key for key in RELEASED if key.startswith("study/")]
NOTE = '<img src=x onerror="alert(1)">\t[sound:a.mp3]\n#deck:Other'
TITLE = "<b>Ada</b> – Bo"
FAR_OFF = 4_000_000_000_000  # a time in the year 2096


def puzzle_rows(person):
    return {key: row for key, row in person.stored().items() if key.startswith("puzzle/")}


def delete_puzzle(person):
    person.tap("Delete")
    person.touch(person.page.get_by_role("dialog").get_by_role("button", name="Confirm"))


@pytest.mark.long
def test_a_new_player_drills_the_openings_and_a_second_try_changes_no_schedule(person):
    person.page.add_init_script(path=AXE)
    person.visit("#/puzzles")
    person.sees("Find the best play for 2-1")
    person.sees("1 of 10")
    person.move(6, 4)
    person.move(6, 5)
    person.tap("Confirm")
    person.sees("Not this time. Best: ")
    person.sees("Comes back in 10 minutes")
    expect(person.page.locator(".reason")).not_to_be_empty()
    is_laid_out_for_everyone(person)
    missed = puzzle_rows(person)

    person.tap("Try again")
    person.move(13, 11)
    person.move(24, 23)
    person.tap("Confirm")
    person.sees("Well played")
    assert puzzle_rows(person) == missed
    person.tap("Analyse")
    person.is_on("Analysis")
    person.tap("Back")
    person.sees("Well played")
    person.tap("Next")
    person.page.reload()
    person.sees("2 of 10")


@pytest.mark.long
def test_a_released_puzzle_is_drilled_by_its_leak_annotated_exported_and_deleted(person):
    person.page.add_init_script(path=AXE)
    person.keep()
    scheduled = RELEASED[RELEASED_KEY] | {"streak": 4, "due": FAR_OFF}
    study = RELEASED[STUDY_KEY] | {"title": TITLE}
    person.stored(RELEASED | {RELEASED_KEY: scheduled, STUDY_KEY: study})
    person.visit("#/puzzle-list")
    person.sees("Comes back in")
    row = puzzle_rows(person)[RELEASED_KEY]
    assert row.items() > scheduled.items()

    # Nothing of this leak is due, and the drill still asks it.
    person.visit(f"#/puzzles/{row['leak']}")
    person.sees("1 of 1")
    person.tap("Show the answer")
    person.sees("In the match:")
    person.sees(TITLE)
    person.page.get_by_label("Your note").fill(NOTE)
    eventually(lambda: puzzle_rows(person)[RELEASED_KEY].get("note") == NOTE)
    person.tap("Next")
    person.sees("Solved at the first try: 0 of 1")
    is_laid_out_for_everyone(person)

    person.tap("List of puzzles")
    person.sees("<img src=x")
    is_laid_out_for_everyone(person)
    deck = person.download("Export to Anki").decode()
    headers, _, notes = deck.partition("#tags column:5\n")
    assert "#guid column:1" in headers
    ((guid, _, front, back, tags),) = csv.reader(io.StringIO(notes), delimiter="\t")
    assert (guid, tags.split()[-1]) == (f"tavla/{row['key']}", f"tavla::{row['leak']}")
    assert "<svg" in front
    assert "&lt;img src=x" in back
    assert "&lt;b&gt;Ada" in back
    assert "[sound" not in back

    person.visit("#/profile")
    profile = person.download("Export")
    person.visit(f"#/puzzle-list/{row['leak']}")
    delete_puzzle(person)
    person.sees("Restore deleted puzzles (1)")
    person.visit("#/profile")
    person.give_file(profile)
    person.sees("Profile imported")
    person.visit(f"#/puzzle-list/{row['leak']}")
    person.tap("Restore deleted puzzles (1)")
    person.sees("<img src=x")


@pytest.mark.long
def test_the_profile_counts_the_puzzles_that_an_import_brings(arrive):
    giver = arrive()
    giver.keep()
    giver.stored({RELEASED_KEY: RELEASED[RELEASED_KEY] | {"due": 0}})
    giver.visit("#/profile")
    profile = giver.download("Export")

    taker = arrive()
    taker.visit("#/profile")
    taker.give_file(profile)
    taker.sees("Due now: 1")


@pytest.mark.long
def test_a_cube_position_from_analysis_becomes_a_puzzle(person):
    person.visit(f"#/analysis/classic;{FAR_BEHIND.replace('/', '_')};;1;centre;5;3;;;")
    person.tap("Evaluate")
    person.tap("Add to puzzles")
    person.tap("You are doubled. Do you take?")
    person.sees("It is in your puzzles.")
    person.visit("#/puzzles")
    person.sees("Points needed 3–5")
    person.tap("Take")
    person.sees("Well played. Best: Take")
    person.sees("Comes back in 1 day")
    delete_puzzle(person)
    person.sees("Solved at the first try: 1 of 1")


@pytest.mark.long
def test_the_tutor_questions_a_missed_double_and_a_wrong_take(arrive):
    person = arrive(tutor=True)
    person.sit_at(white_to_roll(SLIGHTLY_AHEAD))
    person.tap("Roll")
    person.sees("Your cube decision: No double")
    person.page.get_by_text("Show me why").click()
    person.sees("is enough to double")
    person.tap("Think again")
    person.tap("Roll")
    person.tap("Play it anyway")
    expect(person.page.get_by_role("log")).to_contain_text("You roll")

    person = arrive(tutor=True)
    person.sit_at(white_doubled(FAR_BEHIND))
    person.tap("Take")
    person.sees("Your cube decision: Take")
    person.tap("Think again")
    person.tap("Pass")
    expect(person.page.get_by_role("log")).to_contain_text("You pass")

"""Reading a review: where it opens, its lists and keys, and judging a decision again."""

import json

import pytest
from playwright.sync_api import expect

from tavla.rules import Phase
from tests.browser.test_analysis import CORES, HOLD_NEW_WORKERS, unfold
from tests.support.cases import SAMPLES
from tests.support.online_players import eventually
from tests.support.tables import against, name_of, table_to_play

DESKTOP = {"viewport": {"width": 1440, "height": 900}}


def wasteful_race():
    """Both sides always bear off as few checkers as they can."""
    start = "6:1,5:1,4:1,3:1,2:1,1:1/6:1,5:1,4:1,3:1,2:1,1:1"
    table = table_to_play("tavla", start, (2, 1), against("expert"))
    while not table.match.is_over:
        if table.match.phase is Phase.PLAY:
            table = table.play(max(table.match.plays, key=lambda play: sum(play.result.mine)))
        else:
            table = table.roll()
    return table


RACE = wasteful_race()
KEY = f"review/{name_of(RACE)}"


def open_review(arrive):
    """A person at a desktop whose review of the race is finished."""
    person = arrive(device=DESKTOP)
    person.page.add_init_script(CORES.format(1))
    person.keep(RACE)
    person.visit(f"#/{KEY}")
    person.sees("Review deeper")
    return person


def heading_of(decision):
    name = ("You", "Glaros")[decision["side"]]
    return f"Game 1, move {decision['move']} · {name}"


def puzzles_of(person):
    rows = person.stored().items()
    return [key for key, row in rows if key.startswith("puzzle/") and not row.get("is_outdated")]


@pytest.mark.long
def test_it_opens_on_his_own_worst_decision_and_keeps_his_place(arrive):
    person = open_review(arrive)
    page = person.page
    heading = page.locator(".decision h2")
    review = person.stored()[KEY]
    mine, theirs = ([d for d in review["decisions"] if d["side"] == side] for side in (0, 1))
    theirs[0] |= {"loss": 5, "grade": "blunder"}
    mine[1] |= {"loss": 4, "grade": "blunder"}
    mine[0] |= {"loss": 0.05, "grade": "error"}
    person.stored({KEY: review})
    page.reload()
    expect(heading).to_have_text(heading_of(mine[1]))
    expect(page.get_by_text("Which side was yours?")).to_have_count(0)

    page.keyboard.press("ArrowUp")
    expect(heading).to_have_text(heading_of(mine[0]))
    expect(page.locator(".arrows")).to_have_count(2)
    expect(page.locator(".key.played")).to_contain_text(mine[0]["made"])
    expect(page.locator(".key.rival")).to_contain_text(mine[0]["plays"][0]["notation"])
    page.keyboard.press("ArrowRight")
    expect(heading).to_have_text(heading_of(theirs[0]))

    def blunders(decisions):
        return sum(decision["grade"] == "blunder" for decision in decisions)

    person.tap("Blunders")
    expect(page.locator(".move")).to_have_count(blunders(mine))
    person.tap("Both")
    person.tap("Analysis")
    person.is_on("Analysis")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(heading).to_have_text(heading_of(theirs[0]))
        expect(page.locator(".move")).to_have_count(blunders(mine + theirs))


@pytest.mark.long
def test_a_second_look_is_kept_and_drops_the_puzzle_of_a_false_blunder(arrive):
    person = open_review(arrive)
    page = person.page
    person.page.locator(".move").first.click()
    page.get_by_role("checkbox").last.check()
    person.tap("Judge deeper")
    person.sees("Judged at the deep level")
    ticked = page.locator(".candidates tr:has(:checked) .depth")
    expect(ticked).to_have_text(["Deep"] * ticked.count())

    unfold(person, "Rollout settings")
    page.get_by_label("Trials").select_option("324")
    person.tap("Roll out")
    person.sees("Judged by a rollout")
    page.reload()
    person.sees("Judged by a rollout")
    expect(page.locator(".rollout .candidates")).to_be_visible()

    # A good play is made out to be a blunder. The sample is a deep review that was cut short.
    review = person.stored()[KEY]
    own = [decision for decision in review["decisions"] if decision["side"] == 0]
    last = [decision for decision in own if decision["grade"] == "good"][-1]
    last |= {"loss": 1, "grade": "blunder"}
    puzzle = f"puzzle/{name_of(RACE)}/1/{last['move']}/0/play"
    puzzle_row = {"key": puzzle.removeprefix("puzzle/")}
    draft_key = f"deep-draft/{name_of(RACE)}"
    draft = json.loads((SAMPLES / "deep-draft-v1.json").read_text())
    draft["decisionsByAct"][1][0]["luck"] = 0.4321
    person.stored({KEY: review, puzzle: puzzle_row, draft_key: draft})
    page.reload()
    person.sees("Deep review")
    deep = person.stored()[KEY]["decisions"]
    assert deep[0]["second_look"] == "rollout"
    assert deep[1]["luck"] == 0.4321  # it was not judged a second time
    assert puzzle not in puzzles_of(person)
    eventually(lambda: draft_key not in person.stored())


@pytest.mark.long
def test_an_imported_match_turns_to_his_side_and_replays_with_no_review(person):
    page = person.page
    person.visit("#/history")
    person.sees("Review a match file")
    page.evaluate(HOLD_NEW_WORKERS)
    person.give_file((SAMPLES / "short.mat").read_bytes())
    person.is_on("Review")
    person.tap("Cancel")
    (study,) = [row for key, row in person.stored().items() if key.startswith("study/")]
    person.visit(f"#/replay/{study['id']}")
    page.reload()
    person.tap("Next")
    expect(page.locator('.move[aria-current="true"]')).to_be_visible()
    expect(page.locator(".stage .near")).to_contain_text("Zoë Left")
    assert len(page.workers) == 1

    person.tap("Review")
    person.touch(page.get_by_role("radio", name="Right"))
    expect(page.locator(".stage .near")).to_contain_text("Right")
    expect(page.locator(".board.reversed")).to_be_visible()
    expect(page.get_by_label("Go to a game").locator("option").last).to_contain_text("Game 2 · PR")


@pytest.mark.long
def test_a_review_of_the_first_release_opens_and_keeps_its_puzzle(person):
    rows = json.loads((SAMPLES / "browser-v1.json").read_text(encoding="utf-8"))
    (key,) = [key for key in rows if key.startswith("review/")]
    person.keep()
    person.stored(rows)
    person.visit(f"#/{key}")
    expect(person.page.locator(".decision .rollout")).to_be_attached()
    stored = person.stored()
    puzzles = {key: row for key, row in rows.items() if key.startswith("puzzle/")}
    # A puzzle gains its figures and its leak, and keeps all that it had.
    assert {key: {name: stored[key][name] for name in puzzles[key]} for key in puzzles} == puzzles

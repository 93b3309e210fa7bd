"""Review, files, hints, the tutor, puzzles and analysis."""

import pytest
from playwright.sync_api import expect

from tavla.app.profile import read_profile
from tavla.records.files import read_match
from tavla.rules import Settings, events
from tests.support.cases import CASES, SAMPLES, read_cases
from tests.support.online_players import eventually
from tests.support.tables import against, name_of, random_match, table_to_play

MAT = (SAMPLES / "short.mat").read_text(encoding="utf-8").replace("Right", "<i>R</i>")
PLAYED = random_match(Settings("plakoto"), 3, against("regular"))
NAME = name_of(PLAYED)
SEND = """([kind, text]) => {
  const data = new DataTransfer();
  kind === "drop" ? data.items.add(new File([text], "m.mat")) : data.setData("text", text);
  dispatchEvent(kind === "drop" ? new DragEvent(kind, { dataTransfer: data })
    : new ClipboardEvent(kind, { clipboardData: data }));
}"""


def reviewed(person):
    person.is_on("Review")
    expect(person.page.locator(".match-pane .button", has_text="Review deeper")).to_be_attached()


@pytest.mark.long
def test_a_match_is_reviewed_stored_and_comes_back_as_puzzles(arrive):
    person = arrive()
    person.keep(PLAYED)
    person.visit(f"#/result/{NAME}")
    person.tap("Review")
    reviewed(person)
    expect(person.page.locator(".reason")).not_to_be_empty()
    person.page.reload()
    reviewed(person)
    assert len(person.page.workers) == 1  # it was stored, so no second worker was needed

    person.visit("#/profile")
    person.sees("Matches reviewed: 1")
    exported = person.download("Export")
    due = [k for k in person.stored() if k.startswith("puzzle/")]
    person.tap("Puzzles")
    person.sees("Find the best play")
    while person.page.locator("[data-source]").count():
        person.touch(person.page.locator("[data-source]").first)
        person.touch(person.page.locator("[data-target]").first)
    person.tap("Confirm")
    person.sees("Best: ")
    person.tap("Next")
    person.sees(f"2 of {min(len(due), 10)}")

    other = arrive()
    other.visit("#/profile")
    other.give_file(exported)
    other.sees("Matches reviewed: 1")
    other.sees(f"Due now: {min(len(due), 10)}")


@pytest.mark.long
def test_cancelling_ends_the_worker_and_stores_nothing(person):
    long = random_match(Settings("nardi", 15), 0, against("regular"))
    person.keep(long)
    person.visit(f"#/review/{name_of(long)}")
    expect(person.page.locator(".ratings .pr")).to_contain_text(".")  # the quick pass shows first
    with person.page.workers[-1].expect_event("close"):
        person.tap("Cancel")
    assert not [key for key in person.stored() if key.startswith("review/")]


@pytest.mark.parametrize("way", ["pick", "drop", "paste"])
@pytest.mark.long
def test_a_file_is_brought_in_claimed_and_exported(person, way):
    person.visit("#/history")
    person.sees("Review a match file")
    person.page.wait_for_timeout(200)
    if way == "pick":
        person.give_file(MAT.encode("utf-16"))
    else:
        person.page.evaluate(SEND, [way, MAT])
    reviewed(person)
    person.touch(person.page.get_by_role("radio", name="<i>R</i>"))
    person.tap("Summary")
    expect(person.page.get_by_role("radio", name="<i>R</i>")).to_be_checked()
    assert read_match(person.download("Export .sgf")).score == (2, 1)
    person.visit("#/profile")
    person.sees("Matches reviewed: 1")
    person.visit("#/history")
    person.tap("Zoë Left – <i>R</i>")
    reviewed(person)


@pytest.mark.long
def test_a_binary_xg_and_a_file_with_illegal_plays(person):
    read_cases("matches/expected.jsonl")
    for name, shown in (
        ("xg-5pt.xg", "Emberoak05"),
        ("gammonview-illegal-play.mat", "Game 1, move 11"),
    ):
        person.visit("#/analysis")
        person.give_file((CASES / "matches" / name).read_bytes())
        person.sees(shown)


@pytest.mark.long
def test_bad_files_are_refused_by_name(person):
    person.visit("#/history")
    for data, cause in (
        (b"(;" * 500_000, "nested more than"),
        (b"RGMH" + bytes(9000), "XG records are damaged"),
        (bytes(range(256)) * 9000, "no match file that we know"),
        (bytes(25_000_000), "too large"),
    ):
        person.give_file(data)
        expect(person.page.get_by_role("alert")).to_contain_text(cause)


def test_hint_and_tutor(arrive):
    person = arrive(tutor=True)
    person.sit_at(table_to_play("tavla", None, (3, 1), against("novice")))
    person.tap("Hint")
    person.sees("Best: 8/5 6/5")
    expect(person.page.locator(".arrows")).to_be_visible()
    for answer in ("Think again", "Play it anyway"):
        person.move(24, 20)
        person.tap("Confirm")
        reason = person.page.get_by_text("8/5 6/5 makes the 5-point")
        expect(reason).to_be_attached()
        expect(reason).to_be_hidden()
        person.page.get_by_text("Show me why").click()
        expect(reason).to_be_visible()
        person.tap(answer)
    expect(person.page.get_by_role("log")).to_contain_text("You play 3-1: 24/20")

    person.wait_for_turn()
    person.give_up()
    person.is_on("Result")
    person.visit("#/insights")
    person.sees("Left out, because a hint or the tutor helped: 1 match.")
    person.visit("#/history")
    person.sees("With the coach’s help")


@pytest.mark.long
def test_analysis_from_an_id_to_a_link_and_a_picture(arrive):
    person = arrive()
    person.visit("#/analysis")
    person.page.get_by_label("XGID").fill("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10")
    person.tap("Set up this position")
    person.sees("4HPwATDgc/ABMA:cInlAAAAAAAE")
    person.tap("Evaluate")
    expect(person.page.locator(".candidates tbody tr").first).to_contain_text("8/5 6/5")
    assert person.download("Save image").startswith(b"\x89PNG")

    person.page.get_by_label("Game", exact=True).select_option("plakoto")
    for brush, point, board in (
        ("Remove", 24, "24:14/24:15"),
        ("Remove", 1, "24:14/24:14"),
        ("Black", 9, "24:14/24:14,16:1"),
        ("White", 9, "24:14,9:1/24:14,16:1p"),
    ):
        person.choose(brush)
        person.touch(person.place(point))
        person.sees(board)
    person.touch(person.place(5))
    person.sees("checkers are on the board")
    other = arrive()
    other.page.goto(person.page.url)
    other.tap("Evaluate")
    other.sees("This game has no cube")
    assert other.stacks() == person.stacks()


def claimed_side(person, table):
    return {0: "White", 1: "Black"}.get(person.stored()[f"study/{name_of(table)}"]["side"])


@pytest.mark.long
def test_cube_blunders_come_back_as_puzzles(person):
    """White, far behind, doubles; Black passes. Whichever side is claimed gets its question."""
    table = table_to_play("classic", "24:2,13:5,8:3,6:5/6:5,5:5,4:5", (6, 4), length=7)
    table = table.play("24/14").roll()
    table = table.play(table.match.plays[0]).apply(events.Double(0)).apply(events.Pass(1))
    table = table.apply(events.Forfeit(0))
    person.keep(table)
    for side, question, answer, verdict in (
        ("White", "Do you double?", "Double", "Not this time. Best: No double"),
        ("Black", "Do you take?", "Take", "Well played. Best: Take"),
    ):
        person.visit(f"#/review/{name_of(table)}")
        reviewed(person)
        person.tap("Summary")
        person.touch(person.page.get_by_role("radio", name=side))
        eventually(lambda side=side: claimed_side(person, table) == side)
        person.visit("#/profile")
        exported = read_profile(person.download("Export"))["puzzles"]
        cubes = [p for p in exported if p["position"]["dice"] is None and "is_outdated" not in p]
        assert [puzzle["doubled"] for puzzle in cubes] == [side == "Black"]
        person.stored({f"puzzle/{cubes[0]['key']}": {**cubes[0], "due": -1}})
        person.tap("Puzzles")
        person.sees(question)
        person.tap(answer)
        person.sees(verdict)

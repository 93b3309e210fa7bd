"""Making, setting and solving puzzles, with the commands that the page gives."""

import json
from collections import Counter
from functools import partial

import pytest

from tavla.app.profile import read_profile
from tavla.app.service import Commands, answer
from tavla.native.library import load_net
from tavla.records import FormatError
from tavla.rules import VARIANTS
from tests.app.tour import asker
from tests.support.cases import SAMPLES

ask = asker(partial(answer, Commands(load_net)))

BROWSER = json.loads((SAMPLES / "browser-v1.json").read_text(encoding="utf-8"))
REVIEW_KEY = next(key for key in BROWSER if key.startswith("review/"))
DECISIONS = BROWSER[REVIEW_KEY]["decisions"]
SAMPLE_PUZZLES = json.loads((SAMPLES / "puzzles-v2.json").read_text(encoding="utf-8"))
MOVER_FAR_BEHIND = "6:2,5:2/3:2,2:2"
DAY_MS = 86_400_000


def position_of(variant="classic", **changes):
    return ask("set_up", variant=variant) | changes


def puzzle_of(position, is_doubled=False, deep=None, rollout=None):
    return ask("make_puzzle", position=position, is_doubled=is_doubled, deep=deep, rollout=rollout)


def solved(puzzle, choice=None):
    return ask("solve_puzzle", puzzle=puzzle, answer=choice, reason_of_made=None)


def plays_by_name(position):
    return {play["notation"]: play for play in ask("analyse", position=position)["plays"]}


def test_errors_become_puzzles_under_the_keys_that_the_first_release_used():
    match = REVIEW_KEY.removeprefix("review/")
    found = ask("find_puzzles", match=match, decisions=DECISIONS)
    for puzzles, rating in zip(found, BROWSER[REVIEW_KEY]["ratings"], strict=True):
        assert len(puzzles) == rating["errors"] + rating["blunders"]
    (released,) = [row for key, row in BROWSER.items() if key.startswith("puzzle/")]
    (again,) = [puzzle for puzzle in found[0] if puzzle["key"] == released["key"]]
    assert again.items() > released.items()
    assert solved(released)["best"]["name"] == solved(again)["best"]["name"]


def test_a_review_its_puzzles_and_its_leaks_agree():
    file = (SAMPLES / "short.mat").read_bytes()
    games = [ask("review", file, game=game, quick=False)["decisions"] for game in (0, 1)]
    decisions = [decision for game in games for decision in game]
    found = ask("find_puzzles", match="M", decisions=decisions)
    sides = ask("digest", file, decisions=decisions, depth="standard")["sides"]
    for puzzles, side in zip(found, sides, strict=True):
        leaks = {leak: sums[0] for leak, sums in side["leaks"].items()}
        assert Counter(puzzle["leak"] for puzzle in puzzles) == leaks

    errors = sorted((d for d in decisions if d["grade"] != "good"), key=lambda d: d["side"])
    assert {error["kind"] for error in errors} > {"play"}
    for puzzle, error in zip([*found[0], *found[1]], errors, strict=True):
        made = solved(puzzle)["made"]
        assert (made["name"], made["grade"]) == (error["made"], error["grade"])
        assert made["loss"] == pytest.approx(error["loss"], abs=3e-4)
        assert made["reason"]["key"] == error["reason"]["key"]


def test_forced_plays_are_not_counted():
    decisions = [{"side": 1, "counts": True}] * 2 + [{"side": 0, "counts": False}]
    assert ask("count_decisions", decisions=decisions) == [0, 2]


@pytest.mark.parametrize(
    ("is_doubled", "beavers", "answers"),
    [
        (False, False, {"no_double": None, "double": "reason.early_double"}),
        (True, False, {"pass": "reason.wrong_pass", "take": None}),
        (
            True,
            True,
            {"pass": "reason.missed_beaver", "take": "reason.missed_beaver", "beaver": None},
        ),
    ],
)
def test_the_answers_to_a_cube_puzzle(is_doubled, beavers, answers):
    position = position_of(board=MOVER_FAR_BEHIND, options={"beavers": beavers})
    puzzle = puzzle_of(position, is_doubled)
    question = ask("puzzle", puzzle=puzzle)
    assert question["board"]["pips"] == ([10, 22] if is_doubled else [22, 10])
    reasons = {action: solved(puzzle, action)["answer"]["reason"] for action in question["actions"]}
    assert {action: reason and reason["key"] for action, reason in reasons.items()} == answers


def test_every_play_that_can_be_staged_is_judged_and_only_the_point_solves_3_1():
    puzzle = puzzle_of(position_of(dice=[3, 1]))
    question = ask("puzzle", puzzle=puzzle)
    nodes = zip(question["turn"]["nodes"], question["results"], strict=True)
    answers = [solved(puzzle, result)["answer"] for node, result in nodes if node["complete"]]
    assert [each["name"] for each in answers if each["grade"] == "good"] == ["8/5 6/5"]
    assert sum(each["reason"] is not None for each in answers) == len(answers) - 1 > 10


def test_a_right_answer_is_explained_against_the_nearest_error():
    position = position_of(dice=[3, 1])
    solution = solved(puzzle_of(position), plays_by_name(position)["8/5 6/5"]["result"])
    assert solution["rival"]["reason"]["values"]["play"] == "8/5 6/5"


def test_the_best_play_of_a_deeper_review_is_right_and_the_standard_one_wrong():
    position = position_of(dice=[3, 1])
    plays = plays_by_name(position)
    deep_best = plays["24/20"] | {"equity": 0.5, "plies": 3, "rolled_out": True}
    made = plays["8/5 6/5"] | {"equity": 0.4, "plies": 3, "rolled_out": True}
    error = DECISIONS[0] | {"position": position, "kind": "play", "side": 0, "cube": None}
    error |= {"plays": [deep_best, made], "made": "8/5 6/5", "loss": 0.1, "grade": "blunder"}
    (puzzle,), _ = ask("find_puzzles", match="M", decisions=[error])
    assert solved(puzzle, deep_best["result"])["answer"]["grade"] == "good"
    assert solved(puzzle, made["result"])["answer"]["grade"] == "blunder"
    unlisted = solved(puzzle, plays["6/2"]["result"])
    assert (unlisted["best"]["name"], unlisted["answer"]["grade"]) == ("24/20", "blunder")


def test_a_puzzle_from_analysis_keeps_the_figures_of_its_rollout():
    state = (SAMPLES / "rollout-v1.json").read_text(encoding="utf-8")
    rolled = ask("open_rollout", state=state)["plays"]["plays"]
    position = json.loads(state)["plan"]["position"]
    plays = solved(puzzle_of(position, rollout=state))["plays"]
    assert [(play["notation"], play["equity"], play["from_rollout"]) for play in plays] == [
        (play["notation"], play["equity"], True) for play in rolled
    ]


def test_one_position_makes_one_puzzle_and_needs_a_choice():
    first, second = (puzzle_of(position_of(dice=dice))["key"] for dice in ([3, 1], [1, 3]))
    assert first == second != puzzle_of(position_of(dice=[4, 2]))["key"]
    for position in (position_of("tavla"), position_of("nardi", dice=[6, 5])):
        assert puzzle_of(position)["error"]["code"] == "no_puzzle"


# These two are tavla under other names.
@pytest.mark.parametrize("variant", [key for key in VARIANTS if key not in ("frangieh", "takhteh")])
def test_every_variant_has_openings_that_leave_a_choice(variant):
    puzzles = ask("opening_puzzles", variant=variant)
    assert len({puzzle["key"] for puzzle in puzzles}) == len(puzzles) > 200
    for puzzle in puzzles[::40]:
        assert len(solved(puzzle)["plays"]) > 1


def test_the_classic_openings_are_fifteen_rolls_and_all_the_replies():
    puzzles = {puzzle["key"]: puzzle for puzzle in ask("opening_puzzles", variant="classic")}
    assert Counter(len(puzzle["line"]) for puzzle in puzzles.values()) == {0: 15, 1: 15 * 21}
    reply = puzzles["opening/classic/61-42"]
    assert reply["line"] == [{"dice": [6, 1], "play": "13/7 8/7"}]
    assert solved(reply)["best"]["name"] == "8/4 6/4"


@pytest.mark.parametrize(
    ("due", "is_solved", "expected"),
    [
        (500, True, {"streak": 3, "due": 1000 + 7 * DAY_MS}),
        (2000, True, {"streak": 2, "due": 2000}),
        (2000, False, {"streak": 0, "due": 1000 + 600_000}),
    ],
)
def test_solving_a_puzzle_early_does_not_put_it_off(due, is_solved, expected):
    assert ask("schedule", streak=2, due=due, now=1000, solved=is_solved) == expected


def profile_with(puzzles):
    outline = ask("export_profile", settings={}, studies=[], puzzles=puzzles)
    return outline["before"] + outline["after"]


def test_stored_puzzles_travel_whole_in_a_profile_and_can_be_solved():
    read = read_profile(profile_with(SAMPLE_PUZZLES))["puzzles"]
    assert json.loads(json.dumps(read)) == SAMPLE_PUZZLES
    assert all(solved(puzzle)["best"]["loss"] == 0 for puzzle in SAMPLE_PUZZLES)


@pytest.mark.parametrize("damage", [{"note": ["<b>"]}, {"loss": "much"}, {"verdict": {"plays": 1}}])
def test_a_damaged_puzzle_in_a_profile_is_named(damage):
    with pytest.raises(FormatError, match=r"note|loss|plays"):
        read_profile(profile_with([SAMPLE_PUZZLES[0] | damage]))

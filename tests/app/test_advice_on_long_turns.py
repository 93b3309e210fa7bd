"""Hint, Tutor, Analysis and puzzles in the games with a ladder, a reserve or counted checkers."""

import json
from functools import partial

import pytest

from tavla.app.match.stored_match import write_header
from tavla.app.profile import read_profile
from tavla.app.service import Commands, answer
from tavla.native.library import load_net
from tavla.records.codec import write_event
from tests.app.test_puzzles import profile_with
from tests.app.tour import asker
from tests.support.cases import SAMPLES
from tests.support.tables import against, table_to_play

ask = asker(partial(answer, Commands(load_net)))

WHITES_RESERVE = 28
# Only 6s take all four checkers off before the opponent wins, so no net can think otherwise.
FOUR_SIXES_WIN = "6:4/1:1"
NAMING = {"due": "naming", "steps": 4, "plain_rolls": [0, 0]}
TWO_PASSED = {"due": "passed", "steps": 2, "plain_rolls": [0, 0]}
ROLLOUT = {"trials": 2, "plies": 0, "turns": 2, "seed": 0, "until_settled": False}


def position_of(variant, **changes):
    return ask("set_up", variant=variant) | changes


def refusal(command, **given):
    return ask(command, **given)["error"]["code"]


def diagram(position, result=None):
    return ask("diagram", position=position, side=0, result=result)


def opened(table):
    saved = {"header": write_header(table), "events": [write_event(e) for e in table.events]}
    view = ask("open", saved=saved)
    return {"match": view["id"], "seq": view["seq"]}


def test_the_hint_names_a_double_and_the_tutor_questions_another():
    table = table_to_play("aceydeucey", "8:1,7:1,6:2/1:1", (2, 1), against("novice"))
    at = opened(table.play(table.match.game.read_play("8/6 7/6")))
    assert ask("hint", **at, depth="standard")["note"]["values"] == {"play": "6-6"}
    assert ask("tutor_naming", **at, die=6) is None
    warning = ask("tutor_naming", **at, die=1)
    assert (warning["grade"], warning["reason"]["key"]) == ("blunder", "reason.idea.wins")
    assert warning["reason"]["values"]["play"] == "6-6: 6/off(4)"


def test_the_hint_names_the_runner_before_the_checker_that_it_lets_start():
    # His checkers stand on my 2 and 7, so the only whole play is 11/6 and then 24/20.
    table = table_to_play("tawla31", "24:14,11:1/23:14,18:1", (5, 4), against("novice"))
    assert ask("hint", **opened(table), depth="standard")["note"]["values"] == {
        "play": "11/6 24/20"
    }


def test_the_tutor_accepts_the_hint_for_every_group_of_a_ladder():
    table = table_to_play("gioul", "19:5,13:5,9:5/5:15", (4, 4), against("novice"))
    for die in (4, 5, 6):
        at = opened(table)
        hint = ask("hint", **at, depth="standard")
        assert [step["die"] for step in hint["steps"]] == [die] * 4
        assert ask("tutor", **at, steps=hint["steps"]) is None
        table = table.play(table.match.game.read_play(hint["note"]["values"]["play"]))


def test_the_editor_moves_checkers_into_and_out_of_the_reserve():
    start = position_of("aceydeucey")
    added = ask("edit", position=start, place=5, side=0)
    assert added["board"] == "in:14,6:1/in:15"
    assert ask("move_checker", position=added, source=5, target=WHITES_RESERVE + 1) == start
    assert ask("move_checker", position=start, source=WHITES_RESERVE, target=5) == added
    assert ask("edit", position=start, place=WHITES_RESERVE, side=None)["board"] == "in:14/in:15"
    assert refusal("edit", position=start, place=WHITES_RESERVE, side=0) == "no_spare_checker"


def test_a_passed_group_is_judged_with_its_own_count_of_dice_and_not_rolled_out():
    position = position_of("gioul", board="13:2,9:1/5:3", dice=[4, 4], owed=TWO_PASSED)
    analysis = ask("analyse", position=position, depth="standard")
    notations = {play["notation"] for play in analysis["plays"]}
    assert notations == {"13/9(2)", "13/5", "9/1"}
    drawn = diagram(position, analysis["plays"][0]["result"])
    assert (len(drawn["steps"]), drawn["groups_to_come"]) == (2, [5, 6])
    assert not analysis["may_roll_out"]
    results = [analysis["plays"][0]["result"]]
    code = refusal("begin_rollout", position=position, results=results, settings=ROLLOUT)
    assert code == "rollout_within_turn"


@pytest.mark.parametrize(
    ("variant", "dice", "dues"),
    [
        ("gioul", [3, 3], ["roll", *["passed"] * 4]),
        ("gioul", [3, 1], ["roll"]),
        ("aceydeucey", None, ["roll", "naming"]),
        ("aceydeucey", [3, 3], ["roll", "named"]),
        ("classic", [3, 3], ["roll"]),
    ],
)
def test_every_turn_on_offer_can_be_shown(variant, dice, dues):
    position = position_of(variant, dice=dice)
    turns = diagram(position)["turns"]
    assert [turn["due"] for turn in turns] == dues
    assert all(diagram(position | {"owed": turn})["turns"] == turns for turn in turns)


def test_plain_rolls_start_at_three_and_change_sides_with_the_board():
    start = position_of("gulbara", dice=[2, 2])
    assert (start["owed"]["plain_rolls"], diagram(start)["groups_to_come"]) == ([3, 3], [])
    turned = ask("turn_round", position=start | {"owed": start["owed"] | {"plain_rolls": [1, 0]}})
    assert turned["owed"]["plain_rolls"] == [0, 1]
    assert diagram(turned)["groups_to_come"] == [3, 4, 5, 6]


def test_nardis_cube_comes_and_goes_with_its_house_rule():
    nardi = ask("set_house_rule", position=position_of("nardi"), rule="cube", value=True)
    assert (diagram(nardi)["has_cube"], diagram(nardi)["money_rules"]) == (True, [])
    score = {"mover_away": 3, "opponent_away": 5, "crawford": False}
    turned = nardi | {"board": "6:2/6:2", "match": score, "cube": {"value": 2, "owner": "mover"}}
    analysis = ask("analyse", position=turned, depth="quick")
    assert (analysis["has_grid"], analysis["take_points"][0]["cube"]) == (True, 4)
    assert ask("score_grid", position=turned, longest=4, row=0)["cells"]
    cubeless = ask("set_house_rule", position=turned, rule="cube", value=False)
    assert ask("analyse", position=cubeless, depth="quick")["cube"]["verdict"] == "no_cube"


def test_counted_checkers_give_expected_points_and_no_gammon_values():
    counted = ask(
        "set_house_rule", position=position_of("mahbusa"), rule="scoring", value="checkers"
    )
    assert (diagram(counted)["nets"], diagram(counted)["longest_match"]) == (["pinning31"], 51)
    score = {"mover_away": 51, "opponent_away": 40, "crawford": False}
    position = counted | {"board": "2:1,1:1/6:11", "dice": [2, 1], "match": score}
    analysis = ask("analyse", position=position, depth="standard")
    assert analysis["plays"][0]["points"] == 11
    assert analysis["take_points"] == analysis["gammon_values"] == []
    results = [analysis["plays"][0]["result"]]
    begun = ask("begin_rollout", position=position, results=results, settings=ROLLOUT)
    played = [ask("play_trials", plan=begun["plan"], batch=batch) for batch in begun["batches"]]
    rolled = ask("add_trials", state=begun["state"], played=played)
    assert (rolled["plays"]["plays"][0]["points"], rolled["has_idle_gammons"]) == (11, False)


BARE = {
    **{"variant": "classic", "board": "6:2/bar:1", "starter": "opponent", "options": {}},
    **dict.fromkeys(("dice", "cube", "match", "money_score")),
}
# People have shared such links, so they must go on opening. positionLink.test.ts writes them.
LINKS = {
    "classic;6%3A2_bar%3A1": {},
    "classic;6:2_bar:1;31;2;mover;1;4;true;opponent;;7": {
        "dice": [3, 1],
        "cube": {"value": 2, "owner": "mover"},
        "match": {"mover_away": 1, "opponent_away": 4, "crawford": True, "length": 7},
    },
    "classic;6:2_bar:1;;;;;;;mover;jacoby=true,beavers=false,opening_roll=play;;3-12": {
        "starter": "mover",
        "options": {"jacoby": True, "beavers": False, "opening_roll": "play"},
        "money_score": [3, 12],
    },
    "https://example.org/#/analysis/gulbara;6:2_5:1;44;;;;;;opponent;;;;passed,2,01": {
        "variant": "gulbara",
        "board": "6:2/5:1",
        "dice": [4, 4],
        "owed": TWO_PASSED | {"plain_rolls": [0, 1]},
    },
}


@pytest.mark.parametrize("link", LINKS)
def test_a_pasted_link_brings_its_whole_position(link):
    assert ask("read_position", text=link, position=position_of("nardi")) == BARE | LINKS[link]


@pytest.mark.parametrize(
    "link",
    ["classic;6:2", "chess;6:2_6:2", "classic;6:2_6:2;x", "gioul;6:2_6:2;31;;;;;;;;;;passed,2,00"],
)
def test_a_damaged_link_is_refused(link):
    assert refusal("read_position", text=link, position=BARE) == "bad_position_link"


def test_analysis_and_its_puzzle_agree_on_the_double_to_name():
    position = position_of("aceydeucey", board=FOUR_SIXES_WIN, owed=NAMING)
    best, *others = ask("analyse", position=position, depth="standard")["doubles"]
    assert (best["die"], best["notation"], len(others)) == (6, "6/off(4)", 5)
    assert len(diagram(position, best["result"])["steps"]) == 4
    puzzle = ask("make_puzzle", position=position, is_doubled=False, deep=None, rollout=None)
    assert ask("puzzle", puzzle=puzzle)["actions"] == [f"{die}-{die}" for die in range(1, 7)]
    solution = ask("solve_puzzle", puzzle=puzzle, answer="1-1", reason_of_made=None)
    assert (solution["best"]["choice"], solution["answer"]["grade"]) == ("6-6", "blunder")
    assert solution["answer"]["reason"]["key"] == "reason.idea.wins"
    assert len(solution["steps"]["6-6"]) == 4


def test_every_play_of_a_passed_group_that_can_be_staged_is_judged():
    position = position_of("gioul", board="13:2,9:1/5:3", dice=[4, 4], owed=TWO_PASSED)
    puzzle = ask("make_puzzle", position=position, is_doubled=False, deep=None, rollout=None)
    question = ask("puzzle", puzzle=puzzle)
    nodes = zip(question["turn"]["nodes"], question["results"], strict=True)
    results = [result for node, result in nodes if node["complete"]]
    assert (len(results), question["groups_to_come"]) == (3, [5, 6])
    for result in results:
        solution = ask("solve_puzzle", puzzle=puzzle, answer=result, reason_of_made=None)
        assert solution["answer"]["choice"] == result


def test_a_wrong_name_in_a_review_becomes_a_puzzle_with_the_reviews_figures():
    position = position_of("aceydeucey", board=FOUR_SIXES_WIN, owed=NAMING)
    doubles = ask("analyse", position=position, depth="quick")["doubles"]
    error = {"game": 1, "move": 9, "side": 0, "kind": "name", "made": "1-1", "grade": "blunder"}
    error |= {"position": position, "doubles": doubles, "plays": [], "cube": None}
    [puzzle], [] = ask("find_puzzles", match="m", decisions=[error | {"loss": 1, "equity": 1}])
    assert (puzzle["leak"], puzzle["doubles"]) == ("wrong_naming", doubles)


def test_stored_puzzles_of_long_turns_keep_their_questions_and_answers():
    stored = json.loads((SAMPLES / "puzzles-long-turns.json").read_text(encoding="utf-8"))
    naming, passed = json.loads(json.dumps(read_profile(profile_with(stored))["puzzles"]))
    assert [naming, passed] == stored
    solution = ask("solve_puzzle", puzzle=naming, answer=None, reason_of_made=None)
    assert (solution["best"]["name"], solution["made"]["name"]) == ("6-6", "1-1")
    assert ask("puzzle", puzzle=passed)["turn"]["nodes"][0]["dice"] == [4, 4]


def test_an_opening_line_never_stops_inside_a_ladder():
    openings = ask("opening_puzzles", variant="gioul")
    first_rolls = {tuple(move["dice"]) for puzzle in openings for move in puzzle["line"]}
    assert len(first_rolls) == 15
    assert all(high != low for high, low in first_rolls)
    replies = [puzzle for puzzle in ask("opening_puzzles", variant="gulbara") if puzzle["line"]]
    assert {tuple(reply["position"]["owed"]["plain_rolls"]) for reply in replies} == {(3, 2)}

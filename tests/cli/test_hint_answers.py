"""The verdict, the score's figures and the grid of `tavla hint`, and the flags that it refuses."""

import json

import pytest
from typer.testing import CliRunner

from tavla.cli.app import app
from tavla.cli.hint_text import _show_chances
from tavla.engine import Chances
from tavla.rules import TavlaError
from tests.cli.test_commands import answers, tavla

# The mover wins unless he misses, with 10 of 36 rolls, so no net has a say.
LAST_ROLL = "2:2/1:1"
WINS = 26 / 36
WITH_DICE = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:2:4:0:7:10"


def hint(*arguments):
    return CliRunner().invoke(app, ["hint", *map(str, arguments)], catch_exceptions=False).stdout


def hint_json(*arguments):
    return json.loads(hint(*arguments, "--json"))


def test_a_cube_action_has_a_verdict_and_match_winning_chances():
    answer = hint_json(LAST_ROLL, "--cube", "2:mover", "--away", "4-2")
    assert answer["verdict"] == "redouble_pass"
    expected = {"no_double": WINS / 2, "double_take": WINS, "double_pass": 0.5}
    assert answer["mwc"] == pytest.approx(expected, abs=1e-3)
    assert answer["take_points"] == [
        {"cube": 4, "mover": None, "opponent": {"dead": 0.5, "live": 0.5}}
    ]
    assert answer["gammon_values"][0] == {"cube": 2, "mover": 1, "opponent": 0}


def test_a_play_has_its_match_winning_chance_only_in_a_match():
    (in_a_match, *_) = hint_json("start", "31", "--away", "1-1")["plays"]
    assert in_a_match["mwc"] == pytest.approx(in_a_match["chances"]["win"], abs=1e-3)
    assert hint_json("start", "31")["plays"][0]["mwc"] is None


def test_each_cell_of_the_grid_is_the_hint_at_that_score():
    request = {"variant": "classic", "board": LAST_ROLL}
    scores = [{"mover_away": mine, "opponent_away": his} for mine in (2, 3) for his in (1, 2, 3)]
    lines = [request | {"scores": 3}, *(request | {"match": score} for score in scores)]
    whole, *singles = answers("hint", "--jsonl", lines=lines)
    keys = ("verdict", "no_double", "double_take")
    cells = [cell for row in whole["grid"] for cell in row]
    for cell, score, single in zip(cells, scores, singles, strict=True):
        assert cell.items() >= (score | {key: single[key] for key in keys}).items()


def test_the_text_gives_the_verdict_the_score_and_the_grid():
    lines = [
        " ".join(line.split())
        for line in hint(LAST_ROLL, "--cube", "2:mover", "--away", "4-2", "--scores", 4).split("\n")
    ]
    assert "Redouble, pass +1.000 50.00%" in lines
    assert "Redouble, pass." in lines
    assert "Take point, doubled to 4 - 50.0% live, 50.0% dead" in lines
    assert "O \\ X 2a 3a 4a" in lines
    assert "4a D/P D/P D/P" in lines


def test_each_depth_looks_further_and_the_default_is_standard():
    request = {"variant": "classic", "board": "9:2,8:2,6:3/9:2,8:2,6:3", "dice": [4, 3]}
    standard = hint_json(request["board"], "43")
    assert hint_json(request["board"], "43", "--depth", "standard") == standard
    quick = hint_json(request["board"], "43", "--depth", "quick")
    (deep,) = answers("hint", "--jsonl", "--depth", "deep", lines=[request])
    best = [answer["plays"][0] for answer in (quick, standard, deep)]
    assert 0 == best[0]["plies"] < best[1]["plies"] < best[2]["plies"]
    assert [play["rolled_out"] for play in best] == [False, False, True]


def test_the_dice_and_the_score_of_an_id_can_be_dropped():
    assert hint_json(WITH_DICE)["plays"][0]["mwc"] < 0.5
    assert hint_json(WITH_DICE, "00")["mwc"]["no_double"] < 0.5
    assert hint_json(WITH_DICE, "00", "--money")["mwc"] is None


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("start --cube 3", "must be 1, 2, 4"),
        ("start --away 3-5 --crawford", "exactly 1 point away"),
        ("start --away 0-5", "at least 1 point"),
        ("start --away 3-5 --money", "no score"),
        (f"{WITH_DICE} --scores 5", "before the roll"),
        ("start --variant nardi --scores 5", "no cube"),
        ("start --depth deepest", "unknown depth"),
        ("start --depth deep --plies 2", "not both"),
        ("start --depth deep --level expert", "only the master"),
    ],
)
def test_flags_that_cannot_hold_are_refused(arguments, complaint):
    with pytest.raises(TavlaError, match=complaint):
        hint(*arguments.split())


@pytest.mark.parametrize(
    "flags",
    [
        "--cube 1:mover",
        "--cube 2 --away 5-5",
        "--cube 2:mover --away 1-5 --crawford",
        "--away 5-5 --option jacoby",
    ],
)
def test_odd_stakes_that_the_first_release_answered_are_still_answered(flags):
    assert hint_json("start", "31", *flags.split())["plays"][0]["notation"] == "8/5 6/5"


def test_a_beaver_that_would_be_passed_says_so():
    flags = ("--cube", 1, "-o", "beavers=true")
    answer = hint_json("6:2/1:2", *flags)
    assert (answer["double_beaver"], answer["beaver"], answer["pass_beaver"]) == (-2, True, True)
    assert "would pass a beaver" in hint("6:2/1:2", *flags)
    assert "would pass a beaver" not in hint(LAST_ROLL, *flags)


def test_a_beaver_is_wrong_if_passing_it_would_save_the_doubler_a_gammon():
    answer = hint_json("13:15/1:2", "--cube", 1, "-o", "beavers=true")
    assert (answer["double_take"], answer["double_beaver"]) == (-4, -2)
    assert answer["verdict"] == "no_double_take"


def test_a_score_after_the_crawford_game_is_called_that():
    assert "post-Crawford" in hint(LAST_ROLL, "--away", "4-1")
    assert "post-Crawford" not in hint(LAST_ROLL, "--away", "4-1", "--crawford")


def test_the_two_sides_wins_add_up(capsys):
    for win in (0.8355, 0.1645, 0.5005, 0.2345):
        _show_chances({"chances": Chances(win)._asdict()})
        rows = capsys.readouterr().out.splitlines()[1:]
        assert sum(float(row.split()[1].rstrip("%")) for row in rows) == pytest.approx(100)


@pytest.mark.parametrize(("game", "has_them"), [("classic", True), ("tavla", False)])
def test_backgammons_have_a_column_only_in_a_game_that_has_them(game, has_them):
    plays = tavla("hint", "-v", game, "start", "31").stdout
    before_the_roll = tavla("hint", "-v", game, "start").stdout
    assert (" LG " in plays, "Gammons" in before_the_roll) == (True, True)
    assert ("LBG" in plays, "Backgammons" in before_the_roll) == (has_them, has_them)

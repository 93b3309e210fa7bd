"""Reviewing ladders, named doubles, counted checkers and nardi's cube.

The positions are decided by the rules, so that no test depends on a net's opinion.
"""

import pytest

from tavla.coach.review import Coach, Rating
from tavla.coach.summary import decision_json
from tavla.insights.leaks import leak_of
from tavla.native.library import load_net
from tavla.records.files import read_match
from tavla.rules import Side
from tests.support.long_turn_matches import match_from

DEPTHS = ["quick", "standard", "deep"]


def reviewed(variant, start, rows, depth="standard", length=1, rules=""):
    (game,) = read_match(match_from(variant, start, rows, length, rules)).games
    assert all(act.is_legal for act in game.acts)
    return Coach(load_net, depth=depth).review(game)


@pytest.mark.parametrize("depth", DEPTHS)
def test_a_group_is_judged_by_what_the_rest_of_the_ladder_does(depth):
    """Only checkers that are all home after the fives can all go off with the sixes."""
    wrong, _ = reviewed("Gioul", "11:4/1:1", "  1) 55: 11/1(2)\n  2) 66: 11/5(2) 5/off(2)\n", depth)
    best = decision_json(1, wrong)["plays"][0]
    assert (best["notation"], best["equity"]) == ("11/6(4)", pytest.approx(1))
    assert wrong.loss == pytest.approx(2, abs=0.01)


def test_a_ladders_luck_belongs_to_its_roll():
    rolled, climbed = reviewed("Gioul", "11:4/1:1", "  1) 55: 11/6(4)\n  2) 66: 6/off(4)\n")
    assert (rolled.luck > 1, climbed.luck) == (True, 0)


def test_passed_dice_are_judged_for_the_steps_that_are_left():
    """Black's 13-point stops White after one six, so three are passed on."""
    rows = "  1) 66: 24/18                    66: 9/3(2) 8/2\n"
    _, passed = reviewed("Gioul", "24:1/13:1,9:2,8:2", rows)
    plays = {play["notation"] for play in decision_json(1, passed)["plays"]}
    assert (plays, passed.luck) == ({"9/3(2) 8/2", "9/3 8/2(2)"}, 0)


@pytest.mark.parametrize("depth", DEPTHS)
def test_the_naming_of_a_double_has_its_own_loss(depth):
    """Sixes or fives bear everything off. Aces leave three checkers, too many for the next roll."""
    rows = "  1) 21: 2/off 1/off\n  2) 11: 5/1\n"
    _, naming, play = reviewed("Acey-Deucey", "5:4,2:1,1:1/1:1", rows, depth)
    data = decision_json(1, naming)
    assert (data["kind"], data["made"], data["position"]["dice"]) == ("name", "1-1", None)
    assert [double["die"] for double in data["doubles"][:2]] == [6, 5]
    assert (naming.grade, leak_of(naming), naming.luck, play.luck) == (
        "blunder",
        "wrong_naming",
        0,
        0,
    )
    assert Rating.of([naming], Side.WHITE).cube_pr is None


def test_a_loss_is_also_given_in_points_where_checkers_are_counted():
    """Black is sure to finish. Two checkers off cost White one point less than one."""
    (play,) = reviewed("Tawla 31", "2:3,1:3/1:1", "  1) 21: 2/1 2/off\n", length=31)
    assert decision_json(1, play)["points_lost"] == pytest.approx(1, abs=0.05)
    assert play.grade == "blunder"


def test_nardis_cube_is_reviewed():
    rows = "  1) 21: 6/3                      21: 6/3\n  2)  Doubles => 2                Takes\n"
    *_, double, take = reviewed("Nardi", "6:1/6:9", rows, length=7, rules="cube=true")
    assert (double.kind, double.grade) == ("double", "good")
    assert (take.kind, take.grade) == ("take", "blunder")

"""The verdict that each set of equities gets."""

from typing import get_args

import pytest

from tavla.analysis.verdict_words import VERDICT_SENTENCES
from tavla.engine import Chances, CubeState, Evaluation, Score, Situation
from tavla.engine.situation import EvaluationWithBeavers
from tavla.engine.verdicts import CubeVerdict, cube_verdict, verdict_margin
from tavla.rules import Board, variant

CLASSIC = variant("classic")
START = Board.start(CLASSIC)
CHANCES = Chances(0.5)


@pytest.mark.parametrize(
    ("no_double", "double_take", "centred", "owned"),
    [
        (0.5, 0.4, "no_double_take", "no_redouble_take"),
        (0.6, 0.7, "double_take", "redouble_take"),
        (0.9, 1.2, "double_pass", "redouble_pass"),
        (1.0, 2.0, "double_pass", "redouble_pass"),
        (1.1, 2.0, "too_good_pass", "too_good_to_redouble_pass"),
        (1.05, 0.9, "too_good_take", "too_good_to_redouble_take"),
        (-0.1, -0.5, "no_double_beaver", "no_redouble_beaver"),
    ],
)
def test_the_verdict_follows_the_equities(no_double, double_take, centred, owned):
    evaluation = EvaluationWithBeavers(CHANCES, no_double, double_take)
    assert cube_verdict(Situation(CLASSIC, START, CubeState()), evaluation) == centred
    assert cube_verdict(Situation(CLASSIC, START, CubeState(2, "mover")), evaluation) == owned


@pytest.mark.parametrize(
    ("no_double", "double_take", "margin"),
    [(0.5, 0.4, 0.1), (0.6, 0.7, 0.1), (0.8, 0.98, 0.02), (0.9, 1.05, 0.05), (1.2, 2, 0.2)],
)
def test_the_margin_is_the_cost_of_the_nearest_wrong_action(no_double, double_take, margin):
    assert verdict_margin(Evaluation(CHANCES, no_double, double_take)) == pytest.approx(margin)


def test_kauders_paradox_is_a_double_and_a_beaver():
    evaluation = EvaluationWithBeavers(CHANCES, -0.2, -0.05)
    assert cube_verdict(Situation(CLASSIC, START, CubeState()), evaluation) == "double_beaver"


@pytest.mark.parametrize(
    ("cube", "score", "verdict"),
    [
        (None, None, "no_cube"),
        (CubeState(), Score(4, 1, crawford=True), "crawford"),
        (CubeState(2, "opponent"), None, "cube_unavailable"),
        (CubeState(2, "opponent"), Score(2, 5), "cube_unavailable"),
        (CubeState(2, "opponent"), Score(2, 2), "cube_dead"),
        (CubeState(2, "mover"), Score(2, 5), "cube_dead"),
        (CubeState(), Score(1, 3), "cube_dead"),
    ],
)
def test_the_verdict_says_why_the_mover_cannot_double(cube, score, verdict):
    assert cube_verdict(Situation(CLASSIC, START, cube, score), Evaluation(CHANCES, 0)) == verdict


def test_the_command_has_words_for_every_verdict():
    assert set(VERDICT_SENTENCES) == set(get_args(CubeVerdict))

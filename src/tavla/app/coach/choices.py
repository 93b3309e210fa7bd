"""Judging one play or cube action on its own, as a puzzle and the tutor do."""

from __future__ import annotations

from typing import Literal

from tavla.app.match.messages import Note
from tavla.coach.cube_answers import judge_answer
from tavla.coach.reasons import Reason, cube_reason
from tavla.coach.review import BLUNDER, ERROR
from tavla.engine import Chances, Evaluation, RankedPlay, Situation
from tavla.engine.situation import EvaluationWithBeavers
from tavla.rules import Board
from tavla.rules.errors import CodedError

from .messages import CubeAction, PlayView
from .puzzle_messages import JudgedChoice

DOUBLERS_ACTIONS = ("no_double", "double")

_DECIMALS = 4
_EQUITY_OF_A_PASS = 1  # to the doubler


def judged_choice(choice: str, name: str, loss: float) -> JudgedChoice:
    """Grade a choice by its loss. It has no reason yet."""
    loss = round(max(loss, 0), _DECIMALS)
    return {"choice": choice, "name": name, "loss": loss, "grade": _grade(loss), "reason": None}


def judged_cube_action(situation: Situation, cube: Evaluation, action: str) -> JudgedChoice:
    """Judge a double, a roll without one, or an answer to one. `cube` is the doubler's."""
    loss, reason_code = _cube_loss(cube, action)
    judged = judged_choice(action, action, loss)
    if judged["grade"] != "good":
        judged["reason"] = note_of(cube_reason(reason_code, situation, cube))
    return judged


def note_of(reason: Reason) -> Note:
    """Return a reason as the page translates it."""
    return {"key": reason.key, "values": reason.values}


def evaluation_in(cube: CubeAction) -> Evaluation:
    """Read back the evaluation that a cube action was written from."""
    kind = Evaluation if cube.get("double_beaver") is None else EvaluationWithBeavers
    return kind(_chances_in(cube), cube["no_double"], cube["double_take"])


def ranked_play_in(situation: Situation, play: PlayView) -> RankedPlay:
    """Read back the ranked play that a candidate was written from."""
    result = Board.parse(situation.variant, play["result"])
    return RankedPlay(result, play["equity"], _chances_in(play), play["plies"])


def _chances_in(figures: PlayView | CubeAction) -> Chances:
    chances = figures["chances"]
    return Chances(
        chances["win"],
        chances["win_gammon"],
        chances["win_backgammon"],
        chances["lose_gammon"],
        chances["lose_backgammon"],
    )


def _cube_loss(cube: Evaluation, action: str) -> tuple[float, str]:
    """What an action loses, and the code of the reason to give if that is too much."""
    if action not in DOUBLERS_ACTIONS and (answer := judge_answer(cube, action)):
        return answer.loss, answer.reason_code
    if cube.after_double is None:
        raise CodedError("no_puzzle", "nobody may double in this position")
    gain_by_doubling = cube.after_double - cube.no_double
    if action == "no_double":
        return gain_by_doubling, "missed_double"
    return -gain_by_doubling, "too_good" if cube.no_double > _EQUITY_OF_A_PASS else "early_double"


def _grade(loss: float) -> Literal["good", "error", "blunder"]:
    if loss > BLUNDER:
        return "blunder"
    return "error" if loss > ERROR else "good"

"""The engine's answers about a position as JSON values, for `tavla hint` and for Analysis."""

from __future__ import annotations

from typing import cast

from tavla.coach.rollout_summary import columns_json, has_gammons
from tavla.coach.summary import cube_json, play_json, plays_json
from tavla.engine import Chances, Evaluation, RankedPlay, Situation
from tavla.engine.naming import RankedDouble
from tavla.engine.score_values import TakePoint, gammon_values, match_winning_chance, take_points
from tavla.engine.structures import MAX_PLIES
from tavla.engine.verdicts import cube_verdict, verdict_margin
from tavla.records.codec import Json
from tavla.rules import Dice
from tavla.rules.owed import later_groups

from .messages import CubeAction, GridCell, JudgedDouble, PlayView, ScoreValues, TakePointView

_DECIMALS = 4


def plays_answer(situation: Situation, dice: Dice, plays: list[RankedPlay]) -> list[PlayView]:
    """Write ranked plays, each as `play_answer` does."""
    return [play_answer(situation, play) for play in plays_json(situation, dice, plays)]


def play_answer(situation: Situation, play: Json) -> PlayView:
    """Add to a written play its chance of the match, its points, and whether it was rolled out."""
    more = {"mwc": rounded_mwc(situation, play["equity"]), "rolled_out": play["plies"] > MAX_PLIES}
    columns = columns_json(situation.variant, Chances(**play["chances"]))
    return cast(PlayView, play | more | columns)


def doubles_answer(situation: Situation, doubles: list[RankedDouble]) -> list[JudgedDouble]:
    """Write each double with its best play, which is the empty one if it cannot be played."""
    answers = []
    for die, best in doubles:
        [play] = plays_json(situation, (die, die), [best]) or [play_json(best, "")]
        answers.append(cast(JudgedDouble, {"die": die, **play_answer(situation, play)}))
    return answers


def groups_to_come(situation: Situation, dice: Dice | None) -> list[int]:
    """Return the number on the dice of each later group, if these dice are in a ladder."""
    return list(later_groups(situation.variant, situation.owed, dice)) if dice else []


def cube_answer(situation: Situation, evaluation: Evaluation) -> CubeAction:
    """Write the cube action with its verdict, and each course's chance of winning the match."""
    columns = columns_json(situation.variant, evaluation.chances)
    answer = cast(CubeAction, cube_json(evaluation) | columns)
    answer["verdict"] = cube_verdict(situation, evaluation)
    answer["mwc"] = situation.score and {
        "no_double": rounded_mwc(situation, answer["no_double"]),
        "double_take": rounded_mwc(situation, answer["double_take"]),
        "double_pass": rounded_mwc(situation, answer["double_pass"]),
    }
    return answer


def score_values(situation: Situation) -> ScoreValues:
    """Write both sides' take points and gammon values."""
    return {
        "take_points": [
            {"cube": cube, "mover": _take_point(movers), "opponent": _take_point(opponents)}
            for cube, movers, opponents in take_points(situation)
        ],
        "gammon_values": [
            {"cube": cube, "mover": _rounded(movers), "opponent": _rounded(opponents)}
            for cube, movers, opponents in gammon_values(situation)
            if has_gammons(situation.variant)
        ],
    }


def grid_cell(situation: Situation, evaluation: Evaluation) -> GridCell:
    """Write the cube action at one score of `score_grid`."""
    assert situation.score is not None
    assert evaluation.double_take is not None
    return {
        "mover_away": situation.score.mover_away,
        "opponent_away": situation.score.opponent_away,
        "verdict": cube_verdict(situation, evaluation),
        "margin": _rounded(verdict_margin(evaluation)),
        "no_double": _rounded(evaluation.no_double),
        "double_take": _rounded(evaluation.double_take),
    }


def rounded_mwc(situation: Situation, equity: float | None) -> float | None:
    """Return the mover's chance of the match at an equity. It is None for money, or no equity."""
    chance = None if equity is None else match_winning_chance(situation, equity)
    return None if chance is None else _rounded(chance)


def _take_point(point: TakePoint | None) -> TakePointView | None:
    return point and {"dead": _rounded(point.dead), "live": _rounded(point.live)}


def _rounded(value: float) -> float:
    return round(value, _DECIMALS)

"""What a rollout has found, as the JSON that the command prints and the page shows."""

from __future__ import annotations

from itertools import pairwise

from tavla.engine import Chances, Situation
from tavla.engine.counted import expected_points
from tavla.engine.janowski import Payoff
from tavla.engine.rollouts import CubeFindings, Estimate, PlayFindings, RolloutPlan, RolloutState
from tavla.engine.score_values import match_winning_chance
from tavla.records.codec import Json
from tavla.rules import Variant, legal_plays

from .summary import chances_json, cube_json

_DECIMALS = 4
_GAMMON = 2
_NOTICEABLE = 0.01  # a chance


def rollout_json(state: RolloutState) -> Json:
    """Write the plays of a rollout, best first, or its judgement of the cube."""
    plan = state.plan
    findings = state.findings()
    progress = {
        "trials": state.trials,
        "cubeful": plan.cubeful and plan.situation.cube is not None,
        "finished": state.is_finished,
        "settled": state.is_settled,
    }
    if isinstance(findings, PlayFindings):
        return progress | _plays_json(plan, findings)
    position = progress | _estimate_json(plan.situation, findings.no_double)
    if not progress["cubeful"]:
        return position
    return position | _cube_action_json(plan.situation, findings)


def has_gammons(variant: Variant) -> bool:
    """Say whether a win can be a gammon. It cannot if checkers are counted, or all wins are 1."""
    return not variant.counts_checkers and variant.highest_value > 1


def points_json(variant: Variant, chances: Chances) -> Json:
    """Write the points that the mover can expect, in a game that has no gammons to show."""
    if has_gammons(variant):
        return {}
    return {"points": round(expected_points(chances.within(variant)), 2)}


def columns_json(variant: Variant, chances: Chances) -> Json:
    """Write what a table of chances needs beside them, in a game that lacks some of the five."""
    if variant.highest_value == _GAMMON:
        return {"lacks_backgammons": True}
    return points_json(variant, chances)


def shows_idle_gammons(state: RolloutState) -> bool:
    """Whether a rollout shows gammons or backgammons that add nothing at its score.

    The trials neither play for those nor save them, so their figures can surprise.
    """
    plan = state.plan
    if plan.situation.score is None or not has_gammons(plan.situation.variant):
        return False
    findings = state.findings()
    if isinstance(findings, PlayFindings):
        estimates = [play.estimate for play in findings.plays]
    else:
        estimates = [found for found in (findings.no_double, findings.double_take) if found]
    levels = plan.stakes.levels[: 1 if plan.stakes.is_cubeless else 2]
    return any(_has_idle_gammons(level, found.chances) for level in levels for found in estimates)


def _has_idle_gammons(payoff: Payoff, chances: Chances) -> bool:
    _, *gammons_and_backgammons = chances
    worths = (*pairwise(payoff.win), *pairwise(payoff.lose))
    return any(
        chance >= _NOTICEABLE and lesser == greater
        for chance, (lesser, greater) in zip(gammons_and_backgammons, worths, strict=True)
    )


def _plays_json(plan: RolloutPlan, findings: PlayFindings) -> Json:
    situation = plan.situation
    legal = legal_plays(situation.variant, situation.board, plan.dice) if plan.dice else ()
    notation = {play.result: str(play) for play in legal}
    plays = [
        {
            "result": str(play.result),
            "notation": notation.get(play.result, ""),
            **_estimate_json(situation, play.estimate),
            "behind": round(play.behind.size, _DECIMALS),
            "behind_error": round(play.behind.standard_error, _DECIMALS),
        }
        for play in findings.plays
    ]
    return {"plays": plays, "confidence": round(findings.confidence, _DECIMALS)}


def _cube_action_json(situation: Situation, findings: CubeFindings) -> Json:
    evaluation, no_double, double_take, doubling, answering = findings
    return {
        "equity": round(evaluation.equity, _DECIMALS),
        "mwc": _rounded_mwc(situation, evaluation.equity),
        "standard_error": round(findings.standard_error, _DECIMALS),
        "no_double": _estimate_json(situation, no_double),
        "double_take": double_take and _estimate_json(situation, double_take),
        "double_confidence": doubling and round(doubling.confidence, _DECIMALS),
        "take_confidence": answering and round(answering.confidence, _DECIMALS),
        "cube": cube_json(evaluation),
    }


def _estimate_json(situation: Situation, estimate: Estimate) -> Json:
    return {
        "trials": estimate.trials,
        "equity": round(estimate.equity, _DECIMALS),
        "mwc": _rounded_mwc(situation, estimate.equity),
        "standard_error": round(estimate.standard_error, _DECIMALS),
        "chances": chances_json(estimate.chances),
        "chance_errors": chances_json(estimate.chance_errors),
        **columns_json(situation.variant, estimate.chances),
    }


def _rounded_mwc(situation: Situation, equity: float) -> float | None:
    chance = match_winning_chance(situation, equity)
    return None if chance is None else round(chance, _DECIMALS)

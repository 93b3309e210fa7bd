"""Decisions as plain JSON values, which the page stores and the command prints."""

from __future__ import annotations

from tavla.engine import Chances, Evaluation, RankedPlay, Situation
from tavla.engine.request import write_situation
from tavla.records.codec import Json
from tavla.records.files import Act
from tavla.rules import Dice, legal_plays

from .review import Decision

_DECIMALS = 4


def chances_json(chances: Chances) -> Json:
    """Write each of the chances under its name."""
    return {
        name: round(value, _DECIMALS) for name, value in zip(Chances._fields, chances, strict=True)
    }


def plays_json(situation: Situation, dice: Dice, plays: list[RankedPlay]) -> list[Json]:
    """Write ranked plays with their notation. A blocked turn has none."""
    legal = legal_plays(situation.variant, situation.board, dice, situation.owed.steps)
    if not legal:
        return []
    notation = {play.result: str(play) for play in legal}
    return [play_json(play, notation[play.result]) for play in plays]


def play_json(play: RankedPlay, notation: str) -> Json:
    """Write one ranked play."""
    return {
        "result": str(play.result),
        "notation": notation,
        "equity": round(play.equity, _DECIMALS),
        "plies": play.plies,
        "chances": chances_json(play.chances),
    }


def cube_json(evaluation: Evaluation) -> Json:
    """Write the right cube action, and the equity of each."""
    may_double = evaluation.double_take is not None
    return {
        "double": evaluation.double,
        "take": evaluation.take,
        "beaver": evaluation.beaver,
        "pass_beaver": evaluation.pass_beaver,
        "may_double": may_double,
        "no_double": round(evaluation.no_double, _DECIMALS),
        "double_take": evaluation.double_take and round(evaluation.double_take, _DECIMALS),
        "double_beaver": evaluation.double_beaver and round(evaluation.double_beaver, _DECIMALS),
        "double_pass": 1.0 if may_double else None,
        "chances": chances_json(evaluation.chances),
    }


def decision_json(game: int, decision: Decision) -> Json:
    """Write a decision of the game with this number, which counts from 1."""
    act = decision.act
    reason = decision.reason
    dice = act.before.dice if decision.kind == "play" else None
    plays = plays_json(decision.situation, dice, list(decision.plays)) if dice else []
    return {
        "game": game,
        "move": act.move,
        "side": int(act.side),
        "kind": decision.kind,
        "position": write_situation(decision.situation, dice),
        "made": _notation_of(act, plays) if dice else _cube_action_of(act),
        "loss": round(decision.loss, _DECIMALS),
        "grade": decision.grade,
        "counts": decision.counts,
        "luck": round(decision.luck, _DECIMALS),
        "equity": round(decision.equity, _DECIMALS),
        "plays": plays,
        "cube": cube_json(decision.cube) if decision.cube else None,
        "reason": {"key": reason.key, "values": reason.values} if reason else None,
        "reason_code": reason.code if reason else None,
        "reason_values": reason.values if reason else None,
    }


def _notation_of(act: Act, plays: list[Json]) -> str:
    return next((play["notation"] for play in plays if play["result"] == str(act.result)), "")


def _cube_action_of(act: Act) -> str:
    return "no_double" if act.kind == "move" else act.kind

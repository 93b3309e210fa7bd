"""Decisions as plain JSON values, which the page stores and the command prints."""

from __future__ import annotations

from tavla.engine import Chances, Evaluation, RankedPlay, Situation
from tavla.engine.counted import expected_points
from tavla.engine.naming import RankedDouble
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
    points_lost = points_lost_by(decision)
    return {
        "game": game,
        "move": act.move,
        "side": int(act.side),
        "kind": decision.kind,
        "position": write_situation(decision.situation, dice),
        "made": _notation_of(act, plays) if dice else _choice_before_play(decision),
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
        **({"doubles": doubles_json(decision)} if decision.doubles else {}),
        **({} if points_lost is None else {"points_lost": round(points_lost, _DECIMALS)}),
    }


def doubles_json(decision: Decision) -> list[Json]:
    """Write the doubles that could be named, each with its best play. A blocked one has none."""

    def written(double: RankedDouble) -> Json:
        plays = plays_json(decision.situation, (double.die, double.die), [double.play])
        return {"die": double.die, **(plays[0] if plays else play_json(double.play, ""))}

    return [written(double) for double in decision.doubles]


def points_lost_by(decision: Decision) -> float | None:
    """Return the points that a choice gives up on average, where checkers are counted.

    At a match score the best play may give up points for wins, and then a worse one loses none.
    """
    act = decision.act
    if not decision.situation.variant.counts_checkers or act.before.dice is None:
        return None
    if decision.doubles:
        best = decision.doubles[0].play
        made = next(play for die, play in decision.doubles if die == act.before.dice[0])
    else:
        best = decision.plays[0]
        made = next(play for play in decision.plays if play.result == act.result)
    return max(expected_points(best.chances) - expected_points(made.chances), 0)


def _notation_of(act: Act, plays: list[Json]) -> str:
    return next((play["notation"] for play in plays if play["result"] == str(act.result)), "")


def _choice_before_play(decision: Decision) -> str:
    """A cube action, or a named double such as "5-5"."""
    act = decision.act
    if decision.kind == "name" and act.before.dice:
        return "{}-{}".format(*act.before.dice)
    return "no_double" if act.kind == "move" else act.kind

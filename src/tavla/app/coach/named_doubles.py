"""The choice of a double after a 1-2, as the tutor, Analysis and a puzzle judge it."""

from __future__ import annotations

from collections.abc import Mapping

from tavla.coach.reasons import naming_reason
from tavla.coach.review import Coach
from tavla.engine import Computer, Engine, Situation
from tavla.engine.depths import Depth
from tavla.engine.naming import RankedDouble

from .choices import judged_choice, note_of
from .puzzle_messages import JudgedChoice


def ranked_doubles(
    coach: Coach, engines: Mapping[Depth, Computer], situation: Situation, depth: Depth
) -> list[RankedDouble]:
    """Return the six doubles, best first. Beyond the quick depth they are as a review has them."""
    if depth == "quick":
        return engines[depth].rank_doubles(situation)
    return coach.compare_doubles(situation, is_deep=depth == "deep")


def double_name(die: int) -> str:
    """Write a double as a review and a puzzle store it."""
    return f"{die}-{die}"


def judged_double(double: RankedDouble, best: RankedDouble) -> JudgedChoice:
    """Grade a double beside the best one. It has no reason yet."""
    name = double_name(double.die)
    return judged_choice(name, name, best.play.equity - double.play.equity)


def explained_double(
    bare_net: Engine, situation: Situation, double: RankedDouble, best: RankedDouble
) -> JudgedChoice:
    """Grade a double, with its reason if it is an error."""
    judged = judged_double(double, best)
    if judged["grade"] != "good":
        judged["reason"] = note_of(naming_reason(bare_net, situation, double, best))
    return judged

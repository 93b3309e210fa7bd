"""Which double to name after a 1-2."""

from __future__ import annotations

from typing import NamedTuple

from tavla.rules import Due, Owed
from tavla.rules.steps import FACES

from .situation import Engine, RankedPlay, Situation


class RankedDouble(NamedTuple):
    """A double that may be named, with its best play."""

    die: int
    play: RankedPlay


def rank_doubles(engine: Engine, situation: Situation, seed: int = 0) -> list[RankedDouble]:
    """Return the six doubles, the engine's choice first. Of two equal ones it names the higher."""
    named = situation.owing(Owed(Due.NAMED))
    doubles = [RankedDouble(die, engine.rank(named, (die, die), seed)[0]) for die in FACES]
    return sorted(doubles, key=lambda double: (-double.play.equity, -double.die))

"""Which double to name after a 1-2."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from tavla.rules import Due, Owed
from tavla.rules.steps import FACES

from .kernel import Effort
from .neural import Neural
from .situation import Engine, RankedPlay, Situation

# Searching all six doubles would keep a phone busy for too long.
_MOST_SEARCHED = 3
_SEARCHED_WITHIN = 0.1  # of the best double's equity, by the bare net


class RankedDouble(NamedTuple):
    """A double that may be named, with its best play."""

    die: int
    play: RankedPlay


def rank_doubles(engine: Engine, situation: Situation, seed: int = 0) -> list[RankedDouble]:
    """Return the six doubles, the engine's choice first. Of two equal ones it names the higher."""
    return _ranked(engine, situation, FACES, seed)


def choose_double(engine: Engine, situation: Situation, seed: int = 0) -> int:
    """Return the double to name. A net searches only those that look good without a search."""
    faces: Iterable[int] = FACES
    if isinstance(engine, Neural) and engine.effort.plies:
        at_a_glance = rank_doubles(Neural(engine.net, Effort(), engine.context), situation)
        least = at_a_glance[0].play.equity - _SEARCHED_WITHIN
        faces = [die for die, play in at_a_glance[:_MOST_SEARCHED] if play.equity >= least]
    return _ranked(engine, situation, faces, seed)[0].die


def _ranked(
    engine: Engine, situation: Situation, faces: Iterable[int], seed: int
) -> list[RankedDouble]:
    named = situation.owing(Owed(Due.NAMED))
    doubles = [RankedDouble(die, engine.rank(named, (die, die), seed)[0]) for die in faces]
    return sorted(doubles, key=lambda double: (-double.play.equity, -double.die))

"""Someone else's engine, with the referee checking each of its choices."""

from __future__ import annotations

from collections.abc import Sequence
from inspect import signature
from typing import Protocol

from tavla.engine import Chances, EngineError, Evaluation, RankedPlay, Situation
from tavla.rules import Dice, Due, Play, legal_plays

_NO_OPINION = Chances(0.5)


class Ranker(Protocol):
    """The part of an `Engine` that a duel needs."""

    def rank(
        self, situation: Situation, dice: Dice, seed: int, /
    ) -> Sequence[RankedPlay] | Sequence[Play]:
        """Return the legal plays, the choice first."""


class RefereedEngine:
    """An `Engine` that cannot cheat. The one inside may return plain `Play`s, the best first."""

    def __init__(self, engine: Ranker) -> None:
        self._engine = engine
        try:
            signature(engine.rank).bind("situation", "dice", "seed")
        except TypeError:
            name = type(engine).__name__
            raise EngineError(f"{name}.rank must take a situation, dice and a seed") from None
        except ValueError:  # A compiled method may not tell what it takes.
            pass

    def rank(self, situation: Situation, dice: Dice, seed: int = 0) -> list[RankedPlay]:
        """Return the engine's choice alone, or raise EngineError if it is not a legal play."""
        plays = legal_plays(situation.variant, situation.board, dice, situation.owed.steps)
        no_play = [RankedPlay(situation.board, 0.0, _NO_OPINION)]
        # A blocked double may still be the best one to name, so the engine is asked about that.
        if not plays and situation.owed.due is not Due.NAMED:
            return no_play
        ranked: object = self._engine.rank(situation, dice, seed)
        if not plays and not ranked:
            return no_play
        name = type(self._engine).__name__
        choice = ranked[0] if isinstance(ranked, Sequence) and ranked else None
        if isinstance(choice, Play):
            choice = RankedPlay(choice.result, 0.0, _NO_OPINION)
        if not isinstance(choice, RankedPlay):
            raise EngineError(f"{name}.rank must return a list of RankedPlay or Play, best first")
        if choice.result not in ([play.result for play in plays] or [situation.board]):
            raise EngineError(
                f"{name} chose {choice.result}, which no legal play of "
                f"{dice[0]}-{dice[1]} reaches from {situation.board}"
            )
        return [choice]

    def evaluate(self, situation: Situation) -> Evaluation:
        """Refuse: a duel has no cube, so nobody asks."""
        raise EngineError("an engine in a duel only ranks plays")

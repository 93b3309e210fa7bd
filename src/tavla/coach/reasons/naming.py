"""The reason for naming the wrong double after a 1-2."""

from __future__ import annotations

from collections.abc import Iterator

from tavla.engine import Engine, Situation
from tavla.engine.handover import playable_dice
from tavla.engine.naming import RankedDouble
from tavla.rules import Due, Owed, legal_plays
from tavla.rules.steps import DICE_OF_A_DOUBLE

from .comparison import Comparison, Idea
from .plays import reasons_in
from .sentences import Reason, Values

# Weights, in equity
_EXTRA_ROLL = 0.25
_PIP = 0.015


def naming_reason(
    engine: Engine, situation: Situation, named: RankedDouble, best: RankedDouble
) -> Reason:
    """Return why `best` is a better double to name than `named`, if each is played at its best."""
    return next(naming_reasons(engine, situation, named, best))


def naming_reasons(
    engine: Engine, situation: Situation, named: RankedDouble, best: RankedDouble
) -> Iterator[Reason]:
    """Yield all that could be said, the weightiest first."""
    variant, board, *_ = situation
    steps = playable_dice(variant, board, (named.die, named.die))
    best_steps = playable_dice(variant, board, (best.die, best.die))
    plays = Comparison(
        engine,
        situation.owing(Owed(Due.NAMED)),
        named.play,
        best.play,
        dice=None,
        he_rolls_next=max(steps, best_steps) < DICE_OF_A_DOUBLE,
    )
    ideas = []
    if steps < best_steps == DICE_OF_A_DOUBLE:
        ideas.append(Idea(_EXTRA_ROLL, "extra_roll", {"die": named.die, "count": steps}))
    pips = plays.start.pips - plays.played.pips
    best_pips = plays.start.pips - plays.best.pips
    if best_pips > pips:
        moved: Values = {"die": named.die, "count": pips, "best": best_pips}
        ideas.append(Idea(_PIP * (best_pips - pips), "bigger_double", moved))
    return reasons_in(plays, lambda: named_play_text(situation, best), ideas)


def named_play_text(situation: Situation, double: RankedDouble) -> str:
    """Write a double with its play, as `4-4: 13/9(2) 8/4(2)`, or alone if it has none."""
    die, chosen = double
    legal = legal_plays(situation.variant, situation.board, (die, die))
    notation = next((f": {play}" for play in legal if play.result == chosen.result), "")
    return f"{die}-{die}{notation}"

"""Ideas about the first checker, where it must get home before a second one may start."""

from __future__ import annotations

from collections.abc import Iterator

from tavla.engine.features import ROLLS
from tavla.engine.handover import playable_dice
from tavla.rules import Board, Variant
from tavla.rules.board import HOME, START
from tavla.rules.steps import DICE_OF_A_DOUBLE, dice_of

from .comparison import Comparison, Idea
from .replies import ways_to_roll

_FEWEST_MORE_ROLLS = 2

# Weights, in equity
_SECOND_CHECKER = 0.25
_HIS_RUNNER_BLOCKED = 0.25
_ROLL_OF_HIS_RUNNER = 0.012
_ROLL_BLOCKED = 0.008


def own_runner(plays: Comparison) -> Iterator[Idea]:
    """Yield how the best play starts other checkers as soon as its runner is home."""
    if not (plays.variant.home_runner and _is_held_back(plays.start.board.mine)):
        return
    count = plays.start.on(START) - plays.played.on(START)
    more = plays.start.on(START) - plays.best.on(START)
    if more > count:
        yield Idea(_SECOND_CHECKER * (more - count), "runner_home", {"count": count, "best": more})


def blocking(plays: Comparison) -> Iterator[Idea]:
    """Yield the rolls that the best play spoils for the opponent, and above all for his runner."""
    if not plays.variant.home_runner or plays.best.is_race:
        return
    if sum(plays.start.board.his) <= DICE_OF_A_DOUBLE:  # He may need less than a whole roll.
        return
    count = _spoiled_rolls(plays.variant, plays.played.board.flipped())
    more = _spoiled_rolls(plays.variant, plays.best.board.flipped())
    if more < count + _FEWEST_MORE_ROLLS:
        return
    if _is_held_back(plays.start.board.his):
        weight = _HIS_RUNNER_BLOCKED + (more - count) * _ROLL_OF_HIS_RUNNER
        yield Idea(weight, "block_runner", {"count": count, "best": more})
    else:
        yield Idea((more - count) * _ROLL_BLOCKED, "block_rolls", {"count": count, "best": more})


def _is_held_back(side: tuple[int, ...]) -> bool:
    """Whether checkers wait on the start point for a runner that is on its way."""
    return bool(side[START]) and any(side[HOME + 1 : START]) and not any(side[1 : HOME + 1])


def _spoiled_rolls(variant: Variant, board: Board) -> int:
    """The rolls of 36 that the mover cannot play in full."""
    spoiled = (roll for roll in ROLLS if playable_dice(variant, board, roll) < len(dice_of(roll)))
    return sum(map(ways_to_roll, spoiled))

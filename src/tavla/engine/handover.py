"""Who acts after a play, and in what situation. Duels, reviews and reasons all ask this."""

from __future__ import annotations

from tavla.rules import Board, Dice, Variant
from tavla.rules.owed import Handover, hand_over
from tavla.rules.steps import DICE_OF_A_DOUBLE, PartialPlay, next_steps, unplayed_roll

from .situation import Situation


def playable_dice(variant: Variant, board: Board, dice: Dice, steps: int = DICE_OF_A_DOUBLE) -> int:
    """Count the dice of a roll that the mover can play, without listing its plays.

    It does not know Fevga's rules about whole plays, which no game that asks has.
    """
    start = unplayed_roll(variant, board, dice, steps)
    most = 0
    waiting = [start]
    seen: set[PartialPlay] = set()
    while waiting and most < len(start.dice):
        partial = waiting.pop()
        most = max(most, len(start.dice) - len(partial.dice))
        if partial.dice and partial not in seen:
            seen.add(partial)
            waiting += [after for _, after in next_steps(variant, partial)]
    return most


def handover_after(situation: Situation, dice: Dice) -> Handover:
    """Say who acts after any play of these dice, unless it ends the game."""
    variant = situation.variant
    owed = situation.owed
    used = 0
    if variant.has_long_turns:
        used = playable_dice(variant, situation.board, dice, owed.steps)
    return hand_over(variant, owed, dice, used)


def situation_after(situation: Situation, handover: Handover, result: Board) -> Situation:
    """Return the situation of whoever acts after a play that has left `result`."""
    moved = situation.after(result) if handover.changes_side else situation._replace(board=result)
    return moved.owing(handover.owed)

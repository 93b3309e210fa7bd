"""What a play is worth in a turn that goes on after it, as in a ladder or after a 1-2.

The search follows only its favourites to the end of the turn, and looks ahead from still fewer. A
loss is fair only between plays that have had the same treatment, which is given here.
"""

from __future__ import annotations

from tavla.engine import Computer, RankedPlay, Situation
from tavla.rules import Board, Dice, Due, legal_plays, outcome
from tavla.rules.owed import hand_over


def judged_at_turns_end(
    follower: Computer, judge: Computer, situation: Situation, dice: Dice, play: RankedPlay
) -> RankedPlay:
    """Have `follower` play all the dice that are still owed, and `judge` value what is left."""
    is_my_turn = True
    last = play
    while not outcome(situation.variant, last.result, mover_started=situation.mover_started):
        changes_side, situation, owed_dice = _after(situation, dice, last.result)
        is_my_turn ^= changes_side
        if owed_dice:
            dice = owed_dice
            last = follower.rank(situation, dice)[0]
        elif situation.owed.due is Due.NAMING:
            die, last = follower.rank_doubles(situation)[0]
            dice = (die, die)
            situation = situation.owing(situation.owed._replace(due=Due.NAMED))
        else:
            evaluation = judge.evaluate(situation)
            last = last._replace(equity=evaluation.equity, chances=evaluation.chances)
            break
    if is_my_turn:
        return play._replace(equity=last.equity, chances=last.chances)
    return play._replace(equity=-last.equity, chances=last.chances.inverted())


def _after(situation: Situation, dice: Dice, result: Board) -> tuple[bool, Situation, Dice | None]:
    """Whether the other side acts next, the situation of whoever does, and any dice that he has."""
    variant = situation.variant
    plays = legal_plays(variant, situation.board, dice, situation.owed.steps)
    used = len(plays[0].steps) if plays else 0
    changes_side, owed_dice, owed = hand_over(variant, situation.owed, dice, used)
    moved = situation.after(result) if changes_side else situation._replace(board=result)
    return changes_side, moved.owing(owed), owed_dice

"""What a play is worth in a turn that goes on after it, as in a ladder or after a 1-2.

The search follows only its favourites to the end of the turn, and looks ahead from still fewer. A
loss is fair only between plays that have had the same treatment, which is given here.
"""

from __future__ import annotations

from tavla.engine import Computer, RankedPlay, Situation
from tavla.engine.handover import handover_after, situation_after
from tavla.rules import Dice, Due, outcome


def judged_at_turns_end(
    follower: Computer, judge: Computer, situation: Situation, dice: Dice, play: RankedPlay
) -> RankedPlay:
    """Have `follower` play all the dice that are still owed, and `judge` value what is left."""
    is_my_turn = True
    last = play
    while not outcome(situation.variant, last.result, mover_started=situation.mover_started):
        handover = handover_after(situation, dice)
        situation = situation_after(situation, handover, last.result)
        is_my_turn ^= handover.changes_side
        if handover.dice:
            dice = handover.dice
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

"""What the opponent would do to a play's blots, by the net's choice for each of his rolls."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from tavla.engine import Engine, Situation
from tavla.engine.features import ROLLS, blots_of
from tavla.engine.handover import handover_after
from tavla.engine.naming import rank_doubles
from tavla.rules import BAR, Board, Dice, Due, outcome
from tavla.rules.board import START, WAITING

DIRECT_RANGE = 6  # the most pips that one die covers

_ALL_ROLLS = 36
_GAIN_OF_A_FORCED_HIT = 0.3  # in equity, if he has no roll at all that misses


@dataclass
class Threats:
    """The rolls of 36 with which the opponent would hit or pin, and the equity that they gain him.

    A roll that could hit, but that he would rather play in another way, is no threat.
    """

    shots: int = 0
    cost: float = 0.0
    shots_at: Counter[int] = field(default_factory=Counter)  # by my point
    cost_at: dict[int, float] = field(default_factory=dict)


def threats_after(engine: Engine, situation: Situation, result: Board) -> Threats:
    """Return the threats against the mover once he has played to `result`."""
    threats = Threats()
    blots = blots_of(situation.variant, result)
    if not blots:
        return threats

    def struck_by(reply: Board) -> list[int]:
        return [point for point in blots if not reply.his[point] or reply.his_pinned >> point & 1]

    his_situation = situation.after(result)
    replies = {roll: engine.rank(his_situation, roll) for roll in ROLLS}
    quiet_equities = {
        roll: next((play.equity for play in plays if not struck_by(play.result)), None)
        for roll, plays in replies.items()
    }
    known = [equity for equity in quiet_equities.values() if equity is not None]
    for roll, (choice, *_) in replies.items():
        struck = struck_by(_with_named_double(engine, his_situation, roll, choice.result))
        if not struck:
            continue
        # A 1-2 that misses by itself is not quiet if its double hits.
        quiet = quiet_equities[roll] if struck_by(choice.result) else None
        if quiet is None:
            quiet = sum(known) / len(known) if known else choice.equity - _GAIN_OF_A_FORCED_HIT
        cost = max(choice.equity - quiet, 0) * ways_to_roll(roll) / _ALL_ROLLS
        threats.shots += ways_to_roll(roll)
        threats.cost += cost
        for point in struck:
            threats.shots_at[point] += ways_to_roll(roll)
            threats.cost_at[point] = threats.cost_at.get(point, 0) + cost / len(struck)
    return threats


def rolls_that_take(engine: Engine, situation: Situation, result: Board) -> Counter[int]:
    """Count, for each of the mover's points, the rolls with which the opponent would occupy it."""
    his_situation = situation.after(result)
    across = situation.variant.across
    taken: Counter[int] = Counter()
    for roll in ROLLS:
        choice, *_ = engine.rank(his_situation, roll)
        for his_point in range(1, START + 1):
            if choice.result.mine[his_point] and not result.his[his_point]:
                taken[across[his_point]] += ways_to_roll(roll)
    return taken


def rolls_that_give_a_shot(engine: Engine, situation: Situation, result: Board) -> int:
    """Count the rolls after which the opponent has hit nothing and has a blot in direct range."""
    variant = situation.variant
    his_situation = situation.after(result)
    in_range = {
        variant.across[point - die]
        for point in range(1, BAR + 1)
        for die in range(1, DIRECT_RANGE + 1)
        if (result.mine[point] or (point == BAR and result.mine[WAITING])) and point > die
    }
    rolls = 0
    for roll in ROLLS:
        choice, *_ = engine.rank(his_situation, roll)
        reply = _with_named_double(engine, his_situation, roll, choice.result)
        if reply.his == result.mine and any(reply.mine[point] == 1 for point in in_range):
            rolls += ways_to_roll(roll)
    return rolls


def rolls_that_leave_a_blot(engine: Engine, situation: Situation, result: Board) -> int:
    """Count the mover's next rolls that must leave a blot, if the opponent stood still."""
    again = situation._replace(board=result)
    return sum(
        ways_to_roll(roll)
        for roll in ROLLS
        if all(blots_of(situation.variant, play.result) for play in engine.rank(again, roll))
    )


def rolls_that_free_a_pin(engine: Engine, situation: Situation, result: Board) -> int:
    """Count the mover's next rolls that must let a pin go, if the opponent stood still."""
    again = situation._replace(board=result)
    return sum(
        ways_to_roll(roll)
        for roll in ROLLS
        if all(result.his_pinned & ~play.result.his_pinned for play in engine.rank(again, roll))
    )


def ways_to_roll(roll: Dice) -> int:
    """Return how many of the 36 rolls show these dice."""
    first_die, second_die = roll
    return 1 if first_die == second_die else 2


def _with_named_double(engine: Engine, situation: Situation, roll: Dice, result: Board) -> Board:
    """The board after a roll's play, and after the double that it earns if it is a 1-2."""
    variant = situation.variant
    if handover_after(situation, roll).owed.due is not Due.NAMING or outcome(variant, result):
        return result
    return rank_doubles(engine, situation._replace(board=result))[0].play.result

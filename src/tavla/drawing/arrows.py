"""Whether the arrows that somebody asks for show a move that the rules allow."""

from __future__ import annotations

from itertools import combinations_with_replacement

from tavla.arguments.positions import Position
from tavla.rules import AmbiguousPlayError, IllegalPlayError, Rule, parse_play
from tavla.rules.notation import Hop, place_name

_ROLLS = [(high, low) for low, high in combinations_with_replacement(range(1, 7), 2)]


def fault_of(hops: tuple[Hop, ...], position: Position) -> str | None:
    """Say why the hops are no part of a legal play of the dice or, with none, of any roll."""
    if not hops:
        return None
    situation = position.situation
    notation = " ".join(f"{place_name(source)}/{place_name(target)}" for source, target in hops)
    refusals = []
    for dice in [position.dice] if position.dice else _ROLLS:
        try:
            parse_play(situation.variant, situation.board, dice, notation, situation.owed.steps)
        except AmbiguousPlayError:
            return None
        except IllegalPlayError as refusal:
            if refusal.rule is not Rule.MOST_DICE:  # A picture may show just a part of a play.
                refusals.append(refusal)
                continue
        return None
    if position.dice:
        return str(refusals[0])
    # Most rolls fail only because they do not cover the distance, which tells nothing.
    telling = (each.rule for each in refusals if each.rule is not Rule.WRONG_DISTANCE)
    rule = next(telling, Rule.WRONG_DISTANCE)
    return str(IllegalPlayError(rule, f"no roll allows {notation}"))

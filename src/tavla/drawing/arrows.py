"""The move that somebody's arrows show, and whether the rules allow it."""

from __future__ import annotations

from itertools import combinations_with_replacement

from tavla.arguments.positions import Position
from tavla.rules import AmbiguousPlayError, IllegalPlayError, Rule, parse_play
from tavla.rules.notation import Hop, place_name

_ROLLS = [(high, low) for low, high in combinations_with_replacement(range(1, 7), 2)]


def in_words(hops: tuple[Hop, ...], position: Position) -> str:
    """Write the hops as players do, with their hits, if they are a whole play of the dice."""
    situation = position.situation
    notation = _hops_text(hops)
    if not (hops and position.dice):
        return notation
    steps = situation.owed.steps
    try:
        return str(parse_play(situation.variant, situation.board, position.dice, notation, steps))
    except (AmbiguousPlayError, IllegalPlayError):
        return notation


def fault_of(hops: tuple[Hop, ...], position: Position) -> str | None:
    """Say why the hops are no part of a legal play of the dice or, with none, of any roll."""
    if not hops:
        return None
    situation = position.situation
    notation = _hops_text(hops)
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


def _hops_text(hops: tuple[Hop, ...]) -> str:
    return " ".join(f"{place_name(source)}/{place_name(target)}" for source, target in hops)

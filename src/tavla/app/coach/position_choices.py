"""What Analysis lets a player choose beside the board: house rules, and where dice come from."""

from __future__ import annotations

from tavla import rules
from tavla.app.match.long_turns import owed_view
from tavla.app.match.messages import OwedView
from tavla.engine import Situation
from tavla.rules import Dice, Due, Owed, Variant
from tavla.rules.settings import UNLIMITED_ONLY, OptionValue
from tavla.rules.steps import DICE_OF_A_DOUBLE

from .messages import Query

_RULES_FOR_STARTING = ("opening_roll", "next_game")  # They change nothing in a position.


def rules_to_switch(variant: Variant) -> list[str]:
    """Return the house rules that bear on a position at any score."""
    left_out = (*_RULES_FOR_STARTING, *UNLIMITED_ONLY)
    return [rule for rule in variant.house_rules if rule not in left_out]


def with_house_rule(position: Query, rule: str, value: OptionValue) -> Query:
    """Return the position under a house rule. The cube comes and goes with its own rule."""
    options = position["options"] | {rule: value}
    if options.get("cube") is False:
        options |= {name: False for name in UNLIMITED_ONLY if name in options}
    changed = position | {"options": options}
    if rules.variant(position["variant"], **options).cube:
        return changed | {"cube": position["cube"] or {"value": 1, "owner": "centre"}}
    match = position["match"]
    return changed | {"cube": None, "match": match and match | {"crawford": False}}


def possible_turns(situation: Situation, dice: Dice | None) -> list[OwedView]:
    """Return all that a mover with these dice could be owing, an ordinary roll first."""
    variant = situation.variant
    rolled = Owed(plain_rolls=situation.owed.plain_rolls)
    turns = [rolled]
    is_double = dice is not None and dice[0] == dice[1]
    if variant.ladder and is_double:
        counts = range(DICE_OF_A_DOUBLE, 0, -1)
        turns += [rolled._replace(due=Due.PASSED, steps=steps) for steps in counts]
    if variant.one_two and is_double:
        turns.append(Owed(Due.NAMED))
    if variant.one_two and dice is None:
        turns.append(Owed(Due.NAMING))
    return [owed_view(turn) for turn in turns]

"""Which house rules New Match offers, found by asking the referee which settings it accepts."""

from __future__ import annotations

from tavla.rules import HOUSE_RULES, Settings, SettingsError
from tavla.rules.settings import Options, OptionValue, house_rule_value

from .catalogue_messages import HouseRule, LengthKind

_A_LENGTH_OF_EACH_KIND: dict[LengthKind, int | None] = {"fixed": 1, "unlimited": None}


def house_rules_of(variant: str) -> list[HouseRule]:
    """Return the house rules of a variant or rotation, and when each is on offer."""
    usual_values = {
        rule: house_rule_value(game, rule)
        for game in Settings(variant).games
        for rule in game.house_rules
    }
    return [_house_rule(variant, rule, usual_values) for rule in usual_values]


def _house_rule(variant: str, rule: str, usual_values: Options) -> HouseRule:
    on, off = _switch_values(rule)
    lengths = [
        kind
        for kind, length in _A_LENGTH_OF_EACH_KIND.items()
        if _is_free_choice(variant, length, rule, {})
    ]
    length = _A_LENGTH_OF_EACH_KIND[lengths[-1]]
    # Of two rules that clash, the one that is listed later gives way, so one switch always stays.
    rules = list(usual_values)
    earlier_rules = rules[: rules.index(rule)]
    excluded_by = [
        (other, value)
        for other in earlier_rules
        for value in HOUSE_RULES[other]
        if _is_accepted(variant, length, {other: value})
        and not _is_free_choice(variant, length, rule, {other: value})
    ]
    return {
        "key": rule,
        "on": on,
        "off": off,
        "usual": usual_values[rule],
        "lengths": lengths,
        "excluded_by": excluded_by,
    }


def _switch_values(rule: str) -> tuple[OptionValue, OptionValue]:
    """A rule's value with its switch on, and off. A label describes True, or the second word."""
    first, second = HOUSE_RULES[rule]
    return (True, False) if isinstance(first, bool) else (second, first)


def _is_free_choice(variant: str, length: int | None, rule: str, others: Options) -> bool:
    return all(
        _is_accepted(variant, length, {**others, rule: value}) for value in HOUSE_RULES[rule]
    )


def _is_accepted(variant: str, length: int | None, options: Options) -> bool:
    try:
        Settings(variant, length, options)
    except SettingsError:
        return False
    return True

"""Which house rules a stored position names."""

from __future__ import annotations

from .settings import OptionValue, house_rule_value
from .variants import VARIANTS, Variant

_CUBE_RULES = ("cube", "jacoby", "beavers", "opening_roll")

# The first release named these in every position, whether or not they were in use.
_ALWAYS_NAMED = {
    "classic": _CUBE_RULES,
    "tavla": ("no_hit_and_run", "opening_roll"),
    "portes": ("opening_roll",),
    "plakoto": ("mother_rule", "opening_roll"),
    "fevga": ("opening_roll",),
    "nardi": ("koks", "last_roll", "opening_roll"),
    "mahbusa": ("mother_rule", "opening_roll"),
    "nackgammon": _CUBE_RULES,
    "hypergammon": _CUBE_RULES,
}


def options_of(game: Variant) -> dict[str, OptionValue]:
    """Return house rules that give this descriptor.

    A later rule is named only where it is in use. A position that the first release could hold is
    therefore written exactly as it wrote it, and is recognised as the same position.
    """
    usual = VARIANTS[game.key]
    always_named = _ALWAYS_NAMED.get(game.key, ())
    return {
        rule: house_rule_value(game, rule)
        for rule in game.house_rules
        if rule in always_named or house_rule_value(game, rule) != house_rule_value(usual, rule)
    }

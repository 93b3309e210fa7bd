"""The games and house rules that the page, the coach, the server and match files can handle.

The referee, the records and the engine know more. Everything else asks this one table, so a game
is offered everywhere once it has a row here, and is refused with one message until then.
"""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from .errors import SettingsError
from .settings import OptionValue, Settings, house_rule_value
from .variants import ROTATIONS, VARIANTS, Variant

_CUBE_RULES = ("cube", "jacoby", "beavers", "opening_roll")

OFFERED_VARIANTS: Mapping[str, tuple[str, ...]] = MappingProxyType(
    {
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
)
"""Each board game on offer, with its house rules on offer."""

OFFERED_ROTATIONS = tuple(
    key for key, games in ROTATIONS.items() if set(games) <= set(OFFERED_VARIANTS)
)
"""A rotation is on offer once all its games are."""

OFFERED = (*OFFERED_VARIANTS, *OFFERED_ROTATIONS)
"""The key of every variant and rotation on offer."""


class NotOfferedError(SettingsError):
    """A game or a house rule that the referee knows, but that cannot be used here."""

    code = "not_offered"

    def __str__(self) -> str:
        return f"{self.args[0]} is not available here yet, though `tavla play` has it"


def offered_house_rules(key: str) -> tuple[str, ...]:
    """Return the house rules on offer in a variant or rotation, or raise NotOfferedError."""
    if key not in OFFERED:
        raise NotOfferedError(key)
    games = ROTATIONS.get(key, (key,))
    return tuple(dict.fromkeys(rule for game in games for rule in OFFERED_VARIANTS[game]))


def require_offered(settings: Settings) -> Settings:
    """Return the settings, or raise NotOfferedError."""
    offered = offered_house_rules(settings.variant)
    for rule in settings.options:
        if rule not in offered:
            raise NotOfferedError(f"{settings.variant} with the house rule {rule}")
    return settings


def require_offered_game(game: Variant) -> Variant:
    """Return the board game, or raise NotOfferedError."""
    require_offered(Settings(game.key, None, options_of(game)))
    return game


def options_of(game: Variant) -> dict[str, OptionValue]:
    """Return house rules that give this descriptor: those on offer, and any other that is in use.

    A stored position of a game on offer therefore names no rule that its reader could lack.
    """
    usual = VARIANTS[game.key]
    offered = OFFERED_VARIANTS.get(game.key, ())
    return {
        rule: house_rule_value(game, rule)
        for rule in game.house_rules
        if rule in offered or house_rule_value(game, rule) != house_rule_value(usual, rule)
    }

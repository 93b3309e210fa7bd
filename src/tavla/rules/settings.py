"""House rules, and the settings that two players agree before a match."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Any

from .errors import SettingsError, quoted
from .variants import ROTATIONS, VARIANTS, Variant

OptionValue = bool | str
Options = Mapping[str, OptionValue]

HOUSE_RULES: Mapping[str, tuple[OptionValue, ...]] = MappingProxyType(
    {
        "cube": (True, False),
        "jacoby": (False, True),
        "beavers": (False, True),
        "no_hit_and_run": (False, True),
        "mother_rule": ("standard", "instant"),
        "koks": (False, True),
        "last_roll": (False, True),
        "opening_roll": ("play", "reroll"),
    }
)
"""The values that each house rule can take."""

UNLIMITED_ONLY = ("jacoby", "beavers")
"""House rules that need the cube and are refused in a match to a fixed length."""


def variant(key: str, /, **options: OptionValue) -> Variant:
    """Return a board game with house rules applied: `variant("nardi", koks=True)`."""
    if key in ROTATIONS:
        games = ", ".join(ROTATIONS[key])
        raise SettingsError(f"{key} is a match format; name one of its games: {games}")
    return _games(key, options)[0]


def house_rule_value(game: Variant, rule: str) -> OptionValue:
    """The value that a house rule has in this descriptor."""
    value: OptionValue = game.highest_value == 3 if rule == "koks" else getattr(game, rule)
    return value


@dataclass(frozen=True, slots=True)
class Settings:
    """A variant or rotation, a match length (None for unlimited play) and house rules."""

    variant: str = "classic"
    length: int | None = 1
    options: Options = field(default_factory=dict, hash=False)
    games: tuple[Variant, ...] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.length is not None and (type(self.length) is not int or self.length < 1):
            raise SettingsError(
                f"the match length must be a whole number from 1, not {quoted(self.length)}"
            )
        object.__setattr__(self, "games", _games(self.variant, self.options))
        object.__setattr__(self, "options", MappingProxyType(dict(self.options)))
        for rule in UNLIMITED_ONLY:
            if self.length is not None and self.options.get(rule):
                raise SettingsError(f"{rule} is for unlimited play only, not for a match")

    def __reduce__(self) -> tuple[type[Settings], tuple[str, int | None, Options]]:
        # A read-only mapping cannot be pickled or copied as it is.
        return Settings, (self.variant, self.length, dict(self.options))

    def variant_of_game(self, index: int) -> Variant:
        """The board game played in game `index`, counted from 0."""
        return self.games[index % len(self.games)]


def _games(key: str, options: Options) -> tuple[Variant, ...]:
    if key not in VARIANTS and key not in ROTATIONS:
        known = ", ".join([*VARIANTS, *ROTATIONS])
        raise SettingsError(f"unknown variant {quoted(key)}; choose from {known}")
    games = [VARIANTS[name] for name in ROTATIONS.get(key, (key,))]
    offered = [rule for rule in HOUSE_RULES if any(rule in game.house_rules for game in games)]
    for rule, value in options.items():
        _check_option(key, offered, rule, value)
    for rule in UNLIMITED_ONLY:
        if options.get(rule) and options.get("cube") is False:
            raise SettingsError(f"{rule} needs the cube, which is switched off")
    return tuple(_apply(game, options) for game in games)


def _check_option(key: str, offered: list[str], rule: str, value: object) -> None:
    if rule not in offered:
        problem = "has no option" if rule in HOUSE_RULES else "was given the unknown option"
        raise SettingsError(f"{key} {problem} {quoted(rule)}; it offers {', '.join(offered)}")
    allowed = HOUSE_RULES[rule]
    if type(value) is not type(allowed[0]) or value not in allowed:
        choices = " or ".join(str(choice).lower() for choice in allowed)
        raise SettingsError(f"option {rule} must be {choices}, not {quoted(value)}")


def _apply(game: Variant, options: Options) -> Variant:
    changes: dict[str, Any] = {
        rule: value for rule, value in options.items() if rule in game.house_rules
    }
    if changes.pop("koks", False):
        changes["highest_value"] = 3
    return replace(game, **changes) if changes else game

"""What a match needs its clients to understand, and what this release understands.

A feature is a word such as `game:fevga`, `rule:koks`, `event:double` or `entry:seated`. Every
client understands those of version 1, so it declares only the ones that it knows beyond them.
If version 1 knew a game and a house rule, but not together, the pair is one too: `rule:nardi.cube`.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import get_args, get_type_hints

from tavla.rules import HOUSE_RULES, VARIANTS, Settings, TavlaError, Variant
from tavla.rules.errors import quoted
from tavla.rules.variants import GAME_KEYS

from .entries import Entry
from .messages import Reason, Terms

Features = frozenset[str]

HEADER = "Tavla-Understands"
"""The HTTP header in which a client declares its features, with commas between them."""

VERSION_1: Features = frozenset(
    (
        "game:classic", "game:tavla", "game:portes", "game:plakoto", "game:fevga", "game:nardi",
        "game:mahbusa", "game:nackgammon", "game:hypergammon", "game:tavli",
        "rule:cube", "rule:jacoby", "rule:beavers", "rule:no_hit_and_run", "rule:koks",
        "rule:last_roll", "rule:mother_rule=standard", "rule:mother_rule=instant",
        "rule:opening_roll=play", "rule:opening_roll=reroll",
        "event:opening", "event:roll", "event:move", "event:double", "event:take", "event:pass",
        "event:beaver", "event:resign", "event:accept", "event:refuse", "event:next_game",
        "event:forfeit", "event:stop",
        "entry:opened", "entry:seated", "entry:hash", "entry:seed", "entry:event", "entry:ended",
        "reason:played", "reason:resigned", "reason:timeout", "reason:abandoned", "reason:aborted",
        "reason:void",
    )
)  # fmt: skip
"""What the first release's clients understand. They cannot learn more, so never add to this."""

DAILY = "pace:daily"
"""The feature of a match that has days for each move."""

_NEEDS_OF_DAILY = frozenset((DAILY, "entry:reseal", "entry:restored"))

_CUBE_GAMES = ("classic", "nackgammon", "hypergammon")
_GAMES_OF_VERSION_1_RULES = {
    "cube": _CUBE_GAMES,
    "jacoby": _CUBE_GAMES,
    "beavers": _CUBE_GAMES,
    "no_hit_and_run": ("tavla",),
    "mother_rule": ("plakoto", "mahbusa", "tavli"),
    "koks": ("nardi",),
    "last_roll": ("nardi",),
}
"""The only games in which version 1 accepts each house rule. `opening_roll` it accepts in all."""

_EVENTS_OF_EVERY_GAME = (
    "opening", "roll", "move", "resign", "accept", "refuse", "next_game", "forfeit",
)  # fmt: skip
_CUBE_EVENTS = ("double", "take", "pass")
_EVENTS_OF_UNLIMITED_PLAY = ("beaver", "stop")


class UpdateNeededError(TavlaError):
    """A match uses something that a client does not understand. Nobody has cheated."""

    code = "bad_version"  # as version 1 refuses a hello of another version


def features_of_this_release() -> Features:
    """Return all that this code understands, read from the games and the entry types."""
    features = {f"game:{key}" for key in GAME_KEYS}
    features.add(DAILY)
    features.update(f"event:{name}" for name in _EVENTS_OF_UNLIMITED_PLAY)
    for game in VARIANTS.values():
        features.update(f"event:{name}" for name in _events_of(game))
        for rule in game.house_rules:
            features.update(_rule_feature(rule, value) for value in HOUSE_RULES[rule])
    for key in GAME_KEYS:
        for game in Settings(key).games:
            features.update(_new_pairs(key, game.house_rules))
    features.update(f"reason:{reason}" for reason in get_args(Reason))
    for entry_type in get_args(Entry):
        [tag] = get_args(get_type_hints(entry_type)["type"])
        features.add(f"entry:{tag}")
    return frozenset(features)


def declared_features() -> list[str]:
    """Return what this release's clients declare: all that they understand beyond version 1."""
    return sorted(features_of_this_release() - VERSION_1)


def understood_by(declared: Iterable[str]) -> Features:
    """Return all that a client understands, given what it has declared."""
    return VERSION_1.union(declared)


def needs_of_match(settings: Settings) -> Features:
    """Return what a client must understand to play or watch a match with these settings."""
    needs = _game_and_rules(settings.variant, settings.options)
    for game in settings.games:
        needs.update(f"event:{name}" for name in _events_of(game))
    return frozenset(needs)


def needs_of_entry(entry: Entry) -> Features:
    """Return what a client must understand to read one entry, which may be a later release's."""
    needs = {f"entry:{entry['type']}"}
    if entry["type"] == "opened":
        terms = entry["terms"]
        needs.update(_game_and_rules(terms["variant"], terms["options"]))
        if "days" in terms:
            needs.add(DAILY)
    elif entry["type"] == "event":
        needs.add(f"event:{entry['event']['type']}")
    elif entry["type"] == "ended":
        needs.add(f"reason:{entry['reason']}")
    return frozenset(needs)


def require_understood(needs: Features, understood: Features) -> None:
    """Raise UpdateNeededError, naming what is missing, unless every need is understood."""
    if not needs <= understood:
        missing = ", ".join(quoted(feature) for feature in sorted(needs - understood))
        raise UpdateNeededError(f"update needed: this match uses {missing}")


def require_can_play(settings: Settings, understood: Features) -> None:
    """Raise UpdateNeededError unless a client understands all that such a match can bring."""
    require_understood(needs_of_match(settings), understood)


def require_can_follow(terms: Terms, understood: Features) -> None:
    """Like `require_can_play`, for whole terms, which may be those of a daily match."""
    needs = needs_of_match(Settings(terms["variant"], terms["length"], terms["options"]))
    require_understood(needs | _NEEDS_OF_DAILY if "days" in terms else needs, understood)


def _game_and_rules(variant: str, options: Mapping[str, bool | str]) -> set[str]:
    rules = {_rule_feature(rule, options[rule]) for rule in options}
    return {f"game:{variant}", *rules, *_new_pairs(variant, options)}


def _new_pairs(variant: str, rules: Iterable[str]) -> set[str]:
    """The features for the rules that version 1 knows, but refuses in this game of its own."""
    if f"game:{variant}" not in VERSION_1:
        return set()
    return {
        f"rule:{variant}.{rule}"
        for rule in rules
        if rule in _GAMES_OF_VERSION_1_RULES and variant not in _GAMES_OF_VERSION_1_RULES[rule]
    }


def _rule_feature(rule: str, value: bool | str) -> str:
    return f"rule:{rule}" if isinstance(value, bool) else f"rule:{rule}={value}"


def _events_of(game: Variant) -> list[str]:
    """The types of event that an online match of this game can hold."""
    names = list(_EVENTS_OF_EVERY_GAME)
    if game.cube:
        names.extend(_CUBE_EVENTS)
    if game.one_two:
        names.append("name_double")
    return names

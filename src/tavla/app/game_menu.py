"""The games as the menus list them: in which order, for whom, and to how many points."""

from __future__ import annotations

from dataclasses import replace

from tavla.career.catalogue import CHALLENGE_LENGTH, COUNTED_CHALLENGE_LENGTH
from tavla.protocol.lengths import counts_checkers, longest_match
from tavla.rules import HOUSE_RULES, ROTATIONS, VARIANTS, Board, Settings, Variant

from .catalogue_messages import GameKind, MatchForm, RuleSet, VariantView
from .house_rules import house_rules_of
from .match.board_view import board_view
from .match.match_view import nets_of

REGIONAL_GAMES = {
    "en": ("classic", "aceydeucey", "nackgammon", "hypergammon"),
    "tr": ("tavla", "gulbara", "plakoto", "classic"),
    "el": ("tavli", "portes", "plakoto", "fevga", "gioul", "aceydeucey"),
    "ru": ("nardi", "classic", "gulbara"),
    "hy": ("nardi", "classic", "gulbara"),
    "ar": ("frangieh", "mahbusa", "tawla31"),
    "fa": ("takhteh", "classic"),
}
"""The games that each language leads with. A first Quick Match is the first of them."""

_RULE_SETS: dict[str, list[RuleSet]] = {
    "nardi": [{"key": "russian_sport", "options": {"cube": True, "opening_roll": "play"}}],
}

_COMMON_LENGTHS = (1, 3, 5, 7, 11)
_COMMON_COUNTED_LENGTHS = (1, 11, 21, 31, 51)
_USUAL_LENGTH = 5
_USUAL_COUNTED_LENGTH = 31
# Games in these families are slow, or may be doubled, so their usual match is shorter.
_SHORTER_LENGTH = 3
_SLOW_FAMILIES = ("pinning", "fevga", "nardi")


def variant_views() -> list[VariantView]:
    """Return every variant, with the rotations just before the first of their games."""
    keys = list(VARIANTS)
    first_rotated = min(keys.index(game) for key in ROTATIONS for game in ROTATIONS[key])
    in_order = [*keys[:first_rotated], *ROTATIONS, *keys[first_rotated:]]
    return [_variant_view(key) for key in in_order]


def usual_length(settings: Settings) -> int:
    """Return the points to which this game, with these house rules, is usually played."""
    if counts_checkers(settings):
        return _USUAL_COUNTED_LENGTH
    is_shorter = all(game.cube or game.family in _SLOW_FAMILIES for game in settings.games)
    return _SHORTER_LENGTH if is_shorter else _USUAL_LENGTH


def _variant_view(key: str) -> VariantView:
    settings = Settings(key)
    first = settings.games[0]
    kind: GameKind = "rotation" if key in ROTATIONS else first.contact
    forms = _match_forms(settings)
    return {
        "key": key,
        "kind": kind,
        "names": _names_of(key),
        "games": [game.key for game in settings.games],
        "nets": list(dict.fromkeys(net for form in forms for net in form["nets"])),
        "forms": forms,
        "house_rules": house_rules_of(key),
        "rule_sets": _RULE_SETS.get(key, []),
        "board": board_view(first, Board.start(first)),
    }


def _names_of(key: str) -> list[str]:
    if key in ROTATIONS:
        return [key]
    return [other for other in VARIANTS if _unnamed(VARIANTS[other]) == _unnamed(VARIANTS[key])]


def _unnamed(game: Variant) -> Variant:
    """What is left of a game without its name and its region's habits."""
    return replace(game, key="", house_rules=(), no_hit_and_run=False)


def _match_forms(usual: Settings) -> list[MatchForm]:
    """The form with checkers counted, if that is a house rule here, and then the usual one."""
    if not all("scoring" in game.house_rules for game in usual.games):
        return [_match_form(usual)]
    _, by_checkers = HOUSE_RULES["scoring"]
    counted = replace(usual, options={"scoring": by_checkers})
    return [_match_form(counted), _match_form(usual)]


def _match_form(settings: Settings) -> MatchForm:
    is_counted = counts_checkers(settings)
    return {
        "options": dict(settings.options),
        "usual_length": usual_length(settings),
        "lengths": list(_COMMON_COUNTED_LENGTHS if is_counted else _COMMON_LENGTHS),
        "longest": longest_match(settings),
        "challenge_length": COUNTED_CHALLENGE_LENGTH if is_counted else CHALLENGE_LENGTH,
        "nets": nets_of(settings),
    }

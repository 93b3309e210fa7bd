"""Games that differ only by name: which of them share a rating, and which have the same rules."""

from __future__ import annotations

from dataclasses import fields, replace
from functools import cache, lru_cache
from hashlib import sha256

from tavla.protocol.features import VERSION_1
from tavla.protocol.messages import Terms
from tavla.rules import VARIANTS, Settings, Variant
from tavla.rules.variants import GAME_KEYS

from .match_log import Row

_NOT_RULES = ("key", "house_rules")
_RULES_KEY_LENGTH = 12


@lru_cache(maxsize=len(GAME_KEYS))
def pool_of(variant: str) -> str:
    """Return the key under which a game is rated.

    Each game of version 1 keeps a pool of its own, because its ratings are stored already.
    """
    game = VARIANTS.get(variant)
    if game is None or f"game:{variant}" in VERSION_1:
        return variant
    return next(key for key, other in VARIANTS.items() if replace(game, key=key) == other)


def terms_for(row: Row, side: int | None) -> Terms:
    """Return a match's terms, with its game as one side asked for it.

    A player of Portes may be paired with one of Tavla. Each then has his own name for the match.
    """
    terms: Terms = row.terms
    if side is None or not row.own_games:
        return terms
    own = row.own_games[side]
    return {**terms, "variant": own["variant"], "options": own["options"]}


def pools_of(row: Row) -> tuple[str, str]:
    """Return the pool in which each side of a match is rated: that of the game he asked for."""
    return pool_of(terms_for(row, 0)["variant"]), pool_of(terms_for(row, 1)["variant"])


def rules_key(settings: Settings) -> str:
    """Return a word that is the same for all games that are played alike, house rules included."""
    rules = [_rules_of(game) for game in settings.games]
    return sha256(repr(rules).encode()).hexdigest()[:_RULES_KEY_LENGTH]


def games_with_rules(key: str) -> list[str]:
    """Return the games that have this `rules_key` with no house rule."""
    return [game for game, its_key in _usual_rules().items() if its_key == key]


@cache
def _usual_rules() -> dict[str, str]:
    return {game: rules_key(Settings(game)) for game in GAME_KEYS}


def _rules_of(game: Variant) -> list[tuple[str, object]]:
    """Defaults are left out, so that a new field of Variant does not change the stored keys."""
    return sorted(
        (field.name, getattr(game, field.name))
        for field in fields(game)
        if field.name not in _NOT_RULES and getattr(game, field.name) != field.default
    )

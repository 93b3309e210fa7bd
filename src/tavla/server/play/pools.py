"""Games that differ only by name share one rating and one queue for pairing: their pool."""

from __future__ import annotations

from dataclasses import replace

from tavla.protocol.features import VERSION_1
from tavla.rules import VARIANTS


def pool_of(variant: str) -> str:
    """Return the key under which a game is rated.

    Each game of version 1 keeps a pool of its own, because its ratings are stored already.
    """
    game = VARIANTS.get(variant)
    if game is None or f"game:{variant}" in VERSION_1:
        return variant
    return next(key for key, other in VARIANTS.items() if replace(game, key=key) == other)


def games_in_pool_of(variant: str) -> set[str]:
    """Return the keys of a game and of all that share its pool."""
    pool = pool_of(variant)
    return {variant, *(key for key in VARIANTS if pool_of(key) == pool)}

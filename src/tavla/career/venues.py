"""Which venues a player may choose. A venue is a stake level, which players read as a table."""

from __future__ import annotations

from collections.abc import Container
from typing import TypedDict

from .catalogue import VENUES

IN_ORDER = sorted(VENUES, key=lambda key: VENUES[key].stake)
CHEAPEST = IN_ORDER[0]
LOWEST_STAKE = VENUES[CHEAPEST].stake


class VenueOffer(TypedDict):
    """What a venue is to one player. `nearest` is this venue, or the best below it for him."""

    is_open: bool
    is_affordable: bool
    nearest: str


def open_to(level: int, causes: Container[str]) -> list[str]:
    """Return the venues that are open to a player with this level and ledger, the cheapest first.

    A venue opens with its level, or once its host or a higher one has been beaten in a challenge.
    """
    opened = [key for key in IN_ORDER if level >= VENUES[key].opens_at or f"host/{key}" in causes]
    return IN_ORDER[: IN_ORDER.index(opened[-1]) + 1]


def is_affordable(key: str, coins: int) -> bool:
    """Say whether a stake can be paid. The lowest always can, since an empty wallet is refilled."""
    return key == CHEAPEST or VENUES[key].stake <= coins


def offers(opened: Container[str], coins: int) -> dict[str, VenueOffer]:
    """Return every venue's offer to a player with these venues open and these coins."""
    offered = {}
    nearest = CHEAPEST
    for key in IN_ORDER:
        if key in opened and is_affordable(key, coins):
            nearest = key
        offered[key] = VenueOffer(
            is_open=key in opened, is_affordable=is_affordable(key, coins), nearest=nearest
        )
    return offered

"""Buying and wearing themes."""

from __future__ import annotations

from typing import Literal, TypedDict

from .calendar import week_of
from .career import Career
from .catalogue import FEATURED_SHARE
from .wallet import CareerError


class Ware(TypedDict):
    """The `ware` of a theme's definition file. One with no price is everybody's."""

    kind: Literal["board", "checkers", "dice"]
    currency: Literal["coins", "gems", "pass"]
    price: int


class Bazaar:
    """A theme is owned when the ledger has its purchase. The pass's is lent while the pass runs."""

    def __init__(self, career: Career, wares: dict[str, Ware], *, has_pass: bool) -> None:
        self._career, self.wares, self._has_pass = career, wares, has_pass
        boards = sorted(k for k, ware in wares.items() if ware["kind"] == "board" and ware["price"])
        self.featured = boards[week_of(career.day) % len(boards)]

    @property
    def worn(self) -> list[str]:
        """The themes in use."""
        chosen = self._career.state["worn"].values()
        return [key for key in chosen if key in self.wares and self.owns(key)]

    def owns(self, key: str) -> bool:
        """Whether a theme may be worn."""
        ware = self.wares[key]
        if ware["currency"] == "pass":
            return self._has_pass
        return not ware["price"] or f"theme/{key}" in self._career.wallet

    def price(self, key: str) -> int:
        """This week's."""
        return round(self.wares[key]["price"] * (FEATURED_SHARE if key == self.featured else 1))

    def buy(self, key: str) -> None:
        """Buy a theme if it is not owned, and wear it."""
        currency = self.wares[key]["currency"]
        if not self.owns(key):
            if currency == "pass":
                raise CareerError("needs_pass", "")
            self._career.wallet.charge(f"theme/{key}", **{currency: self.price(key)})
        self._career.state["worn"][self.wares[key]["kind"]] = key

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
    """The shop for themes.

    A theme is owned when the ledger has its purchase. The pass's theme is lent while the pass runs.
    """

    def __init__(self, career: Career, wares: dict[str, Ware], *, has_pass: bool) -> None:
        self._career = career
        self._has_pass = has_pass
        self.wares = wares
        boards = sorted(
            key for key, ware in wares.items() if ware["kind"] == "board" and ware["price"]
        )
        self.featured = boards[week_of(career.day) % len(boards)]

    @property
    def worn(self) -> list[str]:
        """The themes that the player has chosen. One that was lent gives way to the one before."""
        chosen = [key for key in self._career.state["worn"].values() if key in self.wares]
        kept = (key if self.owns(key) else self._worn_before(key) for key in chosen)
        return [key for key in kept if key]

    @property
    def has_taken_back(self) -> bool:
        """Whether the end of the pass has taken away a theme that the player was wearing."""
        chosen = self._career.state["worn"].values()
        return any(key in self.wares and not self.owns(key) for key in chosen)

    @property
    def in_use(self) -> dict[str, str]:
        """The theme of each kind that is shown: the one that is worn, or else a free one."""
        in_use: dict[str, str] = {}
        for key in (*self.worn, *filter(self._is_free, self.wares)):
            in_use.setdefault(self.wares[key]["kind"], key)
        return in_use

    def owns(self, key: str) -> bool:
        """Say whether a theme may be worn."""
        if self.wares[key]["currency"] == "pass":
            return self._has_pass
        return self._is_free(key) or f"theme/{key}" in self._career.wallet

    def price(self, key: str) -> int:
        """Return this week's price of a theme, in its own currency."""
        usual = self.wares[key]["price"]
        return round(usual * FEATURED_SHARE) if key == self.featured else usual

    def refusal(self, key: str) -> str | None:
        """Return the code of the error that `buy` would raise, or None if it would succeed."""
        if self.owns(key):
            return None
        currency = self.wares[key]["currency"]
        if currency == "pass":
            return "needs_pass"
        return self._career.wallet.refusal(**{currency: self.price(key)})

    def gems_lacking(self, key: str) -> int:
        """Return how many more gems the player needs for a theme."""
        if self.refusal(key) != "too_few_gems":
            return 0
        return self.price(key) - self._career.wallet.balance.gems

    def buy(self, key: str) -> None:
        """Buy a theme if it is not owned, and wear it. Raise CareerError if it cannot be had."""
        currency = self.wares[key]["currency"]
        if not self.owns(key):
            if currency == "pass":
                raise CareerError("needs_pass", "")
            self._career.wallet.charge(f"theme/{key}", **{currency: self.price(key)})
        state = self._career.state
        kind = self.wares[key]["kind"]
        if currency == "pass" and self.in_use[kind] != key:
            state.setdefault("worn_before_pass", {})[kind] = self.in_use[kind]
        state["worn"][kind] = key

    def _worn_before(self, lent: str) -> str | None:
        """Return the theme that a lent one replaced. If that was not kept, take the last bought."""
        kind = self.wares[lent]["kind"]
        causes = reversed(self._career.wallet.ledger)
        bought = [cause.removeprefix("theme/") for cause in causes if cause.startswith("theme/")]
        remembered = self._career.state.get("worn_before_pass", {}).get(kind, "")
        for key in (remembered, *bought):
            if key in self.wares and self.wares[key]["kind"] == kind and self.owns(key):
                return key
        return None

    def _is_free(self, key: str) -> bool:
        ware = self.wares[key]
        return ware["currency"] != "pass" and not ware["price"]

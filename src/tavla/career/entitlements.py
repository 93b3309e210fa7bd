"""The Royale Pass, the review allowance, and what a store or an advertisement grants."""

from __future__ import annotations

from typing import Literal

from . import catalogue
from .calendar import DAY
from .career import Career
from .catalogue import Amount
from .state import Grant, Purchase
from .wallet import CareerError


class Entitlements:
    """What the player has bought or been granted. Reviews are limited only if `has_store`."""

    def __init__(self, career: Career, *, has_store: bool) -> None:
        self._career = career
        self._has_store = has_store
        self._grants = career.state["grants"]

    @property
    def pass_until(self) -> int | None:
        """When the running pass ends, in milliseconds since 1970. It is None without one."""
        end = self.last_pass_end
        return end if end > self._career.now["time"] else None

    @property
    def last_pass_end(self) -> int:
        """When the latest pass ends or ended. It is 0 if the player has never had one."""
        end = 0
        for grant in sorted(self._grants.values(), key=lambda grant: grant["time"]):
            if grant["pass_days"] and not grant["refunded"]:
                end = max(end, grant["time"]) + grant["pass_days"] * DAY
        return end

    @property
    def has_removed_ads(self) -> bool:
        """Whether the player has bought the removal of advertisements."""
        return any(grant["no_ads"] and not grant["refunded"] for grant in self._grants.values())

    @property
    def is_ad_free(self) -> bool:
        """Whether advertisements are off, by that purchase or by a running pass."""
        return self.has_removed_ads or self.pass_until is not None

    @property
    def reviews_left(self) -> int | None:
        """How many more matches may be reviewed today, or None if there is no limit."""
        if not self._has_store or self.pass_until:
            return None
        earned = len(self._career.wallet.under(f"ad/{self._career.day}/review/"))
        return max(catalogue.FREE_REVIEWS + earned - len(self._career.state["reviews"]), 0)

    @property
    def ads_left(self) -> int:
        """How many more advertisements will be rewarded today."""
        return catalogue.ADS_A_DAY - len(self._career.wallet.under(f"ad/{self._career.day}/"))

    def use_review(self, match: str) -> None:
        """Use up a review, or raise CareerError. The same match costs nothing more that day."""
        reviews = self._career.state["reviews"]
        if self.reviews_left is None or match in reviews:
            return
        if not self.reviews_left:
            raise CareerError("no_reviews", "")
        reviews.append(match)

    def buy_pass(self) -> None:
        """Buy the Royale Pass for gems, or raise CareerError. While one runs, nothing happens."""
        if self.pass_until is None:
            time = self._career.now["time"]
            name = f"pass/{time}"
            self._career.wallet.charge(name, gems=catalogue.PASS_GEMS)
            days = catalogue.PASS_DAYS
            self._grants[name] = Grant(
                time=time, gems=0, pass_days=days, no_ads=False, refunded=False
            )

    def receive(self, name: str, grant: Purchase) -> None:
        """Take in a purchase, its refund or its restoration, in any order and any number of times.

        A refund is never undone, or an old backup could undo it. A purchase that the store
        restores is therefore kept as a new grant, and each one before it as refunded.
        """
        latest = grant.get("restorations", 0)
        for number in range(latest + 1):
            issue = Grant(
                time=grant["time"],
                gems=grant["gems"],
                pass_days=grant["pass_days"],
                no_ads=grant["no_ads"],
                refunded=grant["refunded"] or number < latest,
            )
            self._keep(f"{name}+{number}" if number else name, issue)

    def _keep(self, name: str, grant: Grant) -> None:
        known = self._grants.setdefault(name, grant)
        known["refunded"] |= grant["refunded"]
        if known["gems"] and not known["refunded"]:
            self._career.wallet.pay(f"grant/{name}", Amount(gems=known["gems"]))

    def reward_ad(self, name: str, reward: Literal["coins", "review"]) -> None:
        """Pay for an advertisement that was watched to its end, up to the daily cap."""
        if self.ads_left > 0:
            coins = catalogue.AD_COINS if reward == "coins" else 0
            self._career.wallet.pay(f"ad/{self._career.day}/{reward}/{name}", Amount(coins=coins))

    def take_back_refunds(self) -> None:
        """Take back refunded gems. Those already spent are taken from the next ones to come in."""
        wallet = self._career.wallet
        for name, grant in self._grants.items():
            if grant["refunded"] and f"grant/{name}" in wallet:
                taken = wallet.under(f"refund/{name}/")
                owed = grant["gems"] + sum(amount.gems for amount in taken)
                if (gems := min(owed, wallet.balance.gems)) > 0:
                    wallet.charge(f"refund/{name}/{len(taken)}", gems=gems)

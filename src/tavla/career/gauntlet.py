"""The Daily Gauntlet: three one-point games in a row, on the same ladder for everyone."""

from __future__ import annotations

from collections import Counter
from itertools import product
from typing import Literal

from . import catalogue
from .calendar import pick
from .career import Career
from .catalogue import Character
from .state import GAUNTLET
from .wallet import CareerError

_RUNGS = len(catalogue.GAUNTLET_RUNGS)
_TOP_RUNG = _RUNGS - 1
_LADDERS = [  # those with three different styles
    ladder
    for ladder in product(*catalogue.GAUNTLET_RUNGS)
    if len({character.style for character in ladder}) == _RUNGS
]


class Gauntlet:
    """The player's gauntlet. A try that is alive at midnight may be finished the next day."""

    def __init__(self, career: Career) -> None:
        self._career = career
        state = career.state
        run = state["gauntlet"]
        is_open = run["variant"] is not None and f"jackpot/{run['day']}" not in career.wallet
        is_alive = is_open and career.day == run["day"] + 1
        if run["day"] != career.day and not (is_alive or self.is_playing):
            state["gauntlet"] = {"day": career.day, "tries": 0, "rung": 0, "variant": None}
        self.run = state["gauntlet"]

    @property
    def is_playing(self) -> bool:
        """Whether one of its games is running."""
        return GAUNTLET in self._career.state["seats"].values()

    @property
    def is_won(self) -> bool:
        """Whether this day's jackpot has been paid."""
        return f"jackpot/{self.run['day']}" in self._career.wallet

    @property
    def ladder(self) -> list[Character]:
        """The opponents, weakest first."""
        return list(pick(_LADDERS, "gauntlet", self.run["day"]))

    @property
    def cost(self) -> int:
        """The coins that the next game takes."""
        return catalogue.RETRY if self.run["tries"] and not self.run["variant"] else 0

    @property
    def is_affordable(self) -> bool:
        """Whether the player has the coins for the next game."""
        return self.cost <= self._career.wallet.balance.coins

    @property
    def begun(self) -> Literal["today", "yesterday", "earlier"]:
        """The day whose gauntlet this is. Today's opens once an older one has ended."""
        days_ago = self._career.day - self.run["day"]
        if days_ago == 0:
            return "today"
        return "yesterday" if days_ago == 1 else "earlier"

    def has_paid(self, rung: int) -> bool:
        """Say whether this day's prize for a rung, counted from 0, has been paid."""
        return self._cause_of(rung) in self._career.wallet

    def enter(self, match: str, variant: str, opponent: str) -> None:
        """Seat the next game, and begin a try if none is alive. Any other raises CareerError."""
        career = self._career
        run = self.run
        if career.knows(match):
            return
        is_next = not self.is_won and opponent == self.ladder[run["rung"]].name
        if self.is_playing or not is_next or run["variant"] not in (None, variant):
            raise CareerError("gauntlet_changed", "that is not the gauntlet's next game")
        if run["variant"] is None:
            if self.cost:
                career.wallet.charge(f"retry/{match}", coins=self.cost)
            run["tries"] += 1
            run["variant"] = variant
        career.state["seats"][match] = GAUNTLET

    def climb(self, *, won: bool) -> None:
        """Go up a rung after a win, or fall to the bottom. Each rung pays once a day."""
        run = self.run
        if won and not self.has_paid(run["rung"]):
            prize = catalogue.RUNG_PRIZES[run["rung"]]
            self._career.wallet.pay(self._cause_of(run["rung"]), prize)
            if run["rung"] == _TOP_RUNG:
                self._career.count(Counter(jackpots=1))
        run["rung"] = run["rung"] + 1 if won else 0
        if run["rung"] in (0, _RUNGS):
            run["variant"] = None

    def _cause_of(self, rung: int) -> str:
        day = self.run["day"]
        return f"jackpot/{day}" if rung == _TOP_RUNG else f"rung/{day}/{rung}"

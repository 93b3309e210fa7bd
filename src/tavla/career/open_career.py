"""The parts of a career, opened together at one moment."""

from __future__ import annotations

from collections import Counter

from .bazaar import Bazaar, Ware
from .calendar import Moment
from .career import Career
from .entitlements import Entitlements
from .gauntlet import Gauntlet
from .notices import Notices
from .state import GAUNTLET, State


class OpenCareer:
    """A career in use. Give commands to its parts, and `close` it to get the state to store."""

    def __init__(
        self, state: State, now: Moment, wares: dict[str, Ware], *, has_store: bool = False
    ) -> None:
        self.career = Career(state, now)
        self._wares = wares
        self.entitlements = Entitlements(self.career, has_store=has_store)
        self.notices = Notices(self.career, self.entitlements)

    @property
    def gauntlet(self) -> Gauntlet:
        """The gauntlet as it stands now."""
        return Gauntlet(self.career)

    @property
    def bazaar(self) -> Bazaar:
        """The Bazaar as it stands now."""
        return Bazaar(self.career, self._wares, has_pass=self.entitlements.pass_until is not None)

    def settle(self, match: str, length: int, stats: Counter[str]) -> None:
        """Pay for a finished match and all that it completes."""
        if self.career.state["seats"].get(match) == GAUNTLET:
            self.gauntlet.climb(won=stats["wins"] > 0)
        self.career.settle(match, length, stats)
        self.close()

    def close(self) -> State:
        """Pay what is due, take back what was refunded, and return the state to store."""
        self.career.pay_what_is_due()
        self.entitlements.take_back_refunds()
        return self.career.state

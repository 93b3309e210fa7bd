"""What the player is told until he closes it. Closing it on one device closes it on all."""

from __future__ import annotations

from typing import Literal

from .career import Career
from .entitlements import Entitlements
from .suggestions import Suggestion, suggestion

Notice = Literal["pass_ended", "suggestion"]


class Notices:
    """The career's notices. The state keeps a number for each kind, which only grows."""

    def __init__(self, career: Career, entitlements: Entitlements) -> None:
        self._career = career
        self._entitlements = entitlements

    @property
    def has_pass_ended(self) -> bool:
        """Whether a pass has run out, and the player has not yet closed the notice of that."""
        return self._entitlements.pass_until is None and self._is_new("pass_ended")

    @property
    def suggestion(self) -> Suggestion | None:
        """The suggested move to another venue. Once one is declined there is no other that day."""
        return suggestion(self._career) if self._is_new("suggestion") else None

    def dismiss(self, notice: Notice) -> None:
        """Close a notice. The end of a pass that is still running is not closed in advance."""
        if notice == "suggestion" or self.has_pass_ended:
            self._career.state.setdefault("dismissed", {})[notice] = self._occasion(notice)

    def _is_new(self, notice: Notice) -> bool:
        return self._occasion(notice) > self._career.state.get("dismissed", {}).get(notice, 0)

    def _occasion(self, notice: Notice) -> int:
        return self._entitlements.last_pass_end if notice == "pass_ended" else self._career.day

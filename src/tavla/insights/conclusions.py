"""What a player's figures are enough to say. A difference within its margin is not claimed."""

from __future__ import annotations

from collections.abc import Sequence
from math import hypot
from typing import Literal, TypedDict

from .messages import Overview, Rate
from .overview import OwnMatch, rate_of

_FEWEST_TELLING_DECISIONS = 200
_FEWEST_ERRORS_OF_A_HABIT = 5
_FEWEST_MATCHES_TO_COMPARE = 5
_RECENT_MONTHS = 3


class Trend(TypedDict):
    """The PR from the month `since` onwards, beside that of all the months before."""

    since: str
    recent: Rate
    earlier: Rate
    direction: Literal["better", "worse", "unclear"]


class Conclusions(TypedDict):
    """With `is_thin`, there are too few decisions for more than a first impression."""

    is_thin: bool
    trend: Trend | None
    luck: Literal["good", "bad", "even"] | None
    costly_plans: list[str]  # whose PR is above the overall one by more than its margin
    habits: list[str]  # the leaks with enough errors to be more than accidents


def conclusions_of(overview: Overview, matches: Sequence[OwnMatch]) -> Conclusions:
    """Judge an overview. `matches` are those that it sums up, each once."""
    return {
        "is_thin": overview["decisions"] < _FEWEST_TELLING_DECISIONS,
        "trend": _trend(overview, matches),
        "luck": _luck(overview),
        "costly_plans": [
            row["plan"] for row in overview["by_plan"] if _is_clearly_above(row, overview)
        ],
        "habits": [
            leak["kind"]
            for leak in overview["leaks"]
            if leak["errors"] >= _FEWEST_ERRORS_OF_A_HABIT
        ],
    }


def _trend(overview: Overview, matches: Sequence[OwnMatch]) -> Trend | None:
    """Compare the latest months with the rest. They are never more than half of the months."""
    months = overview["by_month"]
    recent_months = min(_RECENT_MONTHS, len(months) // 2)
    if not recent_months:
        return None
    since = months[-recent_months]["month"]
    recent_matches: list[OwnMatch] = []
    earlier_matches: list[OwnMatch] = []
    for match in matches:
        if date := match.digest["date"]:
            (recent_matches if date >= since else earlier_matches).append(match)
    recent = rate_of(recent_matches)
    earlier = rate_of(earlier_matches)
    if (
        min(len(recent_matches), len(earlier_matches)) < _FEWEST_MATCHES_TO_COMPARE
        or min(recent["decisions"], earlier["decisions"]) < _FEWEST_TELLING_DECISIONS
    ):
        return None
    trend = Trend(since=since, recent=recent, earlier=earlier, direction="unclear")
    change = (recent["pr"] or 0) - (earlier["pr"] or 0)
    if abs(change) > hypot(recent["margin"] or 0, earlier["margin"] or 0):
        trend["direction"] = "worse" if change > 0 else "better"
    return trend


def _luck(overview: Overview) -> Literal["good", "bad", "even"] | None:
    luck = overview["luck"]
    margin = overview["luck_margin"]
    if luck is None or margin is None:
        return None
    if abs(luck) <= margin:
        return "even"
    return "good" if luck > 0 else "bad"


def _is_clearly_above(part: Rate, whole: Rate) -> bool:
    if part["decisions"] < _FEWEST_TELLING_DECISIONS:
        return False
    return (part["pr"] or 0) - (part["margin"] or 0) > (whole["pr"] or 0)

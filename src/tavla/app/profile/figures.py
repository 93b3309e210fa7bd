"""The figures on the Profile screen: results, dice and PR."""

from __future__ import annotations

from collections import Counter
from typing import Literal

from tavla.app.match.messages import Summary
from tavla.dice.statistics import chance_of_gap
from tavla.rules import Side

from .messages import PrHistory, ProfileView, RollsView, StoredStudy

_FACES = 6
_UNUSUAL_CHANCE = 0.05  # a gap that fair dice show less often than this is called unusual
_MATCHES_IN_PR = 50


def profile_view(matches: list[Summary]) -> ProfileView:
    """Sum up the matches against the computer, in which the player is White."""
    matches = [match for match in matches if match["setup"]["level"] is not None]
    played = Counter(match["setup"]["variant"] for match in matches)
    won = Counter(match["setup"]["variant"] for match in matches if match["winner"] == Side.WHITE)
    return {
        "tallies": [
            {"variant": variant, "played": count, "won": won[variant]}
            for variant, count in played.most_common()
        ],
        "rolls": (_rolls_view(matches, Side.WHITE), _rolls_view(matches, Side.BLACK)),
    }


def pr_history(studies: list[StoredStudy]) -> PrHistory | None:
    """Return the PR over the latest matches in which the player has one, or None if none has.

    Every decision weighs the same, so a long match weighs more.
    A match whose decisions were never counted is taken to be as long as the others' mean.
    """
    ratings_by_match = {
        _identity_of(study): rating
        for study in sorted(studies, key=_when_played)
        if (rating := _own_pr_and_decisions(study))
    }
    latest = list(ratings_by_match.values())[-_MATCHES_IN_PR:]
    if not latest:
        return None
    known_counts = [count for _, count in latest if count]
    usual_count = sum(known_counts) / len(known_counts) if known_counts else 1
    prs = [pr for pr, _ in latest]
    weights = [count or usual_count for _, count in latest]
    weighted_sum = sum(pr * weight for pr, weight in zip(prs, weights, strict=True))
    return {"prs": prs, "overall": weighted_sum / sum(weights)}


def _identity_of(study: StoredStudy) -> str:
    return study["facts"]["identity"] if "facts" in study else study["id"]


def _when_played(study: StoredStudy) -> str:
    """An imported match goes by the date in its file, if that has one."""
    date_in_file = study["facts"]["date"] if study["imported"] and "facts" in study else None
    return date_in_file or study["date"]


def _own_pr_and_decisions(study: StoredStudy) -> tuple[float, int | None] | None:
    side = study.get("side")
    if side is None or side >= len(study["prs"]) or study.get("was_helped"):
        return None
    pr = study["prs"][side]
    if pr is None:
        return None
    counts = study.get("decisions", [])
    return pr, counts[side] if side < len(counts) else None


def _rolls_view(matches: list[Summary], side: Side) -> RollsView:
    faces = [sum(match["faces"][side][face] for match in matches) for face in range(_FACES)]
    rolls = sum(match["rolls"][side] for match in matches)
    chance = chance_of_gap(faces)
    return {
        "faces": faces,
        "expected_per_face": sum(faces) / _FACES,
        "doubles": sum(match["doubles"][side] for match in matches),
        "expected_doubles": rolls / _FACES,
        "chance": chance,
        "verdict": _verdict_on(chance),
    }


def _verdict_on(chance: float | None) -> Literal["too_few", "ordinary", "unusual"]:
    if chance is None:
        return "too_few"
    return "unusual" if chance < _UNUSUAL_CHANCE else "ordinary"

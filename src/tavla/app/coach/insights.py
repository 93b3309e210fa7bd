"""The commands of the Insights screen, which sums up the digests that pass a filter."""

from __future__ import annotations

from collections import Counter, defaultdict
from datetime import date, timedelta

from tavla.engine.request import read_position
from tavla.insights.conclusions import conclusions_of
from tavla.insights.digest import Digest
from tavla.insights.leaks import CUBE_LEAKS
from tavla.insights.messages import Overview
from tavla.insights.overview import OwnMatch, best_copies, overview_of
from tavla.records.files.identity import name_key
from tavla.rules import ROTATIONS, Side

from .diagrams import diagram_of, steps_of_roll
from .insights_messages import (
    ExampleDiagram,
    InsightsFilter,
    InsightsView,
    OwnStudy,
    Period,
    Source,
)
from .messages import DecisionView, JudgedDouble, Query

_DAYS_OF: dict[Period, int] = {"year": 365, "quarter": 90, "month": 30}


class InsightsCommands:
    """Keeps nothing between commands: the page sends the digests each time."""

    def insights(self, studies: list[OwnStudy], chosen: InsightsFilter, today: str) -> InsightsView:
        """Sum up the `chosen` studies, each match once. `today` is such as "2026-03-14"."""
        # A match that was played here and then imported again counts as played here.
        copies = sorted(studies, key=lambda study: study["imported"])
        distinct = [copies[index] for index in best_copies([study["digest"] for study in copies])]
        variants = [_variant_of(study["digest"]) for study in distinct]
        of_any_date = [
            study
            for study, variant in zip(distinct, variants, strict=True)
            if chosen["variant"] in (None, variant)
            and chosen["source"] in ("all", _source_of(study))
        ]
        passed = _within(chosen["period"], today, of_any_date)
        matches = [OwnMatch(study["digest"], study["side"]) for study in passed]
        overview = overview_of(matches)
        study_ids = {study["digest"]["id"]: study["id"] for study in passed}
        for leak in overview["leaks"]:
            for example in leak["examples"]:
                example["match"] = study_ids[example["match"]]
        undated = sum(study["digest"]["date"] is None for study in of_any_date)
        return {
            "overview": overview,
            "conclusions": conclusions_of(overview, matches),
            "opponents_studies": _opponents_studies(overview, passed),
            "cube_leaks": list(CUBE_LEAKS),
            "variants": [variant for variant, _ in Counter(variants).most_common() if variant],
            "sources": sorted({_source_of(study) for study in distinct}, reverse=True),
            "left_out_as_undated": undated - overview["undated"],
        }

    def example_diagram(self, decision: DecisionView) -> ExampleDiagram:
        """Draw a decision with whoever made it as White."""
        if doubles := decision.get("doubles"):
            return _naming_diagram(decision["position"], doubles, decision["made"])
        position = decision["position"]
        is_doubled = decision["kind"] == "take"
        mover = Side.BLACK if is_doubled else Side.WHITE
        plays = decision["plays"]
        made = next(
            (play["result"] for play in plays if play["notation"] == decision["made"]), None
        )
        played = diagram_of(position, mover, made)
        board = played["board"]
        if is_doubled and board["cube"]:
            offered = 2 * board["cube"]["value"]
            board["cube"] = {"value": offered, "owner": Side.WHITE, "offered": True}
        best_steps = diagram_of(position, mover, plays[0]["result"])["steps"] if plays else []
        return {"board": board, "played": played["steps"], "best": best_steps}


def _naming_diagram(position: Query, doubles: list[JudgedDouble], made: str) -> ExampleDiagram:
    named = next(double for double in doubles if made.startswith(str(double["die"])))
    situation = read_position(dict(position))
    played, best = (
        steps_of_roll(situation, (double["die"], double["die"]), double["result"], Side.WHITE)
        for double in (named, doubles[0])
    )
    return {
        "board": diagram_of(position, Side.WHITE, None)["board"],
        "played": played,
        "best": best,
    }


def _opponents_studies(overview: Overview, studies: list[OwnStudy]) -> list[list[str]]:
    ids_by_key = defaultdict(list)
    for study in studies:
        opponent = study["digest"]["sides"][1 - study["side"]]
        ids_by_key[name_key(opponent["name"])].append(study["id"])
    return [ids_by_key[name_key(row["opponent"])] for row in overview["by_opponent"]]


def _within(period: Period, today: str, studies: list[OwnStudy]) -> list[OwnStudy]:
    if period == "all":
        return studies
    day_before = (date.fromisoformat(today) - timedelta(days=_DAYS_OF[period])).isoformat()
    return [study for study in studies if (study["digest"]["date"] or "") > day_before]


def _source_of(study: OwnStudy) -> Source:
    return "imported" if study["imported"] else "played"


def _variant_of(digest: Digest) -> str | None:
    """A digest's leaks are not split by variant, so a match of several goes by its rotation."""
    played = digest["luck"].keys()
    if len(played) > 1:
        return next((key for key, games in ROTATIONS.items() if played <= set(games)), None)
    return next(iter(played), None)

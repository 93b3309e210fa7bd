"""The positions behind a leak's examples, which a digest only points to."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tavla.analysis.decisions import decision_in
from tavla.analysis.selection import FoundMatch
from tavla.analysis.statistics import act_of
from tavla.coach.review import Coach, Decision
from tavla.drawing import Picture
from tavla.insights.leaks import leak_of
from tavla.insights.messages import LeakRow


class JudgedExample(NamedTuple):
    """An error, with what was done and what was best in words."""

    file: str
    opponent: str
    date: str | None
    game: int
    decision: Decision
    made: str
    best: str
    position_id: str
    picture: Picture


def judged_examples(
    leak: LeakRow, found: dict[str, FoundMatch], coach: Coach
) -> Iterator[JudgedExample]:
    """Judge a leak's examples again, the worst first."""
    for example in leak["examples"]:
        match = found[example["match"]]
        transcript = match.transcript()
        act = act_of(example, transcript)
        for decision in coach.judge(act):
            if leak_of(decision) != leak["kind"]:
                continue
            told = decision_in(transcript, example["game"], decision)
            yield JudgedExample(
                file=match.file,
                opponent=match.players[act.side.opponent],
                date=transcript.details.date,
                game=example["game"],
                decision=decision,
                made=told.made,
                best=told.best,
                position_id=told.position_id,
                picture=told.picture(),
            )

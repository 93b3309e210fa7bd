"""A small process that reviews one match: a record comes in, and each side's losses go out.

It lives here because importing anything of the server would double its memory.
"""

from __future__ import annotations

import json
import sys

from tavla.records import MatchRecord
from tavla.records.files import Transcript

from .reviews import judge_acts


def losses_by_side(record: MatchRecord) -> tuple[list[float], list[float]]:
    """Return the equity that each side lost by each decision that counts towards its PR."""
    acts = (act for game in Transcript.of(record).games for act in game.acts)
    losses: tuple[list[float], list[float]] = ([], [])
    for decisions in judge_acts(acts, "standard", explains_plays=False):
        for decision in decisions:
            if decision.counts:
                losses[decision.act.side].append(decision.loss)
    return losses


if __name__ == "__main__":
    json.dump(losses_by_side(MatchRecord.from_json(sys.stdin.buffer.read().decode())), sys.stdout)

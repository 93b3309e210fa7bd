"""The positions behind a leak's examples, which a digest only points to."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tavla.coach.review import Coach, Decision
from tavla.coach.summary import decision_json
from tavla.engine import Situation
from tavla.engine.request import write_situation
from tavla.insights.leaks import CUBE_LEAKS, leak_of
from tavla.insights.messages import Example, LeakRow
from tavla.records.codec import Json
from tavla.records.files import Act, Setting, Transcript, xgid
from tavla.rules import VARIANTS, Due, Owed

from ..hints import right_reply
from .selection import FoundMatch

_OTHER_ACTION = {"no_double": "double", "double": "no_double"}


class JudgedExample(NamedTuple):
    """An error, with what was done and what was best in words."""

    file: str
    opponent: str
    date: str | None
    game: int
    decision: Decision
    made: str
    best: str
    xgid: str | None  # An XGID describes backgammon only.


def example_json(example: Example, kind: str, found: dict[str, FoundMatch]) -> Json:
    """Add an example's file, and its position in the form of a `hint` request."""
    match = found[example["match"]]
    game = _act_of(example, match.transcript()).before
    situation = Situation.of(game)
    if kind == "wrong_naming":
        position = write_situation(situation.owing(Owed(Due.NAMING)), None)
    else:
        position = write_situation(situation, None if kind in CUBE_LEAKS else game.dice)
    return {**example, "file": match.file, "position": position}


def judged_examples(
    leak: LeakRow, found: dict[str, FoundMatch], coach: Coach
) -> Iterator[JudgedExample]:
    """Judge a leak's examples again, the worst first."""
    for example in leak["examples"]:
        match = found[example["match"]]
        transcript = match.transcript()
        act = _act_of(example, transcript)
        for decision in coach.judge(act):
            if leak_of(decision) != leak["kind"]:
                continue
            made, best = _made_and_best(decision)
            yield JudgedExample(
                file=match.file,
                opponent=match.players[act.side.opponent],
                date=transcript.details.date,
                game=example["game"],
                decision=decision,
                made=made,
                best=best,
                xgid=_xgid_of(decision, transcript.settings.length or 0),
            )


def _act_of(example: Example, transcript: Transcript) -> Act:
    acts = transcript.games[example["game"] - 1].acts
    return next(act for act in acts if (act.move, act.side) == (example["move"], example["side"]))


def _made_and_best(decision: Decision) -> tuple[str, str]:
    data = decision_json(0, decision)
    if decision.kind == "play":
        return data["made"], data["plays"][0]["notation"]
    if decision.kind == "name":
        return data["made"], "{die}-{die}".format_map(data["doubles"][0])
    best = right_reply(data["cube"]) if decision.kind == "take" else _OTHER_ACTION[data["made"]]
    return data["made"].replace("_", " "), best.replace("_", " ")


def _xgid_of(decision: Decision, length: int) -> str | None:
    variant, board, cube, score, _ = decision.situation
    has_usual_plays = variant.contact == "hit" and not variant.no_hit_and_run
    if cube is None or not has_usual_plays or variant.checkers != VARIANTS["classic"].checkers:
        return None
    setting = Setting(
        board,
        dice=decision.act.before.dice if decision.kind == "play" else None,
        cube=cube.value,
        cube_owner=None if cube.owner == "centre" else cube.owner,
        score=(length - score.mover_away, length - score.opponent_away) if score else (0, 0),
        match_length=length if score else 0,
        crawford=bool(score and score.crawford),
        jacoby=variant.jacoby,
    )
    return xgid(setting.with_beavers(allowed=variant.beavers))

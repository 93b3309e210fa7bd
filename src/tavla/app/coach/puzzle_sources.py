"""Making puzzles: of the errors in a review, and of a position in Analysis."""

from __future__ import annotations

import json
from hashlib import sha256
from typing import cast

from tavla.coach.review import BLUNDER, Decision
from tavla.coach.summary import plays_json
from tavla.engine import RankedPlay, Situation
from tavla.engine.request import read_situation, write_situation
from tavla.engine.rollouts import PlayFindings
from tavla.engine.stakes import stakes_of
from tavla.engine.structures import MAX_PLIES
from tavla.insights.leaks import leak_of
from tavla.records.files import Act
from tavla.records.files.transcript import Kind
from tavla.rules import Board, Dice, Due, Game, Side, legal_plays
from tavla.rules.errors import CodedError

from .answers import cube_answer, play_answer
from .choices import evaluation_in, ranked_play_in
from .messages import DecisionView, Query, Verdict
from .possible_positions import possible_situation
from .puzzle_messages import Puzzle
from .rollouts import state_in

_PLAYS_KEPT = 8
_DIGITS_IN_A_KEY = 24
_ROLLED_OUT_PLIES = MAX_PLIES + 1  # deeper than any search


def new_puzzle(key: str, situation: Situation, dice: Dice | None) -> Puzzle:
    """Return a puzzle for the side on roll that has never been answered."""
    position = cast(Query, write_situation(situation, dice))
    return {"key": key, "position": position, "doubled": False, "streak": 0, "due": 0}


def puzzle_of_error(match: str, error: DecisionView) -> Puzzle:
    """Return the puzzle of an error or a blunder in the review of a match."""
    made = _choice_made(error)
    puzzle: Puzzle = {
        "key": f"{match}/{error['game']}/{error['move']}/{error['side']}/{error['kind']}",
        "position": error["position"],
        "doubled": error["kind"] == "take",
        "streak": 0,
        "due": 0,
        "leak": _leak_of(error, made),
        "loss": error["loss"],
        "made": made,
    }
    if "doubles" in error:  # They do not show whether a deep review judged them.
        puzzle["doubles"] = error["doubles"]
    is_deep = "second_look" in error or any(play.get("rolled_out") for play in error["plays"])
    if is_deep:
        puzzle["is_deep"] = True
    # A cube action does not show whether a deep review judged it, so its few figures are always
    # kept. The exception is one of the first release, whose nets were weaker than today's.
    if is_deep or "verdict" in (error["cube"] or {}):
        puzzle["verdict"] = {"plays": error["plays"], "cube": error["cube"]}
    return puzzle


def puzzle_of_position(
    position: Query, *, is_doubled: bool, deep: Verdict | None, rollout: str | None
) -> Puzzle:
    """Return the puzzle of a position, with the deepest figures that the player has of it.

    Its key comes from the position, so that adding it twice makes one puzzle.
    """
    situation = possible_situation(position)
    dice = position["dice"]
    if dice is None:
        has_choice = stakes_of(situation).may_double or situation.owed.due is Due.NAMING
    else:
        dice = (max(dice), min(dice))
        plays = legal_plays(situation.variant, situation.board, dice, situation.owed.steps)
        has_choice = len(plays) > 1
    if not has_choice:
        raise CodedError("no_puzzle", "there is nothing to choose in this position")
    is_doubled = is_doubled and dice is None and situation.cube is not None
    identity = json.dumps([write_situation(situation, dice), is_doubled], sort_keys=True)
    key = f"added/{sha256(identity.encode()).hexdigest()[:_DIGITS_IN_A_KEY]}"
    puzzle = new_puzzle(key, situation, dice)
    puzzle["doubled"] = is_doubled
    if situation.owed.due is Due.NAMING:
        return puzzle
    if verdict := _verdict_of_rollout(situation, dice, rollout) if rollout else deep:
        puzzle["verdict"] = {"plays": verdict["plays"][:_PLAYS_KEPT], "cube": verdict["cube"]}
        puzzle["is_deep"] = True
    return puzzle


def _verdict_of_rollout(situation: Situation, dice: Dice | None, state: str) -> Verdict:
    findings = state_in(state).findings()
    if not isinstance(findings, PlayFindings):
        return {"plays": [], "cube": cube_answer(situation, findings.evaluation)}
    ranked = [
        RankedPlay(result, estimate.equity, estimate.chances, _ROLLED_OUT_PLIES)
        for result, estimate, *_ in findings.plays
    ]
    written = plays_json(situation, cast(Dice, dice), ranked)
    plays = [play_answer(situation, play | {"from_rollout": True}) for play in written]
    return {"plays": plays, "cube": None}


def _choice_made(error: DecisionView) -> str:
    results = (play["result"] for play in error["plays"] if play["notation"] == error["made"])
    return next(results, error["made"])


def _leak_of(error: DecisionView, made: str) -> str:
    """Rebuild as much of the coach's decision as its leak depends on."""
    situation = read_situation(dict(error["position"]))
    cube = error["cube"]
    act = Act(
        kind=cast(Kind, "move" if cube is None or made == "no_double" else made),
        side=Side(error["side"]),
        move=error["move"],
        before=Game(variant=situation.variant, board=situation.board),
        result=None if cube or "doubles" in error else Board.parse(situation.variant, made),
    )
    decision = Decision(
        act=act,
        kind=error["kind"],
        situation=situation,
        loss=BLUNDER,  # The stored loss is rounded, which can make the smallest error look good.
        counts=True,
        equity=error["equity"],
        plays=tuple(ranked_play_in(situation, play) for play in error["plays"]),
        cube=evaluation_in(cube) if cube else None,
    )
    return cast(str, leak_of(decision))

"""The kind of an error: what the best action does that the player's did not, or the reverse.

A leak is all of a player's errors of one kind. The kinds are stored in digests, so they are few
and coarse, and they do not follow the wording of the coach's reasons.
"""

from __future__ import annotations

from typing import Literal, NamedTuple, get_args

from tavla.coach.review import Decision
from tavla.engine import Evaluation
from tavla.engine.features import features, is_race, rear
from tavla.rules import BAR, Board, Variant
from tavla.rules.board import HOME, START, START_QUARTER, WAITING, pip_count

from .plans import HIS_BAR_POINT, anchors, points_in_his_way, prime_length

CubeLeak = Literal[
    "missed_double",
    "early_double",
    "too_good",
    "wrong_take",
    "wrong_pass",
    "missed_beaver",
    "wrong_beaver",
]
PlayLeak = Literal[
    "missed_hit",
    "needless_hit",
    "missed_pin",
    "released_pin",
    "needless_pin",
    "held_pin",
    "exposed_mother",
    "missed_anchor",
    "left_anchor",
    "held_anchor",
    "slow_start",
    "hasty_start",
    "missed_prime",
    "missed_point",
    "broke_point",
    "wrong_point",
    "stayed_back",
    "ran_early",
    "too_bold",
    "too_safe",
    "buried",
    "race",
    "bear_off",
    "placement",
    "wrong_naming",
]
Leak = Literal[CubeLeak, PlayLeak]
CUBE_LEAKS: tuple[CubeLeak, ...] = get_args(CubeLeak)

_EQUITY_OF_A_PASS = 1  # to the doubler
_SHORTEST_PRIME = 4
_FEWEST_MORE_SHOTS = 2.5 / 36  # three rolls, with room for rounding
_DEEP_POINTS = 3


class _Choice(NamedTuple):
    """The board before a play, after it, and after the best one. The mover sees all three."""

    variant: Variant
    start: Board
    played: Board
    best: Board


def leak_of(decision: Decision) -> Leak | None:
    """Return the kind of an error or a blunder, or None for a good decision."""
    if decision.grade == "good":
        return None
    if decision.kind == "name":
        return "wrong_naming"
    if decision.cube is not None:
        return _cube_leak(decision.cube, decision.act.kind)
    assert decision.act.result is not None  # Only a play has no cube evaluation.
    situation = decision.situation
    best = decision.plays[0].result
    return play_leak(situation.variant, situation.board, decision.act.result, best)


def play_leak(variant: Variant, start: Board, played: Board, best: Board) -> PlayLeak:
    """Return the first way in which a play differs from the best, most glaring first."""
    if is_race(variant, start):
        return "bear_off" if rear(start.mine) <= HOME else "race"
    choice = _Choice(variant, start, played, best)
    tests = (_hits, _pins, _mother, _anchors, _start, _points, _back_checkers, _shots, _spares)
    return next(filter(None, (test(choice) for test in tests)), "placement")


def _cube_leak(cube: Evaluation, action: str) -> CubeLeak:
    if action == "move":
        return "missed_double"
    if action == "double":
        return "too_good" if cube.no_double > _EQUITY_OF_A_PASS else "early_double"
    if action == "take":
        return "missed_beaver" if cube.beaver else "wrong_take"
    return "wrong_pass" if action == "pass" else "wrong_beaver"


def _hits(choice: _Choice) -> PlayLeak | None:
    hit = choice.played.his[BAR]
    best_hit = choice.best.his[BAR]
    if hit == best_hit:
        return None
    return "missed_hit" if hit < best_hit else "needless_hit"


def _pins(choice: _Choice) -> PlayLeak | None:
    before = choice.start.his_pinned
    lacking = choice.best.his_pinned & ~choice.played.his_pinned
    extra = choice.played.his_pinned & ~choice.best.his_pinned
    if lacking:
        return "released_pin" if lacking & before else "missed_pin"
    if extra:
        return "held_pin" if extra & before else "needless_pin"
    return None


def _mother(choice: _Choice) -> PlayLeak | None:
    is_left_alone = choice.played.mine[START] == 1 and choice.best.mine[START] != 1
    return "exposed_mother" if choice.variant.contact == "pin" and is_left_alone else None


def _anchors(choice: _Choice) -> PlayLeak | None:
    if choice.variant.contact != "hit" or choice.start.mine[WAITING]:
        return None
    before = anchors(choice.start, HIS_BAR_POINT)
    played = anchors(choice.played, HIS_BAR_POINT)
    best = anchors(choice.best, HIS_BAR_POINT)
    if best - played - before:
        return "missed_anchor"
    if best - played:
        return "left_anchor"
    return "held_anchor" if (played - best) & before else None


def _start(choice: _Choice) -> PlayLeak | None:
    """Where all fifteen begin in one place, bringing them out is a skill of its own."""
    variant = choice.variant
    if variant.contact == "hit" and not variant.has_reserve:
        return None
    start = WAITING if variant.has_reserve else START
    left_there = choice.played.mine[start]
    best_left_there = choice.best.mine[start]
    if left_there == best_left_there:
        return None
    return "slow_start" if left_there > best_left_there else "hasty_start"


def _points(choice: _Choice) -> PlayLeak | None:
    variant, start, played, best = choice
    lacking = points_in_his_way(variant, best) - points_in_his_way(variant, played)
    extra = points_in_his_way(variant, played) - points_in_his_way(variant, best)
    if not lacking:
        return None
    best_prime = prime_length(variant, best)
    if best_prime >= _SHORTEST_PRIME and best_prime > prime_length(variant, played):
        return "missed_prime"
    if len(extra) >= len(lacking):
        return "wrong_point"
    return "missed_point" if lacking - points_in_his_way(variant, start) else "broke_point"


def _back_checkers(choice: _Choice) -> PlayLeak | None:
    pips = _pips_of_back_checkers(choice.played)
    best_pips = _pips_of_back_checkers(choice.best)
    if pips == best_pips:
        return None
    return "stayed_back" if pips > best_pips else "ran_early"


def _shots(choice: _Choice) -> PlayLeak | None:
    played = features(choice.variant, choice.played, exposed=True)
    best = features(choice.variant, choice.best, exposed=True)
    if abs(played.shots - best.shots) >= _FEWEST_MORE_SHOTS:
        return "too_bold" if played.shots > best.shots else "too_safe"
    if played.shots and best.shots and played.blots != best.blots:
        return "too_bold" if played.blots > best.blots else "too_safe"
    return None


def _spares(choice: _Choice) -> PlayLeak | None:
    if rear(choice.start.mine) <= HOME:
        return "bear_off"
    deep = slice(1, _DEEP_POINTS + 1)
    return "buried" if sum(choice.played.mine[deep]) > sum(choice.best.mine[deep]) else None


def _pips_of_back_checkers(board: Board) -> int:
    """How far the checkers in the first quarter have to go to leave it."""
    return pip_count((0, *board.mine[START_QUARTER:]))

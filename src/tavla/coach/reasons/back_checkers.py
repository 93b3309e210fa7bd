"""Ideas about the last checkers: when to split them, run them, or keep them back."""

from __future__ import annotations

from collections.abc import Iterator

from tavla.rules import BAR
from tavla.rules.board import HOME, START, START_QUARTER

from .comparison import Comparison, Idea, Layout
from .replies import DIRECT_RANGE
from .sentences import Values

_HIS_BAR_POINT = 18
_HIS_OUTFIELD = 13  # its lowest point
_SHORTEST_PRIME = 3
_MOST_DICE = 4  # of the six
_MOST_BEHIND_A_BACK_CHECKER = 4
_CLEAR_LEAD = 5  # pips
_LOST_RACE = 18  # pips behind

# Weights, in equity
_SPLIT = 0.05
_STEP_UP = 0.045
_EDGE = 0.07
_ESCAPE = 0.05
_JOIN = 0.06
_STRAGGLER = 0.035  # an escape from the outfield, or in a game without hits
_SHORT_STEP = 0.015  # within his home board, or where nobody has the checkers for a prime
_STAY = 0.04
_RACE_AGREES = 0.03  # running when ahead, or staying when behind
_CONTACT = 0.15  # breaking it or keeping it
_HEAD_CHECKER = 0.09  # in a variant that limits how many may leave the start in a turn
_START_CHECKER = 0.04


def race_after(layout: Layout) -> Values:
    """Return the detail that gives the race after a play."""
    if layout.lead == 0:
        return {}
    return {"lead_after": layout.lead} if layout.lead > 0 else {"deficit_after": -layout.lead}


def advancing(plays: Comparison) -> Iterator[Idea]:
    """Yield how the best play gets on with checkers that the other leaves behind."""
    played = plays.played
    best = plays.best
    if played.is_race:
        return
    lead = race_after(best) if best.lead >= _CLEAR_LEAD else {}
    if best.is_race:
        yield Idea(_CONTACT, "disengage", race_after(best) if best.lead > 0 else {})
    if plays.variant.contact != "hit" and played.on(START) > best.on(START):
        weight = _HEAD_CHECKER if plays.variant.head else _START_CHECKER
        on_start: Values = {"count": played.on(START), "best": best.on(START)}
        yield Idea(weight * (played.on(START) - best.on(START)), "head", on_start)
        return
    if plays.start.reserve:  # The last checkers are those that have yet to enter.
        return
    left = _last_point_left(plays)
    if left is not None:
        yield from _leaving(plays, left, lead)


def staying(plays: Comparison) -> Iterator[Idea]:
    """Yield the checker that the best play keeps back for a shot."""
    played = plays.played
    best = plays.best
    if plays.variant.contact == "block" or best.is_race:
        return
    point = best.rear
    has_left = played.on(point) < min(best.on(point), plays.start.on(point))
    if not has_left or point == BAR or not best.is_ahead_of_him(point):
        return
    if played.is_race:
        yield Idea(_CONTACT, "stay", {"point": point, **race_after(best)})
    elif best.lead <= -_LOST_RACE and point > played.rear and not _has_one_straggler(best):
        yield Idea(_STAY + _RACE_AGREES, "stay", {"point": point, **race_after(best)})


def _leaving(plays: Comparison, left: int, lead: Values) -> Iterator[Idea]:
    """Yield what the best play gains by moving the checker that it takes from `left`."""
    played = plays.played
    best = plays.best
    if plays.variant.contact != "hit":
        is_trapped = len(played.his_points & set(range(left - DIRECT_RANGE, left))) >= _MOST_DICE
        if left == played.rear or (is_trapped and _is_among_the_last(plays, left)):
            yield Idea(_STRAGGLER, "escape", {"point": left})
    elif not best.can_build_a_board:
        yield Idea(_SHORT_STEP, "escape", {"point": left})
    elif joined := _point_joined(plays, left):
        yield Idea(_JOIN, "join", {"point": left, "other": joined})
    elif reached := _point_reached(plays, left):
        yield _stepping_up(plays, left, reached)
    elif left >= START_QUARTER and best.back >= played.back:
        yield Idea(_SHORT_STEP, "escape", {"point": left})
    elif left >= _HIS_BAR_POINT:
        weight = _ESCAPE + (_RACE_AGREES if lead else 0)
        yield Idea(weight, "escape", {"point": left, **lead})
    elif left == played.rear:
        yield Idea(_STRAGGLER, "escape", {"point": left, **lead})


def _is_among_the_last(plays: Comparison, left: int) -> bool:
    """Whether few checkers stand behind a point, and the other play has brought none up to it."""
    behind = plays.start.at_or_behind(left + 1)
    return behind <= _MOST_BEHIND_A_BACK_CHECKER and plays.played.at_or_behind(left + 1) == behind


def _has_one_straggler(layout: Layout) -> bool:
    """Whether all but one of his checkers are home, so that the fight is to contain that one."""
    outside = sum(layout.board.his[HOME + 1 :]) + layout.his_reserve
    return outside == 1 and layout.his_rear >= _HIS_OUTFIELD


def _last_point_left(plays: Comparison) -> int | None:
    """The rearmost point that only the best play moves from, unless it does less at the back."""
    best = plays.best
    if _pips_at_the_back(best) > _pips_at_the_back(plays.played):
        return None
    for point in range(START, _HIS_OUTFIELD - 1, -1):
        if best.on(point) < min(plays.played.on(point), plays.start.on(point)):
            return point
    return None


def _pips_at_the_back(layout: Layout) -> int:
    """How far my checkers are from all being on my own side of the board."""
    points = range(_HIS_OUTFIELD, BAR + 1)
    return sum(layout.on(point) * (point + 1 - _HIS_OUTFIELD) for point in points)


def _point_joined(plays: Comparison, left: int) -> int | None:
    """The point of mine on which a lone back checker has found company, if that is plain."""
    start = plays.start
    best = plays.best
    if not (start.has_blot(left) and plays.played.has_blot(left)):
        return None
    ahead = range(_HIS_OUTFIELD, left)
    if any(best.on(point) < start.on(point) for point in ahead):
        return None
    reached = [point for point in ahead if best.on(point) > start.on(point)]
    is_one_step = sum(best.on(point) - start.on(point) for point in reached) == 1
    is_only_one_moved = best.at_or_behind(left + 1) == start.at_or_behind(left + 1)
    return reached[0] if is_one_step and is_only_one_moved and start.on(reached[0]) else None


def _point_reached(plays: Comparison, left: int) -> int | None:
    """Where the checker has stopped, if it is still in his home board or on his bar point."""
    best = plays.best
    if best.his_rear <= HOME:  # He is bearing off, so there is no anchor to fight for.
        return None
    if best.at_or_behind(_HIS_BAR_POINT) < plays.played.at_or_behind(_HIS_BAR_POINT):
        return None
    for point in range(_HIS_BAR_POINT, left):
        if best.on(point) == 1 and not plays.played.on(point) and not plays.start.on(point):
            return point
    return None


def _stepping_up(plays: Comparison, left: int, reached: int) -> Idea:
    best = plays.best
    in_front = range(reached - _SHORTEST_PRIME, reached)
    if reached >= START_QUARTER and best.his_points.issuperset(in_front):
        return Idea(_EDGE, "edge", {"point": reached})
    if plays.start.on(left) == 2 and best.on(left) == 1 and not best.anchors:
        return Idea(_SPLIT, "split", {})
    return Idea(_STEP_UP, "step_up", {"point": reached})

"""Ideas about points: which to make or keep, and what each is for."""

from __future__ import annotations

from collections.abc import Iterator, Set

from tavla.rules.board import HOME, START

from .comparison import Comparison, Idea, Layout
from .replies import DIRECT_RANGE
from .sentences import Values

_SHORTEST_PRIME = 4
_FULL_PRIME = 6
_HIS_BAR_POINT = 18
_STRONG_BOARD = 3  # points
_FEWEST_TO_BLOCK = 2  # checkers
_FEWEST_FOLLOWERS = 3
_FEWEST_ROLLS_TO_TAKE = 10

# Weights, in equity. The points of a game with hits have the order that the books give them.
_POINTS_WITH_HITS = {
    **{1: 0.02, 2: 0.04, 3: 0.08, 4: 0.13, 5: 0.16, 6: 0.16, 7: 0.1, 8: 0.08, 9: 0.06},
    **{18: 0.1, 19: 0.12, 20: 0.17, 21: 0.15, 22: 0.11, 23: 0.06, 24: 0.04},
}
_OTHER_POINT = 0.04
_GOOD_POINT = 0.09
_ROW_LENGTH_SQUARED = 0.006
_CHECKER_BLOCKED = 0.008
_MOST_CHECKERS_COUNTED = 7
_CHECKER_FOLLOWING = 0.005
_HIS_ROW_LENGTH_SQUARED = 0.004
_ROLL_THAT_TAKES_IT = 0.004
_SHARE_OF_A_POINT_FORGONE = 0.7
_LEAST_SHARE_OF_A_POINT = 0.5


def points(plays: Comparison) -> Iterator[Idea]:
    """Yield the most valuable point that only the best play holds."""
    played = plays.played
    best = plays.best
    lacking = [point for point in _useful(best) - played.closed if best.has_made(point)]
    lacking = [point for point in lacking if point not in best.pinned]
    if not lacking:
        return
    forgone = [point for point in _useful(played) - best.closed if played.has_made(point)]
    worths = {
        point: _worth(best, point) + _ROLL_THAT_TAKES_IT * plays.taken[point]
        for point in sorted(lacking)
    }
    forgone_worths = {point: _worth(played, point) for point in sorted(forgone)}
    point = max(worths, key=worths.__getitem__)
    weight = sum(worths.values()) - _SHARE_OF_A_POINT_FORGONE * sum(forgone_worths.values())
    is_kept = plays.start.has_made(point)
    covers_a_blot = played.has_blot(point) and point not in best.anchors
    if not is_kept and (weight >= _GOOD_POINT or covers_a_blot):
        weight += plays.risk_saved  # The point is also the reason for the safety that it brings.
    elif is_kept and point < START and (point <= HOME or point in best.anchors):
        weight += plays.risk_saved if played.has_blot(point) else 0
    weight = max(weight, _LEAST_SHARE_OF_A_POINT * worths[point])
    if point in plays.hits(best) and point not in best.anchors:
        yield Idea(weight, "point_on", {"point": point})
    elif point in best.anchors:
        yield Idea(weight, "keep_anchor" if is_kept else "anchor", {"point": point})
    elif len(lacking) == len(forgone) == 1:
        values: Values = {"point": point, "other": forgone[0]}
        yield Idea(weight, "better_point", values | _purpose(plays, point))
    else:
        code = "keep_point" if is_kept else "make_point"
        yield Idea(weight, code, {"point": point, **_purpose(plays, point)})


def _useful(layout: Layout) -> frozenset[int]:
    """The points that are in his way, or that will be if I hit him."""
    if layout.variant.contact == "hit" and not layout.is_race:
        return layout.points | {point for point in layout.closed if point <= HOME}
    return layout.points


def _worth(layout: Layout, point: int) -> float:
    row = _row_through(layout, layout.points, point)
    in_a_row = _ROW_LENGTH_SQUARED * (row**2 - 1) if row else 0
    if layout.variant.contact == "hit":
        if layout.his_on_bar > 1 and HOME + 2 < point < _HIS_BAR_POINT:
            return _OTHER_POINT / 2  # While he is entering, the outfield holds builders.
        return _POINTS_WITH_HITS.get(point, _OTHER_POINT) + in_a_row
    blocked = min(_blocked(layout, point), _MOST_CHECKERS_COUNTED)
    return (
        _OTHER_POINT
        + in_a_row
        + _CHECKER_BLOCKED * blocked
        + _CHECKER_FOLLOWING * min(_followers(layout, point), _MOST_CHECKERS_COUNTED)
        + _HIS_ROW_LENGTH_SQUARED * _his_row(layout, point) ** 2
    )


def _purpose(plays: Comparison, point: int) -> Values:
    """The detail that says what the best play's point is for."""
    best = plays.best
    row = _row_through(best, best.points, point)
    if row >= _SHORTEST_PRIME and row == best.row > plays.played.row:
        return {"row": row, "played_row": plays.played.row}
    if plays.variant.contact == "hit":
        return _against_his_reserve(best, point) or _stronger_board(plays, point)
    his_row = _his_row(best, point)
    has_limited_rows = plays.variant.six_block or plays.variant.start_quarter
    if his_row >= _SHORTEST_PRIME and not (has_limited_rows and his_row >= _FULL_PRIME):
        return {"his_row": his_row}
    die = START - plays.variant.across[point]
    if 1 <= die <= DIRECT_RANGE and best.board.his[START] >= _FEWEST_TO_BLOCK:
        return {"blocked_die": die}
    if plays.taken[point] >= _FEWEST_ROLLS_TO_TAKE:
        return {"taken": plays.taken[point]}
    blocked = _blocked(best, point)
    followers = _followers(best, point)
    if blocked >= max(followers, _FEWEST_TO_BLOCK):
        return {"blocked": blocked}
    return {"followers": followers} if followers >= _FEWEST_FOLLOWERS else {}


def _against_his_reserve(layout: Layout, point: int) -> Values:
    waiting = layout.his_reserve
    return {"waiting": waiting} if point <= HOME and waiting >= _FEWEST_TO_BLOCK else {}


def _stronger_board(plays: Comparison, point: int) -> Values:
    home_points = plays.best.home_points
    played_home_points = plays.played.home_points
    if point > HOME or home_points < _STRONG_BOARD or home_points <= played_home_points:
        return {}
    return {"home_points": home_points, "played_home_points": played_home_points}


def _row_through(layout: Layout, held: Set[int], point: int) -> int:
    """How many of `held` stand in a row with this point, along his path."""
    across = layout.variant.across
    return _run_through({across[each] for each in held}, across[point])


def _his_row(layout: Layout, point: int) -> int:
    """The row that he would have in front of my last checker, if the point were his."""
    if point >= layout.rear or not layout.is_ahead_of_him(point):
        return 0
    ahead_of_me = {each for each in layout.his_points if each < layout.rear}
    return _run_through(ahead_of_me | {point}, point)


def _run_through(numbers: Set[int], number: int) -> int:
    if number not in numbers:
        return 0
    low = high = number
    while low - 1 in numbers:
        low -= 1
    while high + 1 in numbers:
        high += 1
    return high - low + 1


def _blocked(layout: Layout, point: int) -> int:
    """His free checkers that one die would bring to the point, unless most are home already."""
    target = layout.variant.across[point]
    behind = range(target + 1, min(target + DIRECT_RANGE, START) + 1)
    board = layout.board
    free = {each: board.his[each] for each in behind if not board.his_pinned >> each & 1}
    at_home = sum(count for each, count in free.items() if each <= HOME)
    blocked = sum(free.values())
    return 0 if 2 * at_home > blocked else blocked


def _followers(layout: Layout, point: int) -> int:
    """My checkers that one die would bring to a point outside my home board."""
    if point <= HOME:
        return 0
    behind = range(point + 1, min(point + DIRECT_RANGE, START) + 1)
    return sum(layout.on(each) for each in behind if not layout.board.my_pinned >> each & 1)

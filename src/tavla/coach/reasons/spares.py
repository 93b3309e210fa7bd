"""Ideas about the spare checkers: where they work, and where they are wasted."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from tavla.rules import BAR
from tavla.rules.board import HOME, START

from .comparison import Comparison, Idea, Layout
from .replies import DIRECT_RANGE, rolls_that_give_a_shot

_POINTS_TO_MAKE = (6, 5, 4, 7, 3)  # the best first
_TARGETS_CONSIDERED = 2
_LOWEST_STACK = 4
_FEWEST_MORE_GUARDED = 2
_FEWEST_MORE_SHOTS = 3
_MOST_SHOTS_APART = 6
_HOPELESS_RACE = 30  # pips behind

# Weights, in equity
_BUILDERS = 0.022
_EACH_BUILDER = 0.011
_SLOTS = {6: 0.06, 5: 0.06, 4: 0.05, 7: 0.04, 3: 0.035, 2: 0.02}
_BURIED = {1: 0.07, 2: 0.055, 3: 0.025}
_THIRD_CHECKER_BURIED = 0.025
_TIMING_WITH_PINS = 1.6  # a factor: whoever runs out of moves must let go of his pins
_STACKED_CHECKER = 0.018
_ONE_CHECKER_HIGHER = 0.011  # What the checker could have done elsewhere says more.
_STACKS_IN_A_RACE = 0.6  # a factor
_ROLL_THAT_GIVES_A_SHOT = 0.008
_POINT_WITH_A_SPARE = 0.012
_POINT_GUARDED = 0.008


def building(plays: Comparison) -> Iterator[Idea]:
    """Yield how the best play prepares its next point."""
    played = plays.played
    best = plays.best
    if plays.variant.contact != "hit" or played.is_race or best.is_race:
        return
    if not best.can_build_a_board or best.home_points == HOME:
        return
    taken = plays.start.closed | played.closed | best.closed | best.his_points
    # Once he has passed the bar point, only a point in my board is worth preparing.
    useful = (point for point in _POINTS_TO_MAKE if point <= HOME or best.is_ahead_of_him(point))
    targets = (point for point in useful if point not in taken)
    for rank, point in enumerate(islice(targets, _TARGETS_CONSIDERED), start=1):
        count = _builders(played, point)
        more = _builders(best, point)
        needed = 1 if best.on(point) else 2
        if more > count and more >= needed and best.on(point) >= played.on(point):
            weight = (_BUILDERS + (more - count) * _EACH_BUILDER) / rank
            yield Idea(weight, "builders", {"point": point, "count": count, "best": more})
    if not plays.he_rolls_next:  # The point can still be covered in this turn.
        return
    for point, weight in _SLOTS.items():
        is_started = best.on(point) == 1 and not played.on(point) and not plays.start.on(point)
        has_cover = any(best.board.mine[point + 1 : point + 1 + DIRECT_RANGE])
        if is_started and has_cover and not plays.start.his_on(point):
            yield Idea(weight, "slot", {"point": point})


def burying(plays: Comparison) -> Iterator[Idea]:
    """Yield the checkers that the play takes too deep while the fight goes on."""
    played = plays.played
    best = plays.best
    if played.is_race or best.is_race or best.off > played.off or best.rear <= HOME:
        return
    if played.home_points == HOME > best.home_points:  # A closed board is never too deep.
        return
    scale = _TIMING_WITH_PINS if plays.variant.contact == "pin" else 1
    for point, weight in _BURIED.items():
        deep = sum(played.on(each) - best.on(each) for each in range(1, point + 1))
        if deep <= 0 or played.on(point) <= max(best.on(point), plays.start.on(point)):
            continue
        is_new_point = played.has_made(point) and point not in plays.start.closed
        if is_new_point and plays.variant.direction == "opposite" and _blocks(played, point):
            continue
        if is_new_point and point not in best.closed and plays.variant.contact == "hit":
            # If a higher home point was given up for it, that is the fault, and not its depth.
            if played.home_points > plays.start.home_points:
                yield Idea(deep * weight, "deep_point", {"point": point})
        elif point == 1 and _out_of_play(played) <= _out_of_play(plays.start):
            continue  # The checker came from the 2-point, where it was buried already.
        elif plays.start.has_made(point) or point not in played.pinned:
            third = _THIRD_CHECKER_BURIED if plays.start.has_made(point) else 0
            cost = deep * (weight + third) - _buried_by_the_best_play(plays, above=point)
            yield Idea(scale * cost, "buried", {"point": point})


def stacking(plays: Comparison) -> Iterator[Idea]:
    """Yield the stacks that the best play makes lower."""
    if not plays.he_rolls_next:  # A stack in the middle of a turn may be gone by its end.
        return
    scale = _STACKS_IN_A_RACE if plays.played.is_race else 1
    # One checker holds a point where nothing can be hit, so a third is already idle there.
    lowest = _LOWEST_STACK - 1 if plays.variant.contact == "block" else _LOWEST_STACK
    for point in range(1, START):
        height = plays.played.on(point)
        best_height = plays.best.on(point)
        if height < lowest or height <= best_height:
            continue
        weight = scale * _STACKED_CHECKER * (height - max(best_height, lowest - 1))
        if plays.variant.contact == "hit" and height == best_height + 1:
            weight = min(weight, _ONE_CHECKER_HIGHER)
        if height > plays.start.on(point):
            yield Idea(weight, "stack", {"point": point, "count": height, "best": best_height})
        elif point <= HOME * 2:
            yield Idea(weight, "unstack", {"point": point, "count": height})


def spreading(plays: Comparison) -> Iterator[Idea]:
    """Yield how the best play keeps its spare checkers apart, where nothing better is said."""
    if plays.variant.contact != "hit" or plays.played.is_race or plays.best.is_race:
        return
    count = _points_with_spares(plays.played)
    more = _points_with_spares(plays.best)
    if more > count:
        yield Idea((more - count) * _POINT_WITH_A_SPARE, "spread", {"count": count, "best": more})


def guarding(plays: Comparison) -> Iterator[Idea]:
    """Yield how the best play aims at more of the points that the opponent must land on."""
    if plays.variant.contact == "block" or plays.played.is_race or not plays.he_rolls_next:
        return
    count = _guarded(plays.played)
    more = _guarded(plays.best)
    if more >= count + _FEWEST_MORE_GUARDED:
        yield Idea((more - count) * _POINT_GUARDED, "guard", {"count": count, "best": more})


def aiming(plays: Comparison) -> Iterator[Idea]:
    """Yield how the best play gets more shots, in a game that only a hit is likely to decide."""
    best = plays.best
    if plays.variant.contact != "hit" or best.is_race or best.on(BAR) or not plays.he_rolls_next:
        return
    if best.can_build_a_board and best.lead > -_HOPELESS_RACE:
        return
    if plays.played_threats.shots > plays.best_threats.shots + _MOST_SHOTS_APART:
        return  # His rolls that hit give no shot, so the counts would only repeat those.
    count = rolls_that_give_a_shot(plays.engine, plays.situation, plays.played.board)
    more = rolls_that_give_a_shot(plays.engine, plays.situation, best.board)
    if more >= count + _FEWEST_MORE_SHOTS:
        yield Idea((more - count) * _ROLL_THAT_GIVES_A_SHOT, "aim", {"count": count, "best": more})


def _out_of_play(layout: Layout) -> int:
    """My checkers on the two deepest points."""
    return layout.on(1) + layout.on(2)


def _buried_by_the_best_play(plays: Comparison, above: int) -> float:
    """The weight of the checkers that only the best play takes nearly as deep."""
    cost = 0.0
    for point, weight in _BURIED.items():
        arrived = plays.best.on(point) - max(plays.played.on(point), plays.start.on(point))
        if point > above and arrived > 0:
            cost += arrived * weight
    return cost


def _blocks(layout: Layout, point: int) -> bool:
    """Whether one checker there stands in the way of his start point, or his reserve must pass."""
    is_in_his_way = layout.variant.contact == "block" and layout.is_ahead_of_him(point)
    return is_in_his_way or layout.his_reserve > 0


def _builders(layout: Layout, target: int) -> int:
    """The points within direct range of a target that have a checker to spare."""
    behind = range(target + 1, target + DIRECT_RANGE + 1)
    return sum(layout.on(point) not in (0, 2) for point in behind)


def _points_with_spares(layout: Layout) -> int:
    """The points from which a checker can move without breaking them, the deep ones aside."""
    return sum(layout.on(point) not in (0, 2) for point in range(max(_BURIED) + 1, START + 1))


def _guarded(layout: Layout) -> int:
    """The open points that he has yet to reach, and that one die of mine hits."""
    board = layout.board
    free = [p for p in range(1, START + 1) if board.mine[p] and not board.my_pinned >> p & 1]
    if layout.reserve:
        free.append(BAR)  # The reserve enters where the bar does.
    in_range = {point - die for point in free for die in range(1, DIRECT_RANGE + 1) if point > die}
    open_points = in_range - layout.closed - layout.his_points
    return sum(layout.is_ahead_of_him(point) for point in open_points)

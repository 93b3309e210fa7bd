"""The lessons that follow a game's score: the cube, and the house rules that are on offer."""

from __future__ import annotations

from collections.abc import Iterator

from tavla import rules
from tavla.rules import Side, Variant

from .families import SEVEN_LEFT
from .lesson import Lesson, Moment

_USUAL_CHECKERS = 15
_VALUE_OF_A_BACKGAMMON = 3

# The leader and the trailer of a race in which it is right to double, and right to take.
_RACE = ("8:1,7:1,6:4,5:4,4:3,3:2", "10:1,8:1,7:1,6:4,5:4,4:3,3:1")
_SMALL_RACE = ("7:1,6:1,1:1", "6:1,5:1,4:1")
_BACKGAMMON = "2:1,1:1/22:1,6:5,5:5,4:4"
_SMALL_BACKGAMMON = "2:1,1:1/22:1,6:1,5:1"
_HIT_AND_RUN = "13:5,8:3,6:4,4:2,24:1/24:1,20:1,13:5,8:3,6:5"
_FIVES_BLOCKED = "24:15/24:14,16:1"
_MOTHER = Moment(
    "counted_mother", "14:4,11:4,9:4,7:2,5:1/24:1,10:4,9:4,7:3,5:3", (4, 2), "9/7 5/1*", (1,)
)


def moments_of_stakes(variant: Variant) -> Iterator[Moment]:
    """Yield the moments about a backgammon and the cube, where the game has them."""
    is_small = variant.checkers < _USUAL_CHECKERS
    if variant.highest_value == _VALUE_OF_A_BACKGAMMON:
        yield Moment("backgammon", _SMALL_BACKGAMMON if is_small else _BACKGAMMON, lit=(3,))
    if variant.cube:
        leader, trailer = _SMALL_RACE if is_small else _RACE
        yield Moment("cube", f"{leader}/{trailer}", doubler=Side.WHITE)
        yield Moment("take", f"{trailer}/{leader}", doubler=Side.BLACK)
        yield Moment("crawford")


def house_rule_lessons(variant: Variant) -> Iterator[Lesson]:
    """Yield a lesson for each house rule that players of this game often meet."""
    offered = variant.house_rules
    if variant.no_hit_and_run:
        yield Lesson.of(variant, Moment("no_hit_and_run", _HIT_AND_RUN, (3, 1), "8/5* 6/5", (5,)))
    elif "no_hit_and_run" in offered and not variant.cube:
        yield Lesson.of(variant, Moment("hit_and_run", _HIT_AND_RUN, lit=(5,)))
    if "scoring" in offered:
        counted = rules.variant(variant.key, scoring="checkers")
        yield Lesson.of(counted, SEVEN_LEFT._replace(topic="counting"))
        if variant.mother_rule:
            yield Lesson.of(counted, _MOTHER)
    if "head_exception" in offered:
        listed = rules.variant(variant.key, head_exception="listed")
        yield Lesson.of(listed, Moment("listed_doubles", _FIVES_BLOCKED, (5, 5), "24/9", (4,)))
    if "cube" in offered and not variant.cube:
        yield Lesson.of(variant, Moment("sport_rules"))

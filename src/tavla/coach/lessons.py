"""The tutorial of each variant, as a few chosen moments from the board to the score.

A topic names its title and text in the page's catalogues. The Codex shows the same moments.
They are written for someone who has never seen the game, so their order matters: a text may use
only the words that an earlier one has explained.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tavla.rules import BAR, OFF, ROTATIONS, VARIANTS, Board, Dice, Side, Variant


class Lesson(NamedTuple):
    """A board to look at. With `dice` there is a play to make, and with `doubler` a double."""

    topic: str
    variant: Variant
    board: Board
    dice: Dice | None = None
    play: str = ""
    lit: tuple[int, ...] = ()  # the learner's points that the text speaks of
    doubler: Side | None = None  # the learner is White


class _Moment(NamedTuple):
    topic: str
    board: str | None = None  # the variant's set-up if absent
    dice: Dice | None = None
    play: str = ""
    lit: tuple[int, ...] = ()
    doubler: Side | None = None


_USUAL_CHECKERS = 15
_VALUE_OF_A_BACKGAMMON = 3

_USUAL_START = "24:2,13:5,8:3,6:5"
_FIVE_HELD = "24:9,23:1,22:1,21:1,20:1,11:1,10:1/24:12,21:1,20:1,4:1"
_ONE_OUT = "24:14,18:1/24:14,20:1"
_THE_BOARD = _Moment("board", lit=(6, 5, 4, 3, 2, 1, OFF))
_PIPS = _Moment("pips", None, (6, 5), "24/13")
_ENDING = (
    _Moment("bear_off", "6:4,5:4,4:3,3:2,2:2/9:1,7:2,6:5,5:4,4:3", (6, 4), "6/off 4/off", (OFF,)),
    _Moment("score", "3:1,2:1/10:1,8:2,6:5,5:4,4:3", (5, 2), "3/off 2/off"),
)
_MOMENTS_BY_FAMILY: dict[str, tuple[_Moment, ...]] = {
    "hitting": (
        _Moment("setup_opposite"),
        _Moment("move", None, (3, 1), "8/5 6/5"),
        _PIPS,
        _Moment("notation", None, (4, 2), "8/4 6/4"),
        _Moment("doubles", None, (6, 6), "24/18(2) 13/7(2)"),
        _Moment("hit", f"{_USUAL_START}/24:1,18:1,13:4,9:1,8:3,6:5", (6, 1), "13/7* 8/7", (7,)),
        _Moment(
            "enter", "bar:1,24:1,13:5,8:3,6:5/24:2,13:5,8:2,6:4,5:2", (5, 4), "bar/21 13/8", (BAR,)
        ),
        *_ENDING,
    ),
    "hyper": (
        _Moment("setup_hyper"),
        _Moment("move", None, (2, 1), "24/22 23/22"),
        _PIPS,
        _Moment("notation", None, (4, 3), "24/20 23/20"),
        _Moment("doubles", None, (4, 4), "24/16 23/19 22/18"),
        _Moment("hit", "24:1,22:1,18:1/24:1,22:1,13:1", (6, 2), "24/22 18/12*", (12,)),
        _Moment("enter", "bar:1,22:1,15:1/20:1,5:2", (5, 3), "bar/22 15/10", (BAR,)),
        _Moment("bear_off", "6:1,4:1,2:1/12:1,9:1,5:1", (6, 4), "6/off 4/off", (OFF,)),
        _Moment("score", "3:1,2:1/10:1,8:1,6:1", (5, 2), "3/off 2/off"),
    ),
    "pinning": (
        _Moment("setup_pinning"),
        _Moment("move", None, (4, 2), "24/20 24/22"),
        _PIPS,
        _Moment("notation", "24:13,20:1,18:1/24:13,21:2", (4, 2), "20/16 18/16"),
        _Moment("doubles", None, (5, 5), "24/19(2) 19/14(2)"),
        _Moment("pin", "24:11,16:2,13:2/24:12,21:2,18:1", (6, 3), "24/21 13/7*", (7,)),
        _Moment("pinned", "24:9,19:1p,16:3,11:2/24:10,17:2,15:2,6:1", (5, 3), "16/11 16/13", (19,)),
        _Moment("mother", "14:4,11:4,9:4,7:2,5:1/24:1,10:4,9:4,7:3,5:3", (4, 2), "9/7 5/1*", (1,)),
        *_ENDING,
    ),
    "fevga": (
        _Moment("setup_parallel"),
        _Moment("move", None, (4, 2), "24/18"),
        _Moment("runner", _ONE_OUT, (5, 2), "18/11", (12,)),
        _Moment("pips", "24:14,11:1/24:14,9:1", (6, 4), "24/14"),
        _Moment("notation", "24:13,14:1,11:1/24:13,20:1,9:1", (5, 4), "24/19 14/10"),
        _Moment("block", "24:14,10:1/24:13,9:1,7:1", (4, 3), "24/20 10/7", (21, 19)),
        _Moment("doubles", "24:13,20:1,7:1/24:12,21:1,9:1,7:1", (2, 2), "24/22(2) 22/20 20/18"),
        _Moment("fevga_limits", _FIVE_HELD, (5, 1), "23/18 22/21", (24, 23, 22, 21, 20, 19)),
        *_ENDING,
    ),
    "nardi": (
        _Moment("setup_parallel"),
        _Moment("move", None, (4, 2), "24/18"),
        _Moment("head", _ONE_OUT, (5, 3), "24/19 18/15", (24,)),
        _Moment("pips", "24:13,19:1,15:1/24:13,20:1,17:1", (6, 4), "24/14"),
        _Moment("notation", "24:12,19:1,15:1,14:1/24:12,20:1,17:1,16:1", (4, 2), "24/22 14/10"),
        _Moment("block", "24:13,17:1,15:1/24:13,22:1,9:1", (4, 3), "24/20 17/14", (21, 10)),
        _Moment("doubles", "24:13,20:1,17:1/24:13,21:1,19:1", (2, 2), "24/22 20/16 17/15"),
        _Moment("first_double", None, (6, 6), "24/18(2)"),
        _Moment(
            "six_block", "24:9,11:2,10:1,9:1,8:1,7:1/24:15", (5, 2), "24/17", (11, 10, 9, 8, 7, 6)
        ),
        *_ENDING,
    ),
}  # fmt: skip
# The leader and the trailer of a race in which it is right to double, and right to take.
_RACE = ("8:1,7:1,6:4,5:4,4:3,3:2", "10:1,8:1,7:1,6:4,5:4,4:3,3:1")
_SMALL_RACE = ("7:1,6:1,1:1", "6:1,5:1,4:1")
_BACKGAMMON = "2:1,1:1/22:1,6:5,5:5,4:4"
_SMALL_BACKGAMMON = "2:1,1:1/22:1,6:1,5:1"
_HIT_AND_RUN = "13:5,8:3,6:4,4:2,24:1/24:1,20:1,13:5,8:3,6:5"


def lessons_of(key: str) -> list[Lesson]:
    """Return the lessons of a variant. A rotation has what is particular to each of its games."""
    if key not in ROTATIONS:
        return [_lesson(VARIANTS[key], moment) for moment in _moments(VARIANTS[key])]
    first_game, *_ = ROTATIONS[key]
    by_topic = {"rotation": _lesson(VARIANTS[first_game], _Moment("rotation"))}
    for game in ROTATIONS[key]:
        for lesson in lessons_of(game):
            by_topic.setdefault(lesson.topic, lesson)
    ending = [by_topic.pop(topic) for topic in ("bear_off", "score")]
    return [*by_topic.values(), *ending]


def _moments(variant: Variant) -> Iterator[_Moment]:
    yield _THE_BOARD
    yield from _MOMENTS_BY_FAMILY.get(variant.family, ())
    is_small = variant.checkers < _USUAL_CHECKERS
    if variant.highest_value == _VALUE_OF_A_BACKGAMMON:
        yield _Moment("backgammon", _SMALL_BACKGAMMON if is_small else _BACKGAMMON, lit=(3,))
    if variant.cube:
        leader, trailer = _SMALL_RACE if is_small else _RACE
        yield _Moment("cube", f"{leader}/{trailer}", doubler=Side.WHITE)
        yield _Moment("take", f"{trailer}/{leader}", doubler=Side.BLACK)
        yield _Moment("crawford")
    if variant.key in ("tavla", "frangieh", "takhteh"):
        yield _Moment("hit_and_run", _HIT_AND_RUN, lit=(5,))


def _lesson(variant: Variant, moment: _Moment) -> Lesson:
    topic, text, dice, play, lit, doubler = moment
    board = Board.start(variant) if text is None else Board.parse(variant, text)
    return Lesson(topic, variant, board, dice, play, lit, doubler)

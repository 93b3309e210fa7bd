"""The moments that teach each family of games, from its set-up to its score."""

from __future__ import annotations

from tavla.rules import BAR, OFF, RESERVE, Side

from .lesson import Moment

_USUAL_START = "24:2,13:5,8:3,6:5"
_FIVE_HELD = "24:9,23:1,22:1,21:1,20:1,11:1,10:1/24:12,21:1,20:1,4:1"
_ONE_OUT = "24:14,18:1/24:14,20:1"
THE_BOARD = Moment("board", lit=(6, 5, 4, 3, 2, 1, OFF))
_PIPS = Moment("pips", None, (6, 5), "24/13")
_BEAR_OFF = Moment(
    "bear_off", "6:4,5:4,4:3,3:2,2:2/9:1,7:2,6:5,5:4,4:3", (6, 4), "6/off 4/off", (OFF,)
)
_GAMMON = Moment("score", "3:1,2:1/10:1,8:2,6:5,5:4,4:3", (5, 2), "3/off 2/off")
_ENDING = (_BEAR_OFF, _GAMMON)
SEVEN_LEFT = Moment("score_counted", "3:1,2:1/6:3,5:2,4:2", (5, 2), "3/off 2/off")
_FIRST_STEPS_OF_FIFTEEN = (
    Moment("move", None, (4, 2), "24/20 24/22"),
    _PIPS,
    Moment("notation", "24:13,20:1,18:1/24:13,21:2", (4, 2), "20/16 18/16"),
)
_LADDER = Moment(
    "ladder", "24:11,20:2,16:2/24:11,21:2,14:2", (5, 5), "20/15(2) 15/10(2)",
    then=("24/18(2) 16/10(2)",),
)  # fmt: skip
# Only two fives can be played from this side of the board.
_HEMMED_IN = "14:2,6:6,5:4,3:3"
_FREE_OPPOSITE = "24:8,21:2,13:5"
_FREE_PARALLEL = "24:9,16:2,13:4"
MOMENTS_BY_FAMILY: dict[str, tuple[Moment, ...]] = {
    "hitting": (
        Moment("setup_opposite"),
        Moment("move", None, (3, 1), "8/5 6/5"),
        _PIPS,
        Moment("notation", None, (4, 2), "8/4 6/4"),
        Moment("doubles", None, (6, 6), "24/18(2) 13/7(2)"),
        Moment("hit", f"{_USUAL_START}/24:1,18:1,13:4,9:1,8:3,6:5", (6, 1), "13/7* 8/7", (7,)),
        Moment(
            "enter", "bar:1,24:1,13:5,8:3,6:5/24:2,13:5,8:2,6:4,5:2", (5, 4), "bar/21 13/8", (BAR,)
        ),
        *_ENDING,
    ),
    "hyper": (
        Moment("setup_hyper"),
        Moment("move", None, (2, 1), "24/22 23/22"),
        _PIPS,
        Moment("notation", None, (4, 3), "24/20 23/20"),
        Moment("doubles", None, (4, 4), "24/16 23/19 22/18"),
        Moment("hit", "24:1,22:1,18:1/24:1,22:1,13:1", (6, 2), "24/22 18/12*", (12,)),
        Moment("enter", "bar:1,22:1,15:1/20:1,5:2", (5, 3), "bar/22 15/10", (BAR,)),
        Moment("bear_off", "6:1,4:1,2:1/12:1,9:1,5:1", (6, 4), "6/off 4/off", (OFF,)),
        Moment("score", "3:1,2:1/10:1,8:1,6:1", (5, 2), "3/off 2/off"),
    ),
    "pinning": (
        Moment("setup_pinning"),
        *_FIRST_STEPS_OF_FIFTEEN,
        Moment("doubles", None, (5, 5), "24/19(2) 19/14(2)"),
        Moment("pin", "24:11,16:2,13:2/24:12,21:2,18:1", (6, 3), "24/21 13/7*", (7,)),
        Moment("pinned", "24:9,19:1p,16:3,11:2/24:10,17:2,15:2,6:1", (5, 3), "16/11 16/13", (19,)),
        Moment("mother", "14:4,11:4,9:4,7:2,5:1/24:1,10:4,9:4,7:3,5:3", (4, 2), "9/7 5/1*", (1,)),
        *_ENDING,
    ),
    "fevga": (
        Moment("setup_parallel"),
        Moment("move", None, (4, 2), "24/18"),
        Moment("runner", _ONE_OUT, (5, 2), "18/11", (12,)),
        Moment("pips", "24:14,11:1/24:14,9:1", (6, 4), "24/14"),
        Moment("notation", "24:13,14:1,11:1/24:13,20:1,9:1", (5, 4), "24/19 14/10"),
        Moment("block", "24:14,10:1/24:13,9:1,7:1", (4, 3), "24/20 10/7", (21, 19)),
        Moment("doubles", "24:13,20:1,7:1/24:12,21:1,9:1,7:1", (2, 2), "24/22(2) 22/20 20/18"),
        Moment("fevga_limits", _FIVE_HELD, (5, 1), "23/18 22/21", (24, 23, 22, 21, 20, 19)),
        *_ENDING,
    ),
    "nardi": (
        Moment("setup_parallel"),
        Moment("move", None, (4, 2), "24/18"),
        Moment("head", _ONE_OUT, (5, 3), "24/19 18/15", (24,)),
        Moment("pips", "24:13,19:1,15:1/24:13,20:1,17:1", (6, 4), "24/14"),
        Moment("notation", "24:12,19:1,15:1,14:1/24:12,20:1,17:1,16:1", (4, 2), "24/22 14/10"),
        Moment("block", "24:13,17:1,15:1/24:13,22:1,9:1", (4, 3), "24/20 17/14", (21, 10)),
        Moment("doubles", "24:13,20:1,17:1/24:13,21:1,19:1", (2, 2), "24/22 20/16 17/15"),
        Moment("first_double", None, (6, 6), "24/18(2)"),
        Moment(
            "six_block", "24:9,11:2,10:1,9:1,8:1,7:1/24:15", (5, 2), "24/17", (11, 10, 9, 8, 7, 6)
        ),
        *_ENDING,
    ),
    "tawla31": (
        Moment("setup_pinning"),
        Moment("move", None, (4, 2), "24/18"),
        Moment("home_runner", "24:14,11:1/24:14,15:1", (6, 3), "11/5 24/21", (6, 5, 4, 3, 2, 1)),
        Moment("pips", "24:14,5:1/24:14,4:1", (6, 4), "24/14"),
        Moment("notation", "24:13,14:1,5:1/24:13,19:1,4:1", (5, 4), "24/19 14/10"),
        Moment("block", "24:14,5:1/24:13,6:1,4:1", (4, 2), "24/20 24/22", (21, 19)),
        Moment("doubles", "24:13,20:1,5:1/24:13,6:1,4:1", (2, 2), "24/22(2) 22/20 20/18"),
        _BEAR_OFF,
        SEVEN_LEFT,
    ),
    "gulbara": (
        Moment("setup_parallel"),
        *_FIRST_STEPS_OF_FIFTEEN,
        Moment("block", "24:14,10:1/24:13,9:1,7:1", (4, 3), "24/20 10/7", (21, 19)),
        Moment("doubles", "24:13,22:2/24:13,21:2", (6, 6), "24/18(2) 22/16(2)"),
        _LADDER,
        Moment("plain_rolls"),
        Moment(
            "dice_pass", f"{_HEMMED_IN}/{_FREE_PARALLEL}", (5, 5), "14/9(2)", (4, 1),
            then=("24/19(2)", "13/7(4)"),
        ),
        Moment(
            "dice_received", f"{_FREE_PARALLEL}/{_HEMMED_IN}", (5, 5), "14/9(2)", (16, 13),
            then=("24/19(2)", "13/7(2) 16/10(2)"), roller=Side.BLACK,
        ),
        *_ENDING,
    ),
    "gioul": (
        Moment("setup_pinning"),
        *_FIRST_STEPS_OF_FIFTEEN,
        Moment("block", "24:14,10:1/24:13,6:1,4:1", (4, 3), "24/20 10/7", (21, 19)),
        Moment("doubles", None, (6, 6), "24/18(2) 18/12(2)"),
        _LADDER,
        Moment(
            "dice_pass", f"{_HEMMED_IN}/{_FREE_OPPOSITE}", (5, 5), "14/9(2)", (4, 1),
            then=("13/8(2)", "24/18(4)"),
        ),
        Moment(
            "dice_received", f"{_FREE_OPPOSITE}/{_HEMMED_IN}", (5, 5), "14/9(2)", (24, 21),
            then=("13/8(2)", "24/18(2) 18/12(2)"), roller=Side.BLACK,
        ),
        *_ENDING,
    ),
    "acey": (
        Moment("setup_reserve", lit=(RESERVE,)),
        Moment("move", "in:11,22:2,20:2/in:11,21:2,19:2", (4, 2), "22/18 20/18"),
        Moment("reserve", None, (6, 3), "in/19 in/22", (RESERVE,)),
        Moment("pips", None, (6, 5), "in/14"),
        Moment("notation", "in:11,22:2,20:2/in:11,21:2,19:2", (6, 4), "22/16 20/16"),
        Moment("doubles", None, (5, 5), "in/20(2) 20/15(2)"),
        Moment("hit", "in:9,22:2,20:2,13:2/in:10,22:2,20:2,18:1", (6, 1), "in/24 13/7*", (7,)),
        Moment("enter", "in:10,bar:1,22:2,13:2/in:11,9:2,5:2", (5, 4), "bar/21 13/8", (BAR,)),
        Moment(
            "one_two", "in:11,24:1,23:1,22:2/in:11,9:2,6:2", (2, 1), "24/22 23/22",
            then=(5, "in/20(2) 22/17(2)"),
        ),
        _BEAR_OFF,
        _GAMMON._replace(topic="score_single"),
    ),
}  # fmt: skip

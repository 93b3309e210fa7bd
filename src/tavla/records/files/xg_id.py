"""Reads and writes eXtreme Gammon's position ID, which is always seen by the bottom player."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from tavla.rules import BAR, Board

from .setting import PositionIdError, Setting, as_setting, dice_of_id

if TYPE_CHECKING:
    from tavla.rules.library import AnyPosition

XGID = re.compile(
    r"(?<![-A-Pa-p])(?P<places>[-A-Pa-p]{26}):(?P<cube>\d\d?):(?P<owner>-1|0|1):(?P<turn>-1|1)"
    r":(?P<dice>\d\d|[DBRdbr]):(?P<bottom>\d{1,5}):(?P<top>\d{1,5}):(?P<flags>[0-3])"
    r":(?P<length>\d{1,5})\b"
)
"""Finds the ID. A cube is written as its power of two."""

_BOTTOM = 1
_TOP = -1
_CENTRED = 0
_CRAWFORD_OR_JACOBY = 1  # a flag: Crawford in a match, and Jacoby in money play
_BEAVERS = 2  # a flag, in money play
_LARGEST_CUBE_POWER = 15
_WRITTEN_CUBE_LIMIT = 10  # the last field, also a power of two


def read_xgid(found: re.Match[str]) -> Setting:
    """Read an ID that `XGID` found, or raise PositionIdError."""
    places = found["places"]
    cube_power = int(found["cube"])
    if places[0].isupper() or places[BAR].islower() or cube_power > _LARGEST_CUBE_POWER:
        raise PositionIdError("the XGID has a checker on the wrong bar, or an impossible cube")
    board = Board(_counts(places, one="A"), _counts(reversed(places), one="a"))
    turn = int(found["turn"])
    is_bottom = turn == _BOTTOM
    score = (int(found["bottom"]), int(found["top"]))
    length = int(found["length"])
    flags = int(found["flags"])
    setting = Setting(
        board if is_bottom else board.flipped(),
        on_roll="bottom" if is_bottom else "top",
        dice=dice_of_id(*map(int, found["dice"])) if found["dice"].isdigit() else None,
        cube=2**cube_power,
        cube_owner=_cube_owner(int(found["owner"]), turn),
        score=score if is_bottom else score[::-1],
        match_length=length,
        crawford=bool(length and flags & _CRAWFORD_OR_JACOBY),
        jacoby=bool(not length and flags & _CRAWFORD_OR_JACOBY),
    )
    return setting.with_beavers(allowed=bool(not length and flags & _BEAVERS))


def xgid(setting: AnyPosition) -> str:
    """Return the position's XGID, beginning with `XGID=`."""
    setting = as_setting(setting)
    is_bottom = setting.on_roll == "bottom"
    turn = _BOTTOM if is_bottom else _TOP
    board = setting.board if is_bottom else setting.board.flipped()
    bottom_score, top_score = setting.score if is_bottom else setting.score[::-1]
    fields = (
        "".join(map(_letter, board.mine, reversed(board.his))),
        setting.cube.bit_length() - 1,
        {None: _CENTRED, "mover": turn, "opponent": -turn}[setting.cube_owner],
        turn,
        "{}{}".format(*setting.dice or (0, 0)),
        bottom_score,
        top_score,
        _flags(setting),
        setting.match_length,
        _WRITTEN_CUBE_LIMIT,
    )
    return "XGID=" + ":".join(map(str, fields))


def _counts(places: Iterable[str], *, one: str) -> tuple[int, ...]:
    """Count one side's checkers. `one` is its letter for a single checker, and the next is two."""
    return tuple(
        ord(letter) - ord(one) + 1 if letter != "-" and letter.isupper() == one.isupper() else 0
        for letter in places
    )


def _letter(bottom_checkers: int, top_checkers: int) -> str:
    if bottom_checkers:
        return chr(ord("A") + bottom_checkers - 1)
    if top_checkers:
        return chr(ord("a") + top_checkers - 1)
    return "-"


def _cube_owner(owner: int, turn: int) -> Literal["mover", "opponent"] | None:
    if owner == _CENTRED:
        return None
    return "mover" if owner == turn else "opponent"


def _flags(setting: Setting) -> int:
    if setting.match_length:
        return _CRAWFORD_OR_JACOBY if setting.crawford else 0
    jacoby = _CRAWFORD_OR_JACOBY if setting.jacoby else 0
    beavers = _BEAVERS if setting.beavers else 0
    return jacoby | beavers

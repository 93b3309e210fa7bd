"""Finds and reads any kind of position ID in pasted text."""

from __future__ import annotations

import re

from tavla.rules import VARIANTS, Board, TavlaError
from tavla.rules.errors import quoted

from .fibs_line import FIBS_LINE, read_fibs_line
from .gnubg_ids import read_gnubg_ids
from .gnubg_search import gnubg_candidates
from .ogid import OGID, read_ogid
from .pasted_text import tidied
from .setting import PositionIdError, Setting
from .xg_id import XGID, read_xgid

_POSITION_ID = re.compile("[A-Za-z0-9+/]{14}(:[A-Za-z0-9+/]{12})?")
_SIDE_OF_A_BOARD = r"(?:[-\d\s,:barp]|in:)*"
_DAMAGED_BY_LABEL = {
    "xgid": "the XGID is incomplete or damaged: it needs a board of 26 characters, and then "
    "at least 8 fields",
    "ogid": "the OGID is incomplete or damaged: it needs both sides' checkers, the cube, the dice "
    "and a colour",
}


def is_board_text(text: str) -> bool:
    """Say whether this is meant as board text, and not as an ID."""
    is_made_so = re.fullmatch(rf"{_SIDE_OF_A_BOARD}/{_SIDE_OF_A_BOARD}", text, re.IGNORECASE)
    begins_so = re.match(r"(in|bar|\d{1,3}):\d{1,3}p?\s*([,/]|$)", text, re.IGNORECASE)
    return bool(is_made_so or begins_so) and not _POSITION_ID.fullmatch(text)


def read_id(text: str) -> Setting:
    """Read an XGID, GNU Backgammon's IDs, an OGID, a FIBS board line or board text.

    An ID may stand among other text, such as the board that a program copies with it.
    Raises PositionIdError, or BoardError if the checkers cannot stand as they are given.
    """
    if not isinstance(text, str):
        raise TypeError(f"expected an ID as text, not {type(text).__name__}")
    text = tidied(text)
    if is_board_text(text):
        return Setting(Board.parse(VARIANTS["classic"], text))
    if setting := _find_id(text):
        return _checked(setting)
    # Mail and narrow windows break a long ID across lines.
    if setting := _find_long_id("".join(text.split())):
        return _checked(setting)
    for label, complaint in _DAMAGED_BY_LABEL.items():
        if label in text.lower():
            raise PositionIdError(complaint)
    raise PositionIdError(
        f"{quoted(text)} is not an XGID, a GNU Backgammon ID, an OGID, a FIBS board line "
        "or board text"
    )


def _find_id(text: str) -> Setting | None:
    if setting := _find_long_id(text):
        return setting
    if "xgid" in text.lower():
        return None
    refusals = []
    for ids in gnubg_candidates(text):
        try:
            return _checked(read_gnubg_ids(*ids))
        except TavlaError as error:  # It may have been a name, with the real ID further on.
            refusals.append(error)
    if refusals:
        raise refusals[0]
    return None


def _find_long_id(text: str) -> Setting | None:
    for pattern, read in ((XGID, read_xgid), (OGID, read_ogid), (FIBS_LINE, read_fibs_line)):
        if found := pattern.search(text):
            return read(found)
    return None


def _checked(setting: Setting) -> Setting:
    Board.parse(VARIANTS["classic"], str(setting.board))
    if setting.match_length and max(setting.score) >= setting.match_length:
        raise PositionIdError("the ID's score has already reached the length of the match")
    return setting

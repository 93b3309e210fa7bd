"""The POSITION of `tavla position`, `hint` and `rollout`: text, a file or standard input."""

from __future__ import annotations

import json
import re
import sys
from pathlib import Path

from tavla.app.coach.messages import Query
from tavla.app.coach.position_ids import query_of
from tavla.app.coach.position_links import linked_position
from tavla.engine.request import check_stakes
from tavla.records import FormatError, files
from tavla.records.codec import Json
from tavla.records.files import Setting
from tavla.records.files.ids import is_board_text
from tavla.records.files.pasted_text import tidied
from tavla.records.files.setting import PositionIdError
from tavla.rules import VARIANTS, Board, SettingsError
from tavla.rules.errors import quoted
from tavla.rules.settings import UNLIMITED_ONLY

from . import requests
from .code_page import expected_code_page

_STANDARD_INPUT = "-"
_LONGEST_DICE_TEXT = len("6-6")
_NO_DICE = ("00", "0-0")  # as an XGID writes a position before the roll
_FILE_NAME = re.compile(r"[^:\n]+\.[A-Za-z]{2,4}")
_SGF_START = re.compile(r"\(\s*;")


def read_setting(text: str) -> Setting:
    """Return the backgammon position in the text, or in the file that it names."""
    if text == "start":
        return Setting(Board.start(VARIANTS["classic"]))
    if text == _STANDARD_INPUT:
        return _read_file(sys.stdin.buffer.read(files.MAX_BYTES) if sys.stdin else b"")
    if _is_file(text) or _FILE_NAME.fullmatch(text):
        with Path(text).open("rb") as file:
            data = file.read(files.MAX_BYTES)
        try:
            return _read_file(data)
        except FormatError as error:
            raise PositionIdError(f"cannot read a position from {text}: {error}") from None
    if _SGF_START.match(tidied(text)):
        return _read_file(tidied(text).encode(errors="replace"))
    return files.read_id(text)


def is_stray_file_name(words: list[str]) -> bool:
    """Return whether the last of several words names a file, and they do not name one together."""
    is_named = len(words) > 1 and _FILE_NAME.fullmatch(words[-1]) is not None
    return is_named and not _is_file(" ".join(words))


def request_for(words: list[str], key: str, options: list[str] | None, given: Json) -> Json:
    """Return the request for a command's POSITION and DICE, which the shell gave as `words`.

    An ID brings its own dice, cube, score and money rules. A link to Analysis also brings
    its game and what is owed. DICE, `options` and `given` win over them.
    """
    if not words:
        raise SettingsError('give a position, or "start"')
    first = tidied(words[0])
    if linked := linked_position(first):
        request = _request_for_link(linked, words[1:], options, given)
    elif first == "start" or is_board_text(first):
        if len(words) > 2:
            raise SettingsError(f"unexpected {quoted(words[2])} after the board and the dice")
        dice = words[1] if len(words) == 2 else None
        request = _request_for_board(first, dice, key, options) | given
    else:
        request = _request_for_id(words, key, options) | given
    check_stakes(request)
    return request


def _request_for_board(board: str, dice: str | None, key: str, options: list[str] | None) -> Json:
    if dice in _NO_DICE:
        return requests.from_arguments(key, options, board) | {"dice": None}
    return requests.from_arguments(key, options, board, dice)


def _request_for_link(
    linked: Query, more_words: list[str], options: list[str] | None, given: Json
) -> Json:
    if len(more_words) > 1:
        raise SettingsError(f"unexpected {quoted(more_words[1])} after the link and the dice")
    from_link: Json = dict(linked)
    dice = more_words[0] if more_words else None
    typed = _request_for_board(linked["board"], dice, linked["variant"], options)
    typed["options"] = linked["options"] | typed["options"]
    owed = from_link.get("owed", {})
    if dice is not None:  # Other dice are a roll of the mover's own.
        owed = {name: value for name, value in owed.items() if name == "plain_rolls"}
    flags = given | {"owed": owed | given.get("owed", {})}
    return from_link | typed | flags | {"starter": given.get("starter") or linked["starter"]}


def _request_for_id(words: list[str], key: str, options: list[str] | None) -> Json:
    # A shell splits an unquoted ID at its spaces, so only a short last word is the dice.
    has_dice = len(words) > 1 and len(words[-1]) <= _LONGEST_DICE_TEXT
    query = query_of(read_setting(" ".join(words[:-1] if has_dice else words)))
    game = requests.game(key, options)
    if game.contact != "hit":
        raise SettingsError(f"an ID is a backgammon position; give board text for {key}")
    request = _request_for_board(query["board"], words[-1] if has_dice else None, key, options)
    if game.cube:
        money_rules = {rule: query["options"][rule] for rule in UNLIMITED_ONLY}
        request["options"] = money_rules | request["options"]
    from_id = {
        "dice": query["dice"] and list(query["dice"]),
        "cube": query["cube"],
        "match": query["match"],
    }
    return from_id | request


def _is_file(text: str) -> bool:
    try:
        return bool(text) and Path(text).exists()
    except OSError:  # A pasted board is too long to be a file's name.
        return False


def _read_file(data: bytes) -> Setting:
    if setting := files.read_position_file(data, expected_code_page(None)):
        return setting
    try:
        # An ID is ASCII, so it does not matter if the words around it are decoded wrongly.
        return files.read_id(data.decode(json.detect_encoding(data), errors="replace"))
    except PositionIdError:
        if _is_match(data):
            raise PositionIdError("it holds a whole match, which `tavla review` reads") from None
        raise


def _is_match(data: bytes) -> bool:
    try:
        files.read_match(data)
    except FormatError:
        return False
    return True

"""One position with its cube and score, as an XGID or a GNU Backgammon ID."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from tavla.rules import BAR, VARIANTS, Board, Dice
from tavla.rules.errors import quoted
from tavla.rules.steps import checked_dice

from ..json_input import FormatError

_LONGEST_TEXT = 4000  # XG copies an ID together with a diagram and an analysis
_XGID = re.compile(
    r"([-A-Pa-p]{26}):(\d\d?):(-1|0|1):(-1|1):(\d\d|[DBRdbr]):(\d{1,5}):(\d{1,5}):([0-3]):(\d{1,5})\b"
)
_BASE64 = "[A-Za-z0-9+/]"
_GNUBG = re.compile(rf"(?<!{_BASE64})({_BASE64}{{14}})(?::({_BASE64}{{12}}))?(?!{_BASE64}|:)")
_LABELLED = re.compile(r"position id\s*:\s*(\S+).*?match id\s*:\s*(\S+)", re.I | re.DOTALL)
# The match ID's fields and their widths in bits, lowest first.
_FIELDS = {
    "cube": 4, "owner": 2, "roller": 1, "crawford": 1, "state": 3, "turn": 1, "doubled": 1,
    "resigned": 2, "die": 3, "other_die": 3, "length": 15, "top": 15, "bottom": 15, "no_jacoby": 1,
}  # fmt: skip
_CENTRED = 3


class Setting(NamedTuple):
    """A backgammon position. `board` and `score` are the mover's first; length 0 is money play."""

    board: Board
    on_roll: Literal["bottom", "top"] = "bottom"
    dice: Dice | None = None
    cube: int = 1
    cube_owner: Literal["mover", "opponent"] | None = None
    score: tuple[int, int] = (0, 0)
    match_length: int = 0
    crawford: bool = False
    jacoby: bool = False


def is_board_text(text: str) -> bool:
    """Whether this is meant as board text, and not as an ID."""
    is_made_so = re.fullmatch(r"[-\d\s,:barp]*/[-\d\s,:barp]*", text, re.IGNORECASE)
    return bool(is_made_so) and not _GNUBG.fullmatch(text)


def read_id(text: str) -> Setting:
    """Read board text or either kind of ID, alone or among the text that programs copy with it."""
    text = text[:_LONGEST_TEXT].strip()
    if labelled := _LABELLED.search(text):
        text = ":".join(labelled.groups())
    if is_board_text(text):
        setting = Setting(Board.parse(VARIANTS["classic"], text))
    elif found := _XGID.search(text):
        setting = _read_xgid(found)
    elif "xgid" not in text.lower() and (found := _GNUBG.fullmatch(text.rpartition(" ")[2])):
        setting = _read_gnubg(*found.groups())
    else:
        raise FormatError(f"{quoted(text)} is not an XGID, a GNU Backgammon ID or board text")
    Board.parse(VARIANTS["classic"], str(setting.board))
    if setting.match_length and max(setting.score) >= setting.match_length:
        raise FormatError("the ID's score has already reached the length of the match")
    return setting


def _read_xgid(found: re.Match[str]) -> Setting:
    cube, owner, turn, bottom, top, flags, length = (int(found[i]) for i in (2, 3, 4, 6, 7, 8, 9))
    places = found[1]
    if places[0].isupper() or places[BAR].islower() or cube > 15:
        raise FormatError("the XGID has a checker on the wrong bar, or an impossible cube")
    low = [ord(letter) - ord("A") + 1 if letter.isupper() else 0 for letter in places]
    high = [ord(letter) - ord("a") + 1 if letter.islower() else 0 for letter in reversed(places)]
    board, is_bottom = Board(tuple(low), tuple(high)), turn == 1
    is_rolled = found[5].isdigit() and found[5] != "00"
    return Setting(
        board if is_bottom else board.flipped(),
        "bottom" if is_bottom else "top",
        checked_dice([int(face) for face in found[5]]) if is_rolled else None,
        1 << cube,
        None if not owner else "mover" if owner == turn else "opponent",
        (bottom, top) if is_bottom else (top, bottom),
        length,
        crawford=bool(length and flags & 1),
        jacoby=bool(not length and flags & 1),
    )


def xgid(setting: Setting) -> str:
    """The XGID, which is always written from the bottom player's side."""
    turn = 1 if setting.on_roll == "bottom" else -1
    board = setting.board if turn == 1 else setting.board.flipped()
    places = "".join(
        chr(ord("A") + low - 1) if low else chr(ord("a") + high - 1) if high else "-"
        for low, high in zip(board.mine, reversed(board.his), strict=True)
    )
    owner = {None: 0, "mover": turn, "opponent": -turn}[setting.cube_owner]
    dice = "{}{}".format(*setting.dice or (0, 0))
    flags = int(setting.crawford if setting.match_length else setting.jacoby)
    fields = setting.cube.bit_length() - 1, owner, turn, dice, *setting.score[::turn], flags
    return f"XGID={places}:{':'.join(map(str, fields))}:{setting.match_length}:10"


def _read_gnubg(position_id: str, match_id: str | None) -> Setting:
    # Each point is a run of ones ended by a zero: the opponent's 25, and then the mover's.
    runs = [len(run) for run in f"{_number(position_id):080b}"[::-1].split("0")]
    if len(runs) <= 2 * BAR or any(runs[2 * BAR :]):
        raise FormatError("the position ID holds too many checkers")
    board = Board((0, *runs[BAR : 2 * BAR]), (0, *runs[:BAR]))
    if match_id is None:
        return Setting(board)
    bits, field = _number(match_id), dict[str, int]()
    for name, width in _FIELDS.items():
        bits, field[name] = divmod(bits, 1 << width)
    roller, owner, dice = field["roller"], field["owner"], (field["die"], field["other_die"])
    return Setting(
        board,
        "bottom" if roller else "top",
        checked_dice(dice) if any(dice) else None,
        1 << field["cube"],
        None if owner > 1 else "mover" if owner == roller else "opponent",
        (field["bottom"], field["top"]) if roller else (field["top"], field["bottom"]),
        field["length"],
        crawford=bool(field["crawford"]),
        jacoby=not field["length"] and not field["no_jacoby"],
    )


def gnubg_id(setting: Setting) -> str:
    """The position ID and the match ID, joined by a colon."""
    runs = "".join("1" * count + "0" for count in (*setting.board.his[1:], *setting.board.mine[1:]))
    roller = int(setting.on_roll == "bottom")
    high, low = sorted(setting.dice or (0, 0), reverse=True)
    bottom, top = setting.score[:: 1 if roller else -1]
    owner = {None: _CENTRED, "mover": roller, "opponent": 1 - roller}[setting.cube_owner]
    cube, crawford = setting.cube.bit_length() - 1, setting.crawford
    values = (
        cube,
        owner,
        roller,
        crawford,
        1,
        roller,
        0,
        0,
        high,
        low,
        setting.match_length,
        top,
        bottom,
    )
    return f"{_text(int(runs[::-1], 2), 10)}:{_text(_packed((*values, not setting.jacoby)), 9)}"


def _packed(values: Iterable[int]) -> int:
    bits = shift = 0
    for value, (name, width) in zip(values, _FIELDS.items(), strict=True):
        if value >> width:
            raise FormatError(f"a GNU Backgammon ID has no room for so large a {name}")
        bits, shift = bits | value << shift, shift + width
    return bits


def _number(text: str) -> int:
    return int.from_bytes(base64.b64decode(text + "=" * (-len(text) % 4)), "little")


def _text(number: int, size: int) -> str:
    return base64.b64encode(number.to_bytes(size, "little")).decode().rstrip("=")

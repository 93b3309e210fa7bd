"""Reads and writes GNU Backgammon's position ID and match ID, which are bits in base 64."""

from __future__ import annotations

import base64
from typing import TYPE_CHECKING, Literal

from tavla.rules import BAR, Board

from .setting import PositionIdError, Setting, as_setting, dice_of_id

if TYPE_CHECKING:
    from tavla.rules.library import AnyPosition

_POSITION_BYTES = 10
_MATCH_BYTES = 9
# The match ID's fields and their widths in bits, lowest first.
_FIELDS = {
    "cube": 4,  # as a power of two
    "owner": 2,
    "roller": 1,
    "crawford": 1,
    "state": 3,
    "turn": 1,
    "doubled": 1,
    "resigned": 2,
    "die": 3,
    "other_die": 3,
    "length": 15,
    "top": 15,
    "bottom": 15,
    "no_jacoby": 1,
}
_TOP = 0
_BOTTOM = 1
_CENTRED = 3
_STATE_PLAYING = 1


def read_gnubg_ids(position_id: str, match_id: str | None) -> Setting:
    """Read the two IDs, or raise PositionIdError. A position ID alone is money play."""
    board = _read_board(position_id)
    if match_id is None:
        return Setting(board)
    fields = _unpacked(_number(match_id))
    is_bottom = fields["roller"] == _BOTTOM
    score = (fields["bottom"], fields["top"])
    return Setting(
        board,
        on_roll="bottom" if is_bottom else "top",
        dice=dice_of_id(fields["die"], fields["other_die"]),
        cube=2 ** fields["cube"],
        cube_owner=_cube_owner(fields["owner"], fields["roller"]),
        score=score if is_bottom else score[::-1],
        match_length=fields["length"],
        crawford=bool(fields["crawford"]),
        jacoby=not fields["length"] and not fields["no_jacoby"],
    )


def gnubg_id(setting: AnyPosition) -> str:
    """Return the position ID and the match ID, joined by a colon."""
    setting = as_setting(setting)
    return f"{_position_id(setting.board)}:{_match_id(setting)}"


def _read_board(position_id: str) -> Board:
    """Each point is a run of ones ended by a zero: the opponent's 25, and then the mover's."""
    lowest_bit_first = f"{_number(position_id):0{8 * _POSITION_BYTES}b}"[::-1]
    counts = [len(run) for run in lowest_bit_first.split("0")]
    his = counts[:BAR]
    mine = counts[BAR : 2 * BAR]
    padding = counts[2 * BAR :]
    if not padding or any(padding):
        raise PositionIdError("the position ID holds too many checkers")
    return Board((0, *mine), (0, *his))


def _position_id(board: Board) -> str:
    lowest_bit_first = "".join("1" * count + "0" for count in (*board.his[1:], *board.mine[1:]))
    return _text(int(lowest_bit_first[::-1], 2), _POSITION_BYTES)


def _match_id(setting: Setting) -> str:
    is_bottom = setting.on_roll == "bottom"
    roller = _BOTTOM if is_bottom else _TOP
    opponent = _TOP if is_bottom else _BOTTOM
    high, low = sorted(setting.dice or (0, 0), reverse=True)
    bottom_score, top_score = setting.score if is_bottom else setting.score[::-1]
    fields = {
        "cube": setting.cube.bit_length() - 1,
        "owner": {None: _CENTRED, "mover": roller, "opponent": opponent}[setting.cube_owner],
        "roller": roller,
        "crawford": int(setting.crawford),
        "state": _STATE_PLAYING,
        "turn": roller,
        "doubled": 0,
        "resigned": 0,
        "die": high,
        "other_die": low,
        "length": setting.match_length,
        "top": top_score,
        "bottom": bottom_score,
        "no_jacoby": int(not setting.jacoby),
    }
    return _text(_packed(fields), _MATCH_BYTES)


def _cube_owner(owner: int, roller: int) -> Literal["mover", "opponent"] | None:
    if owner not in (_TOP, _BOTTOM):
        return None
    return "mover" if owner == roller else "opponent"


def _unpacked(bits: int) -> dict[str, int]:
    fields = {}
    for name, width in _FIELDS.items():
        bits, fields[name] = divmod(bits, 2**width)
    return fields


def _packed(fields: dict[str, int]) -> int:
    bits = 0
    shift = 0
    for name, width in _FIELDS.items():
        if not 0 <= fields[name] < 2**width:
            raise PositionIdError(f"a GNU Backgammon ID has no room for so large a {name}")
        bits |= fields[name] << shift
        shift += width
    return bits


def _number(text: str) -> int:
    padded = text + "=" * (-len(text) % 4)
    return int.from_bytes(base64.b64decode(padded), "little")


def _text(number: int, size: int) -> str:
    return base64.b64encode(number.to_bytes(size, "little")).decode().rstrip("=")

"""The moves of a draft, as they were entered, and their JSON.

A move names a side only where the rules cannot tell whose it is. Correcting who started a game
therefore corrects the whole of that game.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, get_args

from tavla.app.match.messages import Stored
from tavla.records.codec import read_side
from tavla.records.json_input import FormatError, expect, optional, required
from tavla.rules import BAR, OFF, RESERVE, Dice, Side
from tavla.rules.errors import quoted
from tavla.rules.notation import Hop
from tavla.rules.steps import checked_dice

CubeWord = Literal["double", "take", "pass", "beaver"]

MOST_HOPS = 8
"""The most moves of checkers in one play. A legal play has at most four."""


@dataclass(frozen=True, slots=True)
class Start:
    """Who rolls first, in a game whose opening roll is not played."""

    side: Side


@dataclass(frozen=True, slots=True)
class Turn:
    """A roll and its play. Either is None until it is entered, and a blocked turn has no hops.

    Each group of a ladder is a turn of its own, and so is a named double. In an opening roll
    White's die comes first. `is_kept` says that the play was really made, although it is illegal.
    """

    dice: Dice | None = None
    hops: tuple[Hop, ...] | None = None
    is_kept: bool = False


@dataclass(frozen=True, slots=True)
class CubeMove:
    """An offer of the cube, or an answer to one."""

    word: CubeWord


@dataclass(frozen=True, slots=True)
class Resignation:
    """An accepted resignation. `value` is 1 for a single game, and None for the whole match."""

    side: Side
    value: int | None


Move = Start | Turn | CubeMove | Resignation


def is_answer(move: Move | None) -> bool:
    """Say whether a move answers an offer of the cube."""
    return isinstance(move, CubeMove) and move.word != "double"


def write_move(move: Move) -> Stored:
    """Return a move's JSON, such as `{"type": "turn", "dice": [3, 1], "hops": [[13, 9]]}`."""
    match move:
        case Start(side):
            return {"type": "start", "side": int(side)}
        case Turn(dice, hops, is_kept):
            return {"type": "turn", "dice": dice, "hops": hops} | (
                {"kept": True} if is_kept else {}
            )
        case CubeMove(word):
            return {"type": word}
        case Resignation(side, value):
            return {"type": "resign", "side": int(side), "value": value}


def read_move(value: object) -> Move:
    """Read a move from its JSON, or raise a TavlaError."""
    data = expect(value, dict, "a move")
    kind = required(data, "type", str)
    if kind == "turn":
        return _read_turn(data)
    if kind == "start":
        return Start(read_side(data, "side"))
    if kind == "resign":
        return Resignation(read_side(data, "side"), optional(data, "value", int))
    for word in get_args(CubeWord):
        if kind == word:
            return CubeMove(word)
    raise FormatError(f"there is no move of type {quoted(kind)}")


def _read_turn(data: Stored) -> Turn:
    dice = optional(data, "dice", list)
    hops = optional(data, "hops", list)
    if hops is not None and len(hops) > MOST_HOPS:
        raise FormatError(f"a play has more than the limit of {MOST_HOPS} hops")
    return Turn(
        None if dice is None else checked_dice(dice),
        None if hops is None else tuple(map(_read_hop, hops)),
        is_kept=bool(optional(data, "kept", bool)),
    )


def _read_hop(value: object) -> Hop:
    if isinstance(value, list) and len(value) == 2:
        source, target = (expect(point, int, "a point") for point in value)
        if OFF < source <= RESERVE and OFF <= target <= BAR:
            return source, target
    raise FormatError(f"a hop is two places from {OFF} to {RESERVE}, not {quoted(value)}")

"""Everything that can happen in a match. A match is the fold of a list of these."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum

from .steps import Dice


class Side(IntEnum):
    """The first and the second player. A side indexes pairs such as the score."""

    WHITE = 0
    BLACK = 1

    @property
    def opponent(self) -> Side:
        """The other side."""
        return Side.BLACK if self is Side.WHITE else Side.WHITE


@dataclass(frozen=True, slots=True)
class Opening:
    """Each side rolls one die for who starts; the first die is White's."""

    dice: Dice


@dataclass(frozen=True, slots=True)
class Roll:
    """A side rolls for its turn."""

    side: Side
    dice: Dice


@dataclass(frozen=True, slots=True)
class Move:
    """A side makes its play, in standard notation; a blocked turn is the empty play."""

    side: Side
    play: str


@dataclass(frozen=True, slots=True)
class NameDouble:
    """A side that has played a 1-2 names the double that it will play next. No dice are rolled."""

    side: Side
    die: int


@dataclass(frozen=True, slots=True)
class Double:
    """A side offers the cube."""

    side: Side


@dataclass(frozen=True, slots=True)
class Take:
    """A side accepts a double or a beaver."""

    side: Side


@dataclass(frozen=True, slots=True)
class Pass:
    """A side declines a double or a beaver, and loses the game."""

    side: Side


@dataclass(frozen=True, slots=True)
class Beaver:
    """A doubled side redoubles at once and keeps the cube."""

    side: Side


@dataclass(frozen=True, slots=True)
class Resign:
    """A side offers to resign the game. An offer of the most it can lose ends the game."""

    side: Side
    value: int


@dataclass(frozen=True, slots=True)
class Accept:
    """A side accepts the opponent's resignation."""

    side: Side


@dataclass(frozen=True, slots=True)
class Refuse:
    """A side refuses the opponent's resignation, and play goes on."""

    side: Side


@dataclass(frozen=True, slots=True)
class NextGame:
    """The board is set up for the next game."""


@dataclass(frozen=True, slots=True)
class Forfeit:
    """A side resigns the whole match, at any moment."""

    side: Side


@dataclass(frozen=True, slots=True)
class Stop:
    """A side ends unlimited play between two games."""

    side: Side


GameEvent = (
    Opening | Roll | Move | NameDouble | Double | Take | Pass | Beaver | Resign | Accept | Refuse
)
Event = GameEvent | NextGame | Forfeit | Stop

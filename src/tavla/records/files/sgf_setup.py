"""SGF's properties that set up a board, a cube, a turn or a roll instead of playing to it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from string import ascii_lowercase

from tavla.rules import BAR, OFF, Board, Cube, Dice, Side, Variant
from tavla.rules.errors import quoted
from tavla.rules.variants import RESERVE

from ..json_input import FormatError
from .raw import is_cube_value
from .sgf_trees import Node

BOARD_PROPERTIES = frozenset({"AE", "AW", "AB"})
SIDE_LETTERS = ("W", "B")  # indexed by Side

_POINTS = ascii_lowercase[:24]  # White's 1 to 24
_SIDES = {"w": Side.WHITE, "b": Side.BLACK}


def letters_of(variant: Variant, side: Side) -> dict[int, str]:
    """Return SGF's letter for each of a side's places."""
    letters = {BAR: "y", OFF: "z"}
    for whites_point, letter in enumerate(_POINTS, start=1):
        point = whites_point if side is Side.WHITE else variant.across[whites_point]
        letters[point] = letter
    return letters


def letters_in_plays(variant: Variant, side: Side) -> dict[int, str]:
    """Return the letters that a play can have. SGF has none for a reserve, so "+" is our own."""
    return letters_of(variant, side) | {RESERVE: "+"}


@dataclass
class Setup:
    """What the nodes so far have set up. `board` is seen by White."""

    variant: Variant
    board: Board
    cube: Cube
    turn: Side | None = None
    dice: Dice | None = None

    def take(self, node: Node) -> None:
        """Apply one node's set-up properties, or raise FormatError."""
        self._take_board(node)
        self._take_cube(node)
        for value in node.get("PL", ()):
            self.turn = _SIDES.get(value.strip().lower())
        for value in node.get("DI", ()):
            roll = re.fullmatch("(?P<first>[1-6])(?P<second>[1-6])", value.strip())
            self.dice = (int(roll["first"]), int(roll["second"])) if roll else None

    def board_for(self, side: Side) -> Board:
        """Return the board as `side` sees it."""
        return self.board if side is Side.WHITE else self.board.flipped()

    def _take_board(self, node: Node) -> None:
        if not node.keys() & BOARD_PROPERTIES:
            return
        # A board that is listed without AE[] is still meant whole, not as fifteen more checkers.
        emptied = _listed_letters(node.get("AE", ["a:y"]))
        sides = []
        for side, name in ((Side.WHITE, "AW"), (Side.BLACK, "AB")):
            added = _listed_letters(node.get(name, []))
            counts = list(self.board_for(side).mine)
            for place, letter in letters_of(self.variant, side).items():
                kept = 0 if letter in emptied else counts[place]
                counts[place] = 0 if place == OFF else kept + added.count(letter)
            sides.append(tuple(counts))
        self.board = Board(sides[Side.WHITE], sides[Side.BLACK])

    def _take_cube(self, node: Node) -> None:
        for value in node.get("CV", ()):
            if not re.fullmatch(r"\s*[0-9]{1,9}\s*", value) or not is_cube_value(int(value)):
                raise FormatError(f"a cube cannot show {quoted(value)}")
            self.cube = self.cube._replace(value=int(value))
        # SGF's standard says CO[] and GNU Backgammon says CP[], which is also a copyright notice.
        for value in (*node.get("CO", ()), *node.get("CP", ())):
            owner = value.strip().lower()
            if owner in ("w", "b", "c"):
                self.cube = self.cube._replace(owner=_SIDES.get(owner))


def _listed_letters(values: list[str]) -> list[str]:
    """Return the letters of a list of places, in which `a:y` is a range."""
    letters: list[str] = []
    for value in values:
        found = re.fullmatch("([a-z])(?::([a-z]))?", value.strip().lower())
        if found:
            first, last = found.groups()
            letters += map(chr, range(ord(first), ord(last or first) + 1))
        elif value.strip():
            raise FormatError(f"its SGF sets up the place {quoted(value)}, which no board has")
    return letters

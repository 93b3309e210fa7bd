"""The board, seen by the side to move, and its one-line text form."""

from __future__ import annotations

import re
from typing import NamedTuple

from . import library
from .errors import BoardError, quoted
from .variants import RESERVE, Variant, as_variant

OFF = 0
HOME = 6  # the highest point of the home board
START_QUARTER = 19  # the lowest point of the quarter that holds the start
START = 24
BAR = 25
WAITING = 0  # the index at which a side keeps the count of its reserve

_LONGEST_TEXT = 400
_NAMED_PLACES = {"in": WAITING, "bar": BAR}
_POINT_AND_COUNT = re.compile(r"(in|bar|[0-9]{1,3}):([0-9]{1,3})(p?)")


class Board(NamedTuple):
    """Both sides' checkers. Each side counts its own points, from 24 down to 1; 25 is its bar.

    `mine[p]` is how many checkers the mover has on his point p, and `mine[0]` how many wait in his
    reserve. Bit p of `my_pinned` is set when his lone checker there is pinned. All others are off.
    """

    mine: tuple[int, ...]
    his: tuple[int, ...]
    my_pinned: int = 0
    his_pinned: int = 0

    @classmethod
    def start(cls, variant: Variant | str) -> Board:
        """Return the variant's starting position."""
        setup = dict(as_variant(variant).start)
        side = tuple(setup.get(point, 0) for point in (RESERVE, *range(1, BAR + 1)))
        return cls(side, side)

    @classmethod
    def parse(cls, variant: Variant | str, text: str) -> Board:
        """Read board text such as `13:13,8:2/17:1p,6:14`, and check it against the variant."""
        variant = as_variant(variant)
        text = str(text)
        if len(text) > _LONGEST_TEXT:
            raise BoardError(f"board text is longer than {_LONGEST_TEXT} characters")
        if text.lstrip().lower().startswith("xgid="):
            raise BoardError("that is a position ID, not board text: `Match.at` takes one")
        sides = text.lower().split("/")
        if len(sides) != 2:
            raise BoardError(f"a board is MOVER/OPPONENT with one slash, not {quoted(text)}")
        my_text, his_text = sides
        mine, my_pinned = _parse_side(my_text)
        his, his_pinned = _parse_side(his_text)
        board = cls(mine, his, my_pinned, his_pinned)
        _check_side(variant, board, "the mover")
        _check_side(variant, board.flipped(), "the opponent")
        if not any(mine) and not any(his) and not variant.last_roll:
            raise BoardError("neither side has a checker on the board")
        return board

    def flipped(self) -> Board:
        """Return the same position seen by the other side."""
        return Board(self.his, self.mine, self.his_pinned, self.my_pinned)

    @property
    def reserves(self) -> tuple[int, int]:
        """How many of the mover's and of the opponent's checkers have yet to enter the game."""
        return self.mine[WAITING], self.his[WAITING]

    @property
    def pips(self) -> tuple[int, int]:
        """The mover's and the opponent's pip counts."""
        return pip_count(self.mine), pip_count(self.his)

    def __str__(self) -> str:
        return f"{_side_text(self.mine, self.my_pinned)}/{_side_text(self.his, self.his_pinned)}"

    def __repr__(self) -> str:
        return f"<Board {self}>"

    def _repr_svg_(self) -> str:
        return library.draw(self).svg


def pip_count(side: tuple[int, ...]) -> int:
    """Return how far one side's checkers have to travel in all."""
    return sum(point * count for point, count in enumerate(side)) + BAR * side[WAITING]


def index_of(source: int) -> int:
    """Return where a side keeps its count for a step's source."""
    return WAITING if source == RESERVE else source


def _side_text(side: tuple[int, ...], pinned: int) -> str:
    items = (
        f"{'bar' if point == BAR else point}:{side[point]}{'p' if pinned >> point & 1 else ''}"
        for point in range(BAR, 0, -1)
        if side[point]
    )
    reserve = [f"in:{side[WAITING]}"] if side[WAITING] else []
    return ",".join([*reserve, *items]) or "-"


def _parse_side(text: str) -> tuple[tuple[int, ...], int]:
    side = [0] * (BAR + 1)
    pinned = 0
    if text.strip() == "-":
        return tuple(side), pinned
    for item in text.split(","):
        found = _POINT_AND_COUNT.fullmatch(item.strip())
        if not found:
            raise BoardError(f"cannot read {quoted(item)} in the board: expected point:count")
        name, count, pin = found.groups()
        point = _NAMED_PLACES[name] if name in _NAMED_PLACES else int(name)
        if name not in _NAMED_PLACES and not 1 <= point <= START:
            raise BoardError(f"the board has no point {name}: points are 1 to 24, and bar")
        if side[point]:
            raise BoardError(f"point {name} is listed twice for one side of the board")
        if not int(count):
            raise BoardError(f"point {name} is listed on the board with no checkers")
        side[point] = int(count)
        if pin:
            pinned |= 1 << point
    return tuple(side), pinned


def _check_side(variant: Variant, board: Board, who: str) -> None:
    if sum(board.mine) > variant.checkers:
        raise BoardError(
            f"{who} has {sum(board.mine)} checkers on the board; "
            f"{variant.key} has {variant.checkers}"
        )
    if board.mine[BAR] and variant.contact != "hit":
        raise BoardError(f"{who} has a checker on the bar, but {variant.key} has no hitting")
    if board.mine[WAITING] and not variant.has_reserve:
        raise BoardError(f"{who} has a checker in the reserve, but {variant.key} has none")
    if board.my_pinned and variant.contact != "pin":
        raise BoardError(f"{who} has a pinned checker, but {variant.key} has no pinning")
    for point in range(1, START + 1):
        his_point = variant.across[point]
        pinned = board.my_pinned >> point & 1
        pinning = board.his_pinned >> his_point & 1
        if pinned and board.mine[point] != 1:
            raise BoardError(f"only a lone checker can be pinned, not {who}'s on point {point}")
        if pinned and (pinning or not board.his[his_point]):
            raise BoardError(f"{who}'s checker on point {point} is pinned by nothing")
        if board.mine[point] and board.his[his_point] and not (pinned or pinning):
            raise BoardError(f"both sides have checkers on {who}'s point {point}")

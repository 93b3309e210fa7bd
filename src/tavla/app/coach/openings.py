"""A variant's opening rolls and the replies to them, as puzzles. The engine plays each line."""

from __future__ import annotations

from itertools import zip_longest
from typing import NamedTuple

from tavla.engine import Computer, CubeState, Situation
from tavla.rules import Board, Dice, Variant, legal_plays
from tavla.rules.owed import is_whole_turn, owed_at_the_start

from .puzzle_messages import OpeningMove, Puzzle
from .puzzle_sources import new_puzzle

_UNEQUAL_ROLLS = [(high, low) for high in range(2, 7) for low in range(1, high)]
_ROLLS = [*_UNEQUAL_ROLLS, *((die, die) for die in range(1, 7))]
_LONGEST_LINE = 8  # in plays


class _Line(NamedTuple):
    """The first plays of a game, and the situation of the side that rolls next."""

    moves: tuple[OpeningMove, ...]
    situation: Situation


def opening_puzzles(engine: Computer, variant: Variant) -> list[Puzzle]:
    """Return the first rolls, and then the replies to the best play of each.

    A forced play is no puzzle. Where the rules force the first plays, as in Fevga and Nardi, each
    line goes on until most rolls leave a choice. A roll that begins a ladder or earns a double is
    asked about, but starts no line.
    """
    cube = CubeState() if variant.cube else None
    owed = owed_at_the_start(variant)
    situation = Situation(variant, Board.start(variant), cube, mover_started=True)
    start = _Line((), situation.owing(owed))
    first_rolls = _UNEQUAL_ROLLS if variant.opening_roll == "play" else _ROLLS
    replies_by_line = [
        _replies(engine, _after(engine, start, dice), number)
        for number, dice in enumerate(first_rolls)
        if is_whole_turn(variant, owed, dice)
    ]
    # One reply from each line in turn, so that a session does not ask about one position only.
    replies = [reply for row in zip_longest(*replies_by_line) for reply in row if reply]
    return _puzzles_after(start, first_rolls) + replies


def _replies(engine: Computer, line: _Line, number: int) -> list[Puzzle]:
    rolls = _ROLLS[number:] + _ROLLS[:number]
    while True:
        puzzles = _puzzles_after(line, rolls)
        if 2 * len(puzzles) > len(rolls) or len(line.moves) == _LONGEST_LINE:
            return puzzles
        next_roll = _UNEQUAL_ROLLS[(number + 4 * len(line.moves)) % len(_UNEQUAL_ROLLS)]
        line = _after(engine, line, next_roll)


def _after(engine: Computer, line: _Line, dice: Dice) -> _Line:
    situation = line.situation
    plays = legal_plays(situation.variant, situation.board, dice)
    best = engine.rank(situation, dice)[0].result
    notation = next((str(play) for play in plays if play.result == best), "")
    return _Line((*line.moves, {"dice": dice, "play": notation}), situation.after(best))


def _puzzles_after(line: _Line, rolls: list[Dice]) -> list[Puzzle]:
    variant, board, *_ = line.situation
    return [_puzzle(line, dice) for dice in rolls if len(legal_plays(variant, board, dice)) > 1]


def _puzzle(line: _Line, dice: Dice) -> Puzzle:
    rolls = [*(move["dice"] for move in line.moves), dice]
    name = "-".join(f"{high}{low}" for high, low in rolls)
    puzzle = new_puzzle(f"opening/{line.situation.variant.key}/{name}", line.situation, dice)
    puzzle["line"] = list(line.moves)
    return puzzle

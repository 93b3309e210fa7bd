"""A `board:` line as a game, whether FIBS wrote it or GNU Backgammon did."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

from tavla import rules
from tavla.records.files.fibs_line import FIBS_LINE, read_fibs_line
from tavla.records.files.setting import PositionIdError, Setting
from tavla.rules import Board, BoardError, Cube, Game, Phase, Side, outcome
from tavla.rules.outcome import require_playable

Dialect = Literal["auto", "gnubg", "fibs"]

# Where these lie among the numbers that follow the two names.
_FIRST_SCORE = 1
_SECOND_SCORE = 2
_TURN = 29
_FIRST_DICE = slice(30, 32)
_SECOND_DICE = slice(32, 34)
_FIRST_MAY_DOUBLE = 35
_SECOND_MAY_DOUBLE = 36
_WAS_DOUBLED = 37
_COLOUR = 38
_CUBE_IS_IN_PLAY = 49  # in GNU Backgammon's lines; FIBS counts redoubles here
_NUMBERS = 50

_OWNERS = {None: None, "mover": Side.WHITE, "opponent": Side.BLACK}


class BoardLine(NamedTuple):
    """What a line says. `rest` is the text after its numbers."""

    setting: Setting
    phase: Phase
    rest: str


def read_board_line(text: str, dialect: Dialect) -> BoardLine:
    """Read the line with which `text` begins, or raise PositionIdError."""
    found = FIBS_LINE.match(text)
    if not found:
        raise PositionIdError(f"a board is board:NAME:NAME and {_NUMBERS} numbers, with colons")
    names = text[: found.start(1)]
    rest = text[found.end() :]
    numbers = [int("".join(number.split())) for number in found[1].split(":")[1:]]
    if len(numbers) != _NUMBERS:
        raise PositionIdError(f"a board has {_NUMBERS} numbers after the names, not {len(numbers)}")
    # FIBS calls whoever receives the line "You". GNU Backgammon gives the players' own names.
    is_from_fibs = dialect == "fibs" or (dialect == "auto" and names.split(":")[1].strip() == "You")
    if is_from_fibs:
        setting = read_fibs_line(found)
        phase = Phase.DOUBLED if numbers[_WAS_DOUBLED] else Phase.ROLL
    else:
        setting, phase = _read_gnubgs_numbers(names, numbers)
    return BoardLine(setting, Phase.PLAY if setting.dice else phase, rest)


def _read_gnubgs_numbers(names: str, numbers: list[int]) -> tuple[Setting, Phase]:
    """GNU Backgammon lays a line out as FIBS does, but means other things by some of it."""
    as_fibs = list(numbers)
    is_firsts_turn = numbers[_TURN] == numbers[_COLOUR]
    if numbers[_WAS_DOUBLED]:
        # The turn is the doubler's, whichever side that is.
        as_fibs[_WAS_DOUBLED] = -1 if is_firsts_turn else 1
    else:
        # Except after a double, it gives the first player's score second.
        as_fibs[_FIRST_SCORE] = numbers[_SECOND_SCORE]
        as_fibs[_SECOND_SCORE] = numbers[_FIRST_SCORE]
    dice = numbers[_FIRST_DICE] if any(numbers[_FIRST_DICE]) else numbers[_SECOND_DICE]
    as_fibs[_FIRST_DICE] = dice
    as_fibs[_SECOND_DICE] = dice
    setting = read_fibs_line(_as_found(names, as_fibs))
    if numbers[_CUBE_IS_IN_PLAY]:
        setting = setting._replace(crawford=False)
    if not numbers[_WAS_DOUBLED]:
        return setting, Phase.ROLL
    may_double = numbers[_FIRST_MAY_DOUBLE if is_firsts_turn else _SECOND_MAY_DOUBLE]
    if setting.cube > 1 and not may_double and not setting.match_length:
        # The cube has already gone to the other side, so that side has beavered.
        return setting._replace(cube_owner="opponent"), Phase.BEAVERED
    return setting, Phase.DOUBLED


def _as_found(names: str, numbers: list[int]) -> re.Match[str]:
    found = FIBS_LINE.match(":".join([names, *map(str, numbers)]))
    assert found, "the same line has matched before, with its numbers in another order"
    return found


def game_of(line: BoardLine, *, jacoby: bool) -> Game:
    """Return the game, with White on roll, or raise a TavlaError if there can be no such game."""
    setting = line.setting
    length = setting.match_length
    variant = rules.variant("classic", jacoby=jacoby and not length)
    board = Board.parse(variant, str(setting.board))
    require_playable(variant, board)
    if outcome(variant, board):
        raise BoardError("the game is already over in this position")
    if length and max(setting.score) >= length:
        raise PositionIdError(f"a match to {length} is over at a score of {max(setting.score)}")
    mine, his = setting.score
    return Game(
        variant=variant,
        board=board,
        phase=line.phase,
        dice=setting.dice,
        cube=Cube(setting.cube, _OWNERS[setting.cube_owner]),
        plays_made=1,  # a line is never of the opening roll, before which nobody may double
        is_crawford=setting.crawford,
        away=(length - mine, length - his) if length else None,
    )

"""Reads the rows of one game in a .mat file: who did what, and who won."""

from __future__ import annotations

import re
from itertools import pairwise

from tavla.rules import BAR, OFF, Cube, Side
from tavla.rules.errors import quoted
from tavla.rules.notation import Hop
from tavla.rules.scoring import Score
from tavla.rules.variants import RESERVE

from . import galaxy, snowie
from .mat_lines import (
    COLUMN_WIDTH,
    NUMBER_WIDTH,
    ROW_NUMBER,
    SET_POSITION,
    Cell,
    ScoreLine,
    cells_of,
    holds_play,
    is_garbled,
    read_score_line,
    squeezed,
)
from .raw import RawAction, RawGame, RawMatch, is_cube_value
from .transcript import Kind

_LEFT = 0
_RIGHT = 1
# A row may run on with two more cells, such as a result, which are in neither column.
_COLUMNS = [_LEFT, _RIGHT, None, None]
# A lone cell is the right-hand player's once it starts this share of the way to his column.
_SHARE_OF_THE_WAY_RIGHT = 0.6

_MOVE = re.compile(r"((?:in|bar|\d\d?)\*?(?:/(?:off|\d\d?)\*?)+)(?:\(([1-4])\))?\*?")
_MAY_BEGIN_A_LONG_TURN = re.compile(r"(?:([1-6])\1|12|21):")
_PLACES = {"in": RESERVE, "bar": BAR, "off": OFF}
_CUBE_WORDS: dict[str, Kind] = {
    "doubles": "double",
    "redoubles": "double",
    "beavers": "beaver",
    "raccoons": "beaver",
    "takes": "take",
    "accepts": "take",
    "drops": "pass",
    "passes": "pass",
    "rejects": "pass",
}


def read_game(match: RawMatch, lines: list[str], *, has_columns: bool) -> None:
    """Add a game to the match. Without `has_columns`, a cell's place on its line means nothing."""
    game = match.new_game()
    sides = (Side.WHITE, Side.BLACK)
    if lines and (score_line := read_score_line(lines[0])):
        game.score = score_on(match, score_line)
        if _has_black_on_the_left(match, score_line):
            sides = (Side.BLACK, Side.WHITE)
        lines = lines[1:]
    cells_by_line = [cells_of(line) for line in lines]
    rows = [row for row in cells_by_line if row]
    middle = _middle_of(rows) if has_columns else None
    last_play = max((index for index, line in enumerate(lines) if holds_play(line)), default=-1)
    for index, (line, row) in enumerate(zip(lines, cells_by_line, strict=True)):
        if SET_POSITION.match(line):
            game.mark_damaged(f"it sets up a position of its own, in {quoted(line.strip())}")
        elif not row and is_garbled(line, is_among_plays=index <= last_play):
            game.mark_damaged(f"cannot read the line {quoted(line.strip())}")
        columns = [_column_of_lone_cell(line, row, rows, middle)] if len(row) == 1 else _COLUMNS
        if row and match.has_long_turns:
            columns = [*columns, *[None] * len(row)]  # A whole ladder may stand on one line.
            if row is rows[0]:
                columns[0] = _column_of_starter(game, row, middle)
        is_certain = _are_columns_certain(match, game, line)
        for column, cell in zip(columns, row, strict=False):
            side = None if column is None else sides[column]
            if cell.is_result:
                _take_result(game, side, cell.text.lower(), is_column_certain=is_certain)
            else:
                _take_action(game, side, cell.text.lower())
    if match.length is None:
        game.first_cube = _cube_before_first_double(rows)


def score_on(match: RawMatch, line: ScoreLine) -> Score:
    """Return White's and Black's points from a score line, whichever column each is in."""
    left, right = line.points
    return (right, left) if _has_black_on_the_left(match, line) else (left, right)


def _has_black_on_the_left(match: RawMatch, line: ScoreLine) -> bool:
    return line.names != match.players and line.names[::-1] == match.players


def _middle_of(rows: list[list[Cell]]) -> float:
    """Return the offset that parts the two columns."""
    offsets = (row[_RIGHT].offset for row in rows if len(row) > 1)
    return min(offsets, default=NUMBER_WIDTH + COLUMN_WIDTH) * _SHARE_OF_THE_WAY_RIGHT


def _column_of_lone_cell(
    line: str, row: list[Cell], rows: list[list[Cell]], middle: float | None
) -> int | None:
    """Return the column of a cell that is alone on its line, or None if that cannot be told."""
    (cell,) = row
    # Had the left-hand player opened, his opponent's reply would be on this line too.
    opens_the_game = row is rows[0] and len(rows) > 1 and not rows[1][_LEFT].is_result
    if opens_the_game or galaxy.is_loss_adrift(line):
        return _RIGHT
    if middle is not None:
        return _RIGHT if cell.offset > middle else _LEFT
    return None if cell.is_result else _LEFT


def _column_of_starter(game: RawGame, row: list[Cell], middle: float | None) -> int:
    """Where a turn may fill several rows, either player's first play can be alone on its line."""
    if middle is not None:
        return _RIGHT if row[_LEFT].offset > middle else _LEFT
    if len(row) > 1:
        return _LEFT
    if _MAY_BEGIN_A_LONG_TURN.match(row[_LEFT].text):
        game.mark_damaged("cannot tell who plays first: the columns have lost their spacing")
    return _RIGHT


def _are_columns_certain(match: RawMatch, game: RawGame, line: str) -> bool:
    """Say whether a result's place on this line can be trusted to name the winner."""
    if ROW_NUMBER.match(line):
        return True
    is_galaxy = galaxy.is_galaxy(match) or galaxy.is_loss_adrift(line)
    return game.is_winner_certain and not is_galaxy


def _cube_before_first_double(rows: list[list[Cell]]) -> Cube:
    """A first double to more than 2 shows that automatic doubles had raised the cube."""
    for row in rows:
        for cell in row:
            if cell.text.lower().startswith("doubles"):
                offered = re.search(r"\d{1,9}", cell.text)
                value = int(offered[0]) // 2 if offered else 1
                return Cube(value if is_cube_value(value) else 1)
    return Cube()


def _take_action(game: RawGame, side: Side | None, text: str) -> None:
    word = re.split(r"\W", text)[0]
    if word in _CUBE_WORDS:
        game.add(RawAction(_CUBE_WORDS[word], side))
    elif not re.fullmatch("[1-6]{2}", word):
        game.mark_damaged(f"{quoted(text)} does not begin with a roll of two dice")
    else:
        first, second = map(int, word)
        board = snowie.board_after_illegal_play(text)
        hops = _read_hops(text[len("66:") :])
        if hops is None and board is None and "/" in text:
            game.mark_damaged(f"cannot read the play {quoted(text)}")
        game.add(RawAction("move", side, (first, second), hops, board, is_viewer_unknown=True))


def _take_result(game: RawGame, side: Side | None, text: str, *, is_column_certain: bool) -> None:
    if text.startswith("draw"):
        game.points = 0
        return
    if points := re.search(r"\d{1,9}", text):
        game.points = int(points[0])
    game.ends_match = game.ends_match or "and the match" in squeezed(text)
    is_win = text.startswith("wins")
    if side is not None and (not is_win or game.winner is None or not game.is_winner_certain):
        game.winner = side if is_win else side.opponent
        game.is_winner_certain = is_column_certain


def _read_hops(text: str) -> tuple[Hop, ...] | None:
    """Read any checkers from anywhere to anywhere: the referee judges them later."""
    hops: list[Hop] = []
    for move in re.sub(r"can(not|'t) move", "", text).replace(",", " ").split():
        if not (found := _MOVE.fullmatch(move)):
            return None
        path, repeats = found.groups()
        names = path.replace("*", "").split("/")
        points = [_PLACES[name] if name in _PLACES else int(name) for name in names]
        numbers = [int(name) for name in names if name not in _PLACES]
        if max(numbers, default=OFF) > BAR or OFF in points[:-1]:
            return None
        hops += list(pairwise(points)) * int(repeats or 1)
    return tuple(hops)

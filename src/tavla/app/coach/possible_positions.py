"""The positions that Analysis can show, and those of them that it can judge.

Each refusal has a code that the page translates.
"""

from __future__ import annotations

from tavla import rules
from tavla.engine import Situation
from tavla.engine.request import read_position, read_situation
from tavla.engine.rollouts.plan import check_cube
from tavla.rules import BAR, Board, BoardError, SettingsError, outcome
from tavla.rules.errors import CodedError
from tavla.rules.outcome import require_playable

from .messages import Query

EMPTY_BOARD = Board(mine=(0,) * (BAR + 1), his=(0,) * (BAR + 1))


def at_the_start(position: Query) -> Query:
    """Return the position with its checkers where its variant starts them."""
    return position | {"board": str(Board.start(rules.variant(position["variant"])))}


def editable_position(position: Query) -> Situation:
    """Read a position's variant and board. The editor's board may be empty, as no game's is."""
    is_empty = position["board"] == str(EMPTY_BOARD)
    situation = read_position(dict(at_the_start(position) if is_empty else position))
    return situation._replace(board=EMPTY_BOARD) if is_empty else situation


def _unfinished_situation(position: Query) -> Situation:
    variant, board, _, _, mover_started = editable_position(position)
    if board == EMPTY_BOARD:
        raise CodedError("empty_position", "there are no checkers on the board")
    try:
        require_playable(variant, board)
    except BoardError as error:
        raise CodedError("deadlocked_position", str(error)) from None
    if outcome(variant, board.flipped(), mover_started=not mover_started):
        raise CodedError("finished_position", "the game is already over in this position")
    return read_situation(dict(position))


def possible_situation(position: Query) -> Situation:
    """Read an unfinished position whose cube can be where it is, at its score."""
    situation = _unfinished_situation(position)
    try:
        check_cube(situation)
    except SettingsError as error:
        is_crawford = situation.score is not None and situation.score.crawford
        code = "crawford_cube" if is_crawford else "impossible_cube"
        raise CodedError(code, str(error)) from None
    return situation

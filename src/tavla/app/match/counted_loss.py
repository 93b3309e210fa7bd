"""What a player who resigns can expect to lose, in a game whose checkers are counted."""

from __future__ import annotations

from tavla.rules import BAR, Board
from tavla.rules.board import HOME, WAITING

# Bearing off wastes part of most dice, so a checker costs about this much wherever it stands.
_PIPS_TO_BEAR_ONE_OFF = 5


def likely_loss(board: Board) -> int:
    """Return how many checkers the mover would have left if both sides only raced from here."""
    checkers = sum(board.mine)
    his_pips = _pips_to_get_home(board.his) + _PIPS_TO_BEAR_ONE_OFF * sum(board.his)
    spare_pips = max(his_pips - _pips_to_get_home(board.mine), 0)
    return max(checkers - spare_pips // _PIPS_TO_BEAR_ONE_OFF, 1)


def _pips_to_get_home(side: tuple[int, ...]) -> int:
    on_the_board = sum(count * max(point - HOME, 0) for point, count in enumerate(side))
    return on_the_board + side[WAITING] * (BAR - HOME)

"""Whether a board ends the game, for whom, and with what value."""

from __future__ import annotations

from typing import Literal, NamedTuple

from .board import START, START_QUARTER, Board
from .errors import BoardError
from .steps import is_shut_in
from .variants import Variant


class Outcome(NamedTuple):
    """How a game ended on the board. `value` is before the cube, and 0 for a draw."""

    winner: Literal["mover", "opponent", "draw"]
    value: int
    reason: Literal["borne_off", "mother"] = "borne_off"


def outcome(variant: Variant, board: Board, *, mover_started: bool = False) -> Outcome | None:
    """Judge the board just after the mover's play; None means that play goes on.

    `mover_started` matters only under the `last_roll` house rule.
    """
    if not any(board.his):
        if not any(board.mine):
            return Outcome("draw", 0)
        return Outcome("opponent", _value_against(variant, board.mine))
    if not any(board.mine):
        if variant.last_roll and mover_started:
            return None
        return Outcome("mover", _value_against(variant, board.his))
    return _mother_outcome(variant, board) if variant.mother_rule else None


def require_playable(variant: Variant, board: Board) -> None:
    """Refuse an imported position that is unfinished although neither side can ever step."""
    stuck = is_shut_in(variant, board) and is_shut_in(variant, board.flipped())
    if stuck and outcome(variant, board) is None:
        raise BoardError("the position is deadlocked: neither side has a step with any die")


def _value_against(variant: Variant, loser: tuple[int, ...]) -> int:
    if variant.counts_checkers:
        return sum(loser)
    if sum(loser) < variant.checkers or variant.highest_value == 1:
        return 1
    return variant.highest_value if any(loser[START_QUARTER:]) else 2


def _mother_outcome(variant: Variant, board: Board) -> Outcome | None:
    instant = variant.mother_rule == "instant"
    value = variant.checkers if variant.counts_checkers else 2
    mine_caught = board.my_pinned >> START & 1
    his_caught = board.his_pinned >> START & 1
    if his_caught and (instant or not board.mine[START]):
        return Outcome("mover", value, "mother")
    if his_caught and mine_caught:
        return Outcome("draw", 0, "mother")
    if mine_caught and (instant or not board.his[START]):
        return Outcome("opponent", value, "mother")
    return None

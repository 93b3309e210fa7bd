"""The referee's public functions, which also take a variant's name, board text and "31".

The referee itself calls the strict functions behind them.
"""

from __future__ import annotations

from . import library, reading, turn
from .board import Board
from .outcome import Outcome
from .outcome import outcome as strict_outcome
from .steps import DICE_OF_A_DOUBLE, Dice
from .turn import Play
from .variants import Variant

AnyDice = Dice | list[int] | str | int
"""A roll in any form: `(3, 1)`, `[3, 1]`, `"31"`, `"3-1"` or `31`."""


def legal_plays(
    variant: Variant | str, board: Board | str, dice: AnyDice, steps: int = DICE_OF_A_DOUBLE
) -> tuple[Play, ...]:
    """Return every distinct legal play of the roll. There are none when the turn passes.

    `steps` is how many a double gives, which is less than four when part of a group is passed on.
    """
    return turn.legal_plays(*as_position(variant, board), as_dice(dice), steps)


def parse_play(
    variant: Variant | str,
    board: Board | str,
    dice: AnyDice,
    text: str,
    steps: int = DICE_OF_A_DOUBLE,
) -> Play:
    """Return the legal play that `text` names; empty text is a blocked turn.

    Raises NotationError if it cannot be read, and IllegalPlayError if the rules forbid it.
    """
    return reading.parse_play(*as_position(variant, board), as_dice(dice), str(text), steps)


def outcome(
    variant: Variant | str, board: Board | str, *, mover_started: bool = False
) -> Outcome | None:
    """Judge the board just after the mover's play; None means that play goes on.

    `mover_started` matters only under the `last_roll` house rule.
    """
    if type(variant) is not Variant or type(board) is not Board:
        variant, board = as_position(variant, board)
    return strict_outcome(variant, board, mover_started=mover_started)


def as_position(variant: object, board: object) -> tuple[Variant, Board]:
    """Return the variant and the board that a caller means."""
    if isinstance(variant, Variant) and isinstance(board, Board):
        return variant, board
    game = library.variant_from(variant)
    return game, library.board_from(game, board)


def as_dice(dice: object) -> Dice:
    """Return the roll that a caller means. A pair is left for the referee to check."""
    if isinstance(dice, (tuple, list)):
        return tuple(dice)
    return library.dice_from(dice)

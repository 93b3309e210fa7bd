"""A play in the standard spelling, found without listing the other plays of the roll."""

from __future__ import annotations

from tavla.rules import Game
from tavla.rules.board import WAITING, Board, index_of
from tavla.rules.errors import Rule
from tavla.rules.notation import format_steps
from tavla.rules.reading import result_of
from tavla.rules.steps import PartialPlay, Step, try_step, unplayed_roll
from tavla.rules.turn import is_beyond_question
from tavla.rules.variants import RESERVE, Variant


def standard_spelling(game: Game, notation: str) -> str:
    """Return what `str(game.read_play(notation))` does, or raise what it raises."""
    if game.dice is None:
        return str(game.read_play(notation))
    result = result_of(game.variant, game.board, game.dice, notation, game.owed.steps)
    start = unplayed_roll(game.variant, game.board, game.dice, game.owed.steps)
    steps = _first_steps_to(result, game.variant, start)
    return format_steps(steps) if steps else str(game.read_play(notation))


def _first_steps_to(result: Board, variant: Variant, partial: PartialPlay) -> list[Step] | None:
    """Try steps in the order in which the plays are listed: rearmost checker, then higher die."""
    if not partial.dice:
        return [] if partial.board == result and is_beyond_question(variant, partial) else None
    for source in range(RESERVE, 0, -1):
        if not partial.board.mine[index_of(source)]:
            continue
        if _count_from(source, partial.board) <= _count_from(source, result):
            continue  # no checker moves back, so this one is needed where it stands
        for die in dict.fromkeys(partial.dice):
            made = try_step(variant, partial, source, die)
            if isinstance(made, Rule):
                continue
            step, after = made
            later_steps = _first_steps_to(result, variant, after)
            if later_steps is not None:
                return [step, *later_steps]
    return None


def _count_from(place: int, board: Board) -> int:
    """Count the mover's checkers that are on a place or behind it."""
    return board.mine[WAITING] + sum(board.mine[place:])

"""Boards and steps in the page's terms: places and stacks, with no rules left in them."""

from __future__ import annotations

from tavla.rules import BAR, OFF, RESERVE, Board, Side, Step, Variant
from tavla.rules.board import START

from .messages import BoardView, CubeView, Place, StepView

# White's bar, tray and reserve. Black's is the next place after each.
_FIRST_BAR = 24
_FIRST_TRAY = 26
_FIRST_RESERVE = 28


def place_of(variant: Variant, side: int, point: int) -> Place:
    """Return the place of a point that is given in `side`'s numbering."""
    if point == BAR:
        return _FIRST_BAR + side
    if point == OFF:
        return _FIRST_TRAY + side
    if point == RESERVE:
        return _FIRST_RESERVE + side
    whites_point = point if side == Side.WHITE else variant.across[point]
    return whites_point - 1


def point_of(variant: Variant, side: int, place: Place) -> int:
    """Return a place's point in `side`'s numbering. This is the reverse of `place_of`."""
    if place >= _FIRST_RESERVE:
        return RESERVE
    if place >= _FIRST_TRAY:
        return OFF
    if place >= _FIRST_BAR:
        return BAR
    whites_point = place + 1
    return whites_point if side == Side.WHITE else variant.across[whites_point]


def board_view(variant: Variant, board: Board, cube: CubeView | None = None) -> BoardView:
    """Return the view of a board that is seen by White."""
    stacks = [""] * _FIRST_RESERVE
    for side, own in enumerate((board, board.flipped())):
        checker = str(side)
        stacks[_FIRST_TRAY + side] = checker * (variant.checkers - sum(own.mine))
        for point in range(1, BAR + 1):
            place = place_of(variant, side, point)
            checkers = checker * own.mine[point]
            is_pinned = own.my_pinned & (1 << point)
            stacks[place] = checkers + stacks[place] if is_pinned else stacks[place] + checkers
    if variant.has_reserve:
        stacks += [str(side) * count for side, count in enumerate(board.reserves)]
    numbers = _point_numbers(variant, Side.WHITE), _point_numbers(variant, Side.BLACK)
    return {"stacks": stacks, "pips": board.pips, "numbers": numbers, "cube": cube}


def step_view(variant: Variant, side: int, step: Step) -> StepView:
    """Return the view of one of `side`'s steps."""
    sends_to_bar = step.hits and variant.contact == "hit"
    return {
        "source": place_of(variant, side, step.source),
        "target": place_of(variant, side, step.target),
        "die": step.die,
        "sends": place_of(variant, Side(side).opponent, BAR) if sends_to_bar else None,
        "pins": step.hits and variant.contact == "pin",
    }


def _point_numbers(variant: Variant, side: Side) -> list[int]:
    return [point_of(variant, side, place) for place in range(START)]

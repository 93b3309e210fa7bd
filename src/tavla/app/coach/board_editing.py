"""What a tap or a drag does to the analysis board. Every board here is seen by White."""

from __future__ import annotations

from tavla.app.match.board_view import board_view, place_of, point_of
from tavla.rules import BAR, OFF, RESERVE, Board, Side, Variant
from tavla.rules.board import WAITING, index_of
from tavla.rules.errors import CodedError


def after_tap(variant: Variant, board: Board, place: int, brush: Side | None) -> Board:
    """Add a checker of the colour `brush` to a place, or with no brush take the top one away.

    A tap on the other colour takes one of those away, unless it can pin a lone checker. A side
    with no checker to spare takes one from its reserve.
    """
    stack = _stack_on(variant, board, place)
    if brush is not None and _may_land_on(variant, stack, brush):
        return _with_change(variant, board, brush, place, +1)
    return _with_change(variant, board, _owner_of(stack), place, -1) if stack else board


def after_drag(variant: Variant, board: Board, source: int, target: int) -> Board:
    """Carry the top checker of one place to another, in any direction and however far.

    Either bar, tray or reserve stands for the checker's own. A lone checker of the other colour is hit or
    pinned, as the variant has it.
    """
    lifted = _stack_on(variant, board, source)
    if not lifted or source == target:
        return board
    side = _owner_of(lifted)
    board = _with_change(variant, board, side, source, -1)
    is_on_a_point = point_of(variant, side, target) not in (BAR, OFF, RESERVE)
    stack = _stack_on(variant, board, target)
    if is_on_a_point and not _may_land_on(variant, stack, side):
        if variant.contact != "hit" or len(stack) > 1:
            raise CodedError("point_held", "the other side holds that point")
        other = side.opponent
        board = _with_change(variant, board, other, target, -1)
        board = _with_change(variant, board, other, place_of(variant, other, BAR), +1)
    return _with_change(variant, board, side, target, +1)


def _stack_on(variant: Variant, board: Board, place: int) -> str:
    return board_view(variant, board)["stacks"][place]


def _owner_of(stack: str) -> Side:
    return Side(int(stack[-1]))


def _may_land_on(variant: Variant, stack: str, side: Side) -> bool:
    may_pin = variant.contact == "pin" and len(stack) == 1
    return not stack or _owner_of(stack) is side or may_pin


def _with_change(variant: Variant, board: Board, side: Side, place: int, change: int) -> Board:
    point = point_of(variant, side, place)
    if point == OFF:
        return board
    if point == BAR and variant.contact != "hit":
        raise CodedError("no_bar", f"{variant.key} has no hitting, so nothing stands on the bar")
    own = board if side is Side.WHITE else board.flipped()
    mine = list(own.mine)
    if change > 0 and sum(mine) == variant.checkers:
        if not mine[WAITING] or point == RESERVE:
            raise CodedError("no_spare_checker", "that side has all its checkers on the board")
        mine[WAITING] -= 1
    mine[index_of(point)] += change
    his_pinned = own.his_pinned
    if point < BAR and own.his[variant.across[point]]:
        # His checker is pinned for as long as one of mine stands on it.
        pin = 1 << variant.across[point]
        his_pinned = his_pinned | pin if mine[point] else his_pinned & ~pin
    own = own._replace(mine=tuple(mine), his_pinned=his_pinned)
    return own if side is Side.WHITE else own.flipped()

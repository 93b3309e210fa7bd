"""A turn as a graph of every step that the player can stage, so that a tap needs no Python."""

from __future__ import annotations

from tavla.engine.features import is_race
from tavla.rules import Board, Dice, Game, Owed, Play, Side, Step, Variant
from tavla.rules.board import HOME, WAITING
from tavla.rules.named_rules import options_of
from tavla.rules.owed import ONE_ROLL
from tavla.rules.turn import Turn, turn_of

from .board_view import point_of, step_view
from .broken_rules import why_blocked
from .long_turns import owed_view
from .messages import Node, ObviousReason, Pair, Position, StepView, TurnView


def turn_view(
    variant: Variant, board: Board, dice: Dice, side: int, owed: Owed = ONE_ROLL
) -> tuple[TurnView, list[Board]]:
    """Return the graph of steps that `side` can stage, and the board at each of its nodes."""
    turn = turn_of(variant, board, dice, owed.steps)
    partial_plays = [turn.start]
    node_numbers = {turn.start: 0}
    step_numbers: dict[Step, int] = {}
    nodes: list[Node] = []
    for partial in partial_plays:  # the list grows as new nodes are found
        edges: list[Pair] = []
        for step, after in turn.steps_from(partial):
            if after not in node_numbers:
                node_numbers[after] = len(partial_plays)
                partial_plays.append(after)
            step_number = step_numbers.setdefault(step, len(step_numbers))
            edges.append((step_number, node_numbers[after]))
        seen_by_white = partial.board if side == Side.WHITE else partial.board.flipped()
        nodes.append(
            {
                "dice": list(partial.dice),
                "pips": seen_by_white.pips,
                "complete": turn.is_complete(partial),
                "edges": edges,
            }
        )
    reason, obvious = _obvious_play(turn)
    options = options_of(variant)
    view: TurnView = {
        "position": Position(
            variant=variant.key, options=options, board=str(board), dice=dice, side=int(side)
        ),
        "steps": [step_view(variant, side, step) for step in step_numbers],
        "nodes": nodes,
        "obvious": [step_view(variant, side, step) for step in obvious.steps] if obvious else None,
        "reason": reason,
        "blocked_by": None if turn.plays else why_blocked(variant, board, dice, owed.steps),
    }
    if variant.has_long_turns:
        view["position"]["owed"] = owed_view(owed)
    return view, [partial.board for partial in partial_plays]


def staged_play(game: Game, steps: list[StepView]) -> Play:
    """Return the play that the page's steps make, or raise IllegalPlayError."""
    staging = game.staging()
    for step in steps:
        staging = staging.step(point_of(game.variant, game.turn, step["source"]), step["die"])
    return staging.confirm()


def _obvious_play(turn: Turn) -> tuple[ObviousReason | None, Play | None]:
    """The play that the app may make for the player, and why. Most turns have none."""
    board = turn.start.board
    if not turn.plays:
        return "blocked", Play((), board)
    if len(turn.plays) == 1:
        return "forced", turn.plays[0]
    is_all_home = not board.mine[WAITING] and not any(board.mine[HOME + 1 :])
    if is_all_home and _is_mere_bear_off(turn.variant, board):
        return "bearing_off", min(turn.plays, key=_wastage)
    return None, None


def _is_mere_bear_off(variant: Variant, board: Board) -> bool:
    """Whether a side that is all home has nothing to think of but taking its checkers off.

    Where blocking sides go opposite ways, the points that it keeps may be the opponent's way out.
    """
    only_follows = variant.contact == "block" and variant.direction == "parallel"
    return only_follows or (not board.his[WAITING] and is_race(variant, board))


def _wastage(play: Play) -> tuple[int, int, int]:
    """Orders bear-offs: the fewest checkers left, then the fewest gaps, then the lowest points."""
    left = play.result.mine
    checkers = sum(left)
    empty_points = left.count(0)
    spread = sum(point * point * count for point, count in enumerate(left))
    return checkers, empty_points, spread

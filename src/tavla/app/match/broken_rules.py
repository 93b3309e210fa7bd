"""Naming the rule that an illegal attempt breaks, or that blocks a turn."""

from __future__ import annotations

from collections import Counter

from tavla import rules
from tavla.rules import BAR, OFF, RESERVE, Board, Dice, Rule, Variant
from tavla.rules.board import HOME, START, WAITING
from tavla.rules.steps import DICE_OF_A_DOUBLE, PartialPlay, checked_dice
from tavla.rules.turn import Turn, turn_of

from .board_view import point_of
from .long_turns import owed_of
from .messages import Place, Position, StepView


def why_not(position: Position, staged: list[StepView], source: Place, target: Place | None) -> str:
    """Name the rule that forbids a move after the staged steps.

    With no `target`, name the rule that keeps the checker on `source` from moving at all.
    """
    variant = rules.variant(position["variant"], **position["options"])
    side = position["side"]
    board = Board.parse(variant, position["board"])
    steps = owed_of(position.get("owed")).steps
    turn = turn_of(variant, board, checked_dice(position["dice"]), steps)
    partial = turn.start
    for step in staged:
        outcome = turn.try_step(partial, point_of(variant, side, step["source"]), step["die"])
        if not isinstance(outcome, Rule):
            _, partial = outcome
    point = point_of(variant, side, source)
    if target is None:
        return _name_of(_commonest_rule(turn, partial, [point]), turn, partial)
    broken = _rule_on_the_way(turn, partial, point, point_of(variant, side, target))
    return _name_of(broken, turn, partial)


def why_blocked(variant: Variant, board: Board, dice: Dice, steps: int = DICE_OF_A_DOUBLE) -> str:
    """Name the rule that stops most of a blocked turn's checkers, or "no_entry" from the bar."""
    if board.mine[BAR]:
        return "no_entry"
    turn = turn_of(variant, board, dice, steps)
    held = [point for point in range(START, 0, -1) if board.mine[point]]
    if board.mine[WAITING]:
        held.append(RESERVE)
    return _commonest_rule(turn, turn.start, held).value


def _name_of(rule: Rule, turn: Turn, partial: PartialPlay) -> str:
    """The rule's key, or a more exact one where the rule's own words would puzzle the player."""
    if rule is Rule.NOT_ALL_HOME and partial.board.mine[WAITING]:
        return "reserve_not_empty"
    if rule is Rule.HEAD and turn.variant.head_exception == "listed":
        is_first_turn = turn.start.board.mine[START] == turn.variant.checkers
        if is_first_turn and turn.start.heads == 1:
            return "head_listed"
    return rule.value


def _commonest_rule(turn: Turn, partial: PartialPlay, sources: list[int]) -> Rule:
    outcomes = (turn.try_step(partial, source, die) for source in sources for die in partial.dice)
    broken = Counter(outcome for outcome in outcomes if isinstance(outcome, Rule))
    if len(broken) > 1:  # checkers that are merely waiting at home are not the obstacle
        broken.pop(Rule.NOT_ALL_HOME, None)
    return max(broken, key=lambda rule: broken[rule], default=Rule.WRONG_DISTANCE)


def _rule_on_the_way(turn: Turn, partial: PartialPlay, source: int, target: int) -> Rule:
    """The first rule that is broken on any route of the right length, higher die first."""
    start = BAR if source == RESERVE else source  # both enter from the same distance
    for dice in (partial.dice, partial.dice[::-1]):
        for count in range(1, len(dice) + 1):
            route = dice[:count]
            if max(start - sum(route), OFF) != target:
                continue
            broken = _rule_on_route(turn, partial, source, route)
            if broken:
                return broken
    has_checkers_outside = partial.board.mine[WAITING] or any(partial.board.mine[HOME + 1 :])
    return Rule.NOT_ALL_HOME if target == OFF and has_checkers_outside else Rule.WRONG_DISTANCE


def _rule_on_route(
    turn: Turn, partial: PartialPlay, point: int, dice: tuple[int, ...]
) -> Rule | None:
    for die in dice:
        outcome = turn.try_step(partial, point, die)
        if isinstance(outcome, Rule):
            return outcome
        step, partial = outcome
        point = step.target
    return None

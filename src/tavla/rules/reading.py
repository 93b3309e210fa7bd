"""From written notation to the legal play that it means, or to the rule that it breaks."""

from __future__ import annotations

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from .board import BAR, OFF, Board, index_of
from .errors import AmbiguousPlayError, IllegalPlayError, Rule, quoted
from .notation import Hop, parse_hops
from .steps import DICE_OF_A_DOUBLE, Dice, PartialPlay, checked_dice, try_step, unplayed_roll
from .turn import Play, Turn, is_beyond_question, turn_of
from .variants import Variant


def parse_play(
    variant: Variant, board: Board, dice: Dice, text: str, steps: int = DICE_OF_A_DOUBLE
) -> Play:
    """Return the play that `text` names; empty text is a blocked turn.

    Any shortcut that ends on a legal board is accepted. A checker that can go two ways takes
    the one that hits nothing, unless the stop is written out.
    """
    turn = turn_of(variant, board, checked_dice(dice), steps)
    hops = parse_hops(text)
    if not hops and not turn.plays:
        return Play((), board)
    mine = list(board.mine)
    for source, target in hops:
        mine[index_of(source)] -= 1
        if target != OFF:
            mine[target] += 1
    landed = tuple(mine)
    named = {variant.across[target] for _, target in hops if target != OFF}
    named_hits = _blots(variant, board) & named
    fitting = [
        play
        for play in turn.plays
        if play.result.mine == landed and named_hits <= _hit_points(variant, play)
    ]
    exact = [play for play in fitting if _hit_points(variant, play) == named_hits]
    match exact or fitting:
        case [play]:
            return play
        case []:
            subject = f"{quoted(text)} is not a legal play of {max(dice)}-{min(dice)}"
            raise IllegalPlayError(_broken_rule(turn, hops), subject)
        case several:
            raise AmbiguousPlayError(f"{quoted(text)} could be {' or '.join(map(str, several))}")


def result_of(
    variant: Variant, board: Board, dice: Dice, text: str, steps: int = DICE_OF_A_DOUBLE
) -> Board:
    """Return the board that `parse_play` gives, where possible without listing the other plays."""
    hops = parse_hops(text)
    named = {target for _, target in hops}

    def follow(partial: PartialPlay, left: list[Hop]) -> Board | None:
        if not left:
            return partial.board if is_beyond_question(variant, partial) else None
        (source, target), *rest = left
        for die in dict.fromkeys(partial.dice):
            made = try_step(variant, partial, source, die)
            if isinstance(made, Rule):
                continue
            step, after = made
            if step.target < target or (step.hits and step.target not in named):
                continue
            onward = rest if step.target == target else [(step.target, target), *rest]
            if result := follow(after, onward):
                return result
        return None

    followed = follow(unplayed_roll(variant, board, dice, steps), hops)
    return followed or parse_play(variant, board, dice, text, steps).result


def _blots(variant: Variant, board: Board) -> set[int]:
    hittable = variant.contact == "hit"
    return {point for point, count in enumerate(board.his) if hittable and count == 1}


def _hit_points(variant: Variant, play: Play) -> set[int]:
    hittable = variant.contact == "hit"
    return {variant.across[step.target] for step in play.steps if hittable and step.hits}


class _Relevance(IntEnum):
    """Among failures after the same number of steps, a higher one tells the player more."""

    NO_DIE_FITS = 0
    NO_CHECKER = 1  # This may only mean that the hops come in another order.
    BROKEN_RULE = 2


class _Failure(NamedTuple):
    """Where one reading of the written hops stopped, and the rule that stopped it."""

    steps_made: int
    relevance: _Relevance
    rule: Rule


def _broken_rule(turn: Turn, hops: list[Hop]) -> Rule:
    """Name the rule met by the reading of the hops that gets furthest."""
    failures = _failed_readings(turn, turn.start, hops)
    return max(failures, key=lambda failure: (failure.steps_made, failure.relevance)).rule


def _failed_readings(turn: Turn, partial: PartialPlay, hops: list[Hop]) -> Iterator[_Failure]:
    """Try the hops in every order and with every die, and yield each way in which that fails."""
    steps_made = len(turn.start.dice) - len(partial.dice)
    if not hops:
        is_whole_play = turn.plays and turn.is_complete(partial)
        rule = Rule.WRONG_DISTANCE if is_whole_play else turn.why_incomplete(partial)
        yield _Failure(steps_made, _Relevance.BROKEN_RULE, rule)
        return
    yield _Failure(steps_made, _Relevance.NO_DIE_FITS, Rule.WRONG_DISTANCE)
    for index, (source, target) in enumerate(hops):
        other_hops = hops[:index] + hops[index + 1 :]
        for die in set(partial.dice):
            if not _on_the_way(min(source, BAR) - target, target == OFF, die, partial.dice):
                continue
            made = try_step(turn.variant, partial, source, die)
            if made is Rule.NO_CHECKER:
                yield _Failure(steps_made, _Relevance.NO_CHECKER, Rule.NO_CHECKER)
            elif isinstance(made, Rule):
                yield _Failure(steps_made, _Relevance.BROKEN_RULE, made)
            else:
                step, after = made
                rest_of_hop = [(step.target, target)] if step.target != target else []
                yield from _failed_readings(turn, after, rest_of_hop + other_hops)


def _on_the_way(distance: int, bears_off: bool, die: int, dice: tuple[int, ...]) -> bool:
    """Whether starting with `die` can cover the distance."""
    order = dice if dice[0] == die else dice[::-1]
    totals = [sum(order[:count]) for count in range(1, len(order) + 1)]
    return distance <= totals[-1] if bears_off else distance in totals

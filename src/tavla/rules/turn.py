"""One turn: every way to play a roll, as a graph of partial plays joined by steps."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import zip_longest

from .board import START, START_QUARTER, Board
from .errors import Rule
from .notation import format_steps
from .steps import (
    DICE_OF_A_DOUBLE,
    Dice,
    PartialPlay,
    Step,
    checked_dice,
    is_runner_on_its_way,
    is_shut_in,
    next_steps,
    try_step,
    unplayed_roll,
)
from .variants import Variant

# The tests that the end of a play must pass, in the rule book's order.
_TESTS = (Rule.START_QUARTER, Rule.MOST_DICE, Rule.HIGHER_DIE, Rule.UNBLOCK)
_LEGAL = len(_TESTS)


@dataclass(frozen=True, slots=True)
class Play:
    """All the steps of one roll, or of one group of a ladder.

    Two plays that leave the same board are equal.
    """

    steps: tuple[Step, ...] = field(compare=False)
    result: Board  # still seen by the side that played

    def __str__(self) -> str:
        return format_steps(self.steps)

    def __repr__(self) -> str:
        return f"<Play {str(self) or '(blocked)'}>"


class Turn:
    """The legal plays of one roll, and the steps that lead to them. Its answers never change."""

    def __init__(
        self, variant: Variant, board: Board, dice: Dice, steps: int = DICE_OF_A_DOUBLE
    ) -> None:
        self.variant = variant
        self.start = unplayed_roll(variant, board, dice, steps)
        # Listing the plays needs little of the graph, so the rest of it is found when asked for.
        self._known_steps: dict[PartialPlay, list[tuple[Step, PartialPlay]]] = {}
        self._known_outlooks: dict[PartialPlay, int] = {}
        paths = self._explore()
        self._ends_by_tests_passed = self._judge(list(paths)[1:])
        self._plays: dict[Board, Play] = {}
        for end in self._ends_by_tests_passed[_LEGAL]:
            self._plays.setdefault(end.board, Play(paths[end], end.board))
        self.plays = tuple(self._plays.values())

    def steps_from(self, partial: PartialPlay) -> Iterator[tuple[Step, PartialPlay]]:
        """Yield the steps from which a legal play can still be completed."""
        for step, after in self._steps(partial):
            if self._outlook(after) == _LEGAL or self.is_complete(after):
                yield step, after

    def is_complete(self, partial: PartialPlay) -> bool:
        """Say whether the turn may end here. The last checker may be taken straight off."""
        if not self.plays:
            return partial == self.start
        all_off = not any(partial.board.mine)
        return self._passed[partial] == _LEGAL or (all_off and partial.board in self._plays)

    def why_incomplete(self, partial: PartialPlay) -> Rule:
        """Name the rule that an incomplete partial play would break if the turn ended there."""
        return _TESTS[self._passed[partial]]

    def try_step(
        self, partial: PartialPlay, source: int, die: int
    ) -> tuple[Step, PartialPlay] | Rule:
        """Make a step that leads on to a legal play, or name the rule in its way."""
        if die not in partial.dice:
            return Rule.WRONG_DISTANCE
        made = try_step(self.variant, partial, source, die)
        if isinstance(made, Rule):
            return made
        _, after = made
        outlook = self._outlook(after)
        return made if outlook == _LEGAL or self.is_complete(after) else _TESTS[outlook]

    def _steps(self, partial: PartialPlay) -> list[tuple[Step, PartialPlay]]:
        if not partial.dice:
            return []
        steps = self._known_steps.get(partial)
        if steps is None:
            steps = next_steps(self.variant, partial)
            self._known_steps[partial] = steps
        return steps

    def _outlook(self, partial: PartialPlay) -> int:
        """The most tests that are passed here or further on."""
        if not partial.dice:
            return self._passed[partial]
        outlook = self._known_outlooks.get(partial)
        if outlook is None:
            onward = (self._outlook(after) for _, after in self._steps(partial))
            outlook = max((self._passed[partial], *onward))
            self._known_outlooks[partial] = outlook
        return outlook

    def _explore(self) -> dict[PartialPlay, tuple[Step, ...]]:
        """Reach every partial play breadth first, keeping one sequence of steps for each."""
        paths: dict[PartialPlay, tuple[Step, ...]] = {self.start: ()}
        queue = [self.start]
        is_one_order_enough = not _order_of_steps_matters(self.variant, self.start.board)
        for partial in queue:
            path = paths[partial]
            if path and is_one_order_enough:
                steps = next_steps(self.variant, partial, rearmost=path[-1].source)
            else:
                steps = self._steps(partial)
            for step, after in steps:
                longer = (*path, step)
                if paths.setdefault(after, longer) is longer and after.dice:
                    queue.append(after)
        return paths

    def _judge(self, ends: list[PartialPlay]) -> list[list[PartialPlay]]:
        """These ends of a play, then those that pass the first test, the first two and so on."""
        rounds = [ends]
        for test in _TESTS:
            ends = self._survivors(test, ends) if ends else ends
            rounds.append(ends)
        return rounds

    @cached_property
    def _passed(self) -> dict[PartialPlay, int]:
        """How many of the tests each partial play passes as the end of a play."""
        passed = {self.start: _TESTS.index(Rule.MOST_DICE)}
        rounds = self._ends_by_tests_passed
        for count, (ends, survivors) in enumerate(zip_longest(rounds, rounds[1:], fillvalue=())):
            if len(survivors) < len(ends):
                passed.update(dict.fromkeys(ends, count))
        return passed

    def _survivors(self, test: Rule, ends: list[PartialPlay]) -> list[PartialPlay]:
        variant = self.variant
        if test is Rule.START_QUARTER:
            if not variant.start_quarter:
                return ends
            return [end for end in ends if not _fills_the_start(variant, end.board)]
        if test is Rule.MOST_DICE:
            fewest_left = len(ends[-1].dice)  # the ends were found breadth first
            return [end for end in ends if len(end.dice) == fewest_left]
        if test is Rule.HIGHER_DIE:
            if not ends[0].dice:
                return ends
            lowest_left = min(end.dice for end in ends)
            return [end for end in ends if end.dice == lowest_left]
        if not variant.unblock:
            return ends
        return [end for end in ends if not _shuts_in(variant, end.board)] or ends


def is_beyond_question(variant: Variant, end: PartialPlay) -> bool:
    """Say whether legal steps that end here are a legal play, whatever else the roll allows."""
    return not (end.dice or _fills_the_start(variant, end.board) or _shuts_in(variant, end.board))


def _order_of_steps_matters(variant: Variant, board: Board) -> bool:
    """Unless these rules are in force, any legal steps can also be made from the rear forwards."""
    return variant.six_block or variant.no_hit_and_run or is_runner_on_its_way(variant, board)


def _fills_the_start(variant: Variant, board: Board) -> bool:
    return variant.start_quarter and all(board.mine[START_QUARTER : START + 1])


def _shuts_in(variant: Variant, board: Board) -> bool:
    return variant.unblock and is_shut_in(variant, board.flipped())


def turn_of(variant: Variant, board: Board, dice: Dice, steps: int = DICE_OF_A_DOUBLE) -> Turn:
    """Return the turn for a roll. It is cached, since showing, choosing and checking all ask."""
    return _cached_turn(variant, board, dice, steps)


_cached_turn = lru_cache(maxsize=8)(Turn)


def legal_plays(
    variant: Variant, board: Board, dice: Dice, steps: int = DICE_OF_A_DOUBLE
) -> tuple[Play, ...]:
    """Return every distinct legal play of the roll. There are none when the turn passes.

    `steps` is how many a double gives, which is less than four when part of a group is passed on.
    """
    return turn_of(variant, board, checked_dice(dice), steps).plays

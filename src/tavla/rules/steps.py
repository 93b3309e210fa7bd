"""One step: one checker moved by one die."""

from __future__ import annotations

from typing import NamedTuple

from .board import BAR, HOME, OFF, START, WAITING, Board, index_of
from .errors import DiceError, Rule, quoted
from .variants import RESERVE, Variant

Dice = tuple[int, int]

FACES = range(1, 7)
DICE_OF_A_DOUBLE = 4
_LISTED_DOUBLES = (3, 4, 6)  # a checker from the head would land on the opponent's
_SIX_IN_A_ROW = 6
_HIS_START = 12  # in the games where both sides go the same way round

# Listing a roll's plays makes hundreds of named tuples, and their own constructor is twice as slow.
_new = tuple.__new__


class Step(NamedTuple):
    """A checker's move by one die, in the mover's numbering.

    26 is the reserve, 25 is the bar and 0 is off.
    """

    source: int
    target: int
    die: int
    hits: bool = False  # it hits or pins a lone checker


class PartialPlay(NamedTuple):
    """A turn after some of its steps: all that decides which step may come next."""

    board: Board
    dice: tuple[int, ...]  # still to be played, highest first
    heads: int = 0  # checkers that may still leave the head, where that is limited
    hitters: int = 0  # bit p: my checker on p is under the hit-and-run ban


def checked_dice(dice: object) -> Dice:
    """Return `dice` as a pair, or raise DiceError."""
    match dice:
        case [int(first), int(second)] if all(
            type(die) is int and die in FACES for die in (first, second)
        ):
            return first, second
    raise DiceError(f"dice must be two whole numbers from 1 to 6, not {quoted(dice)}")


def checked_die(die: object) -> int:
    """Return `die`, or raise DiceError."""
    if type(die) is int and die in FACES:
        return die
    raise DiceError(f"a die must be a whole number from 1 to 6, not {quoted(die)}")


def checked_steps(steps: int) -> int:
    """Return how many steps a double gives, or raise DiceError."""
    if not 1 <= steps <= DICE_OF_A_DOUBLE:
        raise DiceError(f"a double gives from 1 to {DICE_OF_A_DOUBLE} steps, not {quoted(steps)}")
    return steps


def dice_of(dice: Dice, steps: int = DICE_OF_A_DOUBLE) -> tuple[int, ...]:
    """Return the dice that a roll gives to play, highest first. A double gives `steps` of them."""
    high, low = sorted(checked_dice(dice), reverse=True)
    return (high,) * checked_steps(steps) if high == low else (high, low)


def unplayed_roll(
    variant: Variant, board: Board, dice: Dice, steps: int = DICE_OF_A_DOUBLE
) -> PartialPlay:
    """Return the partial play before any step of this roll is made."""
    partial = PartialPlay(board, dice_of(dice, steps), heads=1 if variant.head else 0)
    if variant.head and _frees_a_second_head(variant, partial):
        return partial._replace(heads=2)
    return partial


def try_step(
    variant: Variant, partial: PartialPlay, source: int, die: int
) -> tuple[Step, PartialPlay] | Rule:
    """Make one step with one of the dice left, or name the rule that forbids it."""
    target = BAR - die if source == RESERVE else max(source - die, OFF)
    broken = _cannot_leave(variant, partial, source) or (
        _cannot_land(variant, partial, source, target)
        if target
        else _cannot_bear_off(partial, source, die)
    )
    return broken or _made(variant, partial, source, target, die)


def next_steps(
    variant: Variant, partial: PartialPlay, rearmost: int = RESERVE
) -> list[tuple[Step, PartialPlay]]:
    """List every step that is legal by itself, rearmost checker and higher die first.

    Checkers behind the source `rearmost` are left where they are. The bar is behind all others.
    """
    mine = partial.board.mine
    points = range(min(rearmost, START), 0, -1)
    sources = [BAR] if mine[BAR] else [point for point in points if mine[point]]
    if mine[WAITING] and not mine[BAR] and rearmost > START:
        sources.insert(0, RESERVE)
    dice = partial.dice[:1] if len(set(partial.dice)) == 1 else partial.dice
    # This asks what `try_step` does, but asks only once what is the same for several steps.
    is_all_home = _is_all_home(partial.board)
    steps = []
    for source in sources:
        if _cannot_leave(variant, partial, source):
            continue
        for die in dice:
            target = BAR - die if source == RESERVE else source - die
            if target > OFF:
                if _cannot_land(variant, partial, source, target):
                    continue
            elif not is_all_home or _cannot_bear_off(partial, source, die):
                continue
            made = _made(variant, partial, source, target if target > OFF else OFF, die)
            if type(made) is tuple:
                steps.append(made)
    return steps


def is_runner_on_its_way(variant: Variant, board: Board) -> bool:
    """Say whether the head may be held back in this turn, as no checker has reached its goal."""
    if not (variant.runner or variant.home_runner) or not board.mine[START]:
        return False
    goal = _HIS_START if variant.runner else HOME + 1
    return not any(board.mine[:goal])


def is_shut_in(variant: Variant, board: Board) -> bool:
    """Say whether the mover has no step with any die."""
    return not any(
        type(try_step(variant, PartialPlay(board, (die,), heads=1), source, die)) is tuple
        for source in range(1, RESERVE + 1)
        if board.mine[index_of(source)]
        for die in FACES
    )


def _cannot_leave(variant: Variant, partial: PartialPlay, source: int) -> Rule | None:
    mine = partial.board.mine
    has_checker = mine[source] if OFF < source <= BAR else source == RESERVE and mine[WAITING]
    if not has_checker:
        return Rule.NO_CHECKER
    if mine[BAR] and source != BAR:
        return Rule.BAR_FIRST
    if partial.board.my_pinned >> source & 1:
        return Rule.PINNED
    if source == START:
        if variant.head and not partial.heads:
            return Rule.HEAD
        if variant.runner and any(mine[_HIS_START:START]) and not any(mine[:_HIS_START]):
            return Rule.RUNNER
        if variant.home_runner and any(mine[HOME + 1 : START]) and not any(mine[: HOME + 1]):
            return Rule.HOME_RUNNER
    return None


def _cannot_land(variant: Variant, partial: PartialPlay, source: int, target: int) -> Rule | None:
    board = partial.board
    opponents = board.his[variant.across[target]]
    if opponents and (opponents > 1 or variant.contact == "block" or board.my_pinned >> target & 1):
        return Rule.POINT_CLOSED
    if partial.hitters >> source & 1 and board.mine[target]:
        return Rule.HIT_AND_RUN
    return None


def _is_all_home(board: Board) -> bool:
    return not (board.my_pinned or board.mine[WAITING] or any(board.mine[HOME + 1 :]))


def _cannot_bear_off(partial: PartialPlay, source: int, die: int) -> Rule | None:
    board = partial.board
    if not _is_all_home(board):
        return Rule.NOT_ALL_HOME
    if die > source and any(board.mine[source + 1 :]):
        return Rule.HIGHER_CHECKER
    if partial.hitters >> source & 1:
        return Rule.HIT_AND_RUN
    return None


def _made(
    variant: Variant, partial: PartialPlay, source: int, target: int, die: int
) -> tuple[Step, PartialPlay] | Rule:
    """Move a checker that may leave and may land. Only a wall can still forbid it."""
    before, dice, heads, hitters = partial
    board, hits = _moved(variant, before, source, target)
    if variant.six_block and _walls_in(variant, board):
        return Rule.SIX_BLOCK
    if variant.no_hit_and_run:
        is_banned = hitters >> source & 1 or (hits and target <= HOME)
        hitters &= ~(1 << source | 1 << target)
        if is_banned:
            hitters |= 1 << target
    if source == START and variant.head:
        heads -= 1
    dice = dice[1:] if dice[0] == die else dice[:-1]
    return _new(Step, (source, target, die, hits)), _new(PartialPlay, (board, dice, heads, hitters))


def _moved(variant: Variant, board: Board, source: int, target: int) -> tuple[Board, bool]:
    unmoved, his, my_pinned, his_pinned = board
    mine = list(unmoved)
    mine[WAITING if source == RESERVE else source] -= 1
    if his_pinned and not mine[source]:
        his_pinned &= ~(1 << variant.across[source])
    hits = False
    if target != OFF:
        if not mine[target] and his[his_point := variant.across[target]]:
            hits = True
            if variant.contact == "pin":
                his_pinned |= 1 << his_point
            else:
                his = (*his[:his_point], 0, *his[his_point + 1 : BAR], his[BAR] + 1)
        mine[target] += 1
    return _new(Board, (tuple(mine), his, my_pinned, his_pinned)), hits


def _walls_in(variant: Variant, board: Board) -> bool:
    """Whether I hold six in a row on his path with none of his checkers beyond them."""
    across = variant.across
    run = 0
    for his_point in range(1, START + 1):
        if board.his[his_point]:
            return False
        run = run + 1 if board.mine[across[his_point]] else 0
        if run == _SIX_IN_A_ROW:
            return sum(board.his) == variant.checkers
    return False


def _frees_a_second_head(variant: Variant, partial: PartialPlay) -> bool:
    """Whether this is a first turn whose double lets two checkers leave the head."""
    die = partial.dice[0]
    if partial.board.mine[START] != variant.checkers or die != partial.dice[-1]:
        return False
    if variant.head_exception == "listed":
        return die in _LISTED_DOUBLES
    return not _one_checker_plays(variant, partial)


def _one_checker_plays(variant: Variant, partial: PartialPlay) -> bool:
    """Whether one checker from the head can play all four steps of a double."""
    source = START
    while partial.dice:
        made = try_step(variant, partial, source, partial.dice[0])
        if isinstance(made, Rule):
            return False
        step, partial = made
        source = step.target
    return True

"""A second move generator, written to be obviously right rather than quick.

It follows docs/rules.md, and imports nothing from `tavla`. It reads and writes board text, keeps
a side as a list of its checkers' points, and tries every die on every checker.
"""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement

RESERVE = 26
BAR = 25
START = 24
OFF = 0
HOME = range(1, 7)
START_QUARTER = range(19, 25)
OPPONENT_START = 12  # where both sides go the same way round
FACES = range(1, 7)
ALL_ROLLS = [(high, low) for low, high in combinations_with_replacement(FACES, 2)]


@dataclass(frozen=True)
class Rules:
    contact: str  # "hit", "pin" or "block"
    same_direction: bool = False
    runner_first: bool = False
    start_quarter_stays_open: bool = False
    must_unblock: bool = False
    one_from_the_head: bool = False
    no_six_in_a_row: bool = False
    no_hit_and_run: bool = False
    runner_goes_home: bool = False
    only_listed_doubles: bool = False


RULES = {
    "classic": Rules("hit"),
    "nackgammon": Rules("hit"),
    "hypergammon": Rules("hit"),
    "tavla": Rules("hit"),
    "portes": Rules("hit"),
    "plakoto": Rules("pin"),
    "mahbusa": Rules("pin"),
    "fevga": Rules(
        "block",
        same_direction=True,
        runner_first=True,
        start_quarter_stays_open=True,
        must_unblock=True,
    ),
    "nardi": Rules("block", same_direction=True, one_from_the_head=True, no_six_in_a_row=True),
    "frangieh": Rules("hit"),
    "takhteh": Rules("hit", no_hit_and_run=True),
    "tawla31": Rules("block", runner_goes_home=True),
    "gulbara": Rules("block", same_direction=True),
    "gioul": Rules("block"),
    "aceydeucey": Rules("hit"),
}


@dataclass(frozen=True)
class Checkers:
    """One side: the point of each checker on the board, in order, and where it is pinned."""

    points: tuple[int, ...]
    pinned: frozenset[int]

    @classmethod
    def read(cls, text):
        points = []
        pinned = set()
        for stack in text.split(",") if text != "-" else ():
            name, count = stack.split(":")
            point = {"in": RESERVE, "bar": BAR}.get(name) or int(name)
            points += [point] * int(count.removesuffix("p"))
            if count.endswith("p"):
                pinned.add(point)
        return cls(tuple(sorted(points)), frozenset(pinned))

    def __str__(self):
        stacks = []
        for point, count in sorted(Counter(self.points).items(), reverse=True):
            name = {RESERVE: "in", BAR: "bar"}.get(point, point)
            mark = "p" if point in self.pinned else ""
            stacks.append(f"{name}:{count}{mark}")
        return ",".join(stacks) or "-"

    def moved(self, source, target):
        points = list(self.points)
        points.remove(source)
        if target != OFF:
            points.append(target)
        return Checkers(tuple(sorted(points)), self.pinned)


@dataclass(frozen=True)
class Attempt:
    """The board after some steps of a turn."""

    mine: Checkers
    his: Checkers
    dice_used: tuple[int, ...] = ()
    may_leave_the_head: int = 1
    hitters: frozenset[int] = frozenset()  # points whose checker has hit in my home board


def legal_results(rules, board, dice, steps=4):
    """Return the board text after each legal play. The set is empty when the turn passes."""
    mine, his = map(Checkers.read, board.split("/"))
    start = Attempt(mine, his)
    high, low = sorted(dice, reverse=True)
    orders = [(high,) * steps] if high == low else [(high, low), (low, high)]
    if rules.one_from_the_head and high == low and _is_stuck_first_double(rules, start, high):
        start = replace(start, may_leave_the_head=2)

    ends = [end for order in orders for end in _attempts(rules, start, order)]
    if rules.start_quarter_stays_open:
        ends = [end for end in ends if not set(START_QUARTER) <= set(end.mine.points)]
    if not ends:
        return set()
    most_dice = max(len(end.dice_used) for end in ends)
    ends = [end for end in ends if len(end.dice_used) == most_dice]
    ends = [end for end in ends if high in end.dice_used] or ends
    if rules.must_unblock:
        ends = [end for end in ends if _has_a_step(rules, Attempt(end.his, end.mine))] or ends
    return {f"{end.mine}/{end.his}" for end in ends}


def _attempts(rules, start, dice):
    """Return all that the first of `dice` can reach, and the first two, and so on."""
    found = []
    reached = {start}
    for die in dice:
        reached = {after for before in reached for after in _steps(rules, before, die)}
        found += reached
    return found


def _is_stuck_first_double(rules, start, die):
    """Say whether this is the first turn, and one checker cannot play the whole double."""
    if start.mine.points != (START,) * 15:
        return False
    if rules.only_listed_doubles:
        return die in (6, 4, 3)
    return all(len(end.dice_used) < 4 for end in _attempts(rules, start, (die,) * 4))


def _has_a_step(rules, attempt):
    return any(_steps(rules, attempt, die) for die in FACES)


def _steps(rules, before, die):
    found = []
    for source in set(before.mine.points):
        target = max(min(source, BAR) - die, OFF)
        if not _may_leave(rules, before, source):
            continue
        if target == OFF and not _may_bear_off(before, source, die):
            continue
        if target != OFF and not _may_land(rules, before, source, target):
            continue
        after = _after_step(rules, before, source, target, die)
        if not (rules.no_six_in_a_row and _is_walled_in(rules, after)):
            found.append(after)
    return found


def _may_leave(rules, attempt, source):
    points = attempt.mine.points
    if source in attempt.mine.pinned or (BAR in points and source != BAR):
        return False
    if source == START and rules.one_from_the_head:
        return attempt.may_leave_the_head > 0
    if source == START and rules.runner_first:
        foremost = min(points)
        return foremost == START or foremost < OPPONENT_START
    if source == START and rules.runner_goes_home:
        foremost = min(points)
        return foremost == START or foremost in HOME
    return True


def _may_bear_off(attempt, source, die):
    rearmost = max(attempt.mine.points)
    if rearmost not in HOME or attempt.mine.pinned or source in attempt.hitters:
        return False
    return source in (die, rearmost)


def _may_land(rules, attempt, source, target):
    if target in attempt.mine.pinned:
        return False
    if source in attempt.hitters and target in attempt.mine.points:
        return False
    opposing = attempt.his.points.count(_other_sides_number(rules, target))
    return opposing == 0 or (opposing == 1 and rules.contact != "block")


def _after_step(rules, before, source, target, die):
    mine = before.mine.moved(source, target)
    his = before.his
    his_point = _other_sides_number(rules, target)
    meets_a_checker = target != OFF and his_point in his.points
    if rules.contact == "hit" and meets_a_checker:
        his = his.moved(his_point, BAR)
    if rules.contact == "pin":
        pinned = his.pinned | {his_point} if meets_a_checker else his.pinned
        covered = {_other_sides_number(rules, point) for point in mine.points}
        his = Checkers(his.points, pinned & covered)

    hitters = before.hitters - {source, target}  # a checker that joins a hitter frees it
    has_hit_at_home = source in before.hitters or (meets_a_checker and target in HOME)
    if rules.no_hit_and_run and has_hit_at_home:
        hitters |= {target}

    may_leave_the_head = before.may_leave_the_head
    if source == START and rules.one_from_the_head:
        may_leave_the_head -= 1
    return Attempt(mine, his, (*before.dice_used, die), may_leave_the_head, hitters)


def _is_walled_in(rules, attempt):
    """Say whether I hold six points in a row on his path, with all fifteen of his behind them."""
    if len(attempt.his.points) < 15:
        return False
    held = {_other_sides_number(rules, point) for point in attempt.mine.points}
    his_foremost = min(attempt.his.points)
    return any(set(range(low, low + 6)) <= held for low in range(1, his_foremost))


def _other_sides_number(rules, point):
    if not rules.same_direction:
        return 25 - point
    return point + 12 if point <= 12 else point - 12

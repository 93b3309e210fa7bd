"""Named features of a position: what a club player would look at."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from tavla.rules import BAR, Board, Variant
from tavla.rules.board import HOME, START, WAITING, pip_count

_HIS_HOME = 19
_HALF_BOARD = 12
_USEFUL_HEIGHT = 3  # more checkers than this on a point are stacked
_DEEP = 3  # a checker on this point or lower is out of play
ROLLS = tuple((high, low) for high in range(1, 7) for low in range(1, high + 1))


class Features(NamedTuple):
    """One side's features. A `Features` also holds the weights, one for each."""

    pips: float = 0
    checkers: float = 0  # still on the board
    outside: float = 0  # quarters that checkers must yet cross to be home
    blots: float = 0
    shots: float = 0  # the chance that the opponent's next roll hits or pins
    risk: float = 0  # the pips that such a hit costs, or the depth of the pin, on average
    points: float = 0  # closed to the opponent, and ahead of his rearmost checker
    home_points: float = 0
    prime: float = 0  # the square of the longest run of those points
    anchor: float = 0  # how far forward the best point in his home is
    on_bar: float = 0
    stacked: float = 0  # checkers above the third on a point, the head aside
    buried: float = 0  # checkers deep in the home board while there is contact
    pinned: float = 0  # the depth of the checkers that he has pinned
    mother: float = 0  # 1 when the last checker on the start point is alone or pinned
    head: float = 0  # checkers still on the start point


def is_race(variant: Variant, board: Board) -> bool:
    """Say whether the sides have passed each other for good."""
    my_rear = rear(board.mine)
    his_rear = rear(board.his)
    if variant.direction == "parallel":
        return my_rear <= _HALF_BOARD and his_rear <= _HALF_BOARD
    return my_rear + his_rear < BAR


def made_points(variant: Variant, board: Board) -> list[int]:
    """Return the mover's points on which the opponent may not land."""
    closing = 1 if variant.contact == "block" else 2
    across = variant.across
    points = range(1, START + 1)
    return [p for p in points if board.mine[p] >= closing or board.his_pinned >> across[p] & 1]


def blots_of(variant: Variant, board: Board) -> list[int]:
    """Return the mover's lone, free checkers that the opponent has still to pass."""
    if variant.contact == "block":
        return []
    his_rear = rear(board.his)
    across = variant.across
    lone = (p for p in range(1, START + 1) if board.mine[p] == 1 and across[p] < his_rear)
    return [p for p in lone if not (board.my_pinned >> p | board.his_pinned >> across[p]) & 1]


def features(variant: Variant, board: Board, *, exposed: bool) -> Features:
    """Return the mover's features; `exposed` says that the opponent rolls next."""
    mine = board.mine
    across = variant.across
    held = [point for point in range(1, BAR + 1) if mine[point]]
    outside = sum(mine[point] * ((point - 1) // HOME) for point in held)
    outside += mine[WAITING] * (START // HOME)
    racing = Features(pip_count(mine), sum(mine), outside)
    if is_race(variant, board):
        return racing
    his_rear = rear(board.his)
    made = made_points(variant, board)
    blots = blots_of(variant, board)
    pinned = [point for point in held if board.my_pinned >> point & 1]
    in_his_way = [point for point in made if across[point] < his_rear]
    closed = _mask(across[point] for point in made)
    shots = risk = 0.0
    if exposed and blots:
        shots, risk = _exposure(variant, board, blots, closed)
    return racing._replace(
        blots=len(blots),
        shots=shots,
        risk=risk,
        points=len(in_his_way),
        home_points=len([point for point in in_his_way if point <= HOME]),
        prime=longest_run(across[point] for point in in_his_way) ** 2,
        anchor=max((BAR - point for point in made if point >= _HIS_HOME), default=0),
        on_bar=mine[BAR],
        stacked=sum(max(mine[point] - _USEFUL_HEIGHT, 0) for point in held if point < START),
        buried=sum(mine[1 : _DEEP + 1]),
        pinned=sum(point * point / START for point in pinned),
        mother=1 if mine[START] == 1 else 0,
        head=mine[START],
    )


def _exposure(variant: Variant, board: Board, blots: list[int], closed: int) -> tuple[float, float]:
    """The chance of being hit and its mean cost. Masks are in the opponent's numbering."""
    targets = _mask(variant.across[point] for point in blots)
    shooters = _mask(point for point in range(1, BAR + 1) if board.his[point]) & ~board.his_pinned
    if board.his[WAITING]:
        shooters |= 1 << BAR  # His reserve enters where his bar does.
    rolls = cost = 0.0
    for high, low in ROLLS:
        if hit := _reach(shooters, ~closed, board.his[BAR], high, low) & targets:
            ways = 1 if high == low else 2
            rolls += ways
            if variant.contact == "pin":
                depth = BAR - _lowest(hit)
                cost += ways * (depth**2 / START)
            else:
                cost += ways * _highest(hit)
    return rolls / 36, cost / 36


def _reach(shooters: int, open_points: int, on_bar: int, high: int, low: int) -> int:
    """The mask of the points that this roll can take one of the shooters to."""
    first = 1 << BAR if on_bar else shooters
    by_high = first >> high & open_points
    by_low = first >> low & open_points
    if high == low:
        steps_left = 4 - max(on_bar, 1) if by_high else 0
        for _ in range(steps_left):
            by_high |= (by_high | shooters) >> high & open_points
        return by_high
    if on_bar > 1:
        return by_high | by_low
    after_high = by_high | shooters if by_high else 0
    after_low = by_low | shooters if by_low else 0
    return by_high | by_low | after_high >> low | after_low >> high


def _mask(points: Iterable[int]) -> int:
    return sum(1 << point for point in points)


def _highest(mask: int) -> int:
    return mask.bit_length() - 1


def _lowest(mask: int) -> int:
    return _highest(mask & -mask)


def longest_run(points: Iterable[int]) -> int:
    """Return the most of these points that stand in a row."""
    mask = _mask(points)
    length = 0
    while mask:
        mask &= mask >> 1
        length += 1
    return length


def rear(side: tuple[int, ...]) -> int:
    """Return the point of a side's last checker, or -1 when it has none."""
    if side[WAITING]:
        return BAR
    return len(bytes(side).rstrip(b"\0")) - 1

"""Positions that good play seldom reaches, dealt at random so that the net meets them often."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from random import Random

from tavla.rules import Board, Variant
from tavla.rules.board import BAR

_CHECKERS = 15

_Side = Counter[int]


def has_forced_starts(variant: Variant) -> bool:
    """Say whether this is a game of hitting with a full set of checkers, all on the board."""
    return variant.contact == "hit" and variant.checkers == _CHECKERS and not variant.has_reserve


def forced_start(random: Random) -> Board:
    """Deal a back game, a battle of primes or a checker to contain, with either side to roll."""
    deals = (_back_game, _deep_back_game, _primes, _containment, _prime_to_roll, _prime_to_roll)
    sides = random.choice(deals)(random)
    mine, his = (tuple(side[point] for point in range(BAR + 1)) for side in sides)
    board = Board(mine, his)
    return board.flipped() if random.random() < 0.5 else board


def _back_game(random: Random) -> tuple[_Side, _Side]:
    anchors = random.sample(range(20, 25), random.choice((2, 2, 2, 3)))
    mine = _made_points(anchors)
    his = _Side()
    _scatter(random, his, mine, range(2, 10), 10, together=2)
    _scatter(random, his, mine, range(3, 19), _CHECKERS)
    _scatter(random, mine, his, range(3, 9), mine.total() + 4, together=2)
    _scatter(random, mine, his, range(4, BAR), _CHECKERS)
    return mine, his


def _deep_back_game(random: Random) -> tuple[_Side, _Side]:
    """Many checkers are back, and the other side is coming home with few spares."""
    anchors = random.sample(range(19, 25), random.choice((2, 3, 3, 4)))
    mine = _made_points(anchors)
    his = _Side()
    _scatter(random, his, mine, range(1, random.randint(7, 11)), 12, together=2)
    _scatter(random, his, mine, range(1, random.randint(8, 17)), _CHECKERS)
    _scatter(random, mine, his, range(random.randint(4, 18), BAR), _CHECKERS)
    return mine, his


def _prime_to_roll(random: Random) -> tuple[_Side, _Side]:
    """A prime, from a closed board to far outside, holds stragglers of a side that has crashed.

    The worth of a prime rests on that of the one a point nearer home, so all are dealt alike.
    """
    front = random.randint(1, 12)
    length = random.choice((4, 5, 5, 6, 6, 6))
    mine = _made_points(range(front, front + length))
    his = _Side()
    stragglers = random.choice((1, 1, 1, 2, 2, 3))
    _scatter(random, his, mine, range(BAR - front + 1, BAR + 1), stragglers)
    on_board = random.choice((_CHECKERS, random.randint(stragglers + 1, _CHECKERS)))
    _scatter(random, his, mine, range(1, random.randint(3, 7)), on_board)
    nearest_spare = max(front - random.randint(0, 2), 1)
    furthest_spare = random.randint(front + length, BAR - 1)
    _scatter(random, mine, his, range(nearest_spare, furthest_spare + 1), _CHECKERS)
    return mine, his


def _primes(random: Random) -> tuple[_Side, _Side]:
    mine = _prime(random)
    his = _prime(random)
    for side, other in ((mine, his), (his, mine)):
        _scatter(random, side, other, range(20, BAR + 1), side.total() + random.randint(1, 3))
    for side, other in ((mine, his), (his, mine)):
        _scatter(random, side, other, range(2, 17), _CHECKERS)
    return mine, his


def _containment(random: Random) -> tuple[_Side, _Side]:
    mine = _Side()
    his = _Side({BAR: random.choice((1, 1, 2))})
    _scatter(random, his, mine, range(1, random.randint(3, 6)), random.randint(3, _CHECKERS))
    _scatter(random, mine, his, range(2, 10), random.choice((4, 6, 8, 10)), together=2)
    _scatter(random, mine, his, range(3, BAR), _CHECKERS)
    return mine, his


def _prime(random: Random) -> _Side:
    front = random.randint(2, 6)
    length = random.randint(4, 6)
    return _made_points(range(front, front + length))


def _made_points(points: Iterable[int]) -> _Side:
    return _Side(dict.fromkeys(points, 2))


def _scatter(
    random: Random, side: _Side, other: _Side, points: range, total: int, *, together: int = 1
) -> None:
    """Add checkers on those of `points` that are open, until the side has `total`."""
    free = [point for point in points if not other[BAR - point]]
    while side.total() < total:
        side[random.choice(free)] += together

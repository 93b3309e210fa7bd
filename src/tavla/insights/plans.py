"""The phase or game plan that a position belongs to, from rules of thumb about its checkers.

A blitz, a prime, a holding game and a back game each cover both the attacker and the defender.
"""

from __future__ import annotations

from typing import Literal, get_args

from tavla.engine.features import is_race, longest_run, made_points, rear
from tavla.rules import BAR, Board, Variant
from tavla.rules.board import HOME, START, START_QUARTER, WAITING

Plan = Literal[
    "opening",
    "blitz",
    "prime",
    "holding",
    "back_game",
    "pinning",
    "pinned",
    "mutual_pins",
    "head",
    "middle_game",
    "race",
    "bear_off",
]
PLANS: tuple[Plan, ...] = get_args(Plan)

HIS_BAR_POINT = 18

_OPENING_PLAYS = 6  # of both sides together
_SHORT_PRIME = 4
_LONG_PRIME = 5
_BACK_GAME_ANCHORS = 2
_BACK_GAME_DEFICIT_PIPS = 50
_BLITZ_HOME_POINTS = 3
_ATTACK_ZONE = 11  # Checkers on this point or lower can join an attack.
_BLITZ_CHECKERS = 9
_DEEPEST_HIGH_ANCHOR = 21


def plan_of(variant: Variant, board: Board, plays_made: int | None) -> Plan:
    """Classify a board, seen by the side that must decide.

    `plays_made` is None in a game that began from a set position, and so had no opening.
    """
    if rear(board.mine) <= HOME:
        return "bear_off"
    if is_race(variant, board):
        return "race"
    if plays_made is not None and plays_made < _OPENING_PLAYS:
        return "opening"
    if variant.contact == "hit":
        return _with_hitting(variant, board)
    if variant.contact == "pin":
        return _with_pinning(variant, board)
    return _with_blocking(variant, board)


def points_in_his_way(variant: Variant, board: Board) -> set[int]:
    """Return the mover's closed points that the opponent has still to pass."""
    his_rear = rear(board.his)
    return {point for point in made_points(variant, board) if variant.across[point] < his_rear}


def prime_length(variant: Variant, board: Board) -> int:
    """Return the most of the mover's points that stand in a row in the opponent's way."""
    return longest_run(variant.across[point] for point in points_in_his_way(variant, board))


def anchors(board: Board, lowest: int = START_QUARTER) -> set[int]:
    """Return the mover's points in the opponent's home, or from `lowest` upwards."""
    if board.mine[WAITING]:
        return set()  # While checkers are still entering, points there are only on their way.
    return {point for point in range(lowest, START + 1) if board.mine[point] > 1}


def _with_hitting(variant: Variant, board: Board) -> Plan:
    views = (board, board.flipped())
    longest_prime = _longest_prime(variant, board)
    if any(map(_plays_a_back_game, views)):
        return "back_game"
    if any(map(_is_blitzing, views)):
        return "blitz"
    if longest_prime >= _LONG_PRIME:
        return "prime"
    if any(map(_is_holding, views)):
        return "holding"
    return "prime" if longest_prime >= _SHORT_PRIME else "middle_game"


def _with_pinning(variant: Variant, board: Board) -> Plan:
    if board.his_pinned and board.my_pinned:
        return "mutual_pins"
    if board.his_pinned:
        return "pinning"
    if board.my_pinned:
        return "pinned"
    return "prime" if _longest_prime(variant, board) >= _SHORT_PRIME else "middle_game"


def _with_blocking(variant: Variant, board: Board) -> Plan:
    """One checker closes a point here, so a row of four is nothing out of the ordinary."""
    if _longest_prime(variant, board) >= _LONG_PRIME:
        return "prime"
    return "head" if board.mine[START] > 1 else "middle_game"


def _longest_prime(variant: Variant, board: Board) -> int:
    return max(prime_length(variant, board), prime_length(variant, board.flipped()))


def _plays_a_back_game(board: Board) -> bool:
    my_pips, his_pips = board.pips
    is_far_behind = my_pips - his_pips >= _BACK_GAME_DEFICIT_PIPS
    return is_far_behind and len(anchors(board)) >= _BACK_GAME_ANCHORS


def _is_blitzing(board: Board) -> bool:
    """The mover has the points and the checkers to attack an opponent who has no anchor."""
    if not board.his[BAR] or anchors(board.flipped()):
        return False
    home_points = sum(count > 1 for count in board.mine[1 : HOME + 1])
    attackers = sum(board.mine[1 : _ATTACK_ZONE + 1])
    return home_points >= _BLITZ_HOME_POINTS and attackers >= _BLITZ_CHECKERS


def _is_holding(board: Board) -> bool:
    """The mover waits on an anchor, and the opponent's back checkers have escaped or are safe."""
    if not anchors(board, HIS_BAR_POINT):
        return False
    his_rear = rear(board.his)
    has_escaped = his_rear < HIS_BAR_POINT
    is_on_a_high_anchor = his_rear <= _DEEPEST_HIGH_ANCHOR and board.his[his_rear] > 1
    return has_escaped or is_on_a_high_anchor

"""Zobrist hashes: the XOR of one fixed 64-bit key per fact, the same on every platform.

Records store these hashes, so the keys and the facts must never change.
"""

from __future__ import annotations

from functools import lru_cache
from hashlib import sha256

from .board import Board
from .events import Side
from .game import Game
from .owed import ONE_ROLL


@lru_cache(maxsize=4096)
def key_of(fact: str) -> int:
    """Return the key of a fact such as `0:13:5` (White has five checkers on his 13)."""
    return int.from_bytes(sha256(b"tavla-zobrist-v1:" + fact.encode()).digest()[:8], "big")


def board_hash(board: Board) -> int:
    """Return a 64-bit hash of the checkers alone, as the mover sees them."""
    if not isinstance(board, Board):
        raise TypeError(f"expected a Board, not {type(board).__name__}")
    total = 0
    sides = (board.mine, board.my_pinned), (board.his, board.his_pinned)
    for index, (side, pinned) in enumerate(sides):
        for point, count in enumerate(side):
            if count:
                total ^= key_of(f"{index}:{point}:{count}{'p' if pinned >> point & 1 else ''}")
    return total


def game_hash(game: Game) -> int:
    """Return a 64-bit hash of the checkers, the turn, the dice, what is owed and the cube."""
    high, low = sorted(game.dice or (0, 0), reverse=True)
    owner = "centre" if game.cube.owner is None else int(game.cube.owner)
    facts = (
        f"variant:{game.variant.key}",
        f"phase:{game.phase.value}",
        f"turn:{int(game.turn)}",
        f"dice:{high}:{low}",
        f"cube:{game.cube.value.bit_length() - 1}:{owner}",
        f"crawford:{int(game.is_crawford)}",
        f"offer:{game.offer}",
    )
    total = board_hash(game.board_for(Side.WHITE))
    for fact in facts:
        total ^= key_of(fact)
    if game.owed != ONE_ROLL:
        due, steps, (my_plain_rolls, his_plain_rolls) = game.owed
        total ^= key_of(f"owed:{due.value}:{steps}:{my_plain_rolls}:{his_plain_rolls}")
    return total

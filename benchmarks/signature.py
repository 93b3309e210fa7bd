"""The kernel's bench signature: what it counts and chooses on fixed positions of each family.

A change that only rearranges code leaves it alone. A new net or another search changes it.
"""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import NamedTuple
from zlib import crc32

from tavla.engine import CubeState, Score, Situation
from tavla.engine.kernel import Context, Effort, Kernel, Net
from tavla.native.library import load_kernel, read_weights, usable_builds, weights_path
from tavla.rules import Board, Dice, Variant, legal_plays, outcome

from .report import LATER_GAMES, game_named, table

GAMES = ("classic", "hypergammon", "plakoto", "fevga", "nardi", *LATER_GAMES)
_POSITIONS = 16
_TURNS_APART = 7
_STAKES = (
    (None, None),
    (CubeState(), None),
    (CubeState(2, "mover"), Score(5, 3)),
    (CubeState(), Score(4, 1, crawford=True)),
)


class Signature(NamedTuple):
    """`choices` is a checksum of the chosen plays, and `equity` the sum of all judgements."""

    plays: int
    evaluations: int
    choices: int
    equity: float


def signature(kernel: Kernel, variant: Variant) -> Signature:
    """Search each position before the roll and after it: two rolls ahead, or one long turn."""
    net = Net(kernel, read_weights(weights_path(variant.family), variant.family))
    context = Context(kernel)
    effort = Effort(plies=1 if variant.has_long_turns else 2)
    plays = 0
    choices = 0
    equity = 0.0
    for situation, dice in _positions(variant):
        context.set_up(net, situation, effort)
        ranked = context.rank(dice)
        plays += len(ranked)
        choices = crc32(str(ranked[0].result).encode(), choices)
        equity += ranked[0].equity + context.evaluate().no_double
    return Signature(plays, context.evaluations, choices, equity)


def _positions(variant: Variant) -> Iterator[tuple[Situation, Dice]]:
    """From games of random plays, with money and match stakes in turn."""
    random = Random(2026)
    board = Board.start(variant)
    for turn in range(_POSITIONS * _TURNS_APART):
        if outcome(variant, board.flipped()):
            board = Board.start(variant)
        dice = random.randint(1, 6), random.randint(1, 6)
        if turn % _TURNS_APART == 0:
            cube, score = _STAKES[turn % len(_STAKES)]
            yield Situation(variant, board, cube if variant.cube else None, score), dice
        results = sorted(play.result for play in legal_plays(variant, board, dice))
        board = random.choice(results or [board]).flipped()


if __name__ == "__main__":
    rows = (
        (build, key, *map(str, signature(load_kernel(build), game_named(key))))
        for build in usable_builds()
        for key in GAMES
    )
    table(("Build", "Variant", "Plays", "Evaluations", "Choices", "Equity"), rows)

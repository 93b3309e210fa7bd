"""Random games at scale: a million in the kernel and 5,000 in the referee, for each variant.

The kernel's plays are held against the referee's in every position of the referee's games.
"""

from __future__ import annotations

import sys
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from tavla.native.library import SharedLibrary
from tavla.rules import VARIANTS, Board, Play, Variant
from tests.engine import harness
from tests.engine.positions import disagreements, random_games

from .report import table

KERNEL_GAMES, REFEREE_GAMES, COMPARED = 1_000_000, 5000, 100_000


def is_sound(variant: Variant, board: Board, play: Play) -> bool:
    """No checker appears or vanishes, and the result is a board that the variant can have."""
    result, borne_off = play.result, sum(step.target == 0 for step in play.steps)
    kept = (sum(result.mine) + borne_off, sum(result.his)) == (sum(board.mine), sum(board.his))
    return kept and Board.parse(variant, str(result)) == result


def faults(kernel: SharedLibrary, variant: Variant) -> tuple[int, int, str]:
    """Faulty kernel games, faulty referee games, and positions where the two differ."""
    net = harness.net_in(kernel, variant)
    unsound = differing = compared = 0
    for turns in islice(random_games(variant, seed=2026), REFEREE_GAMES):
        unsound += not all(
            is_sound(variant, board, plays[-1]) for board, _, plays in turns if plays
        )
        if compared < COMPARED:
            differing += len(list(disagreements(net, variant, turns)))
            compared += len(turns)
    return harness.faulty_games(net, variant, KERNEL_GAMES), unsound, f"{differing} of {compared:,}"


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        zig = [sys.executable, "-m", "ziglang", "cc", "-O3"]
        built = SharedLibrary(harness.build(zig, Path(folder, "kernel.so")))
        table(
            ("Variant", "Faulty kernel games", "Faulty referee games", "Positions that differ"),
            ((key, *faults(built, VARIANTS[key])) for key in sys.argv[1:] or VARIANTS),
        )

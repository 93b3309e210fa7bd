"""Random games at scale: a million in the kernel and 5,000 in the referee, for each variant.

The kernel's plays, and its idea of who acts next, are held against the referee's in the first
100,000 positions of those games.
"""

from __future__ import annotations

import sys
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from tavla.native.library import SharedLibrary
from tavla.rules import OFF, VARIANTS, Board, Play, Variant
from tests.engine import harness
from tests.engine.positions import turn_disagreements, whole_games

from .report import game_named, table

KERNEL_GAMES = 1_000_000
REFEREE_GAMES = 5000
COMPARED = 100_000  # positions
GAMES = (*VARIANTS, "mahbusa scoring=checkers")


def is_sound(variant: Variant, board: Board, play: Play) -> bool:
    """Say whether no checker appears or vanishes, and the variant can have the resulting board."""
    result = play.result
    borne_off = len([step for step in play.steps if step.target == OFF])
    kept = sum(result.mine) + borne_off == sum(board.mine) and sum(result.his) == sum(board.his)
    return kept and Board.parse(variant, str(result)) == result


def faults(kernel: SharedLibrary, variant: Variant) -> tuple[int, int, str]:
    """Count faulty kernel games, faulty referee games, and positions where the two differ."""
    net = harness.net_in(kernel, variant)
    unsound = differing = compared = 0
    for history in islice(whole_games(variant, seed=2026), REFEREE_GAMES):
        if not all(is_sound(variant, game.board, play) for game, play in history):
            unsound += 1
        if compared < COMPARED:
            differing += len(list(turn_disagreements(net, history)))
            compared += len(history)
    return harness.faulty_games(net, variant, KERNEL_GAMES), unsound, f"{differing} of {compared:,}"


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        zig = [sys.executable, "-m", "ziglang", "cc", "-O3"]
        built = SharedLibrary(harness.build(zig, Path(folder, "kernel.so")))
        table(
            ("Variant", "Faulty kernel games", "Faulty referee games", "Positions that differ"),
            ((name, *faults(built, game_named(name))) for name in sys.argv[1:] or GAMES),
        )

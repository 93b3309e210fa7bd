"""A table and an opponent, each in one call."""

from __future__ import annotations

import os
import warnings
from collections.abc import Sequence
from datetime import UTC, datetime

from tavla.arguments.values import players_from, settings_from
from tavla.dice import SealedDice
from tavla.engine import Computer, EngineError
from tavla.engine.depths import Depth
from tavla.records import Player, Table
from tavla.records.table import ANONYMOUS
from tavla.rules import Match, Settings, Variant

from .library import load_net


def computer(
    level: str | float = "master", *, plies: int | None = None, depth: Depth = "standard"
) -> Computer:
    """Return the computer at a level. If its net cannot load, it warns and uses the heuristic."""
    return Computer(str(level), load_net, plies=plies, depth=depth, on_fallback=_warn)


def new_table(
    settings: Settings | Match | Variant | str,
    players: Sequence[Player | str] = ANONYMOUS,
    dice: SealedDice | None = None,
) -> Table:
    """Start a match now, by default on dice sealed from the operating system's randomness.

    It takes settings, a variant for a single game, or a match that has not begun.
    """
    started = datetime.now(UTC).isoformat(timespec="seconds")
    dice = dice or SealedDice.draw(os.urandom)
    return Table.open(settings_from(settings), dice, players_from(players), started=started)


def _warn(error: EngineError) -> None:
    warnings.warn(f"{error}; the heuristic plays instead", RuntimeWarning, stacklevel=2)

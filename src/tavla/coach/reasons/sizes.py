"""How large a win or a loss is likely to be, where checkers are counted."""

from __future__ import annotations

from tavla.engine import Chances
from tavla.engine.counted import ENDINGS

from .sentences import Values

_RAREST_RESULT = 0.1  # the mean size of a rarer one says little, and the net knows it badly


def mean_win(chances: Chances, worths: tuple[float, ...] = ENDINGS) -> float:
    """Return what a win is worth on average, given what each of the engine's endings is worth."""
    least, middle, most = worths
    if chances.win <= 0:
        return least
    more = chances.win_gammon * (middle - least) + chances.win_backgammon * (most - middle)
    return least + more / chances.win


def larger_wins(played: Chances, best: Chances) -> Values:
    """Return the detail that the best play's wins are larger, if they are."""
    size = round(mean_win(played), 1)
    best_size = round(mean_win(best), 1)
    if min(played.win, best.win) < _RAREST_RESULT or size >= best_size:
        return {}
    return {"win_size": f"{size:.1f}", "best_size": f"{best_size:.1f}"}


def smaller_losses(played: Chances, best: Chances) -> Values:
    """Return the detail that the best play's losses are smaller, if they are."""
    his = larger_wins(best.inverted(), played.inverted())
    return his and {"loss_size": his["best_size"], "best_size": his["win_size"]}

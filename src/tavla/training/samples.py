"""Samples from self-play as NumPy sees them, and the buffer that keeps the latest."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tavla.engine import structures
from tavla.rules import BAR, RESERVE

from .model import EQUITY_OF_OUTCOMES, OUTCOMES, Array, Indices

Samples = NDArray[Any]

_POSITION = f"V{structures.POSITION.size}"
_CHANCES = f"({OUTCOMES},)f4"
_SAMPLE_FORMATS = {
    "position": _POSITION,
    "estimate": _CHANCES,
    "target": _CHANCES,
    "sibling": _POSITION,
    "sibling_estimate": _CHANCES,
    "sibling_target": _CHANCES,
    "gap": "f4",
    "favoured": _POSITION,
    "rival": _POSITION,
    "side": "i4",
}
# The offsets and the size come from the struct that was checked against the kernel's.
SAMPLE = np.dtype(
    {
        "names": list(_SAMPLE_FORMATS),
        "formats": list(_SAMPLE_FORMATS.values()),
        "offsets": [structures.SAMPLE.offsets[name] for name in _SAMPLE_FORMATS],
        "itemsize": structures.SAMPLE.size,
    }
)

_CLOSE_GAP = 0.08  # in equity; two plays this far apart count as half as close as equal ones


def stacks_of(positions: Samples, pip_limits: tuple[int, ...]) -> Indices:
    """Return the stack of later layers that judges each position, as kernel/net.c picks it."""
    sides = np.ascontiguousarray(positions).view(np.uint8).reshape(-1, 2, structures.SIDE.size)
    pips = sides[:, :, : BAR + 1] @ np.arange(BAR + 1, dtype=np.float32)
    pips += np.float32(BAR) * sides[:, :, RESERVE]
    my_bands, his_bands = np.searchsorted(pip_limits, pips, side="right").T
    stacks: Indices = my_bands * (len(pip_limits) + 1) + his_bands
    return stacks


def closeness(samples: Samples) -> Array:
    """Return 1 for a position that the net could not tell from its sibling, and less for others."""
    gaps = (samples["estimate"] - samples["sibling_estimate"]) @ EQUITY_OF_OUTCOMES
    weights: Array = 1 / (1 + np.square(gaps / _CLOSE_GAP))
    return weights


def add_later_errors(game: Samples, trace: float) -> None:
    """Add to each target what the net was found to have wrong later in the game.

    Those errors are measured over all 21 rolls, so news travels far back without the dice's noise.
    `trace` is the lambda of TD(lambda). A sibling gets the same, which leaves the gap as it was.
    """
    errors = game["target"] - game["estimate"]
    second_players_turns = game["side"] == 1
    errors[second_players_turns] = _turned(errors[second_players_turns])
    lags = np.arange(len(game)) - np.arange(len(game))[:, None]
    later = np.where(lags > 0, trace ** np.abs(lags), 0) @ errors
    later[second_players_turns] = _turned(later[second_players_turns])
    game["target"] += later
    game["sibling_target"] += later


def _turned(errors: Array) -> Array:
    """Return errors in one side's chances as errors in the other side's."""
    win, win_gammon, win_backgammon, lose_gammon, lose_backgammon = errors.T
    return np.column_stack([-win, lose_gammon, lose_backgammon, win_gammon, win_backgammon])


class Replay:
    """A ring of the latest samples."""

    def __init__(self, capacity: int) -> None:
        # NumPy copies plain bytes several times faster than it copies fields.
        self._samples = np.zeros(capacity, f"V{SAMPLE.itemsize}")
        self.added = 0

    def add(self, samples: Samples) -> None:
        """Overwrite the oldest samples with these."""
        places = (self.added + np.arange(len(samples))) % len(self._samples)
        self._samples[places] = samples.view(self._samples.dtype)
        self.added += len(samples)

    def draw(self, count: int, window: int, random: np.random.Generator) -> Samples:
        """Return a random batch from the latest `window` samples."""
        ages = random.integers(min(window, self.added, len(self._samples)), size=count)
        return self._samples[(self.added - 1 - ages) % len(self._samples)].view(SAMPLE)

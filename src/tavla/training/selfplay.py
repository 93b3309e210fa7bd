"""Self-play in the kernel, and the buffer of recent positions that it fills."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tavla.engine.kernel import POSITION, Context, Effort, Net
from tavla.engine.situation import Situation
from tavla.engine.weights import INPUTS
from tavla.rules import VARIANTS, Board

from .model import OUTCOMES, Array

Samples = NDArray[Any]

_POSITION = f"V{POSITION.size}"
SAMPLE = np.dtype(
    [
        ("position", _POSITION),
        ("estimate", "f4", OUTCOMES),
        ("target", "f4", OUTCOMES),
        ("gap", "f4"),
        ("favoured", _POSITION),
        ("rival", _POSITION),
    ]
)

_LONGEST_GAME = 400
_NOISES = (0.0, 0.01, 0.02, 0.04, 0.08)  # the net must also judge positions after mistakes
_WILD_SHARE, _MOST_WILD_PLAYS = 0.2, 12  # random openings lead to back games and primes


class SelfPlay:
    """Plays the variants of one family against the net's own latest weights."""

    def __init__(self, net: Net, family: str, threads: int) -> None:
        self._net = net
        self._starts = [
            Situation(variant, Board.start(variant))
            for variant in VARIANTS.values()
            if variant.family == family
        ]
        # One net serves a family: it learns every outcome, and play weighs them by the variant.
        richest = max(start.variant.highest_value for start in self._starts)
        self._starts = [start for start in self._starts if start.variant.highest_value == richest]
        self._contexts = [Context(net.kernel) for _ in range(threads)]
        self._contexts[0].set_up(net, self._starts[0], Effort())

    def play(self, positions: int, trace: float, random: np.random.Generator) -> list[Samples]:
        """Whole games that hold at least so many positions. `trace` is the lambda of TD(lambda)."""
        count = len(self._contexts)
        with ThreadPoolExecutor(count) as pool:
            shares = [-(-positions // count)] * count
            games = pool.map(self._play, self._contexts, shares, random.spawn(count))
            return [_traced(game, trace) for share in games for game in share]

    def inputs(self, positions: Samples) -> Array:
        """What the nets see of these positions."""
        packed = np.ascontiguousarray(positions)
        inputs = np.empty((len(packed), INPUTS), np.float32)
        arguments = packed.ctypes.data, len(packed), inputs.ctypes.data
        self._net.kernel.call("tk_encode", self._contexts[0].address, *arguments)
        return inputs

    def _play(self, context: Context, positions: int, random: np.random.Generator) -> list[Samples]:
        context.forget()
        games: list[Samples] = []
        while positions > 0:
            start = self._starts[0 if random.random() < 0.5 else random.integers(len(self._starts))]
            context.set_up(self._net, start, Effort(noise=float(random.choice(_NOISES))))
            wild = int(random.integers(_MOST_WILD_PLAYS) + 1) * (random.random() < _WILD_SHARE)
            samples = np.empty(_LONGEST_GAME, SAMPLE)
            arguments = int(random.integers(2**32)), wild, samples.ctypes.data, len(samples)
            games.append(samples[: context.kernel.call("tk_selfplay", context.address, *arguments)])
            positions -= len(games[-1])
        return games


def _traced(game: Samples, trace: float) -> Samples:
    """Add to each target what the net was found to have wrong later in the game.

    Those errors are measured over all 21 rolls, so news travels far back without the dice's noise.
    """
    errors = game["target"] - game["estimate"]
    errors[1::2] = _turned(errors[1::2])
    lags = np.arange(len(game)) - np.arange(len(game))[:, None]
    later = np.where(lags > 0, trace ** np.abs(lags), 0) @ errors
    later[1::2] = _turned(later[1::2])
    game["target"] += later
    return game


def _turned(errors: Array) -> Array:
    return errors[:, [0, 3, 4, 1, 2]] * np.array([-1, 1, 1, 1, 1], np.float32)


class Replay:
    """A ring of the latest samples."""

    def __init__(self, capacity: int) -> None:
        self._samples = np.zeros(capacity, SAMPLE)
        self.added = 0

    def add(self, samples: Samples) -> None:
        """Overwrite the oldest samples with these."""
        self._samples[(self.added + np.arange(len(samples))) % len(self._samples)] = samples
        self.added += len(samples)

    def draw(self, count: int, window: int, random: np.random.Generator) -> Samples:
        """A random batch from the latest `window` samples."""
        ages = random.integers(min(window, self.added, len(self._samples)), size=count)
        return self._samples[(self.added - 1 - ages) % len(self._samples)]

"""Self-play in the kernel, and the buffer of recent positions that it fills."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tavla.engine.kernel import POSITION, Context, Effort, Net
from tavla.engine.situation import Situation
from tavla.engine.weights import INPUTS
from tavla.rules import VARIANTS, Board

from .model import OUTCOMES, Array
from .starts import forced_start, has_forced_starts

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
_FORCED_SHARE = 0.15
_FORCED_TRACE = 0.7  # those games are decided far ahead, so their targets look further


class SelfPlay:
    """Plays the variants of one family against the net's own latest weights, or `against`."""

    def __init__(self, net: Net, family: str, threads: int, against: Net | None = None) -> None:
        self._net, self._against = net, against
        self._starts = [
            Situation(variant, Board.start(variant))
            for variant in VARIANTS.values()
            if variant.family == family
        ]
        # One net serves a family: it learns every outcome, and play weighs them by the variant.
        richest = max(start.variant.highest_value for start in self._starts)
        self._starts = [start for start in self._starts if start.variant.highest_value == richest]
        self._contexts = [Context(net.kernel) for _ in range(threads)]
        self._opponents = [Context(net.kernel) if against else own for own in self._contexts]
        self._contexts[0].set_up(net, self._starts[0], Effort())

    def play(self, positions: int, trace: float, random: np.random.Generator) -> list[Samples]:
        """Whole games that hold at least so many positions. `trace` is the lambda of TD(lambda)."""
        count = len(self._contexts)
        with ThreadPoolExecutor(count) as pool:
            play = partial(self._play, -(-positions // count), trace)
            shares = pool.map(play, self._contexts, self._opponents, random.spawn(count))
            return [game for share in shares for game in share]

    def inputs(self, positions: Samples) -> Array:
        """What the nets see of these positions."""
        packed = np.ascontiguousarray(positions)
        inputs = np.empty((len(packed), INPUTS), np.float32)
        arguments = packed.ctypes.data, len(packed), inputs.ctypes.data
        self._net.kernel.call("tk_encode", self._contexts[0].address, *arguments)
        return inputs

    def _play(
        self,
        positions: int,
        trace: float,
        context: Context,
        opponent: Context,
        random: np.random.Generator,
    ) -> list[Samples]:
        context.forget()
        games: list[Samples] = []
        while positions > 0:
            start = self._starts[0 if random.random() < 0.5 else random.integers(len(self._starts))]
            seed, reach = int(random.integers(2**32)), trace
            wild = int(random.integers(_MOST_WILD_PLAYS) + 1) * (random.random() < _WILD_SHARE)
            if has_forced_starts(start.variant) and random.random() < _FORCED_SHARE:
                start = start._replace(board=forced_start(Random(seed)))
                wild, reach = 0, max(trace, _FORCED_TRACE)
            context.set_up(self._net, start, Effort(noise=float(random.choice(_NOISES))))
            if self._against:
                opponent.set_up(self._against, start, Effort())
            samples = np.empty(_LONGEST_GAME, SAMPLE)
            arguments = opponent.address, seed, wild, samples.ctypes.data, len(samples)
            length = context.kernel.call("tk_selfplay", context.address, *arguments)
            games.append(_traced(samples[:length], reach))
            positions -= length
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

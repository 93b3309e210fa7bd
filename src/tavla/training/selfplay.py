"""Self-play in the kernel: where its games start, and how carefully they are played."""

from __future__ import annotations

import math
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

import numpy as np

from tavla.engine.inputs import input_count
from tavla.engine.kernel import Context, Effort, Net
from tavla.engine.situation import Situation
from tavla.rules import VARIANTS, Board, Variant, variant
from tavla.rules.owed import owed_at_the_start

from .model import Array
from .samples import SAMPLE, Samples, add_later_errors
from .starts import forced_start, has_forced_starts

_LONGEST_GAME = 400
_NOISES = (0.0, 0.0, 0.01, 0.03, 0.06)  # the net must also judge positions after mistakes
_FIRST_VARIANT_SHARE = 0.5  # the other games are of any of the family's variants
_WILD_SHARE = 0.12  # games that open with random plays, which lead to back games and primes
_MOST_WILD_PLAYS = 12
_FORCED_SHARE = 0.2  # games that begin from a dealt position
_FORCED_NOISE = 0.01  # it takes twenty good plays in a row to bring a prime home
_FORCED_TRACE = 0.8  # those games are decided far ahead, so their targets look further


def _games_of(family: str) -> list[Variant]:
    """The family's games, with those that join it when their checkers are counted."""
    usual = VARIANTS.values()
    counting = [
        variant(game.key, scoring="checkers") for game in usual if "scoring" in game.house_rules
    ]
    return [game for game in (*usual, *counting) if game.family == family]


class SelfPlay:
    """Plays the variants of one family against the net's own latest weights, or `against`."""

    def __init__(self, net: Net, family: str, threads: int, against: Net | None = None) -> None:
        self._net = net
        self._against = against
        self._starts = [
            Situation(game, Board.start(game)).owing(owed_at_the_start(game))
            for game in _games_of(family)
        ]
        # One net serves a family: it learns every outcome, and play weighs them by the variant.
        richest = max(start.variant.highest_value for start in self._starts)
        self._starts = [start for start in self._starts if start.variant.highest_value == richest]
        self._contexts = [Context(net.kernel) for _ in range(threads)]
        self._opponents = [Context(net.kernel) if against else own for own in self._contexts]
        self._encoder = self._contexts[0]
        self._encoder.set_up(net, self._starts[0], Effort())

    def play(self, positions: int, trace: float, random: np.random.Generator) -> list[Samples]:
        """Play whole games, of at least so many positions. `trace` is the lambda of TD(lambda)."""
        count = len(self._contexts)
        with ThreadPoolExecutor(count) as pool:
            play = partial(self._play, math.ceil(positions / count), trace)
            shares = pool.map(play, self._contexts, self._opponents, random.spawn(count))
            return [game for share in shares for game in share]

    def inputs(self, positions: Samples) -> Array:
        """Return what the nets see of these positions, with a row for each."""
        packed = np.ascontiguousarray(positions)
        inputs = np.empty((len(packed), input_count(self._net.family)), np.float32)
        self._encoder.encode(packed.ctypes.data, len(packed), inputs.ctypes.data)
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
            is_first_variant = random.random() < _FIRST_VARIANT_SHARE
            start = self._starts[0 if is_first_variant else random.integers(len(self._starts))]
            seed = int(random.integers(2**32))
            game_trace = trace
            noise = float(random.choice(_NOISES))
            wild_plays = int(random.integers(_MOST_WILD_PLAYS) + 1)
            if random.random() >= _WILD_SHARE:
                wild_plays = 0
            if has_forced_starts(start.variant) and random.random() < _FORCED_SHARE:
                start = start._replace(board=forced_start(Random(seed)))
                wild_plays = 0
                noise = min(noise, _FORCED_NOISE)
                game_trace = max(trace, _FORCED_TRACE)
            context.set_up(self._net, start, Effort(noise=noise))
            if self._against:
                opponent.set_up(self._against, start, Effort())
            samples = np.empty(_LONGEST_GAME, SAMPLE)
            length = context.play_training_game(
                opponent, seed, wild_plays, samples.ctypes.data, len(samples)
            )
            add_later_errors(samples[:length], game_trace)
            games.append(samples[:length])
            positions -= length
        return games

"""A training run: self-play and learning in turns, on a budget of CPU time, with checkpoints."""

from __future__ import annotations

import json
import math
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from tavla.engine.kernel import Net
from tavla.engine.weights import Weights, check_layout, layer_shapes, layout_keys, read_pip_limits
from tavla.native.library import load_kernel
from tavla.records import FormatError
from tavla.records.json_input import check_format, expect, load_json, optional, required

from .learner import Learner
from .model import Array, fresh_layers
from .samples import Replay
from .selfplay import SelfPlay
from .transfer import first_layer_for

FORMAT = "tavla-training"
VERSION = 2

PIP_LIMITS = {
    "hitting": (70, 115, 150),
    "hyper": (),
    "pinning": (110, 200, 280),
    "fevga": (110, 200, 280),
    "nardi": (110, 200, 280),
    "tawla31": (110, 200, 280),
    "gulbara": (110, 200, 280),
    "gioul": (110, 200, 280),
    "acey": (110, 200, 280),
    "pinning31": (110, 200, 280),
}
"""Where each family's pip counts are cut into the bands that pick a stack of later layers."""

_RANDOM_ORIGIN = "random weights"

_RATE = 5e-3
_CARRY_ON_RATE = 1.5e-3  # a higher one would undo what the old net has learnt
_LAST_RATE_SHARE = 0.03  # the rate falls linearly, to this share of itself

# Early targets go stale quickly, so batches and the window of samples start small and grow.
_FIRST_BATCH = 256
_BATCH = 4096
_POSITIONS_TO_GROW_BATCH = 800  # by one sample
_FIRST_WINDOW = 4000
_POSITIONS_TO_GROW_WINDOW = 10  # by one sample
_REPLAY = 1_500_000  # the most samples that are kept

# The lambda of TD(lambda) falls from the first value to the second, halfway by _EARLY_POSITIONS.
_FIRST_TRACE = 0.98
_TRACE = 0.4
_EARLY_POSITIONS = 50_000

_REUSE = 4  # how often a sample is learnt from, on average
_STEPS_A_ROUND = 5
# The net that plays, and that is saved, is a running average of the one that learns.
_AVERAGING = 0.08  # the share of it that each round replaces
_CHECKPOINT_SECONDS = 30
_SNAPSHOT_GROWTH = 1.5  # a snapshot is taken when the run has grown this much longer,
_SNAPSHOT_SECONDS = 600  # or after this long


@dataclass
class Progress:
    """How far a run has come. `seconds` are CPU time."""

    family: str
    width: int
    seed: int
    pip_limits: tuple[int, ...]
    seconds: float = 0.0
    inherited_seconds: float = 0.0  # those that the net had when this run carried on from it
    games: int = 0
    positions: int = 0
    snapshots: list[float] = field(default_factory=list)  # `seconds` at each saved snapshot
    origin: str = _RANDOM_ORIGIN  # what the very first weights were


class Run:
    """The run kept in a folder: resumed if the folder holds one, and otherwise begun."""

    def __init__(self, folder: Path, family: str, width: int = 512, seed: int = 1) -> None:
        self.folder = folder
        self._checkpoint = folder / "checkpoint.npz"
        if self._checkpoint.exists():
            self.progress, self._layers = _read_checkpoint(self._checkpoint, family)
        else:
            self.progress = Progress(family, width, seed, PIP_LIMITS[family])
            random = np.random.default_rng(seed)
            self._layers = fresh_layers(family, width, PIP_LIMITS[family], random)

    def begin_from(self, weights: Weights) -> None:
        """Carry on from these nets and the training that they have had, unless under way.

        A net with a single stack is given the family's stacks, each a copy of that one.
        """
        if self.progress.games:
            return
        self.progress = Progress(
            weights.family,
            weights.width,
            self.progress.seed,
            weights.pip_limits,
            seconds=60 * required(weights.training, "cpu_minutes", float),
            games=required(weights.training, "games", int),
            positions=required(weights.training, "positions", int),
            origin=optional(weights.training, "origin", str) or _RANDOM_ORIGIN,
        )
        self.progress.inherited_seconds = self.progress.seconds
        self._take_layers(weights)

    def begin_like(self, weights: Weights) -> None:
        """Begin from another family's nets, unless under way. Their training is not counted."""
        if self.progress.games:
            return
        self.progress = Progress(
            self.progress.family,
            weights.width,
            self.progress.seed,
            weights.pip_limits,
            origin=f"the {weights.family} net",
        )
        self._take_layers(weights)

    def _take_layers(self, weights: Weights) -> None:
        family = self.progress.family
        source = replace(self.progress, family=weights.family)
        first_layer, *later_layers = _layers_in(np.frombuffer(weights.halves, "<f2"), source)
        self._layers = [first_layer_for(family, weights.family, first_layer), *later_layers]
        if not weights.pip_limits:
            self.progress.pip_limits = PIP_LIMITS[family]
            shapes = layer_shapes(family, weights.width, self.progress.pip_limits)
            self._layers = [
                np.broadcast_to(layer, shape).copy()
                for layer, shape in zip(self._layers, shapes, strict=True)
            ]

    def weights(self) -> Weights:
        """Return the nets as they stand, with a note of their training."""
        progress = self.progress
        training = {
            "method": "self-play; targets one roll ahead; SOAP",
            "origin": progress.origin,
            "cpu_minutes": round(progress.seconds / 60, 1),
            "games": progress.games,
            "positions": progress.positions,
            "seed": progress.seed,
        }
        halves = self._flat().astype("<f2").tobytes()
        return Weights(progress.family, progress.width, halves, training, progress.pip_limits)

    def snapshot_path(self, index: int) -> Path:
        """Return the file of the weights as they stood at `progress.snapshots[index]`."""
        return self.folder / f"snapshot-{index:02}.tnet"

    def train(
        self, minutes: float, threads: int = 1, against: Net | None = None
    ) -> Iterator[Progress]:
        """Train until the whole run has had so many CPU-minutes, yielding after every round.

        With `against`, that net plays one side of every game, and the run learns its habits.
        """
        progress = self.progress
        random = np.random.default_rng([progress.seed, progress.positions])
        net = Net(load_kernel(), self.weights())
        selfplay = SelfPlay(net, progress.family, threads, against)
        replay = Replay(_REPLAY)
        learner = Learner(self._layers, progress.pip_limits, selfplay.inputs)
        began = time.process_time() - progress.seconds
        saved_at = progress.seconds
        try:
            with threadpool_limits(threads):
                while progress.seconds < minutes * 60:
                    net.update(self.weights())
                    rate = _rate(progress, minutes * 60)
                    self._play_round(selfplay, replay, random)
                    self._learn_round(learner, replay, rate, random)
                    progress.seconds = time.process_time() - began
                    if progress.seconds > saved_at + _CHECKPOINT_SECONDS:
                        saved_at = self._save()
                    yield progress
        finally:
            self._save()

    def _play_round(self, selfplay: SelfPlay, replay: Replay, random: np.random.Generator) -> None:
        """Play enough games for one round of learning."""
        progress = self.progress
        # A run that has just begun or resumed first fills a tenth of its window.
        missing = _window(progress) // 10 - replay.added
        wanted = max(_batch_size(progress) * _STEPS_A_ROUND // _REUSE, missing)
        trace = _TRACE + (_FIRST_TRACE - _TRACE) / (1 + progress.positions / _EARLY_POSITIONS)
        for game in selfplay.play(wanted, trace, random):
            replay.add(game)
            progress.games += 1
            progress.positions += len(game)

    def _learn_round(
        self, learner: Learner, replay: Replay, rate: float, random: np.random.Generator
    ) -> None:
        """Take a few steps of learning from the latest samples."""
        progress = self.progress
        for _step in range(_STEPS_A_ROUND):
            batch = replay.draw(_batch_size(progress), _window(progress), random)
            learner.teach_main_net(batch, rate)
        learner.teach_pruning_net(batch, rate)
        share = max(_AVERAGING, 1 / (1 + progress.positions / _EARLY_POSITIONS))
        for average, layer in zip(self._layers, learner.layers, strict=True):
            average += share * (layer - average)

    def _flat(self) -> Array:
        return np.concatenate([layer.ravel() for layer in self._layers])

    def _save(self) -> float:
        self.folder.mkdir(parents=True, exist_ok=True)
        progress = self.progress
        if _is_snapshot_due(progress):
            self.snapshot_path(len(progress.snapshots)).write_bytes(self.weights().to_bytes())
            progress.snapshots.append(progress.seconds)
        header = {"format": FORMAT, "version": VERSION, **layout_keys(progress.family)}
        text = json.dumps({**header, "progress": asdict(progress)})
        fresh = self.folder / "checkpoint.new.npz"
        np.savez(fresh, header=text, weights=self._flat())
        fresh.replace(self._checkpoint)
        return progress.seconds


def _rate(progress: Progress, total_seconds: float) -> float:
    is_fresh = progress.origin == _RANDOM_ORIGIN and not progress.inherited_seconds
    first_rate = _RATE if is_fresh else _CARRY_ON_RATE
    share_left = (total_seconds - progress.seconds) / (total_seconds - progress.inherited_seconds)
    return first_rate * max(share_left, _LAST_RATE_SHARE)


def _batch_size(progress: Progress) -> int:
    return min(_FIRST_BATCH + progress.positions // _POSITIONS_TO_GROW_BATCH, _BATCH)


def _window(progress: Progress) -> int:
    return min(_FIRST_WINDOW + progress.positions // _POSITIONS_TO_GROW_WINDOW, _REPLAY)


def _is_snapshot_due(progress: Progress) -> bool:
    if not progress.snapshots:
        return True
    last = progress.snapshots[-1]
    return progress.seconds > min(last * _SNAPSHOT_GROWTH, last + _SNAPSHOT_SECONDS)


def _layers_in(flat: NDArray[np.floating], progress: Progress) -> list[Array]:
    shapes = layer_shapes(progress.family, progress.width, progress.pip_limits)
    ends = np.cumsum([math.prod(shape) for shape in shapes[:-1]])
    parts = np.split(flat.astype(np.float32), ends)
    return [part.reshape(shape) for part, shape in zip(parts, shapes, strict=True)]


def _read_checkpoint(path: Path, family: str) -> tuple[Progress, list[Array]]:
    try:
        with path.open("rb") as file, np.load(file) as saved:
            header = expect(load_json(str(saved["header"])), dict, "it")
            flat = saved["weights"]
        check_format(header, FORMAT, VERSION)
        stored = required(header, "progress", dict)
        progress = Progress(**{**stored, "pip_limits": read_pip_limits(stored)})
        if progress.family != family:
            raise FormatError(f"it is a run of the {progress.family} games")
        check_layout(header, family)
        return progress, _layers_in(flat, progress)
    except (BadZipFile, EOFError, KeyError, TypeError, ValueError) as error:
        raise FormatError(f"cannot resume from {path}: {error}") from None

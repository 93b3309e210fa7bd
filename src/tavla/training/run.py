"""A training run: self-play and learning in turns, on a budget of CPU time, with checkpoints."""

from __future__ import annotations

import json
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from tavla.engine.kernel import Net
from tavla.engine.weights import LAYOUT, Weights, layer_shapes
from tavla.native.library import load_kernel
from tavla.records import FormatError
from tavla.records.json_input import check_format, expect, load_json, required

from .model import Array, fresh_layers, main_gradients, pruning_gradients
from .selfplay import Replay, SelfPlay
from .soap import Soap

FORMAT = "tavla-training"
VERSION = 1

_RATE, _LAST_RATE = 5e-3, 0.015  # the rate falls linearly, to this share of itself
_BATCH, _FIRST_BATCH = 4096, 512
_TRACE, _FIRST_TRACE = 0.4, 0.98
_EARLY_POSITIONS = 50_000
_REPLAY = 500_000
_REUSE = 4  # how often a sample is learnt from, on average
_STEPS_A_ROUND = 5
_MAIN_LAYERS = 4
_CHECKPOINT_SECONDS = 30


@dataclass
class Progress:
    """How far a run has come. `seconds` are CPU time."""

    family: str
    width: int
    seed: int
    seconds: float = 0.0
    games: int = 0
    positions: int = 0
    snapshots: list[float] = field(default_factory=list)  # `seconds` at each saved snapshot


class Run:
    """The run kept in a folder: resumed if the folder holds one, and otherwise begun."""

    def __init__(self, folder: Path, family: str, width: int = 512, seed: int = 1) -> None:
        self.folder = folder
        self.error = 0.0  # the net's mean distance in equity from its own look one roll ahead
        self._checkpoint = folder / "checkpoint.npz"
        if self._checkpoint.exists():
            self.progress, self._layers = _read_checkpoint(self._checkpoint, family)
        else:
            self.progress = Progress(family, width, seed)
            self._layers = fresh_layers(width, np.random.default_rng(seed))

    def begin_from(self, weights: Weights) -> None:
        """Carry on from these nets and the training that they have had, unless under way."""
        if self.progress.games:
            return
        had = partial(required, weights.training)
        self.progress = Progress(weights.family, weights.width, self.progress.seed)
        self.progress.seconds = 60 * had("cpu_minutes", float)
        self.progress.games, self.progress.positions = had("games", int), had("positions", int)
        self._layers = _layers_in(np.frombuffer(weights.halves, "<f2"), weights.width)

    def weights(self) -> Weights:
        """The nets as they stand."""
        progress = self.progress
        training = {
            "method": "self-play from random weights; targets one roll ahead; SOAP",
            "cpu_minutes": round(progress.seconds / 60, 1),
            "games": progress.games,
            "positions": progress.positions,
            "seed": progress.seed,
        }
        halves = self._flat().astype("<f2").tobytes()
        return Weights(progress.family, progress.width, halves, training)

    def snapshot_path(self, index: int) -> Path:
        """The weights as they stood at `progress.snapshots[index]`."""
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
        selfplay, replay = SelfPlay(net, progress.family, threads, against), Replay(_REPLAY)
        optimisers = [Soap(layer.shape) for layer in self._layers]
        began = time.process_time() - progress.seconds
        saved_at = progress.seconds
        try:
            with threadpool_limits(threads):
                while progress.seconds < minutes * 60:
                    net.update(self.weights())
                    rate = _RATE * max(1 - progress.seconds / (minutes * 60), _LAST_RATE)
                    self._round(selfplay, replay, optimisers, rate, random)
                    progress.seconds = time.process_time() - began
                    if progress.seconds > saved_at + _CHECKPOINT_SECONDS:
                        saved_at = self._save()
                    yield progress
        finally:
            self._save()

    def _round(
        self,
        selfplay: SelfPlay,
        replay: Replay,
        optimisers: list[Soap],
        rate: float,
        random: np.random.Generator,
    ) -> None:
        # Early targets go stale quickly, so batches and the window start small and grow.
        progress = self.progress
        size = min(_FIRST_BATCH + progress.positions // 400, _BATCH)
        window = 4000 + progress.positions // 10
        wanted = max(size * _STEPS_A_ROUND // _REUSE, window // 4 - replay.added)
        trace = _TRACE + (_FIRST_TRACE - _TRACE) / (1 + progress.positions / _EARLY_POSITIONS)
        for game in selfplay.play(min(wanted, _REPLAY // 4), trace, random):
            replay.add(game)
            progress.games += 1
            progress.positions += len(game)
        main, pruning = self._layers[:_MAIN_LAYERS], self._layers[_MAIN_LAYERS:]
        for step in range(_STEPS_A_ROUND):
            batch = replay.draw(size, window, random)
            inputs = selfplay.inputs(batch["position"])
            gradients, error = main_gradients(main, inputs, batch["target"])
            if step % 2 == 0:
                batch = batch[: size // 2]
                pair = selfplay.inputs(batch["favoured"]), selfplay.inputs(batch["rival"])
                gradients += pruning_gradients(pruning, *pair, batch["gap"])
            for optimiser, layer, gradient in zip(
                optimisers, self._layers, gradients, strict=False
            ):
                optimiser.step(layer, gradient, rate)
            self.error += (error - self.error) * (0.02 if self.error else 1)

    def _flat(self) -> Array:
        return np.concatenate([layer.ravel() for layer in self._layers])

    def _save(self) -> float:
        self.folder.mkdir(parents=True, exist_ok=True)
        progress, snapshots = self.progress, self.progress.snapshots
        if not snapshots or progress.seconds > min(snapshots[-1] * 1.5, snapshots[-1] + 600):
            self.snapshot_path(len(snapshots)).write_bytes(self.weights().to_bytes())
            snapshots.append(progress.seconds)
        header = {"format": FORMAT, "version": VERSION, "layout": LAYOUT}
        text = json.dumps({**header, "progress": asdict(progress)})
        fresh = self.folder / "checkpoint.new.npz"
        np.savez(fresh, header=text, weights=self._flat())
        fresh.replace(self._checkpoint)
        return progress.seconds


def _layers_in(flat: NDArray[np.floating], width: int) -> list[Array]:
    shapes = layer_shapes(width)
    ends = np.cumsum([rows * columns for rows, columns in shapes[:-1]])
    parts = np.split(flat.astype(np.float32), ends)
    return [part.reshape(shape) for part, shape in zip(parts, shapes, strict=True)]


def _read_checkpoint(path: Path, family: str) -> tuple[Progress, list[Array]]:
    try:
        with path.open("rb") as file, np.load(file) as saved:
            header, flat = expect(load_json(str(saved["header"])), dict, "it"), saved["weights"]
        check_format(header, FORMAT, VERSION)
        progress = Progress(**header["progress"])
        if (progress.family, header["layout"]) != (family, LAYOUT):
            raise FormatError(f"it is a run of the {progress.family} games or of another layout")
        return progress, _layers_in(flat, progress.width)
    except (BadZipFile, EOFError, KeyError, TypeError, ValueError) as error:
        raise FormatError(f"cannot resume from {path}: {error}") from None

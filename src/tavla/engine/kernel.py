"""The Python side of kernel/kernel.h: one method for each of its calls.

The structs that those calls read and write are in `structures`.
"""

from __future__ import annotations

import math
from collections.abc import Hashable
from functools import lru_cache
from struct import Struct
from typing import Any, NamedTuple, Protocol
from zlib import crc32

from tavla.rules import Board, Dice, Variant
from tavla.rules.owed import Handover

from .situation import Chances, Evaluation, RankedPlay, Situation, best_first
from .stakes import Stakes, stakes_of
from .structures import (
    CANDIDATE,
    CHANCES,
    CONTEXT_START,
    CUBE_VALUE,
    EFFORT,
    FACT,
    HANDOVER,
    MAX_PLAYS,
    MAX_PLIES,
    NET,
    POSITION,
    TRIAL,
    TRIAL_SETTINGS,
    Facts,
    check_facts,
    pack_net_header,
    pack_owed,
    pack_position,
    pack_rules,
    pack_stakes,
    unpack_board,
    unpack_handover,
)
from .weights import HALF_BYTES, EngineError, Weights

_FLOAT = Struct("<f")
_WEIGHTS_A_CACHE_LINE = 32  # in half precision
_LOW_32_BITS = 0xFFFFFFFF


class Block(Protocol):
    """Memory that the kernel can reach, for as long as this object lives."""

    @property
    def address(self) -> int:
        """The address at which the memory starts, a multiple of 64."""
        ...


class Kernel(Hashable, Protocol):
    """A loaded build of the kernel: a shared library, or wasm in a browser."""

    def allocate(self, size: int) -> Block:
        """Return a new block of zeroed memory."""
        ...

    def write(self, address: int, data: bytes) -> None:
        """Copy into allocated memory."""
        ...

    def read(self, address: int, size: int) -> bytes:
        """Copy out of allocated memory."""
        ...

    def call(self, name: str, *arguments: int) -> int:
        """Call an exported function."""
        ...


class Effort(NamedTuple):
    """How hard to look. `plies` counts rolls ahead, so 0 is the net alone."""

    plies: int = 0
    noise: float = 0.0  # the standard deviation of the error added to each play's equity
    keep: tuple[int, int, int] = (8, 4, 2)  # how many plays go on from each depth to the next
    window: tuple[float, float, float] = (0.14, 0.05, 0.02)  # and how far behind they may be
    max_evaluations: int = 1_000_000  # past this, no further play is searched deeper
    cube_plies: int = MAX_PLIES  # the most for a position before the roll


class TrialSettings(NamedTuple):
    """How the trials of a rollout are played. An `Effort` says how their plays are chosen."""

    seed: int  # of 32 bits
    turns: int  # after so many, the net's judgement is the result
    cube_plies: int
    may_double_first: bool  # False if the side to roll has already made its cube decision


@lru_cache(maxsize=4)
def checked_facts(kernel: Kernel) -> Facts:
    """Return what the kernel says about its structs, or raise EngineError if Python disagrees."""
    data = kernel.read(kernel.call("tk_facts"), kernel.call("tk_fact_count") * FACT.size)
    facts = {name.rstrip(b"\0").decode(): value for name, value in FACT.unpack_each(data)}
    check_facts(facts)
    return facts


class Net:
    """Weights in the kernel's memory. Any number of threads may share one."""

    def __init__(self, kernel: Kernel, weights: Weights) -> None:
        self.kernel = kernel
        self.family = weights.family
        # The kernel keeps each weight twice, as a float and then as a half. Rounding the count up
        # makes the halves start on a cache line too.
        cache_lines = math.ceil(len(weights.halves) / HALF_BYTES / _WEIGHTS_A_CACHE_LINE)
        count = cache_lines * _WEIGHTS_A_CACHE_LINE
        header = pack_net_header(checked_facts(kernel), weights, count)
        self.bearoff = _bearoff_table(kernel)
        self.block = kernel.allocate(NET.size + count * (_FLOAT.size + HALF_BYTES))
        self._halves_address = self.block.address + NET.size + count * _FLOAT.size
        kernel.write(self.block.address, header)
        self.update(weights)

    def update(self, weights: Weights) -> None:
        """Change to weights of the same shape. Contexts that have used the old must `forget`."""
        self.kernel.write(self._halves_address, weights.halves)
        self.kernel.call("tk_widen", self.block.address)
        self.checksum = crc32(weights.halves)


class Context:
    """One thread's working memory in the kernel."""

    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self._block = kernel.allocate(checked_facts(kernel)["Context"])
        self._answer = kernel.allocate(MAX_PLAYS * CANDIDATE.size)
        self._trial_settings = kernel.allocate(TRIAL_SETTINGS.size)
        self.address = self._block.address
        self._prepared: tuple[Net, Variant] | None = None

    @property
    def evaluations(self) -> int:
        """How many positions the main net has judged, modulo 2**32."""
        return self.kernel.call("tk_evaluations", self.address) & _LOW_32_BITS

    def set_up(
        self,
        net: Net,
        situation: Situation,
        effort: Effort,
        seed: int = 0,
        stakes: Stakes | None = None,
    ) -> None:
        """Tell the kernel the net, the situation and the effort for the calls that follow.

        `stakes` replace those of the situation.
        """
        if not 0 <= effort.plies <= MAX_PLIES:
            raise ValueError(f"plies must be from 0 to {MAX_PLIES}, not {effort.plies}")
        question = CONTEXT_START.pack(
            rules=pack_rules(situation.variant),
            stakes=pack_stakes(stakes or stakes_of(situation)),
            effort=_pack_effort(effort, seed),
            position=pack_position(situation),
            owed=pack_owed(situation.owed),
        )
        self.kernel.write(self.address, question)
        if self._prepared != (net, situation.variant):
            self.kernel.call("tk_prepare", self.address, net.block.address, net.bearoff.address)
            self._prepared = (net, situation.variant)

    def forget(self) -> None:
        """Empty the cache at the next `set_up`, as is needed when weights change in place."""
        self._prepared = None

    def plays(self, dice: Dice) -> list[Board]:
        """Return the results of the legal plays, from the kernel's own generator."""
        count = self._call("tk_plays", *dice, self._answer.address)
        data = self._read_answer(count * POSITION.size)
        starts = range(0, len(data), POSITION.size)
        return [unpack_board(data[start : start + POSITION.size]) for start in starts]

    def hand_over(self, dice: Dice) -> Handover:
        """Return who acts after any play of these dice, by the kernel's own copy of that rule."""
        self._call("tk_hand_over", *dice, self._answer.address)
        return unpack_handover(self._read_answer(HANDOVER.size))

    def rank(self, dice: Dice) -> list[RankedPlay]:
        """Return every play, best first. Equities include the noise."""
        count = self._call("tk_rank", *dice, self._answer.address)
        candidates = CANDIDATE.unpack_each(self._read_answer(count * CANDIDATE.size))
        return best_first(
            RankedPlay(unpack_board(result), equity + error, Chances(*chances), plies)
            for result, *chances, equity, error, plies in candidates
        )

    def evaluate(self) -> Evaluation:
        """Judge the position before the roll. `double_take` is given even if nobody may double."""
        self._call("tk_evaluate", self._answer.address)
        *chances, no_double, double_take = CUBE_VALUE.unpack(self._read_answer(CUBE_VALUE.size))
        return Evaluation(Chances(*chances), no_double, double_take)

    def play_game(self, opponent: Context, seed: int) -> Chances:
        """Play a cubeless game in which this side rolls first, and return how it ends."""
        self._call("tk_game", opponent.address, seed, self._answer.address, opponent=opponent)
        return Chances(*CHANCES.unpack(self._read_answer(CHANCES.size)))

    def play_trials(self, settings: TrialSettings, numbers: range) -> list[tuple[Any, ...]]:
        """Return each trial's equity and five chances, less luck, and its first roll's number."""
        if len(numbers) > MAX_PLAYS:
            raise ValueError(f"one call takes at most {MAX_PLAYS} trials")
        address = self._trial_settings.address
        self.kernel.write(address, TRIAL_SETTINGS.pack(**settings._asdict()))
        self._call("tk_trials", address, numbers.start, len(numbers), self._answer.address)
        return list(TRIAL.unpack_each(self._read_answer(len(numbers) * TRIAL.size)))

    def luck(self, dice: Dice) -> float:
        """Return what the roll gains over the average roll, in a cubeless game for money."""
        self._call("tk_luck", *dice, self._answer.address)
        luck: float = _FLOAT.unpack(self._read_answer(_FLOAT.size))[0]
        return luck

    def play_training_game(
        self, opponent: Context, seed: int, wild_plays: int, samples_address: int, capacity: int
    ) -> int:
        """Play one game, write up to `capacity` samples of it, and return how many there are.

        This side opens with `wild_plays` random plays. In self-play it is its own `opponent`.
        """
        return self._call(
            "tk_selfplay",
            opponent.address,
            seed,
            wild_plays,
            samples_address,
            capacity,
            opponent=opponent,
        )

    def encode(self, positions_address: int, count: int, inputs_address: int) -> None:
        """Write the net's inputs, as a row of floats, for each of so many packed positions."""
        self.kernel.call("tk_encode", self.address, positions_address, count, inputs_address)

    def _call(self, name: str, *arguments: int, opponent: Context | None = None) -> int:
        """Call a function that lists plays, and raise EngineError if it had to leave one out."""
        answer = self.kernel.call(name, self.address, *arguments)
        contexts = (self, opponent) if opponent else (self,)
        # Asking clears a context's flag, so every one is asked before anything is raised.
        overflows = [self.kernel.call("tk_take_overflow", context.address) for context in contexts]
        if any(overflows):
            raise EngineError("a roll has more plays than the search kernel can list")
        return answer

    def _read_answer(self, size: int) -> bytes:
        return self.kernel.read(self._answer.address, size)


@lru_cache(maxsize=4)
def _bearoff_table(kernel: Kernel) -> Block:
    table = kernel.allocate(checked_facts(kernel)["Bearoff"])
    kernel.call("tk_build_bearoff", table.address)
    return table


def _pack_effort(effort: Effort, seed: int) -> bytes:
    return EFFORT.pack(
        plies=effort.plies,
        keep=effort.keep,
        window=effort.window,
        max_evaluations=effort.max_evaluations,
        noise=effort.noise,
        seed=seed & _LOW_32_BITS,
    )

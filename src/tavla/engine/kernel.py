"""The Python side of kernel/kernel.h: its structures, and one method for each of its calls."""

from __future__ import annotations

from collections.abc import Hashable
from functools import lru_cache
from struct import Struct
from typing import NamedTuple, Protocol

from tavla.rules import Board, BoardError, Dice, Variant

from .situation import Chances, Evaluation, RankedPlay, Situation, best_first
from .stakes import Stakes, stakes_of
from .weights import Weights

MAX_PLAYS = 3060
MAX_PLIES = 3

POSITION = Struct("<B25s?xIB25s?xI")
CHANCES = Struct("<5f")
_RULES = Struct("<12i")
_STAKES = Struct("<36f14i")
_EFFORT = Struct("<4i3fIfI")
_CANDIDATE = Struct("<x25s2xIx25s2xI5f2fi")
_CUBE_VALUE = Struct("<7f")
_NET_HEADER = Struct("<2i56x")


class Block(Protocol):
    """Memory that the kernel can reach, for as long as this object lives."""

    @property
    def address(self) -> int:
        """Where it starts, a multiple of 64."""
        ...


class Kernel(Hashable, Protocol):
    """A loaded build of the kernel: a shared library, or wasm in a browser."""

    def allocate(self, size: int) -> Block:
        """Zeroed memory."""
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


class Net:
    """Weights in the kernel's memory. Any number of threads may share one."""

    def __init__(self, kernel: Kernel, weights: Weights) -> None:
        self.kernel = kernel
        self.bearoff = _bearoff_table(kernel)
        self._count = -(-len(weights.halves) // 64) * 32  # rounded up, to keep rows aligned
        self.block = kernel.allocate(_NET_HEADER.size + (4 + 2) * self._count)
        self.update(weights)

    def update(self, weights: Weights) -> None:
        """Change to weights of the same width. Contexts that have used the old must `forget`."""
        address = self.block.address
        self.kernel.write(address, _NET_HEADER.pack(weights.width, self._count))
        self.kernel.write(address + _NET_HEADER.size + 4 * self._count, weights.halves)
        self.kernel.call("tk_widen", address)


class Context:
    """One thread's working memory in the kernel."""

    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self._block = kernel.allocate(kernel.call("tk_context_size"))
        self._answer = kernel.allocate(MAX_PLAYS * _CANDIDATE.size)
        self.address = self._block.address
        self._prepared: tuple[Net, Variant] | None = None

    @property
    def evaluations(self) -> int:
        """How many positions the main net has judged, modulo 2**32."""
        return self.kernel.call("tk_evaluations", self.address) & 0xFFFFFFFF

    def set_up(self, net: Net, situation: Situation, effort: Effort, seed: int = 0) -> None:
        """Say what the calls that follow are about."""
        if not 0 <= effort.plies <= MAX_PLIES:
            raise ValueError(f"plies must be from 0 to {MAX_PLIES}, not {effort.plies}")
        limits = (*effort.keep, *effort.window, effort.max_evaluations)
        request = (
            _pack_rules(situation.variant),
            _pack_stakes(stakes_of(situation)),
            _EFFORT.pack(effort.plies, *limits, effort.noise, seed & 0xFFFFFFFF),
            _pack_position(situation),
        )
        self.kernel.write(self.address, b"".join(request))
        if self._prepared != (net, situation.variant):
            self.kernel.call("tk_prepare", self.address, net.block.address, net.bearoff.address)
            self._prepared = net, situation.variant

    def forget(self) -> None:
        """Empty the cache at the next `set_up`, as is needed when weights change in place."""
        self._prepared = None

    def plays(self, dice: Dice) -> list[Board]:
        """The results of the legal plays, from the kernel's own generator."""
        count = self.kernel.call("tk_plays", self.address, *dice, self._answer.address)
        data = self.kernel.read(self._answer.address, count * POSITION.size)
        return [
            Board((0, *mine), (0, *his), my_pins, his_pins)
            for _, mine, _, my_pins, _, his, _, his_pins in POSITION.iter_unpack(data)
        ]

    def rank(self, dice: Dice) -> list[RankedPlay]:
        """Every play, best first. Equities include the noise."""
        count = self.kernel.call("tk_rank", self.address, *dice, self._answer.address)
        data = self.kernel.read(self._answer.address, count * _CANDIDATE.size)
        return best_first(
            RankedPlay(
                Board((0, *c[0]), (0, *c[2]), c[1], c[3]), c[9] + c[10], Chances(*c[4:9]), c[11]
            )
            for c in _CANDIDATE.iter_unpack(data)
        )

    def evaluate(self) -> Evaluation:
        """The position before the roll. `double_take` is given whether or not he may double."""
        self.kernel.call("tk_evaluate", self.address, self._answer.address)
        values = _CUBE_VALUE.unpack(self.kernel.read(self._answer.address, _CUBE_VALUE.size))
        return Evaluation(Chances(*values[:5]), *values[5:])

    def play_game(self, opponent: Context, seed: int) -> Chances:
        """How a cubeless game ends in which this side rolls first."""
        self.kernel.call("tk_game", self.address, opponent.address, seed, self._answer.address)
        return self._read_chances(1)[0]

    def roll_out(self, seed: int, trials: int) -> list[Chances]:
        """The result, less luck, of a cubeless game for each seed from `seed` on."""
        if trials > MAX_PLAYS:
            raise ValueError(f"one call takes at most {MAX_PLAYS} trials")
        self.kernel.call("tk_rollout", self.address, seed, trials, self._answer.address)
        return self._read_chances(trials)

    def _read_chances(self, count: int) -> list[Chances]:
        data = self.kernel.read(self._answer.address, count * CHANCES.size)
        return [Chances(*values) for values in CHANCES.iter_unpack(data)]


@lru_cache(maxsize=4)
def _bearoff_table(kernel: Kernel) -> Block:
    table = kernel.allocate(kernel.call("tk_bearoff_size"))
    kernel.call("tk_build_bearoff", table.address)
    return table


def _pack_rules(variant: Variant) -> bytes:
    return _RULES.pack(
        variant.checkers,
        variant.direction == "parallel",
        ("hit", "pin", "block").index(variant.contact),
        (None, "standard", "instant").index(variant.mother_rule),
        variant.no_hit_and_run,
        variant.runner,
        variant.start_quarter,
        variant.unblock,
        variant.head,
        variant.six_block,
        variant.last_roll,
        variant.opening_roll == "play",
    )


def _pack_stakes(stakes: Stakes) -> bytes:
    levels = stakes.levels
    owner = "centre" if stakes.is_cubeless else stakes.owner
    return _STAKES.pack(
        *(worth for level in levels for worth in level.win),
        *(worth for level in levels for worth in level.lose),
        *(level.i_may_double for level in levels),
        *(level.he_may_double for level in levels),
        ("centre", "mover", "opponent").index(owner),
        stakes.is_cubeless,
    )


def _pack_position(situation: Situation) -> bytes:
    variant, board = situation.variant, situation.board
    sides = (
        (board.mine, situation.mover_started, board.my_pinned),
        (board.his, not situation.mover_started, board.his_pinned),
    )
    fields: list[object] = []
    for side, started, pinned in sides:
        off = variant.checkers - sum(side[1:])
        # The kernel's buffers are sized for 15 checkers, and a Board can be built by hand.
        if not 0 <= off <= 15 or len(side) != 26 or pinned.bit_count() > 15 or pinned >> 25:
            raise BoardError(f"{board} is not a position of {variant.key}")
        fields += off, bytes(side[1:]), started and variant.last_roll, pinned
    return POSITION.pack(*fields)

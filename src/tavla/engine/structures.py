"""The kernel's structs as Python writes and reads them, and the check that the two sides agree."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from struct import Struct, calcsize
from typing import Any

from tavla.rules import BAR, Board, BoardError, Due, Owed, Variant
from tavla.rules.board import HOME, WAITING
from tavla.rules.owed import Handover
from tavla.rules.steps import checked_steps
from tavla.rules.variants import COUNTING_FAMILIES

from .counted import POINTS_OF_A_BAND
from .inputs import BOARD_INPUTS, COMPUTED_INPUTS
from .janowski import DOUBLINGS, GAME_VALUES
from .situation import Chances, Situation
from .stakes import Stakes
from .weights import (
    HIDDEN,
    MAX_PIP_LIMITS,
    MAX_WIDTH,
    PADDED_OUTCOMES,
    PRUNING_WIDTH,
    EngineError,
    Weights,
)

MAX_CHECKERS = 15
MAX_PLAYS = 3060
MAX_PLIES = 3
MAX_COMPUTED_INPUTS = 116

Facts = Mapping[str, int]
"""Sizes, offsets and constants by their names in C, such as "Rules" and "Rules.contact"."""


class Structure:
    """A struct of the kernel: its name in C, and its fields in order, each as a `struct` format."""

    def __init__(self, name: str, /, **formats: str) -> None:
        self.name = name
        self.size = 0
        self.offsets: dict[str, int] = {}
        for field, field_format in formats.items():
            self.offsets[field] = self.size
            self.size += calcsize(f"<{field_format}")
        self.as_bytes = f"{self.size}s"  # the format of a field that holds this struct
        self.format = "".join(formats.values())
        self._struct = Struct(f"<{self.format}")

    def pack(self, **values: object) -> bytes:
        """Return the struct with these fields. The value of an array is a tuple."""
        if values.keys() != self.offsets.keys():
            raise TypeError(f"{self.name} has the fields {list(self.offsets)}, not {list(values)}")
        flat: list[object] = []
        for field in self.offsets:
            value = values[field]
            flat += value if isinstance(value, tuple) else (value,)
        return self._struct.pack(*flat)

    def unpack(self, data: bytes) -> tuple[Any, ...]:
        """Return the values of one struct in order, with each array spread out."""
        return self._struct.unpack(data)

    def unpack_each(self, data: bytes) -> Iterator[tuple[Any, ...]]:
        """Yield the values of each struct in an array of them."""
        return self._struct.iter_unpack(data)


_OUTCOMES = len(Chances._fields)
_ENDINGS = len(GAME_VALUES)

# `at` starts with those off and ends with the reserve. With a ladder, `started` is the plain rolls.
SIDE = Structure("Side", at=f"B{BAR}sB", started="B", pinned="I")
POSITION = Structure("Position", mine=SIDE.as_bytes, his=SIDE.as_bytes)
CHANCES = Structure("Chances", of=f"{_OUTCOMES}f")
RULES = Structure(
    "Rules",
    checkers="i",
    parallel="i",
    contact="i",
    mother="i",
    no_hit_and_run="i",
    runner="i",
    start_quarter="i",
    unblock="i",
    head="i",
    six_block="i",
    last_roll="i",
    opening_roll_plays="i",
    listed_head_exception="i",
    ladder="i",
    one_two="i",
    counts_checkers="i",
    plain_bearoff="i",
)
OWED = Structure("Owed", due="i", steps="i", die="i", other_die="i")
HANDOVER = Structure("Handover", changes_side="i", owed=OWED.as_bytes, position=POSITION.as_bytes)
STAKES = Structure(
    "Stakes",
    win=f"{DOUBLINGS * _ENDINGS}f",
    lose=f"{DOUBLINGS * _ENDINGS}f",
    i_may_double=f"{DOUBLINGS}i",
    he_may_double=f"{DOUBLINGS}i",
    owner="i",
    cubeless="i",
    for_points="i",
    beavers="i",
)
EFFORT = Structure(
    "Effort",
    plies="i",
    keep=f"{MAX_PLIES}i",
    window=f"{MAX_PLIES}f",
    max_evaluations="I",
    noise="f",
    seed="I",
)
CONTEXT_START = Structure(
    "Context",
    rules=RULES.as_bytes,
    stakes=STAKES.as_bytes,
    effort=EFFORT.as_bytes,
    position=POSITION.as_bytes,
    owed=OWED.as_bytes,
)
CANDIDATE = Structure(
    "Candidate",
    result=POSITION.as_bytes,
    chances=f"{_OUTCOMES}f",
    equity="f",
    error="f",
    plies="i",
)
CUBE_VALUE = Structure("CubeValue", chances=f"{_OUTCOMES}f", no_double="f", double_take="f")
TRIAL_SETTINGS = Structure(
    "TrialSettings", seed="I", turns="i", cube_plies="i", may_double_first="i"
)
TRIAL = Structure("Trial", equity="f", chances=f"{_OUTCOMES}f", first_roll="i")
SAMPLE = Structure(
    "Sample",
    position=POSITION.as_bytes,
    estimate=f"{_OUTCOMES}f",
    target=f"{_OUTCOMES}f",
    sibling=POSITION.as_bytes,
    sibling_estimate=f"{_OUTCOMES}f",
    sibling_target=f"{_OUTCOMES}f",
    gap="f",
    favoured=POSITION.as_bytes,
    rival=POSITION.as_bytes,
    side="i",
)
NET = Structure(
    "Net",
    width="i",
    weight_count="i",
    computed_count="i",
    pip_limit_count="i",
    pip_limits=f"{MAX_PIP_LIMITS}H",
    computed_offsets=f"{MAX_COMPUTED_INPUTS}H",
)
FACT = Structure("Fact", name="44s", value="I")

_BOTH_SIDES = Struct(f"<{SIDE.format}{SIDE.format}")  # a Position, read in one call
_CONTACTS = {"hit": 0, "pin": 1, "block": 2}
_MOTHER_RULES = {None: 0, "standard": 1, "instant": 2}
_DUES = (Due.ROLL, Due.PASSED, Due.NAMING, Due.NAMED)
_HIS_START = 12  # in the games where both sides go the same way round
_OWNERS = {"centre": 0, "mover": 1, "opponent": 2}


def expected_facts() -> Facts:
    """Return every size, offset and constant of the kernel that Python relies on."""
    facts = {
        "MAX_CHECKERS": MAX_CHECKERS,
        "MAX_PLAYS": MAX_PLAYS,
        "MAX_PLIES": MAX_PLIES,
        "MAX_WIDTH": MAX_WIDTH,
        "BOARD_INPUTS": BOARD_INPUTS,
        "HIDDEN": HIDDEN,
        "PADDED_OUTCOMES": PADDED_OUTCOMES,
        "PRUNING_WIDTH": PRUNING_WIDTH,
        "CONTACT_HIT": _CONTACTS["hit"],
        "CONTACT_PIN": _CONTACTS["pin"],
        "CONTACT_BLOCK": _CONTACTS["block"],
        "MOTHER_NONE": _MOTHER_RULES[None],
        "MOTHER_STANDARD": _MOTHER_RULES["standard"],
        "MOTHER_INSTANT": _MOTHER_RULES["instant"],
        **{f"DUE_{due.name}": number for number, due in enumerate(_DUES)},
        "POINTS_OF_A_BAND": POINTS_OF_A_BAND,
        "CENTRE": _OWNERS["centre"],
        "MINE": _OWNERS["mover"],
        "HIS": _OWNERS["opponent"],
    }
    questions = (SIDE, POSITION, RULES, OWED, STAKES, EFFORT, TRIAL_SETTINGS, NET)
    answers = (CHANCES, CANDIDATE, CUBE_VALUE, TRIAL, SAMPLE, HANDOVER)
    whole = (*questions, *answers)
    for structure in whole:
        facts[structure.name] = structure.size
    for structure in (*whole, CONTEXT_START):
        for field, offset in structure.offsets.items():
            facts[f"{structure.name}.{field}"] = offset
    return facts


def check_facts(kernel_facts: Facts) -> None:
    """Raise EngineError, naming the first difference, unless the kernel agrees with Python."""
    for name, expected in expected_facts().items():
        found = kernel_facts.get(name, "missing")
        if found != expected:
            raise mismatch_error(f"{name} is {found} in the kernel and {expected} in Python")


def mismatch_error(difference: str) -> EngineError:
    """Return the error for a kernel that was built from other sources than this Python's."""
    return EngineError(
        f"the search kernel does not match this Python code: {difference} "
        "(in a checkout, `make build` rebuilds it)"
    )


@lru_cache(maxsize=16)
def pack_rules(variant: Variant) -> bytes:
    """Return the variant as a `Rules`."""
    return RULES.pack(
        checkers=variant.checkers,
        parallel=variant.direction == "parallel",
        contact=_CONTACTS[variant.contact],
        mother=_MOTHER_RULES[variant.mother_rule],
        no_hit_and_run=variant.no_hit_and_run,
        runner=_runners_goal(variant),
        start_quarter=variant.start_quarter,
        unblock=variant.unblock,
        head=variant.head,
        six_block=variant.six_block,
        last_roll=variant.last_roll,
        opening_roll_plays=variant.opening_roll == "play",
        listed_head_exception=variant.head_exception == "listed",
        ladder=variant.ladder,
        one_two=variant.one_two,
        counts_checkers=net_predicts_checkers(variant),
        plain_bearoff=has_plain_bearoff(variant),
    )


def net_predicts_checkers(variant: Variant) -> bool:
    """Say whether the variant's net predicts the loser's checkers, whether or not they score."""
    return variant.family in COUNTING_FAMILIES.values()


def has_plain_bearoff(variant: Variant) -> bool:
    """Say whether the bear-off table applies: doubles are ordinary, and only the winner matters."""
    return not (variant.has_long_turns or net_predicts_checkers(variant))


def _runners_goal(variant: Variant) -> int:
    if variant.home_runner:
        return HOME + 1
    return _HIS_START if variant.runner else 0


@lru_cache(maxsize=16)
def pack_owed(owed: Owed) -> bytes:
    """Return what is owed as an `Owed`, without its dice. `pack_position` has its plain rolls."""
    checked_steps(owed.steps)
    return OWED.pack(due=_DUES.index(owed.due), steps=owed.steps, die=0, other_die=0)


def unpack_handover(data: bytes) -> Handover:
    """Return the referee's form of a `Handover`."""
    changes_side, owed, position = HANDOVER.unpack(data)
    due, steps, die, other_die = OWED.unpack(owed)
    mine, his = (SIDE.unpack(side)[-2] for side in POSITION.unpack(position))
    dice = (die, other_die) if die else None
    return Handover(bool(changes_side), dice, Owed(_DUES[due], steps, (mine, his)))


@lru_cache(maxsize=64)
def pack_stakes(stakes: Stakes) -> bytes:
    """Return the stakes as a `Stakes`."""
    levels = stakes.levels
    return STAKES.pack(
        win=tuple(worth for level in levels for worth in level.win),
        lose=tuple(worth for level in levels for worth in level.lose),
        i_may_double=tuple(level.i_may_double for level in levels),
        he_may_double=tuple(level.he_may_double for level in levels),
        owner=_OWNERS["centre" if stakes.is_cubeless else stakes.owner],
        cubeless=stakes.is_cubeless,
        for_points=stakes.is_for_points,
        beavers=stakes.beavers,
    )


def pack_position(situation: Situation) -> bytes:
    """Return the situation's board as a `Position`, or raise BoardError if it would not fit."""
    variant = situation.variant
    board = situation.board

    def pack_side(
        checkers: tuple[int, ...], pinned: int, plain_rolls: int, *, started: bool
    ) -> bytes:
        off = variant.checkers - sum(checkers)
        # The kernel's buffers are sized for 15 checkers, and a Board can be built by hand.
        checkers_fit = off >= 0 and variant.checkers <= MAX_CHECKERS and len(checkers) == BAR + 1
        pins_fit = pinned.bit_count() <= MAX_CHECKERS and not pinned >> BAR
        reserve_fits = not checkers[WAITING] or variant.has_reserve
        if not (checkers_fit and pins_fit and reserve_fits):
            raise BoardError(f"{board} is not a position of {variant.key} that the kernel can hold")
        return SIDE.pack(
            at=(off, bytes(checkers[1:]), checkers[WAITING]),
            started=plain_rolls if variant.ladder else started and variant.last_roll,
            pinned=pinned,
        )

    my_plain_rolls, his_plain_rolls = situation.owed.plain_rolls
    return POSITION.pack(
        mine=pack_side(
            board.mine, board.my_pinned, my_plain_rolls, started=situation.mover_started
        ),
        his=pack_side(
            board.his, board.his_pinned, his_plain_rolls, started=not situation.mover_started
        ),
    )


def unpack_board(position: bytes) -> Board:
    """Return the board that a `Position` holds."""
    _, mine, my_reserve, _, my_pinned, _, his, his_reserve, _, his_pinned = _BOTH_SIDES.unpack(
        position
    )
    return Board((my_reserve, *mine), (his_reserve, *his), my_pinned, his_pinned)


def pack_net_header(kernel_facts: Facts, weights: Weights, weight_count: int) -> bytes:
    """Return the start of a `Net`, which tells the kernel what inputs this family's net sees."""
    offsets = [_input_offset(kernel_facts, name) for name in COMPUTED_INPUTS[weights.family]]
    unused_limits = [0] * (MAX_PIP_LIMITS - len(weights.pip_limits))
    padding = [0] * (MAX_COMPUTED_INPUTS - len(offsets))
    return NET.pack(
        width=weights.width,
        weight_count=weight_count,
        computed_count=len(offsets),
        pip_limit_count=len(weights.pip_limits),
        pip_limits=(*weights.pip_limits, *unused_limits),
        computed_offsets=(*offsets, *padding),
    )


def _input_offset(kernel_facts: Facts, name: str) -> int:
    side, _, field = name.rpartition(".")
    try:
        if side:
            return kernel_facts[f"Inputs.{side}"] + kernel_facts[f"SideInputs.{field}"]
        return kernel_facts[f"Inputs.{field}"]
    except KeyError:
        raise mismatch_error(f"the kernel computes no input called {name}") from None

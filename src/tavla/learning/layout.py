"""The structs of kernel/learning/episode.h, and the check that the two sides agree."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from struct import calcsize
from types import MappingProxyType

from tavla.engine import Situation
from tavla.engine.structures import (
    FACT,
    OWED,
    POSITION,
    RULES,
    Facts,
    Structure,
    mismatch_error,
    pack_position,
    pack_rules,
)
from tavla.native.library import load_kernel
from tavla.rules import Board, Phase, Variant
from tavla.rules.owed import owed_at_the_start

from . import actions

NOBODY = 2
REFUSED = 3
HIGHEST_CUBE = 64
PHASES = (Phase.ROLL, Phase.PLAY, Phase.NAMING, Phase.DOUBLED, Phase.BEAVERED, Phase.OVER)

TERMS = Structure(
    "Terms",
    rules=RULES.as_bytes,
    start=POSITION.as_bytes,
    has_cube="i",
    jacoby="i",
    beavers="i",
    highest_value="i",
    scores_checkers="i",
)
STATUS = Structure(
    "Status",
    position=POSITION.as_bytes,
    owed=OWED.as_bytes,
    phase="i",
    turn="i",
    starter="i",
    plays_made="i",
    cube="i",
    cube_owner="i",
    points="i",
    is_truncated="i",
)
_OBSERVATION = Structure(
    "Observation",
    mine="123f",
    his="123f",
    is_my_turn="f",
    phase="5f",
    dice_left="6f",
    is_ladder="f",
    is_passed="f",
    is_named="f",
    is_one_two="f",
    heads_left="f",
    hitters="6f",
    plain_rolls="2f",
    i_started="f",
    cube="f",
    owns_cube="2f",
)


def _slices_of(structure: Structure) -> dict[str, slice]:
    edges = [offset // calcsize("f") for offset in (*structure.offsets.values(), structure.size)]
    return {name: slice(edges[i], edges[i + 1]) for i, name in enumerate(structure.offsets)}


FEATURES: Mapping[str, slice] = MappingProxyType(_slices_of(_OBSERVATION))
"""Where each feature lies in an observation."""

OBSERVATION_SIZE: int = _OBSERVATION.size // calcsize("f")

BOARD_SIZE: int = FEATURES["his"].stop
"""How many features describe the checkers. They begin an observation, and make an afterstate."""


def pack_terms(variant: Variant) -> bytes:
    """Return the `Terms` of a game from the variant's usual start."""
    start = Situation(variant, Board.start(variant), mover_started=True)
    return TERMS.pack(
        rules=pack_rules(variant),
        start=pack_position(start.owing(owed_at_the_start(variant))),
        has_cube=variant.cube,
        jacoby=variant.jacoby,
        beavers=variant.beavers,
        highest_value=variant.highest_value,
        scores_checkers=variant.counts_checkers,
    )


@cache
def episode_facts() -> Facts:
    """Return what the kernel says about an `Episode`, or raise EngineError if Python disagrees."""
    kernel = load_kernel()
    size = kernel.call("tk_episode_fact_count") * FACT.size
    data = kernel.read(kernel.call("tk_episode_facts"), size)
    facts = {name.rstrip(b"\0").decode(): value for name, value in FACT.unpack_each(data)}
    for name, expected in _expected_facts().items():
        found = facts.get(name, "missing")
        if found != expected:
            raise mismatch_error(f"{name} is {found} in the kernel and {expected} in Python")
    return facts


def _expected_facts() -> Facts:
    facts = {
        "ACTION_NAME": actions.FIRST_NAMING,
        "ACTION_ROLL": actions.ROLL,
        "ACTION_DOUBLE": actions.DOUBLE,
        "ACTION_TAKE": actions.TAKE,
        "ACTION_PASS": actions.PASS,
        "ACTION_BEAVER": actions.BEAVER,
        "ACTIONS": actions.ACTION_COUNT,
        "NOBODY": NOBODY,
        "REFUSED": REFUSED,
        "HIGHEST_CUBE": HIGHEST_CUBE,
        **{f"PHASE_{phase.name}": number for number, phase in enumerate(PHASES)},
    }
    for structure in (TERMS, STATUS, _OBSERVATION):
        facts[structure.name] = structure.size
        for field, offset in structure.offsets.items():
            facts[f"{structure.name}.{field}"] = offset
    return facts

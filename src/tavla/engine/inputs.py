"""Which computed inputs each family's net sees, and the tag that names that layout.

kernel/inputs.c computes every input, and kernel/inputs.h says what each name means. A net has one
row of weights for each name in its family's list, in this order. Changing a list changes that
family's tag, so its weights are refused until they are trained again. No other family is affected.
"""

from __future__ import annotations

from hashlib import sha256

_SHOTS = ("shots", "shot_damage", "double_shots")
_HITTING = (*_SHOTS, "entry_failure", "best_anchor")
_PINNING = (*_SHOTS, "mother_shots", "deepest_pin")
_BLOCKING = (
    "head_blocked",
    "empty_in_reach",
    "empty_for_spares",
    "closed_ahead",
    "prime_ahead_of_all",
)
_LADDER = tuple(f"group[{index}]" for index in range(6))
_IN_EVERY_GAME = (
    "rear_containment",
    "prime_ahead",
    "worst_containment",
    "hindrance",
    "steps",
    "dead_dice",
    "home_points",
    "rear",
    "blots",
    "pips",
)
_RACE = ("race", "race_lead")


def _for_both_sides(*names: str) -> tuple[str, ...]:
    return tuple(f"{side}.{name}" for side in ("mine", "his") for name in names)


COMPUTED_INPUTS = {
    "hitting": _for_both_sides(*_HITTING, *_IN_EVERY_GAME) + _RACE,
    "hyper": _for_both_sides(*_HITTING, *_IN_EVERY_GAME) + _RACE,
    "pinning": _for_both_sides(*_PINNING, *_IN_EVERY_GAME) + _RACE,
    "fevga": _for_both_sides(*_BLOCKING, *_IN_EVERY_GAME) + _RACE,
    "nardi": _for_both_sides(*_BLOCKING, *_IN_EVERY_GAME) + _RACE,
    "tawla31": _for_both_sides(*_BLOCKING, "head_held", *_IN_EVERY_GAME) + _RACE,
    "gulbara": _for_both_sides(*_BLOCKING, *_LADDER, "plain_rolls", *_IN_EVERY_GAME) + _RACE,
    "gioul": _for_both_sides(*_BLOCKING, *_LADDER, *_IN_EVERY_GAME) + _RACE,
    "acey": _for_both_sides(*_HITTING, *_IN_EVERY_GAME) + _RACE,
    "pinning31": _for_both_sides(*_PINNING, *_IN_EVERY_GAME) + _RACE,
}

BOARD_INPUTS = 384
"""The inputs that show where the checkers stand. Every net has them, before its computed ones."""

TAGS_OF_UNTAGGED_FILES = {
    "hitting": "hitting-2a2b4ed4",
    "hyper": "hyper-2a2b4ed4",
    "pinning": "pinning-057aa970",
    "fevga": "fevga-d08c4b47",
    "nardi": "nardi-d08c4b47",
}
"""The layouts of the files that were written before files carried a tag. Never change these."""


def input_count(family: str) -> int:
    """Return how many inputs the family's main net has: the board's and the computed ones."""
    return BOARD_INPUTS + len(COMPUTED_INPUTS[family])


def input_tag(family: str) -> str:
    """Return the name of the family's layout: the family, and a hash of its inputs' names."""
    names = " ".join(COMPUTED_INPUTS[family])
    return f"{family}-{sha256(names.encode()).hexdigest()[:8]}"

"""The descriptor table: every game that the referee knows, as data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Literal

Family = Literal["hitting", "hyper", "pinning", "fevga", "nardi"]

_OPPOSITE = (0, *range(24, 0, -1))
_PARALLEL = (0, *range(13, 25), *range(1, 13))


@dataclass(frozen=True, slots=True, kw_only=True)
class Variant:
    """What sets one game apart. Rules consult these fields and never branch on the key."""

    key: str
    family: Family  # games of one family share an evaluator
    start: tuple[tuple[int, int], ...]  # (point, checkers), in the owner's numbering
    house_rules: tuple[str, ...]  # the options that this game offers
    direction: Literal["opposite", "parallel"] = "opposite"
    contact: Literal["hit", "pin", "block"] = "hit"
    highest_value: int = 2  # 3 where a backgammon (or koks) counts
    cube: bool = False
    jacoby: bool = False
    beavers: bool = False
    opening_roll: Literal["play", "reroll"] = "reroll"
    winner_starts: bool = True
    mother_rule: Literal["standard", "instant"] | None = None
    no_hit_and_run: bool = False
    runner: bool = False
    start_quarter: bool = False
    unblock: bool = False
    head: bool = False
    six_block: bool = False
    last_roll: bool = False

    @property
    def checkers(self) -> int:
        """How many checkers each side starts with."""
        return sum(count for _, count in self.start)

    @property
    def across(self) -> tuple[int, ...]:
        """`across[p]` is the opponent's number for my point p, and the other way round."""
        return _OPPOSITE if self.direction == "opposite" else _PARALLEL


_CLASSIC = Variant(
    key="classic",
    family="hitting",
    start=((24, 2), (13, 5), (8, 3), (6, 5)),
    house_rules=("cube", "jacoby", "beavers", "opening_roll"),
    highest_value=3,
    cube=True,
    opening_roll="play",
    winner_starts=False,
)
_PORTES = Variant(
    key="portes", family="hitting", start=_CLASSIC.start, house_rules=("opening_roll",)
)
_PLAKOTO = Variant(
    key="plakoto",
    family="pinning",
    start=((24, 15),),
    house_rules=("mother_rule", "opening_roll"),
    contact="pin",
    mother_rule="standard",
)
_FEVGA = Variant(
    key="fevga",
    family="fevga",
    start=((24, 15),),
    house_rules=("opening_roll",),
    direction="parallel",
    contact="block",
    runner=True,
    start_quarter=True,
    unblock=True,
)
_NARDI = Variant(
    key="nardi",
    family="nardi",
    start=((24, 15),),
    house_rules=("koks", "last_roll", "opening_roll"),
    direction="parallel",
    contact="block",
    head=True,
    six_block=True,
)

VARIANTS: Mapping[str, Variant] = MappingProxyType(
    {
        variant.key: variant
        for variant in (
            _CLASSIC,
            replace(_PORTES, key="tavla", house_rules=("no_hit_and_run", "opening_roll")),
            _PORTES,
            _PLAKOTO,
            _FEVGA,
            _NARDI,
            replace(_PLAKOTO, key="mahbusa"),
            replace(_CLASSIC, key="nackgammon", start=((24, 2), (23, 2), (13, 4), (8, 3), (6, 4))),
            replace(_CLASSIC, key="hypergammon", family="hyper", start=((24, 1), (23, 1), (22, 1))),
        )
    }
)
"""Every board game by key, without house rules."""

ROTATIONS: Mapping[str, tuple[str, ...]] = MappingProxyType(
    {"tavli": ("portes", "plakoto", "fevga")}
)
"""Match formats that move on to the next board game after every game."""

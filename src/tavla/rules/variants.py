"""The descriptor table: every game that the referee knows, as data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Literal

from . import library

Family = Literal[
    "hitting",
    "hyper",
    "pinning",
    "fevga",
    "nardi",
    "tawla31",
    "gulbara",
    "gioul",
    "acey",
    "pinning31",
]

RESERVE = 26
"""Where a checker waits that has yet to enter the game, in a `start` and as a step's source."""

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
    highest_value: int = 2  # 3 where a backgammon (or koks) counts, and 15 where checkers do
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
    head_exception: Literal["blocked", "listed"] = "blocked"
    home_runner: bool = False
    scoring: Literal["standard", "checkers"] = "standard"
    ladder: bool = False  # a double is followed by every higher one
    plain_rolls: int = 0  # each side's first rolls of a game, whose doubles start no ladder
    one_two: bool = False  # a 1-2 earns a double of the player's choice, and another roll

    @property
    def checkers(self) -> int:
        """How many checkers each side starts with."""
        return sum(count for _, count in self.start)

    @property
    def has_reserve(self) -> bool:
        """Whether checkers start off the board, and have to enter."""
        return any(point == RESERVE for point, _ in self.start)

    @property
    def counts_checkers(self) -> bool:
        """Whether a win is worth a point for each checker that the loser has left."""
        return self.scoring == "checkers"

    @property
    def has_long_turns(self) -> bool:
        """Whether one roll can lead to more than one play."""
        return self.ladder or self.one_two

    @property
    def across(self) -> tuple[int, ...]:
        """`across[p]` is the opponent's number for my point p, and the other way round."""
        return _OPPOSITE if self.direction == "opposite" else _PARALLEL


def as_variant(variant: object) -> Variant:
    """Return the variant that a caller means."""
    if isinstance(variant, Variant):
        return variant
    return library.variant_from(variant)


# A game in which the last winner starts offers these.
_STARTING_RULES = ("opening_roll", "next_game")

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
    key="portes",
    family="hitting",
    start=_CLASSIC.start,
    house_rules=("no_hit_and_run", *_STARTING_RULES),
)
_PLAKOTO = Variant(
    key="plakoto",
    family="pinning",
    start=((24, 15),),
    house_rules=("mother_rule", *_STARTING_RULES),
    contact="pin",
    mother_rule="standard",
)
_FEVGA = Variant(
    key="fevga",
    family="fevga",
    start=((24, 15),),
    house_rules=_STARTING_RULES,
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
    house_rules=("cube", "koks", "last_roll", "head_exception", *_STARTING_RULES),
    direction="parallel",
    contact="block",
    head=True,
    six_block=True,
)
_TAWLA_31 = Variant(
    key="tawla31",
    family="tawla31",
    start=((24, 15),),
    house_rules=_STARTING_RULES,
    contact="block",
    highest_value=15,
    home_runner=True,
    scoring="checkers",
)
_GIOUL = Variant(
    key="gioul",
    family="gioul",
    start=((24, 15),),
    house_rules=_STARTING_RULES,
    contact="block",
    ladder=True,
)
_ACEY_DEUCEY = Variant(
    key="aceydeucey",
    family="acey",
    start=((RESERVE, 15),),
    house_rules=("scoring", *_STARTING_RULES),
    highest_value=1,
    one_two=True,
)

VARIANTS: Mapping[str, Variant] = MappingProxyType(
    {
        variant.key: variant
        for variant in (
            replace(_CLASSIC, house_rules=(*_CLASSIC.house_rules, "no_hit_and_run")),
            replace(_PORTES, key="tavla"),
            _PORTES,
            _PLAKOTO,
            _FEVGA,
            _NARDI,
            replace(_PLAKOTO, key="mahbusa", house_rules=("scoring", *_PLAKOTO.house_rules)),
            replace(_CLASSIC, key="nackgammon", start=((24, 2), (23, 2), (13, 4), (8, 3), (6, 4))),
            replace(_CLASSIC, key="hypergammon", family="hyper", start=((24, 1), (23, 1), (22, 1))),
            replace(_PORTES, key="frangieh"),
            replace(_PORTES, key="takhteh", no_hit_and_run=True),
            _TAWLA_31,
            replace(_GIOUL, key="gulbara", family="gulbara", direction="parallel", plain_rolls=3),
            _GIOUL,
            _ACEY_DEUCEY,
        )
    }
)
"""Every board game by key, without house rules."""

ROTATIONS: Mapping[str, tuple[str, ...]] = MappingProxyType(
    {"tavli": ("portes", "plakoto", "fevga"), "tabla": ("tavla", "gulbara", "plakoto")}
)
"""Match formats that move on to the next board game after every game."""

GAME_KEYS = (*VARIANTS, *ROTATIONS)
"""The key of every variant and rotation."""

COUNTING_FAMILIES: Mapping[Family, Family] = MappingProxyType(
    {"tawla31": "tawla31", "acey": "acey", "pinning": "pinning31"}
)
"""The family that plays a game when its checkers are counted, by the game's usual family."""

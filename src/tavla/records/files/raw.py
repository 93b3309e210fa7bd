"""What a reader finds in a file, before the referee has seen it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tavla.rules import HOUSE_RULES, ROTATIONS, VARIANTS, Board, Cube, Dice, Settings, Side
from tavla.rules.errors import quoted
from tavla.rules.notation import Hop
from tavla.rules.settings import UNLIMITED_ONLY, OptionValue, read_house_rules

from ..codec import MAX_NAME
from ..json_input import FormatError
from .details import one_line
from .transcript import Kind

MAX_GAMES = 1000
MAX_GAME_ACTIONS = 2000
LARGEST_CUBE = 2**20

_LONGEST_QUOTED_BOARD = 120

# What other programs call the variants, in lower case and without spaces or punctuation.
_ALIASES = {
    "backgammon": "classic",
    "standard": "classic",
    "hypergammon3": "hypergammon",
    "longnardi": "nardi",
    "gulbahar": "gulbara",
    "gülbahar": "gulbara",
    "tapa": "plakoto",
    "takhtehnard": "takhteh",
}


class RawAction(NamedTuple):
    """An action as written. A side of None is whoever's turn it is.

    A move has `hops`, or the `result` that it leaves, or neither if it could not be read.
    """

    kind: Kind
    side: Side | None
    dice: Dice | None = None
    hops: tuple[Hop, ...] | None = None
    result: Board | None = None
    is_viewer_unknown: bool = False  # whether `result` may be seen by the mover's opponent


@dataclass
class RawGame:
    """A game as written. `points` is None without a result, and 0 for a draw."""

    score: tuple[int, int] | None = None
    actions: list[RawAction] = field(default_factory=list)
    winner: Side | None = None
    points: int | None = None
    is_crawford: bool | None = None  # None where the format does not say
    first_cube: Cube = field(default_factory=Cube)  # Automatic doubles raise it before any play.
    is_winner_certain: bool = True  # False where only a doubtful column names him
    ends_match: bool = False  # whether the file says "and the match"
    final_score: tuple[int, int] | None = None  # a score stated at the game's end
    damage: str | None = None  # why nothing after `actions` can be read

    def mark_damaged(self, cause: str) -> None:
        """Take no more actions. The first cause is the one that is kept."""
        self.damage = self.damage or cause

    def add(self, action: RawAction) -> None:
        """Append an action unless the game is damaged. Raise FormatError past the limit."""
        if self.damage:
            return
        if len(self.actions) == MAX_GAME_ACTIONS:
            raise FormatError(f"a game has more than the limit of {MAX_GAME_ACTIONS:,} actions")
        self.actions.append(action)


@dataclass
class RawMatch:
    """A match as written. No `length` is play for points."""

    players: tuple[str, str] = ("White", "Black")
    length: int | None = None
    variant: str = "classic"
    options: dict[str, OptionValue] = field(default_factory=dict)
    start: str | None = None
    has_crawford_rule: bool = True
    games: list[RawGame] = field(default_factory=list)
    details: dict[str, str] = field(default_factory=dict)  # by the fields of `MatchDetails`
    money_limit: int | None = None  # the most that a money game pays, written as a match's length
    is_our_export: bool = False  # It names its site, but has none of that site's quirks.
    is_cut_short: bool = False  # whether games may be missing from the end

    def new_game(self) -> RawGame:
        """Append an empty game and return it. Raise FormatError past the limit."""
        if len(self.games) == MAX_GAMES:
            raise FormatError(f"it has more than the limit of {MAX_GAMES:,} games")
        self.games.append(RawGame())
        return self.games[-1]

    def take_detail(self, name: str, text: str) -> None:
        """Keep the date, event, round or site. The first that a file gives is the one kept."""
        if text.strip():
            self.details.setdefault(name, text)

    def name_variant(self, name: str) -> None:
        """Take the variant's name as a file gives it, or refuse it."""
        plain = re.sub(r"[\W_]", "", name.lower())
        self.variant = _ALIASES.get(plain, plain)
        if self.variant not in VARIANTS and self.variant not in ROTATIONS:
            raise FormatError(
                f"it is a match of {quoted(name)}, which is not a variant that we know"
            )

    def take_house_rules(self, text: str) -> None:
        """Set the house rules from text that `house_rules_text` wrote."""
        self.options |= read_house_rules(text.lower().split())

    @property
    def has_long_turns(self) -> bool:
        """Whether a roll can lead to several plays in the latest game."""
        keys = ROTATIONS.get(self.variant, (self.variant,))
        return VARIANTS[keys[(len(self.games) - 1) % len(keys)]].has_long_turns

    def settings(self) -> Settings:
        """Return the settings, less any money rules that the file names but cannot apply."""
        first_game, *_ = ROTATIONS.get(self.variant, (self.variant,))
        options = dict(self.options)
        has_cube = options.get("cube", VARIANTS[first_game].cube)
        for rule in UNLIMITED_ONLY:
            if self.length or not has_cube or not options.get(rule):
                options.pop(rule, None)
        return Settings(self.variant, self.length, options, self.start)


def is_cube_value(value: int) -> bool:
    """Say whether a cube can show this number."""
    return value.bit_count() == 1 and value <= LARGEST_CUBE


def board_of_counts(counts: Sequence[int]) -> Board:
    """Build a board from the count on each of the viewer's points. His opponent's are negative."""
    mine = [max(count, 0) for count in counts[1:]]
    his = [max(-count, 0) for count in reversed(counts[:-1])]
    return Board((0, *mine), (0, *his))


def variant_starting_at(start: Board) -> str:
    """Return the key of the variant with a cube that has this start, or raise FormatError."""
    for variant in VARIANTS.values():
        if variant.cube and Board.start(variant) == start:
            return variant.key
    board = str(start)[:_LONGEST_QUOTED_BOARD]
    raise FormatError(f"a game starts from a position of its own, {board}")


def house_rules_text(settings: Settings) -> str:
    """Write the house rules as text, such as `koks=true opening_roll=play`."""
    rules = (rule for rule in HOUSE_RULES if rule in settings.options)
    return " ".join(f"{rule}={str(settings.options[rule]).lower()}" for rule in rules)


def plain_name(name: str) -> str:
    """Return a player's name on one line, with nothing in it that could steer a terminal."""
    return one_line(name, MAX_NAME)

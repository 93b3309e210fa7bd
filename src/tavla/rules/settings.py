"""House rules, and the settings that two players agree before a match."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import Any

from . import library
from .board import Board
from .errors import BoardError, SettingsError, quoted
from .first_position import FirstPosition
from .outcome import outcome, require_playable
from .variants import COUNTING_FAMILIES, ROTATIONS, VARIANTS, Variant

OptionValue = bool | str
Options = Mapping[str, OptionValue]

HOUSE_RULES: Mapping[str, tuple[OptionValue, ...]] = MappingProxyType(
    {
        "cube": (True, False),
        "jacoby": (False, True),
        "beavers": (False, True),
        "no_hit_and_run": (False, True),
        "mother_rule": ("standard", "instant"),
        "koks": (False, True),
        "last_roll": (False, True),
        "opening_roll": ("play", "reroll"),
        "scoring": ("standard", "checkers"),
        "head_exception": ("blocked", "listed"),
        "next_game": ("winner", "opening_roll"),
    }
)
"""The values that each house rule can take."""

UNLIMITED_ONLY = ("jacoby", "beavers")
"""House rules that need the cube and are refused in a match to a fixed length."""

_SCORE_LIMIT = 1_000_000
_BOOLEANS = {"true": True, "false": False}


def variant(key: Variant | str, /, **options: OptionValue) -> Variant:
    """Return a board game with house rules applied: `variant("nardi", koks=True)`."""
    key, options = key_and_options(key, options)
    if key in ROTATIONS:
        games = ", ".join(ROTATIONS[key])
        raise SettingsError(f"{key} is a match format; name one of its games: {games}")
    return _games(key, options)[0]


def house_rule_value(game: Variant, rule: str) -> OptionValue:
    """Return the value that a house rule has in this descriptor."""
    if rule == "next_game":
        return "winner" if game.winner_starts else "opening_roll"
    value: OptionValue = game.highest_value == 3 if rule == "koks" else getattr(game, rule)
    return value


@dataclass(frozen=True, slots=True)
class Settings:
    """A variant or rotation, a match length (None for unlimited play) and house rules.

    `start` is board text, seen by White, from which every game begins instead of the usual set-up.
    `score` is White's and Black's points before the first game. At match point that game is the
    Crawford game, unless `post_crawford`. `Match.at` sets `position`, where it is under way.
    """

    variant: str = "classic"
    length: int | None = 1
    options: Options = field(default_factory=dict, hash=False)
    start: str | None = None
    score: tuple[int, int] = (0, 0)
    post_crawford: bool = False
    position: FirstPosition | None = None
    games: tuple[Variant, ...] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.length is not None and (type(self.length) is not int or self.length < 1):
            raise SettingsError(
                f"the match length must be a whole number from 1, not {quoted(self.length)}; "
                "in Python, money play has the length None"
            )
        key, options = key_and_options(self.variant, self.options)
        object.__setattr__(self, "variant", key)
        object.__setattr__(self, "games", _games(key, options))
        object.__setattr__(self, "options", MappingProxyType(options))
        object.__setattr__(self, "score", _checked_score(self.score, self.length))
        if self.post_crawford and max(self.score) + 1 != self.length:
            raise SettingsError("after the Crawford game one side is exactly 1 point away")
        for rule in UNLIMITED_ONLY:
            if self.length is not None and self.options.get(rule):
                raise SettingsError(f"{rule} is for unlimited play only, not for a match")
        if self.position:
            _require_unfinished(self.games[0], Board.parse(self.games[0], self.position.board))
        if self.start is not None:
            object.__setattr__(self, "start", str(self.start))
            for game in self.games:
                _require_unfinished(game, self.start_board(game))

    def __reduce__(self) -> tuple[type[Settings], tuple[object, ...]]:
        # A read-only mapping cannot be pickled or copied as it is.
        outset = (self.score, self.post_crawford, self.position)
        return Settings, (self.variant, self.length, dict(self.options), self.start, *outset)

    def start_board(self, game: Variant) -> Board:
        """Return the board, seen by White, on which a game begins."""
        return Board.start(game) if self.start is None else Board.parse(game, self.start)

    def variant_of_game(self, index: int) -> Variant:
        """Return the board game played in game `index`, counted from 0."""
        return self.games[index % len(self.games)]


def key_and_options(key: object, options: object) -> tuple[str, dict[str, OptionValue]]:
    """Return the key and the house rules that a caller means, who may have given a Variant."""
    if isinstance(key, str) and isinstance(options, Mapping):
        return key, dict(options)
    return library.named_variant(key, options)


def _checked_score(score: object, length: int | None) -> tuple[int, int]:
    limit = min(length or _SCORE_LIMIT, _SCORE_LIMIT)
    match score:
        case [int(white), int(black)] if 0 <= white < limit and 0 <= black < limit:
            return int(white), int(black)
    raise SettingsError(f"a score is two whole numbers from 0 to {limit - 1}, not {quoted(score)}")


def _require_unfinished(game: Variant, board: Board) -> None:
    require_playable(game, board)
    if outcome(game, board):
        raise BoardError("the game is already over in this position")


def _games(key: str, options: Options) -> tuple[Variant, ...]:
    if key not in VARIANTS and key not in ROTATIONS:
        known = ", ".join([*VARIANTS, *ROTATIONS])
        if str(key).lower() == "backgammon":
            known = known.replace("classic", "classic (which is backgammon)")
        raise SettingsError(f"unknown variant {quoted(key)}; choose from {known}")
    games = [VARIANTS[name] for name in ROTATIONS.get(key, (key,))]
    offered = [rule for rule in HOUSE_RULES if any(rule in game.house_rules for game in games)]
    for rule, value in options.items():
        _check_option(key, offered, rule, value)
    for rule in UNLIMITED_ONLY:
        if options.get(rule) and options.get("cube") is False:
            raise SettingsError(f"{rule} needs the cube, which is switched off")
    return tuple(_apply(game, options) for game in games)


def _check_option(key: str, offered: list[str], rule: str, value: object) -> None:
    if rule not in offered:
        problem = "has no option" if rule in HOUSE_RULES else "was given the unknown option"
        raise SettingsError(f"{key} {problem} {quoted(rule)}; it offers {', '.join(offered)}")
    allowed = HOUSE_RULES[rule]
    if type(value) is not type(allowed[0]) or value not in allowed:
        choices = " or ".join(str(choice).lower() for choice in allowed)
        raise SettingsError(f"option {rule} must be {choices}, not {quoted(value)}")


def _apply(game: Variant, options: Options) -> Variant:
    changes: dict[str, Any] = {
        rule: value for rule, value in options.items() if rule in game.house_rules
    }
    if changes.pop("koks", False):
        changes["highest_value"] = 3
    if changes.pop("next_game", None) == "opening_roll":
        changes["winner_starts"] = False
    if changes.get("scoring") == "checkers":
        changes["highest_value"] = game.checkers
        changes["family"] = COUNTING_FAMILIES[game.family]
    return replace(game, **changes) if changes else game


def read_house_rules(words: Iterable[str]) -> dict[str, OptionValue]:
    """Read house rules from words such as `koks=true`. A rule without a value is true."""
    rules: dict[str, OptionValue] = {}
    for word in words:
        rule, equals_sign, value = word.partition("=")
        rules[rule] = _BOOLEANS.get(value.lower(), value) if equals_sign else True
    return rules

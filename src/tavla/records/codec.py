"""The JSON form of events, settings, players and the dice ledger."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from tavla.dice import SCHEME, Ledger, Seal
from tavla.dice.seal import SALT_BYTES, SEED_BYTES
from tavla.rules import Cube, Event, Match, Settings, SettingsError, Side, TavlaError, events
from tavla.rules.errors import quoted
from tavla.rules.first_position import FirstPosition
from tavla.rules.steps import checked_dice, checked_die

from .json_input import FormatError, expect, hex_bytes, optional, pair, required

Json = dict[str, Any]

MAX_NAME = 80
MAX_EVENTS = 100_000

_EVENTS: dict[str, type[Event]] = {
    "opening": events.Opening,
    "roll": events.Roll,
    "move": events.Move,
    "name_double": events.NameDouble,
    "double": events.Double,
    "take": events.Take,
    "pass": events.Pass,
    "beaver": events.Beaver,
    "resign": events.Resign,
    "accept": events.Accept,
    "refuse": events.Refuse,
    "next_game": events.NextGame,
    "forfeit": events.Forfeit,
    "stop": events.Stop,
}
EVENT_TYPES = tuple(_EVENTS)
"""The `type` of each event that can be read and written."""

_EVENT_NAMES = {kind: name for name, kind in _EVENTS.items()}


@dataclass(frozen=True, slots=True)
class Player:
    """Who sat on one side. `level` is set for the computer."""

    name: str
    level: str | None = None

    def __post_init__(self) -> None:
        if len(self.name) > MAX_NAME:
            raise SettingsError(f"a player's name is at most {MAX_NAME} characters long")


def read_side(data: Json, key: str) -> Side:
    """Read a side, which is written as 0 or 1."""
    number = required(data, key, int)
    if number not in (0, 1):
        raise FormatError(f'"{key}" must be 0 or 1, not {quoted(number)}')
    return Side(number)


_EVENT_FIELDS: dict[str, Callable[[Json], Any]] = {
    "side": lambda data: read_side(data, "side"),
    "dice": lambda data: checked_dice(required(data, "dice", list)),
    "die": lambda data: checked_die(required(data, "die", int)),
    "play": lambda data: required(data, "play", str),
    "value": lambda data: required(data, "value", int),
}


def write_event(event: Event) -> Json:
    """Write an event, as in `{"type": "roll", "side": 0, "dice": [3, 1]}`."""
    data: Json = {"type": _EVENT_NAMES[type(event)]}
    for name in event.__match_args__:
        data[name] = getattr(event, name)
    if "side" in data:
        data["side"] = int(data["side"])
    if "dice" in data:
        data["dice"] = list(data["dice"])
    return data


def read_event(value: object) -> Event:
    """Read one event from its JSON form, or raise a TavlaError."""
    data = expect(value, dict, "an event")
    name = required(data, "type", str)
    if name not in _EVENTS:
        raise FormatError(f"there is no event of type {quoted(name)}")
    kind = _EVENTS[name]
    return kind(*(_EVENT_FIELDS[field](data) for field in kind.__match_args__))


def read_events(values: list[object]) -> tuple[Event, ...]:
    """Read a match's events, or raise a FormatError that says which one is damaged."""
    if len(values) > MAX_EVENTS:
        raise FormatError(f"it has more than the limit of {MAX_EVENTS:,} events")
    read: list[Event] = []
    try:
        for value in values:
            read.append(read_event(value))  # noqa: PERF401 - the error needs the count
    except TavlaError as error:
        raise FormatError(f"event {len(read) + 1}: {error}") from None
    return tuple(read)


def write_settings(settings: Settings) -> Json:
    """Write the keys `variant`, `length` and `options`, and any `start` and `outset`."""
    options = dict(settings.options)
    start = {} if settings.start is None else {"start": settings.start}
    data = {"variant": settings.variant, "length": settings.length, "options": options, **start}
    if any(settings.score) or settings.post_crawford or settings.position:
        return data | {"outset": _write_outset(settings)}
    return data


def read_settings(data: Json) -> Settings:
    """Read the keys `variant`, `length` (null for unlimited play) and `options`."""
    if "length" not in data:
        raise FormatError('"length" is missing')
    options = optional(data, "options", dict) or {}
    length = optional(data, "length", int)
    start = optional(data, "start", str)
    settings = Settings(required(data, "variant", str), length, options, start)
    outset = optional(data, "outset", dict)
    return settings if outset is None else _with_outset(settings, outset)


def _write_outset(settings: Settings) -> Json:
    outset = {"score": list(settings.score), "post_crawford": bool(settings.post_crawford)}
    if settings.position is None:
        return outset
    board, dice, (cube, owner), starter, plain_rolls = settings.position
    return outset | {
        "board": board,
        "dice": dice and list(dice),
        "cube": cube,
        "cube_owner": None if owner is None else int(owner),
        "starter": int(starter),
        "plain_rolls": list(plain_rolls),
    }


def _with_outset(settings: Settings, data: Json) -> Settings:
    position = None
    if "board" in data:
        owner = None if data.get("cube_owner") is None else read_side(data, "cube_owner")
        position = FirstPosition(
            required(data, "board", str),
            None if data.get("dice") is None else checked_dice(data["dice"]),
            Cube(required(data, "cube", int), owner),
            read_side(data, "starter"),
            pair(data, "plain_rolls", int),
        )
    settings = replace(
        settings,
        score=pair(data, "score", int),
        post_crawford=required(data, "post_crawford", bool),
        position=position,
    )
    Match.start(settings)  # It refuses a cube that cannot be, before anything is replayed.
    return settings


def write_players(players: Iterable[Player]) -> list[Json]:
    """Write both players, White first."""
    return [{"name": player.name, "level": player.level} for player in players]


def read_players(data: Json) -> tuple[Player, Player]:
    """Read both players from the key `players`."""
    white, black = (
        Player(required(player, "name", str), optional(player, "level", str))
        for player in pair(data, "players", dict)
    )
    return white, black


def write_ledger(ledger: Ledger) -> Json:
    """Write a ledger. Its seed and salt are null while they are sealed."""
    return {
        "scheme": SCHEME,
        "commitment": ledger.commitment.hex(),
        "seed": ledger.seal and ledger.seal.seed.hex(),
        "salt": ledger.seal and ledger.seal.salt.hex(),
        "player_seeds": [seed.hex() for seed in ledger.player_seeds],
        "rolls": [list(roll) for roll in ledger.rolls],
    }


def read_ledger(data: Json) -> Ledger:
    """Read a ledger from its JSON form, or raise a TavlaError."""
    if (scheme := required(data, "scheme", str)) != SCHEME:
        raise FormatError(f"the dice scheme {quoted(scheme)} is unknown; expected {SCHEME}")
    seal = None
    if data.get("seed") is not None or data.get("salt") is not None:
        seal = read_seal(data)
    seeds = read_player_seeds(data)
    rolls = required(data, "rolls", list)
    if len(rolls) > MAX_EVENTS:
        raise FormatError(f"it has more than the limit of {MAX_EVENTS:,} rolls")
    commitment = _hex(data, "commitment", SEED_BYTES)
    return Ledger(commitment, seal, seeds, tuple(map(checked_dice, rolls)))


def read_seal(data: Json) -> Seal:
    """Read a seal from the keys `seed` and `salt`."""
    return Seal(_hex(data, "seed", SEED_BYTES), _hex(data, "salt", SALT_BYTES))


def read_player_seeds(data: Json) -> tuple[bytes, bytes]:
    """Read both players' seeds from the key `player_seeds`."""
    first, second = (
        hex_bytes(seed, SEED_BYTES, "a player's seed") for seed in pair(data, "player_seeds", str)
    )
    return first, second


def _hex(data: Json, key: str, size: int) -> bytes:
    return hex_bytes(required(data, key, str), size, f'"{key}"')

"""The match record: `tavla-match`."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tavla.dice import Ledger
from tavla.rules import Event, Match, Settings, Side, TavlaError, library

from . import codec
from .codec import Json, Player
from .json_input import (
    FormatError,
    check_format,
    expect,
    load_json,
    optional,
    pair,
    required,
)

FORMAT = "tavla-match"
VERSION = 1
# An older release would ignore an `outset`, and call the match illegal. This makes it say why.
VERSION_WITH_OUTSET = 2


class ReplayError(TavlaError):
    """An event that the rules refuse. `number` counts events from 1."""

    code = "illegal_event"

    def __init__(self, number: int, game: int, cause: str) -> None:
        super().__init__(number, game, cause)
        self.number = number
        self.game = game
        self.cause = cause

    def __str__(self) -> str:
        return f"event {self.number}, in game {self.game}, is illegal: {self.cause}"


def _version_for(data: Json) -> int:
    return VERSION_WITH_OUTSET if "outset" in data else VERSION


def replay(settings: Settings, events: Iterable[Event]) -> Iterator[Match]:
    """Yield the match before any event, and then after each one."""
    match = Match.start(settings)
    yield match
    yield from replay_from(match, events, 0)


def replay_from(match: Match, events: Iterable[Event], skipped: int) -> Iterator[Match]:
    """Yield the match after each event. `skipped` events of the record came before these."""
    for number, event in enumerate(events, start=skipped + 1):
        try:
            match = match.apply(event)
        except TavlaError as error:
            raise ReplayError(number, match.game_number, str(error)) from error
        yield match


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchRecord:
    """A match as it is saved and shared. `score`, `winner` and `hash` are claims until verified."""

    settings: Settings
    players: tuple[Player, Player]
    events: tuple[Event, ...]
    score: tuple[int, int]
    winner: Side | None
    hash: str
    dice: Ledger | None  # an imported match has none
    started: str | None = None  # ISO 8601

    def replay(self) -> Iterator[Match]:
        """Yield the match before any event, and then after each one."""
        return replay(self.settings, self.events)

    def to_dict(self) -> Json:
        """Return the record as plain JSON values."""
        settings = codec.write_settings(self.settings)
        return {
            "format": FORMAT,
            "version": _version_for(settings),
            **settings,
            "players": codec.write_players(self.players),
            "started": self.started,
            "score": list(self.score),
            "winner": None if self.winner is None else int(self.winner),
            "hash": self.hash,
            "dice": self.dice and codec.write_ledger(self.dice),
            "events": [codec.write_event(event) for event in self.events],
        }

    def to_json(self) -> str:
        """Return the record as text, one event to a line."""
        data = self.to_dict()
        events = ",\n".join(f"    {json.dumps(event)}" for event in data.pop("events"))
        head = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in data.items())
        return f'{{\n{head}  "events": [\n{events}\n  ]\n}}\n'

    @classmethod
    def from_json(cls, text: str | bytes) -> MatchRecord:
        """Read a record, or raise FormatError. It is not replayed: see `verify`."""
        if not isinstance(text, (str, bytes)):
            return library.record_from(text)
        return cls.from_dict(load_json(text))

    @classmethod
    def from_dict(cls, value: object) -> MatchRecord:
        """Read a record from plain JSON values, or raise FormatError."""
        data = expect(value, dict, "a match record")
        check_format(data, FORMAT, _version_for(data))
        try:
            ledger = optional(data, "dice", dict)
            return cls(
                settings=codec.read_settings(data),
                players=codec.read_players(data),
                events=codec.read_events(required(data, "events", list)),
                score=pair(data, "score", int),
                winner=None if data.get("winner") is None else codec.read_side(data, "winner"),
                hash=required(data, "hash", str),
                dice=None if ledger is None else codec.read_ledger(ledger),
                started=optional(data, "started", str),
            )
        except TavlaError as error:
            raise FormatError(str(error)) from None

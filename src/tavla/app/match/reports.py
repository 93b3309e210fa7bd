"""Finished matches: their summaries and their verification."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from typing import cast

from tavla.records import MatchRecord, ReplayError, Witness
from tavla.records.codec import write_ledger
from tavla.records.verify import Difference, first_difference
from tavla.rules import Match, Side, events
from tavla.rules.steps import FACES

from .match_view import game_summary, setup_view
from .messages import (
    Finished,
    GameSummary,
    LedgerView,
    Note,
    Report,
    StoredMatch,
    Summary,
)
from .stored_match import witness_of


def finished(record: MatchRecord) -> Finished:
    """Return what the page keeps of a finished match."""
    return {"summary": summary(record), "record": record.to_json()}


def summary(record: MatchRecord) -> Summary:
    """Return what a record claims, without replaying it. A match's id is its dice commitment."""
    faces = ([0] * len(FACES), [0] * len(FACES))
    doubles = [0, 0]
    rolls = [0, 0]
    for event in record.events:
        if isinstance(event, events.Opening):
            for side, die in enumerate(event.dice):
                faces[side][die - 1] += 1
        elif isinstance(event, events.Roll):
            for die in event.dice:
                faces[event.side][die - 1] += 1
            first, second = event.dice
            if first == second:
                doubles[event.side] += 1
            rolls[event.side] += 1
    digest = record.dice.commitment if record.dice else sha256(record.to_json().encode()).digest()
    return {
        "id": digest.hex(),
        "setup": setup_view(record.settings, record.players),
        "started": record.started,
        "score": record.score,
        "winner": record.winner,
        "faces": faces,
        "doubles": (doubles[Side.WHITE], doubles[Side.BLACK]),
        "rolls": (rolls[Side.WHITE], rolls[Side.BLACK]),
    }


def report(record: MatchRecord, stored: StoredMatch | None) -> Report:
    """Check a record, against what this device stored if it played the match."""
    witness, was_witnessed = _witness(record, stored) if stored else (None, False)
    games: list[GameSummary] = []
    states = _noting_games(record, games)
    difference = first_difference(record, witness, states)
    with suppress(ReplayError):  # the difference names the event
        for _ in states:  # a fault in the dice ends the check early, so note the other games
            pass
    note = _note_of(difference) if difference else None
    return {
        "summary": summary(record),
        "games": games,
        "forfeited": any(isinstance(event, events.Forfeit) for event in record.events[-1:]),
        "difference": note,
        "witnessed": was_witnessed,
        "ledger": cast(LedgerView, write_ledger(record.dice)) if record.dice else None,
    }


def _witness(record: MatchRecord, stored: StoredMatch) -> tuple[Witness | None, bool]:
    """What the device stored, and whether it had the commitment before its seed was given."""
    if "code" not in stored["header"]:
        return witness_of(stored), True
    if not stored["events"]:
        return None, False
    from tavla.protocol.stored_match import stored_witness  # not needed to start a match

    return stored_witness(record, stored["header"], stored["events"])


def _noting_games(record: MatchRecord, games: list[GameSummary]) -> Iterator[Match]:
    for match in record.replay():
        if len(match.results) > len(games):
            games.append(game_summary(match.game.variant, match.results[-1]))
        yield match


def _note_of(difference: Difference) -> Note:
    """The dice's own numbering starts at 0, but a player calls the opening roll the first."""
    values = dict(difference.values)
    if difference.code in ("roll", "played_roll"):
        values["number"] = int(values["number"]) + 1
    return Note(key=f"differs.{difference.code}", values=values)

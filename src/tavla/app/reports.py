"""Finished matches: their summaries, their verification and their replays."""

from __future__ import annotations

from collections.abc import Iterator
from hashlib import sha256

from tavla.dice import Ledger
from tavla.records import MatchRecord, ReplayError, Witness, verify
from tavla.rules import Event, Match, events

from .match_view import game_board, game_summary, happening, setup_view
from .messages import (
    Finished,
    Frame,
    GameSummary,
    LedgerView,
    Note,
    ReplayView,
    Report,
    Saved,
    Summary,
)
from .saved import witness_of


def finished(record: MatchRecord) -> Finished:
    """What the page keeps of a match."""
    return {"summary": summary(record), "record": record.to_json()}


def summary(record: MatchRecord) -> Summary:
    """What the record claims, without replaying it. A match is known by its commitment."""
    faces, doubles, rolls = ([0] * 6, [0] * 6), [0, 0], [0, 0]
    for event in record.events:
        if isinstance(event, events.Opening):
            for side, die in enumerate(event.dice):
                faces[side][die - 1] += 1
        elif isinstance(event, events.Roll):
            for die in event.dice:
                faces[event.side][die - 1] += 1
            doubles[event.side] += event.dice[0] == event.dice[1]
            rolls[event.side] += 1
    name = record.dice.commitment if record.dice else sha256(record.to_json().encode()).digest()
    return {
        "id": name.hex(),
        "setup": setup_view(record.settings, record.players),
        "started": record.started,
        "score": record.score,
        "winner": record.winner,
        "faces": faces,
        "doubles": (doubles[0], doubles[1]),
        "rolls": (rolls[0], rolls[1]),
    }


def report(record: MatchRecord, saved: Saved | None) -> Report:
    """Check a record, against what this device stored if it played the match."""
    witness, was_first = _witness(record, saved) if saved else (None, False)
    difference = verify(record, witness)
    note = Note(key=f"differs.{difference.code}", values=difference.values) if difference else None
    return {
        "summary": summary(record),
        "games": list(_games(record)),
        "forfeited": any(isinstance(event, events.Forfeit) for event in record.events[-1:]),
        "difference": note,
        "witnessed": was_first,
        "ledger": _ledger_view(record.dice) if record.dice else None,
    }


def _witness(record: MatchRecord, saved: Saved) -> tuple[Witness | None, bool]:
    """What the device stored, and whether it had the commitment before its seed was given."""
    if "code" not in saved["header"]:
        return witness_of(saved), True
    from .online import witness_online  # not needed to start a match

    return witness_online(record, saved) if saved["events"] else (None, False)


def replay_view(record: MatchRecord) -> ReplayView:
    """The board at the start and after each event but the rolls, which show with their plays."""
    states = record.replay()
    before = next(states)
    shown = [_frame(before, None, before)]
    for event in record.events:
        match = next(states)
        if not isinstance(event, events.Roll | events.Opening):
            shown.append(_frame(before, event, match))
        before = match
    return {"setup": setup_view(record.settings, record.players), "frames": shown}


def _frame(before: Match, event: Event | None, match: Match) -> Frame:
    game, has_ended = match.game, len(match.results) > len(before.results)
    return {
        "happening": happening(before, event) if event else None,
        "board": game_board(game),
        "variant": game.variant.key,
        "game_number": match.game_number,
        "score": match.score,
        "ended": game_summary(game.variant.key, game.result) if has_ended and game.result else None,
    }


def _games(record: MatchRecord) -> Iterator[GameSummary]:
    ended = 0
    try:
        for match in record.replay():
            if len(match.results) > ended:
                ended += 1
                yield game_summary(match.game.variant.key, match.results[-1])
    except ReplayError:
        return  # the report's difference names the event


def _ledger_view(ledger: Ledger) -> LedgerView:
    first, second = ledger.player_seeds
    return {
        "commitment": ledger.commitment.hex(),
        "seed": ledger.seal.seed.hex() if ledger.seal else None,
        "salt": ledger.seal.salt.hex() if ledger.seal else None,
        "player_seeds": (first.hex(), second.hex()),
        "rolls": list(ledger.rolls),
    }

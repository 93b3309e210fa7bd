"""The commands that start, play and verify a match on this device."""

from __future__ import annotations

from tavla.records import MatchRecord

from . import reports
from .actions import Action
from .board_view import board_view
from .broken_rules import why_not
from .messages import (
    BoardView,
    ClockView,
    FreeTime,
    Pair,
    PastEvent,
    Position,
    Reply,
    Report,
    Setup,
    StartedMatch,
    StepView,
    StoredMatch,
    View,
)
from .open_matches import OpenMatches, dice_from, settings_of
from .stored_match import witness_of


class MatchCommands:
    """Answers the match screen. `tavla.app.service.COMMANDS` lists each of these methods."""

    def __init__(self, open_matches: OpenMatches) -> None:
        self._open_matches = open_matches

    def seal(self, entropy: str) -> str:
        """Return the commitment that `begin` will make with this entropy."""
        return dice_from(entropy).seal.commitment.hex()

    def preview(self, setup: Setup) -> BoardView:
        """Return the board on which such a match would start."""
        settings = settings_of(setup)
        first_game = settings.games[0]
        return board_view(first_game, settings.start_board(first_game))

    def begin(self, setup: Setup, entropy: str, phrase: str, started: str) -> StartedMatch:
        """Start a match, and return its first view and the header that the page must store."""
        return self._open_matches.begin(setup, entropy, phrase, started)

    def open(self, saved: StoredMatch) -> View:
        """Replay a stored match, keep it open for `act`, and return its view."""
        return self._open_matches.open(saved)

    def act(self, match: str, seq: int, action: Action, seed: int) -> Reply:
        """Act on an open match that stands at `seq` events."""
        return self._open_matches.act(match, seq, action, seed)

    def foresee(self, match: str, seq: int) -> Reply:
        """Return what rolling would answer. The page keeps it unseen until the player rolls."""
        return self._open_matches.foresee(match, seq)

    def game_so_far(self, saved: StoredMatch) -> list[PastEvent]:
        """Return the plays and choices of the game in which a stored match stands."""
        from .past_events import past_events  # a match that is watched from its start needs none

        witness = witness_of(saved)
        return past_events(witness.settings, witness.events)

    def pass_clock(
        self,
        length: int | None,
        reserves: Pair | None,
        free_time: FreeTime | None,
        side: int | None,
        setup: Setup | None = None,
    ) -> ClockView:
        """Pass the clock of a Pass & Play match to `side`, or with None stop it.

        The match's `setup` tells whether its points are counted checkers, which come faster.
        """
        from tavla.protocol.lengths import standard_length  # most matches have no clock

        from .clock_view import pass_and_play_clock

        if setup and length:
            length = standard_length(settings_of(setup), length)
        return pass_and_play_clock(length, reserves, free_time, side)

    def why(
        self, position: Position, staged: list[StepView], source: int, target: int | None
    ) -> str:
        """Name the rule that forbids a move."""
        return why_not(position, staged, source, target)

    def check(self, file: bytes, saved: StoredMatch | None) -> Report:
        """Verify a record, and compare it with the stored match if this device played it."""
        return reports.report(MatchRecord.from_json(file), saved)

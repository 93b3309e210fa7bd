"""A match that is being entered, and its stored form: `tavla-draft`, version 1."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from tavla.app.match.messages import Setup
from tavla.app.match.open_matches import settings_of
from tavla.engine.levels import strength_of
from tavla.records.files.details import read_details
from tavla.records.files.raw import MAX_GAME_ACTIONS, plain_name
from tavla.records.json_input import FormatError, check_format, expect, required
from tavla.records.shapes import conform
from tavla.rules import Settings, Side, TavlaError
from tavla.rules.errors import CodedError

from .messages import DraftDetails, KeptDraft, StoredDraft
from .moves import Move, read_move, write_move

FORMAT = "tavla-draft"
VERSION = 1
MAX_GAMES = 100
MAX_MOVES = 5000

COMPUTER_SIDE = Side.BLACK


class Cursor(NamedTuple):
    """A move of a game, or the place after its last move. Both are counted from 0."""

    game: int
    move: int


@dataclass(frozen=True, slots=True)
class Draft:
    """What was entered, whether or not it makes sense. It always has at least one game."""

    setup: Setup
    details: DraftDetails
    games: tuple[tuple[Move, ...], ...] = ((),)

    @property
    def settings(self) -> Settings:
        """The variant, the length and the house rules."""
        return settings_of(self.setup)

    @property
    def names(self) -> tuple[str, str]:
        """The players' names, with the usual ones in place of those that were left out."""
        white, black = map(plain_name, self.setup["names"])
        if self.setup["level"]:
            return white or "Player", "Computer"
        return white or "White", black or "Black"

    def is_computer(self, side: Side | None) -> bool:
        """Say whether the computer plays this side."""
        return side is COMPUTER_SIDE and bool(self.setup["level"])

    def move_at(self, cursor: Cursor) -> Move | None:
        """Return the move at the cursor, or None at the end of a game."""
        moves = self.games[cursor.game]
        return moves[cursor.move] if cursor.move < len(moves) else None

    def spliced(self, cursor: Cursor, removed: int, *added: Move) -> Draft:
        """Return the draft with `added` in place of so many moves at the cursor.

        The cursor may be in the game after the last. A game that is left empty is dropped.
        """
        games = [list(moves) for moves in (*self.games, ())]
        games[cursor.game][cursor.move : cursor.move + removed] = added
        kept = tuple(tuple(moves) for moves in games if moves)
        if _is_too_long([len(moves) for moves in kept]):
            raise CodedError("draft_full", "the draft would pass its limit of games or moves")
        return replace(self, games=kept or ((),))


def checked_draft(setup: Setup, details: DraftDetails) -> Draft:
    """Return an empty draft, or raise an error that says what is wrong with its set-up."""
    settings_of(setup)
    if setup["level"]:
        strength_of(setup["level"])
    if details["date"] and not read_details({"date": details["date"]}).date:
        raise CodedError("bad_date", "the date is not one that a match file can hold")
    return Draft(setup, details)


def write_draft(draft: Draft) -> StoredDraft:
    """Return the draft as the page stores it."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "setup": draft.setup,
        "details": draft.details,
        "games": [[write_move(move) for move in moves] for moves in draft.games],
    }


def read_draft(value: object) -> Draft:
    """Read a stored draft, or raise a TavlaError."""
    data = expect(value, dict, "a draft")
    check_format(data, FORMAT, VERSION)
    setup = conform(data.get("setup"), Setup, "a draft's set-up")
    details = conform(data.get("details"), DraftDetails, "a draft's details")
    games = [expect(moves, list, "a game") for moves in required(data, "games", list)]
    if _is_too_long([len(moves) for moves in games]):
        raise FormatError(f"a draft has more than {MAX_GAMES} games or {MAX_MOVES:,} moves")
    read_games = tuple(tuple(map(read_move, moves)) for moves in games if moves)
    return replace(checked_draft(setup, details), games=read_games or ((),))


def read_kept_draft(value: object) -> KeptDraft:
    """Check a draft in a profile file, or raise FormatError."""
    try:
        read_draft(expect(value, dict, "a draft").get("draft"))
    except FormatError:
        raise
    except TavlaError as error:
        raise FormatError(f"a draft cannot be used: {error}") from None
    return conform(value, KeptDraft, "a draft")


def _is_too_long(moves_by_game: list[int]) -> bool:
    return (
        len(moves_by_game) > MAX_GAMES
        or sum(moves_by_game) > MAX_MOVES
        or max(moves_by_game, default=0) > MAX_GAME_ACTIONS
    )

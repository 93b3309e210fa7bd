"""The commands of the Real dice screen. They keep nothing: the page hands over the whole draft."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from tavla.app.match.computer_players import ComputerPlayers
from tavla.app.match.messages import Setup
from tavla.engine import Computer
from tavla.engine.kernel import Net
from tavla.rules import Phase, Rule, RuleError, Side
from tavla.rules.errors import CodedError
from tavla.rules.steps import checked_dice

from ..file_reading import match_in
from . import editing
from .computer_side import ComputerSide
from .draft import Cursor, checked_draft, read_draft, write_draft
from .editing import Edited
from .following import FollowedDraft
from .match_files import draft_of, match_text
from .messages import DraftAction, DraftCursor, DraftDetails, DraftReply, StoredDraft
from .moves import Resignation
from .view import draft_view

# Nobody rolls against a closed board, but a match file gives every turn two dice.
_ROLL_OF_A_SKIPPED_TURN = (6, 6)

_PLAIN_EDITS: dict[str, Callable[[FollowedDraft, Cursor], Edited]] = {
    "keep": editing.keep_play,
    "insert": editing.insert_turn,
    "delete": editing.delete_move,
    "delete_rest": editing.delete_rest_of_game,
    "take_back": lambda followed, _: editing.take_back(followed),
}


class RealDiceCommands:
    """Enters and corrects the moves of a draft, and turns it into a match file."""

    def __init__(self, load_net: Callable[[str], Net], quick_engine: Computer) -> None:
        self._quick_engine = quick_engine
        self._computer = ComputerSide(ComputerPlayers(load_net))

    def begin_draft(self, setup: Setup, details: DraftDetails) -> StoredDraft:
        """Return a draft with no moves."""
        return write_draft(checked_draft(setup, details))

    def edit_draft(
        self,
        draft: StoredDraft,
        cursor: DraftCursor | None,
        action: DraftAction | None,
        may_rank: bool,
    ) -> DraftReply:
        """Carry out an action at the cursor, or with none just look there.

        No cursor means the first fault, or else the end. Plays are never ranked against the
        computer, since that would be a hint.
        """
        followed = FollowedDraft(read_draft(draft))
        place = cursor and followed.nearest(Cursor(cursor["game"], cursor["move"]))
        if action:
            changed, place = self._carry_out(followed, place or followed.resting_place, action)
            followed = FollowedDraft(changed)
        if place is None or place == followed.end:
            while followed.goes_on_by_itself:
                followed = FollowedDraft(self._go_on(followed, followed.end).draft)
                place = None
            while reply := self._computer.act_before_rolling(followed):
                followed = FollowedDraft(reply.draft)
                place = None
        engine = self._quick_engine if may_rank and not followed.draft.setup["level"] else None
        return {
            "draft": write_draft(followed.draft),
            "view": draft_view(followed, place or followed.resting_place, engine),
            "notices": self._computer.take_notices(),
        }

    def draft_as_file(self, draft: StoredDraft) -> str:
        """Return the text of the .mat file that the match is kept as."""
        return match_text(FollowedDraft(read_draft(draft)))

    def draft_from_file(self, file: bytes, level: str | None) -> StoredDraft:
        """Return the draft of a file that `draft_as_file` wrote, so that it can be corrected."""
        return write_draft(draft_of(match_in(file, "en", is_stored=True), level))

    def _carry_out(self, followed: FollowedDraft, cursor: Cursor, action: DraftAction) -> Edited:
        match action["type"]:
            case "roll":
                return self._roll(followed, cursor, checked_dice(action["dice"]))
            case "skip":
                return self._roll(followed, cursor, _ROLL_OF_A_SKIPPED_TURN)
            case "go_on":
                return self._go_on(followed, cursor)
            case "notation":
                return editing.enter_notation(followed, cursor, action["text"])
            case "play":
                return editing.enter_steps(followed, cursor, action["steps"])
            case "move_checker":
                return editing.move_checker(followed, cursor, action["source"], action["target"])
            case "double" | "take" | "pass" | "beaver":
                return editing.enter_cube_move(followed, cursor, action["type"])
            case "resign":
                resignation = Resignation(Side(action["side"]), action["value"])
                return self._resign(followed, cursor, resignation)
            case "set_up":
                empty = checked_draft(action["setup"], action["details"])
                return Edited(replace(empty, games=followed.draft.games))
            case _:
                return _PLAIN_EDITS[action["type"]](followed, cursor)

    def _roll(self, followed: FollowedDraft, cursor: Cursor, dice: tuple[int, int]) -> Edited:
        rolled = editing.enter_roll(followed, cursor, dice)
        if rolled.cursor is None:
            return rolled
        return self._computer.play(FollowedDraft(rolled.draft), rolled.cursor) or rolled

    def _go_on(self, followed: FollowedDraft, cursor: Cursor) -> Edited:
        game = followed.state_at(cursor)
        if game.phase is Phase.NAMING and followed.draft.is_computer(game.turn):
            return self._roll(followed, cursor, self._computer.named_double(followed, game))
        if game.phase is not Phase.PLAY or game.dice is None:
            raise RuleError(Rule.WRONG_MOMENT, "no dice are owed")
        return self._roll(followed, cursor, game.dice)

    def _resign(self, followed: FollowedDraft, cursor: Cursor, move: Resignation) -> Edited:
        resigned = editing.enter_resignation(followed, cursor, move)
        if self._computer.refuses(followed, cursor, move):
            raise CodedError("resignation_refused", "the computer would rather play on")
        return resigned

"""The computer's side of a draft. The player rolls for it, and it does the rest."""

from __future__ import annotations

from tavla.app.match.computer_players import ComputerPlayers
from tavla.app.match.messages import Note
from tavla.records import Player
from tavla.rules import Dice, Event, Game, Match, Phase, events
from tavla.rules.zobrist import game_hash

from .draft import Cursor
from .editing import Edited, enter_cube_move, enter_play, enter_resignation
from .following import FollowedDraft
from .moves import CubeWord, Resignation, is_answer

_SEEDS = 2**31
_CUBE_WORDS: dict[type, CubeWord] = {
    events.Double: "double",
    events.Take: "take",
    events.Pass: "pass",
    events.Beaver: "beaver",
}


class ComputerSide:
    """Decides for the computer. In one position it always decides alike, so Undo gains nothing."""

    def __init__(self, players: ComputerPlayers) -> None:
        self._players = players

    def play(self, followed: FollowedDraft, cursor: Cursor) -> Edited | None:
        """Play the roll at the cursor, if it is the computer's."""
        judged = followed.judged_at(cursor)
        if not judged or not judged.rolled or not followed.draft.is_computer(judged.side):
            return None
        event = self._decide(followed, judged.rolled)
        assert isinstance(event, events.Move)  # With a roll before it, it can only play.
        return enter_play(followed, cursor, judged.rolled.read_play(event.play))

    def named_double(self, followed: FollowedDraft, game: Game) -> Dice:
        """Choose its double after a 1-2."""
        event = self._decide(followed, game)
        assert isinstance(event, events.NameDouble)  # It never resigns at that moment.
        return event.die, event.die

    def act_before_rolling(self, followed: FollowedDraft) -> Edited | None:
        """Double, answer a double or resign, if it wants to where the next entry would go."""
        cursor = followed.resting_place
        game = followed.state_at(cursor)
        if not followed.draft.is_computer(game.actor) or game.phase in (Phase.PLAY, Phase.NAMING):
            return None
        is_about_to_roll = cursor == followed.end and followed.judged_at(cursor) is None
        is_unanswered = game.is_cube_offered and not is_answer(followed.draft.move_at(cursor))
        if not is_about_to_roll and not is_unanswered:
            return None
        event = self._decide(followed, game)
        if event is None:
            return None
        if isinstance(event, events.Resign):
            return enter_resignation(followed, cursor, Resignation(event.side, event.value))
        return enter_cube_move(followed, cursor, _CUBE_WORDS[type(event)])

    def refuses(self, followed: FollowedDraft, cursor: Cursor, resignation: Resignation) -> bool:
        """Say whether it would rather play on than accept the player's resignation."""
        side = resignation.side
        if not followed.draft.is_computer(side.opponent) or resignation.value is None:
            return False
        judged = followed.judged_at(cursor)
        game = (judged and judged.rolled) or followed.state_at(cursor)
        offered = game.apply(events.Resign(side, resignation.value))
        if offered.phase is not Phase.RESIGNING:
            return False
        return isinstance(self._decide(followed, offered), events.Refuse)

    def take_notices(self) -> list[Note]:
        """Return what the player has not been told yet, and forget it."""
        return self._players.take_notices()

    def _decide(self, followed: FollowedDraft, game: Game) -> Event | None:
        player = Player("Computer", followed.draft.setup["level"])
        match = Match(settings=followed.settings, game=game)
        return self._players.decide(player, match, game_hash(game) % _SEEDS)

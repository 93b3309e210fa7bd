"""A whole draft, followed from its first move: the games, the score, and where it is at fault."""

from __future__ import annotations

from typing import NamedTuple

from tavla.rules import Game, Phase
from tavla.rules.game import unchecked_start
from tavla.rules.scoring import Score, is_crawford_due, is_match_won, new_game, score_after

from . import judging
from .draft import Cursor, Draft
from .judging import JudgedMove, judge_move
from .moves import Move

MOST_ILLEGAL_PLAYS = 3
"""In one game. At the next, the reader of match files takes the game for another variant's."""


class FollowedGame(NamedTuple):
    """A game from the `score` before it to the state `end` that its last move leaves."""

    score: Score
    moves: tuple[JudgedMove, ...]
    end: Game

    @property
    def score_after(self) -> Score:
        """The score once this game is counted."""
        result = self.end.result
        return score_after(self.score, result.winner, result.points) if result else self.score


class FollowedDraft:
    """A draft with every move judged.

    `next_game` is the game that the next roll would begin, if the last is over and the match is
    not. `end` is where the next entry goes, and `faults` is every place that needs attention.
    """

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.settings = draft.settings
        self.games: list[FollowedGame] = []
        for moves in draft.games:
            self.games.append(self._follow_game(moves))
        self.is_won = is_match_won(self.settings.length, self.score)
        is_between_games = self.games[-1].end.result is not None and not self.is_won
        self.next_game = self._with_starter(self._new_game()) if is_between_games else None
        self.end = self._find_end()
        self.faults = self._find_faults()

    @property
    def score(self) -> Score:
        """The score after the last game."""
        return self.games[-1].score_after if self.games else (0, 0)

    @property
    def resting_place(self) -> Cursor:
        """Where the cursor goes after an entry: to the first fault, or else to the end."""
        return next(iter(self.faults), self.end)

    @property
    def goes_on_by_itself(self) -> bool:
        """Whether the next group of a ladder is due at the end, and need not wait to be asked for.

        Against the computer, a play that the player did not choose stays on show until he has
        copied it onto his board.
        """
        game = self.games[-1]
        if self.faults or self.judged_at(self.end) or game.end.phase is not Phase.PLAY:
            return False
        last = game.moves[-1]
        was_forced = last.rolled is not None and len(last.rolled.plays) == 1
        is_to_copy = self.draft.is_computer(last.side) or was_forced
        return not (self.draft.setup["level"] and is_to_copy)

    def judged_at(self, cursor: Cursor) -> JudgedMove | None:
        """Return the move at the cursor, or None at the end of a game."""
        moves = self.games[cursor.game].moves
        return moves[cursor.move] if cursor.move < len(moves) else None

    def state_at(self, cursor: Cursor) -> Game:
        """Return the game as it stands before the move at the cursor."""
        judged = self.judged_at(cursor)
        return judged.before if judged else self.games[cursor.game].end

    def nearest(self, cursor: Cursor) -> Cursor:
        """Return the place in the draft that is nearest to the cursor."""
        game = min(max(cursor.game, 0), len(self.games) - 1)
        move = min(max(cursor.move, 0), len(self.games[game].moves))
        return min(Cursor(game, move), self.end)

    def _new_game(self) -> Game:
        had_crawford = any(game.end.is_crawford for game in self.games)
        is_due = is_crawford_due(self.settings.length, self.score, had_crawford=had_crawford)
        is_crawford = is_due and bool(self.games)
        return new_game(self.settings, len(self.games), self.score, is_crawford=is_crawford)

    def _with_starter(self, game: Game) -> Game:
        result = self.games[-1].end.result
        if game.variant.winner_starts and result and result.winner is not None:
            return unchecked_start(game, result.winner)
        return game

    def _follow_game(self, moves: tuple[Move, ...]) -> FollowedGame:
        game = self._new_game()
        is_too_late = is_match_won(self.settings.length, self.score)
        judged_moves: list[JudgedMove] = []
        illegal_plays = 0
        for move in moves:
            judged = judge_move(game, move)
            if is_too_late:
                judged = judged._replace(fault=judging.MATCH_OVER)
            elif judged.fault == judging.GAME_OVER:
                # Nobody has a turn any more, but the list reads best if the sides alternate.
                judged = judged._replace(side=judged_moves[-1].side.opponent)
            elif judged.written and not judged.legal and not judged.fault:
                illegal_plays += 1
                if illegal_plays > MOST_ILLEGAL_PLAYS:
                    judged = judged._replace(fault=judging.TOO_MANY_ILLEGAL)
            judged_moves.append(judged)
            game = judged.after
        return FollowedGame(self.score, tuple(judged_moves), game)

    def _find_end(self) -> Cursor:
        moves = self.games[-1].moves
        is_play_awaited = bool(moves) and moves[-1].fault == judging.NO_PLAY
        return Cursor(len(self.games) - 1, len(moves) - 1 if is_play_awaited else len(moves))

    def _find_faults(self) -> dict[Cursor, str]:
        faults: dict[Cursor, str] = {}
        for number, game in enumerate(self.games):
            for index, judged in enumerate(game.moves):
                if judged.fault:
                    faults[Cursor(number, index)] = judged.fault
            if game.end.result is None:
                faults[Cursor(number, len(game.moves))] = judging.UNFINISHED
        # What has not been entered yet is no fault.
        return {cursor: fault for cursor, fault in faults.items() if cursor < self.end}

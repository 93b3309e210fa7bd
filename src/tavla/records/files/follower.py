"""Follows one written game with the rules' own transitions, and notes what is wrong in it."""

from __future__ import annotations

from dataclasses import replace

from tavla.rules import BAR, Dice, Game, GameResult, Phase, Side
from tavla.rules.game import (
    unchecked_beaver,
    unchecked_double,
    unchecked_pass,
    unchecked_play,
    unchecked_roll,
    unchecked_start,
    unchecked_take,
    unchecked_turn,
)
from tavla.rules.scoring import Score

from ..json_input import FormatError
from .long_turns import given_owed_dice, is_group_left_out, mover_of, split_ladder
from .raw import LARGEST_CUBE, RawAction, RawGame, RawMatch
from .results import Evidence
from .transcript import Act, GameLog, Kind, Remark, next_line, next_play
from .written_play import WrittenPlay, can_move, hops_text, judge_play, seen_by_mover

# A game that goes wrong this early or this often was not played from the start that we assume.
_EARLY_PLAYS = 6
_TOO_MANY_ILLEGAL_PLAYS = 4


class GameFollower:
    """Reads one game: call `follow`, and then `finish` for its log.

    `warnings` then holds its remarks. `failure` is set if next to nothing could be followed.
    """

    def __init__(self, written: RawGame, start: Game, *, number: int, score: Score) -> None:
        self.warnings: list[Remark] = []
        self.failure: str | None = None
        self._written = written
        self._number = number
        self._score = score
        self._game = replace(start, cube=written.first_cube)
        self._acts: list[Act] = []
        self._result: GameResult | None = None  # set once the actions themselves end the game
        self._rolled_and_stopped: Side | None = None
        self._is_track_lost = False
        self._other_dice: str | None = None  # what is said of dice that were not those owed

    def follow(self) -> None:
        """Apply the written actions in order, for as long as they make sense."""
        actions = self._written.actions
        damage = self._written.damage
        for index, action in enumerate(actions):
            side = self._actor if action.side is None else action.side
            if self._result:
                # Some writers go on to a roll that was never needed, but none to several plays.
                later_plays = [later for later in actions[index:] if later.hops or later.result]
                if len(later_plays) > 1:
                    self._warn_of_lost_track(side)
                return
            is_last = index + 1 == len(actions) and not damage
            if action.kind != "move":
                self._follow_cube_action(action.kind, side)
            elif not self._follow_move(action, side, is_last=is_last):
                self._lose_track(side)
                return
        if damage and not self._result:
            self._lose_track(self._actor, damage)

    def finish(self, match: RawMatch, next_score: Score | None) -> GameLog:
        """Decide the game's result. `next_score` is what the next game's heading gives."""
        evidence = Evidence(
            number=self._number,
            written=self._written,
            last_state=self._game,
            score_before=self._score,
            next_score=next_score,
            match_length=match.length,
            money_limit=match.money_limit,
            played_out=self._result,
            rolled_and_stopped=self._rolled_and_stopped,
            is_track_lost=self._is_track_lost,
        )
        winner, points = evidence.outcome()
        for code, values in evidence.contradictions:
            self._warn(code, **values)
        is_finished = self._result is not None or winner is not None or self._written.points == 0
        if not is_finished:
            self._warn("unfinished")
        return GameLog(
            self._score,
            tuple(self._acts),
            winner,
            points,
            is_finished=is_finished,
            is_crawford=self._game.is_crawford,
            is_resigned=self._result is None and winner is not None,
        )

    @property
    def _actor(self) -> Side:
        return self._game.actor or Side.WHITE

    @property
    def _illegal_plays(self) -> list[Act]:
        return [act for act in self._acts if act.kind == "move" and not act.is_legal]

    def _follow_move(self, action: RawAction, side: Side, *, is_last: bool) -> bool:
        """Apply a roll and its play, and say whether the game can be followed further."""
        dice = action.dice
        assert dice is not None  # Every reader gives a move its dice.
        if self._game.is_cube_offered:
            self._follow_cube_action("take", self._actor)
        while is_group_left_out(self._game, dice):
            self._make_play(self._game, WrittenPlay((), self._game.board, is_legal=True))
        side = mover_of(self._game, side)
        game = self._given_dice(side, dice)
        if game is None:
            return False
        action, later_groups = split_ladder(game, action)
        if action.result and action.is_viewer_unknown:
            action = action._replace(result=seen_by_mover(game.board, action.result))
        is_unplayed = not action.hops and action.result in (None, game.board)
        if is_last and is_unplayed and can_move(game):
            self._rolled_and_stopped = side
            return True
        is_unreadable = action.hops is None and action.result is None
        if is_unreadable and can_move(game):
            return False
        play = judge_play(game, action)
        if play is None:
            return False
        self._make_play(game, play)
        if not play.is_legal:
            self._warn("illegal_play", play=hops_text(play.hops) or "passing", dice=_dashed(dice))
        if later_groups and not self._result:
            return self._follow_move(later_groups, side, is_last=is_last)
        return len(self._illegal_plays) < _TOO_MANY_ILLEGAL_PLAYS

    def _given_dice(self, side: Side, dice: Dice) -> Game | None:
        """Return the game with `side` about to play these dice, or None if others are owed."""
        game = self._game
        if game.phase in (Phase.PLAY, Phase.NAMING):
            given = given_owed_dice(game, dice)
            if given is None:
                self._warn_of_other_dice(dice)
            return given
        if self._skips_a_turn(side):
            self._warn("missing_turn")
        give_turn = unchecked_start if game.starter is None else unchecked_turn
        return unchecked_roll(give_turn(game, side), dice)

    def _make_play(self, game: Game, play: WrittenPlay) -> None:
        self._acts.append(next_play(self._acts, game, *play))
        self._game = unchecked_play(game, play.result)
        self._result = self._game.result

    def _skips_a_turn(self, side: Side) -> bool:
        """Some writers leave out a turn that is spent on the bar, so that one is not missed."""
        game = self._game
        return game.plays_made > 0 and game.turn is not side and not game.board.mine[BAR]

    def _follow_cube_action(self, kind: Kind, side: Side) -> None:
        """Writers use "doubles" and "beavers" loosely, so the moment decides which is meant."""
        is_offer = kind in ("double", "beaver")
        if self._game.phase in (Phase.PLAY, Phase.NAMING):
            raise FormatError(f"game {self._number} has a cube action in the middle of a turn")
        if self._game.is_cube_offered:
            self._answer_offer("beaver" if is_offer else kind, side)
        elif is_offer:
            self._double(side)
        elif kind == "pass":
            self._pass(side)
        else:
            self._warn("missing_turn")  # The double that he takes is not in the file.

    def _double(self, side: Side) -> None:
        game = unchecked_turn(self._game, side)
        self._log_cube_action("double", side, game, is_legal=game.can_double)
        if not game.can_double:
            self._warn("illegal_double")
        self._game = unchecked_double(game)

    def _answer_offer(self, kind: Kind, side: Side) -> None:
        offer = self._acts[-1]
        self._log_cube_action(kind, side, self._game, is_legal=offer.is_legal)
        if kind == "take":
            self._game = unchecked_take(self._game)
        elif kind == "beaver":
            self._game = unchecked_beaver(self._game)
        else:
            self._pass(side)

    def _pass(self, side: Side) -> None:
        self._result = unchecked_pass(self._game, side).result

    def _log_cube_action(self, kind: Kind, side: Side, before: Game, *, is_legal: bool) -> None:
        if before.cube.value > LARGEST_CUBE:
            raise FormatError(
                f"in game {self._number} the cube passes the limit of {LARGEST_CUBE:,}"
            )
        self._acts.append(Act(kind, side, next_line(self._acts, side), before, is_legal=is_legal))

    def _lose_track(self, side: Side, damage: str | None = None) -> None:
        self._is_track_lost = True
        illegal = self._illegal_plays
        if self._game.plays_made < _EARLY_PLAYS or len(illegal) >= _TOO_MANY_ILLEGAL_PLAYS:
            self.failure = (
                damage
                or self._other_dice
                or (
                    f"game {self._number} does not fit the starting position and rules of "
                    f"{self._game.variant.key} (see move {next_line(self._acts, side)}), "
                    "and the file names no others"
                )
            )
            if illegal:
                self._forget_from(illegal[0])
                side = illegal[0].side
        self._warn_of_lost_track(side)

    def _forget_from(self, first_wrong: Act) -> None:
        """Drop the boards that followed a wrong play: nobody ever saw them."""
        del self._acts[self._acts.index(first_wrong) :]
        self._result = None
        self.warnings = [
            warning
            for warning in self.warnings
            if warning.code != "illegal_play" and warning.move < first_wrong.move
        ]

    def _warn_of_lost_track(self, side: Side) -> None:
        self.warnings.append(Remark("lost_track", self._number, next_line(self._acts, side), {}))

    def _warn_of_other_dice(self, dice: Dice) -> None:
        owed = self._game.dice
        values: dict[str, str | int] = {"dice": _dashed(dice)}
        if owed:
            values["owed"] = _dashed(owed)
        line = next_line(self._acts, self._game.turn)
        remark = Remark("owed_dice" if owed else "unnamed_double", self._number, line, values)
        self.warnings.append(remark)
        self._other_dice = f"in {remark}"

    def _warn(self, code: str, **values: str | int) -> None:
        line = self._acts[-1].move if self._acts else 1
        self.warnings.append(Remark(code, self._number, line, values))


def _dashed(dice: Dice) -> str:
    return "{}-{}".format(*dice)

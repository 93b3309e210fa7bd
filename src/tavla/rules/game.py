"""One game as a frozen value, and the transitions between its phases."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Literal, NamedTuple

from . import events, library
from .board import Board
from .errors import Rule, RuleError
from .events import GameEvent, Side
from .outcome import outcome
from .owed import ONE_ROLL, Due, Handover, Owed, hand_over, is_whole_turn, later_groups
from .reading import parse_play, result_of
from .staging import Staging
from .steps import Dice, checked_dice, checked_die, dice_of
from .turn import Play, legal_plays
from .variants import Variant

Ending = Literal["borne_off", "mother", "passed", "resigned"]


class Phase(StrEnum):
    """What the game is waiting for."""

    OPENING = "opening"  # the roll for who starts
    ROLL = "roll"  # a roll, or a double before it
    PLAY = "play"
    NAMING = "naming"  # the choice of a double, after a 1-2
    DOUBLED = "doubled"  # a take, a pass or a beaver
    BEAVERED = "beavered"  # a take or a pass
    RESIGNING = "resigning"  # an answer to a resignation
    OVER = "over"


_STATE_OF_PLAY = {
    Phase.OPENING: "the opening roll comes first",
    Phase.ROLL: "the player on turn has yet to roll, and nothing is on offer",
    Phase.PLAY: "the dice are already rolled, and must be played",
    Phase.NAMING: "a double must be named after the 1-2",
    Phase.DOUBLED: "a double waits for its answer",
    Phase.BEAVERED: "a beaver waits for its answer",
    Phase.RESIGNING: "a resignation waits for its answer",
    Phase.OVER: "the game has ended",
}


class Cube(NamedTuple):
    """The doubling cube; `owner` is None while it is in the centre."""

    value: int = 1
    owner: Side | None = None


_CENTRED = Cube()


class GameResult(NamedTuple):
    """How a game ended. `winner` is None for a draw, and `points` is `value` times the cube."""

    winner: Side | None
    value: int
    points: int
    ending: Ending


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    """A game in progress or finished. `board` is always seen by the side whose `turn` it is."""

    variant: Variant
    board: Board
    phase: Phase = Phase.OPENING
    turn: Side = Side.WHITE
    dice: Dice | None = None
    owed: Owed = ONE_ROLL  # by the side whose turn it is
    cube: Cube = _CENTRED
    starter: Side | None = None
    plays_made: int = 0
    is_crawford: bool = False
    away: tuple[int, int] | None = None  # points that each side needs; None in unlimited play
    offer: int = 0  # the value of the resignation on offer
    result: GameResult | None = None

    @property
    def actor(self) -> Side | None:
        """Who must act now; nobody during the opening roll or after the end."""
        if self.phase in (Phase.OPENING, Phase.OVER):
            return None
        return self.turn.opponent if self.phase in (Phase.DOUBLED, Phase.RESIGNING) else self.turn

    @property
    def plays(self) -> tuple[Play, ...]:
        """The plays to choose from, for one group in a ladder. If blocked, just the empty play."""
        plays = legal_plays(self.variant, self.board, self._roll(), self.owed.steps)
        return plays or (Play((), self.board),)

    @property
    def dice_to_play(self) -> tuple[int, ...]:
        """The dice of the play that is due, highest first. There are none between plays."""
        return dice_of(self.dice, self.owed.steps) if self.dice else ()

    @property
    def groups_to_come(self) -> tuple[int, ...]:
        """In a ladder, the number on the four dice of each group after this one."""
        return later_groups(self.variant, self.owed, self.dice) if self.dice else ()

    @property
    def can_double(self) -> bool:
        """Whether the side to roll may double now."""
        return self.phase is Phase.ROLL and self._against_doubling() is None

    @property
    def is_cube_offered(self) -> bool:
        """Whether a double or a beaver is waiting for its answer."""
        return self.phase in (Phase.DOUBLED, Phase.BEAVERED)

    @property
    def most_to_lose(self) -> int:
        """The value of a resignation, by the side on turn, that cannot be refused."""
        if self.variant.counts_checkers:
            return sum(self.board.mine)
        saved_gammon = sum(self.board.mine) < self.variant.checkers
        return 1 if saved_gammon or self._only_singles else self.variant.highest_value

    def board_for(self, side: Side) -> Board:
        """Return the board as `side` sees it."""
        if side not in (0, 1):
            raise TypeError(f"expected a Side, such as Side.WHITE, not {side!r}")
        return self.board if side == self.turn else self.board.flipped()

    def staging(self) -> Staging:
        """Begin entering this turn's play step by step."""
        return Staging.start(self.variant, self.board, self._roll(), self.owed.steps)

    def read_play(self, notation: str) -> Play:
        """Return the legal play of this turn that `notation` names."""
        return parse_play(self.variant, self.board, self._roll(), str(notation), self.owed.steps)

    def apply(self, event: GameEvent) -> Game:
        """Return the game after `event`, or raise RuleError."""
        if isinstance(event, events.Opening):
            self._require(None, Phase.OPENING)
            return self._open(checked_dice(event.dice))
        match event:
            case events.Roll(side, dice):
                self._require(side, Phase.ROLL)
                return unchecked_roll(self, checked_dice(dice))
            case events.Move(side, notation):
                self._require(side, Phase.PLAY)
                result = result_of(
                    self.variant, self.board, self._roll(), str(notation), self.owed.steps
                )
                return unchecked_play(self, result)
            case events.NameDouble(side, die):
                self._require(side, Phase.NAMING)
                return replace(
                    self, phase=Phase.PLAY, dice=(checked_die(die), die), owed=Owed(Due.NAMED)
                )
            case events.Double() | events.Take() | events.Pass() | events.Beaver():
                return self._apply_cube(event)
            case events.Resign() | events.Accept() | events.Refuse():
                return self._apply_resignation(event)
            case _:
                raise library.not_an_event(event)

    def __str__(self) -> str:
        return str(library.draw(self))

    def _repr_svg_(self) -> str:
        return library.draw(self).svg

    def _open(self, dice: Dice) -> Game:
        whites_die, blacks_die = dice
        if whites_die == blacks_die:
            return self
        starter = Side.WHITE if whites_die > blacks_die else Side.BLACK
        opened = unchecked_start(self, starter)
        if self.variant.opening_roll == "play":
            return unchecked_roll(opened, dice)
        return opened

    def _apply_cube(self, event: events.Double | events.Take | events.Pass | events.Beaver) -> Game:
        match event:
            case events.Double(side):
                if self.phase is Phase.PLAY:
                    cause = "the dice are already rolled, and a double comes before the roll"
                    raise RuleError(Rule.WRONG_MOMENT, cause)
                self._require(side, Phase.ROLL)
                if broken := self._against_doubling():
                    raise RuleError(broken)
                return unchecked_double(self)
            case events.Beaver(side):
                self._require(side, Phase.DOUBLED)
                if not self.variant.beavers:
                    raise RuleError(Rule.NO_BEAVERS)
                return unchecked_beaver(self)
            case events.Take(side):
                self._require(side, Phase.DOUBLED, Phase.BEAVERED)
                return unchecked_take(self)
            case events.Pass(side):
                self._require(side, Phase.DOUBLED, Phase.BEAVERED)
                return unchecked_pass(self, Side(side))

    def _apply_resignation(self, event: events.Resign | events.Accept | events.Refuse) -> Game:
        match event:
            case events.Resign(side, value):
                self._require(side, Phase.ROLL, Phase.PLAY, Phase.NAMING)
                if type(value) is not int or not 1 <= value <= self.variant.highest_value:
                    raise RuleError(Rule.RESIGN_VALUE)
                if value >= self.most_to_lose:
                    return self._finish(self.turn.opponent, value, "resigned")
                return replace(self, phase=Phase.RESIGNING, offer=value)
            case events.Accept(side):
                self._require(side, Phase.RESIGNING)
                return self._finish(self.turn.opponent, self.offer, "resigned")
            case events.Refuse(side):
                self._require(side, Phase.RESIGNING)
                return replace(self, phase=_phase_of(self.dice, self.owed), offer=0)

    def _finish(self, winner: Side | None, value: int, ending: Ending) -> Game:
        value = min(value, 1) if self._only_singles else value
        result = GameResult(winner, value, value * self.cube.value, ending)
        return replace(self, phase=Phase.OVER, dice=None, owed=ONE_ROLL, offer=0, result=result)

    @property
    def _only_singles(self) -> bool:
        return self.variant.jacoby and self.cube.owner is None

    def _against_doubling(self) -> Rule | None:
        if not self.variant.cube:
            return Rule.NO_CUBE
        if self.is_crawford:
            return Rule.CRAWFORD
        if not self.plays_made:
            return Rule.CUBE_TOO_EARLY
        if self.cube.owner is self.turn.opponent:
            return Rule.CUBE_NOT_YOURS
        if self.away and self.cube.value >= self.away[self.turn]:
            return Rule.DEAD_CUBE
        return None

    def _roll(self) -> Dice:
        if self.phase is not Phase.PLAY or self.dice is None:
            raise RuleError(Rule.WRONG_MOMENT, "there is no roll to play")
        return self.dice

    def _require(self, side: Side | None, *phases: Phase) -> None:
        if self.phase not in phases:
            raise RuleError(Rule.WRONG_MOMENT, _STATE_OF_PLAY[self.phase])
        if side != self.actor:
            raise RuleError(Rule.NOT_YOUR_TURN)


# The transitions below do not ask whether the action is legal. `Game.apply` asks first, and then
# calls them. The file readers call them directly, since people copy down illegal actions too.


def unchecked_turn(game: Game, side: Side) -> Game:
    """Return the game with `side` about to roll."""
    owed = game.owed if side == game.turn else game.owed.flipped()
    return replace(game, board=game.board_for(side), turn=side, owed=owed, phase=Phase.ROLL)


def unchecked_start(game: Game, starter: Side) -> Game:
    """Return the game with `starter` about to roll for its first play."""
    return replace(unchecked_turn(game, starter), starter=starter)


def unchecked_roll(game: Game, dice: Dice) -> Game:
    """Return the game with the side on turn about to play `dice`."""
    return replace(game, phase=Phase.PLAY, dice=dice)


def unchecked_play(game: Game, result: Board) -> Game:
    """Return the game after the side on turn has played to the board `result`."""
    plays_made = game.plays_made + 1
    end = outcome(game.variant, result, mover_started=game.starter is game.turn)
    if end is None:
        changes_side, dice, owed = _handover(game)
        return replace(
            game,
            board=result.flipped() if changes_side else result,
            turn=game.turn.opponent if changes_side else game.turn,
            phase=_phase_of(dice, owed),
            dice=dice,
            owed=owed,
            plays_made=plays_made,
        )
    winner = {"mover": game.turn, "opponent": game.turn.opponent, "draw": None}[end.winner]
    played = replace(game, board=result, plays_made=plays_made)
    return played._finish(winner, end.value, end.reason)


def unchecked_double(game: Game) -> Game:
    """Return the game after the side on turn has offered the cube."""
    return replace(game, phase=Phase.DOUBLED)


def unchecked_take(game: Game) -> Game:
    """Return the game after a double or a beaver has been taken."""
    return replace(game, phase=Phase.ROLL, cube=_turned_cube(game))


def unchecked_beaver(game: Game) -> Game:
    """Return the game after the pending offer has been answered with a redouble."""
    return replace(game, phase=Phase.BEAVERED, cube=_turned_cube(game))


def unchecked_pass(game: Game, side: Side) -> Game:
    """Return the game that `side` has lost by passing."""
    return game._finish(side.opponent, 1, "passed")


def _handover(game: Game) -> Handover:
    """Every legal play of a roll uses as many dice, so the choice of one changes nothing here."""
    if game.dice is None:  # A file may give a play without its roll.
        return Handover(changes_side=True, dice=None, owed=game.owed.flipped())
    # Counting the dice takes a list of the plays, which a replay is spared wherever it can be.
    used = 0 if is_whole_turn(game.variant, game.owed, game.dice) else len(game.plays[0].steps)
    return hand_over(game.variant, game.owed, game.dice, used)


def _phase_of(dice: Dice | None, owed: Owed) -> Phase:
    if dice:
        return Phase.PLAY
    return Phase.NAMING if owed.due is Due.NAMING else Phase.ROLL


def _turned_cube(game: Game) -> Cube:
    """Whether he takes or beavers, the cube goes to the side that was doubled."""
    return Cube(game.cube.value * 2, game.turn.opponent)

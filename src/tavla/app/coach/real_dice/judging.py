"""One move of a draft, judged in the position that the moves before it have left.

A move that makes no sense gets a fault, and is still followed as far as it can be. The moves after
it are then judged on their own merits.
"""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tavla.records.files.long_turns import given_owed_dice
from tavla.records.files.raw import RawAction
from tavla.records.files.written_play import WrittenPlay, hops_text, judge_play
from tavla.rules import (
    Due,
    Game,
    GameResult,
    Owed,
    Phase,
    Play,
    RuleError,
    Side,
    TavlaError,
    events,
)
from tavla.rules.game import (
    unchecked_beaver,
    unchecked_double,
    unchecked_play,
    unchecked_roll,
    unchecked_start,
    unchecked_take,
    unchecked_turn,
)

from .draft import MAX_MOVES
from .moves import CubeMove, Move, Resignation, Start, Turn

_CUBE_EVENTS: dict[str, type[events.Double | events.Take | events.Pass | events.Beaver]] = {
    "double": events.Double,
    "take": events.Take,
    "pass": events.Pass,
    "beaver": events.Beaver,
}

# Each fault is the key of its sentence. A broken rule has its own key, `rule.CODE`.
GAME_OVER = "fault.game_over"
MATCH_OVER = "fault.match_over"
OUT_OF_PLACE = "fault.out_of_place"
UNANSWERED = "fault.unanswered"
NO_OPENING = "fault.no_opening"
GROUP_MISSING = "fault.group_missing"
NOT_NAMED = "fault.not_named"
NO_ROLL = "fault.no_roll"
NO_PLAY = "fault.no_play"
ILLEGAL = "fault.illegal"
IMPOSSIBLE = "fault.impossible"
TOO_MANY_ILLEGAL = "fault.too_many_illegal"
UNFINISHED = "fault.unfinished"


class JudgedMove(NamedTuple):
    """A move between the states `before` and `after`. It makes sense if it has no `fault`."""

    move: Move
    side: Side
    before: Game
    after: Game
    fault: str | None = None
    rolled: Game | None = None  # a turn's state between its roll and its play
    written: WrittenPlay | None = None  # its play, if the checkers can be moved that way
    legal: Play | None = None  # the same play, if it is legal


# The page sends the whole draft with each key, and nearly all of it is as it was.
@lru_cache(maxsize=2 * MAX_MOVES)
def judge_move(game: Game, move: Move) -> JudgedMove:
    """Judge a move that comes in the state `game`."""
    if game.result:
        return JudgedMove(move, game.turn, game, game, GAME_OVER)
    match move:
        case Start(side) if game.phase is Phase.OPENING:
            return JudgedMove(move, side, game, unchecked_start(game, side))
        case Start(side):
            return JudgedMove(move, side, game, game, OUT_OF_PLACE)
        case Turn():
            return _judge_turn(game, move)
        case CubeMove():
            return _judge_cube_move(game, move)
        case Resignation():
            return _judge_resignation(game, move)


def may_resign(game: Game) -> bool:
    """Say whether a game can be given up now. At a real board either side may do so."""
    return game.phase in (Phase.ROLL, Phase.PLAY, Phase.NAMING) and game.plays_made > 0


def _judge_turn(before: Game, turn: Turn) -> JudgedMove:
    game, fault = _ready_to_roll(before, turn)
    side = game.turn
    if turn.dice is None:
        return JudgedMove(turn, side, before, unchecked_play(game, game.board), fault or NO_ROLL)
    rolled = unchecked_roll(game, turn.dice)
    written = None
    if turn.hops is not None:
        written = judge_play(rolled, RawAction("move", side, turn.dice, turn.hops))
    if turn.hops is None or written is None:
        fault = fault or (NO_PLAY if turn.hops is None else IMPOSSIBLE)
        return JudgedMove(turn, side, before, unchecked_play(rolled, game.board), fault, rolled)
    legal = rolled.read_play(hops_text(turn.hops)) if written.is_legal else None
    if not written.is_legal and not turn.is_kept:
        fault = fault or ILLEGAL
    after = unchecked_play(rolled, written.result)
    return JudgedMove(turn, side, before, after, fault, rolled, written, legal)


def _ready_to_roll(game: Game, turn: Turn) -> tuple[Game, str | None]:
    """Return the game with the turn's side about to roll, and the fault if that took a guess."""
    if game.is_cube_offered:
        return unchecked_take(game), UNANSWERED
    if game.phase in (Phase.PLAY, Phase.NAMING):
        return _ready_for_owed_dice(game, turn)
    if game.phase is not Phase.OPENING:
        return game, None
    opened = game.apply(events.Opening(turn.dice)) if turn.dice else game
    if opened.phase is Phase.PLAY:
        return opened, None
    return unchecked_start(game, opened.turn), NO_OPENING


def _ready_for_owed_dice(game: Game, turn: Turn) -> tuple[Game, str | None]:
    """Other dice than those that are owed are followed as the roll that would come after them."""
    if turn.dice and (given := given_owed_dice(game, turn.dice)):
        return given, None
    fault = GROUP_MISSING if game.phase is Phase.PLAY else NOT_NAMED
    ended = replace(game, dice=None, owed=Owed(plain_rolls=game.owed.plain_rolls))
    roller = game.turn if game.owed.due is Due.PASSED else game.turn.opponent
    return unchecked_turn(ended, roller), fault


def _judge_cube_move(game: Game, move: CubeMove) -> JudgedMove:
    side = game.turn if game.actor is None else game.actor
    try:
        return JudgedMove(move, side, game, game.apply(_CUBE_EVENTS[move.word](side)))
    except RuleError as error:
        broken_rule = f"rule.{error.code}"
    if move.word == "double" and game.phase is Phase.ROLL:
        return JudgedMove(move, side, game, unchecked_double(game), broken_rule)
    if move.word == "beaver" and game.phase is Phase.DOUBLED:
        return JudgedMove(move, side, game, unchecked_beaver(game), broken_rule)
    return JudgedMove(move, side, game, game, OUT_OF_PLACE)


def _judge_resignation(game: Game, move: Resignation) -> JudgedMove:
    side = move.side
    if not may_resign(game):
        return JudgedMove(move, side, game, game, OUT_OF_PLACE)
    losing = unchecked_turn(game, side)
    if move.value is None:
        points = game.away[side.opponent] if game.away else game.cube.value
        result = GameResult(side.opponent, 1, points, "resigned")
        return JudgedMove(move, side, game, replace(losing, phase=Phase.OVER, result=result))
    try:
        offered = losing.apply(events.Resign(side, move.value))
    except TavlaError as error:
        return JudgedMove(move, side, game, game, f"rule.{error.code}")
    accepted = offered if offered.result else offered.apply(events.Accept(side.opponent))
    return JudgedMove(move, side, game, accepted)

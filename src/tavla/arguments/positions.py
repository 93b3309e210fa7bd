"""A position, from anything that has one, and as a match or an ID."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple, Protocol, runtime_checkable

from tavla.app.coach.position_ids import query_of
from tavla.engine import CubeState, Score, Situation
from tavla.engine.request import read_situation, write_situation
from tavla.records import Table
from tavla.records.files import Setting, read_id, xgid
from tavla.records.files.ids import is_board_text
from tavla.rules import (
    VARIANTS,
    Board,
    Cube,
    Dice,
    DiceError,
    Due,
    Game,
    Match,
    Settings,
    SettingsError,
    Side,
    Variant,
)
from tavla.rules.first_position import FirstPosition
from tavla.rules.owed import owed_at_the_start
from tavla.rules.scoring import is_match_point
from tavla.rules.settings import UNLIMITED_ONLY

from .values import board_from, dice_from, named_variant, variant_from, wrong_type


@runtime_checkable
class Moment(Protocol):
    """Anything that has a situation and its dice, as a review's `Decision` does."""

    @property
    def situation(self) -> Situation:
        """The situation of the side on roll."""

    @property
    def dice(self) -> Dice | None:
        """His dice, if he has rolled."""


AnyPosition = Situation | Match | Game | Table | Setting | Board | Moment | str
"""Text is any position ID, board text or "start"."""

_CLASSIC = VARIANTS["classic"]
_LARGEST_IN_AN_ID = 2**15
_SIDES_OF_OWNERS = {"centre": None, "mover": Side.WHITE, "opponent": Side.BLACK}


class Position(NamedTuple):
    """A situation, with what else its source knew. `points` are the mover's and his opponent's."""

    situation: Situation
    dice: Dice | None = None
    length: int | None = None
    points: tuple[int, int] = (0, 0)


def position_from(value: object, variant: object = None, dice: object = None) -> Position:
    """Return the position in `value`. `dice` replace its own.

    `variant` says which game a board, board text or an ID is of. The others know that themselves.
    """
    game = None if variant is None else variant_from(variant)
    position = _position_in(value.match if isinstance(value, Table) else value, game)
    own_key = position.situation.variant.key
    if game and game.key != own_key:
        raise SettingsError(f"this is a position of {own_key}, not of {game.key}")
    return position if dice is None else position._replace(dice=dice_from(dice))


def playable_position(value: object, variant: object = None, dice: object = None) -> Position:
    """Do as `position_from` does, but refuse a position that is impossible or finished."""
    position = position_from(value, variant, dice)
    read_situation(_as_request(position))
    return position


def roll_in(value: object) -> Dice:
    """Return the dice of a position, or raise DiceError if its mover has yet to roll."""
    dice = position_from(value).dice
    if dice is None:
        raise DiceError("this position has no dice to play; give some, such as (3, 1)")
    return dice


def match_from(value: object) -> Match:
    """Return a match, or the one that is played at a table."""
    if isinstance(value, Table):
        return value.match
    raise wrong_type("a Match or a Table; `Match.at(position)` makes one of a position", value)


def settings_at(value: object, variant: object, dice: object) -> Settings:
    """Return the settings of a match that begins at a position, with its mover as White."""
    situation, roll, length, points = playable_position(value, variant, dice)
    if situation.owed.due is not Due.ROLL:
        raise SettingsError("a match cannot begin with passed dice, or after a 1-2")
    game = situation.variant
    key, options = named_variant(game, {})
    if game.cube and situation.cube is None:
        options["cube"] = False
    if length or situation.cube is None:
        options = {rule: chosen for rule, chosen in options.items() if rule not in UNLIMITED_ONLY}
    cube = situation.cube or CubeState()
    first = FirstPosition(
        board=str(situation.board),
        dice=roll,
        cube=Cube(cube.value, _SIDES_OF_OWNERS[cube.owner]),
        starter=Side.WHITE if situation.mover_started else Side.BLACK,
        plain_rolls=situation.owed.plain_rolls,
    )
    has_not_begun = situation.board == Board.start(game) and not roll and cube == CubeState()
    is_crawford = situation.score is not None and situation.score.crawford
    return Settings(
        key,
        length,
        options,
        score=points,
        post_crawford=any(points) and is_match_point(length, points) and not is_crawford,
        position=None if has_not_begun else first,
    )


def setting_from(value: object) -> Setting:
    """Return what a position's ID holds, or raise SettingsError if no ID can describe it."""
    position = position_from(value)
    setting = _setting_of(position)
    if setting is None:
        raise SettingsError(
            f"no ID can describe this position of {position.situation.variant.key}; "
            "`str(board)` gives board text, which serves for every game"
        )
    return setting


def id_of(position: Position) -> str:
    """Return the XGID where one says all that bears on the position, and board text elsewhere."""
    game = position.situation.variant
    setting = _setting_of(position) if game.cube and not game.no_hit_and_run else None
    return xgid(setting) if setting else str(position.situation.board)


def position_at_score(situation: Situation, dice: Dice | None, length: int | None) -> Position:
    """Return a position in a match of this length, or else in the shortest that has its score."""
    score = situation.score
    if score is None:
        return Position(situation, dice)
    length = max(length or 0, score.mover_away, score.opponent_away)
    points = (length - score.mover_away, length - score.opponent_away)
    return Position(situation, dice, length, points)


def _position_in(value: object, game: Variant | None) -> Position:
    if isinstance(value, Match):
        position = position_at_score(
            Situation.of(value.game), value.game.dice, value.settings.length
        )
        if position.length:
            return position
        mover = value.game.turn
        return position._replace(points=(value.score[mover], value.score[mover.opponent]))
    if isinstance(value, Game):
        return position_at_score(Situation.of(value), value.dice, None)
    if isinstance(value, Situation):
        return position_at_score(_tidied(value), None, None)
    if isinstance(value, Setting):
        return _position_of_id(value, game)
    if isinstance(value, str) and value != "start" and not is_board_text(value):
        return _position_of_id(read_id(value), game)
    if isinstance(value, Board | str):
        return Position(_money_game(game or _CLASSIC, value))
    if isinstance(value, Moment):
        return position_at_score(value.situation, value.dice, None)
    raise wrong_type("a position: a Match, a Game, a Situation, a Board or an ID", value)


def _money_game(game: Variant, value: Board | str) -> Situation:
    # A board does not know its variant, so one of another game must not pass for this one's.
    board = board_from(game, str(value))
    situation = Situation(game, board, CubeState() if game.cube else None)
    return situation.owing(owed_at_the_start(game)) if board == Board.start(game) else situation


def _position_of_id(setting: Setting, game: Variant | None) -> Position:
    query = query_of(setting)
    game = game or _CLASSIC
    if game.contact != "hit":
        raise SettingsError(f"an ID is a backgammon position; give board text for {game.key}")
    cube = None
    if game.cube:
        cube = CubeState(setting.cube, setting.cube_owner or "centre")
        game = replace(
            game, jacoby=game.jacoby or setting.jacoby, beavers=game.beavers or setting.beavers
        )
    score = None
    if match := query["match"]:
        score = Score(match["mover_away"], match["opponent_away"], match["crawford"])
        game = replace(game, jacoby=False, beavers=False)
    situation = Situation(game, Board.parse(game, str(setting.board)), cube, score)
    return Position(situation, setting.dice, setting.match_length or None, setting.score)


def _tidied(situation: Situation) -> Situation:
    """A situation checks nothing as it is made, so its fields may hold a key, text or pairs."""
    game = variant_from(situation.variant)
    cube: object = situation.cube
    score: object = situation.score
    if not isinstance(cube, tuple | list | None) or isinstance(cube, Cube):
        raise wrong_type('a cube such as CubeState(2, "mover")', cube)
    if not isinstance(score, tuple | list | None):
        raise wrong_type("the points that each side needs, such as Score(3, 5)", score)
    return situation._replace(
        variant=game,
        board=board_from(game, situation.board),
        cube=None if cube is None else CubeState(*cube),
        score=None if score is None else Score(*score),
    )


def _as_request(position: Position) -> dict[str, object]:
    request = write_situation(position.situation, position.dice)
    return request | {"dice": position.dice and list(position.dice)}


def _setting_of(position: Position) -> Setting | None:
    game, board, cube, score, _ = position.situation
    value, owner = cube or CubeState()
    is_backgammon = game.family == _CLASSIC.family
    if not is_backgammon or max(value, position.length or 0, *position.points) >= _LARGEST_IN_AN_ID:
        return None
    setting = Setting(
        board,
        dice=position.dice,
        cube=value,
        cube_owner=None if owner == "centre" else owner,
        score=position.points,
        match_length=position.length or 0,
        crawford=score is not None and score.crawford,
        jacoby=game.jacoby,
    )
    return setting.with_beavers(allowed=game.beavers)

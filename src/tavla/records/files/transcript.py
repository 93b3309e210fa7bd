"""A match from any source, as the coach and the writers need it.

Unlike a record it may hold illegal plays, since people make them and transcribers copy them down.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self

from tavla.rules import Board, Due, Event, Game, GameResult, Match, Settings, Side, events, library
from tavla.rules.notation import Hop
from tavla.rules.scoring import is_match_point, is_match_won, score_after

from ..record import MatchRecord
from .details import MatchDetails, read_date

if TYPE_CHECKING:
    from tavla.rules.library import AnyMatch

Kind = Literal["move", "double", "take", "pass", "beaver"]

_SENTENCES = {
    "illegal_play": "{play} is not a legal play of {dice}",
    "illegal_double": "the rules allow no double here",
    "lost_track": "the plays cannot be followed from here, so the rest of the game is left out",
    "points": "the file scores the game as {written}, but it is worth {worth}",
    "unfinished": "the game has no result",
    "owed_dice": "the ladder goes on with {owed} here, but the file has {dice}",
    "unnamed_double": "a double is named after the 1-2, but the file has {dice}",
    "missing_turn": "a turn is missing after this one",
    "winner": "the file contradicts itself about who won this game",
    "score": "the game brings the score to {counted}, but the file then gives {written}",
    "match_not_won": "the file says that this game wins the match, but the score is {counted}",
    "match_already_won": "the match was already won before this game",
    "cut_short": "the file is cut short or damaged here, so any later games are missing",
}
_KINDS: dict[type, Kind] = {
    events.Double: "double",
    events.Take: "take",
    events.Pass: "pass",
    events.Beaver: "beaver",
}


class Remark(NamedTuple):
    """A warning about a place in a file: a stable `code` with values, or `str()` for English."""

    code: str
    game: int
    move: int
    values: dict[str, str | int]

    def __str__(self) -> str:
        return (
            f"game {self.game}, move {self.move}: {_SENTENCES[self.code].format_map(self.values)}"
        )


class Act(NamedTuple):
    """One thing that a player did, in the state `before`. `move` is its line in a .mat file.

    Each group of a ladder is a move of its own, and so is the play of a named double. A side has
    at most one act on a line.
    """

    kind: Kind
    side: Side
    move: int
    before: Game
    hops: tuple[Hop, ...] = ()
    result: Board | None = None  # after a move, seen by its side
    is_legal: bool = True

    @property
    def is_rolled(self) -> bool:
        """Whether it plays dice that were just thrown, and not named, passed on or climbed to."""
        return self.kind == "move" and self.before.owed.due is Due.ROLL


class _LaterGroup(Act):
    """A group of the side's own ladder after its first. Programs unpack an act's seven fields."""

    __slots__ = ()

    @property
    def is_rolled(self) -> bool:
        return False


class GameLog(NamedTuple):
    """One game. With no winner it is drawn if `is_finished`, and otherwise it just stops."""

    score: tuple[int, int]  # before it
    acts: tuple[Act, ...]
    winner: Side | None
    points: int
    is_finished: bool = True
    is_crawford: bool = False
    is_resigned: bool = False


class _TranscriptFields(NamedTuple):
    settings: Settings
    players: tuple[str, str]
    games: tuple[GameLog, ...]
    warnings: tuple[Remark, ...] = ()


class Transcript(_TranscriptFields):
    """A whole file. The first player is White.

    Programs unpack its four fields, so whatever else is known of the file is an attribute.
    """

    assumed_encoding: str | None = None  # the code page taken for a file that is not Unicode
    money_limit: int | None = None  # a money game's limit, which the file gives as its length
    details: MatchDetails = MatchDetails()

    def _replace(self, /, **changes: Any) -> Self:  # noqa: ANN401 (each field has its own type)
        changed = super()._replace(**changes)
        vars(changed).update(vars(self))
        return changed

    def __str__(self) -> str:
        white, black = self.players
        points, his_points = self.score
        length = self.settings.length
        played_to = f"to {length}" if length else "unlimited"
        return f"{white} {points}, {black} {his_points} ({self.settings.variant}, {played_to})"

    @property
    def score(self) -> tuple[int, int]:
        """The score after the last game. It is not capped at the match's length."""
        return score_after_game(self.games[-1]) if self.games else self.settings.score

    @property
    def winner(self) -> Side | None:
        """Who won the match, or in unlimited play ended ahead. None if drawn or unfinished."""
        length = self.settings.length
        white, black = self.score
        if white == black or (length and not is_match_won(length, self.score)):
            return None
        return Side.WHITE if white > black else Side.BLACK

    @property
    def has_crawford_rule(self) -> bool:
        """False if the match came to where a Crawford game is due, and had none."""
        length = self.settings.length
        if not length or not self.settings.games[0].cube:
            return True
        at_match_point = [is_match_point(length, game.score) for game in self.games]
        came_to_match_point = any(at_match_point) and not all(at_match_point)
        return not came_to_match_point or any(game.is_crawford for game in self.games)

    @classmethod
    def of(cls, record: AnyMatch) -> Transcript:
        """Replay a record. A forfeit gives the winner the points that he still needed."""
        if not isinstance(record, MatchRecord):
            return as_transcript(record)
        games: list[GameLog] = []
        acts: list[Act] = []
        states = record.replay()
        match = next(states)
        for event, after in zip(record.events, states, strict=True):
            if act := _act_of(event, match, acts):
                acts.append(act)
            if len(after.results) > len(match.results):
                games.append(_finished_game(match, acts, after.results[-1]))
                acts = []
            match = after
        is_forfeit = bool(record.events) and isinstance(record.events[-1], events.Forfeit)
        if is_forfeit and (acts or record.settings.length or not games):
            games.append(_forfeited_game(match, acts))
        elif acts:
            games.append(_unfinished_game(match, acts))
        white, black = (player.name for player in record.players)
        transcript = cls(record.settings, (white, black), tuple(games))
        transcript.details = MatchDetails(date=read_date(record.started or ""))
        return transcript


def as_transcript(match: AnyMatch, encoding: str | None = None) -> Transcript:
    """Return the transcript that a caller means, who may have given a record, a table or a file."""
    if isinstance(match, Transcript):
        return match
    return library.transcript_from(match, encoding)


def score_after_game(game: GameLog) -> tuple[int, int]:
    """Return the score once this game is counted."""
    return score_after(game.score, game.winner, game.points)


def next_line(acts: list[Act], side: Side) -> int:
    """Return the line of a two-column listing on which `side` acts next."""
    if not acts:
        return 1
    last = acts[-1]
    shares_the_line = last.side is Side.WHITE and side is Side.BLACK
    return last.move if shares_the_line else last.move + 1


def next_play(
    earlier: list[Act],
    before: Game,
    hops: tuple[Hop, ...] = (),
    result: Board | None = None,
    is_legal: bool = True,
) -> Act:
    """Return the act for the play that follows the `earlier` acts of its game."""
    side = before.turn
    last = earlier[-1] if earlier else None
    climbs = last and last.side is side and last.before.groups_to_come
    is_own_ladder = last and last.before.owed.due is Due.ROLL
    kind = _LaterGroup if climbs and is_own_ladder else Act
    return kind("move", side, next_line(earlier, side), before, hops, result, is_legal)


def _act_of(event: Event, before: Match, earlier: list[Act]) -> Act | None:
    """Return the act for a play or a cube action. Other events have none."""
    side = before.actor or Side.WHITE
    if isinstance(event, events.Move):
        play = before.game.read_play(event.play)
        hops = tuple((step.source, step.target) for step in play.steps)
        return next_play(earlier, before.game, hops, play.result)
    kind = _KINDS.get(type(event))
    return Act(kind, side, next_line(earlier, side), before.game) if kind else None


def _finished_game(before: Match, acts: list[Act], result: GameResult) -> GameLog:
    return GameLog(
        before.score,
        tuple(acts),
        result.winner,
        result.points,
        is_crawford=before.game.is_crawford,
        is_resigned=result.ending == "resigned",
    )


def _forfeited_game(match: Match, acts: list[Act]) -> GameLog:
    length = match.settings.length
    winner = match.winner or Side.WHITE
    points = length - match.score[winner] if length else match.game.cube.value
    is_crawford = match.game.is_crawford
    return GameLog(
        match.score, tuple(acts), winner, points, is_crawford=is_crawford, is_resigned=True
    )


def _unfinished_game(match: Match, acts: list[Act]) -> GameLog:
    is_crawford = match.game.is_crawford
    return GameLog(match.score, tuple(acts), None, 0, is_finished=False, is_crawford=is_crawford)

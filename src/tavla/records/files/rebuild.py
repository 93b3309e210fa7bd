"""From what a file says to a transcript: the referee follows each game and notes what is wrong."""

from __future__ import annotations

from dataclasses import replace

from tavla.rules import BAR, OFF, Board, Cube, Game, Phase, Settings, Side, TavlaError
from tavla.rules.game import unchecked_play
from tavla.rules.notation import Hop, place_name

from ..json_input import FormatError
from .raw import Entry, RawGame, RawMatch, plain_name
from .transcript import Act, GameLog, Kind, Remark, Transcript, next_line, score_after

MAX_ACTIONS = 50_000

# A game that goes wrong this early or this often was not played from the start that we assume.
_EARLY_PLAYS, _TOO_MANY_ILLEGAL = 6, 4
_LARGEST_CUBE = 2**20


def rebuild(raw: RawMatch) -> Transcript:
    """Follow every game of a match."""
    if not raw.games:
        raise FormatError("it holds no game")
    if sum(len(game.entries) for game in raw.games) > MAX_ACTIONS:
        raise FormatError(f"it has more than the limit of {MAX_ACTIONS:,} actions")
    settings, games = raw.settings(), list[GameLog]()
    warnings: list[Remark] = []
    for index, written in enumerate(raw.games):
        score = written.score or (score_after(games[-1]) if games else (0, 0))
        is_crawford = written.is_crawford
        if is_crawford is None:
            is_crawford = raw.has_crawford_rule and _is_crawford(settings, games, score, written)
        follower = _Follower(settings, index, score, is_crawford)
        follower.follow(written.entries)
        following = raw.games[index + 1].score if index + 1 < len(raw.games) else None
        games.append(follower.finish(written, following))
        warnings += follower.warnings
    white, black = map(plain_name, raw.players)
    return Transcript(settings, (white, black), tuple(games), tuple(warnings))


def _is_crawford(
    settings: Settings, games: list[GameLog], score: tuple[int, int], raw: RawGame
) -> bool:
    if not settings.length or settings.length - 1 not in score or min(score) + 1 == settings.length:
        return False
    if games:
        return settings.length - 1 not in games[-1].score
    return all(entry.kind != "double" for entry in raw.entries)  # the file begins mid-match


class _Follower:
    def __init__(
        self, settings: Settings, index: int, score: tuple[int, int], crawford: bool
    ) -> None:
        variant, length = settings.variant_of_game(index), settings.length
        away = (max(length - score[0], 1), max(length - score[1], 1)) if length else None
        board, is_crawford = settings.start_board(variant), crawford and variant.cube
        self.game = Game(variant=variant, board=board, away=away, is_crawford=is_crawford)
        self.number, self.score = index + 1, score
        self.acts: list[Act] = []
        self.warnings: list[Remark] = []
        self.end: tuple[Side | None, int] | None = None  # winner and points, once the play says
        self.gave_up: Side | None = None  # who rolled and did not play
        self.is_lost = False

    def follow(self, entries: list[Entry]) -> None:
        for index, entry in enumerate(entries):
            if self.end:  # some writers go on to a roll that was never needed
                return
            side = entry.side if entry.side is not None else self.game.actor or Side.WHITE
            if entry.kind != "move":
                self._turn_cube(entry.kind, side)
            elif not self._move(entry, side, is_last=index + 1 == len(entries)):
                self._lose_track(side)
                return

    def finish(self, raw: RawGame, following: tuple[int, int] | None) -> GameLog:
        winner, points = self.end or (self._winner(raw, following), raw.points or 0)
        needed = self.game.away[winner] if self.game.away and winner is not None else _LARGEST_CUBE
        cube, most = self.game.cube.value, self.game.variant.highest_value
        if self.end is None and raw.points is None and winner is not None and following:
            points = following[winner] - self.score[winner]
        elif self.end is None and not self.is_lost:
            # Writers cap a resignation at the points needed, or give nonsense.
            forfeit = min(points, needed) if self.game.away else 0
            points = max(min(-(-points // cube), most) * cube, forfeit)
        elif raw.points is not None and min(raw.points, needed) != min(points, needed):
            self._warn("points", written=raw.points, worth=points)
            points = raw.points
        is_finished = self.end is not None or winner is not None or raw.points == 0
        if not is_finished:
            self._warn("unfinished")
        resigned = self.end is None and winner is not None
        acts = tuple(self.acts)
        return GameLog(
            self.score, acts, winner, points, is_finished, self.game.is_crawford, resigned
        )

    def _winner(self, raw: RawGame, following: tuple[int, int] | None) -> Side | None:
        gainers = [side for side in Side if following and following[side] > self.score[side]]
        if len(gainers) == 1:
            return gainers[0]
        if raw.winner is not None or not raw.points:
            return raw.winner
        if self.gave_up is None:
            raise FormatError(
                f"cannot tell who won game {self.number}: the columns have lost their spacing"
            )
        return self.gave_up.opponent

    def _move(self, entry: Entry, side: Side, *, is_last: bool) -> bool:
        if self.game.phase in (Phase.DOUBLED, Phase.BEAVERED):
            self._turn_cube("take", self.game.actor or Side.WHITE)
        game = self._turn_of(side, Phase.PLAY)
        game = replace(
            game, dice=entry.dice, starter=side if game.starter is None else game.starter
        )
        is_unplayed = not entry.hops and entry.result in (None, game.board)
        if is_last and is_unplayed and game.plays[0].steps:
            self.gave_up = side
            return True
        if entry.hops is None and entry.result is None and game.plays[0].steps:
            return False
        hops, result, is_legal = _judge(game, entry)
        if result is None:
            return False
        self.acts.append(
            Act("move", side, next_line(self.acts, side), game, hops, result, is_legal)
        )
        if not is_legal:
            play = " ".join(f"{place_name(a)}/{place_name(b)}" for a, b in hops) or "passing"
            self._warn("illegal_play", play=play, dice="{}-{}".format(*entry.dice or ()))
        self.game = unchecked_play(game, result)
        if ended := self.game.result:
            self.end = ended.winner, ended.points
        return sum(not act.is_legal for act in self.acts if act.kind == "move") < _TOO_MANY_ILLEGAL

    def _turn_cube(self, kind: Kind, side: Side) -> None:
        game, is_pending = self.game, self.game.phase in (Phase.DOUBLED, Phase.BEAVERED)
        if kind in ("double", "beaver"):
            kind = "beaver" if is_pending else "double"
        elif not is_pending:
            self.end = (side.opponent, game.cube.value) if kind == "pass" else None
            return
        if game.cube.value > _LARGEST_CUBE:
            raise FormatError(
                f"in game {self.number} the cube passes the limit of {_LARGEST_CUBE:,}"
            )
        game = self._turn_of(side, Phase.ROLL) if kind == "double" else game
        is_legal = game.can_double if kind == "double" else self.acts[-1].is_legal
        self.acts.append(Act(kind, side, next_line(self.acts, side), game, is_legal=is_legal))
        doubled = Cube(2 * game.cube.value, game.turn.opponent)
        if kind == "double":
            self.game = replace(game, phase=Phase.DOUBLED)
            if not is_legal:
                self._warn("illegal_double")
        elif kind == "pass":
            self.end = side.opponent, game.cube.value
        else:
            self.game = replace(
                game, cube=doubled, phase=Phase.ROLL if kind == "take" else Phase.BEAVERED
            )

    def _turn_of(self, side: Side, phase: Phase) -> Game:
        return replace(self.game, board=self.game.board_for(side), turn=side, phase=phase)

    def _lose_track(self, side: Side) -> None:
        illegal = sum(not act.is_legal for act in self.acts if act.kind == "move")
        if self.game.plays_made < _EARLY_PLAYS or illegal >= _TOO_MANY_ILLEGAL:
            raise FormatError(
                f"game {self.number} does not fit the starting position and rules of "
                f"{self.game.variant.key} (see move {next_line(self.acts, side)}), "
                "and the file names no others"
            )
        self.is_lost = True
        self.warnings.append(Remark("lost_track", self.number, next_line(self.acts, side), {}))

    def _warn(self, code: str, **values: str | int) -> None:
        self.warnings.append(
            Remark(code, self.number, self.acts[-1].move if self.acts else 1, values)
        )


def _judge(game: Game, entry: Entry) -> tuple[tuple[Hop, ...], Board | None, bool]:
    """A move's hops, the board that it leaves if there can be one, and whether it is legal."""
    written = entry.hops or ()
    try:
        if entry.result is None:
            play = game.read_play(" ".join(f"{source}/{target}" for source, target in written))
        else:
            play = next(play for play in game.plays if play.result == entry.result)
    except (TavlaError, StopIteration):
        result = entry.result or _forced(game, written)
        return written or _hops_between(game.board, result), _possible(game, result), False
    return tuple((step.source, step.target) for step in play.steps), play.result, True


def _forced(game: Game, hops: tuple[Hop, ...]) -> Board:
    """The board after moving the checkers as written, whatever the dice."""
    mine, his = list(game.board.mine), list(game.board.his)
    for source, target in hops:
        mine[source] -= 1
        mine[target] += target != OFF
        across = game.variant.across[target] if OFF < target < BAR else OFF
        if game.variant.contact == "hit" and his[across] == 1:
            his[across], his[BAR] = 0, his[BAR] + 1
    return game.board._replace(mine=tuple(mine), his=tuple(his))


def _hops_between(before: Board, after: Board) -> tuple[Hop, ...]:
    def surplus(a: Board, b: Board) -> list[int]:
        return [p for p in range(BAR, OFF, -1) for _ in range(a.mine[p] - b.mine[p])]

    left, reached = surplus(before, after), surplus(after, before)
    return tuple(zip(left, reached + [OFF] * len(left), strict=False))


def _possible(game: Game, board: Board) -> Board | None:
    try:
        return board if Board.parse(game.variant, str(board)) == board else None
    except TavlaError:
        return None

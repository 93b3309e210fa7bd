"""A match's moves, a game at a time, so that a long session opens as quickly as a short match.

Nothing here asks the engine. A `viewer` is the side that is drawn at the bottom: in the boards and
the steps he is side 0, while the events and the scores keep the match's own sides.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from tavla.app.match.board_view import step_view
from tavla.app.match.match_view import game_board, setup_view
from tavla.app.match.messages import ChoiceEventView
from tavla.records import MatchRecord, Player
from tavla.records.codec import write_event
from tavla.records.files import Act, GameLog, Transcript
from tavla.records.files.transcript import Kind, next_line, next_play
from tavla.records.files.written_play import hops_text
from tavla.records.record import replay_from
from tavla.rules import BAR, Dice, Due, Event, Game, Match, Play, Side, Step, events
from tavla.rules.game import unchecked_play

from .replay_messages import DiceOrigin, GameOutcome, ReplayedGame, ReplayedMove, ReplayedPlay

_CUBE_ACTIONS = (events.Double, events.Take, events.Pass, events.Beaver)
_SHOWN_WITH_THEIR_PLAY = (events.Roll, events.Opening, events.NameDouble)
_ORIGINS: dict[Due, DiceOrigin] = {Due.ROLL: "climbed", Due.PASSED: "passed", Due.NAMED: "named"}
_NO_GAME = GameLog((0, 0), (), None, 0, is_finished=False)  # a record may end before any move


class _Replay:
    """A record, and the state at the start of each game as far as it has been followed."""

    def __init__(self, record: MatchRecord) -> None:
        self.record = record
        self._states = [Match.start(record.settings)]
        self.starts = [0]  # the index of each game's first event
        for index, event in enumerate(record.events):
            if isinstance(event, events.NextGame):
                self.starts.append(index + 1)

    def state_before(self, game: int) -> Match:
        while len(self._states) <= game:
            latest_known = len(self._states) - 1
            _, match = list(self.follow(latest_known))[-1]
            self._states.append(match)
        return self._states[game]

    def follow(self, game: int) -> Iterator[tuple[Event, Match]]:
        """Each event of a game and the state after it, up to the start of the next."""
        ends = [*self.starts[1:], len(self.record.events)]
        start = self.starts[game]
        own = self.record.events[start : ends[game]]
        return zip(own, replay_from(self.state_before(game), own, start), strict=True)


@lru_cache(maxsize=1)
def _opened(file: bytes) -> _Replay:
    record = MatchRecord.from_json(file)
    return _Replay(record)


def recorded_game(file: bytes, game: int, viewer: Side) -> ReplayedGame:
    """Return one game of a match record, counted from 0, with its resignations and forfeits."""
    replay = _opened(file)
    first = replay.state_before(game)
    match = first
    acts: list[Act] = []
    moves = []
    for event, after in replay.follow(game):
        if isinstance(event, events.NextGame):
            break
        if isinstance(event, events.Move):
            play = match.game.read_play(event.play)
            acts.append(next_play(acts, match.game))
            moves.append(_play_made(acts[-1], play, viewer))
        elif not isinstance(event, _SHOWN_WITH_THEIR_PLAY):
            choice = ChoiceEventView(type=write_event(event)["type"], side=int(event.side))
            number = None
            if isinstance(event, _CUBE_ACTIONS):
                kind = cast(Kind, choice["type"])
                acts.append(_next_act(kind, Side(event.side), match.game, acts))
                number = acts[-1].move
            moves.append(_move(number, choice, match.game, viewer))
        match = after
    outcome: GameOutcome | None = None
    if len(match.results) > len(first.results):
        outcome = {"winner": match.results[-1].winner, "points": match.results[-1].points}
    return {
        "setup": setup_view(replay.record.settings, replay.record.players),
        "games": len(replay.starts),
        "variant": first.game.variant.key,
        "is_crawford": first.game.is_crawford,
        "score": first.score,
        "moves": moves,
        "last_board": game_board(match.game, viewer),
        "outcome": outcome,
    }


def transcribed_game(transcript: Transcript, game: int, viewer: Side) -> ReplayedGame:
    """Return one game of an imported match, counted from 0, with its illegal plays as written."""
    log = transcript.games[game] if transcript.games else _NO_GAME
    last_state = _state_after(log) or Match.start(transcript.settings).game
    white, black = transcript.players
    return {
        "setup": setup_view(transcript.settings, (Player(white), Player(black))),
        "games": max(len(transcript.games), 1),
        "variant": last_state.variant.key,
        "is_crawford": log.is_crawford,
        "score": log.score,
        "moves": [_transcribed_move(act, viewer) for act in log.acts],
        "last_board": game_board(last_state, viewer),
        "outcome": {"winner": log.winner, "points": log.points} if log.is_finished else None,
    }


def origin_of(play: Act) -> DiceOrigin | None:
    """Say where a play's dice come from, unless they were rolled."""
    return None if play.is_rolled else _ORIGINS[play.before.owed.due]


def _next_act(kind: Kind, side: Side, before: Game, earlier: list[Act]) -> Act:
    """An act that has the number which a review gives to its decisions."""
    return Act(kind, side, next_line(earlier, side), before)


def _state_after(log: GameLog) -> Game | None:
    """The game as its last play left it. It is None if nobody acted."""
    if not log.acts:
        return None
    last = log.acts[-1]
    return unchecked_play(last.before, last.result) if last.result else last.before


def _transcribed_move(act: Act, viewer: Side) -> ReplayedMove:
    if act.kind != "move":
        choice = ChoiceEventView(type=act.kind, side=int(act.side))
        return _move(act.move, choice, act.before, viewer, is_legal=act.is_legal)
    if act.is_legal:
        play = next(play for play in act.before.plays if play.result == act.result)
        return _play_made(act, play, viewer)
    steps = tuple(
        Step(source, target, die=min(source, BAR) - target) for source, target in act.hops
    )
    event = _play_view(act, hops_text(act.hops), steps, viewer)
    return _move(act.move, event, act.before, viewer, is_legal=False)


def _play_made(act: Act, play: Play, viewer: Side) -> ReplayedMove:
    return _move(act.move, _play_view(act, str(play), play.steps, viewer), act.before, viewer)


def _play_view(act: Act, notation: str, steps: tuple[Step, ...], viewer: Side) -> ReplayedPlay:
    drawn_as = Side.WHITE if act.side is viewer else Side.BLACK
    view: ReplayedPlay = {
        "type": "move",
        "side": int(act.side),
        "dice": cast(Dice, act.before.dice),  # a play always follows a roll
        "play": notation,
        "steps": [step_view(act.before.variant, drawn_as, step) for step in steps],
    }
    if origin := origin_of(act):
        view["origin"] = origin
    if origin == "passed":
        view["steps_owed"] = act.before.owed.steps
    return view


def _move(
    number: int | None,
    event: ReplayedPlay | ChoiceEventView,
    before: Game,
    viewer: Side,
    *,
    is_legal: bool = True,
) -> ReplayedMove:
    board = game_board(before, viewer)
    return {"number": number, "event": event, "board": board, "is_legal": is_legal}

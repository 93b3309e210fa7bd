"""From a draft to the match file that the library keeps, and back again for a correction."""

from __future__ import annotations

from collections.abc import Iterator

from tavla.app.match.match_view import setup_view
from tavla.records import Player
from tavla.records.files import Act, GameLog, Transcript, write_match
from tavla.records.files.details import read_details
from tavla.records.files.transcript import next_line, next_play
from tavla.rules import Side
from tavla.rules.errors import CodedError

from .draft import Draft
from .editing import hops_of
from .following import FollowedDraft, FollowedGame
from .messages import DraftDetails
from .moves import CubeMove, Move, Resignation, Start, Turn


def match_text(followed: FollowedDraft) -> str:
    """Return a draft as a .mat file. It may stop anywhere, but it must have no fault."""
    if followed.faults:
        raise CodedError("draft_faulty", "some moves of the draft do not make sense")
    logs = [log for log in map(_log_of, followed.games) if log.acts]
    if not logs:
        raise CodedError("draft_empty", "the draft has no play yet")
    draft = followed.draft
    transcript = Transcript(followed.settings, draft.names, tuple(logs))
    transcript.details = read_details({name: str(text) for name, text in draft.details.items()})
    return write_match(transcript, ".mat")


def draft_of(transcript: Transcript, level: str | None) -> Draft:
    """Return the draft of a match. With a `level`, Black is the computer."""
    white, black = transcript.players
    setup = setup_view(transcript.settings, (Player(white), Player(black, level)))
    known = transcript.details
    details: DraftDetails = {
        "date": known.date or "",
        "event": known.event or "",
        "round": known.round or "",
        "site": known.site or "",
    }
    games = tuple(tuple(_moves_of(log)) for log in transcript.games if log.acts)
    return Draft(setup, details, games or ((),))


def _log_of(game: FollowedGame) -> GameLog:
    acts: list[Act] = []
    for judged in game.moves:
        side = judged.side
        if isinstance(judged.move, CubeMove):
            acts.append(Act(judged.move.word, side, next_line(acts, side), judged.before))
        elif judged.rolled and judged.written:
            acts.append(next_play(acts, judged.rolled, *judged.written))
    result = game.end.result
    return GameLog(
        game.score,
        tuple(acts),
        winner=result.winner if result else None,
        points=result.points if result else 0,
        is_finished=result is not None,
        is_crawford=game.end.is_crawford,
        is_resigned=result is not None and result.ending == "resigned",
    )


def _moves_of(log: GameLog) -> Iterator[Move]:
    first = log.acts[0]
    if not _is_opening_roll(first):
        yield Start(first.side)
    for act in log.acts:
        yield _turn_of(act) if act.kind == "move" else CubeMove(act.kind)
    if log.is_resigned and log.winner is not None:
        yield _resignation_of(log, log.winner.opponent)


def _is_opening_roll(act: Act) -> bool:
    """Say whether a game's first act plays the opening roll, with White's die written first."""
    game = act.before
    if game.variant.opening_roll != "play" or game.dice is None:
        return False
    return game.dice[act.side] > game.dice[act.side.opponent]


def _turn_of(act: Act) -> Turn:
    if not act.is_legal:
        return Turn(act.before.dice, act.hops, is_kept=True)
    plays = (play for play in act.before.plays if play.result == act.result)
    return Turn(act.before.dice, hops_of(next(plays)))


def _resignation_of(log: GameLog, loser: Side) -> Resignation:
    """Points that no single game could bring were those of the whole match."""
    last = log.acts[-1]
    cube = last.before.cube.value * (2 if last.kind == "take" else 1)
    value, remainder = divmod(log.points, cube)
    is_of_one_game = not remainder and value <= last.before.variant.highest_value
    return Resignation(loser, value if is_of_one_game else None)

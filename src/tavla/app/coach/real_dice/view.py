"""A draft in the page's terms: all that the Real dice screen shows at one place in it."""

from __future__ import annotations

from typing import Literal

from tavla.app.match.match_view import game_board, game_summary
from tavla.engine import Computer
from tavla.records.files import Act
from tavla.records.files.transcript import next_play
from tavla.records.files.written_play import hops_text
from tavla.rules import Game, Phase, Side
from tavla.rules.game import unchecked_turn
from tavla.rules.steps import is_shut_in

from ..replays import origin_of
from . import judging
from .draft import Cursor, Draft
from .following import FollowedDraft
from .judging import JudgedMove, judge_move, may_resign
from .messages import DraftCursor, DraftLastPlay, DraftMoveView, DraftResignation, DraftView
from .moves import CubeMove, Resignation, Start, Turn
from .play_choice import play_choice, steps_of

_Awaited = Literal["opening", "roll", "naming", "go_on", "play", "answer", "nothing"]
_FAULTS_OF_DICE = (judging.NO_OPENING, judging.GROUP_MISSING, judging.NOT_NAMED)


def draft_view(followed: FollowedDraft, cursor: Cursor, engine: Computer | None) -> DraftView:
    """Return the view at the cursor. With an `engine`, the plays of its roll are ranked."""
    draft = followed.draft
    game = followed.games[cursor.game]
    judged = followed.judged_at(cursor)
    shown = followed.state_at(cursor)
    is_at_end = cursor == followed.end
    acting = (is_at_end and followed.next_game) or shown
    awaits = _awaited(draft, acting, judged)
    choice = play_choice(followed, cursor, engine) if awaits == "play" else None
    actor = judged.side if judged and choice else acting.actor
    is_roll_entered_last = is_at_end and choice is not None
    result = game.end.result
    return {
        "setup": draft.setup | {"names": draft.names},
        "cursor": _cursor_view(cursor),
        "end": _cursor_view(followed.end),
        "games": len(followed.games),
        "moves": _move_views(followed, cursor.game),
        "variant": shown.variant.key,
        "score": game.score if judged else game.score_after,
        "final_score": followed.score,
        "crawford": acting.is_crawford,
        "result": result and game_summary(shown.variant, result),
        "board": game_board(shown),
        "last_play": _last_play(game.moves[: cursor.move]),
        "awaits": awaits,
        "actor": actor,
        "is_computers_turn": draft.is_computer(actor),
        "choice": choice,
        "can_double": acting.can_double and not (draft.is_computer(actor) or is_roll_entered_last),
        "can_beaver": acting.phase is Phase.DOUBLED and acting.variant.beavers,
        "can_skip": awaits == "roll" and _is_roll_pointless(acting),
        "resignations": _resignations(followed, shown),
        "fault": followed.faults.get(cursor),
        "faults": [_cursor_view(place) for place in followed.faults],
        "is_won": followed.is_won,
        "owed_dice": list(acting.dice_to_play),
        "is_counted": shown.variant.counts_checkers,
    }


def _cursor_view(cursor: Cursor) -> DraftCursor:
    return {"game": cursor.game, "move": cursor.move}


def _is_roll_pointless(game: Game) -> bool:
    """A side that cannot move still rolls where its double would pass a ladder to the opponent."""
    return not game.variant.ladder and is_shut_in(game.variant, game.board)


def _awaited(draft: Draft, game: Game, judged: JudgedMove | None) -> _Awaited:
    if game.result or (judged and judged.fault == judging.MATCH_OVER):
        return "nothing"
    if game.is_cube_offered:
        return "answer"
    if judged and judged.rolled and judged.fault not in _FAULTS_OF_DICE:
        return "play"
    if game.phase is Phase.NAMING and not draft.is_computer(game.turn):
        return "naming"
    if game.phase in (Phase.NAMING, Phase.PLAY):
        return "go_on"
    return "opening" if game.phase is Phase.OPENING else "roll"


def _last_play(earlier: tuple[JudgedMove, ...]) -> DraftLastPlay | None:
    for judged in reversed(earlier):
        if isinstance(judged.move, Turn):
            before = game_board(judged.before)
            return {"side": judged.side, "steps": steps_of(judged), "before": before}
    return None


def _move_views(followed: FollowedDraft, number: int) -> list[DraftMoveView]:
    """The rows are numbered as in the match's file and its review. Who starts is on row 0."""
    views: list[DraftMoveView] = []
    plays: list[Act] = []
    line = 0
    has_room_for_black = False
    for index, judged in enumerate(followed.games[number].moves):
        if index or not isinstance(judged.move, Start):
            if not (has_room_for_black and judged.side is Side.BLACK):
                line += 1
            has_room_for_black = judged.side is Side.WHITE
        view = _move_view(judged, line, followed.faults.get(Cursor(number, index)))
        if judged.rolled:
            plays.append(next_play(plays, judged.rolled))
            if origin := origin_of(plays[-1]):
                view["origin"] = origin
            if origin == "passed":
                view["steps_owed"] = judged.rolled.owed.steps
        views.append(view)
    return views


def _move_view(judged: JudgedMove, line: int, fault: str | None) -> DraftMoveView:
    view: DraftMoveView = {
        "type": "start",
        "side": judged.side,
        "line": line,
        "dice": None,
        "play": None,
        "is_illegal": judged.written is not None and judged.legal is None,
        "fault": fault,
    }
    match judged.move:
        case Turn(dice, hops):
            view["type"] = "turn"
            view["dice"] = dice
            if hops is not None:
                view["play"] = str(judged.legal) if judged.legal else hops_text(hops)
        case CubeMove(word):
            view["type"] = word
        case Resignation(_, value):
            view["type"] = "forfeit" if value is None else "resign"
    return view


def _resignations(followed: FollowedDraft, game: Game) -> list[DraftResignation]:
    """Against the computer only the player resigns, and only on his turn, as in any match."""
    if not may_resign(game) or followed.draft.is_computer(game.turn):
        return []
    offers: list[DraftResignation] = []
    for side in (game.turn, game.turn.opponent):
        if followed.draft.is_computer(side):
            continue
        values: list[int | None] = [*range(1, unchecked_turn(game, side).most_to_lose + 1)]
        if game.away:
            values.append(None)
        for value in values:
            result = judge_move(game, Resignation(side, value)).after.result
            assert result is not None  # Each of these values ends the game.
            offers.append({"side": side, "value": value, "points": result.points})
    return offers

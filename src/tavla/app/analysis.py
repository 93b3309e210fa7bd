"""The analysis board: showing, pasting, editing and rolling out a position."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import cast

from tavla.engine import CubeState, Score, Situation
from tavla.engine.kernel import Context, Net
from tavla.engine.request import read_dice, read_position, read_situation, write_situation
from tavla.engine.rollout import Estimate, play_out
from tavla.records import files
from tavla.records.files import Setting
from tavla.records.files.ids import is_board_text
from tavla.rules import BAR, OFF, Board, BoardError, Variant, legal_plays, variant

from .board_view import board_view, point_of, step_view
from .coach_messages import Diagram, Query, RolloutView
from .messages import CubeView, StepView


def starting(key: str) -> Query:
    """A variant's starting position, before the roll."""
    game = variant(key)
    return _query(Situation(game, Board.start(game), CubeState() if game.cube else None), None)


def diagram(position: Query, side: int, result: str | None) -> Diagram:
    """The board as White sees it, when the position's mover is `side`."""
    game, board = read_position(dict(position))[:2]
    steps: list[StepView] = []
    if result is not None:
        plays = legal_plays(game, board, read_dice(dict(position)))
        steps = [
            step_view(game, side, s) for p in plays if str(p.result) == result for s in p.steps
        ]
    cube: CubeView | None = None
    if game.cube and (state := position["cube"]):
        owner = {"mover": side, "opponent": 1 - side}.get(state["owner"])
        cube = {"value": state["value"], "owner": owner, "offered": False}
    setting = _setting(position, board) if game.contact == "hit" and game.checkers == 15 else None
    return {
        "board": board_view(game, board.flipped() if side else board, cube),
        "steps": steps,
        "ids": [files.xgid(setting), files.gnubg_id(setting)] if setting and game.cube else [],
        "nets": [game.family],
        "has_cube": game.cube,
    }


def pasted(text: str, position: Query) -> Query:
    """An ID is always backgammon. Board text is read in the variant of `position`."""
    game = read_position(dict(position)).variant
    if is_board_text(text.strip()):
        return position | {"board": str(Board.parse(game, text.strip()))}
    found = files.read_id(text)
    length, (mine, his) = found.match_length, found.score
    score = Score(length - mine, length - his, found.crawford) if length else None
    cube = CubeState(found.cube, found.cube_owner or "centre")
    return _query(
        Situation(variant("classic", jacoby=found.jacoby), found.board, cube, score), found.dice
    )


def edited(position: Query, place: int, side: int | None) -> Query:
    """The mover is White. Where the variant pins, adding to a lone opposing checker pins it."""
    game, board = read_position(dict(position))[:2]
    stack = board_view(game, board)["stacks"][place]
    if side is None:
        changed = _with(game, board, int(stack[-1]), place, -1) if stack else board
    elif stack and int(stack[-1]) != side and not (game.contact == "pin" and len(stack) == 1):
        changed = _with(game, board, 1 - side, place, -1)
    else:
        changed = _with(game, board, side, place, 1)
    return position | {"board": str(Board.parse(game, str(changed)))}


def turned(position: Query) -> Query:
    """The same position with the other side to roll."""
    situation = read_situation(dict(position))
    return _query(situation.after(situation.board), position["dice"])


def rolled_out(
    load_net: Callable[[str], Net],
    situation: Situation,
    result: str | None,
    so_far: RolloutView | None,
    trials: int,
) -> RolloutView:
    """Cubeless, for the mover. Every play meets the same dice."""
    situation, sign = situation._replace(cube=None), 1
    net = load_net(situation.variant.family)
    if result is not None:
        situation, sign = situation.after(Board.parse(situation.variant, result)), -1
    done = Estimate(so_far["trials"], so_far["equity"], so_far["squares"]) if so_far else Estimate()
    ends = play_out(_context_for(net), net, situation, range(done.trials, done.trials + trials))
    estimate = done.plus(situation, ends, sign)
    return cast(RolloutView, estimate._asdict() | {"standard_error": estimate.standard_error})


@lru_cache(maxsize=8)
def _context_for(net: Net) -> Context:
    return Context(net.kernel)  # wasm memory is never given back


def _with(game: Variant, board: Board, side: int, place: int, more: int) -> Board:
    own = board.flipped() if side else board
    point, mine = point_of(game, side, place), list(own.mine)
    if point == OFF:
        return board
    if more > 0 and sum(mine) == game.checkers:
        raise BoardError(f"that side already has all {game.checkers} checkers on the board")
    mine[point] += more
    his_pinned = own.his_pinned
    if point != BAR and own.his[across := game.across[point]]:
        his_pinned = his_pinned & ~(1 << across) | bool(mine[point]) << across
    own = own._replace(mine=tuple(mine), his_pinned=his_pinned)
    return own.flipped() if side else own


def _setting(position: Query, board: Board) -> Setting | None:
    cube, score = position["cube"] or {"value": 1, "owner": "centre"}, position["match"]
    away = (score["mover_away"], score["opponent_away"]) if score else (0, 0)
    length = max(away)
    if length >= 2**15 or not 1 <= cube["value"] <= 2**15:
        return None
    return Setting(
        board,
        dice=position["dice"],
        cube=cube["value"],
        cube_owner=None if cube["owner"] == "centre" else cube["owner"],
        score=(length - away[0], length - away[1]),
        match_length=length,
        crawford=bool(score and score["crawford"]),
        jacoby=bool(not score and position["options"].get("jacoby")),
    )


def _query(situation: Situation, dice: tuple[int, int] | None) -> Query:
    return cast(Query, write_situation(situation, dice))

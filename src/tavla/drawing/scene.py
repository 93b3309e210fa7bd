"""All that a picture shows, whether it is drawn as text or as SVG."""

from __future__ import annotations

from typing import NamedTuple

from tavla.arguments.positions import Position, position_at_score
from tavla.engine import CubeState, Situation
from tavla.rules import Board, Due, Game, Match, Phase, Side, Variant
from tavla.rules.notation import Hop
from tavla.rules.steps import dice_of


class Scene(NamedTuple):
    """A position as the side at the bottom sees it. He comes first in each pair."""

    variant: Variant
    board: Board
    status: str = ""  # such as "to roll", to follow the name of the side at the bottom
    terms: str = ""  # the game and the stakes
    names: tuple[str, str] = ("", "")
    scores: tuple[str, str] = ("", "")
    is_bottom_black: bool = False
    dice: tuple[int, ...] = ()
    cube: CubeState | None = None
    is_cube_offered: bool = False
    arrows: tuple[Hop, ...] = ()
    wrong_arrows: tuple[Hop, ...] = ()
    arrows_in_words: str = ""  # for a picture in text, which cannot draw them


def scene_of_position(position: Position) -> Scene:
    """Return a position as its mover sees it."""
    situation = position.situation
    score = situation.score
    is_crawford = score is not None and score.crawford
    dice: tuple[int, ...] = position.dice or ()
    status = "to name a double" if situation.owed.due is Due.NAMING else "to roll"
    if position.dice:
        status = "to play {}-{}".format(*position.dice)
        if situation.owed.due is Due.PASSED:
            dice = dice_of(position.dice, situation.owed.steps)
            status = "to play the passed " + "-".join(map(str, dice))
    return Scene(
        situation.variant,
        situation.board,
        status=status,
        terms=_terms(situation),
        scores=_scores(position),
        dice=dice,
        cube=None if is_crawford else situation.cube,
    )


def scene_of_game(game: Game, points: tuple[int, int] = (0, 0)) -> Scene:
    """Return a game as the side that must act sees it. `points` are White's and Black's."""
    side = game.turn if game.actor is None else game.actor
    situation = Situation.of(game)
    if side is not game.turn:
        situation = situation.after(game.board)
    position = position_at_score(situation, game.dice if side is game.turn else None, None)
    if situation.score is None:
        position = position._replace(points=(points[side], points[side.opponent]))
    scene = scene_of_position(position)
    if game.is_cube_offered:
        scene = scene._replace(cube=CubeState(2 * game.cube.value), is_cube_offered=True)
    return scene._replace(
        status=_status_of(game, side) or scene.status,
        names=(side.name.title(), side.opponent.name.title()),
        is_bottom_black=side is Side.BLACK,
    )


def scene_of_match(match: Match) -> Scene:
    """Return a match's present game. Once that has ended, the score includes it."""
    game = match.game
    scene = scene_of_game(game, match.score)
    if match.phase is not Phase.OVER:
        return scene
    side = Side.BLACK if scene.is_bottom_black else Side.WHITE
    scores = (_points(match.score[side]), _points(match.score[side.opponent]))
    if match.is_over and match.winner is not None:
        verb = "wins" if match.winner is side else "loses"
        return scene._replace(scores=scores, status=f"{verb} the match")
    return scene._replace(scores=scores)


def _status_of(game: Game, side: Side) -> str | None:
    if game.result:
        if game.result.winner is None:
            return "draws"
        return f"{'wins' if game.result.winner is side else 'loses'} {_points(game.result.points)}"
    return {
        Phase.OPENING: "awaits the opening roll",
        Phase.DOUBLED: "to take or pass",
        Phase.BEAVERED: "to take or pass the beaver",
        Phase.RESIGNING: "to answer a resignation",
    }.get(game.phase)


def _terms(situation: Situation) -> str:
    game = situation.variant
    applies = {
        game.key: True,
        "Crawford game": situation.score is not None and situation.score.crawford,
        "money play": situation.score is None and situation.cube is not None,
        "Jacoby": game.jacoby,
        "beavers": game.beavers,
    }
    return ", ".join(term for term, is_so in applies.items() if is_so)


def _scores(position: Position) -> tuple[str, str]:
    if score := position.situation.score:
        return f"{score.mover_away}-away", f"{score.opponent_away}-away"
    mine, his = position.points
    return (_points(mine), _points(his)) if mine or his else ("", "")


def _points(points: int) -> str:
    return "1 point" if points == 1 else f"{points} points"

"""`draw`, and the picture that it returns."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from contextlib import suppress

from tavla.arguments.positions import AnyPosition, Position, position_from
from tavla.arguments.values import AnyPlay, variant_from, wrong_type
from tavla.records import Table
from tavla.rules import (
    VARIANTS,
    Board,
    BoardError,
    Game,
    Match,
    NotationError,
    Play,
    Variant,
    legal_plays,
)
from tavla.rules.calls import AnyDice
from tavla.rules.notation import Hop, parse_hops, place_name
from tavla.rules.owed import Due

from .arrows import fault_of, in_words
from .scene import Scene, scene_of_game, scene_of_match, scene_of_position
from .svg import scene_svg
from .text import scene_text

Arrows = AnyPlay | Iterable[tuple[int, int]]


class Picture:
    """A drawn position. `print` shows it as text, and a notebook shows its `svg`."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    @property
    def svg(self) -> str:
        """An SVG document that needs nothing else, and can also stand inside HTML."""
        return scene_svg(self._scene)

    def __repr__(self) -> str:
        return scene_text(self._scene)

    def _repr_svg_(self) -> str:
        return self.svg


def draw(
    position: AnyPosition,
    variant: Variant | str | None = None,
    *,
    dice: AnyDice | None = None,
    arrows: Arrows = (),
) -> Picture:
    """Draw a position, with the side that must act at the bottom and the points in his numbering.

    `variant` says which game a board is of. Without it a board is drawn as the first game that
    can have it, and the picture names that game. `arrows` is a play, or pairs of points.
    Arrows that the rules forbid are drawn too, with a warning.
    """
    own_picture = getattr(position, "picture", None)
    if own_picture and dice is None and not arrows:
        of_a_decision: Picture = own_picture()
        return of_a_decision
    subject = position.match if isinstance(position, Table) else position
    if isinstance(subject, Board):
        variant = variant or _first_variant_with(subject)
    found = position_from(subject, variant, dice)
    scene = scene_of_position(found)
    if isinstance(subject, Board):
        game = variant_from(variant)
        status = scene.status if found.dice else ""
        scene = Scene(game, subject, status=status, terms=f"drawn as {game.key}", dice=scene.dice)
    elif isinstance(subject, Match | Game):
        own = scene_of_match(subject) if isinstance(subject, Match) else scene_of_game(subject)
        scene = own if dice is None else own._replace(dice=scene.dice, status=scene.status)
    hops = _hops_of(arrows, found)
    if fault := fault_of(hops, found):
        warnings.warn(f"the arrows are drawn, but {fault}", stacklevel=2)
    return Picture(scene._replace(arrows=hops, arrows_in_words=in_words(hops, found)))


def _first_variant_with(board: Board) -> Variant:
    for game in VARIANTS.values():
        with suppress(BoardError):
            Board.parse(game, str(board))
            return game
    raise BoardError(f"no game can have the board {board}")


def _hops_of(arrows: object, position: Position) -> tuple[Hop, ...]:
    if isinstance(arrows, str):
        return tuple(parse_hops(arrows))
    play = getattr(arrows, "play", arrows)
    if isinstance(play, Play):
        return tuple((step.source, step.target) for step in play.steps)
    if isinstance(result := getattr(arrows, "result", arrows), Board):
        return _hops_to(result, position)
    if isinstance(arrows, Iterable):
        return tuple(hop for pair in arrows for hop in _hops_of_pair(pair))
    raise wrong_type('a play such as "8/5 6/5", or pairs of points', arrows)


def _hops_of_pair(pair: object) -> list[Hop]:
    match pair:
        case [int(source), int(target), *_]:
            return parse_hops(f"{place_name(source)}/{place_name(target)}")
    raise wrong_type("a pair of points, such as (8, 5)", pair)


def _hops_to(result: Board, position: Position) -> tuple[Hop, ...]:
    """An engine's choice names only the board that it leaves."""
    situation = position.situation
    if position.dice is None or situation.owed.due is Due.NAMING:
        raise NotationError("give the dice too, so that the engine's choice can be drawn")
    if result == situation.board:
        return ()
    plays = legal_plays(situation.variant, situation.board, position.dice, situation.owed.steps)
    for play in plays:
        if play.result == result:
            return _hops_of(play, position)
    raise NotationError(f"no legal play of these dice leads to {result}")

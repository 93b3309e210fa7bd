"""A match in the page's terms: all that its screen shows."""

from __future__ import annotations

from tavla.engine.levels import strength_of
from tavla.records import Player, Table
from tavla.rules import Game, GameResult, Match, Phase, Settings, Side, Variant

from .board_view import board_view
from .counted_loss import likely_loss
from .long_turns import doubles_to_name, ladder_view, plain_rolls_left
from .messages import BoardView, CubeView, GameSummary, Setup, View
from .turn_view import turn_view


def is_automatic(table: Table) -> bool:
    """Say whether the next event needs no tap: an opening roll, or what the computer does."""
    actor = table.match.actor
    if actor is None:
        return table.match.phase is Phase.OPENING
    return table.players[actor].level is not None


def match_view(table: Table) -> View:
    """Return the view of a match on this device. Its id is its dice commitment."""
    match_id = table.dice.seal.commitment.hex()
    seq = len(table.events)
    return view_of(table.match, table.players, match_id, seq, automatic=is_automatic(table))


def view_of(
    match: Match, players: tuple[Player, Player], match_id: str, seq: int, *, automatic: bool
) -> View:
    """Return the view of a match after `seq` events. If `automatic`, it offers no action."""
    game = match.game
    phase = match.phase
    level = players[Side.BLACK].level
    turn = None
    if phase is Phase.PLAY and game.dice and not automatic:
        turn, _ = turn_view(game.variant, game.board, game.dice, game.turn, game.owed)
    may_resign = phase in (Phase.ROLL, Phase.PLAY, Phase.NAMING) and not automatic
    view: View = {
        "id": match_id,
        "seq": seq,
        "setup": setup_view(match.settings, players),
        "is_shared": level is None,
        "variant": game.variant.key,
        "score": match.score,
        "crawford": game.is_crawford,
        "board": game_board(game),
        "phase": phase.value,
        "actor": match.actor,
        "dice": game.dice,
        "automatic": automatic,
        "turn": turn,
        "can_double": phase is Phase.ROLL and game.can_double,
        "can_beaver": phase is Phase.DOUBLED and game.variant.beavers,
        "resign_values": list(range(1, game.most_to_lose + 1)) if may_resign else [],
        "offer": game.offer,
        "stake": game.cube.value,
        "ended": game.result and game_summary(game.variant, game.result),
        "is_over": match.is_over,
        "nets": nets_of(match.settings) if level and strength_of(level) else [],
    }
    if game.variant.has_long_turns:
        view["dice_to_play"] = list(game.dice_to_play)
    if ladder := ladder_view(game):
        view["ladder"] = ladder
    if game.variant.plain_rolls:
        view["plain_rolls"] = plain_rolls_left(game)
    if phase is Phase.NAMING and not automatic:
        view["doubles_to_name"] = doubles_to_name(game)
    if may_resign and game.variant.counts_checkers:
        view["likely_loss"] = likely_loss(game.board)
    if phase is Phase.RESIGNING and game.variant.counts_checkers:
        view["highest_offer"] = game.most_to_lose
    return view


def nets_of(settings: Settings) -> list[str]:
    """Return the families whose weights the computer needs for this match."""
    return [game.family for game in settings.games]


def setup_view(settings: Settings, players: tuple[Player, Player]) -> Setup:
    """Return the choices that would start this match again."""
    return {
        "variant": settings.variant,
        "length": settings.length,
        "options": dict(settings.options),
        "start": settings.start,
        "level": players[Side.BLACK].level,
        "names": (players[Side.WHITE].name, players[Side.BLACK].name),
    }


def game_board(game: Game, viewer: Side = Side.WHITE) -> BoardView:
    """Return a game's checkers and cube, with `viewer` as side 0. The Crawford game has no cube."""
    cube: CubeView | None = None
    if game.variant.cube and not game.is_crawford:
        offered = game.phase in (Phase.DOUBLED, Phase.BEAVERED)
        owner = game.actor if offered else game.cube.owner
        if owner is not None and viewer is Side.BLACK:
            owner = owner.opponent
        value = 2 * game.cube.value if offered else game.cube.value
        cube = {"value": value, "owner": owner, "offered": offered}
    return board_view(game.variant, game.board_for(viewer), cube)


def game_summary(variant: Variant, result: GameResult) -> GameSummary:
    """Return how a game of this variant ended."""
    winner, value, points, ending = result
    summary: GameSummary = {
        "variant": variant.key,
        "winner": winner,
        "value": value,
        "points": points,
        "ending": ending,
    }
    if variant.counts_checkers:
        summary["is_counted"] = True
    return summary

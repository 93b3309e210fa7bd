"""What else has to change when the organiser corrects or clears a result."""

from __future__ import annotations

from collections.abc import Iterator

from . import knockout
from .model import Game, Result, Tournament


def games_following(tournament: Tournament, game: Game) -> list[Game]:
    """Return the games that were paired from a game's result, and must go if it is cleared."""
    return list(each_game_following(tournament, game))


def each_game_following(tournament: Tournament, game: Game) -> Iterator[Game]:
    """Yield those games one by one, so that a search of a long arena can stop at the first."""
    if tournament.rules.kind == "knockout":
        yield from knockout.games_following(tournament, game)
        return
    players = set(game.players)
    for other in reversed(tournament.games):
        if other.number <= game.number:
            return
        if other.round > game.round or not players.isdisjoint(other.players):
            yield other


def undo_absence(tournament: Tournament, game: Game, old: Result, new: Result) -> None:
    """Bring back the players whom a game's new result shows to have been there after all."""
    for index, points in zip(game.players, new.score, strict=True):
        player = tournament.players[index]
        if index == old.winner or not player.is_withdrawn:
            continue
        has_played = old.winner is None or points > 0
        only_missed_it = player.missed_game == game.number and not player.is_removed
        if index == new.winner or (has_played and only_missed_it):
            player.is_withdrawn = False
            player.is_removed = False
            player.missed_game = None
            if tournament.rules.kind == "round_robin":
                _replay_walkovers(tournament, index, after=game)
            tournament.reopen()


def _replay_walkovers(tournament: Tournament, player: int, *, after: Game) -> None:
    """A round robin has gone on pairing him, and given each opponent a walkover at once."""
    for game in reversed(tournament.games):
        is_his = player in game.players and game.number > after.number
        was_never_called = game.result and game.result.how == "no_show" and not game.table
        are_free = set(game.players) <= set(tournament.active) - tournament.busy
        if is_his and was_never_called and are_free:
            game.result = None

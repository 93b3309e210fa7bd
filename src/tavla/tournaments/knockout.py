"""A knockout's bracket, and a consolation for those who lose their first match."""

from __future__ import annotations

from collections.abc import Iterator

from .model import Game, Tournament

_NOT_YET = -1
_Place = int | None
"""Who holds a place in a round: a player, None for nobody, or _NOT_YET while it is undecided."""

_GameKey = tuple[bool, int, int, tuple[int, ...]]
"""Whether a game is in the consolation, its round, its slot and its players."""


def seeded(players: list[int]) -> list[int | None]:
    """Return the draw for players who are listed best first. The best get the byes, and meet last.

    With eight places, the order of the seeds is 0, 7, 3, 4, 1, 6, 2, 5.
    """
    order = [0]
    while len(order) < len(players):
        last_seed = 2 * len(order) - 1
        order = [seed for better in order for seed in (better, last_seed - better)]
    return [players[seed] if seed < len(players) else None for seed in order]


def rounds_of(tournament: Tournament) -> int:
    """Return the number of rounds in the main bracket, whose places are a power of two."""
    return len(tournament.draw).bit_length() - 1


def bracket(tournament: Tournament) -> list[Game]:
    """Return every game whose players are known. Those already made come back as stored."""
    stored = {
        (game.is_consolation, game.round, game.slot, game.players): game
        for game in tournament.games
    }
    games = list(_play_through(tournament.draw, stored, is_consolation=False))
    if tournament.rules.has_consolation:
        games += _play_through(_consolation_draw(tournament, games), stored, is_consolation=True)
    return games


def games_no_longer_drawn(tournament: Tournament) -> list[Game]:
    """Return the stored games that a changed result or draw has left outside the bracket."""
    kept = {game.number for game in bracket(tournament)}
    return [game for game in tournament.games if game.number not in kept]


def games_following(tournament: Tournament, game: Game) -> list[Game]:
    """Return the stored games whose players depend on a game's result.

    The organiser's view asks this of every game, so it follows the slots and redraws nothing.
    """
    last_round = rounds_of(tournament)
    spots = _spots_after(game.round, game.slot, last_round, is_consolation=game.is_consolation)
    if tournament.rules.has_consolation and not game.is_consolation:
        for place in _consolation_places_decided_by(tournament, game):
            spots |= _spots_after(0, place, last_round, is_consolation=True)
    return [
        other
        for other in tournament.games
        if (other.is_consolation, other.round, other.slot) in spots
    ]


def draw_with_latecomer(tournament: Tournament, player: int) -> list[int | None] | None:
    """Return the draw with a late entrant in place of a bye, or None if no bye is left to fill.

    A bye can be filled until its player has been given his next opponent.
    """
    paired = {each for game in tournament.games if not game.is_bye for each in game.players}
    for place in reversed(range(len(tournament.draw))):
        facing = place - 1 if place % 2 else place + 1
        if tournament.draw[place] is not None or tournament.draw[facing] in paired:
            continue
        draw = list(tournament.draw)
        draw[place] = player
        outdated = games_no_longer_drawn(tournament.model_copy(update={"draw": draw}))
        if not any(game.was_played for game in outdated):
            return draw
    return None


def is_out(tournament: Tournament, player: int) -> bool:
    """Say whether a player has lost in a knockout, and has no consolation match to come."""
    return player in players_out(tournament)


def players_out(tournament: Tournament) -> set[int]:
    """Return all who have lost in a knockout, and have no consolation match to come."""
    if tournament.rules.kind != "knockout":
        return set()
    out = set(rounds_lost(tournament, is_consolation=False))
    if out and tournament.rules.has_consolation:
        main_games = [game for game in bracket(tournament) if not game.is_consolation]
        out.difference_update(_consolation_draw(tournament, main_games))
        out.update(rounds_lost(tournament, is_consolation=True))
    return out


def rounds_lost(tournament: Tournament, *, is_consolation: bool) -> dict[int, int]:
    """Return the round in which each loser in one of the two brackets lost."""
    return {
        player: game.round
        for game in tournament.games
        if game.result and game.is_consolation == is_consolation
        for player in game.players
        if player != game.result.winner
    }


def winners_of_finals(tournament: Tournament) -> set[int]:
    """Return whoever has won the main bracket or the consolation, which is a round shorter."""
    last_round = rounds_of(tournament)
    return {
        game.result.winner
        for game in tournament.games
        if game.result and game.result.winner is not None
        if game.round == (last_round - 1 if game.is_consolation else last_round)
    }


def _spots_after(
    round_number: int, slot: int, last_round: int, *, is_consolation: bool
) -> set[tuple[bool, int, int]]:
    """The bracket, round and slot of each game that the winner of a slot can go on to."""
    spots = set()
    for later_round in range(round_number + 1, last_round + 1):
        slot //= 2
        spots.add((is_consolation, later_round, slot))
    return spots


def _consolation_places_decided_by(tournament: Tournament, game: Game) -> list[int]:
    """A place goes to a first-round loser. After a bye it waits for the second round instead."""
    if game.round > 2:
        return []
    second_round_slot = game.slot // 2 if game.round == 1 else game.slot
    openings = (2 * second_round_slot, 2 * second_round_slot + 1)
    byes = [slot for slot in openings if None in tournament.draw[2 * slot : 2 * slot + 2]]
    return [game.slot, *byes] if game.round == 1 else byes


def _consolation_draw(tournament: Tournament, main_games: list[Game]) -> list[_Place]:
    by_round_and_slot = {(game.round, game.slot): game for game in main_games}
    return [_first_loser(by_round_and_slot, slot) for slot in range(len(tournament.draw) // 2)]


def _play_through(
    places: list[_Place], stored: dict[_GameKey, Game], *, is_consolation: bool
) -> Iterator[Game]:
    """Yield a bracket's games round by round, as far as the stored results decide their players."""
    round_number = 1
    while len(places) > 1:
        winners: list[_Place] = []
        for slot, pair in enumerate(zip(places[::2], places[1::2], strict=True)):
            players = tuple(player for player in pair if player is not None)
            if not players:
                winners.append(None)
            elif _NOT_YET in players:
                winners.append(_NOT_YET)
            else:
                game = stored.get((is_consolation, round_number, slot, players)) or Game(
                    round=round_number, players=players, is_consolation=is_consolation, slot=slot
                )
                winners.append(game.result.winner if game.result else _NOT_YET)
                yield game
        places = winners
        round_number += 1


def _first_loser(by_round_and_slot: dict[tuple[int, int], Game], slot: int) -> _Place:
    """The loser of a first-round game or, after a bye, its player if he loses in the second."""
    opening = by_round_and_slot[1, slot]
    game = by_round_and_slot.get((2, slot // 2)) if opening.is_bye else opening
    if game is None or game.result is None:
        return _NOT_YET
    losers = [player for player in opening.players if player != game.result.winner]
    return losers[0] if losers and game.was_played else None

"""The standings, worked out from the results alone."""

from __future__ import annotations

from collections import Counter

from . import knockout
from .model import Game, Model, Result, Tournament


class Standing(Model):
    """One player's row in the standings. A win, a bye and a walkover are each worth a point."""

    player: int
    place: int = 0
    points: int = 0
    wins: int = 0
    losses: int = 0
    buchholz: int = 0  # the points of all the opponents that he played
    berger: int = 0  # the points of those that he beat
    difference: int = 0  # in the matches' scores
    reached: tuple[int, int] = (0, 0)  # the last round won, in a knockout and in its consolation


def standings(tournament: Tournament) -> list[Standing]:
    """Return a row for each player, the best first. Players who are level share a place."""
    rows = [Standing(player=index) for index in range(len(tournament.players))]
    decided = [(game, game.result) for game in tournament.games if game.result]
    for game, result in decided:
        _count_result(rows, game, result)
    for game, result in decided:  # these tie-breaks need everybody's final points
        if result.was_played:
            _count_opponents(rows, game, result)

    merits = [_merit(tournament, row) for row in rows]
    rows.sort(
        key=lambda row: (merits[row.player], tournament.players[row.player].rating), reverse=True
    )
    first_place_with: dict[tuple[int, ...], int] = {}
    for place, row in enumerate(rows, start=1):
        row.place = first_place_with.setdefault(merits[row.player], place)
    if tournament.rules.kind == "knockout" and not tournament.has_ended:
        _place_a_running_knockout(tournament, rows)
    return rows


def _place_a_running_knockout(tournament: Tournament, rows: list[Standing]) -> None:
    """Put a loser behind all who will win his round, although some of them have yet to play."""
    lost_in = knockout.rounds_lost(tournament, is_consolation=False)
    drawn = set(tournament.draw)
    still_in = [row.reached for row in rows if row.player in drawn and row.player not in lost_in]
    losers = Counter(row.reached for row in rows if row.player in lost_in)
    for row in rows:
        if row.player in lost_in:
            winners_of_his_round = len(tournament.draw) >> lost_in[row.player]
            ahead_by_consolation = sum(
                count
                for reached, count in losers.items()
                if reached[0] == row.reached[0] and reached > row.reached
            )
            row.place = winners_of_his_round + ahead_by_consolation + 1
        elif row.player in drawn:
            row.place = sum(reached > row.reached for reached in still_in) + 1
    rows.sort(key=lambda row: row.place)


def _count_result(rows: list[Standing], game: Game, result: Result) -> None:
    for seat, player in enumerate(game.players):
        row = rows[player]
        other_seat = 1 - seat
        row.difference += result.score[seat] - result.score[other_seat]
        if player != result.winner:
            row.losses += 1
            continue
        row.points += 1
        if result.how != "bye":
            row.wins += 1
        main, consolation = row.reached
        row.reached = (main, game.round) if game.is_consolation else (game.round, consolation)


def _count_opponents(rows: list[Standing], game: Game, result: Result) -> None:
    first, second = game.players
    for player, opponent in ((first, second), (second, first)):
        rows[player].buchholz += rows[opponent].points
        if player == result.winner:
            rows[player].berger += rows[opponent].points


def _merit(tournament: Tournament, row: Standing) -> tuple[int, ...]:
    """What players are ranked by. Those who left without a game come last."""
    took_part = row.points + row.losses > 0 or not tournament.players[row.player].is_withdrawn
    match tournament.rules.kind:
        case "knockout":
            return took_part, *row.reached
        case "swiss":
            return took_part, row.points, row.buchholz, row.berger, row.difference
        case "round_robin":
            return took_part, row.points, row.berger, row.difference
        case "arena":
            return took_part, row.points, -row.losses, row.difference

"""The feeds of tournaments. None of them grows with the number of games that have been played."""

from __future__ import annotations

from tavla.server.core.feeds import Feed, Reading
from tavla.tournaments import pairing
from tavla.tournaments.model import Game, Tournament

from . import queries, revisions, views
from .shapes import Board, Entrants, OwnTournament, OwnTournaments, PublicTournaments

_LATEST_GAMES_OF_AN_ARENA = 30
_MOST_GAMES = 128  # the first round of the largest knockout


def tournament_board(reading: Reading) -> Board:
    """Show how a tournament stands, with its latest games. It is the same for everybody."""
    revision = revisions.latest(reading.db, reading.key)
    tournament = revision.tournament
    games = _latest_games(tournament)
    rows = [
        (row.player, row.place, row.points, row.losses, row.buchholz, row.berger, row.difference)
        for row in revision.standings
    ]
    return Board(
        **dict(revision.summary),
        revision=revision.number,
        organised_by=revision.organised_by(reading.db),
        games=games,
        games_left_out=len(tournament.games) - len(games),
        standings=rows,
        rounds=pairing.expected_rounds(tournament),
        ends=tournament.ends,
        visitor_actions=views.own_part(revision, None).own_actions,
    )


def tournament_entrants(reading: Reading) -> Entrants:
    """List a tournament's players, by their index."""
    return Entrants(players=revisions.latest(reading.db, reading.key).entrants(reading.db))


def own_tournaments(reading: Reading) -> OwnTournaments:
    """List the caller's part in his 30 latest tournaments that have not ended."""
    listed = []
    for code in queries.codes_not_ended(reading.db, reading.key):
        revision = revisions.latest(reading.db, code)
        part = views.own_part(revision, reading.key)
        game = part.situation.game if part.situation else None
        others = [index for index in game.players if index != part.you] if game else []
        rules = revision.tournament.rules
        listed.append(
            OwnTournament(
                **dict(part),
                code=code,
                name=rules.name,
                kind=rules.kind,
                opponent=revision.entrants(reading.db)[others[0]].name if others else None,
            )
        )
    return OwnTournaments(tournaments=listed)


def public_tournaments(reading: Reading) -> PublicTournaments:
    """List the 30 latest public tournaments that have not ended."""
    codes = queries.listed(reading.db, None)
    return PublicTournaments(tournaments=revisions.summaries(reading.db, codes))


def _latest_games(tournament: Tournament) -> list[Game]:
    """An arena's last games, or as many whole rounds as there is room for. Running ones first."""
    games = tournament.games
    if tournament.rules.kind == "arena":
        return games[-_LATEST_GAMES_OF_AN_ARENA:]
    if len(games) <= _MOST_GAMES:
        return games
    by_round: dict[tuple[bool, int], list[Game]] = {}
    for game in reversed(games):
        by_round.setdefault((game.is_consolation, game.round), []).append(game)
    shown: list[Game] = []
    for of_round in sorted(by_round.values(), key=lambda each: all(game.result for game in each)):
        if len(shown) + len(of_round) > _MOST_GAMES:
            break
        shown += of_round
    return sorted(shown, key=lambda game: game.number)


TOURNAMENT_FEEDS = [
    Feed(queries.BOARD_FEED, Board, tournament_board, pause_seconds=1.5),
    Feed(queries.ENTRANTS_FEED, Entrants, tournament_entrants, pause_seconds=1.5),
    Feed(queries.OWN_FEED, OwnTournaments, own_tournaments),
    Feed(queries.PUBLIC_FEED, PublicTournaments, public_tournaments, pause_seconds=2),
]

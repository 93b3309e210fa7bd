"""Walkovers, matches left in the middle, and their corrections."""

import pytest

from tavla.tournaments.director import Director
from tavla.tournaments.ended_games import ended_games
from tavla.tournaments.spreadsheet import games_csv
from tests.tournaments.test_formats import KINDS, started, win


def with_match_under_way(tournament, game, score):
    game.match = "PLAYING"
    director = Director(tournament, 0)
    director.under_way.add(game.match)
    director.score_of = lambda _: score
    return director


def miss(tournament, game, seats):
    director = Director(tournament, 0)
    director.report(game, None, (0, 0), seats)
    director.move_on()


@pytest.mark.parametrize("kind", KINDS)
def test_withdrawing_in_the_middle_loses_a_played_match(kind):
    tournament = started(kind, 4)
    game = tournament.games[0]
    director = with_match_under_way(tournament, game, (2, 1))
    director.withdraw(game.players[0])
    director.move_on()
    result = game.result
    assert (result.how, result.winner, result.score) == ("played", game.players[1], (2, 3))
    assert '"retired"' in games_csv(tournament)
    director.clear_result(game.number)
    assert game.players[0] in tournament.active


@pytest.mark.parametrize("by_organiser", [False, True])
def test_a_match_that_both_leave_is_no_no_show(by_organiser):
    tournament = started("swiss", 4)
    game = tournament.games[0]
    director = with_match_under_way(tournament, game, (1, 1))
    if by_organiser:
        director.enter_result(game.number, None, (0, 0))
    else:
        director.report(game, None, (1, 1), [0, 1])
    assert (game.result.how, game.result.winner) == ("abandoned", None)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("absent", [[0], [0, 1]])
def test_a_corrected_walkover_brings_its_players_back(kind, absent):
    tournament = started(kind, 4)
    game = tournament.games[0]
    miss(tournament, game, absent)
    win(tournament, game, game.players[0])
    assert tournament.active == [0, 1, 2, 3]


def test_a_walkover_that_is_only_confirmed_brings_nobody_back():
    tournament = started("swiss", 4)
    game = tournament.games[0]
    miss(tournament, game, [0])
    Director(tournament, 0).withdraw(game.players[1])
    win(tournament, game, game.players[1])
    assert not set(game.players) & set(tournament.active)


def test_a_corrected_walkover_reopens_a_swiss_that_ran_out_of_players():
    tournament = started("swiss", 2, rounds=2)
    miss(tournament, tournament.games[0], [0])
    assert tournament.status == "finished"
    win(tournament, tournament.games[0], tournament.games[0].players[0])
    assert (tournament.status, tournament.round) == ("running", 2)


def test_a_round_robin_replays_the_walkover_that_followed_from_a_wrong_one():
    tournament = started("round_robin", 4)
    first, second = tournament.games
    wronged = first.players[0]
    miss(tournament, first, [0])
    win(tournament, second, second.players[0])
    assert len(tournament.running) == 1
    win(tournament, first, wronged)
    assert sorted(p for game in tournament.running for p in game.players) == [0, 1, 2, 3]


def test_the_draw_keeps_the_score_that_the_players_saw():
    tournament = started("swiss", 2)
    Director(tournament, 0).report(tournament.games[0], 0, (8, 1), [])
    result = tournament.games[0].result
    assert (result.full_score, result.score) == ((8, 1), (3, 1))
    assert ",8,1," in games_csv(tournament)


STEPS = {  # on a final of 0 and 1, which stands at 2-1
    "correct a semi-final": (lambda d: d.enter_result(1, 3, (0, 3)), ["void"]),
    "correct only its score": (lambda d: d.enter_result(1, 0, (3, 2)), []),
    "clear a semi-final": (lambda d: d.clear_result(1), ["void"]),
    "enter the final's result": (lambda d: d.enter_result(3, 0, (3, 0)), ["void"]),
    "move it to a board": (lambda d: d.move_to_a_board(3), ["void"]),
    "cancel": (Director.cancel, ["void"]),
    "withdraw a finalist": (lambda d: d.withdraw(1), ["forfeit"]),
    "withdraw a loser": (lambda d: d.withdraw(2), []),
    "pause": (Director.pause, []),
}


@pytest.mark.parametrize("name", STEPS)
def test_each_step_names_the_match_that_it_ends(name):
    step, outcomes = STEPS[name]
    tournament = started("knockout", 4)
    for game in tournament.running:
        win(tournament, game, min(game.players))
    director = with_match_under_way(tournament, tournament.running[0], (2, 1))
    director.may_void_later_matches = True
    before = [game.model_copy() for game in tournament.running]
    step(director)
    director.settle_withdrawals()
    losses = [(loss.game, loss.score, loss.outcome) for loss in ended_games(director, before)]
    assert losses == [(3, (2, 1), outcome) for outcome in outcomes]


def test_only_a_player_who_was_late_is_a_no_show_in_the_spreadsheet():
    tournament = started("swiss", 4)
    missed, left = tournament.games
    miss(tournament, missed, [0])
    director = Director(tournament, 0)
    director.withdraw(left.players[0])
    director.move_on()
    _, first, second = games_csv(tournament).splitlines()
    assert '"no_show"' in first
    assert '"withdrawn"' in second

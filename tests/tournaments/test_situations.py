"""What each player is told, in every format."""

import csv
import io
from random import Random

import pytest

from tavla.tournaments.director import Director
from tavla.tournaments.model import Entrant, Rules, Tournament
from tavla.tournaments.situations import situations
from tavla.tournaments.spreadsheet import standings_csv
from tavla.tournaments.standings import standings


def entered(kind, count, **rules):
    """The players are seeded in the order of their indices."""
    tournament = Tournament(rules=Rules(name="Cup", kind=kind, lengths=[1], **rules))
    director = Director(tournament, now=0, random=Random(0))
    for index in range(count):
        director.enter(Entrant(name=f"P{index}", account=f"a{index}", rating=2000 - index))
    return director


def started(kind, count, **rules):
    director = entered(kind, count, **rules)
    director.start()
    director.move_on()
    return director


def wins(director, player):
    [game] = [game for game in director.tournament.running if player in game.players]
    director.enter_result(game.number, player, (0, 0))
    director.move_on()


def states(director):
    return [situation.state for situation in situations(director.tournament)]


def places(director):
    return {row.player: row.place for row in standings(director.tournament)}


def test_a_knockout_has_byes_losers_and_players_who_wait():
    cup = started("knockout", 6)
    assert states(cup) == ["bye", "bye", *["at_board"] * 4]
    wins(cup, 3)
    assert states(cup) == ["at_board", "bye", "at_board", "at_board", "eliminated", "at_board"]
    wins(cup, 0)
    assert (states(cup)[0], states(cup)[3]) == ("waiting", "eliminated")
    assert (places(cup)[3], places(cup)[4]) == (3, 5)


@pytest.mark.parametrize("count", [2, 5, 8, 13])
def test_the_place_that_a_loser_is_told_is_the_one_that_he_ends_in(count):
    cup = started("knockout", count)
    random = Random(count)
    told = {}
    while cup.tournament.running:
        wins(cup, random.choice(random.choice(cup.tournament.running).players))
        for player, state in enumerate(states(cup)):
            if state == "eliminated":
                told.setdefault(player, places(cup)[player])
    assert len(told) == count - 2
    assert told.items() <= places(cup).items()
    assert set(states(cup)) == {"finished"}


def test_a_first_loss_leads_to_the_consolation_and_its_winner_has_played_all():
    cup = started("knockout", 4, has_consolation=True)
    wins(cup, 0)
    assert states(cup)[3] == "to_consolation"
    wins(cup, 1)
    wins(cup, 3)
    assert states(cup) == ["at_board", "at_board", "eliminated", "played_all"]


def test_nobody_waits_for_a_round_after_the_last_of_a_swiss():
    swiss = started("swiss", 5, rounds=2)
    assert states(swiss).count("bye") == 1
    wins(swiss, 0)
    assert states(swiss)[0] == "waiting"
    wins(swiss, swiss.tournament.running[0].players[0])
    game = swiss.tournament.running[0]
    wins(swiss, game.players[0])
    assert {states(swiss)[player] for player in game.players} == {"played_all"}


def test_a_round_robin_s_odd_player_rests_without_a_point():
    league = started("round_robin", 3)
    assert sorted(states(league)) == ["at_board", "at_board", "resting"]
    for _ in range(2):
        wins(league, league.tournament.running[0].players[0])
    assert sorted(states(league)) == ["at_board", "at_board", "played_all"]


def test_an_arena_promises_no_opponent_while_it_is_paused_or_once_its_time_is_up():
    arena = started("arena", 3)
    assert states(arena)[2] == "pairing"
    arena.pause()
    assert states(arena) == ["at_board", "at_board", "paused"]
    arena.resume()
    Director(arena.tournament, now=arena.tournament.ends).move_on()
    assert states(arena) == ["at_board", "at_board", "played_all"]


def test_each_way_of_leaving_is_named_and_the_csv_marks_them_all():
    swiss = entered("swiss", 7, needs_check_in=True, rounds=3)
    for player in range(6):
        swiss.check_in(player)
    assert states(swiss)[5:] == ["entered", "to_check_in"]
    swiss.start()
    swiss.move_on()
    swiss.withdraw(0)
    swiss.withdraw(1, for_good=True)
    [game] = [game for game in swiss.tournament.running if 2 in game.players]
    swiss.report(game, None, (0, 0), absent=[game.players.index(2)])
    swiss.move_on()
    gone = {0: "withdrawn", 1: "removed", 2: "missed", 6: "left_out"}
    assert {player: states(swiss)[player] for player in gone} == gone
    rows = csv.DictReader(io.StringIO(standings_csv(swiss.tournament)[1:]))
    assert {row["player"] for row in rows if row["withdrawn"] == "yes"} == {"P0", "P1", "P2", "P6"}

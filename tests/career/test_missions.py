"""The daily missions: which come when, and what counts for them."""

from collections import Counter

import pytest

from tavla.career import catalogue, goals
from tavla.career.game_stats import GameStats
from tavla.career.match_stats import match_stats
from tavla.rules import VARIANTS, Board, Game, Phase, Settings, Side, events
from tests.support.careers import moment, reopened
from tests.support.tables import against, random_match, table_to_play


def test_no_mission_is_asked_for_on_two_days_running_and_all_come_round():
    days = [{goal.stat for goal in goals.daily_missions(day).values()} for day in range(300)]
    assert all(len(today) == 3 for today in days)
    assert not any(today & days[number + 1] for number, today in enumerate(days[:-1]))
    assert set().union(*days[:9]) == {goal.stat for row in catalogue.DAILY for goal in row}


def test_a_mission_names_the_variants_that_have_what_it_needs():
    named = {goal.stat: goals.variants_for(goal) for row in catalogue.DAILY for goal in row}
    assert named["wins"] is None
    assert {"plakoto", "mahbusa"} <= set(named["deep_pins"])
    assert "nardi" in named["footholds"]
    assert "tavla" in set(named["anchor_wins"]) - {*named["doubled_wins"], *named["deep_pins"]}


def test_no_mission_leads_to_a_game_in_which_it_cannot_be_done():
    named = {goal.stat: goals.variants_for(goal) for row in catalogue.DAILY for goal in row}
    assert named["ladders"] == ["gulbara", "gioul"]
    assert named["named_doubles"] == ["aceydeucey"]
    assert not {"tawla31", "aceydeucey"} & {*named["gammons"], *named["five_points"]}
    assert "hypergammon" not in {*named["short_primes"], *named["home_boards"]}


def counted(variant, board, *, plays=1, won=True):
    """What a game counts for if each of White's plays left this board."""
    stats = GameStats()
    game = Game(variant=VARIANTS[variant], board=Board.parse(VARIANTS[variant], board))
    for _ in range(plays):
        stats.note_play(game)
    return stats.total(won=won)


BOARDS = {  # the variant, a board that counts, and a nearly equal one that does not
    "short_primes": ("classic", "8:2,7:2,6:2,5:2/24:2", "8:2,7:2,6:2,5:1/24:2"),
    "primes": ("classic", "8:2,7:2,6:2,5:2,4:2/24:2", "8:2,7:2,6:2,5:2,4:2/16:2"),
    "home_boards": ("classic", "6:2,5:2,3:2,2:2/24:2", "7:2,5:2,3:2,2:2/24:2"),
    "five_points": ("tavla", "6:4,5:2/24:2", "6:5,5:1/24:2"),
    "footholds": ("nardi", "24:12,11:1,9:1,7:1/24:15", "24:12,11:1,9:1,6:1/24:15"),
    "deep_pins": ("plakoto", "24:14,6:1/24:14,19:1p", "24:14,7:1/24:14,18:1p"),
    "mothers": ("plakoto", "24:14,1:1/24:1p,10:14", "24:14,2:1/23:1p,10:14"),
    "turnarounds": ("classic", "13:2/6:1", "13:1,12:1/6:1"),
}


@pytest.mark.parametrize("stat", BOARDS)
def test_an_idea_counts_once_in_a_game_and_only_when_it_is_on_the_board(stat):
    variant, counts, does_not = BOARDS[stat]
    assert counted(variant, counts, plays=4)[stat] == 1
    assert counted(variant, does_not, plays=4)[stat] == 0


def test_an_anchor_must_be_made_and_held_and_the_game_won():
    anchor = "20:2,6:13/13:2,6:13"
    assert counted("classic", anchor, plays=3)["anchor_wins"] == 1
    assert counted("classic", anchor, plays=2)["anchor_wins"] == 0
    assert counted("classic", anchor, plays=3, won=False)["anchor_wins"] == 0
    assert counted("classic", "24:2,6:13/13:2,6:13", plays=3)["anchor_wins"] == 0


def test_a_five_point_made_late_does_not_count():
    classic = VARIANTS["classic"]
    stats = GameStats()
    for board in ["6:6/24:2"] * 6 + ["6:4,5:2/24:2"]:
        stats.note_play(Game(variant=classic, board=Board.parse(classic, board)))
    assert stats.total(won=True)["five_points"] == 0


def test_a_double_counts_for_the_game_in_which_it_was_offered():
    table = table_to_play("classic", "6:4/6:15", (2, 1), against("novice"), length=2)
    table = table.play("6/3").roll()
    table = table.play(table.match.plays[0])
    table = table.apply(events.Double(Side.WHITE)).apply(events.Pass(Side.BLACK))
    while (table.match.actor, table.match.phase) != (Side.BLACK, Phase.ROLL):
        is_to_play = table.match.phase is Phase.PLAY
        table = table.play(table.match.plays[0]) if is_to_play else table.roll()
    table = table.apply(events.Resign(Side.BLACK, 1)).apply(events.Accept(Side.WHITE))
    stats = match_stats(table.record())
    assert (stats["games_won"], stats["doubled_wins"]) == (2, 1)


def test_a_real_match_completes_the_mission_that_asks_for_what_it_shows():
    stats = match_stats(random_match(Settings("plakoto", 5), 5).record())
    visit = reopened(now=moment("2026-03-14"))
    cause = f"daily/{visit.career.day}/2"
    assert visit.career.missions[cause].stat == "deep_pins"
    visit.career.pay_stake("first", "tea_house")
    visit.settle("first", 5, stats - Counter(deep_pins=stats["deep_pins"]))
    assert cause not in visit.career.wallet
    visit.career.pay_stake("second", "tea_house")
    visit.settle("second", 5, stats)
    assert cause in visit.career.wallet

"""The career in the games with a ladder, the 1-2 or counted checkers."""

from collections import Counter

import pytest

from tavla.career import playing_styles
from tavla.career.ladder_stats import LadderStats
from tavla.career.match_stats import match_stats
from tavla.native import computer
from tavla.rules import VARIANTS, Board, Game, Phase, Settings, Side, events
from tests.support.tables import against, random_match, table_to_play

GIOUL = VARIANTS["gioul"]


def after_double(die, board, roller=Side.WHITE):
    """What White's plays count for, up to the next roll. The board is seen by the roller."""
    board = Board.parse(GIOUL, board)
    game = Game(variant=GIOUL, board=board, phase=Phase.PLAY, turn=roller, dice=(die, die))
    ladders = LadderStats()
    stats = Counter()
    while game.phase is Phase.PLAY:
        if game.turn is Side.WHITE:
            stats += ladders.note_play(game)
        game = game.apply(events.Move(game.turn, str(game.plays[0])))
    return stats


def test_a_ladder_counts_from_four_four_and_only_if_every_die_is_played():
    assert after_double(4, "24:15/24:15") == {"ladders": 1}
    assert after_double(5, "24:15/24:15") == {}
    assert after_double(4, "24:1,12:4/24:12,7:1,6:1,5:1") == {}


def test_passed_dice_count_for_him_who_plays_them_and_are_no_ladder():
    assert after_double(4, "24:15/24:14,5:1", Side.BLACK) == {"passed_dice": 12}


def test_each_double_that_the_player_names_counts():
    record = random_match(Settings("aceydeucey"), 1).record()
    namers = Counter(each.side for each in record.events if isinstance(each, events.NameDouble))
    assert match_stats(record)["named_doubles"] == namers[Side.WHITE] > 0
    assert namers[Side.BLACK] > 0


@pytest.mark.parametrize(("left", "is_big"), [(3, False), (10, True)])
def test_counted_checkers_are_no_gammon_and_make_no_long_match(left, is_big):
    table = table_to_play("tawla31", f"2:1/6:{left}", (2, 1), against("novice"), length=left)
    stats = match_stats(table.play("2/off").record())
    assert (stats["wins"], stats["big_counts"]) == (1, is_big)
    assert not {"gammons", "backgammons", "long_wins", "shutouts"} & set(stats)


@pytest.mark.parametrize("name", ["Tekir", "Lagos", "Kria", "Hudhud"])
def test_each_style_of_the_gauntlet_plays_passed_dice_and_names_a_double(name):
    novice = computer("novice")
    stuck = table_to_play("gioul", "14:2,6:6,5:4,3:3/24:8,21:2,13:5", (5, 5), against("novice"))
    passed = stuck.play("14/9(2)")
    assert passed.apply(playing_styles.decide(name, novice, passed.match, 0)).match.game.dice == (
        6,
        6,
    )
    naming = table_to_play("aceydeucey", "in:15/in:15", (2, 1), against("novice")).play("in/22")
    assert isinstance(playing_styles.decide(name, novice, naming.match, 0), events.NameDouble)

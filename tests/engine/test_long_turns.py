"""The engine in the games with a ladder, the 1-2, or points for the checkers left."""

from itertools import islice

import pytest

from tavla import native
from tavla.engine import Computer, Score, Situation
from tavla.engine.counted import chances_of_win, expected_points
from tavla.engine.kernel import Context, Effort
from tavla.engine.request import read_situation, write_situation
from tavla.engine.rollouts import RolloutPlan
from tavla.engine.score_values import match_winning_chance
from tavla.native.library import load_net
from tavla.records import FormatError, Table, verify
from tavla.rules import Board, Due, Match, Owed, Settings, SettingsError, Side, events, variant
from tests.engine.positions import REGIONAL_GAMES, name_of, turn_disagreements, whole_games
from tests.support.tables import dice_that_start

WHITE, BLACK = Side
GIOUL = variant("gioul")
ACEY = variant("aceydeucey")
TAWLA = variant("tawla31")


def computer_at(level="master", plies=None):
    return Computer(level, load_net, plies=plies, on_fallback=pytest.fail)


MASTER = computer_at()


def situation(game, text, **more):
    return Situation(game, Board.parse(game, text), **more)


@pytest.mark.parametrize("game", REGIONAL_GAMES, ids=name_of)
def test_plays_handovers_and_endings_equal_the_referees(game):
    for history in islice(whole_games(game, seed=1), 3):
        assert list(turn_disagreements(load_net(game.family), history)) == []


@pytest.mark.parametrize("points", range(1, 16))
def test_the_chances_give_the_points_of_any_win_exactly(points):
    [play] = MASTER.rank(situation(TAWLA, f"1:1/6:{points}"), (2, 1))
    assert play.chances == pytest.approx(chances_of_win(points))
    assert expected_points(play.chances) == pytest.approx(points)
    assert play.equity == pytest.approx(points / 8)


def test_a_lost_game_is_still_played_for_its_points():
    best = MASTER.rank(situation(TAWLA, "6:3,2:1,1:1/1:1"), (2, 1))[0]
    assert str(best.result) == "6:3/1:1"
    assert expected_points(best.chances) == pytest.approx(-3, abs=1e-4)


@pytest.mark.parametrize(
    "score", [Score(31, 31), Score(3, 20), Score(10**9, 10**9 - 5), Score(1, 999)]
)
def test_a_match_for_checkers_is_worth_as_much_to_one_side_as_it_costs_the_other(score):
    mine = situation(TAWLA, "6:5/6:5", score=score)
    his = mine.after(mine.board)
    assert match_winning_chance(mine, 0.5) + match_winning_chance(his, -0.5) == pytest.approx(1)
    assert match_winning_chance(mine, 0.5) > match_winning_chance(mine, -0.5)


def test_a_ladder_bears_off_more_than_the_table_allows():
    # Any double takes all five off, except 6-6, which has no later group.
    assert MASTER.evaluate(situation(GIOUL, "1:5/1:1")).chances.win == pytest.approx(5 / 36)
    assert MASTER.decide(Match.start(Settings("gioul", 1, start="1:5/1:1")).roll(6, 1)) is None


def test_a_group_is_judged_by_what_the_dice_that_it_leaves_give_away():
    # His checkers stand on my 13. After 24/19(4) I have no 6, and he takes four off with mine.
    gulbara = variant("gulbara")
    bare = computer_at(plies=0)
    position = situation(gulbara, "24:4,5:1/1:9")
    plays = {str(play.result): play for play in bare.rank(position, (5, 5))}
    after_his_sixes = bare.evaluate(situation(gulbara, "1:5/19:4,5:1")).chances
    assert plays["19:4,5:1/1:9"].chances == pytest.approx(after_his_sixes.inverted(), abs=1e-4)


def test_a_group_is_played_so_that_the_next_one_can_win():
    # Four 6s must follow four 5s. They finish only if the 5s have left four checkers at home.
    position = situation(GIOUL, "11:2,6:2,5:2/1:1")
    for level in ("regular", "master"):
        assert computer_at(level).rank(position, (5, 5))[0].chances.win == 1


def test_passed_dice_are_followed_by_their_players_own_roll():
    passed = situation(GIOUL, "1:3/1:1").owing(Owed(Due.PASSED, steps=1))
    [play] = MASTER.rank(passed, (6, 6))
    assert (str(play.result), play.chances.win) == ("1:2/1:1", pytest.approx(1))


@pytest.mark.parametrize("level", ["novice", "regular", "master"])
def test_it_names_the_only_double_that_wins(level):
    match = Match.start(Settings("aceydeucey", 1, start="9:1,6:3/1:1")).roll(6, 1)
    naming = match.roll(2, 1).play("9/6")
    assert computer_at(level).decide(naming) == events.NameDouble(WHITE, 6)


def test_the_search_counts_what_a_one_two_earns():
    # Four checkers come off with 1-1 to 6-6, and with 1-2 and its double: 8 rolls in 36.
    assert MASTER.evaluate(situation(ACEY, "1:4/1:1")).chances.win == pytest.approx(8 / 36)


def test_it_accepts_a_resignation_only_for_the_checkers_that_it_would_win():
    match = Match.start(Settings("tawla31", None, start="1:9/1:1")).roll(6, 1)
    assert MASTER.decide(match.apply(events.Resign(WHITE, 6))) == events.Refuse(BLACK)
    assert MASTER.decide(match.apply(events.Resign(WHITE, 7))) == events.Accept(BLACK)


def test_it_doubles_and_passes_in_nardi_with_the_cube():
    settings = Settings("nardi", 7, {"cube": True}, start="6:3,5:1/4:2,3:2")
    match = Match.start(settings).roll(6, 1).roll(2, 1).play("6/3")
    assert MASTER.decide(match) == events.Double(BLACK)
    assert MASTER.decide(match.double()) == events.Pass(WHITE)


@pytest.mark.parametrize("level", ["novice", "expert"])
@pytest.mark.parametrize("key", ["tawla31", "gulbara", "gioul", "aceydeucey"])
def test_a_level_plays_a_whole_game_that_verifies(key, level):
    computer = computer_at(level)
    table = Table.open(Settings(key), dice_that_start())
    while not table.match.is_over:
        event = computer.decide(table.match, len(table.events))
        table = table.apply(event) if event else table.roll()
    assert verify(table.record()) is None


def test_a_rollout_follows_a_side_that_rolls_again(monkeypatch):
    monkeypatch.setattr("tavla.native.rollouts.load_net", load_net)
    # Only a 1-2, with its double and its extra roll, takes seven checkers off.
    position = situation(ACEY, "1:7/1:1")
    rollout = native.roll_out(position, 720)
    assert rollout.chances.win == pytest.approx(2 / 36, abs=4 * rollout.standard_error + 1e-4)


def test_a_rollout_inside_a_turn_is_refused():
    start = Situation(GIOUL, Board.start(GIOUL))
    with pytest.raises(SettingsError, match="inside a ladder"):
        RolloutPlan(start, (5, 5), (MASTER.rank(start, (5, 5))[0].result,))


def test_what_is_owed_survives_a_request_and_a_change_of_board():
    owing = situation(variant("gulbara"), "24:15/24:14,7:1").owing(Owed(Due.PASSED, 2, (1, 0)))
    assert read_situation(write_situation(owing, (4, 4)) | {"dice": [4, 4]}) == owing
    assert owing != Situation(*owing)
    assert owing._replace(score=Score(2, 2)).owed == owing.owed
    assert owing.after(owing.board).owed == Owed()


@pytest.mark.parametrize(
    ("key", "owed", "dice", "message"),
    [
        ("classic", {"due": "passed"}, [4, 4], "what is due in classic is roll"),
        ("gioul", {"due": "passed"}, [4, 3], "are a double"),
        ("gioul", {"steps": 2}, [4, 4], "fewer than four"),
        ("gulbara", {"plain_rolls": [4, 0]}, [4, 4], "from 0 to 3"),
        ("aceydeucey", {"due": "naming"}, [4, 4], "no dice yet"),
    ],
)
def test_a_request_cannot_owe_what_its_game_never_does(key, owed, dice, message):
    with pytest.raises(FormatError, match=message):
        read_situation({"variant": key, "board": "6:5/6:5", "dice": dice, "owed": owed})


def test_the_kernel_is_never_given_a_double_of_five_steps():
    net = load_net("gioul")
    with pytest.raises(ValueError, match="from 1 to 4 steps"):
        Context(net.kernel).set_up(net, situation(GIOUL, "6:5/6:5").owing(Owed(steps=5)), Effort())

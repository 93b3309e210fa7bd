"""Turns of more than one play: the ladder, passed dice and the 1-2. White starts every game."""

from dataclasses import replace
from itertools import islice

import pytest

from tavla.rules import (
    VARIANTS,
    DiceError,
    IllegalPlayError,
    Match,
    Owed,
    Phase,
    Rule,
    RuleError,
    Settings,
    Side,
    events,
)
from tests.engine.positions import whole_games
from tests.rules.turn_order import NAME, ROLL, TurnOrder

WHITE, BLACK = Side


def begin(key, board=None):
    return Match.start(Settings(key, 1, start=board)).roll(6, 1)


def due(match):
    """Who must act, and with which dice. With none, the phase says what he must do."""
    return match.actor, match.game.dice_to_play or match.phase


def play_any(match):
    return match.play(match.plays[0])


def test_a_double_climbs_to_the_sixes_one_play_at_a_time():
    match = begin("gioul").roll(4, 4)
    for die, to_come in [(4, (5, 6)), (5, (6,)), (6, ())]:
        assert due(match) == (WHITE, (die,) * 4)
        assert match.game.groups_to_come == to_come
        match = play_any(match)
    assert due(match) == (BLACK, Phase.ROLL)


def test_nobody_rolls_between_two_groups():
    with pytest.raises(RuleError) as refusal:
        play_any(begin("gioul").roll(4, 4)).roll(3, 1)
    assert refusal.value.rule is Rule.WRONG_MOMENT


def test_in_gul_bara_each_sides_first_three_rolls_are_plain():
    match = begin("gulbara")
    for side in [WHITE, BLACK] * 3:
        assert due(match) == (side, Phase.ROLL)
        match = play_any(match.roll(1, 1))
    assert due(play_any(match.roll(1, 1))) == (WHITE, (2, 2, 2, 2))


def test_unused_dice_and_later_groups_pass_and_the_opponent_then_rolls():
    match = begin("gioul", "24:1/24:14,13:1").roll(4, 4).play("24/16")  # his 13 is my 12
    assert due(match) == (BLACK, (4, 4))
    assert match.game.groups_to_come == (5, 6)
    with pytest.raises(IllegalPlayError):
        match.play("24/20(4)")
    match = match.play("24/20(2)").play("24/19(4)").play("24/18(4)")
    assert due(match) == (BLACK, Phase.ROLL)


def test_a_group_that_cannot_be_played_at_all_is_an_empty_move_and_passes_whole():
    match = begin("gioul", "24:1/24:14,7:1").roll(6, 6)
    assert [str(play) for play in match.plays] == [""]
    assert due(match.play("")) == (BLACK, (6, 6, 6, 6))


def test_passed_dice_are_dropped_and_never_pass_back():
    match = begin("gioul", "24:1/5:1,9:1").roll(4, 4).play("")
    assert due(match) == (BLACK, (4, 4, 4, 4))
    assert due(match.play("9/5")) == (BLACK, Phase.ROLL)


def test_a_group_is_judged_alone_even_if_its_play_blocks_the_next():
    match = begin("gioul", "24:4/24:13,10:1,11:1").roll(4, 4)
    assert due(match.play("24/20(4)").play("")) == (BLACK, (5, 5, 5, 5))


def test_dice_passed_in_gul_bara_climb_and_are_not_one_of_the_plain_rolls():
    match = begin("gulbara", "24:15/24:14,7:1")  # his 7 is my 19
    game = replace(match.game, owed=Owed(plain_rolls=(0, 1)))
    match = replace(match, game=game).roll(5, 5).play("")
    assert due(play_any(match)) == (BLACK, (6, 6, 6, 6))
    assert play_any(play_any(match)).game.owed.plain_rolls == (1, 0)


def test_a_ladder_ends_the_game_for_the_side_that_rolled_it():
    match = begin("gioul", "2:6/6:15").roll(2, 2).play("2/off(4)").play("2/off(2)")
    assert (match.winner, match.score, match.actor) == (WHITE, (2, 0), None)


def test_a_ladder_ends_the_game_for_the_side_that_it_passed_to():
    match = begin("gioul", "24:15/4:1,3:4").roll(3, 3)
    match = match.play("").play("3/off(4)").play("4/off")
    assert (match.winner, match.score) == (BLACK, (0, 2))


def test_a_one_two_earns_a_named_double_and_another_roll():
    match = begin("aceydeucey").roll(1, 2).play("in/24 in/23")
    assert due(match) == (WHITE, Phase.NAMING)
    match = match.name_double(5)
    assert due(match) == (WHITE, (5, 5, 5, 5))
    assert due(match.play("in/20(4)")) == (WHITE, Phase.ROLL)


def test_half_a_one_two_earns_nothing():
    match = begin("aceydeucey", "13:1/13:2,15:2").roll(2, 1).play("13/11")
    assert due(match) == (BLACK, Phase.ROLL)


def test_a_double_that_cannot_be_played_may_be_named_and_ends_the_turn():
    match = begin("aceydeucey", "13:1/21:2").roll(2, 1).play("13/10").name_double(6)
    assert due(match.play("")) == (BLACK, Phase.ROLL)


def test_a_rolled_double_is_ordinary_in_acey_deucey():
    assert due(begin("aceydeucey").roll(3, 3).play("in/22(4)")) == (BLACK, Phase.ROLL)


def test_a_double_is_named_only_when_it_is_due_and_by_its_owner():
    naming = begin("aceydeucey").roll(1, 2).play("in/22")
    refusals = [
        (begin("aceydeucey"), events.NameDouble(WHITE, 6), Rule.WRONG_MOMENT),
        (naming, events.NameDouble(BLACK, 6), Rule.NOT_YOUR_TURN),
        (naming, events.Roll(WHITE, (6, 6)), Rule.WRONG_MOMENT),
    ]
    for match, event, rule in refusals:
        with pytest.raises(RuleError) as refusal:
            match.apply(event)
        assert refusal.value.rule is rule
    for die in (0, 7, True, "6"):
        with pytest.raises(DiceError):
            naming.name_double(die)


def test_a_refused_resignation_leaves_what_was_owed():
    naming = Match.new("aceydeucey", scoring="checkers").roll(6, 1).roll(1, 2).play("in/22")
    passed = begin("gioul", "24:15/24:14,7:1").roll(6, 6).play("")
    for match in (naming, passed):
        side = match.actor
        assert match.apply(events.Resign(side, 1)).apply(events.Refuse(side.opponent)) == match


def test_the_hash_tells_passed_dice_from_rolled_ones():
    board = "24:15/24:14,7:1"
    passed = begin("gioul", board).roll(6, 6).play("")
    rolled = Match.start(Settings("gioul", 1, start=board)).roll(1, 6).roll(6, 6)
    assert (due(passed), passed.game.board) == (due(rolled), rolled.game.board)
    assert passed.hash != rolled.hash


@pytest.mark.parametrize(
    ("key", "first_climbing_roll"), [("gulbara", 4), ("gioul", 1), ("aceydeucey", None)]
)
def test_random_games_follow_a_plain_queue_of_what_is_owed(key, first_climbing_roll):
    for history in islice(whole_games(VARIANTS[key]), 3):
        order = TurnOrder(first_climbing_roll, key == "aceydeucey", [(WHITE, ROLL)])
        for game, play in history:
            if order.queue[0][1] == ROLL:
                order.roll(*game.dice)
            elif order.queue[0][1] == NAME:
                order.name(game.dice[0])
            assert order.queue[0] == (game.actor, list(game.dice_to_play))
            order.play(len(play.steps))

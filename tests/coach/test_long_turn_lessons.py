"""The lessons of ladders, the 1-2 and the house rules claim only what the referee confirms."""

import pytest

from tavla.app.lesson_actions import action_views
from tavla.coach.lessons import lessons_of
from tavla.rules import VARIANTS, Phase, Side, TavlaError, legal_plays, parse_play

LADDER_GAMES = [key for key in VARIANTS if VARIANTS[key].ladder]


def lesson_of(key, topic):
    return next(each for each in lessons_of(key) if each.topic == topic)


def plays_and_end(lesson):
    """Each play's side, dice and number of steps, and the game after the last."""
    actions = list(lesson.actions())
    plays = [
        (game.turn, game.dice_to_play, len(game.read_play(event.play).steps))
        for game, event in actions
        if game.phase is Phase.PLAY
    ]
    game, event = actions[-1]
    return plays, game.apply(event)


@pytest.mark.parametrize("key", LADDER_GAMES)
def test_the_ladder_is_climbed_to_the_top_for_44_pips(key):
    lesson = lesson_of(key, "ladder")
    plays, end = plays_and_end(lesson)
    assert plays == [(Side.WHITE, (5,) * 4, 4), (Side.WHITE, (6,) * 4, 4)]
    assert lesson.board.pips[0] - end.board_for(Side.WHITE).pips[0] == 44
    assert (end.actor, end.phase) == (Side.BLACK, Phase.ROLL)


@pytest.mark.parametrize("key", LADDER_GAMES)
@pytest.mark.parametrize(("topic", "stuck"), [("dice_pass", 0), ("dice_received", 1)])
def test_two_fives_and_the_sixes_pass_and_their_new_owner_still_rolls(key, topic, stuck):
    lesson = lesson_of(key, topic)
    other = 1 - stuck
    plays, end = plays_and_end(lesson)
    assert plays == [(stuck, (5,) * 4, 2), (other, (5, 5), 2), (other, (6,) * 4, 4)]
    assert (end.actor, end.phase) == (other, Phase.ROLL)
    last_ladder = action_views(lesson)[-1]["ladder"]
    assert [(rung["die"], rung["state"]) for rung in last_ladder] == [(5, "played"), (6, "current")]


@pytest.mark.parametrize("key", VARIANTS)
def test_a_lesson_of_one_play_is_a_whole_turn(key):
    for lesson in lessons_of(key):
        if lesson.dice and not lesson.then:
            _, end = plays_and_end(lesson)
            assert end.result or (end.actor, end.phase) == (Side.BLACK, Phase.ROLL), lesson.topic


def test_the_double_to_name_is_the_highest_that_earns_the_roll():
    lesson = lesson_of("aceydeucey", "one_two")
    _, naming, _ = action_views(lesson)
    in_full = [double["die"] for double in naming["doubles"] if double["earns_roll"]]
    assert naming["die"] == max(in_full) == 5
    _, end = plays_and_end(lesson)
    assert (end.actor, end.phase) == (Side.WHITE, Phase.ROLL)


def test_only_the_ban_keeps_the_hitter_from_running():
    lesson = lesson_of("takhteh", "no_hit_and_run")
    assert parse_play(VARIANTS["tavla"], lesson.board, lesson.dice, "8/5*/4")
    with pytest.raises(TavlaError):
        parse_play(lesson.variant, lesson.board, lesson.dice, "8/5*/4")


def test_only_the_house_rule_loses_the_last_five():
    lesson = lesson_of("nardi", "listed_doubles")
    [listed] = legal_plays(lesson.variant, lesson.board, lesson.dice)
    [usual] = legal_plays(VARIANTS["nardi"], lesson.board, lesson.dice)[:1]
    assert (len(listed.steps), len(usual.steps)) == (3, 4)


def test_plain_rolls_are_taught_where_there_are_three():
    taught = [key for key in VARIANTS if any(x.topic == "plain_rolls" for x in lessons_of(key))]
    assert {key: VARIANTS[key].plain_rolls for key in taught} == {"gulbara": 3}

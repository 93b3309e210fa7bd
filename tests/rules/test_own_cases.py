"""The referee against brute force and against recorded matches. These need no outside cases."""

from dataclasses import replace

import pytest

from tavla.rules import ROTATIONS, VARIANTS, Board, legal_plays, variant
from tests.rules.brute_force import ALL_ROLLS, RULES, legal_results
from tests.rules.recorded import COUNTS, MATCHES, act, lines_of, new_match, ready_to_play, state_of

# Boards on which a rule takes some play away. Random matches seldom come to these.
BOARDS_WHERE_A_RULE_BITES = {
    ("fevga", "runner_first"): ["24:15/24:15", "24:14,13:1/24:13,23:1,21:1"],
    ("fevga", "start_quarter_stays_open"): [
        "24:9,23:1,22:1,21:1,20:1,10:2/24:14,4:1",
        "24:1,23:1,22:1,21:1,20:1,19:1,3:9/24:14,4:1",
    ],
    ("fevga", "must_unblock"): [
        "11:1,10:1,9:1,8:1,7:2,5:2/24:15",
        "14:1,11:1,10:1,9:1,8:1,7:1,6:1/24:15",
    ],
    ("nardi", "one_from_the_head"): [
        "24:15/24:15",
        "24:15/24:14,21:1",
        "24:15/24:14,4:1",
        "24:14,20:1/24:15",
    ],
    ("nardi", "no_six_in_a_row"): [
        "24:8,11:2,10:1,9:1,8:1,7:2/24:15",
        "24:9,23:1,22:1,5:1,3:1,2:1,1:1/24:14,20:1",
        "6:3,5:2,4:2,3:2,2:2/24:15",
    ],
    ("tawla31", "runner_goes_home"): ["24:15/24:15", "24:14,8:1/24:13,23:1,21:1"],
    ("tavla", "no_hit_and_run"): [
        "8:2,4:2/20:1",
        "6:2,5:1,3:1/24:1,23:1,21:1",
        "9:1,7:2,2:2/22:1,20:1,19:1",
    ],
}
# Boards on which a rule that every game shares decides, with few enough checkers to follow.
SPARSE_BOARDS = {
    "classic": ["24:1/12:2", "bar:2,13:1/6:2,5:1,3:2", "6:1,3:1/23:2,20:1", "7:1,2:2/24:1,19:2"],
    "plakoto": ["19:1p,13:2/6:1", "5:1p,3:2/20:1", "8:1,4:2/24:1,17:1p", "13:2/18:1,14:2"],
    "aceydeucey": ["in:2,bar:1,8:1/6:2,5:1,3:1", "in:1,3:2/in:3,4:2", "in:1,bar:2/2:1,1:2"],
    "fevga": ["20:1/2:1,3:1", "6:1,2:2/16:1,13:1"],
    "nardi": ["8:1,3:1/18:1,17:1,14:1", "13:1,11:1,10:1,9:1,8:1,7:1/24:14,3:1"],
}


def referee_results(game, text, dice):
    return {str(play.result) for play in legal_plays(game, Board.parse(game, text), dice)}


def assert_both_agree(game, rules, text):
    for dice in ALL_ROLLS:
        assert referee_results(game, text, dice) == legal_results(rules, text, dice), (text, dice)


@pytest.mark.parametrize("key", VARIANTS)
def test_counts_of_legal_plays_for_all_21_rolls(key):
    lines = lines_of(COUNTS / f"{key}.txt")
    assert lines
    for line in lines:
        counts, text = line.split(" | ")
        for dice, count in zip(ALL_ROLLS, counts.split(), strict=True):
            results = referee_results(VARIANTS[key], text, dice)
            assert len(results) == int(count), (text, dice)
            assert results == legal_results(RULES[key], text, dice), (text, dice)


@pytest.mark.parametrize(("key", "rule"), BOARDS_WHERE_A_RULE_BITES)
def test_a_rule_takes_away_the_same_plays_as_in_brute_force(key, rule):
    game = variant(key, **{rule: True}) if rule in VARIANTS[key].house_rules else VARIANTS[key]
    with_rule = replace(RULES[key], **{rule: True})
    without_rule = replace(RULES[key], **{rule: False})
    for text in BOARDS_WHERE_A_RULE_BITES[key, rule]:
        assert_both_agree(game, with_rule, text)
        assert any(
            legal_results(with_rule, text, dice) != legal_results(without_rule, text, dice)
            for dice in ALL_ROLLS
        ), f"the rule changes nothing on {text}"


def test_the_listed_head_exception_agrees_with_brute_force():
    game = variant("nardi", head_exception="listed")
    for text in BOARDS_WHERE_A_RULE_BITES["nardi", "one_from_the_head"]:
        assert_both_agree(game, replace(RULES["nardi"], only_listed_doubles=True), text)


@pytest.mark.parametrize("key", SPARSE_BOARDS)
def test_entering_pinning_and_bearing_off_agree_with_brute_force(key):
    for text in SPARSE_BOARDS[key]:
        assert_both_agree(VARIANTS[key], RULES[key], text)


@pytest.mark.parametrize("key", [*VARIANTS, *ROTATIONS])
def test_a_recorded_match_replays_and_each_turn_agrees_with_brute_force(key):
    match = new_match(key)
    for line in lines_of(MATCHES / f"{key}.txt"):
        action, _, state = line.partition(" | ")
        if ": " in action:
            game = ready_to_play(match, action).game
            results = {str(play.result) for play in game.plays if play.steps}
            rules = RULES[game.variant.key]
            assert results == legal_results(rules, str(game.board), game.dice, game.owed.steps), (
                line
            )
        match = act(match, action.strip())
        assert state_of(match) == state, line
    assert match.is_over

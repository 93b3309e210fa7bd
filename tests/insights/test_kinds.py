"""Sorting positions into game plans, and errors into leaks."""

from typing import get_args

import pytest

from tavla.cli.stats import words
from tavla.insights.leaks import CUBE_LEAKS, Leak, play_leak
from tavla.insights.plans import PLANS, plan_of
from tavla.rules import VARIANTS, Board, parse_play

USUAL = "24:2,13:5,8:3,6:5"
START = f"{USUAL}/{USUAL}"
MIDDLE_OF_THE_GAME = 20  # plays

POSITIONS = [
    ("classic", START, "middle_game"),
    ("classic", "24:2,13:3,8:2,6:3,4:2,3:2,5:1/bar:1,24:1,13:5,8:3,6:5", "blitz"),
    ("classic", "24:2,13:3,8:2,7:2,6:2,5:2,4:2/24:2,13:5,8:3,6:5", "prime"),
    ("classic", "20:2,13:3,8:3,6:5,4:2/13:4,8:4,6:5,4:2", "holding"),
    ("classic", "24:2,22:2,13:3,8:3,6:5/9:2,8:3,7:2,6:4,5:2,4:2", "back_game"),
    ("classic", "12:2,8:4,6:5,5:4/11:2,8:4,6:5,5:4", "race"),
    ("classic", "6:5,5:5,4:5/11:2,8:4,6:5,5:4", "bear_off"),
    ("classic", "6:5,5:5,4:5/24:2,6:5,5:4,4:4", "bear_off"),
    ("plakoto", "24:13,7:2/24:12,18:1p,13:2", "pinning"),
    ("plakoto", "24:12,18:1p,13:2/24:13,7:2", "pinned"),
    ("plakoto", "24:12,20:1p,7:2/24:12,18:1p,5:2", "mutual_pins"),
    ("nardi", "24:9,20:2,18:2,9:2/24:13,15:2", "head"),
    ("nardi", "24:5,11:2,10:2,9:2,8:2,7:2/24:13,15:2", "prime"),
    ("fevga", "24:1,20:6,18:6,9:2/24:13,15:2", "middle_game"),
    ("fevga", "12:5,9:5,3:5/11:10,4:5", "race"),
]
# The variant, the board, the roll, the play that was made and the best one.
ERRORS = {
    "missed_hit": ("classic", f"{USUAL}/24:1,18:1,13:5,8:3,6:5", (6, 2), "24/16", "13/7* 13/11"),
    "needless_hit": ("classic", f"{USUAL}/24:1,23:1,13:5,8:3,6:5", (4, 2), "8/2*", "8/4 6/4"),
    "missed_anchor": ("classic", START, (4, 4), "13/5(2)", "24/20(2) 13/9(2)"),
    "left_anchor": ("classic", START, (3, 1), "24/20", "8/5 6/5"),
    "held_anchor": ("classic", START, (6, 5), "13/2", "24/13"),
    "missed_point": ("classic", START, (3, 1), "13/9", "8/5 6/5"),
    "wrong_point": ("classic", "13:4,6:4/24:2", (2, 2), "13/9(2)", "6/2(2)"),
    "broke_point": ("classic", "13:3,6:2/24:2", (2, 1), "6/3", "13/10"),
    "missed_prime": ("classic", "13:3,8:3,6:2,5:2/24:2", (6, 1), "13/6", "13/7 8/7"),
    "stayed_back": ("classic", "24:1,13:5/24:2,8:5", (6, 5), "13/2", "24/13"),
    "ran_early": ("classic", "24:1,13:5/24:2,8:5", (2, 1), "24/21", "13/10"),
    "too_bold": ("classic", "13:5,8:3/24:2", (3, 2), "13/10 13/11", "13/8"),
    "too_safe": ("classic", "13:5,8:3/24:2", (3, 2), "13/8", "13/10 13/11"),
    "buried": ("classic", "13:4,8:4,6:3,3:2/24:2", (3, 2), "8/3", "13/8"),
    "placement": ("classic", "13:4,10:3,8:3,5:2/24:2", (3, 2), "10/5", "13/8"),
    "race": ("classic", "8:2,6:2/6:2", (2, 1), "6/3", "8/6 8/7"),
    "bear_off": ("classic", "6:1,2:1,1:1/6:3", (2, 1), "6/3", "2/off 1/off"),
    "missed_pin": ("plakoto", "24:2,13:3/24:13,18:1", (6, 1), "24/17", "13/7* 13/12"),
    "released_pin": ("plakoto", "24:3,7:1/24:13,18:1p", (2, 1), "7/4", "24/21"),
    "held_pin": ("plakoto", "24:3,7:1/24:13,18:1p", (2, 1), "24/21", "7/4"),
    "needless_pin": ("plakoto", "24:2,13:3/24:13,18:1", (6, 1), "13/7* 13/12", "24/17"),
    "exposed_mother": ("plakoto", "24:2,13:2/24:10,7:1,5:2", (2, 1), "24/21", "13/10"),
    "slow_start": ("nardi", "24:14,13:1/24:15", (4, 2), "13/7", "24/22 13/9"),
    "hasty_start": ("nardi", "24:14,13:1/24:15", (4, 2), "24/22 13/9", "13/7"),
}


@pytest.mark.parametrize(("key", "text", "plan"), POSITIONS)
def test_a_positions_game_plan(key, text, plan):
    board = Board.parse(VARIANTS[key], text)
    assert plan_of(VARIANTS[key], board, MIDDLE_OF_THE_GAME) == plan
    if plan in ("blitz", "prime", "holding", "back_game", "race"):
        assert plan_of(VARIANTS[key], board.flipped(), MIDDLE_OF_THE_GAME) == plan


@pytest.mark.parametrize("key", VARIANTS)
def test_a_game_begins_with_its_opening_unless_the_position_was_set(key):
    start = Board.start(VARIANTS[key])
    assert plan_of(VARIANTS[key], start, 0) == "opening"
    assert plan_of(VARIANTS[key], start, None) != "opening"


@pytest.mark.parametrize("leak", ERRORS)
def test_an_errors_leak(leak):
    key, text, dice, *plays = ERRORS[leak]
    board = Board.parse(VARIANTS[key], text)
    played, best = (parse_play(VARIANTS[key], board, dice, play).result for play in plays)
    assert play_leak(VARIANTS[key], board, played, best) == leak


def test_every_kind_has_its_words_and_its_case():
    assert set(words.LEAKS) == set(get_args(Leak)) == {*ERRORS, *CUBE_LEAKS, "wrong_naming"}
    assert set(words.OCCASIONS) == set(CUBE_LEAKS)
    assert set(words.PLANS) == set(PLANS) == {"opening", *(plan for *_, plan in POSITIONS)}

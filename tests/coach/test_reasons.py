"""Which reason the coach gives, on boards where a teacher would have no doubt."""

import json
import re

import pytest

from tavla.coach.reasons import Reason, cube_reason, play_reason
from tavla.coach.reasons.plays import reasons_for
from tavla.coach.reasons.sentences import BY_CHANCES, CUBE_ERRORS, DETAILS, IDEAS
from tavla.engine import Chances, CubeState, Evaluation, RankedPlay, Score, Situation
from tavla.rules import VARIANTS, Board, parse_play, variant
from tests.app.pyodide import WEB
from tests.coach.counted import NET
from tests.coach.cube_readings import is_true_of_cube
from tests.coach.readings import PlayCheck

CLASSIC = VARIANTS["classic"]
USUAL = "24:2,13:5,8:3,6:5"
OPENING = f"{USUAL}/{USUAL}"


def judged(text, dice, played, best, key="classic"):
    """Both plays get the same chances, so that only the boards tell them apart."""
    game = VARIANTS[key]
    board = Board.parse(game, text)
    results = (parse_play(game, board, dice, play).result for play in (played, best))
    return Situation(game, board), dice, *(RankedPlay(each, 0, Chances(0.5)) for each in results)


FIVE_POINT = judged(OPENING, (3, 1), "24/21 24/23", "8/5 6/5")
LONG_HIT = judged("20:1,6:2/11:1,4:2", (6, 1), "20/19/13", "20/14*/13")
LAST_BLOT = judged("8:2,6:2/24:1,6:2", (2, 2), "8/2 8/6", "8/4(2)")

EXAMPLES = {
    "8/5 6/5 makes the 5-point.": FIVE_POINT,
    "hits on the 14-point, and gains 14 pips in the race.": LONG_HIT,
    "choose to hit with 11 of 36 rolls after the actual play, "
    "and with 0 after the best play.": LAST_BLOT,
    "20/18* 6/5 hits on the 18-point. With the race lost, a hit is the way to win.": judged(
        "20:1,17:2,13:3,8:4,6:5/7:1,3:5,2:2,1:5", (2, 1), "20/19/17", "20/18* 6/5"
    ),
    "6/2*/1* hits twice, on the 2-point and the 1-point.": judged(
        f"{USUAL}/24:1,23:1,13:5,8:3,6:5", (4, 1), "24/23 13/9", "6/2*/1*"
    ),
    "24/20(2) 13/9(2) makes an anchor on the 20-point.": judged(
        OPENING, (4, 4), "13/9(2) 13/5", "24/20(2) 13/9(2)"
    ),
    "23/18* 10/8 has the bigger hit: it gains 18 pips, and the actual play only 5.": judged(
        "24:1,23:1,13:3,10:1,9:1,8:3,6:5/24:1,20:1,13:4,10:1,8:2,7:1,6:5",
        (5, 2),
        "13/11 10/5*",
        "23/18* 10/8",
    ),
    # Both plays have a lone checker on the 7-point, though only one of them can be hit.
    "18/7 is safer.": judged(
        "24:2,18:1,2:3,1:9/16:1,12:1,6:2,5:4,4:2,3:3,2:2", (6, 5), "18/13*/7", "18/12/7"
    ),
    "brings a back checker from the 23-point to safety on the 18-point.": judged(
        "23:1,21:2,18:2,9:2,8:3,6:3,1:2/21:2,13:2,11:2,9:3,8:2,6:2,5:2", (3, 2), "8/3", "23/18"
    ),
    "24/23 13/11 splits the back checkers": judged(OPENING, (2, 1), "13/10", "24/23 13/11"),
    "gets to the edge of the opponent's prime, on the 22-point": judged(
        "24:1,13:4,8:3,6:5,5:2/13:5,8:2,7:2,6:2,5:2,4:2", (2, 1), "13/10", "24/22 6/5"
    ),
    "makes the game a race. After the best play the player leads the race by 27 pips.": judged(
        "14:1,8:2,6:2/12:2,10:2,9:2", (6, 1), "8/2 8/7", "14/7"
    ),
    "bears off 2 checkers, and the actual play bears off 0.": judged(
        "6:1,2:1,1:1/6:3", (2, 1), "6/3", "2/off 1/off", "tavla"
    ),
    "pins a checker on the 7-point, with 18 pips still to go.": judged(
        "24:2,13:3/24:13,18:1", (6, 1), "13/12/6", "13/7* 13/12", "plakoto"
    ),
    "pins the mother.": judged("24:2,9:2,7:1/24:1,20:4", (6, 1), "9/2", "7/1* 9/8", "plakoto"),
    "The actual play leaves the mother alone where she can be pinned": judged(
        "24:2,13:2/24:10,7:1,5:2", (2, 1), "24/21", "13/11 13/12", "plakoto"
    ),
    "makes the 6-point. The 6-point blocks the opponent's 6s from his start point.": judged(
        "24:13,14:1,11:1/24:14,15:1", (5, 3), "24/19 24/21", "14/6", "fevga"
    ),
}


@pytest.mark.parametrize("words", EXAMPLES)
def test_the_best_plays_idea_is_named(words):
    text = str(play_reason(NET, *EXAMPLES[words]))
    assert words in text
    assert PlayCheck(*EXAMPLES[words]).is_true(text)


@pytest.mark.parametrize(
    ("code", "case"),
    [
        # The checker on the 2-point was out of play before it moved.
        (
            "buried",
            judged(
                "17:1,13:3,10:2,6:2,4:2,2:2,1:3/22:1,18:2,7:2,6:2,5:3,4:3,2:1,1:1",
                (4, 1),
                "17/13 2/1",
                "13/9 10/9",
            ),
        ),
        # Eight checkers stand behind the one on the 13-point.
        (
            "escape",
            judged(
                "24:3,23:1,19:2,15:2,13:2,6:1,5:1,4:1,3:1,2:1"
                "/23:1,22:2,21:1,20:1,19:1,13:1,9:1,8:2,6:1,5:2,4:1,2:1",
                (5, 1),
                "24/23 24/19",
                "24/19 13/12",
                "fevga",
            ),
        ),
        # The actual play moves a checker from further back than the best play does.
        (
            "escape",
            judged(
                "20:1,16:2,15:4,14:3,13:1,7:2,3:2"
                "/24:1,23:2,22:1,21:1,20:1,16:1,14:2,13:1,12:1,6:1,5:3",
                (4, 2),
                "16/14 7/3",
                "15/13 7/3",
                "fevga",
            ),
        ),
    ],
)
def test_an_idea_that_does_not_tell_the_plays_apart_is_left_out(code, case):
    assert code not in [reason.code for reason in reasons_for(NET, *case)]


def test_no_row_is_feared_that_the_rules_forbid():
    board = "24:8,23:2,22:1,21:1,20:2,9:1/24:8,23:1,22:1,20:1,19:1,18:1,13:1,7:1"
    reason = play_reason(NET, *judged(board, (5, 2), "24/22 9/4", "24/22 23/18", "fevga"))
    assert (reason.code, reason.values["point"]) in {("keep_point", 9), ("better_point", 9)}
    assert "his_row" not in reason.values


def test_a_made_point_keeps_its_code_and_its_value():
    reason = play_reason(NET, *FIVE_POINT)
    assert (reason.code, reason.values["point"]) == ("make_point", 5)


def test_hits_that_nobody_would_make_are_not_counted():
    """After 24/18 nearly every roll can hit somewhere, but most of them only on the ace point."""
    reason = play_reason(NET, *judged(OPENING, (5, 1), "24/18", "24/23 13/8"))
    assert (reason.code, reason.values["point"]) == ("blot", 18)
    assert reason.values["best_shots"] < 12 < reason.values["shots"] < 30


@pytest.mark.parametrize(
    ("case", "text"),
    [
        (FIVE_POINT, "8/5 6/5 makes the 6-point."),
        (FIVE_POINT, "13/9 makes the 5-point."),
        (FIVE_POINT, "The actual play gives up the 5-point, and 8/5 6/5 keeps it."),
        (FIVE_POINT, "8/5 6/5 makes the 5-point. The anchor on the 20-point allows bold play."),
        (LONG_HIT, "20/14*/13 hits on the 14-point, and gains 11 pips in the race."),
        (LAST_BLOT, "8/4(2) tidies up: it leaves 0 blot, and the actual play leaves 1."),
    ],
)
def test_the_reading_catches_a_false_sentence(case, text):
    assert not PlayCheck(*case).is_true(text)


def test_a_gammon_that_cannot_count_is_no_reason():
    board = Board.parse(CLASSIC, "6:2/6:2")
    played = RankedPlay(board, 0.0, Chances(0.50, win_gammon=0.05))
    best = RankedPlay(board, 0.04, Chances(0.52, win_gammon=0.30))
    for_money = Situation(CLASSIC, board, CubeState())
    assert play_reason(NET, for_money, (2, 1), played, best).code == "gammons_won"
    last_point = for_money._replace(score=Score(1, 1))
    reason = play_reason(NET, last_point, (2, 1), played, best)
    assert reason == Reason("chances", {"count": "50.0", "best": "52.0"})


def test_a_play_that_only_draws_is_not_said_to_win():
    game = variant("nardi", last_roll=True)
    second = Situation(game, Board.parse(game, "6:1,1:1/1:2"))
    plays = [RankedPlay(Board.parse(game, text), 0, Chances(0.5)) for text in ("1:1/1:2", "-/1:2")]
    assert play_reason(NET, second._replace(mover_started=True), (6, 1), *plays).code != "wins"
    assert str(play_reason(NET, second, (6, 1), *plays)) == "6/off 1/off wins the game at once."


RACE = Situation(CLASSIC, Board.parse(CLASSIC, "10:2,6:10/12:3,6:10"), CubeState())
BLITZ = Evaluation(Chances(0.70, win_gammon=0.40, lose_gammon=0.06), 0.9, 1.25)


@pytest.mark.parametrize(
    ("code", "situation", "cube", "text"),
    [
        (
            "wrong_take",
            RACE,
            Evaluation(Chances(0.85), 0.95, 1.3),
            "Winning 15.0% of games, and losing 0.0% by a gammon, is a pass. Without gammons, the "
            "take point for money is about 22%. The player trails in the race by 16 pips, "
            "96 to 80.",
        ),
        ("wrong_take", RACE, BLITZ, "about 22%. The gammons in this position make it about 36%."),
        (
            "wrong_take",
            RACE._replace(score=Score(2, 2)),
            Evaluation(Chances(0.72), 0.95, 1.2),
            "Without gammons, the take point at this score is about 32%.",
        ),
        (
            "missed_double",
            RACE._replace(cube=CubeState(2, "mover")),
            Evaluation(Chances(0.75), 0.8, 0.9),
            "Winning 75.0% of games, 0.0% by a gammon, is enough to redouble.",
        ),
        (
            "missed_double",
            RACE._replace(score=Score(4, 1)),
            Evaluation(Chances(0.4), 0.1, 0.3),
            "The opponent needs only 1 point, so a higher cube costs nothing.",
        ),
    ],
)
def test_the_cube_is_explained_by_the_take_point_and_the_race(code, situation, cube, text):
    reason = cube_reason(code, situation, cube)
    assert reason.code == code
    assert text in str(reason)
    assert is_true_of_cube(str(reason), situation, cube, is_taker=code == "wrong_take")


def test_a_take_point_that_contradicts_the_verdict_is_not_quoted():
    reason = cube_reason("wrong_take", RACE, Evaluation(Chances(0.70), 0.9, 1.1))
    assert "take point" not in str(reason)


def test_the_reading_catches_a_take_point_that_forgets_the_gammons():
    text = "Without gammons, the take point for money is about 22%."
    assert not is_true_of_cube(text, RACE, BLITZ, is_taker=True)


def test_the_page_says_in_english_what_the_command_says():
    english = json.loads((WEB / "locales" / "en.json").read_text(encoding="utf-8"))
    main_sentences = IDEAS | BY_CHANCES | CUBE_ERRORS
    templates = {Reason(code, {}).key: text for code, text in main_sentences.items()}
    templates |= {f"reason.detail.{name}": text for name, text in DETAILS.items()}
    for key, text in templates.items():
        plurals = re.sub(r"\{(\w+):(\w+)\}", r"{\1, plural, one {# \2} other {# \2s}}", text)
        named = re.sub(
            "[Tt]he actual play", "{made}", plurals
        )  # the page shows several plays at once
        assert english[key] == named.replace("'", "’")

"""The coach says nothing false of a ladder, a reserve, a home runner or counted checkers.

Either of two plays may be called the best here, so nothing depends on which one a net prefers.
"""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from tavla.coach.reasons import naming_reason, play_reason
from tavla.coach.reasons.naming import naming_reasons
from tavla.coach.reasons.plays import reasons_for
from tavla.engine import Chances, RankedPlay, Score, Situation
from tavla.engine.naming import RankedDouble
from tavla.rules import Board, Due, Game, Owed, Phase, legal_plays, parse_play, variant
from tavla.rules.owed import owed_at_the_start
from tests.coach.counted import NET
from tests.coach.long_turns import random_turns, situation_of
from tests.coach.readings import NamingCheck, PlayCheck

SIZES = {"win_size", "loss_size", "points"}
GAMES = {
    "tawla31": (variant("tawla31"), {"block_rolls", "head", *SIZES}),
    "gulbara": (variant("gulbara"), {"make_point", "gammon_risk"}),
    "gioul": (variant("gioul"), {"block_double", "keep_double", "next_group"}),
    "aceydeucey": (variant("aceydeucey"), {"enter", "hold_reserve", "waiting", "bigger_double"}),
    "counted aceydeucey": (variant("aceydeucey", scoring="checkers"), {"hit", *SIZES}),
    "counted mahbusa": (variant("mahbusa", scoring="checkers"), {"make_point", *SIZES}),
}
SCORES = (None, Score(9, 20), Score(2, 4))


def made_up(result, equity, random):
    """A play with chances from no net, so that every kind of gain turns up."""
    win = random.uniform(0.4, 0.45)
    won, lost = random.uniform(0, win), random.uniform(0, 1 - win)
    return RankedPlay(result, equity, Chances(win, won, won / 3, lost, lost / 3))


def comparisons(game, random):
    """Yield a check and all that could be said, for two random choices at each turn."""
    start = Game(
        variant=game, board=Board.start(game), phase=Phase.ROLL, owed=owed_at_the_start(game)
    )

    def judged(result, equity):
        play = made_up(result, equity, random)
        return play._replace(chances=play.chances.within(game))

    def named(state, die, equity):
        plays = legal_plays(game, state.board, (die, die))
        result = random.choice(plays).result if plays else state.board
        return RankedDouble(die, judged(result, equity))

    for state in random_turns(start, random):
        situation = situation_of(state, random.choice(SCORES))
        if state.phase is Phase.NAMING:
            die, best_die = random.sample(range(1, 7), 2)
            choices = named(state, die, 0), named(state, best_die, 0.1)
            yield NamingCheck(situation, *choices), naming_reasons(NET, situation, *choices)
        else:
            played, best = random.sample(state.plays, 2)
            case = situation, state.dice, judged(played.result, 0), judged(best.result, 0.1)
            yield PlayCheck(*case), reasons_for(NET, *case)


def read(name, count, every):
    game, _ = GAMES[name]
    said = Counter()
    for check, reasons in islice(comparisons(game, Random(name)), 0, count * every, every):
        for reason in reasons:
            said.update([reason.code, *reason.values])
            assert check.is_true(str(reason)), f"{vars(check)}: {reason}"
    return said


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
def test_every_kind_is_true_in_many_positions(name):
    _, kinds = GAMES[name]
    assert kinds - set(read(name, count=90, every=3)) == set()


@pytest.mark.parametrize("name", GAMES)
def test_and_in_a_few(name):
    assert len(read(name, count=8, every=5)) > 6


def judged(key, text, dice, played, best, owed=Owed()):  # noqa: B008 (it is frozen)
    game = variant(key)
    board = Board.parse(game, text)
    results = (parse_play(game, board, dice, play, owed.steps).result for play in (played, best))
    plays = (RankedPlay(each, 0, Chances(0.5)) for each in results)
    return Situation(game, board).owing(owed), dice, *plays


EXAMPLES = {
    "stops the runner once it is home, and starts 1 checker": judged(
        "tawla31", "24:14,10:1/24:14,9:1", (5, 3), "10/2", "24/21 10/5"
    ),
    "holds up the opponent's runner, which his other checkers must wait for": judged(
        "tawla31", "24:11,20:1,19:1,18:1,6:1/24:14,10:1", (2, 1), "6/3", "24/21"
    ),
    "all four 6s can be played next, against 0 after the actual play. "
    "The actual play would pass 24 pips to "
    "the opponent, and the best play 0.": judged(
        "gioul", "24:4,13:4/24:12,23:1,18:1,7:1", (5, 5), "13/8(4)", "24/19(4)"
    ),
    "blocks the opponent's 6s: he could play 0 of the four": judged(
        "gioul", "24:13,10:1,9:1/24:15", (2, 1), "24/21", "10/7"
    ),
    "holds back to wait for a shot in the opponent's home board": judged(
        "aceydeucey", "in:1,13:4,6:10/8:3,6:4,5:1,2:7", (4, 3), "in/18", "13/6"
    ),
}


@pytest.mark.parametrize("words", EXAMPLES)
def test_the_games_own_idea_is_named(words):
    [text] = [str(reason) for reason in reasons_for(NET, *EXAMPLES[words]) if words in str(reason)]
    assert PlayCheck(*EXAMPLES[words]).is_true(text)


def test_no_shots_are_counted_while_the_turn_goes_on():
    board = "8:2,6:2/24:1,6:2"
    rolled = judged("aceydeucey", board, (2, 2), "8/2 8/6", "8/4(2)")
    named = judged("aceydeucey", board, (2, 2), "8/2 8/6", "8/4(2)", Owed(Due.NAMED))
    assert any("shots" in reason.values for reason in reasons_for(NET, *rolled))
    assert not any("shots" in reason.values for reason in reasons_for(NET, *named))


def test_a_double_that_earns_the_extra_roll_is_preferred_for_that():
    game = variant("aceydeucey")
    board = Board.parse(game, "in:3,6:2/6:2,5:2")
    doubles = [
        RankedDouble(
            die, RankedPlay(parse_play(game, board, (die, die), play).result, 0, Chances(0.5))
        )
        for die, play in ((6, ""), (4, "in/21(3) 6/2"))
    ]
    situation = Situation(game, board).owing(Owed(Due.NAMING))
    text = str(naming_reason(NET, situation, *doubles))
    assert text == (
        "4-4: in/21(3) 6/2 uses all four dice and earns another roll, but 6s could use 0 of the "
        "four."
    )
    assert NamingCheck(situation, *doubles).is_true(text)


def test_a_counted_loss_is_told_in_points_and_never_as_a_gammon():
    situation, dice, played, best = judged("tawla31", "9:2,6:13/2:3,1:2", (3, 2), "6/1", "9/6 9/7")
    played = played._replace(chances=Chances(0, lose_gammon=1, lose_backgammon=1))
    best = best._replace(chances=Chances(0, lose_gammon=1, lose_backgammon=0.8))
    assert str(play_reason(NET, situation, dice, played, best)) == (
        "9/7 9/6 hurries home, because every checker left costs a point. A loss costs 15.0 points "
        "on average after the actual play, and 13.6 after the best play."
    )

"""The coach says nothing false."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from tavla.coach.reasons import cube_reason
from tavla.coach.reasons.plays import reasons_for
from tavla.coach.reasons.sentences import BY_CHANCES, CUBE_ERRORS, DETAILS, IDEAS
from tavla.engine import CubeState, Score, Situation
from tavla.rules import Board, outcome, variant
from tests.coach import cube_readings, readings
from tests.coach.counted import NET
from tests.coach.cube_readings import is_true_of_cube
from tests.coach.readings import PlayCheck, reading_of, sentences_of
from tests.coach.worded import worded

FAMILIES = {
    "hitting": (variant("classic"), variant("tavla", no_hit_and_run=True)),
    "hyper": (variant("hypergammon"),),
    "pinning": (variant("plakoto"), variant("mahbusa", mother_rule="instant")),
    "fevga": (variant("fevga"),),
    "nardi": (variant("nardi"), variant("nardi", koks=True, last_roll=True)),
}
CUBE_FAMILIES = FAMILIES | {"nardi": (variant("nardi", cube=True, head_exception="listed"),)}
SCORES = (None, Score(1, 1), Score(2, 4), Score(7, 7))
CUBE_SCORES = (None, None, Score(2, 2), Score(4, 2), Score(2, 4), Score(5, 1), Score(7, 9))
CUBES = (CubeState(), CubeState(), CubeState(2, "mover"))

# What the long test's positions must say, as codes and as the names of details.
EVERYWHERE = {"make_point", "keep_point", "better_point", "buried", "escape", "off", "chances"}
RACES = {"bear_in", "crossovers", "waste", "gap", "save_gammon", "gammon_risk", "gammon_chance"}
WITH_FIFTEEN = {"row", "stack", "unstack", "ace_stack"}
BLOTS = {"safer", "blot", "costly_blot", "tidy", "guard"}
HITS = {"hit", "two_hits", "better_hit", "tempo", "loose_hit", "duplication", "shots", "aim"}
CONTACT = {"stay", "disengage"}
BACK_CHECKERS = {"anchor", "keep_anchor", "split", "step_up", "lead_after", "deficit_after"}
BOARDS = {"point_on", "attack", "edge", "builders", "slot", "deep_point", "his_board", "own_board"}
COMING_HOME = {"clear", "prepare_clear", "next_turn", "own_anchor"}
MANY_CHECKERS = {"double_hit", "join", "spread", "home_points"}
ONLY_IN_BACKGAMMON = BACK_CHECKERS | BOARDS | COMING_HOME | MANY_CHECKERS
PINS = {"pin", "release", "hold_pin", "mother", "pin_shots"}
BLOCKS = {"head", "blocked", "blocked_die", "his_row", "followers"}
COMMON = EVERYWHERE | RACES
KINDS = {
    "hitting": COMMON | WITH_FIFTEEN | BLOTS | HITS | ONLY_IN_BACKGAMMON,
    "hyper": COMMON | BLOTS | HITS | CONTACT | {"wins", "save_backgammon"},
    "pinning": COMMON | WITH_FIFTEEN | BLOTS | PINS | BLOCKS,
    "fevga": COMMON | WITH_FIFTEEN | BLOCKS | {"taken"},
    "nardi": COMMON | WITH_FIFTEEN | BLOCKS | {"taken"},
}

# The long test reads two batches of positions, and more until every kind has been said.
BATCH = 250
MOST_BATCHES = 12


def positions(family, families=FAMILIES):
    """Positions with a choice, their dice, and their plays by the net. Some turns are random."""
    random = Random(family)
    while True:
        game = random.choice(families[family])
        cube = CubeState() if game.cube else None
        situation = Situation(game, Board.start(game), cube, random.choice(SCORES), True)
        while not outcome(
            game, situation.board.flipped(), mover_started=not situation.mover_started
        ):
            dice = random.randint(1, 6), random.randint(1, 6)
            plays = NET.rank(situation, dice)
            if len(plays) > 1:
                yield situation, dice, plays
            made = random.choice(plays) if random.random() < 0.2 else plays[0]
            situation = situation.after(made.result)


def read_plays(chosen):
    """Compare a random play with the best, and read all that could be said, not only the first.

    Returns how often each code and each value turned up, and the reasons that were false.
    """
    random = Random(1)
    said = Counter()
    false = []
    for situation, dice, (best, *others) in chosen:
        played = random.choice(others)
        check = PlayCheck(situation, dice, played, best)
        for reason in reasons_for(NET, situation, dice, played, best):
            said.update([reason.code, *reason.values])
            if not check.is_true(str(reason)):
                false.append(f"{situation.board} to {played.result}: {reason}")
    return said, false


def possible_errors(cube):
    if cube.double:
        yield "missed_double"
    else:
        yield "too_good" if cube.no_double > 1 else "early_double"
    yield "wrong_pass" if cube.take else "wrong_take"


def read_cubes(chosen):
    random = Random(1)
    said = Counter()
    false = []
    for position, _, _ in chosen:
        situation = position._replace(cube=random.choice(CUBES), score=random.choice(CUBE_SCORES))
        cube = NET.evaluate(situation) if situation.variant.cube else None
        if (
            cube is None
            or cube.double_take is None
            or abs(cube.after_double - cube.no_double) < 0.01
        ):
            continue
        for code in possible_errors(cube):
            reason = cube_reason(code, situation, cube)
            said.update([code, *reason.values])
            if not is_true_of_cube(str(reason), situation, cube, is_taker="wrong" in code):
                false.append(f"{situation[1:]} {cube}: {reason}")
    return said, false


@pytest.mark.long
@pytest.mark.parametrize("family", FAMILIES)
def test_every_kind_is_true_in_many_positions(family):
    unread = positions(family)
    unsaid = set(KINDS[family])
    for batch in range(MOST_BATCHES):
        said, false = read_plays(islice(unread, BATCH))
        assert false == []
        unsaid -= set(said)
        if not unsaid and batch > 0:
            break
    assert unsaid == set()


@pytest.mark.parametrize("family", FAMILIES)
def test_and_in_a_few(family):
    said, false = read_plays(islice(positions(family), 0, 160, 4))
    assert false == []
    assert len(said) > 12


@pytest.mark.parametrize("family", ["hitting", "hyper", "nardi"])
def test_what_is_said_of_the_cube_is_true(family):
    said, false = read_cubes(islice(positions(family, CUBE_FAMILIES), 800))
    assert false == []
    take_points = {"take_point", "score_take_point", "gammon_take_point"}
    answers = {"passer_wins", "close_taker_wins", "taker_wins", "opponent_away"}
    assert (take_points | answers | {"lead", "deficit"}) - set(said) == set()


def test_every_sentence_has_a_reading():
    patterns = readings.PATTERNS | cube_readings.PATTERNS
    for template in [
        *IDEAS.values(),
        *BY_CHANCES.values(),
        *CUBE_ERRORS.values(),
        *DETAILS.values(),
    ]:
        for sentence in sentences_of(worded(template, number=2, play="BEST")):
            assert reading_of(sentence, patterns)

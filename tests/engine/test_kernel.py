import os
import shutil
import subprocess
import sys
from functools import cache
from itertools import chain, islice, product

import pytest

from tavla.engine import CubeState, Score, Situation
from tavla.engine.janowski import cubeful_equity
from tavla.engine.kernel import Context, Effort
from tavla.engine.neural import Neural
from tavla.engine.stakes import stakes_of
from tavla.native.library import load_kernel, load_net, usable_builds
from tavla.rules import VARIANTS, Board, legal_plays, outcome, variant
from tests.engine import harness
from tests.engine.positions import GAMES, disagreements, name_of, random_games
from tests.support.cases import CASES_OF_PLAYS, read_cases

CLASSIC = VARIANTS["classic"]
ROLLS = list(product(range(1, 7), repeat=2))


def evaluate(game, text, plies=0, **more):
    situation = Situation(game, Board.parse(game, text), **more)
    return Neural(load_net(game.family), Effort(plies)).evaluate(situation)


@pytest.mark.parametrize("key", CASES_OF_PLAYS)
def test_plays_on_the_shared_cases(key):
    net = load_net(VARIANTS[key].family)
    context = Context(net.kernel)
    for case in read_cases(f"plays/{key}.jsonl"):
        game = variant(key, **case.get("options", {}))
        context.set_up(net, Situation(game, Board.parse(game, case["board"])), Effort())
        assert sorted(map(str, context.plays(case["dice"]))) == case["results"], case


@pytest.mark.parametrize("game", GAMES, ids=name_of)
def test_plays_and_endings_equal_the_referees(game):
    net = load_net(game.family)
    games = list(islice(random_games(game, seed=1), 15))
    assert list(disagreements(net, game, chain(*games))) == []
    for board, dice, _ in (turns[-1] for turns in games):
        for play in Neural(net, Effort()).rank(Situation(game, board), dice):
            if end := outcome(game, play.result):
                assert play.equity == (-end.value if end.winner == "opponent" else end.value)


@pytest.mark.long
def test_under_the_address_and_undefined_behaviour_sanitizers(tmp_path):
    if not shutil.which("gcc") or sys.platform != "linux":
        pytest.skip("the sanitizers' runtime needs gcc on Linux")
    compiler = ["gcc", "-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    built = harness.build(compiler, tmp_path / "kernel.so")
    runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    options = {"LD_PRELOAD": runtime, "ASAN_OPTIONS": "detect_leaks=0", "PYTHONMALLOC": "malloc"}
    command = [sys.executable, "-m", "tests.engine.harness", built]
    assert (
        subprocess.check_output(command, env=os.environ | options, cwd=harness.ROOT) == b"sound\n"
    )


@pytest.mark.parametrize("build", usable_builds()[:-1])
def test_the_other_builds_agree_with_the_fastest(build):
    nets = harness.net_in(load_kernel(build), CLASSIC), load_net("hitting")
    for board, _, _ in next(random_games(CLASSIC)):
        a, b = (Neural(net, Effort()).evaluate(Situation(CLASSIC, board)) for net in nets)
        assert a.chances == pytest.approx(b.chances, abs=1e-4)


@cache
def exact_chance(board):
    """Two-sided brute force, in which each side plays knowing the other's position."""
    if not any(board.his):
        return 0
    best = (
        max(1 - exact_chance(play.result.flipped()) for play in legal_plays(CLASSIC, board, roll))
        for roll in ROLLS
    )
    return sum(best) / 36


@pytest.mark.parametrize("text", ["6:1/1:1", "5:1,2:1/1:1", "4:2/3:2", "6:1,4:1,1:1/5:1,2:2"])
def test_the_bear_off_table_equals_brute_force(text):
    expected = exact_chance(Board.parse(CLASSIC, text))
    assert evaluate(CLASSIC, text).chances == pytest.approx((expected, 0, 0, 0, 0), abs=2e-4)


def test_the_last_roll_counts_a_draw_as_half():
    nardi = variant("nardi", last_roll=True)
    assert evaluate(nardi, "6:1/-").chances.win == pytest.approx(27 / 72)
    assert evaluate(nardi, "1:1/6:1", mover_started=True).chances.win == pytest.approx(1 - 27 / 72)
    # From the 12-point, only 6-6, 4-4 and 3-3 bring a checker home and then take one off.
    assert evaluate(nardi, "12:1,6:14/-").chances.lose_gammon == pytest.approx(1 - 3 / 36)


@pytest.mark.parametrize("score", [None, Score(3, 5), Score(2, 4), Score(7, 1), Score(11, 9)])
@pytest.mark.parametrize("cube", [CubeState(), CubeState(2, "mover"), CubeState(2, "opponent")])
def test_the_cube_formula_equals_its_python_twin(cube, score):
    for board, _, _ in next(random_games(CLASSIC))[:30]:
        situation = Situation(CLASSIC, board, cube, score)
        found = Neural(load_net("hitting"), Effort()).evaluate(situation)
        expected = cubeful_equity(stakes_of(situation).levels, cube.owner, found.chances)
        assert found.no_double == pytest.approx(expected, abs=1e-4)


def test_one_roll_ahead_is_the_mean_of_the_best_plays():
    engine = Neural(load_net("hitting"), Effort())
    situation = Situation(CLASSIC, Board.start(CLASSIC))
    mean = sum(engine.rank(situation, roll)[0].equity for roll in ROLLS) / 36
    assert evaluate(CLASSIC, str(situation.board), 1).no_double == pytest.approx(mean, abs=0.002)


def test_the_node_count_caps_the_search():
    net = load_net("hitting")
    situation = Situation(CLASSIC, Board.start(CLASSIC))
    wide = Effort(2, keep=(12, 12, 12), window=(9, 9, 9))
    deep = [
        sum(play.plies == 2 for play in Neural(net, effort).rank(situation, (2, 1)))
        for effort in (wide, wide._replace(max_evaluations=4000))
    ]
    assert deep[0] == 12
    assert 2 <= deep[1] < 6


def test_a_board_built_by_hand_cannot_overflow_the_kernel():
    crowded = Board((0, *[1] * 25), (0,) * 26)
    with pytest.raises(ValueError, match="not a position"):
        Neural(load_net("hitting"), Effort()).rank(Situation(CLASSIC, crowded), (1, 1))

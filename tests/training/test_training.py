import shutil
from itertools import combinations_with_replacement, pairwise, product
from random import Random

import numpy as np
import pytest

from tavla.engine import Situation
from tavla.engine.inputs import COMPUTED_INPUTS
from tavla.engine.kernel import Context, Effort, Net
from tavla.engine.neural import Neural
from tavla.engine.structures import unpack_board
from tavla.native.library import load_kernel, load_net, read_weights, weights_path
from tavla.records import FormatError
from tavla.rules import VARIANTS, Board, legal_plays
from tavla.training import gate
from tavla.training.model import Pairs, fresh_layers, main_gradients, pruning_gradients
from tavla.training.run import PIP_LIMITS, Run
from tavla.training.samples import stacks_of
from tavla.training.selfplay import SelfPlay
from tavla.training.starts import forced_start
from tests.support.cases import SAMPLES

HYPER = VARIANTS["hypergammon"]
ROLLS = list(combinations_with_replacement(range(1, 7), 2))


def board_of(position):
    return unpack_board(position.tobytes())


def samples_of(weights, count=200):
    selfplay = SelfPlay(Net(load_kernel(), weights), weights.family, threads=1)
    return selfplay, np.concatenate(selfplay.play(count, 0, np.random.default_rng(0)))


def affine(inputs, layer):
    return inputs @ layer[:-1] + layer[-1]


def outputs(layers, inputs, stacks):
    def of_one(row, stack):
        left, right = np.split(np.maximum(affine(row, layers[0]), 0), 2)
        hidden = left * right
        for layer in layers[1:3]:
            hidden = np.maximum(affine(hidden, layer[stack]), 0)
        return 1 / (1 + np.exp(-affine(hidden, layers[3][stack])[:5]))

    return np.array([of_one(row, stack) for row, stack in zip(inputs, stacks, strict=True)])


def make_stacks_differ(layers, random):
    for layer in layers[1:4]:
        layer += random.normal(0, 0.05, layer.shape)


def assert_gradients(gradients, layers, loss):
    random = np.random.default_rng(1)
    for gradient, layer in zip(gradients, layers, strict=True):
        nudge = random.normal(0, 1e-7, layer.shape)
        before = loss()
        layer += nudge
        assert loss() - before == pytest.approx((gradient * nudge).sum(), rel=0.01)
        layer -= nudge


@pytest.mark.parametrize("more_inputs", [(), ("race", "his.rear", "mine.shots")], ids=len)
def test_numpy_and_the_kernel_compute_the_same_net(tmp_path, monkeypatch, more_inputs):
    monkeypatch.setitem(COMPUTED_INPUTS, "hyper", more_inputs + COMPUTED_INPUTS["hyper"])
    monkeypatch.setitem(PIP_LIMITS, "hyper", (20, 45))
    run = Run(tmp_path, "hyper", 128)
    make_stacks_differ(run._layers, np.random.default_rng(0))
    selfplay, samples = samples_of(run.weights(), 600)
    layers = [layer.astype(np.float16).astype(np.float32) for layer in run._layers]
    stacks = stacks_of(samples["position"], (20, 45))
    assert set(stacks) == set(range(9))
    wins = outputs(layers, selfplay.inputs(samples["position"]), stacks)[:, 0]
    assert wins.std() > 5e-4  # far more than the tolerance below
    assert wins == pytest.approx(samples["estimate"][:, 0], abs=1e-5)


def test_the_gradients_match_finite_differences():
    random = np.random.default_rng(0)
    layers = [layer.astype(np.float64) for layer in fresh_layers("hyper", 64, (30,), random)]
    make_stacks_differ(layers, random)
    inputs, rivals = random.random((2, 8, 416)) * 0.2
    stacks = np.array([3, 0, 0, 1, 3, 1, 0, 3])  # the third stack has no row
    targets = outputs(layers, inputs, stacks) + random.normal(0, 0.003, (8, 5))
    gap_weights = np.array([0, 1, 5, 20])

    def main_loss():
        p = outputs(layers, inputs, stacks)
        each = -targets * np.log(p) - (1 - targets) * np.log(1 - p)
        of_positions, of_siblings = np.split((p - targets) @ [2, 1, 1, -1, -1], 2)
        gaps = gap_weights * np.square(of_positions - of_siblings) / 2
        return ((each * [2, 1, 1, 1, 1]).sum() + gaps.sum()) / 8

    def half_square():
        a, b = (
            affine(np.maximum(affine(x[:, :384], layers[4]), 0), layers[5])
            for x in (inputs, rivals)
        )
        return np.square(b - a).sum() / 16

    pairs = Pairs(inputs, stacks, targets, gap_weights)
    assert_gradients(main_gradients(layers[:4], pairs), layers[:4], main_loss)
    assert_gradients(
        pruning_gradients(layers[4:], inputs, rivals, np.zeros(8)), layers[4:], half_square
    )


def test_a_run_learns_resumes_and_must_win_to_replace(tmp_path):
    run = Run(tmp_path / "run", "hyper", 64)
    target = tmp_path / "hyper.tnet"
    assert gate.challenge(run.weights(), target, HYPER, 200) == (True, None)
    rounds = run.train(minutes=1000)
    for _ in range(40):
        next(rounds)
    rounds.close()
    resumed = Run(tmp_path / "run", "hyper")
    assert resumed.weights() == run.weights()
    assert gate.challenge(resumed.weights(), target, HYPER, 2000).replaced
    assert read_weights(target, "hyper") == run.weights()

    shutil.copy(weights_path("hyper"), target)
    assert not gate.challenge(resumed.weights(), target, HYPER, 2000).replaced
    assert target.read_bytes() == weights_path("hyper").read_bytes()


@pytest.mark.parametrize("version", [1, 2])
def test_a_checkpoint_resumes_and_a_damaged_one_is_named(tmp_path, version):
    checkpoint = shutil.copy(SAMPLES / f"training-v{version}.npz", tmp_path / "checkpoint.npz")
    assert (
        Run(tmp_path, "hyper").weights().halves
        == read_weights(SAMPLES / f"net-v{version}.tnet", "hyper").halves
    )
    with pytest.raises(FormatError, match="run of the hyper games"):
        Run(tmp_path, "nardi")
    checkpoint.write_bytes(checkpoint.read_bytes()[:999])
    with pytest.raises(FormatError, match="cannot resume"):
        Run(tmp_path, "hyper")


@pytest.mark.long
def test_a_run_carries_on_from_shipped_weights_once(tmp_path):
    shipped = read_weights(weights_path("hyper"), "hyper")
    run = Run(tmp_path, "hyper", 64)
    run.begin_from(shipped)
    assert run.weights().halves == shipped.halves
    rounds = run.train(minutes=1000)
    assert next(rounds).games > shipped.training["games"]
    rounds.close()
    resumed = Run(tmp_path, "hyper")
    resumed.begin_from(shipped)
    assert resumed.weights().halves == run.weights().halves != shipped.halves


def test_a_run_begins_like_another_family_and_counts_only_its_own_training(tmp_path):
    fevga = read_weights(weights_path("fevga"), "fevga")
    run = Run(tmp_path, "gulbara", 64)
    run.begin_like(fevga)
    begun = run.weights()
    assert begun.training["origin"] == "the fevga net"
    assert begun.training["cpu_minutes"] == 0
    # The new family has more inputs, and they must not yet change what the net says.
    game = VARIANTS["gulbara"]
    situation = Situation(game, Board.parse(game, "24:11,20:2,15:1,9:1/24:12,19:2,10:1"))
    old, new = (Neural(Net(load_kernel(), weights), Effort()) for weights in (fevga, begun))
    assert new.evaluate(situation).chances == pytest.approx(old.evaluate(situation).chances)


def test_a_net_with_one_stack_is_given_more_and_judges_as_before(tmp_path, monkeypatch):
    monkeypatch.setitem(PIP_LIMITS, "hyper", (20, 45))
    single = read_weights(weights_path("hyper"), "hyper")
    run = Run(tmp_path, "hyper")
    run.begin_from(single)
    assert run.weights().pip_limits == (20, 45)
    assert samples_of(run.weights())[1].tobytes() == samples_of(single)[1].tobytes()


def test_a_sibling_is_another_play_of_the_same_roll_and_is_judged_one_roll_ahead():
    net = load_net("hyper")
    selfplay = SelfPlay(net, "hyper", threads=1)
    ahead = Neural(net, Effort(1))
    siblings = 0
    for game in selfplay.play(60, 0, np.random.default_rng(0)):
        for before, sample in pairwise(game):
            results = {board_of(sample[key]).flipped() for key in ("position", "sibling")}
            if len(results) == 1:
                continue
            siblings += 1
            rolls = (legal_plays(HYPER, board_of(before["position"]), dice) for dice in ROLLS)
            assert any(results <= {play.result for play in plays} for plays in rolls)
            judged = ahead.evaluate(Situation(HYPER, board_of(sample["sibling"])))
            assert judged.chances == pytest.approx(sample["sibling_target"], abs=1e-4)
    assert siblings > 20


def test_luck_averages_nothing_and_favours_the_roll_that_hits():
    context = Context(load_kernel())
    board = Board.parse(HYPER, "20:1,6:2/11:1,3:2")
    context.set_up(load_net("hyper"), Situation(HYPER, board), Effort())
    lucks = [context.luck(dice) for dice in product(range(1, 7), repeat=2)]
    assert sum(lucks) == pytest.approx(0, abs=1e-4)
    assert context.luck((6, 1)) > 0.2 > 0 > context.luck((2, 1))


def test_against_another_net_that_net_makes_every_other_play(tmp_path):
    learner = Net(load_kernel(), Run(tmp_path, "hyper", 64).weights())
    frozen = load_net("hyper")
    bare = Neural(frozen, Effort())

    def is_its_choice(before, after):
        ranked = (bare.rank(Situation(HYPER, board_of(before)), dice) for dice in ROLLS)
        return board_of(after).flipped() in [plays[0].result for plays in ranked]

    def has_its_side(game):
        chosen = [is_its_choice(*pair) for pair in pairwise(game["position"])]
        return all(chosen[::2]) or all(chosen[1::2])

    def games(against):
        return SelfPlay(learner, "hyper", 1, against).play(300, 0, np.random.default_rng(0))

    assert all(map(has_its_side, games(frozen)))
    assert not all(map(has_its_side, games(None)))


def test_forced_starts_are_legal_and_in_contact():
    classic = VARIANTS["classic"]
    random = Random(0)
    boards = [forced_start(random) for _ in range(2000)]
    for board in boards:
        assert Board.parse(classic, str(board)) == board
        assert sum(max(p for p, n in enumerate(side) if n) for side in board[:2]) > 25
    assert len(set(boards)) == len(boards)

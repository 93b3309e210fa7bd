import shutil

import numpy as np
import pytest

from tavla.engine.kernel import Net
from tavla.native.library import load_kernel, read_weights, weights_path
from tavla.records import FormatError
from tavla.rules import VARIANTS
from tavla.training import gate
from tavla.training.model import fresh_layers, main_gradients, pruning_gradients
from tavla.training.run import Run
from tavla.training.selfplay import SelfPlay
from tests.cases import SAMPLES

HYPER = VARIANTS["hypergammon"]


def samples_of(run):
    selfplay = SelfPlay(Net(load_kernel(), run.weights()), "hyper", threads=1)
    return selfplay, np.concatenate(selfplay.play(200, 0, np.random.default_rng(0)))


def affine(inputs, layer):
    return inputs @ layer[:-1] + layer[-1]


def outputs(layers, inputs):
    left, right = np.split(np.maximum(affine(inputs, layers[0]), 0), 2, axis=1)
    hidden = left * right
    for layer in layers[1:3]:
        hidden = np.maximum(affine(hidden, layer), 0)
    return 1 / (1 + np.exp(-affine(hidden, layers[3])[:, :5]))


def assert_gradients(gradients, layers, loss):
    random = np.random.default_rng(1)
    for gradient, layer in zip(gradients, layers, strict=True):
        nudge, before = random.normal(0, 1e-7, layer.shape), loss()
        layer += nudge
        assert loss() - before == pytest.approx((gradient * nudge).sum(), rel=0.01)
        layer -= nudge


def test_numpy_and_the_kernel_compute_the_same_net(tmp_path):
    run = Run(tmp_path, "hyper", 128)
    selfplay, samples = samples_of(run)
    layers = [layer.astype(np.float16).astype(np.float32) for layer in run._layers]
    wins = outputs(layers, selfplay.inputs(samples["position"]))[:, 0]
    assert wins.std() > 1e-3
    assert wins == pytest.approx(samples["estimate"][:, 0], abs=1e-5)


def test_the_gradients_match_finite_differences():
    random = np.random.default_rng(0)
    layers = [layer.astype(np.float64) for layer in fresh_layers(64, random)]
    inputs, rivals = random.random((2, 8, 416)) * 0.2
    targets = random.random((8, 5))

    def cross_entropy():
        p = outputs(layers, inputs)
        each = -targets * np.log(p) - (1 - targets) * np.log(1 - p)
        return (each * [2, 1, 1, 1, 1]).sum() / 8

    def half_square():
        a, b = (
            affine(np.maximum(affine(x[:, :384], layers[4]), 0), layers[5])
            for x in (inputs, rivals)
        )
        return np.square(b - a).sum() / 16

    assert_gradients(main_gradients(layers[:4], inputs, targets)[0], layers[:4], cross_entropy)
    assert_gradients(
        pruning_gradients(layers[4:], inputs, rivals, np.zeros(8)), layers[4:], half_square
    )


def test_a_run_learns_resumes_and_must_win_to_replace(tmp_path):
    run, target = Run(tmp_path / "run", "hyper", 64), tmp_path / "hyper.tnet"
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


def test_a_version_1_checkpoint_resumes_and_a_damaged_one_is_named(tmp_path):
    checkpoint = shutil.copy(SAMPLES / "training-v1.npz", tmp_path / "checkpoint.npz")
    assert (
        Run(tmp_path, "hyper").weights().halves
        == read_weights(SAMPLES / "net-v1.tnet", "hyper").halves
    )
    with pytest.raises(FormatError, match="run of the hyper games"):
        Run(tmp_path, "nardi")
    checkpoint.write_bytes(checkpoint.read_bytes()[:999])
    with pytest.raises(FormatError, match="cannot resume"):
        Run(tmp_path, "hyper")

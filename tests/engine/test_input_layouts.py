"""Each family has its own inputs, and a net that was trained on other ones is refused."""

import json
import shutil
from typing import get_args

import numpy as np
import pytest

from benchmarks.signature import signature
from tavla.engine import EngineError
from tavla.engine.inputs import BOARD_INPUTS, COMPUTED_INPUTS, input_tag
from tavla.engine.kernel import Net
from tavla.engine.weights import Weights
from tavla.native.library import load_kernel, load_net, read_weights, weights_path
from tavla.records import FormatError
from tavla.rules import VARIANTS
from tavla.rules.variants import Family
from tavla.training.run import Run
from tavla.training.selfplay import SelfPlay
from tests.support.cases import SAMPLES

FAMILIES = get_args(Family)


def shipped(family):
    return read_weights(weights_path(family), family)


def add_input(monkeypatch, family, name):
    monkeypatch.setitem(COMPUTED_INPUTS, family, (*COMPUTED_INPUTS[family], name))


@pytest.mark.parametrize("family", [family for family in FAMILIES if weights_path(family).exists()])
def test_a_file_is_written_with_its_familys_tag(family):
    data = shipped(family).to_bytes()
    assert json.loads(data.partition(b"\n")[0])["inputs"] == input_tag(family)
    assert Weights.from_bytes(data, family) == shipped(family)


def test_a_new_input_refuses_that_familys_nets_by_name_and_no_others(monkeypatch):
    old_tag = input_tag("fevga")
    tagged = shipped("fevga").to_bytes()
    untagged = tagged.replace(f'"inputs": "{old_tag}", '.encode(), b"")
    assert untagged != tagged
    nardi_before = signature(load_kernel(), VARIANTS["nardi"])
    add_input(monkeypatch, "fevga", "mine.shots")
    for data in (untagged, tagged):
        with pytest.raises(EngineError, match=f"fevga weights.*{old_tag}.*{input_tag('fevga')}"):
            Weights.from_bytes(data, "fevga")
    assert signature(load_kernel(), VARIANTS["nardi"]) == nardi_before


def test_the_same_inputs_in_another_order_are_another_layout(monkeypatch):
    monkeypatch.setitem(COMPUTED_INPUTS, "nardi", COMPUTED_INPUTS["nardi"][::-1])
    with pytest.raises(EngineError, match="trained on the input layout"):
        shipped("nardi")


def test_a_checkpoint_of_another_layout_is_not_resumed(monkeypatch, tmp_path):
    shutil.copy(SAMPLES / "training-v1.npz", tmp_path / "checkpoint.npz")
    old_tag = input_tag("hyper")
    add_input(monkeypatch, "hyper", "mine.deepest_pin")
    with pytest.raises(FormatError, match=f"cannot resume.*{old_tag}"):
        Run(tmp_path, "hyper")


def test_a_family_with_a_new_input_trains_and_its_net_loads(monkeypatch, tmp_path):
    add_input(monkeypatch, "hyper", "mine.deepest_pin")
    run = Run(tmp_path, "hyper", 64)
    rounds = run.train(minutes=1000)
    next(rounds)
    rounds.close()
    assert read_weights(run.snapshot_path(0), "hyper") == Run(tmp_path, "hyper").weights()


def test_an_input_that_the_kernel_does_not_compute_is_named(monkeypatch):
    weights = shipped("nardi")
    add_input(monkeypatch, "nardi", "mine.timing")
    with pytest.raises(EngineError, match=r"computes no input called mine\.timing"):
        Net(load_kernel(), weights)


@pytest.mark.parametrize("family", FAMILIES)
def test_the_kernel_computes_every_input_that_a_family_names(family):
    selfplay = SelfPlay(load_net(family), family, threads=1)
    samples = np.concatenate(selfplay.play(2400, 0, np.random.default_rng(0)))
    columns = selfplay.inputs(samples["position"])[:, BOARD_INPUTS:].T
    fields = [name.rpartition(".")[2] for name in COMPUTED_INPUTS[family]]
    varying = {field for field, values in zip(fields, columns, strict=True) if np.ptp(values)}
    assert varying == set(fields)

import json
from functools import partial

import pytest

from tavla.app.service import Commands, answer
from tavla.native.library import load_net
from tests.app import tour
from tests.app.pyodide import in_pyodide

PRELUDE = "import json, functools, bridge\nfrom tests.app import tour\n"


def test_every_command_answers_as_it_does_natively():
    ask = "tour.asker(functools.partial(bridge.answer, bridge.Commands(bridge.net_loader(host))))"
    there = in_pyodide(f"{PRELUDE}print(json.dumps(tour.tour({ask})))")
    here = tour.tour(tour.asker(partial(answer, Commands(load_net))))
    assert there == json.loads(json.dumps(here))
    assert [there[key][0]["difference"] for key in tour.VARIANTS] == [None] * 6
    assert (there["online"]["difference"], there["online"]["witnessed"]) == (None, True)


def test_wasm_agrees_with_the_native_kernel():
    there = in_pyodide(f"{PRELUDE}print(json.dumps(tour.judgements(bridge.net_loader(host))))")
    assert there == pytest.approx(tour.judgements(load_net), abs=1e-3)


def test_the_packed_library_keeps_line_numbers_but_not_columns():
    positions = in_pyodide(f"{PRELUDE}print(json.dumps([*bridge.connect.__code__.co_positions()]))")
    assert any(line for line, *_ in positions)
    assert {column for _, _, column, _ in positions} == {None}

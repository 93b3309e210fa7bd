"""The kernel refuses what it would get wrong: other structs than Python's, and too many plays."""

import ctypes.util
import shutil
import sys
from dataclasses import replace

import pytest

from tavla.engine import Computer, EngineError, Situation
from tavla.engine.kernel import Context, Effort, checked_facts
from tavla.engine.neural import Neural
from tavla.engine.structures import (
    CONTEXT_START,
    MAX_CHECKERS,
    MAX_PLAYS,
    RULES,
    SIDE,
    check_facts,
    expected_facts,
)
from tavla.native.library import SharedLibrary, load_kernel, load_net
from tavla.rules import BAR, VARIANTS, Board, BoardError, Match, Side, events, legal_plays
from tests.app.pyodide import in_pyodide
from tests.engine import harness
from tests.engine.positions import MOST_PLAYS

CLASSIC = VARIANTS["classic"]
START = Situation(CLASSIC, Board.start(CLASSIC))


@pytest.fixture(scope="module")
def kernel_with_a_new_rule(tmp_path_factory):
    """A kernel whose `Rules` has gained a field that Python has not been told of."""
    folder = tmp_path_factory.mktemp("kernel")
    sources = shutil.copytree(harness.ROOT / "kernel", folder / "sources")
    header = sources / "position.h"
    header.write_text(header.read_text().replace("} Rules;", "int32_t new_rule; } Rules;"))
    compiler = [sys.executable, "-m", "ziglang", "cc", "-O3", "-nostdlib"]
    description = [sources / "description.c"]
    return SharedLibrary(harness.build(compiler, folder / "kernel.so", description))


def test_a_kernel_with_another_struct_is_named_and_the_heuristic_plays(kernel_with_a_new_rule):
    told = []
    computer = Computer(
        "master", lambda _: harness.net_in(kernel_with_a_new_rule, CLASSIC), on_fallback=told.append
    )
    assert computer.decide(Match.new().roll(3, 1)) == events.Move(Side.WHITE, "8/5 6/5")
    assert f"Rules is {RULES.size + 4} in the kernel and {RULES.size} in Python" in str(told[0])


def test_every_size_offset_and_constant_is_compared():
    facts = checked_facts(load_kernel())
    for name in expected_facts():
        with pytest.raises(EngineError, match=f"{name} is {facts[name] + 4} in the kernel"):
            check_facts({**facts, name: facts[name] + 4})
        with pytest.raises(EngineError, match=f"{name} is missing in the kernel"):
            check_facts({key: value for key, value in facts.items() if key != name})


def test_a_library_that_does_not_describe_itself_is_refused():
    with pytest.raises(EngineError, match="has no function tk_facts"):
        Context(SharedLibrary(ctypes.util.find_library("c")))


def test_the_wasm_kernel_is_checked_too():
    message = in_pyodide(
        "import json, bridge\n"
        "from tavla.engine import EngineError, structures\n"
        "structures.RULES.offsets['head'] = 1\n"
        "try:\n"
        "    bridge.net_loader(host)('hitting')\n"
        "except EngineError as error:\n"
        "    print(json.dumps(str(error)))\n"
    )
    assert f"Rules.head is {RULES.offsets['head']} in the kernel and 1 in Python" in message


@pytest.mark.parametrize(("game", "text"), MOST_PLAYS, ids=range(len(MOST_PLAYS)))
def test_the_most_scattered_boards_fit_in_the_list(game, text):
    board = Board.parse(game, text)
    context = Context(load_kernel())
    context.set_up(load_net(game.family), Situation(game, board), Effort())
    assert 500 < len(context.plays((1, 1))) == len(legal_plays(game, board, (1, 1))) <= MAX_PLAYS


def test_a_variant_with_more_checkers_than_the_bound_assumes_is_refused():
    crowded = replace(CLASSIC, start=((24, MAX_CHECKERS + 1),))
    with pytest.raises(BoardError, match="that the kernel can hold"):
        Neural(load_net("hitting"), Effort()).rank(Situation(crowded, Board.start(crowded)), (1, 1))


def overcrowded_context():
    """A context that holds 22 lone checkers, written in past the guard in `set_up`."""
    context = Context(load_kernel())
    context.set_up(
        load_net("hitting"), Situation(CLASSIC, Board.parse(CLASSIC, "6:1/24:2")), Effort(1)
    )
    points = bytes(1 if 3 <= point <= 24 else 0 for point in range(1, BAR + 1))
    side = SIDE.pack(at=(0, points, 0), started=False, pinned=0)
    context.kernel.write(context.address + CONTEXT_START.offsets["position"], side)
    return context


@pytest.mark.parametrize(
    "ask",
    [lambda context: context.plays((1, 1)), lambda context: context.rank((1, 1)), Context.evaluate],
    ids=["listing", "ranking", "inside the search"],
)
def test_a_list_that_overflows_is_an_error_and_the_context_recovers(ask):
    context = overcrowded_context()
    with pytest.raises(EngineError, match="more plays than the search kernel can list"):
        ask(context)
    context.set_up(load_net("hitting"), START, Effort())
    assert len(context.plays((1, 1))) == len(legal_plays(CLASSIC, START.board, (1, 1)))

"""Replay, review and Insights for matches with a ladder or a named double."""

from functools import partial

import pytest

from tavla.app.service import Commands, answer
from tavla.native.library import load_net
from tests.app.tour import asker
from tests.support.cases import SAMPLES
from tests.support.long_turn_matches import PASSED_SIXES, WRONG_DOUBLE

ask = asker(partial(answer, Commands(load_net)))


def decisions_in(file, *, quick=False):
    return ask("review", file, game=0, quick=quick)["decisions"]


def test_a_replay_says_where_dice_came_from():
    moves = ask("replay_file", PASSED_SIXES, game=0, viewer=0)["moves"]
    found = [(m["number"], m["event"].get("origin"), m["event"].get("steps_owed")) for m in moves]
    assert found == [(1, None, None), (2, "climbed", None), (2, "passed", 3), (3, None, None)]


@pytest.mark.parametrize("sample", ["match-v1-ladder.json", "match-v1-acey-deucey.json"])
def test_a_record_its_export_and_its_review_number_the_plays_alike(sample):
    record = (SAMPLES / sample).read_bytes()
    exported = ask("convert", record, extension=".mat").encode()
    moves = [move for move in ask("replay", record, game=0, viewer=1)["moves"] if move["number"]]
    assert moves == ask("replay_file", exported, game=0, viewer=1)["moves"]
    plays = [each for each in decisions_in(record, quick=True) if each["kind"] == "play"]
    assert [(each["move"], each["side"], each["made"]) for each in plays] == [
        (move["number"], move["event"]["side"], move["event"]["play"]) for move in moves
    ]
    unrolled = [each for each, move in zip(plays, moves, strict=True) if "origin" in move["event"]]
    assert {each["luck"] for each in unrolled} == {0}


def test_a_wrong_double_is_a_leak_with_an_example():
    decisions = decisions_in(WRONG_DOUBLE)
    digest = ask("digest", WRONG_DOUBLE, decisions=decisions, depth="standard")
    errors, *_, game, move = digest["sides"][0]["leaks"]["wrong_naming"]
    assert (errors, game, move) == (1, 1, 2)
    (naming,) = (each for each in decisions if each["kind"] == "name")
    diagram = ask("example_diagram", decision=naming)
    assert {step["die"] for step in diagram["played"]} == {1}
    assert [step["die"] for step in diagram["best"]] == [6] * 4
    assert ask("rate", decisions=decisions)["match"][0]["cube_pr"] is None


@pytest.mark.parametrize("file", [WRONG_DOUBLE, PASSED_SIXES], ids=["naming", "ladder"])
def test_a_decision_within_a_turn_is_judged_again_by_a_deeper_search(file):
    before = decisions_in(file)[1 if file is WRONG_DOUBLE else 0]
    after = ask("judge_one_deeply", file, decision=before, results=[])
    assert (after["kind"], after["is_within_turn"]) == (before["kind"], True)

    def depths(decision):
        return [each["plies"] for each in decision.get("doubles") or decision["plays"]]

    assert min(depths(after)) > max(depths(before))

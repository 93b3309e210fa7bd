"""The command in the games with a ladder, the 1-2, or points for the checkers left."""

import json

import pytest

from tavla.records import MatchRecord, verify
from tests.cli.test_commands import tavla


@pytest.mark.parametrize("key", ["gioul", "aceydeucey"])
def test_a_whole_game_in_the_terminal(key, tmp_path):
    path = tmp_path / "match.json"
    # "1" is the first play in the list, and also names 1-1.
    flags = ["-v", key, "--length", 1, "--level", "regular", "--out", path]
    shown = tavla("play", *flags, lines=["1"] * 3000).stdout
    record = MatchRecord.from_json(path.read_bytes())
    assert verify(record) is None
    assert "Not possible" not in shown
    assert "leave the match" not in shown


def test_a_hint_plays_only_the_dice_that_were_passed():
    shown = tavla("hint", "-v", "gioul", "start", "55", "--due", "passed", "--steps", 1).stdout
    assert "O to play one passed 5, then 6-6" in shown
    assert " 24/19 " in shown


def test_a_hint_ranks_the_doubles_after_a_one_two():
    flags = ["-v", "aceydeucey", "6:4/1:1", "--due", "naming"]
    doubles = json.loads(tavla("hint", *flags, "--json").stdout)["doubles"]
    assert (doubles[0]["die"], doubles[0]["notation"], len(doubles)) == (6, "6/off(4)", 6)
    assert "6-6: 6/off(4)" in tavla("hint", *flags).stdout


def test_a_hint_gives_points_and_no_gammons_where_checkers_are_counted():
    shown = tavla("hint", "-v", "tawla31", "2:1,1:1/6:5", "21", "--away", "31-20").stdout
    assert "+5.00" in shown
    assert "Gammon" not in shown
    assert "LBG" not in shown

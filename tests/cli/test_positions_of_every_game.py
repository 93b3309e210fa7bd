"""A link to Analysis, and board text of another game, as the POSITION of a command."""

import json

from tests.cli.test_commands import tavla

PASSED_FOURS = "https://example.org/#/analysis/gulbara;13:2,9:1_5:3;44;;;;;;opponent;;;;passed,2,01"


def notations(*arguments):
    answer = json.loads(tavla("hint", *arguments, "--depth", "quick", "--json").stdout)
    return {play["notation"] for play in answer["plays"]}


def test_a_link_brings_what_is_owed_until_other_dice_are_given():
    assert notations(PASSED_FOURS) == {"13/9(2)", "13/5", "9/1"}
    assert "13/2" in notations(PASSED_FOURS, "65")


def test_position_shows_any_game():
    shown = tavla("position", PASSED_FOURS).stdout
    assert "O to play two passed 4s, then 5-5, 6-6 | plain rolls left: O 0, X 1" in shown
    written = json.loads(tavla("position", "in:14,6:1/in:15", "-v", "aceydeucey", "--json").stdout)
    assert (written["variant"], written["board"]) == ("aceydeucey", "in:14,6:1/in:15")


def test_a_plain_double_is_rolled_out():
    flags = ["-v", "gulbara", "--plain-rolls", "1-0", "--trials", 2, "--threads", 1, "--json"]
    assert json.loads(tavla("rollout", "6:2,5:2/6:2,5:2", "33", *flags).stdout)["trials"] == 2

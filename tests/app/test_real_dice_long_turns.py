"""Entering ladders, named doubles and the reserve with real dice."""

import pytest

from tavla.rules import Due
from tests.support.real_dice import RefusedError, Scribe


def started(variant, level=None, **options):
    """White is to roll first."""
    return Scribe(variant, 5, level, **options).enter("21")


def test_a_ladders_next_group_needs_no_roll():
    scribe = started("gioul").enter("44 24/20(4)")
    assert (scribe.view["awaits"], scribe.view["choice"]["dice"]) == ("play", [5, 5])
    assert [move.get("origin") for move in scribe.view["moves"]] == [None, None, "climbed"]
    with pytest.raises(RefusedError, match="dice_not_due"):
        scribe.enter("31")


def test_taking_back_a_group_reopens_the_one_before_it():
    scribe = started("gioul").enter("44 24/20(4)").do("take_back")
    assert (scribe.listed("dice"), scribe.listed("play")) == ([None, [4, 4]], [None, None])


def test_a_group_that_a_correction_calls_for_is_put_before_the_later_rolls():
    scribe = started("gioul").enter("51 24/18", "21 24/23 24/22")
    scribe.go_to(1).enter("55 24/19(4)")
    assert (scribe.view["fault"], scribe.view["awaits"]) == ("fault.group_missing", "go_on")
    scribe.do("go_on").do("notation", text="24/18(4)")
    assert scribe.view["faults"] == []
    assert scribe.listed("side") == [0, 0, 0, 1]
    assert [act.is_rolled for act in scribe.transcript().games[0].acts] == [True, False, True]


def test_each_of_the_computers_groups_waits_until_it_has_been_copied():
    scribe = Scribe("gioul", 5, "novice").enter("12", "44")
    assert (scribe.view["awaits"], scribe.view["owed_dice"]) == ("go_on", [5, 5, 5, 5])
    assert scribe.do("go_on").listed("dice") == [None, [4, 4], [5, 5]]
    assert scribe.do("take_back").listed("dice") == [None, [4, 4]]


def test_a_double_is_named_and_earns_a_roll():
    scribe = started("aceydeucey").enter("21 in/23 in/24")
    assert (scribe.view["awaits"], scribe.view["actor"]) == ("naming", 0)
    with pytest.raises(RefusedError, match="dice_not_due"):
        scribe.enter("65")
    scribe.enter("66 in/19(4)")
    assert (scribe.view["awaits"], scribe.view["actor"]) == ("roll", 0)
    assert scribe.transcript().games[0].acts[1].before.owed.due is Due.NAMED


def test_the_computer_names_its_own_double():
    scribe = Scribe("aceydeucey", 5, "novice").enter("12", "21").do("go_on")
    named = scribe.view["moves"][-1]
    assert (named["side"], named["origin"], scribe.view["awaits"]) == (1, "named", "roll")


def test_a_misplay_may_come_from_the_reserve_but_not_go_back_to_it():
    whites_reserve = 28
    scribe = started("aceydeucey").enter("65").do("move_checker", source=whites_reserve, target=9)
    scribe.do("keep")
    assert scribe.transcript().games[0].acts[0].result.reserves == (14, 15)
    scribe.enter("65 in/19 in/20", "65")
    with pytest.raises(RefusedError, match="beyond_a_misplay"):
        scribe.do("move_checker", source=9, target=whites_reserve)


def test_a_counted_game_is_resigned_for_any_number_of_checkers():
    scribe = Scribe("tawla31", 31).enter("21", "65").do("resign", side=1, value=9)
    assert scribe.transcript().score == (9, 0)

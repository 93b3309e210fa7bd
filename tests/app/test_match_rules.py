"""The rules that reach the match screen as data: dice left, the clock and house rules."""

from functools import partial
from itertools import product

import pytest

from tavla.app.house_rules import house_rules_of
from tavla.app.match.clock_view import clock_view
from tavla.app.match.event_view import event_view
from tavla.app.service import Commands, answer
from tavla.native.library import load_net
from tavla.protocol.clock import Clock
from tavla.rules import Match, Settings, Side, events
from tavla.rules.variants import GAME_KEYS
from tests.app.tour import asker, replies, setup


@pytest.fixture
def ask():
    return asker(partial(answer, Commands(load_net)))


@pytest.mark.parametrize(
    ("dice", "play", "dice_left"),
    [
        ((3, 1), "8/5 6/5", [[1], []]),
        ((4, 4), "24/20(2) 13/9(2)", [[4, 4, 4], [4, 4], [4], []]),
    ],
)
def test_a_move_says_which_dice_each_step_leaves(dice, play, dice_left):
    match = Match.start(Settings("tavla")).apply(events.Opening((6, 1)))
    match = match.apply(events.Roll(Side.WHITE, dice))
    assert event_view(match, events.Move(Side.WHITE, play))["dice_left"] == dice_left


@pytest.mark.parametrize(("length", "reserve"), [(1, 120_000), (3, 360_000), (None, 600_000)])
def test_a_new_clock_gives_two_minutes_a_point_and_twelve_free_seconds(ask, length, reserve):
    assert ask("pass_clock", length=length, reserves=None, free_time=None, side=1) == {
        "reserves": [reserve, reserve],
        "running": {"side": 1, "free_until": 12_000, "deadline": 12_000 + reserve},
    }


def test_a_counted_match_to_31_has_the_clock_of_one_to_5(ask):
    new = {"reserves": None, "free_time": None, "side": 0}
    counted = ask("pass_clock", length=31, setup=setup("tawla31", length=31), **new)
    assert counted == ask("pass_clock", length=5, **new)


@pytest.mark.parametrize(
    ("free_left", "side", "running"),
    [
        (7000, 0, {"side": 0, "free_until": 7000, "deadline": 97_000}),
        (0, 0, {"side": 0, "free_until": 0, "deadline": 90_000}),
        (0, 1, {"side": 1, "free_until": 12_000, "deadline": 52_000}),
        (7000, None, None),
    ],
)
def test_a_stored_clock_gets_new_free_time_only_when_the_turn_passes(ask, free_left, side, running):
    stored = {"reserves": [90_000, 40_000], "free_time": {"side": 0, "milliseconds": free_left}}
    clock = ask("pass_clock", length=1, side=side, **stored)
    assert clock == {"reserves": [90_000, 40_000], "running": running}


def test_an_online_clock_is_turned_towards_its_player():
    clock = Clock((20_000, 30_000), 8000).passed_to(Side.BLACK, at=1000)
    assert clock_view(clock, near_side=Side.BLACK) == {
        "reserves": (30_000, 20_000),
        "running": {"side": 0, "free_until": 9000, "deadline": 39_000},
    }


def test_jacoby_and_beavers_need_unlimited_play_and_the_cube():
    offers = {
        rule["key"]: (rule["lengths"], rule["excluded_by"]) for rule in house_rules_of("classic")
    }
    assert offers["jacoby"] == offers["beavers"] == (["unlimited"], [("cube", False)])
    assert offers["cube"] == offers["opening_roll"] == (["fixed", "unlimited"], [])


@pytest.mark.parametrize("variant", GAME_KEYS)
@pytest.mark.parametrize(("kind", "length"), [("fixed", 5), ("unlimited", None)])
def test_the_referee_accepts_whatever_the_switches_can_choose(variant, kind, length):
    rules = [rule for rule in house_rules_of(variant) if kind in rule["lengths"]]
    for values in product(*((rule["on"], rule["off"]) for rule in rules)):
        switches = {rule["key"]: value for rule, value in zip(rules, values, strict=True)}
        options = {
            rule["key"]: switches[rule["key"]]
            for rule in rules
            if not switches.items() & set(rule["excluded_by"])
        }
        assert Settings(variant, length, options).options == options


def test_a_person_called_computer_takes_his_own_turns(ask):
    views = [
        reply["view"] for reply in replies(ask, setup("tavla") | {"names": ["Ada", "Computer"]})
    ]
    his_turns = [view for view in views if view["actor"] == Side.BLACK]
    assert his_turns
    assert not any(view["automatic"] for view in his_turns)


def test_the_computer_plays_alike_under_any_name_but_a_characters(ask):
    def events_against(name):
        _, *played = replies(ask, setup("tavla", "novice") | {"names": ["Player", name]})
        return [reply["events"] for reply in played]

    assert events_against("Computer") == events_against("Ada") != events_against("Lagos")

"""Whose clock runs in an online match, and which of his seconds are free."""

import pytest

from tavla.protocol.lengths import longest_match, standard_length
from tavla.protocol.log import Log
from tavla.rules import Settings, Side, events

DELAY = 8000
BANK_FOR_A_POINT = 20_000
WHITE = Side.WHITE
BLACK = Side.BLACK
LATER = 100_000  # long after the start of the game


class TimedMatch:
    """A match on the fast clock, in which White is about to make the first roll."""

    def __init__(self, variant, length=1, **options):
        terms = {"variant": variant, "length": length, "options": options, "clock": (20, 8)}
        opened = {"seq": 1, "type": "opened", "at": 0, "commitment": "00" * 32, "tournament": None}
        self.log = Log.open(opened | {"terms": terms, "players": ["Ada"]})
        self.add(events.Opening((2, 1)), LATER - 5000)

    def add(self, event, at):
        self.log = self.log.after_event(event, at)
        return self.log.clock

    def play(self, at, notation=None):
        match = self.log.match
        return self.add(match.move_event(match.plays[0] if notation is None else notation), at)


def test_each_group_of_a_ladder_has_its_own_free_seconds():
    timed = TimedMatch("gioul")
    timed.add(events.Roll(WHITE, (4, 4)), LATER)
    clock = timed.play(LATER + DELAY, "24/20(4)")
    assert (clock.side, clock.deadline) == (WHITE, LATER + 2 * DELAY + BANK_FOR_A_POINT)
    clock = timed.play(LATER + 2 * DELAY + 3000, "24/19(4)")
    assert (clock.side, clock.banks) == (WHITE, (BANK_FOR_A_POINT - 3000, BANK_FOR_A_POINT))


def test_a_ladder_that_is_played_at_once_costs_the_opponent_nothing_to_watch():
    def opponent_s_start(milliseconds_a_group):
        timed = TimedMatch("gioul")
        timed.add(events.Roll(WHITE, (3, 3)), LATER)
        for group, die in enumerate((3, 4, 5)):
            timed.play(LATER + group * milliseconds_a_group, f"24/{24 - die}(4)")
        end = LATER + 3 * milliseconds_a_group
        clock = timed.play(end)
        assert clock.side is BLACK
        return clock.since - end

    assert opponent_s_start(0) == 6000
    assert opponent_s_start(5000) == 0


def test_naming_shares_its_free_seconds_with_the_named_play_and_the_next_roll_has_new_ones():
    timed = TimedMatch("aceydeucey")
    timed.add(events.Roll(WHITE, (1, 2)), LATER)
    assert timed.play(LATER + 7000).since == LATER + 7000
    assert timed.add(events.NameDouble(WHITE, 4), LATER + 9000).since == LATER + 7000
    clock = timed.play(LATER + 14_000)
    assert (clock.side, clock.since) == (WHITE, LATER + 14_000)
    assert clock.banks == (BANK_FOR_A_POINT, BANK_FOR_A_POINT)
    assert timed.log.rolls == 2


def test_no_clock_starts_while_the_last_game_s_result_may_be_on_a_screen():
    timed = TimedMatch("tavla", 5)
    timed.add(events.Resign(WHITE, 2), LATER)
    assert timed.add(events.NextGame(), LATER).since == LATER + 13_000
    timed.add(events.Roll(BLACK, (6, 5)), LATER + 1000)
    clock = timed.play(LATER + 2000)  # The winner has not waited, but the loser may.
    assert (clock.side, clock.since) == (WHITE, LATER + 13_000)


@pytest.mark.parametrize(
    ("variant", "length", "options", "points"),
    [
        ("tawla31", 31, {}, 5),
        ("tawla31", 1, {}, 1),
        ("mahbusa", 51, {"scoring": "checkers"}, 9),
        ("mahbusa", 31, {}, 31),
    ],
)
def test_a_bank_goes_by_the_games_that_a_match_takes(variant, length, options, points):
    assert standard_length(Settings(variant, length, options), length) == points
    assert TimedMatch(variant, length, **options).log.clock.banks[0] == points * BANK_FOR_A_POINT


def test_only_a_match_for_checkers_may_be_longer_than_31():
    assert longest_match(Settings("tabla")) == 31
    assert longest_match(Settings("aceydeucey")) == 31
    assert longest_match(Settings("aceydeucey", options={"scoring": "checkers"})) == 51

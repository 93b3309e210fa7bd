"""What the match screen is told about ladders, the reserve, the 1-2 and counted games."""

import pytest

from tavla.app.match.broken_rules import why_not
from tavla.app.match.counted_loss import likely_loss
from tavla.app.match.event_view import event_view
from tavla.app.match.match_view import match_view
from tavla.app.match.past_events import past_events
from tavla.app.match.reports import summary
from tavla.records import Table
from tavla.rules import Board, Phase, Settings, Side, events, variant
from tests.support.tables import TWO_PEOPLE, dice_that_start, table_to_play

WHITE_TRAY = 26
WHITE_RESERVE = 28
# White's one checker can play two fives, and then Black holds the 6-point.
TWO_FIVES = "21:1/19:1,24:14"
# Each side holds the point that the other needs for a 5.
NO_FIVES = "6:1/24:15"


def played(table):
    """The view of the first legal play, and the table after it."""
    after = table.play(table.match.plays[0])
    return event_view(table.match, after.events[-1]), after


def sequels(table):
    """What each play leads to, until somebody has to roll or to name a double."""
    found = []
    while table.match.phase is Phase.PLAY:
        move, table = played(table)
        found.append((move["side"], move["dice_to_play"], move.get("sequel")))
    return found


def test_a_ladder_names_the_groups_to_come():
    table = table_to_play("gioul", "20:5/24:15", (4, 4))
    assert match_view(table)["ladder"] == {"side": 0, "die": 4, "later": [5, 6], "is_passed": False}
    move, table = played(table)
    assert (move["ladder"]["die"], move["sequel"]) == (4, "next_group")
    assert match_view(table)["ladder"]["later"] == [6]


def test_passed_dice_are_the_opponents_and_only_as_many_as_were_left():
    _, table = played(table_to_play("gioul", TWO_FIVES, (5, 5)))
    view = match_view(table)
    assert view["ladder"] == {"side": 1, "die": 5, "later": [6], "is_passed": True}
    assert view["dice_to_play"] == view["turn"]["nodes"][0]["dice"] == [5, 5]
    move, _ = played(table)
    assert move["dice_left"] == [[5], []]


def test_a_refusal_in_a_passed_group_counts_only_its_dice():
    _, table = played(table_to_play("gioul", TWO_FIVES, (5, 5)))
    three_fives_away = 15  # the place of Black's 9-point
    position = match_view(table)["turn"]["position"]
    assert why_not(position, [], 0, three_fives_away) == "wrong_distance"


@pytest.mark.parametrize(
    ("key", "start", "roll", "expected"),
    [
        (
            "gioul",
            TWO_FIVES,
            (5, 5),
            [(0, [5] * 4, "dice_pass"), (1, [5] * 2, "next_group"), (1, [6] * 4, "own_roll")],
        ),
        ("gioul", NO_FIVES, (5, 5), [(0, [5] * 4, "dice_pass"), (1, [5] * 4, "dice_dropped")]),
        ("gioul", "6:2/6:2", (5, 5), [(0, [5] * 4, None)]),
        ("gulbara", "20:5/20:5", (5, 5), [(0, [5] * 4, None)]),
        ("aceydeucey", None, (2, 1), [(0, [2, 1], "naming")]),
        ("aceydeucey", "in:15/1:2,2:2", (2, 1), [(0, [2, 1], "no_naming")]),
    ],
)
def test_each_play_says_what_it_leads_to(key, start, roll, expected):
    assert sequels(table_to_play(key, start, roll)) == expected


def test_only_a_double_that_can_be_played_in_full_earns_the_roll():
    _, table = played(table_to_play("aceydeucey", "in:15/6:2,7:2,8:2,9:2", (2, 1)))
    offered = match_view(table)["doubles_to_name"]
    assert [double["die"] for double in offered if not double["earns_roll"]] == [6]
    for double in offered:
        move, _ = played(table.apply(events.NameDouble(Side.WHITE, double["die"])))
        assert move["sequel"] == ("extra_roll" if double["earns_roll"] else "no_extra_roll")


def test_a_named_double_is_listed_but_is_no_roll():
    _, table = played(table_to_play("aceydeucey", None, (2, 1)))
    _, table = played(table.apply(events.NameDouble(Side.WHITE, 6)))
    past = past_events(table.match.settings, table.events)
    assert past[1]["event"] == {"type": "name_double", "side": 0, "die": 6}
    counted = summary(table.apply(events.Forfeit(Side.WHITE)).record())
    assert (counted["rolls"], counted["doubles"]) == ((1, 0), (0, 0))


def test_a_ladder_counts_as_one_double():
    table = table_to_play("gioul", TWO_FIVES, (5, 5))
    while table.match.phase is Phase.PLAY:
        _, table = played(table)
    counted = summary(table.apply(events.Forfeit(Side.WHITE)).record())
    assert (counted["rolls"], counted["doubles"]) == ((1, 0), (1, 0))


def test_plain_rolls_are_counted_down_as_they_are_rolled():
    table = Table.open(Settings("gulbara"), dice_that_start((6, 1)), TWO_PEOPLE).roll()
    left = []
    for _ in range(4):
        left.append(match_view(table)["plain_rolls"])
        table = table.roll() if table.match.phase is Phase.ROLL else played(table)[1]
    assert left == [(3, 3), (2, 3), (2, 3), (2, 2)]


def test_only_a_game_with_a_reserve_has_its_places():
    stacks = match_view(table_to_play("aceydeucey", "in:3,6:2/in:1", (6, 5)))["board"]["stacks"]
    assert stacks[WHITE_TRAY:] == ["0" * 10, "1" * 14, "000", "1"]
    assert len(match_view(table_to_play("tavla", None, (6, 5)))["board"]["stacks"]) == WHITE_RESERVE


@pytest.mark.parametrize(
    ("key", "start", "source", "target", "rule"),
    [
        ("aceydeucey", "in:2,6:2/6:2", WHITE_RESERVE, 18, "point_closed"),
        ("aceydeucey", "in:2,6:2/6:2", WHITE_RESERVE, 20, "wrong_distance"),
        ("aceydeucey", "in:2,6:2/6:2", 5, WHITE_TRAY, "reserve_not_empty"),
        ("aceydeucey", "in:2,bar:1/6:2", WHITE_RESERVE, None, "bar_first"),
        ("tawla31", "24:14,20:1/24:15", 23, None, "home_runner"),
    ],
)
def test_a_refusal_names_the_rule(key, start, source, target, rule):
    position = match_view(table_to_play(key, start, (6, 5)))["turn"]["position"]
    assert why_not(position, [], source, target) == rule


@pytest.mark.parametrize(("exception", "rule"), [("blocked", "head"), ("listed", "head_listed")])
def test_the_listed_head_exception_is_spelled_out(exception, rule):
    turn = match_view(table_to_play("nardi", None, (5, 5), head_exception=exception))["turn"]
    assert why_not(turn["position"], turn["steps"][:1], 23, None) == rule


@pytest.mark.parametrize(
    ("start", "reason"), [("6:3,5:3,4:3/6:9", "bearing_off"), ("6:3,5:3,4:3/24:9", None)]
)
def test_a_bear_off_is_obvious_only_once_nobody_is_behind_it(start, reason):
    assert match_view(table_to_play("tawla31", start, (2, 1)))["turn"]["reason"] == reason


@pytest.mark.parametrize(
    ("board", "loss"), [("24:15/2:1", 15), ("6:5,5:5,4:5/3:4", 11), ("2:2/6:15", 1)]
)
def test_the_suggested_resignation_is_what_a_race_would_leave(board, loss):
    assert likely_loss(Board.parse(variant("tawla31"), board)) == loss


def test_a_counted_win_is_marked_as_one():
    _, table = played(table_to_play("tawla31", "1:1/6:2", (6, 5), length=5))
    ended = match_view(table)["ended"]
    assert (ended["points"], ended["is_counted"]) == (2, True)

"""The tutor's questions about the cube."""

from functools import partial

import pytest

from tavla.app.match.stored_match import write_header
from tavla.app.service import Commands, answer
from tavla.native.library import load_net
from tavla.records.codec import write_event
from tavla.rules import events
from tests.app.tour import asker
from tests.support.tables import against, table_to_play

ask = asker(partial(answer, Commands(load_net)))

FAR_AHEAD = "6:4,5:4/6:5,5:5,4:5"
FAR_BEHIND = "6:5,5:5,4:5/6:4,5:4"
SLIGHTLY_AHEAD = "6:4,5:3,4:3/6:5,5:4,4:3"


def after_a_play(table):
    return table.play(table.match.plays[0])


def white_to_roll(start, length=7):
    """Each side has made one play of a race, and the cube is in the middle."""
    table = table_to_play("classic", start, (2, 1), against("novice"), length=length)
    return after_a_play(after_a_play(table).roll())


def white_doubled(start):
    table = table_to_play("classic", start, (2, 1), against("novice"), length=7)
    return after_a_play(table).apply(events.Double(1))


def warning(table, action):
    saved = {"header": write_header(table), "events": [write_event(e) for e in table.events]}
    view = ask("open", saved=saved)
    found = ask("tutor_cube", match=view["id"], seq=view["seq"], action=action)
    return found and (found["cube_action"], found["reason"]["key"])


@pytest.mark.parametrize(
    ("table", "wrong", "expected", "right"),
    [
        (white_to_roll(FAR_BEHIND), "double", ("double", "reason.early_double"), "roll"),
        (white_doubled(FAR_BEHIND), "take", ("take", "reason.wrong_take"), "pass"),
        (white_doubled(FAR_AHEAD), "pass", ("pass", "reason.wrong_pass"), "take"),
    ],
)
def test_only_the_wrong_action_is_questioned(table, wrong, expected, right):
    assert warning(table, wrong) == expected
    assert warning(table, right) is None


def test_a_missed_double_is_questioned_unless_he_may_not_double():
    table = white_to_roll(SLIGHTLY_AHEAD)
    assert warning(table, "roll") == ("coach.no_double", "reason.missed_double")
    assert warning(table, "double") is None
    assert warning(white_to_roll(SLIGHTLY_AHEAD, length=1), "roll") is None


def test_the_owner_of_the_cube_is_told_of_a_redouble():
    table = white_doubled(FAR_BEHIND).apply(events.Take(0))
    table = after_a_play(table.roll())
    assert warning(table, "double") == ("coach.redouble", "reason.early_redouble")

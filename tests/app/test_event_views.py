"""What the page is told of a play."""

import pytest

from tavla.app.match.event_view import event_view
from tavla.rules import Side, events
from tests.support.tables import table_to_play


@pytest.mark.parametrize(
    ("play", "pins_mother"), [("9/7 5/1*", True), ("9/5 9/7", False), ("14/12* 9/5", False)]
)
def test_only_the_pin_of_the_mother_is_marked(play, pins_mother):
    start = "24:2,14:4,9:4,7:4,5:1/24:1,13:1,10:3,9:4,7:3,5:3"
    match = table_to_play("plakoto", start, (4, 2)).match
    view = event_view(match, events.Move(Side.WHITE, play))
    assert view.get("pins_mother", False) == pins_mother

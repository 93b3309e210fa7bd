import pytest
from playwright.sync_api import expect

from tests.support.tables import against, table_to_play


def is_marked_as_helped(person):
    return any(key.startswith("helped/") for key in person.stored())


@pytest.mark.long
def test_closing_a_warning_is_no_help_until_the_play_is_changed(arrive):
    person = arrive(tutor=True)
    person.sit_at(table_to_play("classic", None, (3, 1), against("novice")))
    person.wait_for_turn()
    person.move(24, 20)
    person.tap("Confirm")
    expect(person.button("Think again")).to_be_enabled()
    person.page.keyboard.press("Escape")
    expect(person.button("Think again")).to_have_count(0)
    expect(person.button("Confirm")).to_be_enabled()
    assert not is_marked_as_helped(person)

    person.tap("Undo")
    person.move(8, 5)
    person.move(6, 5)
    person.tap("Confirm")
    expect(person.page.get_by_role("log")).to_contain_text("You play 3-1: 8/5 6/5")
    assert is_marked_as_helped(person)

"""The second half of a double tap presses nothing that the first half put under the finger."""

from playwright.sync_api import expect

from tests.browser.person import stop_time
from tests.support.careers import stored_career

GAP_MS = 200
FRAMES_IN_A_GAP = 10
LATER_MS = 1000


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(person, spot):
    person.page.touchscreen.tap(*spot)
    person.page.clock.run_for(GAP_MS)
    person.page.touchscreen.tap(*spot)
    person.page.clock.run_for(LATER_MS)


def visit_the_bazaar(person):
    person.page.clock.install()
    person.keep()
    person.stored(stored_career(coins=50_000, gems=1000))
    person.visit("#/bazaar")
    person.touch(person.page.get_by_role("button", name="İznik Tile"))


def test_a_dialog_that_has_just_opened_cannot_be_answered(person):
    visit_the_bazaar(person)
    offer = person.button("Get it for 250 gems")
    offer.scroll_into_view_if_needed()
    stop_time(person)
    person.page.touchscreen.tap(*centre(offer))
    person.page.clock.run_for(GAP_MS)
    person.button("Confirm").dispatch_event("click")
    person.page.keyboard.press("Enter")
    person.page.clock.run_for(LATER_MS)
    expect(person.page.get_by_role("dialog")).to_be_visible()
    assert person.stored()["career"]["state"]["grants"] == {}


def test_closing_a_dialog_does_not_press_the_button_behind_it(person):
    visit_the_bazaar(person)
    person.tap("Get it for 250 gems")
    expect(person.button("Cancel")).to_be_enabled()
    stop_time(person)
    spot = centre(person.button("Cancel"))
    double_tap(person, spot)
    assert (
        person.page.evaluate("([x, y]) => document.elementFromPoint(x, y).innerText", spot) == "Buy"
    )
    person.page.clock.resume()
    person.tap("Get it for 250 gems")
    # The career's commands run in order, so a purchase would be stored before this one.
    person.tap("Confirm")
    person.sees("Your pass runs until")
    assert person.stored()["career"]["state"]["worn"] == {}


def test_a_touch_between_two_new_buttons_presses_neither(person):
    """The middle of "Give up the match" becomes the gap between Home and Rematch."""
    person.page.clock.install()
    person.visit()
    person.tap("Quick Match")
    person.wait_for_turn()
    person.tap("Resign")
    give_up = person.button("Give up the match")
    expect(give_up).to_be_enabled()
    give_up.tap(trial=True)
    spot = centre(give_up)
    stop_time(person)
    person.page.touchscreen.tap(*spot)
    for _ in range(FRAMES_IN_A_GAP):
        person.page.clock.run_for(GAP_MS // FRAMES_IN_A_GAP)
        person.page.wait_for_timeout(100)  # Python's own time does not stop
    expect(person.button("Rematch")).to_be_visible()
    person.page.touchscreen.tap(*spot)
    person.page.clock.resume()
    person.tap("Home")
    expect(person.page.locator(".purse .coins")).to_have_text("950")
    expect(person.page.get_by_text("Resume")).to_have_count(0)

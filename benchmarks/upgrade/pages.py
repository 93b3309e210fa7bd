"""Using the page, in ways that both releases understand."""

from __future__ import annotations

from typing import Any

from playwright.sync_api import expect

from tests.browser.person import STAMP
from tests.browser.test_online import next_to_act

from .club import Phone


def take_turns(phone: Phone, actions: int) -> None:
    """Act this many times in a match on the device, and wait until the next action is due."""
    for _ in range(actions):
        assert phone.wait_for_turn(), "the match has ended"
        phone.act()
    phone.wait_for_turn()


def take_turns_online(first: Phone, second: Phone, actions: int) -> None:
    """Let whoever is to act do so, this many times."""
    for _ in range(actions):
        next_to_act(first, second).act()
    next_to_act(first, second)


def finish_online(first: Phone, second: Phone) -> None:
    """Play to the end. Both devices must then find the dice fair."""
    while mover := next_to_act(first, second):
        mover.act()
    for phone in (first, second):
        phone.sees(STAMP)
        expect(phone.page.locator(".stamp")).to_contain_text("This device played the match")


def enter_a_result(organiser: Phone, board: int) -> None:
    """Give the match at this board to its first player."""
    page = organiser.page
    organiser.touch(page.locator(".bracket button", has_text=f"Board {board}"))
    page.locator("dialog").get_by_role("radio").first.check()
    organiser.touch(organiser.button("Save").last)
    expect(page.locator("dialog")).to_have_count(0)


def back_up(phone: Phone) -> None:
    """Merge the account's backup into this phone, and save the result."""
    phone.visit("#/account")
    with phone.page.expect_response(lambda response: response.request.method == "PUT"):
        phone.tap("Back up now")


def position_of(phone: Phone) -> list[Any]:
    """Return the checkers on show, and how many events have led to them."""
    return [list(phone.stacks().values()), phone.page.locator(".table").get_attribute("data-seq")]


def rows_under(phone: Phone, prefix: str) -> dict[str, Any]:
    """Return the stored rows whose keys begin with `prefix`."""
    return {key: row for key, row in phone.stored().items() if key.startswith(prefix)}

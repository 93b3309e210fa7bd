"""Result as a moment: the rival, the rewards, and what the dice and the coach have to say."""

import pytest
from playwright.sync_api import expect

from tavla.app.match.reports import summary
from tavla.career.goals import xp_for
from tavla.rules import Settings
from tests.browser.launch import PHONE
from tests.support.careers import stored_career
from tests.support.tables import against, name_of, random_match

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
MATCH = random_match(Settings("hypergammon"), 2, against("novice"))
NAME = name_of(MATCH)
# With no frames, a count that has begun stays at zero until it is skipped.
HOLD_FRAMES = "window.requestAnimationFrame = () => 0"
HOLD_LONG_TIMERS = """const start = setTimeout;
window.setTimeout = (run, delay, ...rest) => (delay > 1000 ? 0 : start(run, delay, ...rest));"""


def arrive_at_result(person):
    """The match was at the Tea House, and any XP will open the Courtyard."""
    row = stored_career(xp=xp_for(3) - 1)
    row["career"]["state"]["seats"][NAME] = "tea_house"
    person.keep(MATCH)
    person.stored(row | {f"seat/{NAME}": "tea_house"})
    person.visit(f"#/result/{NAME}")


def xp_earned(person):
    return f"+{sum(line['amount']['xp'] for line in person.stored()[f'receipt/{NAME}'])} XP"


@pytest.mark.long
def test_the_first_screen_has_the_rival_the_rewards_the_stamp_and_then_the_review(arrive):
    person = arrive(device=SMALL_PHONE, speed="normal")
    page = person.page
    arrive_at_result(person)
    expect(page.locator(".scoreline img[src*=Kuzu]")).to_be_visible()
    expect(page.locator(".winnings .amount .xp")).to_have_text(xp_earned(person))
    person.sees("The Courtyard is open")
    person.sees("First Glass")
    doubles, rolls = (summary(MATCH.record())[key] for key in ("doubles", "rolls"))
    person.sees(f"You {doubles[0]} of {rolls[0]}, Kuzu {doubles[1]} of {rolls[1]}")

    other = page.context.new_page()
    other.goto(f"{person.url}#/review/{NAME}")
    person.sees("The dice favoured")
    mine, his = person.stored()[f"review/{NAME}"]["ratings"]
    person.sees(f"The dice favoured {'you' if mine['luck'] > his['luck'] else 'Kuzu'}")
    person.sees(f"Your PR {mine['pr']:.1f}")
    report = page.locator(".dice-report").bounding_box()
    assert report["y"] + report["height"] <= page.locator("footer").bounding_box()["y"]
    person.touch(page.get_by_role("button", name="See your worst move"))
    person.is_on("Review")


@pytest.mark.long
def test_result_begins_its_review_without_the_wait_of_other_screens(arrive):
    person = arrive()
    person.page.add_init_script(HOLD_LONG_TIMERS)
    arrive_at_result(person)
    person.sees("Your PR")


def test_a_key_skips_the_ceremony_and_reduced_motion_has_none(arrive):
    person = arrive(speed="normal")
    page = person.page
    page.add_init_script(HOLD_FRAMES)
    arrive_at_result(person)
    xp = page.locator(".winnings .amount .xp")
    expect(xp).to_have_text("+0 XP")
    page.keyboard.press("Shift")
    expect(xp).to_have_text(xp_earned(person))
    expect(page.locator(".ceremony")).to_have_count(0)

    page.emulate_media(reduced_motion="reduce")
    page.reload()
    expect(xp).to_have_text(xp_earned(person))

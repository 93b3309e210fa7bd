"""The smallest phones, upright and on their side, and right to left."""

import pytest
from playwright.sync_api import expect

from tavla.rules import Settings
from tests.browser.launch import PHONE
from tests.support.online_players import Account, bot_at, let_pass
from tests.support.tables import against, name_of, random_match, table_to_play

UPRIGHT = PHONE | {"viewport": {"width": 320, "height": 568}}
ON_ITS_SIDE = PHONE | {"viewport": {"width": 568, "height": 320}}
_LEFT_OF_EACH_NUMBER = """element => {
  const text = element.firstChild;
  return [...text.data.matchAll(/\\d+/g)].map(({ index }) => {
    const digit = document.createRange();
    digit.setStart(text, index);
    digit.setEnd(text, index + 1);
    return digit.getBoundingClientRect().left;
  });
}"""


def is_above(person, upper, lower):
    one, other = (person.page.locator(each).first.bounding_box() for each in (upper, lower))
    return one["y"] + one["height"] <= other["y"] + 1


def test_home_and_the_table_fit(arrive):
    person = arrive(device=ON_ITS_SIDE)
    person.sit_at(table_to_play("mahbusa", None, (6, 4), against("novice")), "?lang=ar")
    assert is_above(person, ".stakes", ".tools")
    expect(person.page.locator("[data-primary]")).to_be_in_viewport(ratio=1)
    person.page.set_viewport_size(UPRIGHT["viewport"])
    person.visit("?lang=ar#/")
    expect(person.button("تابع مباراتك")).to_be_visible()
    expect(person.page.locator("nav button").last).to_be_in_viewport(ratio=1)


@pytest.mark.long
def test_a_review_fits_and_its_score_runs_the_way_of_its_columns(arrive):
    person = arrive(device=UPRIGHT)
    played = random_match(Settings("hypergammon", options={"cube": False}), 2, against("regular"))
    person.keep(played)
    person.visit(f"?lang=ar#/review/{name_of(played)}")
    person.tap("الملخّص")
    expect(person.page.locator(".ratings .blunders")).to_be_in_viewport(ratio=1)
    expect(person.page.locator(".transport")).to_be_in_viewport(ratio=1)
    expect(person.page.locator(".ratings .cube_pr")).to_have_count(0)
    *_, first, second = person.page.locator(".ratings caption").evaluate(_LEFT_OF_EACH_NUMBER)
    assert first > second


@pytest.mark.long
def test_an_absence_is_told_truly_to_both_and_off_the_board(arrive, timed_server):
    server = timed_server
    person = arrive(server.url, UPRIGHT)
    own, rival = Account(server, "Ada"), Account(server, "Bo")
    code = rival.call("POST", "matches", variant="tavla")["code"]
    own.call("POST", f"matches/{code}/join")
    person.sign_in_as(own)
    person.visit(f"#/table/{code}")
    with bot_at(server, rival, code):
        for _ in range(2):
            person.wait_for_turn()
            person.act()
        person.wait_for_turn()
    person.sees("Bo is away from the table")
    person.tap("Home")
    person.sees("Your match with Bo")
    person.sees("Your opponent may claim the win in")
    let_pass(server, 90)
    person.page.reload()
    person.sees("Your opponent may claim the win now")
    assert is_above(person, ".folded-calls", ".purse")

    person.touch(person.page.locator(".folded-calls"))
    person.tap("Claim the win")
    assert is_above(person, ".felt", ".table-notice")
    person.sees("Bo may still come back")
    person.tap_after_a_pause("Cancel")
    assert own.get(f"matches/{code}")["status"] == "playing"

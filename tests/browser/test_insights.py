"""Insights: what many reviewed matches say, and the ways on from it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tavla.rules import Settings
from tests.browser.person import Person
from tests.support.cases import SAMPLES
from tests.support.reviewed_matches import (
    never_hits,
    played_with_a_leak,
    quickly_reviewed,
    study_rows,
)
from tests.support.tables import name_of

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
HOSTILE_NAMES = ['<img src=x onerror="document.title=1">', "{count} </bdi><b>\u202e", "constructor"]


def keep_reviewed(person, tables, sides):
    """Store matches as played and reviewed here, and return their reviews."""
    person.keep(*tables)
    reviews = []
    for table, side in zip(tables, sides, strict=True):
        name = name_of(table)
        review, digest = quickly_reviewed(table.record().to_json().encode())
        person.stored(study_rows(name, review, digest, side) | {f"review/{name}": review})
        reviews.append(review)
    return reviews


@pytest.mark.long
def test_a_planted_leak_is_on_top_and_leads_to_its_worst_decision_and_its_drill(person):
    tables = [played_with_a_leak(never_hits, Settings("classic", 3), number) for number in (0, 1)]
    reviews = keep_reviewed(person, tables, sides=[0, None])
    page = person.page
    person.visit("#/profile")
    expect(page.locator(".insights-summary")).to_contain_text("Missed hits")
    person.tap("Insights")
    person.is_on("Insights")
    person.sees("1 match has no side marked as yours")

    # The screen follows what happens in another tab.
    other_tab = Person(page.context.new_page(), person.url)
    other_tab.visit(f"#/review/{name_of(tables[1])}")
    other_tab.touch(other_tab.page.get_by_role("group", name="Which side").locator("input").first)
    expect(page.locator(".headline")).to_contain_text("2 matches")
    expect(page.get_by_text("no side marked")).to_have_count(0)
    other_tab.page.close()

    top = page.get_by_role("article").first
    expect(top).to_have_accessible_name("Missed hits")
    missed_hits = [
        each
        for review in reviews
        for each in review["decisions"]
        if each["side"] == 0 and each["plays"] and "*" in each["plays"][0]["notation"]
    ]
    worst = max(missed_hits, key=lambda each: each["loss"])
    example = top.get_by_role("button").first
    expect(example).to_contain_text(f"Game {worst['game']}, move {worst['move']} ")
    example.scroll_into_view_if_needed()
    scroll = page.evaluate("scrollY")
    person.touch(example)
    person.is_on("Review")
    expect(page.locator(".legend")).to_contain_text(worst["made"])
    expect(page.locator(".legend")).to_contain_text(worst["plays"][0]["notation"])

    page.go_back()
    expect(example).to_be_in_viewport()
    assert page.evaluate("scrollY") == scroll > 0
    person.touch(top.get_by_role("button", name="Drill"))
    assert page.url.endswith("#/puzzles/missed_hit")


@pytest.mark.long
def test_hostile_names_stay_text_and_a_filter_outlasts_a_reload(person):
    page = person.page
    page.add_init_script(path=AXE)
    person.visit("#/insights")
    expect(person.button("Add match files")).to_be_visible()

    review, digest = quickly_reviewed((SAMPLES / "short.mat").read_bytes())
    for number, name in enumerate(HOSTILE_NAMES):
        own, opponent = digest["sides"]
        copy = digest | {"id": str(number), "sides": [own, opponent | {"name": name}]}
        rows = study_rows(str(number), review, copy | {"date": f"2001-0{number + 1}-01"})
        study = review["study"] | {"players": [own["name"], name]}
        person.stored(rows | {f"review/{number}": review | {"study": study}})
    page.reload()
    person.sees("take all this as a first impression")
    assert sorted(page.locator(".bar-name bdi").all_text_contents()) == sorted(HOSTILE_NAMES)
    examples = page.get_by_role("article").first.locator(".example button")
    expect(examples).to_have_text(
        [f"Game 1, move 4 against {name}" for name in HOSTILE_NAMES[::-1]]
    )
    expect(page.locator("main img")).to_have_count(0)
    assert page.evaluate("axe.run({preload: false})")["violations"] == []

    person.tap("Previous month")
    expect(page.get_by_role("status").filter(has_text="PR")).to_contain_text("February 2001")
    page.get_by_label("Period").select_option("Past year")
    person.sees("No match fits these filters.")
    page.reload()
    person.tap("Show all matches")
    expect(page.locator(".headline")).to_contain_text("3 matches")

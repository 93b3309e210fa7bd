"""Finding some of many matches: an opponent's, a month's, the faulty ones, and the blunders."""

import re

import pytest
from playwright.sync_api import expect

from tavla.app.coach.puzzle_sources import puzzle_of_error
from tests.browser.test_for_everyone import AXE
from tests.browser.test_library import axe_violations
from tests.support.cases import SAMPLES
from tests.support.reviewed_matches import quickly_reviewed, study_rows


def library_rows():
    """Ann's matches, one in each month from January. The last one waits for its review."""
    review, digest = quickly_reviewed((SAMPLES / "short.mat").read_bytes())
    own, other = digest["sides"]
    rows = {"library/paused": True}
    matches = [("Bob", 0), ("BOB", 0), ("Bobby Tan", 0), ("Bob", None), ("Dee", 0), ("Bob", 0)]
    for month, (opponent, side) in enumerate(matches, start=1):
        name = str(month)
        date = f"2026-0{month}-14"
        players = ["Cem" if side is None else "Ann", opponent]
        facts = review["study"]["facts"] | {
            "players": players,
            "name_keys": [player.lower() for player in players],
            "date": date,
            "faults": 2 if opponent == "Dee" else 0,
        }
        copy = digest | {"id": name, "date": date, "sides": [own, other | {"name": opponent}]}
        rows |= study_rows(name, review, copy, side)
        rows[f"study/{name}"] |= {"imported": True, "facts": facts}
    del rows["digest/6"]
    errors = [each for each in review["decisions"] if each["grade"] != "good"]
    for error, loss in zip(errors, [0.3, 0.03], strict=False):
        puzzle = puzzle_of_error("1", error | {"loss": loss})
        rows[f"puzzle/{puzzle['key']}"] = puzzle
    return rows


@pytest.mark.long
def test_an_opponents_matches_a_month_the_faulty_files_and_the_blunders(person):
    page = person.page
    page.add_init_script(path=AXE)
    person.visit("#/library")
    person.stored(library_rows())
    tiles = page.locator(".history .tile")

    def sees_days(*days):
        expect(tiles).to_have_text([re.compile(day) for day in days])

    person.visit("#/insights")
    person.sees("Reviewing is paused")
    person.touch(page.get_by_role("button", name=re.compile("^Bob .* of 2")))
    page.reload()
    sees_days("Feb 14", "Jan 14")
    assert axe_violations(person) == []
    person.tap("Show all 3")
    sees_days("Jun 14", "Feb 14", "Jan 14")

    person.tap("Show all")
    for text in ("Mar 2026", "March 14, 2026"):
        page.get_by_label("Search").fill(text)
        sees_days("Mar 14")

    person.tap("Library")
    person.tap("1 match has a faulty file")
    sees_days("2 faults in the file")

    person.visit("#/puzzle-list/all")
    expect(page.locator(".puzzle-tiles li")).to_have_count(2)
    page.get_by_label("Which puzzles").select_option("Blunders")
    expect(page.locator(".puzzle-tiles li")).to_have_text([re.compile("0.300")])

    person.visit("#/insights")
    person.tap("Resume")
    expect(page.get_by_text("Reviewing is paused")).to_have_count(0)
    assert "library/paused" not in person.stored()

"""How long Insights takes to open in Chromium, over 300, 1,000 and 3,000 reviewed matches.

The store is filled with copies of a few real reviews, each with its own identity, month and
opponent. A time runs from the tap, or from the start of a reload, to the frame after the figures
are drawn. The example boards follow, and are timed apart. Run this on an idle machine.
"""

from __future__ import annotations

import json
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser

from tavla.app.coach.insights import InsightsCommands
from tavla.app.coach.insights_messages import InsightsFilter, OwnStudy
from tests.browser.launch import PHONE, chromium
from tests.browser.person import Person
from tests.support.reviewed_matches import quickly_reviewed, study_rows
from tests.support.server_process import Server

from .digest_sums import copies_of
from .report import table
from .stats import DISTINCT_DIGESTS, write_own_match

Rows = dict[str, Any]

_DRAWN = ".insights-figures .month-chart svg"
_UP_TO_DATE = '.insights-figures[aria-busy="false"]'
_EXAMPLES = ".leak .example button"

# In every document, `whenShown` gives the time of the frame after a selector first matches.
_WATCH = """
window.whenShown = (selector) => new Promise((resolve) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  observer.observe(document, { childList: true, subtree: true, attributes: true });
});
window.shownAfterLoading = Promise.all(SELECTORS.map(whenShown));
""".replace("SELECTORS", json.dumps([_DRAWN, _UP_TO_DATE]))
_TIME = """async (selectors) => {
  const shown = Promise.all(selectors.map(whenShown));
  const began = performance.now();
  ACTION;
  return (await shown).map((time) => time - began);
}"""
_FOLLOW_A_LINK = 'location.hash = "#/insights"'
_TAP_THE_CARD = 'document.querySelector(".insights-card button").click()'
_CHOOSE_THE_PAST_YEAR = """
  const period = document.querySelector(".insights-filters select");
  period.value = "year";
  period.dispatchEvent(new Event("change", { bubbles: true }))"""
_PUT = """(text) => new Promise((resolve) => {
  const opening = indexedDB.open("tavla-royale");
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("items", "readwrite");
    const store = transaction.objectStore("items");
    for (const [key, value] of Object.entries(JSON.parse(text))) store.put(value, key);
    transaction.oncomplete = () => resolve(opening.result.close());
  };
})"""


def library_of(reviewed: list[tuple[Rows, Any]], count: int) -> Rows:
    """Return the rows of so many matches. Only those that are examples need their reviews."""
    rows: Rows = {}
    reviews = {}
    studies = []
    for number, digest in enumerate(copies_of([digest for _, digest in reviewed], count)):
        name = f"{number:064x}"
        reviews[name] = reviewed[number % len(reviewed)][0]
        rows |= study_rows(name, reviews[name], digest)
        studies.append(OwnStudy(id=name, side=0, imported=False, digest=digest))
    every_match = InsightsFilter(period="all", variant=None, source="all")
    view = InsightsCommands().insights(studies, every_match, "2027-01-01")
    for leak in view["overview"]["leaks"]:
        rows |= {f"review/{each['match']}": reviews[each["match"]] for each in leak["examples"]}
    return rows


def openings(browser: Browser, url: str, rows: Rows) -> Iterator[tuple[str, float]]:
    """Yield each way of opening the screen on a new device, with its milliseconds."""
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.add_init_script(_WATCH)
        person = Person(page, url)
        person.keep()
        page.evaluate(_PUT, json.dumps(rows))
        person.visit()
        while not page.evaluate('performance.getEntriesByName("python-ready").length'):
            page.wait_for_timeout(100)
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")

        def time(action: str, *selectors: str) -> list[float]:
            page.wait_for_timeout(1000)
            times: list[float] = page.evaluate(_TIME.replace("ACTION", action), selectors)
            return times

        drawn, examples = time(_FOLLOW_A_LINK, _DRAWN, _EXAMPLES)
        yield "The very first opening, by a link from Home", drawn
        yield "… until its first example is drawn", examples

        page.evaluate('location.hash = "#/profile"')
        page.locator(".insights-summary").wait_for()
        drawn, up_to_date = time(_TAP_THE_CARD, _DRAWN, _UP_TO_DATE)
        yield "A later opening, from Profile", drawn
        yield "… until the figures have been summed again", up_to_date

        page.reload()
        drawn, up_to_date = page.evaluate("shownAfterLoading")
        yield "A reload", drawn
        yield "… until Python has started and summed again", up_to_date

        yield "Choosing the past year", time(_CHOOSE_THE_PAST_YEAR, _UP_TO_DATE)[0]
        if person.errors:
            raise SystemExit(f"the page met errors: {person.errors}")


def main() -> None:
    """Review a few matches, and then time each size of library."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, nargs="+", default=[300, 1000, 3000])
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.mat") for number in range(DISTINCT_DIGESTS)]
        for path in paths:
            write_own_match(path)
        reviewed = [quickly_reviewed(path.read_bytes()) for path in paths]
    with Server() as server, chromium() as browser:
        for count in arguments.matches:
            rows = library_of(reviewed, count)
            for _ in range(arguments.runs):
                for name, milliseconds in openings(browser, server.url, rows):
                    times[name][count].append(milliseconds)
    headings = ["Median ms", *(f"{count:,} matches" for count in arguments.matches)]
    table(
        headings,
        ([name, *(f"{median(each):,.0f}" for each in row.values())] for name, row in times.items()),
    )


if __name__ == "__main__":
    main()

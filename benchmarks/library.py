"""A folder of matches through the library in Chromium: the time, the page's response, the memory.

The matches are those of `benchmarks.stats`. While they are reviewed, a finger goes back and forth
between Library and History. Halfway through, it plays some turns against the computer. Memory is
the proportional set size of the page's process, which holds its workers. Run this on an idle
Linux machine.
"""

from __future__ import annotations

import re
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, gettempdir

from playwright.sync_api import Page, sync_playwright

from tests.browser.person import Person
from tests.support.server_process import Server
from tests.support.tables import against, table_to_play

from .report import percentile, table
from .startup import visit
from .stats import PLAYER, write_own_match

PARTS = 10
TURNS = 6
MS_BETWEEN_TAPS = 1500
HISTORY_ROWS = 3000

# A tap has shown its response once the frame after its handlers has been drawn.
_WATCH = """window.taps = []; window.longTasks = [];
addEventListener("pointerup", ({ timeStamp }) =>
  requestAnimationFrame(() => setTimeout(() => taps.push(performance.now() - timeStamp))), true);
new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((e) => e.duration)))
  .observe({ type: "longtask" });
window.items = () => new Promise((resolve) => {
  indexedDB.open("tavla-royale").onsuccess = ({ target }) => resolve(target.result);
}).then((database) => database.transaction("items", "readwrite").objectStore("items"));
window.under = (prefix) => IDBKeyRange.bound(prefix, prefix + "~");
window.answerTo = (request) => new Promise((done) => {
  request.onsuccess = () => done(request.result);
});"""
_COUNT_DIGESTS = "async () => answerTo((await items()).count(under('digest/')))"
# The copies have their figures, so the background has nothing to do for them.
_MULTIPLY_STUDIES = """async (rows) => {
  const store = await items();
  const studies = await answerTo(store.getAll(under("study/")));
  for (let number = studies.length; number < rows; number++) {
    const id = `copy-${number}`;
    store.put({ ...studies[number % studies.length], id }, `study/${id}`);
    for (const kind of ["digest", "review"]) store.put({}, `${kind}/${id}`);
  }
  await new Promise((done) => { store.transaction.oncomplete = done; });
}"""
_TIME_HISTORY = """async () => {
  async function millisecondsUntil(change, isShown) {
    const began = performance.now();
    change();
    do await new Promise(requestAnimationFrame); while (!isShown());
    return Math.round(performance.now() - began);
  }
  const count = () => document.querySelector(".match-count small")?.textContent;
  const opening = await millisecondsUntil(() => { location.hash = "#/history"; }, count);
  const [all, field] = [count(), document.querySelector("search input")];
  field.value = "opponent1 2024";
  const type = () => field.dispatchEvent(new Event("input"));
  return [opening, await millisecondsUntil(type, () => count() !== all)];
}"""


def megabytes_of(page: Page) -> int:
    """Return the memory of the browser's largest renderer, which is the page with its workers."""
    browser = page.context.browser
    assert browser is not None
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    renderers = [process["id"] for process in processes if process["type"] == "renderer"]
    rollups = [Path(f"/proc/{renderer}/smaps_rollup").read_text() for renderer in renderers]
    kilobytes = [int(size) for text in rollups for size in re.findall(r"\nPss: +(\d+)", text)]
    return max(kilobytes) // 1000


def response_since_last_asked(page: Page) -> tuple[str, int, str]:
    """Return the taps' median and 95th percentile, and the long tasks' number and longest."""
    taps, long_tasks = page.evaluate("[taps.splice(0), longTasks.splice(0)]")
    latency = f"{median(taps):.0f} ({percentile(taps, 0.95):.0f})" if taps else "-"
    return latency, len(long_tasks), f"{max(long_tasks, default=0):.0f}"


def play_some_turns(person: Person) -> float:
    """Play on in the running match, and return the median seconds from a tap to the next turn."""
    person.page.evaluate("location.hash = '#/match'")
    person.wait_for_turn()
    waits = []
    for _ in range(TURNS):
        person.act()
        began = time.perf_counter()
        person.wait_for_turn()
        waits.append(time.perf_counter() - began)
        person.act()
        person.wait_for_turn()
    return median(waits)


def rows_of_an_import(person: Person, paths: list[Path]) -> Iterator[tuple[object, ...]]:
    """Import the files, and yield a row at each tenth of the way, with the match's among them."""
    page = person.page

    def row(what: str) -> tuple[object, ...]:
        seconds = f"{time.perf_counter() - began:.0f}"
        return what, seconds, megabytes_of(page), *response_since_last_asked(page)

    def match_row(when: str) -> tuple[object, ...]:
        played = row(f"A match {when}: the computer answers in {play_some_turns(person):.2f} s")
        page.evaluate("location.hash = '#/library'")
        return played

    began = time.perf_counter()
    yield match_row("beforehand")
    began = time.perf_counter()
    page.get_by_label("Choose files").set_input_files(paths)
    person.touch(page.locator(".own-names button", has_text=PLAYER))
    for part in range(1, PARTS + 1):
        while (count := page.evaluate(_COUNT_DIGESTS)) < len(paths) * part / PARTS:
            person.tap("History" if page.url.endswith("library") else "Library")
            page.wait_for_timeout(MS_BETWEEN_TAPS)
        yield row(f"{count} reviewed")
        if part == PARTS // 2:
            yield match_row("meanwhile")


def main() -> None:
    """Print the tables."""
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=300)
    parser.add_argument("--folder", type=Path, default=Path(gettempdir(), "tavla-stats-matches"))
    arguments = parser.parse_args()
    arguments.folder.mkdir(exist_ok=True)
    paths = [arguments.folder / f"{number}.mat" for number in range(arguments.matches)]
    with ProcessPoolExecutor() as pool:
        list(pool.map(write_own_match, paths))
    with (
        Server() as server,
        sync_playwright() as playwright,
        TemporaryDirectory() as profile,
        visit(playwright, profile) as page,
    ):
        page.add_init_script(_WATCH)
        person = Person(page, server.url).prefer(speed="instant", sound=False)
        person.sit_at(table_to_play("tavla", None, (6, 4), against("master"), length=7))
        headings = ("So far", "Seconds", "Memory, MB", "Tap to frame, ms: median (95%)")
        table((*headings, "Tasks over 50 ms", "Longest, ms"), rows_of_an_import(person, paths))

        page.evaluate("location.hash = '#/settings'")
        stored = page.evaluate("navigator.storage.estimate()")["usageDetails"]["indexedDB"]
        page.evaluate(_MULTIPLY_STUDIES, HISTORY_ROWS)
        headings = ("Stored, MB", "Rows of History", "It opens in, ms", "A search takes, ms")
        table(headings, [(f"{stored / 1e6:.0f}", HISTORY_ROWS, *page.evaluate(_TIME_HISTORY))])


if __name__ == "__main__":
    main()

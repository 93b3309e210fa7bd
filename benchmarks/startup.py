"""Start-up in Chromium, beside a stock Pyodide start. Run it on an idle machine.

Each return visit is a new browser process on the profile that the first visit left.
"""

from __future__ import annotations

import argparse
import os
import signal
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from tests.browser.launch import PHONE, launch_options
from tests.browser.person import LONGEST_WAIT_MS, Person
from tests.support.server_process import Server

from .report import table

VISITS = 7
WEB = Path(__file__).resolve().parents[1] / "web"

# Taps Quick Match and Roll as soon as they appear, and notes the frame that shows each milestone.
_WATCH = """window.seen = {};
const milestones = { home: ".tile.primary button", board: ".table .board", step: "[data-source]" };
window.playable = new Promise((resolve, reject) => {
  const giveUp = () => reject(new Error(`no step could be played: ${document.body.innerText}`));
  const limit = setTimeout(giveUp, LONGEST_WAIT_MS);
  const look = () => {
    for (const [name, selector] of Object.entries(milestones))
      if (document.querySelector(selector) && !(name in seen)) {
        seen[name] = NaN;
        requestAnimationFrame(() => setTimeout(() => {
          seen[name] = performance.now();
          if (name === "home") document.querySelector(selector).click();
          if (name !== "step") return;
          clearTimeout(limit);
          resolve(seen);
        }));
      }
    document.querySelector('.table [data-primary][aria-disabled="false"]')?.click();
  };
  new MutationObserver(look)
    .observe(document, { subtree: true, childList: true, attributes: true });
});""".replace("LONGEST_WAIT_MS", str(LONGEST_WAIT_MS))
_PYTHON_READY = """new Promise((resolve) =>
  new PerformanceObserver((list) => resolve(list.getEntries()[0].startTime))
  .observe({ type: "mark", buffered: true }))"""
_IS_PREPARED = """new Promise((resolve) => {
  indexedDB.open("tavla-royale", 1).onsuccess = ({ target: { result: database } }) => {
    const count = database.transaction("items").objectStore("items").count("prepared");
    count.onsuccess = () => resolve(count.result);
    database.close();
  };
})"""
_STOCK = """new Promise((resolve) => {
  const code = `import { loadPyodide } from "${location.origin}/pyodide.mjs";
    await loadPyodide({ indexURL: "${location.origin}/" }); postMessage(0);`;
  const began = performance.now();
  new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), { type: "module" })
    .onmessage = () => resolve(performance.now() - began);
})"""


class _Cached(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=86400")
        super().end_headers()

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def stock_host() -> Iterator[str]:
    """Serve Pyodide's npm package, as it comes."""
    handler = partial(_Cached, directory=str(WEB / "node_modules" / "pyodide"))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/"
        host.shutdown()


@contextmanager
def visit(playwright: Playwright, profile: str, slowdown: int = 1) -> Iterator[Page]:
    """Give a page in a browser that has just been opened."""
    context = playwright.chromium.launch_persistent_context(profile, **launch_options(), **PHONE)
    page = context.pages[0]
    page.set_default_timeout(LONGEST_WAIT_MS)
    page.wait_for_timeout(700)  # the browser's own start-up is not ours
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    try:
        yield page
    finally:
        context.close()


@contextmanager
def slowed_with_workers(page: Page) -> Iterator[None]:
    """Let this browser's renderers, workers and all, run for only 2 ms in every 8."""
    browser = page.context.browser
    assert browser is not None
    session = browser.new_browser_cdp_session()
    done = threading.Event()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = [process["id"] for process in processes if process["type"] == "renderer"]

    def throttle() -> None:
        while not done.is_set():
            for order, seconds in ((signal.SIGSTOP, 0.006), (signal.SIGCONT, 0.002)):
                for renderer in renderers:
                    with suppress(ProcessLookupError):
                        os.kill(renderer, order)
                time.sleep(seconds)

    thread = threading.Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def bytes_before_the_first_game(context: BrowserContext, url: str) -> int:
    """Count what a first visit downloads, with gzip, before a step can be played."""
    urls: set[str] = set()
    context.on("request", lambda request: urls.add(request.url))
    page = context.new_page()
    page.add_init_script(_WATCH)
    page.goto(url)
    page.evaluate("playable")
    files = [WEB / "dist" / (found.removeprefix(url) or "index.html") for found in urls]
    versions = [(file.with_name(f"{file.name}.gz"), file) for file in files]
    return sum((packed if packed.exists() else plain).stat().st_size for packed, plain in versions)


def timed_visit(page: Page, url: str) -> dict[str, float]:
    """Return the milliseconds from opening the address to each milestone."""
    page.add_init_script(_WATCH)
    page.goto(url)
    seen: dict[str, float] = page.evaluate("playable")
    return seen | {"python": page.evaluate(_PYTHON_READY)}


def give_up(page: Page, url: str) -> None:
    """End the match and go Home, so that the next visit starts a new one."""
    person = Person(page, url)
    for name in ("Resign", "Give up the match", "Home"):
        if name == "Home":
            person.is_on("Result")
        person.tap(name)
    deadline = time.monotonic() + LONGEST_WAIT_MS / 1000
    while not page.evaluate(_IS_PREPARED):
        if time.monotonic() > deadline:
            raise TimeoutError("Home did not prepare the next Quick Match")
        page.wait_for_timeout(100)


def measure(
    playwright: Playwright, url: str, stock: str, profile: str, rounds: int
) -> dict[str, list[Any]]:
    """Time the milestones of each kind of visit."""
    times: dict[str, list[Any]] = defaultdict(list)
    with visit(playwright, profile) as page:
        times["first visit"].append(timed_visit(page, url))
        page.evaluate("navigator.serviceWorker.ready")
        give_up(page, url)
        page.goto(stock)
        page.evaluate(_STOCK)
    for _ in range(rounds):
        with visit(playwright, profile) as page:
            times["new match"].append(timed_visit(page, url))
        with visit(playwright, profile) as page:
            times["resumed match"].append(timed_visit(page, url))
        with visit(playwright, profile, slowdown=4) as page:
            times["resumed, page slowed 4×"].append(timed_visit(page, url))
            give_up(page, url)
        with visit(playwright, profile) as page:
            page.goto(f"{url}icon.svg")  # so that the site's renderer exists
            with slowed_with_workers(page):
                times["new, page and worker slowed 4×"].append(timed_visit(page, url))
            give_up(page, url)
        with visit(playwright, profile) as page:
            page.goto(stock)
            times["stock Pyodide"].append({"python": page.evaluate(_STOCK)})
    return times


def main() -> None:
    """Print the median and the slowest of each milestone."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=VISITS, help="of each kind")
    rounds = parser.parse_args().visits
    with Server() as server, stock_host() as stock, sync_playwright() as playwright:
        with TemporaryDirectory() as profile:
            times = measure(playwright, server.url, stock, profile, rounds)
        browser = playwright.chromium.launch(**launch_options())
        size = bytes_before_the_first_game(browser.new_context(service_workers="block"), server.url)

    def cell(visits: list[dict[str, float]], milestone: str) -> str:
        values = [seen[milestone] / 1000 for seen in visits if milestone in seen]
        return f"{median(values):.2f} ({max(values):.2f})" if values else ""

    milestones = {"home": "Home", "board": "Board", "step": "First step", "python": "Python ready"}
    rows = (
        (kind, *(cell(visits, milestone) for milestone in milestones))
        for kind, visits in times.items()
    )
    table(("Seconds, median (slowest)", *milestones.values()), rows)
    print(f"\nFirst visit: {size / 1e6:.2f} MB with gzip")


if __name__ == "__main__":
    main()

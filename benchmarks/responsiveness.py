"""Taps and animation with the page's CPU slowed fourfold, and master's time in Chromium.

Name `taps` or `thinking` to print that table alone.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser

from tavla.app.match.stored_match import write_header
from tavla.records import Player, Table
from tavla.rules import VARIANTS, Settings
from tavla.rules.named_rules import options_of
from tests.browser.launch import PHONE, chromium
from tests.browser.person import Person
from tests.support.server_process import Server
from tests.support.tables import against, dice_that_start, table_to_play

from .report import game_named, percentile, table

TURNS = 12
PLAYS = 300

# A tap has shown its response once the frame after its handlers has been drawn.
_WATCH = """window.taps = []; window.frames_ = [];
addEventListener("pointerup", ({ timeStamp, target }) => target.closest(".board") &&
  requestAnimationFrame(() => setTimeout(() => taps.push(performance.now() - timeStamp))), true);
let last = 0;
let moving = 0;
for (const name of ["transitionrun", "animationstart"]) addEventListener(name, () => moving++);
for (const name of ["transitionend", "transitioncancel", "animationend", "animationcancel"])
  addEventListener(name, () => { moving = document.getAnimations().length; });
requestAnimationFrame(function frame(now) {
  if (moving && last) frames_.push(now - last);
  last = now;
  requestAnimationFrame(frame);
});"""
_CATCH_WORKER = (
    "Worker = class extends Worker { constructor(...a) { super(...a); window.worker = this; } }"
)
# Lets master play both sides through the page's own worker, and times each of its plays.
_THINK = """async ([saved, nets]) => {
  const ask = (name, given) => new Promise((resolve, reject) => {
    const id = Math.random();
    worker.addEventListener("message", function hear({ data }) {
      if (data.kind === "died") reject(new Error(data.detail));
      if (data.id !== id) return;
      worker.removeEventListener("message", hear);
      const { value, error } = JSON.parse(data.json);
      if (error) reject(new Error(error.detail));
      else resolve(value);
    });
    worker.postMessage({ id, name, given: JSON.stringify(given), nets });
  });
  const times = [];
  for (let view = await ask("open", { saved }); !view.is_over; ) {
    const action = { type: "advance" };
    const began = performance.now();
    const reply = await ask("act", { match: view.id, seq: view.seq, action, seed: 0 });
    if (["play", "naming"].includes(view.phase)) times.push(performance.now() - began);
    view = reply.view;
  }
  return times;
}"""


def taps_and_frames(browser: Browser, url: str, slowdown: int) -> tuple[str, ...]:
    """Measure tap latency and frame rate over some turns against the computer."""
    page = browser.new_context(**PHONE, service_workers="block").new_page()
    page.add_init_script(_WATCH)
    person = Person(page, url)
    person.sit_at(table_to_play("tavla", None, (6, 4), against("regular")))
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    for _ in range(2 * TURNS):
        person.wait_for_turn()
        person.act()
    taps, frames = page.evaluate("[taps, frames_]")
    page.context.close()
    latency = f"{median(taps):.0f} ({percentile(taps, 0.95):.0f})"
    return (
        f"{slowdown}×",
        latency,
        f"{1000 / median(frames):.0f} ({1000 / percentile(frames, 0.95):.0f})",
    )


def thinking(browser: Browser, url: str) -> Iterator[tuple[object, ...]]:
    """Time the master from the page's request to the worker's answer, its first play included."""
    masters = Player("White", "master"), Player("Black", "master")
    for name in (*VARIANTS, "mahbusa scoring=checkers"):
        variant = game_named(name)
        settings = Settings(variant.key, 1, options_of(variant))
        page = browser.new_context(service_workers="block").new_page()
        page.add_init_script(_CATCH_WORKER)
        Person(page, url).visit("#/settings")
        times: list[float] = []
        while len(times) < PLAYS:
            header = write_header(Table.open(settings, dice_that_start(seed=len(times)), masters))
            times += page.evaluate(_THINK, [{"header": header, "events": []}, [variant.family]])
        yield name, len(times), *(round(percentile(times, share)) for share in (0.5, 0.99, 1))
        page.context.close()


def main() -> None:
    """Print the table that was asked for, or both."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", nargs="?", choices=("taps", "thinking"))
    wanted = parser.parse_args().table
    with Server() as server, chromium() as browser:
        if wanted != "thinking":
            table(
                ("CPU slowed", "Tap to frame, ms: median (95%)", "Frames a second: median (95%)"),
                (taps_and_frames(browser, server.url, slowdown) for slowdown in (1, 4)),
            )
        if wanted != "taps":
            headings = ("Variant", "Plays", "Median ms", "99%", "Slowest")
            table(headings, thinking(browser, server.url))


if __name__ == "__main__":
    main()

"""Timing the sum of many digests. `benchmarks.stats` runs this natively and in Pyodide."""

from __future__ import annotations

import json
import time

from tavla.insights.digest import Digest
from tavla.insights.overview import OwnMatch, overview_of
from tavla.rules import Side

MONTHS = 36
OPPONENTS = 1000
TIMINGS = 5


def date_of(number: int) -> str:
    """Spread the matches over some years."""
    years, month = divmod(number % MONTHS, 12)
    return f"{2024 + years}-{month + 1:02}-15"


def opponent_of(number: int) -> str:
    """Share the matches among many opponents."""
    return f"Opponent{number % OPPONENTS}"


def copies_of(distinct: list[Digest], count: int) -> list[Digest]:
    """Return so many digests, each with its own identity, month and opponent."""
    digests = []
    for number in range(count):
        digest = distinct[number % len(distinct)].copy()
        own, opponent = digest["sides"]
        digest["id"] = f"{number:032x}"
        digest["date"] = date_of(number)
        digest["sides"] = own, {**opponent, "name": opponent_of(number)}
        digests.append(digest)
    return digests


def stored_digests(distinct: list[Digest], count: int) -> str:
    """Return so many copies of some digests as JSON text."""
    return json.dumps(copies_of(distinct, count), separators=(",", ":"))


def seconds_to_sum(distinct: list[Digest], count: int) -> float:
    """Return the quickest of several timings, from the JSON text to the overview."""
    text = stored_digests(distinct, count)
    timings = []
    for _ in range(TIMINGS):
        began = time.perf_counter()
        overview_of(OwnMatch(digest, Side.WHITE) for digest in json.loads(text))
        timings.append(time.perf_counter() - began)
    return min(timings)

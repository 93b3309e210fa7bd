"""Printing results as the Markdown tables of docs/figures.md."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from statistics import fmean, stdev

from tavla.rules import Variant, variant
from tavla.rules.settings import read_house_rules

LAUNCH_VARIANTS = ("classic", "tavla", "portes", "plakoto", "fevga", "nardi")
LATER_GAMES = ("tawla31", "gulbara", "gioul", "aceydeucey", "mahbusa scoring=checkers")


def game_named(name: str) -> Variant:
    """Return the game that a row names: a variant's key, and any house rules after it."""
    key, *house_rules = name.split()
    return variant(key, **read_house_rules(house_rules))


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print each row as soon as it is measured."""
    print(f"\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def with_error(values: Sequence[float], places: int = 2) -> str:
    """Return the mean and its standard error."""
    return f"{fmean(values):,.{places}f} ± {stdev(values) / math.sqrt(len(values)):,.{places}f}"


def percentile(values: Sequence[float], share: float) -> float:
    """Return the value that this share of the values does not exceed."""
    return sorted(values)[math.ceil(share * len(values)) - 1]

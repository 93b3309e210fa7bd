"""The four levels, and the strengths between them."""

from __future__ import annotations

import re

from tavla.rules import SettingsError
from tavla.rules.errors import quoted

from .kernel import Effort

LEVELS = ("novice", "regular", "expert", "master")
"""A level's index is its strength. A level may also be written as a strength, such as "1.5"."""

MASTER_STRENGTH = LEVELS.index("master")

# The noise, in equity, at strengths 0, 1 and 2. benchmarks/levels.py measures the gaps it gives.
# Strength 0 itself is the heuristic; its noise here sets where the strengths above it begin.
_NET_NOISE = {
    "hitting": (0.30, 0.182, 0.103),
    "hyper": (0.55, 0.35, 0.20),
    "pinning": (0.27, 0.17, 0.093),
    "fevga": (0.21, 0.13, 0.06),
    "nardi": (0.21, 0.13, 0.064),
    "tawla31": (0.29, 0.18, 0.087),
    "gulbara": (0.50, 0.30, 0.135),
    "gioul": (0.60, 0.34, 0.135),
    "acey": (0.14, 0.085, 0.045),  # its games have many more decisions
    "pinning31": (0.25, 0.16, 0.088),
}
_HEURISTIC_NOISE = {
    "hitting": 13.0,
    "hyper": 16.0,
    "pinning": 10.0,
    "fevga": 3.5,
    "nardi": 2.0,
    "tawla31": 3.5,
    "gulbara": 14.0,
    "gioul": 24.0,
    "acey": 15.0,
    "pinning31": 10.0,
}
_MASTER = Effort(plies=2, max_evaluations=20_000)
# A third roll decides near ties. The other families have too many plays a roll for it on a phone.
_HITTING_MASTER = _MASTER._replace(plies=3, window=(0.14, 0.05, 0.002), cube_plies=2)
# With a ladder, one roll ahead already plays 21 groups and all the dice that they pass on.
_LADDER_MASTER = _MASTER._replace(plies=1, keep=(12, 4, 2))
_MASTERS = {"hitting": _HITTING_MASTER, "gulbara": _LADDER_MASTER, "gioul": _LADDER_MASTER}


def strength_of(level: str) -> float:
    """Return a level as a number from 0 to 3, or raise SettingsError."""
    if level in LEVELS:
        return LEVELS.index(level)
    if re.fullmatch(r"[0-2](\.[0-9])?|3(\.0)?", level):
        return float(level)
    raise SettingsError(
        f"unknown level {quoted(level)}; choose from {', '.join(LEVELS)}, or 0.0 to 3.0"
    )


def net_effort(strength: float, family: str, plies: int | None = None) -> Effort:
    """Return how a net plays at this strength: with its search at 3, and bare with noise below.

    `plies` replaces the depth.
    """
    if plies is not None:
        search = _MASTER if plies <= _MASTER.plies else Effort()
        return search._replace(plies=plies, noise=net_effort(strength, family).noise)
    if strength == MASTER_STRENGTH:
        return _MASTERS.get(family, _MASTER)
    below = int(strength)
    part = strength - below
    noises = (*_NET_NOISE[family], 0)
    return Effort(noise=noises[below] * (1 - part) + noises[below + 1] * part)


def heuristic_noise(strength: float, family: str) -> float:
    """Return the heuristic's noise in pips. Above strength 0 it plays only if no net loads."""
    return _HEURISTIC_NOISE[family] * (1 - strength / MASTER_STRENGTH)

"""The choices that Quick Match and New Match remember, as a profile's settings carry them."""

from __future__ import annotations

from tavla.career.catalogue import VENUES
from tavla.engine import LEVELS
from tavla.protocol.lengths import longest_match
from tavla.records import FormatError
from tavla.records.codec import MAX_NAME
from tavla.records.json_input import expect, optional, required
from tavla.records.shapes import conform
from tavla.rules import TavlaError

from .messages import Setup, Stored
from .open_matches import settings_of

_LEVELS_BY_MODE: dict[str, tuple[str | None, ...]] = {"computer": tuple(LEVELS), "pass": (None,)}


def with_usable_setups(settings: Stored) -> Stored:
    """Return the settings without any of the `setups`, or a `table`, that cannot start a match.

    Like any other unknown setting, such a value is ignored and does not spoil the profile.
    """
    usable = {key: value for key, value in settings.items() if key not in ("setups", "table")}
    setups = _usable_setups(settings.get("setups"))
    if setups:
        usable["setups"] = setups
    if "table" in settings and settings["table"] in (None, *VENUES):
        usable["table"] = settings["table"]
    return usable


def _usable_setups(stored: object) -> dict[str, Setup]:
    if not isinstance(stored, dict):
        return {}
    setups = {}
    for mode, levels in _LEVELS_BY_MODE.items():
        try:
            setup = _read_setup(stored.get(mode))
        except TavlaError:
            continue
        if setup["level"] in levels:
            setups[mode] = setup
    return setups


def _read_setup(value: object) -> Setup:
    data = expect(value, dict, "a set-up")
    setup: Setup = {
        "variant": required(data, "variant", str),
        "length": optional(data, "length", int),
        "options": required(data, "options", dict),
        "start": optional(data, "start", str),
        "level": optional(data, "level", str),
        "names": conform(data.get("names"), tuple[str, str], "the names"),
    }
    if any(len(name) > MAX_NAME for name in setup["names"]):
        raise FormatError("a name is too long")
    settings = settings_of(setup)  # it raises if the rules refuse the set-up
    if (setup["length"] or 1) > longest_match(settings):
        raise FormatError("the match is longer than New Match offers")
    return setup

"""The words that may follow a board, such as `plies 2 cubeful`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from tavla.engine.structures import MAX_PLIES
from tavla.rules import SettingsError
from tavla.rules.errors import quoted

_SWITCHES = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}
_DEPTHS = [str(plies) for plies in range(MAX_PLIES + 1)]
# These are accepted so that tools may send them, and make no difference to an answer.
_IDLE_WORDS = ("prune", "deterministic")
_IDLE_SWITCHES = ("cube", "beavers")


@dataclass(slots=True)
class Options:
    """What a request has asked for."""

    jacoby: bool
    crawford_rule: bool = True
    plies: int = 0
    is_cubeful: bool = False


def read_options(text: str, *, jacoby: bool) -> Options:
    """Read the words, or raise SettingsError. `jacoby` holds unless they say otherwise."""
    options = Options(jacoby)
    words = iter(text.lower().split())
    for word in words:
        if word in ("cubeful", "cubeless"):
            options.is_cubeful = word == "cubeful"
        elif word == "plies":
            options.plies = _read_plies(next(words, ""))
        elif word == "jacobyrule":
            options.jacoby = _read_switch(word, words)
        elif word == "crawfordrule":
            options.crawford_rule = _read_switch(word, words)
        elif word in _IDLE_SWITCHES:
            _read_switch(word, words)
        elif word == "noise":
            if set(next(words, "none")) - set("0."):
                raise SettingsError("noise can only be 0; for weaker play, use --level")
        elif word not in _IDLE_WORDS:
            raise SettingsError(f"unknown option {quoted(word)} after the board")
    return options


def _read_plies(word: str) -> int:
    if word not in _DEPTHS:
        raise SettingsError(f"plies must be from 0 to {MAX_PLIES}, not {quoted(word)}")
    return int(word)


def _read_switch(name: str, words: Iterator[str]) -> bool:
    word = next(words, "")
    if word not in _SWITCHES:
        raise SettingsError(f"{name} must be on or off, not {quoted(word)}")
    return _SWITCHES[word]

"""Writes a match as SGF that GNU Backgammon reads, with one tree for each game."""

from __future__ import annotations

import re

from tavla.rules import Cube

from .raw import house_rules_text
from .sgf_setup import SIDE_LETTERS, letters_in_plays
from .transcript import Act, GameLog, Transcript

_VARIANT_NAMES = {"nackgammon": "Nackgammon", "hypergammon": "Hypergammon3"}
_CUBE_WORDS = {"double": "double", "beaver": "double", "take": "take", "pass": "drop"}


def write_sgf(transcript: Transcript) -> str:
    """Return the file's text. XR and XB are our own, for house rules and a set position."""
    trees = []
    for index, game in enumerate(transcript.games):
        moves = "".join(f"\n;{SIDE_LETTERS[act.side]}[{_value(act)}]" for act in game.acts)
        trees.append(f"(;{_root(transcript, index, game)}{moves})\n")
    return "".join(trees)


def _root(transcript: Transcript, index: int, game: GameLog) -> str:
    settings = transcript.settings
    white, black = transcript.players
    white_score, black_score = game.score
    info = f"[length:{settings.length or 0}][game:{index}][ws:{white_score}][bs:{black_score}]"
    cube = game.acts[0].before.cube if game.acts else Cube()
    properties = {
        "PW": white,
        "PB": black,
        "DT": transcript.details.date,
        "EV": transcript.details.event,
        "RO": transcript.details.round,
        "PC": transcript.details.site,
        "RU": ":".join(_rules(transcript, game)),
        "CV": str(cube.value) if cube.value > 1 else "",
        "CP": "" if cube.owner is None else SIDE_LETTERS[cube.owner].lower(),
        "RE": _result(game),
        "XR": house_rules_text(settings),
        "XB": settings.start or "",
    }
    listed = "".join(f"{name}[{_escaped(text)}]" for name, text in properties.items() if text)
    return f"FF[4]GM[6]CA[UTF-8]AP[Tavla Royale:1]MI{info}{listed}"


def _escaped(text: str) -> str:
    return re.sub(r"([\\\]])", r"\\\1", text)


def _result(game: GameLog) -> str:
    if game.winner is None:
        return "0" if game.is_finished else ""
    resigned = "R" if game.is_resigned else ""
    return f"{SIDE_LETTERS[game.winner]}+{game.points}{resigned}"


def _rules(transcript: Transcript, game: GameLog) -> list[str]:
    settings = transcript.settings
    variant_name = _VARIANT_NAMES.get(settings.variant, settings.variant.title())
    rules = {
        "NoCube": not settings.games[0].cube,
        "Crawford": transcript.has_crawford_rule,
        "CrawfordGame": game.is_crawford,
        "Jacoby": settings.games[0].jacoby,
        variant_name: settings.variant != "classic",
    }
    return [name for name, applies in rules.items() if applies]


def _value(act: Act) -> str:
    if act.before.dice and act.kind == "move":
        letters = letters_in_plays(act.before.variant, act.side)
        hops = "".join(letters[source] + letters[target] for source, target in act.hops)
        return "{}{}".format(*act.before.dice) + hops
    return _CUBE_WORDS[act.kind]

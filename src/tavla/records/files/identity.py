"""What makes a match the same match in whichever file it comes, and a name the same name."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from hashlib import sha256
from itertools import islice
from typing import TYPE_CHECKING

from .transcript import Act, Transcript, as_transcript

if TYPE_CHECKING:
    from tavla.rules.library import AnyMatch

_DIGITS = 32
# Two matches with fewer plays than this may well have had the same ones.
_FEWEST_TELLING_PLAYS = 8


def match_identity(transcript: AnyMatch) -> str:
    """Return a hash of the rolls, plays and doubles, as hex digits.

    It does not depend on the format, on which side is listed first, or on how the names are
    spelled. Only a match with next to no plays is also known by its players, date and result.
    """
    transcript = as_transcript(transcript)
    actions = list(_telling_actions(transcript))
    lines = [transcript.settings.variant, *actions]
    if len(actions) < _FEWEST_TELLING_PLAYS:
        lines += _circumstances(transcript)
    return _hash_of(lines)


def count_actions(transcript: Transcript) -> int:
    """Count the plays and doubles that a match's identity is made of."""
    return sum(1 for _ in _telling_actions(transcript))


def opening_identity(transcript: Transcript) -> str:
    """Return a hash that a match shares with its copies, even those that are cut short.

    Two matches of duplicate backgammon may share it too. `start_identity` tells those apart.
    """
    actions = list(islice(_telling_actions(transcript), _FEWEST_TELLING_PLAYS))
    if len(actions) < _FEWEST_TELLING_PLAYS:
        return match_identity(transcript)
    return _hash_of([transcript.settings.variant, *actions])


def start_identity(transcript: Transcript, actions: int) -> str:
    """Return a hash that a match shares with a copy that has only so many actions.

    The last of those is left out, because the cut may have gone through it.
    """
    start = islice(_telling_actions(transcript), max(actions - 1, 0))
    return _hash_of([transcript.settings.variant, *start])


def name_key(name: str) -> str:
    """Return a player's name without the differences of case and spacing that files have.

    Some programs write a space in a name as an underscore.
    """
    folded = unicodedata.normalize("NFKC", name).casefold()
    # Turkish has an i with a dot and one without, and each changes case in its own way.
    with_one_i = folded.replace("i\N{COMBINING DOT ABOVE}", "i").replace("ı", "i")
    return " ".join(with_one_i.replace("_", " ").split())


def _hash_of(lines: list[str]) -> str:
    return sha256("\n".join(lines).encode()).hexdigest()[:_DIGITS]


def _telling_actions(transcript: Transcript) -> Iterator[str]:
    """Each side is named by whether it acted first, and each board is seen by its mover."""
    acts = [act for game in transcript.games for act in game.acts if _is_in_every_format(act)]
    for act in acts:
        who = "first" if act.side is acts[0].side else "second"
        yield f"{who} {act.kind} {sorted(act.before.dice or ())} {act.result}"


def _is_in_every_format(act: Act) -> bool:
    """Some writers leave out a blocked turn, or write a pass as a resignation."""
    if act.kind == "move":
        return act.result != act.before.board
    return act.kind in ("double", "beaver")


def _circumstances(transcript: Transcript) -> list[str]:
    length = transcript.settings.length
    results = [
        f"{''.join(filter(str.isalnum, name_key(name)))} {min(points, length or points)}"
        for name, points in zip(transcript.players, transcript.score, strict=True)
    ]
    return [*sorted(results), f"{length} {transcript.details.date}"]

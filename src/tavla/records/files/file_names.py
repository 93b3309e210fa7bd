"""A name for an exported match that says what is in the file."""

from __future__ import annotations

import unicodedata
from typing import TYPE_CHECKING

from .transcript import as_transcript

if TYPE_CHECKING:
    from tavla.rules.library import AnyMatch

# Four parts of this size, and the others, stay within the 255 bytes that file systems allow.
_LONGEST_PART_BYTES = 40


def export_name(transcript: AnyMatch, extension: str) -> str:
    """Return a name such as `2026-03-14_Ann-vs-Bob_7pt_City-Open_round-3.mat`.

    It has only letters, digits, hyphens and underscores before the extension.
    """
    transcript = as_transcript(transcript)
    details = transcript.details
    settings = transcript.settings
    white, black = (_file_safe(name) or "unknown" for name in transcript.players)
    round_name = _file_safe(details.round)
    parts = [
        _file_safe(details.date),
        f"{white}-vs-{black}",
        "" if settings.variant == "classic" else settings.variant,
        f"{settings.length}pt" if settings.length else "unlimited",
        _file_safe(details.event),
        f"round-{round_name}" if round_name.isdigit() else round_name,
    ]
    suffix = extension and "." + extension.removeprefix(".")
    return "_".join(filter(None, parts)) + suffix


def _file_safe(text: str | None) -> str:
    letters = (letter if _is_part_of_a_word(letter) else " " for letter in text or "")
    joined = "-".join("".join(letters).split())
    return joined.encode()[:_LONGEST_PART_BYTES].decode(errors="ignore").rstrip("-")


def _is_part_of_a_word(letter: str) -> bool:
    is_accent_or_vowel_sign = unicodedata.category(letter).startswith("M")
    return letter.isalnum() or is_accent_or_vowel_sign

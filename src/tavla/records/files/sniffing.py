"""Telling formats and encodings apart by their contents, never by a file's name."""

from __future__ import annotations

import json
import re

from tavla.rules import TavlaError
from tavla.rules.errors import quoted

from ..json_input import MAX_BYTES, FormatError
from ..record import MatchRecord
from .mat import read_mat, write_mat
from .rebuild import rebuild
from .sgf import read_sgf, write_sgf
from .transcript import Transcript

__all__ = ["MAX_BYTES", "read_match", "write_match"]

_WRITERS = {".mat": write_mat, ".txt": write_mat, ".sgf": write_sgf}


def read_match(data: bytes) -> Transcript:
    """Read a .mat, .txt, SGF, .xg or match record, or raise FormatError."""
    if len(data) > MAX_BYTES:
        raise FormatError(f"it is larger than the limit of {MAX_BYTES:,} bytes")
    try:
        if data.startswith(b"RGMH"):
            from .xg import read_xg  # its library is slow to import

            return rebuild(read_xg(data))
        text = _decoded(data).lstrip("\ufeff")
        if not text.strip():
            raise FormatError("it is empty")
        if text.count("\0", 0, 100_000) > 20:
            raise FormatError(
                "it is no match file that we know: it is neither text nor XG's binary"
            )
        if re.match(r'\s*(\{\s*"|\[\s*[\[{])', text):
            return Transcript.of(MatchRecord.from_json(text))
        if tree := re.search(r"^[ \t]*\(\s*;", text[:10_000], re.MULTILINE):
            return rebuild(read_sgf(text[tree.start() :]))
        return rebuild(read_mat(text))
    except FormatError:
        raise
    except TavlaError as error:
        raise FormatError(str(error)) from None


def write_match(transcript: Transcript, extension: str) -> str:
    """The text of a .mat, .txt or .sgf file."""
    if extension.lower() not in _WRITERS:
        raise FormatError(
            f"cannot write {quoted(extension)} files; choose from {', '.join(_WRITERS)}"
        )
    return _WRITERS[extension.lower()](transcript)


def _decoded(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        # A Windows code page, which only names and comments depend on. Cyrillic comes in whole
        # words of high bytes, and Western accents one or two at a time.
        is_cyrillic = re.search(rb"[\xc0-\xff]{3}", data[:100_000])
        return data.decode("cp1251" if is_cyrillic else "cp1252", errors="replace")

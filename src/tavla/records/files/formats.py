"""Reading and writing any format. A file is known by its contents, never by its name."""

from __future__ import annotations

import json
import re

from tavla.rules import TavlaError
from tavla.rules.errors import quoted

from ..json_input import FormatError
from ..record import MatchRecord
from .mat import read_mat, write_mat
from .rebuild import rebuild
from .sgf import read_sgf, write_sgf
from .transcript import Transcript

MAX_BYTES = 24_000_000  # 250 games of SGF with GNU Backgammon's analysis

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
        return data.decode(_code_page(data[:100_000]), errors="replace")


def _code_page(data: bytes) -> str:
    """A guess at the Windows code page, which only names and comments depend on."""
    # Cyrillic and Greek come in whole words of high bytes, and accents among ASCII letters.
    words = b" ".join(re.findall(rb"(?<![A-Za-z\xc0-\xff])[\xc0-\xff]{3,}+(?![A-Za-z])", data))
    if words:  # an accent within a word, or a Greek ending, would be nonsense in Cyrillic
        is_greek = re.search(rb"[\xc1-\xf9][\xdc-\xdf][\xe1-\xfe]|[\xe1\xe7\xef]\xf2( |$)", words)
        return "cp1253" if is_greek else "cp1251"
    # Turkish has its letters where the Western page has Icelandic's, which come with acute accents.
    is_turkish = re.search(rb"[\xd0\xdd\xde\xf0\xfd\xfe]", data)
    return "cp1254" if is_turkish and not re.search(rb"[\xe1\xe6\xed\xf3\xfa]", data) else "cp1252"

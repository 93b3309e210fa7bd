"""Reading and writing any format. A file is known by its contents, never by its name."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from tavla.rules import TavlaError, library
from tavla.rules.errors import quoted

from ..json_input import FormatError
from ..record import MatchRecord
from .mat import read_mat
from .mat_writer import write_mat
from .other_formats import refusal_by_name
from .rebuild import rebuild
from .setting import Setting
from .sgf import read_games
from .sgf_position import is_position, read_position
from .sgf_trees import Tree, read_trees
from .sgf_writer import write_sgf
from .text import EncodingError, decode
from .transcript import Transcript, as_transcript

if TYPE_CHECKING:
    from tavla.rules.library import AnyFile, AnyMatch

MAX_BYTES = 24_000_000  # 250 games of SGF with GNU Backgammon's analysis

_LARGEST_POSITION_BYTES = 1_000_000
_SAMPLE_LENGTH = 100_000
_MOST_ZEROS_IN_TEXT = 20  # in that sample
_LATEST_SGF_START = 10_000  # characters of other text that may come before it
_XG_MARK = b"RGMH"
_BGF_HEADER = re.compile(rb'\{[^\n]{0,200}"format" ?: ?"BGF"')
_WRITERS = {".mat": write_mat, ".txt": write_mat, ".sgf": write_sgf}


def read_match(data: AnyFile, encoding: str | None = None) -> Transcript:
    """Read a .mat, .txt, SGF, .xg, .bgf or match record, or raise FormatError.

    `data` is a path, an open file or its contents. Text that is not Unicode is read in the code
    page `encoding`, which is Western by default.
    """
    if not isinstance(data, bytes):
        return as_transcript(data, encoding)
    if len(data) > MAX_BYTES:
        raise FormatError(f"it is larger than the limit of {MAX_BYTES:,} bytes")
    try:
        return _read_any_format(data, encoding)
    except FormatError:
        if refusal := refusal_by_name(data):
            raise FormatError(refusal) from None
        raise


def read_position_file(data: AnyFile, encoding: str | None = None) -> Setting | None:
    """Read a position that GNU Backgammon saved as SGF, or raise FormatError if it is damaged.

    The answer is None for any other kind of file, such as a match.
    """
    if not isinstance(data, bytes):
        data = library.bytes_from(data)
    if len(data) > _LARGEST_POSITION_BYTES or data.startswith(_XG_MARK):
        return None
    try:
        trees = _sgf_trees(decode(data, encoding).text)
    except EncodingError:
        return None
    with _as_format_errors():
        return read_position(trees[0]) if trees and is_position(trees) else None


def write_match(transcript: AnyMatch, extension: str) -> str:
    """Return the text of a .mat, .txt or .sgf file, or raise FormatError for any other kind."""
    suffix = "." + str(extension).lower().removeprefix(".")
    if suffix not in _WRITERS and suffix.endswith(tuple(_WRITERS)):
        raise FormatError("write_match returns a file's text, so give it only the name's extension")
    if suffix not in _WRITERS:
        raise FormatError(
            f"cannot write {quoted(extension)} files; choose from {', '.join(_WRITERS)}"
        )
    transcript = as_transcript(transcript)
    if transcript.settings.position:
        raise FormatError(
            f"a {suffix} file cannot hold a match that begins in the middle of a game; "
            "save its record instead"
        )
    return _WRITERS[suffix](transcript)


def _read_any_format(data: bytes, encoding: str | None) -> Transcript:
    # The library that reads the two binary formats is slow to import.
    if data.startswith(_XG_MARK):
        from .xg import read_xg

        with _as_format_errors():
            return rebuild(read_xg(data))
    if _BGF_HEADER.match(data):
        from .bgf import read_bgf

        with _as_format_errors():
            return rebuild(read_bgf(data))
    try:
        text, code_page = decode(data, encoding)
    except EncodingError:
        _require_text(data[:_SAMPLE_LENGTH].count(0))  # No other code page would help with these.
        raise
    with _as_format_errors():
        transcript = _read_text(text)
    transcript.assumed_encoding = code_page
    return transcript


def _require_text(zeros_in_sample: int) -> None:
    if zeros_in_sample > _MOST_ZEROS_IN_TEXT:
        raise FormatError(
            "it is no match file that we know: it is neither text nor XG's or BGBlitz's binary"
        ) from None


@contextmanager
def _as_format_errors() -> Iterator[None]:
    """A rule or a setting that a file breaks is a fault of that file."""
    try:
        yield
    except FormatError:
        raise
    except TavlaError as error:
        raise FormatError(str(error)) from None


def _read_text(text: str) -> Transcript:
    if not text.strip():
        raise FormatError("it is empty")
    if re.match(r'\s*(\{\s*"|\[\s*[\[{])', text):
        return Transcript.of(MatchRecord.from_json(text))
    trees = _sgf_trees(text)
    if trees is None:
        try:
            return rebuild(read_mat(text))
        except FormatError:
            _require_text(text.count("\0", 0, _SAMPLE_LENGTH))
            raise
    if is_position(trees):
        raise FormatError(
            "it sets up a position of its own and holds no match; `tavla position` reads it"
        )
    return rebuild(read_games(trees))


def _sgf_trees(text: str) -> list[Tree] | None:
    """Return the text's trees, or None if it is not SGF."""
    start = re.search(r"(?:^|(?<=\r))[ \t]*\(\s*;", text[:_LATEST_SGF_START], re.MULTILINE)
    return read_trees(text[start.start() :]) if start else None

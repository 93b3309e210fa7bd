"""Files and matches, from a path, an open file, their contents, or a match in memory."""

from __future__ import annotations

import os
from pathlib import Path
from typing import IO

from tavla.records import FormatError, MatchRecord, Table
from tavla.records.files import MAX_BYTES, Transcript, read_match
from tavla.rules import Match

from .values import wrong_type

AnyFile = bytes | str | os.PathLike[str] | IO[bytes] | IO[str]
"""A path, an open file or its contents. Text is a path, unless it has lines or is JSON or SGF."""

AnyMatch = Transcript | MatchRecord | Table | AnyFile


def bytes_from(value: object) -> bytes:
    """Return a file's contents, reading no more than it takes to see that it is too large."""
    if path := path_in(value):
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    contents = value.read(MAX_BYTES + 1) if hasattr(value, "read") else value
    if isinstance(contents, str):
        return contents.encode(errors="replace")
    if isinstance(contents, bytes | bytearray | memoryview):
        return bytes(contents)
    if isinstance(value, Match):
        raise TypeError("a Match keeps no history; play at a `new_table`, and pass that")
    raise wrong_type("a path, an open file or a file's contents", value)


def path_in(value: object) -> Path | None:
    """Return the path that a value names, or None if it is something else."""
    if isinstance(value, str):
        is_contents = "\n" in value or "\r" in value or value.lstrip().startswith(('{"', "(;"))
        return Path(value) if value and not is_contents else None
    return Path(value) if isinstance(value, os.PathLike) else None


def transcript_from(value: object, encoding: str | None = None) -> Transcript:
    """Return the transcript of a table, a record or a file. An error names the file."""
    if isinstance(value, Transcript):
        return value
    if isinstance(value, Table | MatchRecord):
        return Transcript.of(record_from(value))
    try:
        return read_match(bytes_from(value), encoding)
    except FormatError as error:
        if path := path_in(value):
            error.args = (f"cannot read {path}: {error}",)
        raise


def record_from(value: object) -> MatchRecord:
    """Return the record of a table, or the one in a file."""
    if isinstance(value, MatchRecord):
        return value
    if isinstance(value, Table):
        return value.record()
    if isinstance(value, dict):
        return MatchRecord.from_dict(value)
    if isinstance(value, Transcript):
        raise TypeError(
            "a Transcript has no sealed dice; pass a MatchRecord, a Table or their file"
        )
    return MatchRecord.from_json(bytes_from(value))

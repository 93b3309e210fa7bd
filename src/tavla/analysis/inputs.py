"""The match files that a path stands for: itself, or those in a folder, a zip or a profile."""

from __future__ import annotations

import json
import os
import re
from base64 import b64decode
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from tavla.app.profile import file as profile_file
from tavla.records import FormatError
from tavla.records.files import MAX_BYTES
from tavla.records.files.archives import (
    MATCH_EXTENSIONS,
    ZIP_MARKS,
    Allowance,
    MatchFile,
    Refusal,
    files_in_zip,
    is_hidden,
    may_hold_matches,
)
from tavla.records.files.details import one_line
from tavla.records.json_input import check_format, expect, load_json, optional, required

MAX_FOLDER_DEPTH = 16

_LONGEST_PATH = 1000
_START_OF_A_PROFILE = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"format"\s*:\s*"tavla-profile"')


def files_at(path: Path) -> Iterator[MatchFile | Refusal]:
    """Yield the contents of each file, or why it cannot be had. One is read at a time."""
    allowance = Allowance()
    if not path.is_dir():
        yield from _in_file(path, allowance)
        return
    try:
        found = list(_listing(path, allowance, depth=1))
    except FormatError as error:
        yield Refusal(_name_of(path), str(error))
        return
    if not found:
        extensions = ", ".join((*MATCH_EXTENSIONS, ".zip"))
        yield Refusal(_name_of(path), f"it holds no file that ends in {extensions}")
    for each in found:
        if isinstance(each, Refusal):
            yield each
        else:
            yield from _in_file(each, allowance)


def _listing(folder: Path, allowance: Allowance, depth: int) -> Iterator[Path | Refusal]:
    """List a folder without opening a file, or raise FormatError as soon as it is too large."""
    if depth > MAX_FOLDER_DEPTH:
        cause = f"it passes the limit of {MAX_FOLDER_DEPTH} folders inside each other"
        yield Refusal(_name_of(folder), cause)
        return
    try:
        entries = _entries(folder, allowance)
    except OSError as error:
        yield _refusal(folder, error)
        return
    for entry in entries:
        path = Path(entry.path)
        if entry.is_dir(follow_symlinks=False):  # A link could lead in a circle.
            yield from _listing(path, allowance, depth + 1)
        elif may_hold_matches(entry.name):
            yield _counted(path, allowance)


def _entries(folder: Path, allowance: Allowance) -> list[os.DirEntry[str]]:
    entries = []
    with os.scandir(folder) as scan:
        for entry in scan:
            allowance.spend(1, 0)
            if not is_hidden(entry.name):
                entries.append(entry)
    return sorted(entries, key=lambda entry: entry.name)


def _counted(path: Path, allowance: Allowance) -> Path | Refusal:
    try:
        size = path.stat().st_size
    except OSError as error:
        return _refusal(path, error)
    if not path.is_file():  # Reading a pipe could wait for ever.
        return Refusal(_name_of(path), "it is not an ordinary file")
    allowance.spend(0, min(size, MAX_BYTES))
    return path


def _in_file(path: Path, allowance: Allowance) -> Iterator[MatchFile | Refusal]:
    name = _name_of(path)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
            if data.startswith(ZIP_MARKS):
                yield from files_in_zip(name, file if file.seekable() else BytesIO(data), allowance)
            elif _START_OF_A_PROFILE.match(data):
                yield from _in_profile(name, data + file.read(profile_file.MAX_BYTES))
            else:
                yield MatchFile(name, data)
    except OSError as error:
        yield _refusal(path, error)
    except FormatError as error:
        yield Refusal(name, str(error))


def _in_profile(name: str, data: bytes) -> Iterator[MatchFile | Refusal]:
    """A profile has the matches that were played in the app, and the files that it imported."""
    profile = expect(load_json(data, profile_file.MAX_BYTES), dict, "a profile")
    check_format(profile, profile_file.FORMAT, profile_file.VERSION)
    for number, record in enumerate(required(profile, "matches", list), start=1):
        yield MatchFile(f"{name}/match {number}", json.dumps(record).encode())
    for number, study in enumerate(optional(profile, "studies", list) or [], start=1):
        path = f"{name}/import {number}"
        try:
            if text := optional(expect(study, dict, "a study"), "file", str):
                yield MatchFile(path, b64decode(text, validate=True))
        except ValueError:
            yield Refusal(path, "its part of the profile is damaged")


def _refusal(path: Path, error: OSError) -> Refusal:
    return Refusal(_name_of(path), error.strerror or str(error))


def _name_of(path: Path) -> str:
    name = str(path)
    return name if name.isprintable() else one_line(name, _LONGEST_PATH)

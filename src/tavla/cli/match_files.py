"""`tavla inspect` and `tavla convert`."""

from __future__ import annotations

import json
import sys
from itertools import count
from pathlib import Path

from tavla.analysis.words import headline
from tavla.records import FormatError, files
from tavla.records.codec import Json
from tavla.records.files import Transcript
from tavla.records.files.raw import plain_name
from tavla.records.files.text import EncodingError

from .code_page import expected_code_page
from .saving import save


def read(path: Path, encoding: str | None = None) -> Transcript:
    """Read any match file, or raise an error that names it. Says when it assumes a code page."""
    with path.open("rb") as file:
        data = file.read(files.MAX_BYTES + 1)
    try:
        transcript = files.read_match(data, expected_code_page(encoding))
    except FormatError as error:
        raise FormatError(f"cannot read {path}: {cause_with_advice(error)}") from None
    if transcript.assumed_encoding and encoding is None:
        print(
            f"tavla: {path} is not Unicode, so code page {transcript.assumed_encoding} was "
            "assumed; if the names look wrong, name another with --encoding",
            file=sys.stderr,
        )
    white, black = map(plain_name, transcript.players)
    return transcript._replace(players=(white, black))


def cause_with_advice(error: FormatError) -> str:
    """Return why a file cannot be read, and the flag that may help."""
    if isinstance(error, EncodingError):
        return f"{error}; if it is in another code page, name that with --encoding"
    return str(error)


def describe(transcript: Transcript) -> Json:
    """Return what `inspect --json` prints."""
    return {
        "match_length": transcript.settings.length or transcript.money_limit or 0,
        "games": len(transcript.games),
        "score": list(transcript.score),
        "players": list(transcript.players),
        "warnings": [str(warning) for warning in transcript.warnings],
        "variant": transcript.settings.variant,
        "money": transcript.settings.length is None,
        "assumed_encoding": transcript.assumed_encoding,
        **transcript.details._asdict(),
    }


def inspect(path: Path, *, as_json: bool, encoding: str | None = None) -> None:
    """Print what a file holds."""
    transcript = read(path, encoding)
    if as_json:
        print(json.dumps(describe(transcript)))
        return
    print(headline(transcript))
    for name, text in transcript.details._asdict().items():
        if text:
            print(f"{name.title()}: {text}")
    for warning in transcript.warnings:
        print(f"Warning: {warning}")


def convert(source: Path, target: Path, encoding: str | None = None, to: str | None = None) -> None:
    """Write a match in another format. In a folder it gets a telling name, which is printed."""
    transcript = read(source, encoding)
    is_folder = target.is_dir()
    extension = target.suffix
    if is_folder:
        extension = f".{(to or 'mat').lower().removeprefix('.')}"
        target = _unused(target, files.export_name(transcript, ""), extension)
    elif to:
        raise FormatError(f"--to is for writing into a folder, and {target} is not a folder")
    if target.exists() and target.samefile(source):
        raise FormatError(f"{target} is the file being read; choose another name")
    save(files.write_match(transcript, extension), target)
    if is_folder:
        print(target)
    for warning in transcript.warnings:
        print(f"tavla: {warning}", file=sys.stderr)


def _unused(folder: Path, stem: str, extension: str) -> Path:
    """Two matches of one day may have the same name, and neither may replace the other."""
    endings = (f"_{number}" if number > 1 else "" for number in count(1))
    paths = (folder / f"{stem}{ending}{extension}" for ending in endings)
    return next(path for path in paths if not path.exists())

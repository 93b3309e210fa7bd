"""`tavla inspect` and `tavla convert`."""

from __future__ import annotations

import json
import sys
from pathlib import Path

from tavla.records import FormatError, files
from tavla.records.codec import Json
from tavla.records.files import Transcript
from tavla.records.files.raw import plain_name

from .output import plural
from .saving import save


def read(path: Path) -> Transcript:
    """Read any match file, or raise an error that names it."""
    with path.open("rb") as file:
        data = file.read(files.MAX_BYTES + 1)
    try:
        transcript = files.read_match(data)
    except FormatError as error:
        raise FormatError(f"cannot read {path}: {error}") from None
    white, black = map(plain_name, transcript.players)
    return transcript._replace(players=(white, black))


def describe(transcript: Transcript) -> Json:
    """What `inspect --json` prints."""
    return {
        "match_length": transcript.settings.length or 0,
        "games": len(transcript.games),
        "score": list(transcript.score),
        "players": list(transcript.players),
        "warnings": [str(warning) for warning in transcript.warnings],
        "variant": transcript.settings.variant,
    }


def headline(transcript: Transcript) -> str:
    """The players, the score and the kind of match."""
    (white, black), length = transcript.players, transcript.settings.length
    kind = f"to {plural(length, 'point')}" if length else "for points"
    games = plural(len(transcript.games), "game")
    return (
        "{} {}-{} {}: ".format(white, *transcript.score, black)
        + f"{transcript.settings.variant} {kind}, {games}"
    )


def inspect(path: Path, *, as_json: bool) -> None:
    """Print what a file holds."""
    transcript = read(path)
    if as_json:
        print(json.dumps(describe(transcript)))
    else:
        print(headline(transcript), *(f"Warning: {w}" for w in transcript.warnings), sep="\n")


def convert(source: Path, target: Path) -> None:
    """Write a match in another format."""
    transcript = read(source)
    if target.exists() and target.samefile(source):
        raise FormatError(f"{target} is the file being read; choose another name")
    save(files.write_match(transcript, target.suffix), target)
    for warning in transcript.warnings:
        print(f"tavla: {warning}", file=sys.stderr)

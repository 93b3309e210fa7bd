"""`tavla inspect`, `tavla convert` and `tavla position`."""

from __future__ import annotations

import json
import sys
from pathlib import Path

from tavla.records import FormatError, files
from tavla.records.files import Transcript
from tavla.records.files.raw import plain_name
from tavla.rules import VARIANTS

from .output import plural, show_board
from .record_files import save
from .requests import Json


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


def position(text: str, *, as_json: bool) -> None:
    """Print a position and its IDs."""
    setting = files.read_id(text)
    ids = {"xgid": files.xgid(setting), "gnubg_id": files.gnubg_id(setting)}
    if as_json:
        print(json.dumps(ids | setting._asdict() | {"board": str(setting.board)}))
        return
    show_board(VARIANTS["classic"], setting.board)
    owner = {None: "in the centre", "mover": "O's", "opponent": "X's"}[setting.cube_owner]
    stakes = f"match to {setting.match_length}" if setting.match_length else "money play"
    rule = ", Crawford game" * setting.crawford + ", Jacoby" * setting.jacoby
    print(" O to play {}-{}".format(*setting.dice) if setting.dice else " O to roll", end="")
    print(" | cube {}, {} | {}-{}, ".format(setting.cube, owner, *setting.score) + stakes + rule)
    print(f"\n{ids['xgid']}\nGNUbg ID {ids['gnubg_id']}\nBoard {setting.board}")

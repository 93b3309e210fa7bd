"""`tavla review`."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from tavla.coach.review import Rating
from tavla.coach.summary import decision_json
from tavla.engine.depths import Depth, depth_named
from tavla.native.reviews import judge_acts
from tavla.records import FormatError
from tavla.records.codec import Json
from tavla.records.files.archives import MATCH_EXTENSIONS
from tavla.rules import Side

from . import match_files
from .output import progress, show_table
from .report import Reviewed, html_report, rating_rows, slip_line
from .saving import require_writable, save


def review(
    paths: list[Path],
    html: Path | None,
    *,
    as_json: bool,
    encoding: str | None = None,
    depth: str = "standard",
) -> bool:
    """Review each file, going on past one that cannot be read. Says whether all could be."""
    known_depth = depth_named(depth)
    files = list(_files(paths))
    done: list[Reviewed] = []
    all_were_read = True
    if html:
        if html.exists() and any(file.exists() and html.samefile(file) for file in files):
            raise FormatError(f"{html} is one of the files being read; choose another name")
        require_writable(html)
    for file in files:
        try:
            reviewed = _review(file, encoding, known_depth)
        except (FormatError, OSError) as error:
            cause = f"{file}: {error.strerror}" if isinstance(error, OSError) else error
            print(f"tavla: {cause}", file=sys.stderr)
            all_were_read = False
            continue
        if as_json:
            print(json.dumps(_as_json(reviewed)), flush=True)
        else:
            _show(reviewed)
        if html:
            done.append(reviewed)
    if html and done:
        save(html_report(done), html)
    return all_were_read


def _files(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
        elif inside := sorted(f for f in path.iterdir() if f.suffix.lower() in MATCH_EXTENSIONS):
            yield from inside
        else:
            raise FormatError(f"{path} holds no file that ends in {', '.join(MATCH_EXTENSIONS)}")


def _review(file: Path, encoding: str | None, depth: Depth) -> Reviewed:
    transcript = match_files.read(file, encoding)
    games = enumerate(transcript.games, start=1)
    numbered = [(number, act) for number, game in games for act in game.acts]
    judged = judge_acts([act for _, act in numbered], depth)
    decisions = []
    with progress("Reviewing", len(numbered)) as advance, closing(judged):
        for done, ((number, _), found) in enumerate(zip(numbered, judged, strict=True), start=1):
            decisions += [(number, decision) for decision in found]
            advance(done)
    ratings = [Rating.of((decision for _, decision in decisions), side) for side in Side]
    return Reviewed(file, transcript, decisions, ratings)


def _as_json(reviewed: Reviewed) -> Json:
    return {
        "file": str(reviewed.file),
        **match_files.describe(reviewed.transcript),
        "ratings": [rating._asdict() for rating in reviewed.ratings],
        "decisions": [
            decision_json(game, decision) | {"reason": decision.reason and str(decision.reason)}
            for game, decision in reviewed.decisions
        ],
    }


def _show(reviewed: Reviewed) -> None:
    print(f"{reviewed.file}\n{match_files.headline(reviewed.transcript)}")
    for warning in reviewed.transcript.warnings:
        print(f"Warning: {warning}")
    for game, decision in reviewed.slips:
        print(f"\n{slip_line(reviewed, game, decision)}\n  {decision.reason}")
    print()
    headings, *rows = rating_rows(reviewed)
    show_table(headings, rows)

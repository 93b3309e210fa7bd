"""`tavla review`."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from tavla import analysis
from tavla.analysis.report import html_page, match_section, rating_rows
from tavla.analysis.words import headline
from tavla.engine.depths import Depth, depth_named
from tavla.records import FormatError
from tavla.records.codec import Json
from tavla.records.files.archives import MATCH_EXTENSIONS

from . import match_files
from .output import progress, show_table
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
    sections: list[str] = []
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
            print(json.dumps(_as_json(file, reviewed)), flush=True)
        else:
            _show(file, reviewed)
        if html:
            sections.append(
                match_section(reviewed.transcript, reviewed.ratings, reviewed.decisions, file.name)
            )
    if html and sections:
        save(html_page(sections), html)
    return all_were_read


def _files(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
        elif inside := sorted(f for f in path.iterdir() if f.suffix.lower() in MATCH_EXTENSIONS):
            yield from inside
        else:
            raise FormatError(f"{path} holds no file that ends in {', '.join(MATCH_EXTENSIONS)}")


def _review(file: Path, encoding: str | None, depth: Depth) -> analysis.Review:
    transcript = match_files.read(file, encoding)
    with progress("Reviewing", sum(len(game.acts) for game in transcript.games)) as advance:
        return analysis.review(transcript, depth=depth, on_progress=advance)


def _as_json(file: Path, reviewed: analysis.Review) -> Json:
    return {
        "file": str(file),
        **match_files.describe(reviewed.transcript),
        "ratings": [rating._asdict() for rating in reviewed.ratings],
        "decisions": [
            decision._written | {"reason": decision.reason} for decision in reviewed.decisions
        ],
    }


def _show(file: Path, reviewed: analysis.Review) -> None:
    print(f"{file}\n{headline(reviewed.transcript)}")
    for warning in reviewed.transcript.warnings:
        print(f"Warning: {warning}")
    for decision in reviewed.errors:
        print(f"\n{decision}\n  {decision.reason}")
    print()
    headings, *rows = rating_rows(reviewed.transcript, reviewed.ratings)
    show_table(headings, rows)

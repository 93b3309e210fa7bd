"""The steps of `tavla stats`, from the paths to what is printed."""

from __future__ import annotations

import json
import sys
from pathlib import Path

from tavla.analysis.selection import FoundMatch, Selection, read_all, select, unused_names
from tavla.analysis.statistics import overview_json, sum_up
from tavla.coach.review import Coach
from tavla.engine.depths import depth_named
from tavla.native.library import load_net
from tavla.records import FormatError
from tavla.records.files.archives import may_hold_matches
from tavla.rules.errors import quoted

from ..code_page import expected_code_page
from ..output import counter, progress
from ..saving import require_writable, save
from .examples import judged_examples
from .findings import TOP_LEAKS, Findings
from .page import html_page
from .terminal import show_findings
from .words import matches_text

_FILES_NAMED_IN_A_NOTE = 3


def stats(
    paths: list[Path],
    names: list[str],
    html: Path | None,
    *,
    as_json: bool,
    encoding: str | None = None,
    depth: str = "standard",
) -> bool:
    """Sum up a player's matches, going on past a file that is bad. Says whether none was."""
    known_depth = depth_named(depth)
    if html:
        _require_room_for_report(html, paths)
    code_page = expected_code_page(encoding)
    with counter("Files read") as show_count:
        found, refusals = read_all(
            paths, code_page, "--encoding", parallel=True, on_progress=show_count
        )
    for refusal in refusals:
        _tell(str(refusal))
    if not found and refusals:
        return False
    if not found:
        raise FormatError("the files hold no match")
    selection = select(found, names)
    notes = _notes(found, selection, names, has_encoding=encoding is not None)
    for note in notes:
        _tell(note)

    label = f"Reviewing {matches_text(len(selection.matches))}"
    with progress(label, sum(match.actions for match, _ in selection.matches)) as advance:
        overview = sum_up(selection, known_depth, parallel=True, on_progress=advance)
    if as_json:
        print(json.dumps(overview_json(overview, selection, refusals)))
    if as_json and not html:
        return not refusals

    by_identity = selection.by_identity()
    coach = Coach(load_net, depth=known_depth)
    first_match, side = selection.matches[0]
    findings = Findings(
        player=first_match.players[side] if len(names) == 1 else names[0],
        depth=known_depth,
        overview=overview,
        examples={
            leak["kind"]: list(judged_examples(leak, by_identity, coach))
            for leak in overview["leaks"][:TOP_LEAKS]
        },
        notes=[*map(str, refusals), *notes],
    )
    if html:
        save(html_page(findings), html)
    if not as_json:
        show_findings(findings)
    return not refusals


def _require_room_for_report(html: Path, paths: list[Path]) -> None:
    """Fail now, and not after an hour of reviewing."""
    if html.exists():
        is_input = any(path.exists() and html.samefile(path) for path in paths)
        if is_input or may_hold_matches(html.name):
            raise FormatError(f"{html} may be one of the files being read; choose another name")
    require_writable(html)


def _notes(
    found: list[FoundMatch], selection: Selection, names: list[str], *, has_encoding: bool
) -> list[str]:
    notes = [f"no match has a player named {quoted(name)}" for name in unused_names(found, names)]
    if flawed := [match for match, _ in selection.matches if match.warnings]:
        notes.append(
            f"there are illegal plays or other faults in {_some_of(flawed)}; "
            "the rest of each counts, and `tavla inspect` lists them"
        )
    assumed = [match for match in found if match.assumed_encoding]
    if assumed and not has_encoding:
        notes.append(
            f"code page {assumed[0].assumed_encoding} was assumed for {_some_of(assumed)}; "
            "if the names look wrong, name another with --encoding"
        )
    return notes


def _some_of(matches: list[FoundMatch]) -> str:
    files = [match.file for match in matches[:_FILES_NAMED_IN_A_NOTE]]
    more = ", …" if len(matches) > len(files) else ""
    return f"{matches_text(len(matches))} ({', '.join(files)}{more})"


def _tell(message: str) -> None:
    print(f"tavla: {message}", file=sys.stderr)

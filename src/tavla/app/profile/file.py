"""Writing and reading the profile file: `tavla-profile`, versions 1 and 2."""

from __future__ import annotations

import json
import re
from typing import Any, cast

from tavla.app.coach.library_messages import MatchFacts, OwnNames
from tavla.app.coach.messages import StoredPuzzle
from tavla.app.coach.puzzle_messages import Puzzle
from tavla.app.coach.real_dice.draft import read_kept_draft
from tavla.app.coach.real_dice.messages import KeptDraft
from tavla.app.match.last_setups import with_usable_setups
from tavla.app.match.messages import Finished, Stored
from tavla.app.match.reports import finished
from tavla.engine.request import read_dice, read_situation, write_situation
from tavla.records import FormatError, MatchRecord, NewerVersionError
from tavla.records.codec import read_side
from tavla.records.json_input import check_format, expect, load_json, optional, required
from tavla.records.shapes import conform
from tavla.rules import Side, TavlaError

from .messages import Imported, ProfileOutline, StudyWithFile

FORMAT = "tavla-profile"
VERSION = 2
MAX_BYTES = 200_000_000

_BASE64 = r"(?:[A-Za-z0-9+/]{4})*+(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?"
_LARGEST_FIGURE = 1e9  # for a PR or a count of decisions


def write_outline(
    settings: Stored,
    studies: list[StudyWithFile],
    puzzles: list[StoredPuzzle],
    career: Stored | None,
    own_names: OwnNames | None = None,
    drafts: list[KeptDraft] | None = None,
) -> ProfileOutline:
    """Write all of a file but its match records, which can run to 100 MB and need no change."""
    version = _version_for(puzzles, own_names, drafts)
    first_keys = {"format": FORMAT, "version": version, "settings": settings}
    last_keys: dict[str, object] = {}
    if studies:
        last_keys["studies"] = studies
    if puzzles:
        last_keys["puzzles"] = puzzles
    if career:
        last_keys["career"] = portable_career(career)
    if own_names:
        last_keys["own_names"] = own_names
    if drafts:
        last_keys["drafts"] = drafts
    opening = "".join(f'"{key}":{_compact(value)},' for key, value in first_keys.items())
    closing = "".join(f',"{key}":{_compact(value)}' for key, value in last_keys.items())
    return {"before": "{" + opening + '"matches":[', "between": ",", "after": "]" + closing + "}"}


def read_profile(data: bytes | str, first_match_number: int = 1) -> Imported:
    """Read a whole file, or raise FormatError. A match is not verified until it is opened."""
    profile = expect(load_json(data, MAX_BYTES), dict, "a profile")
    check_format(profile, FORMAT, VERSION)
    records = required(profile, "matches", list)
    matches = [
        read_match(record, number) for number, record in enumerate(records, first_match_number)
    ]
    studies = optional(profile, "studies", list) or []
    puzzles = optional(profile, "puzzles", list) or []
    career = profile.get("career")
    imported: Imported = {
        "settings": with_usable_setups(required(profile, "settings", dict)),
        "matches": matches,
        "studies": [_read_study(study) for study in studies],
        "puzzles": [_read_puzzle(puzzle) for puzzle in puzzles],
        "career": None if career is None else portable_career(career),
        "drafts": [read_kept_draft(kept) for kept in optional(profile, "drafts", list) or []],
    }
    if profile.get("own_names") is not None:
        imported["own_names"] = conform(profile["own_names"], OwnNames, "the player's names")
    return imported


def read_match(record: object, number: int) -> Finished:
    """Read one match of a file, or raise a FormatError that gives its number."""
    try:
        return finished(MatchRecord.from_dict(record))
    except FormatError as error:
        kind = NewerVersionError if isinstance(error, NewerVersionError) else FormatError
        raise kind(f"match {number}: {error}") from None


def _version_for(
    puzzles: list[StoredPuzzle], own_names: OwnNames | None, drafts: list[KeptDraft] | None
) -> int:
    """Return 2 for a file with work of the player's own that release 0.1 would drop, or else 1.

    That release merges an account's backup, and saves over it only the keys that it knows. The
    later version makes it ask for an update instead.
    """
    has_edited_puzzles = any(puzzle.get("note") or puzzle.get("is_deleted") for puzzle in puzzles)
    return VERSION if has_edited_puzzles or own_names or drafts else 1


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def portable_career(value: object) -> Stored:
    """Check a career, and return it without the running matches, which stay on their device."""
    from tavla.career import state  # slow to load, and the figures do not need it

    return dict(state.without_running_matches(state.read_state(value)))


def _read_study(value: object) -> StudyWithFile:
    study = conform(value, dict[str, Any], "a study")  # a copy that keeps unknown keys
    for key in ("id", "title", "date"):
        required(study, key, str)

    prs = study.get("prs")
    if not isinstance(prs, list) or not all(pr is None or _is_figure(pr) for pr in prs):
        raise FormatError('a study\'s "prs" must be a list of numbers')
    study["prs"] = prs[: len(Side)]

    file = optional(study, "file", str)
    if file and not re.fullmatch(_BASE64, file):
        raise FormatError('a study\'s "file" is not base64')
    study["file"] = file
    study["imported"] = file is not None
    study["side"] = None if study.get("side") is None else read_side(study, "side")

    if not optional(study, "language", str):
        study.pop("language", None)

    for flag in ("is_side_by_name", "was_helped"):
        if optional(study, flag, bool) is None:
            study.pop(flag, None)
    if (facts := study.pop("facts", None)) is not None:
        study["facts"] = conform(facts, MatchFacts, "a study's facts")

    for key, is_valid in (("decisions", _is_figure), ("lucks", _is_signed_figure)):
        figures = optional(study, key, list)
        if figures is None:
            study.pop(key, None)
        elif all(map(is_valid, figures)):
            study[key] = figures[: len(Side)]
        else:
            raise FormatError(f'a study\'s "{key}" must be a list of numbers')
    return cast(StudyWithFile, study)


def _read_puzzle(value: object) -> StoredPuzzle:
    puzzle = conform(value, dict[str, Any], "a puzzle")  # a copy that keeps unknown keys
    position = required(puzzle, "position", dict)
    try:
        dice = None if position.get("dice") is None else read_dice(position)
        situation = read_situation(position)
        puzzle["position"] = write_situation(situation, dice)
    except TavlaError as error:
        raise FormatError(f"a puzzle cannot be used: {error}") from None
    for key in ("due", "streak"):
        puzzle[key] = max(required(puzzle, key, int), 0)
    puzzle["doubled"] = bool(optional(puzzle, "doubled", bool))
    required(puzzle, "key", str)
    return conform(puzzle, Puzzle, "a puzzle")


def _is_signed_figure(value: object) -> bool:
    return isinstance(value, int | float) and _is_figure(abs(value))


def _is_figure(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < _LARGEST_FIGURE

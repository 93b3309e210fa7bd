"""The player's profile: its figures, and its file, `tavla-profile` version 1."""

from __future__ import annotations

import json
from collections import Counter

from tavla.dice.statistics import chance_of_gap
from tavla.records import FormatError, MatchRecord, NewerVersionError
from tavla.records.json_input import check_format, expect, load_json, required
from tavla.rules import Side

from .messages import Finished, Imported, ProfileView, RollsView, Stored, Summary
from .reports import finished

FORMAT = "tavla-profile"
VERSION = 1
MAX_BYTES = 200_000_000


def profile_view(matches: list[Summary]) -> ProfileView:
    """The figures over all matches against the computer."""
    matches = [match for match in matches if match["setup"]["level"] is not None]
    played = Counter(match["setup"]["variant"] for match in matches)
    won = Counter(match["setup"]["variant"] for match in matches if match["winner"] == Side.WHITE)
    return {
        "tallies": [
            {"variant": variant, "played": count, "won": won[variant]}
            for variant, count in played.most_common()
        ],
        "rolls": (_rolls(matches, Side.WHITE), _rolls(matches, Side.BLACK)),
    }


def write_profile(settings: Stored, records: list[str]) -> str:
    """The file for these settings and finished matches."""
    matches = [json.loads(record) for record in records]
    profile = {"format": FORMAT, "version": VERSION, "settings": settings, "matches": matches}
    return json.dumps(profile, separators=(",", ":"))


def read_profile(data: bytes) -> Imported:
    """Read a whole file, or raise FormatError. Its matches are verified when they are opened."""
    profile = expect(load_json(data, MAX_BYTES), dict, "a profile")
    check_format(profile, FORMAT, VERSION)
    matches = [
        _read_match(number, match)
        for number, match in enumerate(required(profile, "matches", list), start=1)
    ]
    return {"settings": required(profile, "settings", dict), "matches": matches}


def _read_match(number: int, value: object) -> Finished:
    try:
        return finished(MatchRecord.from_dict(value))
    except FormatError as error:
        kind = NewerVersionError if isinstance(error, NewerVersionError) else FormatError
        raise kind(f"match {number}: {error}") from None


def _rolls(matches: list[Summary], side: Side) -> RollsView:
    faces = [sum(match["faces"][side][face] for match in matches) for face in range(6)]
    return {
        "faces": faces,
        "doubles": sum(match["doubles"][side] for match in matches),
        "rolls": sum(match["rolls"][side] for match in matches),
        "chance": chance_of_gap(faces),
    }

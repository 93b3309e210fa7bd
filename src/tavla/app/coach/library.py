"""The commands that take many files into the library, and name the files that leave it."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterator
from io import BytesIO
from itertools import islice

from tavla.records.files import Transcript, archives, export_name, identity
from tavla.records.files.archives import MatchFile, Refusal
from tavla.records.files.raw import plain_name

from .file_reading import match_in
from .library_messages import MatchFacts, OwnName, UnpackedFile

# One answer from a zip ends with the file that passes either of these.
_FILES_AT_A_TIME = 100
_BYTES_AT_A_TIME = 1_000_000


class LibraryCommands:
    """Unpacks one zip at a time, and answers small questions about files and names."""

    def __init__(self) -> None:
        self._left_in_zip: Iterator[MatchFile | Refusal] = iter(())

    def worth_opening(self, paths: list[str]) -> list[bool]:
        """Say for each file of a folder whether its name is one that a match may have."""
        return [archives.may_hold_matches(path) for path in paths]

    def open_zip(self, file: bytes, path: str, skip: int) -> None:
        """Get ready to unpack a zip, passing over as many files as were unpacked before."""
        self._left_in_zip = islice(archives.files_in_zip(path, BytesIO(file)), skip, None)

    def unpack_more(self) -> list[UnpackedFile]:
        """Return the next few files of the open zip. At its end the list is empty."""
        unpacked: list[UnpackedFile] = []
        size = 0
        for found in islice(self._left_in_zip, _FILES_AT_A_TIME):
            if isinstance(found, Refusal):
                unpacked.append({"name": found.name, "base64": None, "cause": found.cause})
                continue
            text = b64encode(found.data).decode()
            unpacked.append({"name": found.name, "base64": text, "cause": None})
            size += len(found.data)
            if size > _BYTES_AT_A_TIME:
                break
        return unpacked

    def own_names(self, names: list[str]) -> list[OwnName]:
        """Return the player's names with their keys, less any that are blank or repeated."""
        return own_names_of(names)

    def start_identity(self, file: bytes, actions: int, language: str = "en") -> str:
        """Return what a match shares with a copy that was cut short after so many actions."""
        return identity.start_identity(match_in(file, language, is_stored=True), actions)

    def export_name(self, file: bytes, extension: str, language: str = "en") -> str:
        """Return a file name that says who played the match, when and where."""
        return export_name(match_in(file, language, is_stored=True), extension)


def own_names_of(names: list[str]) -> list[OwnName]:
    """Return each distinct name with its key, in its first spelling."""
    spellings: dict[str, str] = {}
    for name in map(plain_name, names):
        spellings.setdefault(identity.name_key(name), name)
    return [{"name": name, "key": key} for key, name in spellings.items() if key]


def facts_of(transcript: Transcript) -> MatchFacts:
    """Return what the library keeps beside a match's file."""
    white, black = map(plain_name, transcript.players)
    details = transcript.details
    winner = transcript.winner
    return {
        "identity": identity.match_identity(transcript),
        "opening": identity.opening_identity(transcript),
        "actions": identity.count_actions(transcript),
        "players": (white, black),
        "name_keys": (identity.name_key(white), identity.name_key(black)),
        "variant": transcript.settings.variant,
        "length": transcript.settings.length,
        "score": transcript.score,
        "winner": None if winner is None else int(winner),
        "date": details.date,
        "event": details.event,
        "round": details.round,
        "site": details.site,
        "faults": len(transcript.warnings),
    }

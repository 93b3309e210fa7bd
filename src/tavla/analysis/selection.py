"""Reading every file, and picking out one player's matches, each once."""

from __future__ import annotations

import pickle
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from difflib import get_close_matches
from functools import partial
from typing import NamedTuple

from tavla.arguments.files import bytes_from, path_in, transcript_from
from tavla.insights.overview import side_named
from tavla.native.parallel import OnProgress
from tavla.records import FormatError, MatchRecord, Table
from tavla.records.files import Transcript, match_identity, read_match
from tavla.records.files.archives import MatchFile, Refusal
from tavla.records.files.identity import name_key
from tavla.records.files.raw import plain_name
from tavla.records.files.text import EncodingError
from tavla.rules import Side
from tavla.rules.errors import quoted

from .inputs import files_at
from .words import plural
from .workers import on_every_core

_FILES_WORTH_PROCESSES = 16
_NAMES_LISTED = 40


class FoundMatch(NamedTuple):
    """A match that has been read. It is kept packed, so that thousands fit in memory."""

    file: str
    identity: str
    players: tuple[str, str]
    is_dated: bool
    warnings: int
    actions: int
    assumed_encoding: str | None
    packed: bytes

    def transcript(self) -> Transcript:
        """Unpack the match, which is much quicker than reading its file again."""
        transcript: Transcript = pickle.loads(zlib.decompress(self.packed))
        return transcript


class Selection(NamedTuple):
    """A player's matches with his side in each, and how many further copies of them there were."""

    matches: list[tuple[FoundMatch, Side]]
    duplicates: int

    def by_identity(self) -> dict[str, FoundMatch]:
        """Return the matches, each under the identity by which an example points to it."""
        return {match.identity: match for match, _ in self.matches}


class _InMemory(NamedTuple):
    name: str
    transcript: Transcript


def read_all(
    sources: Iterable[object],
    code_page: str | None,
    encoding_option: str,
    *,
    parallel: bool,
    on_progress: OnProgress | None = None,
) -> tuple[list[FoundMatch], list[Refusal]]:
    """Return the matches and the refusals, each in the order of the files.

    `encoding_option` is how the caller's user would name another code page.
    """
    read = partial(_read, code_page, encoding_option)
    worth_it_from = _FILES_WORTH_PROCESSES if parallel else None
    by_index = {}
    with closing(on_every_core(read, _files_in(sources), worth_it_from=worth_it_from)) as reading:
        for index, result in reading:
            by_index[index] = result
            if on_progress:
                on_progress(len(by_index))
    results = [by_index[index] for index in sorted(by_index)]
    matches = [result for result in results if isinstance(result, FoundMatch)]
    return matches, [result for result in results if isinstance(result, Refusal)]


def select(found: list[FoundMatch], names: list[str]) -> Selection:
    """Keep the best copy of each of a player's matches, or raise FormatError if he has none."""
    sides = ((match, side_named(match.players, names)) for match in found)
    own = [(match, side) for match, side in sides if side is not None]
    if not own:
        raise FormatError(_nobody_is_named(found, names))
    best: dict[str, tuple[FoundMatch, Side]] = {}
    for match, side in sorted(own, key=lambda each: (not each[0].is_dated, each[0].warnings)):
        best.setdefault(match.identity, (match, side))
    return Selection(list(best.values()), duplicates=len(own) - len(best))


def unused_names(found: Iterable[FoundMatch], names: list[str]) -> list[str]:
    """Return those of a player's names that no match has."""
    keys = {name_key(player) for match in found for player in match.players}
    return [name for name in names if name_key(name) not in keys]


def _files_in(sources: Iterable[object]) -> Iterator[MatchFile | _InMemory | Refusal]:
    for number, source in enumerate(sources, start=1):
        name = f"match {number}"
        if path := path_in(source):
            yield from files_at(path)
        elif isinstance(source, Transcript | MatchRecord | Table):
            yield _InMemory(name, transcript_from(source))
        else:
            yield MatchFile(name, bytes_from(source))


def _read(
    code_page: str | None, encoding_option: str, file: MatchFile | _InMemory | Refusal
) -> FoundMatch | Refusal:
    if isinstance(file, Refusal):
        return file
    try:
        transcript = (
            file.transcript if isinstance(file, _InMemory) else read_match(file.data, code_page)
        )
    except EncodingError as error:
        advice = f"if it is in another code page, name that with {encoding_option}"
        return Refusal(file.name, f"{error}; {advice}")
    except FormatError as error:
        return Refusal(file.name, str(error))
    white, black = map(plain_name, transcript.players)
    return FoundMatch(
        file=file.name,
        identity=match_identity(transcript),
        players=(white, black),
        is_dated=transcript.details.date is not None,
        warnings=len(transcript.warnings),
        actions=sum(len(game.acts) for game in transcript.games),
        assumed_encoding=transcript.assumed_encoding,
        packed=zlib.compress(pickle.dumps(transcript)),
    )


def _nobody_is_named(found: list[FoundMatch], names: list[str]) -> str:
    spellings = {name_key(player): player for match in found for player in match.players}
    appearances = {
        (name_key(player), match.identity) for match in found for player in match.players
    }
    counts = Counter(key for key, _ in sorted(appearances))
    listed = [f"{spellings[key]} ({count:,})" for key, count in counts.most_common(_NAMES_LISTED)]
    if len(counts) > len(listed):
        listed.append(f"and {plural(len(counts) - len(listed), 'other')}")
    players = f"The players, with their numbers of matches, are {', '.join(listed)}"
    if not names:
        return f"say whose matches to sum up, with --player NAME. {players}"
    close = [key for name in names for key in get_close_matches(name_key(name), spellings, n=1)]
    guess = f" Did you mean {quoted(spellings[close[0]])}?" if close else ""
    return f"no match has a player named {' or '.join(map(quoted, names))}.{guess} {players}"

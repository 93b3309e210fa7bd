"""One player's statistics over many matches."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import closing
from functools import partial
from typing import Any

from tavla.arguments.files import AnyMatch
from tavla.arguments.values import wrong_type
from tavla.engine import Situation
from tavla.engine.depths import Depth, depth_named
from tavla.engine.request import write_situation
from tavla.insights.digest import Digest
from tavla.insights.leaks import CUBE_LEAKS
from tavla.insights.messages import Example, Overview
from tavla.insights.overview import OwnMatch, overview_of
from tavla.native.parallel import OnProgress
from tavla.native.reviews import digest_match
from tavla.records import FormatError
from tavla.records.codec import Json
from tavla.records.files import Act, Transcript
from tavla.records.files.archives import Refusal
from tavla.records.files.text import checked_encoding
from tavla.rules import Due, Owed

from .selection import FoundMatch, Selection, read_all, select
from .workers import on_every_core


def stats(
    matches: AnyMatch | Iterable[AnyMatch],
    player: str | Iterable[str],
    *,
    depth: Depth = "standard",
    encoding: str | None = None,
    parallel: bool = False,
    on_progress: OnProgress | None = None,
) -> dict[str, Any]:
    """Review a player's matches, each once, and return what `tavla stats --json` prints.

    `matches` are files, folders, zips, profiles, records, tables or transcripts. `player` is his
    name, or all his names. A bad file is listed under "unreadable", and the rest still count.
    `parallel` starts a process for each core, for which a script needs the usual guard,
    `if __name__ == "__main__"`. `on_progress` is told how many acts have been judged.
    """
    depth = depth_named(depth)
    code_page = None if encoding is None else checked_encoding(encoding)
    if not isinstance(player, Iterable):
        raise wrong_type("the player's name, or a list of his names", player)
    names = [player] if isinstance(player, str) else list(player)
    is_one = isinstance(matches, str | bytes | Transcript) or hasattr(matches, "read")
    sources = matches if isinstance(matches, Iterable) and not is_one else [matches]
    found, refusals = read_all(sources, code_page, "`encoding`", parallel=parallel)
    if not found:
        raise FormatError(str(refusals[0]) if refusals else "no match was given")
    selection = select(found, names)
    overview = sum_up(selection, depth, parallel=parallel, on_progress=on_progress)
    return overview_json(overview, selection, refusals)


def sum_up(
    selection: Selection, depth: Depth, *, parallel: bool, on_progress: OnProgress | None
) -> Overview:
    """Review a player's matches, and add them up."""
    # With the longest first, no core is left with a long match when the others have finished.
    own = sorted(selection.matches, key=lambda each: -each[0].actions)
    matches = [match for match, _ in own]
    # A deep review already uses every core for each match.
    worth_it_from = 2 if parallel and depth != "deep" else None
    reviewing = on_every_core(partial(_digest, depth), matches, worth_it_from=worth_it_from)
    digests = {}
    actions_done = 0
    with closing(reviewing):
        for index, digest in reviewing:
            digests[index] = digest
            actions_done += matches[index].actions
            if on_progress:
                on_progress(actions_done)
    overview = overview_of(OwnMatch(digests[index], side) for index, (_, side) in enumerate(own))
    overview["duplicates"] += selection.duplicates
    return overview


def overview_json(overview: Overview, selection: Selection, refusals: list[Refusal]) -> Json:
    """Add the file and the position of each example, and the unreadable and faulty files."""
    found = selection.by_identity()
    leaks = [
        {
            **leak,
            "examples": [_example_json(each, leak["kind"], found) for each in leak["examples"]],
        }
        for leak in overview["leaks"]
    ]
    unreadable = [{"file": refusal.name, "cause": refusal.cause} for refusal in refusals]
    faulty = [match.file for match, _ in selection.matches if match.warnings]
    return {**overview, "leaks": leaks, "unreadable": unreadable, "faulty": faulty}


def act_of(example: Example, transcript: Transcript) -> Act:
    """Return the action that an example points to."""
    acts = transcript.games[example["game"] - 1].acts
    return next(act for act in acts if (act.move, act.side) == (example["move"], example["side"]))


def _digest(depth: Depth, match: FoundMatch) -> Digest:
    return digest_match(match.transcript(), depth)


def _example_json(example: Example, kind: str, found: dict[str, FoundMatch]) -> Json:
    """The position has the form of a `hint` request."""
    match = found[example["match"]]
    game = act_of(example, match.transcript()).before
    situation = Situation.of(game)
    if kind == "wrong_naming":
        position = write_situation(situation.owing(Owed(Due.NAMING)), None)
    else:
        position = write_situation(situation, None if kind in CUBE_LEAKS else game.dice)
    return {**example, "file": match.file, "position": position}

"""One reviewed match, boiled down to the sums that insights need: `tavla-digest`, version 1.

A digest is plain JSON values, and has both sides, so it outlasts a change of whose match it is.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypedDict

from tavla.coach.review import Decision
from tavla.engine.depths import Depth
from tavla.records.files import Transcript, match_identity
from tavla.records.files.raw import plain_name
from tavla.records.json_input import check_format, expect
from tavla.records.shapes import conform
from tavla.rules import Side
from tavla.rules.scoring import is_match_won

from .leaks import leak_of
from .plans import plan_of

FORMAT = "tavla-digest"
VERSION = 1

_DECIMALS = 5

Sums = tuple[int, float, float]
"""How many values there are, their sum, and the sum of their squares."""

LeakSums = tuple[int, float, float, int, int]
"""How many errors there are and their loss, and then the worst one's loss, game and move."""

Occasion = Literal["double_due", "double_made", "take_due", "pass_due", "beaver_due", "beaver_made"]


class SideDigest(TypedDict):
    """One player's part. The `Sums` are of his losses, over the decisions that count."""

    name: str
    variants: dict[str, Sums]
    plans: dict[str, Sums]
    kinds: dict[str, Sums]  # "play" and "cube"
    leaks: dict[str, LeakSums]
    occasions: dict[str, int]  # on which he could have made each kind of cube error


class Digest(TypedDict):
    """A match. `id` is its identity, and its sides are in the order of the file reviewed."""

    format: str
    version: int
    id: str
    depth: Depth
    date: str | None
    winner: int | None  # of unlimited play, whoever ended ahead
    luck: dict[str, Sums]  # by variant, over the games: White's luck less Black's
    sides: tuple[SideDigest, SideDigest]


class _Numbered(NamedTuple):
    game: int  # from 1
    decision: Decision


def digest_of(
    transcript: Transcript, decisions_by_game: Sequence[Sequence[Decision]], depth: Depth
) -> Digest:
    """Return the digest of a match, from the coach's review of each of its games."""
    numbered = [
        _Numbered(game, decision)
        for game, decisions in enumerate(decisions_by_game, start=1)
        for decision in decisions
    ]
    white, black = (_side_digest(transcript, side, numbered) for side in Side)
    return {
        "format": FORMAT,
        "version": VERSION,
        "id": match_identity(transcript),
        "depth": depth,
        "date": transcript.details.date,
        "winner": _winner(transcript),
        "luck": _sums_by_key(_luck_of_game(game) for game in decisions_by_game if game),
        "sides": (white, black),
    }


def read_digest(value: object) -> Digest:
    """Check a digest that comes from outside, such as from a file, or raise FormatError."""
    check_format(expect(value, dict, "a digest"), FORMAT, VERSION)
    return conform(value, Digest, "a digest")


def _side_digest(transcript: Transcript, side: Side, numbered: list[_Numbered]) -> SideDigest:
    own = [each for each in numbered if each.decision.act.side is side and each.decision.counts]
    decisions = [decision for _, decision in own]
    has_opening = transcript.settings.start is None and transcript.settings.position is None
    return {
        "name": plain_name(transcript.players[side]),
        "variants": _sums_by_key((_variant_of(each), each.loss) for each in decisions),
        "plans": _sums_by_key((_plan_of(each, has_opening), each.loss) for each in decisions),
        "kinds": _sums_by_key(("cube" if each.cube else "play", each.loss) for each in decisions),
        "leaks": _leak_sums(own),
        "occasions": dict(Counter(occasion for each in decisions for occasion in _occasions(each))),
    }


def _variant_of(decision: Decision) -> str:
    return decision.act.before.variant.key


def _plan_of(decision: Decision, has_opening: bool) -> str:
    game = decision.act.before
    plays_made = game.plays_made if has_opening else None
    return plan_of(game.variant, game.board_for(decision.act.side), plays_made)


def _luck_of_game(decisions: Sequence[Decision]) -> tuple[str, float]:
    for_white = (each.luck if each.act.side is Side.WHITE else -each.luck for each in decisions)
    return _variant_of(decisions[0]), sum(for_white)


def _sums_by_key(pairs: Iterable[tuple[str, float]]) -> dict[str, Sums]:
    grouped: dict[str, list[float]] = defaultdict(list)
    for key, value in pairs:
        grouped[key].append(value)
    return {
        key: (len(values), _rounded(sum(values)), _rounded(sum(value**2 for value in values)))
        for key, values in grouped.items()
    }


def _leak_sums(own: list[_Numbered]) -> dict[str, LeakSums]:
    grouped: dict[str, list[_Numbered]] = defaultdict(list)
    for each in own:
        if leak := leak_of(each.decision):
            grouped[leak].append(each)
    sums = {}
    for kind, errors in grouped.items():
        game, worst = max(errors, key=lambda each: each.decision.loss)
        loss = sum(each.decision.loss for each in errors)
        sums[kind] = (len(errors), _rounded(loss), _rounded(worst.loss), game, worst.act.move)
    return sums


def _occasions(decision: Decision) -> Iterator[Occasion]:
    cube = decision.cube
    if cube is None:
        return
    if decision.kind == "double":
        if cube.double:
            yield "double_due"
        if decision.act.kind == "double":
            yield "double_made"
        return
    yield "take_due" if cube.take else "pass_due"
    if cube.beaver:
        yield "beaver_due"
    if decision.act.kind == "beaver":
        yield "beaver_made"


def _winner(transcript: Transcript) -> int | None:
    length = transcript.settings.length
    white, black = transcript.score
    if white == black or (length and not is_match_won(length, transcript.score)):
        return None
    return int(Side.WHITE if white > black else Side.BLACK)


def _rounded(value: float) -> float:
    return round(float(value), _DECIMALS)

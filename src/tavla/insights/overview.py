"""Adding up a player's digests. The cost grows in step with their number."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from heapq import nlargest
from typing import NamedTuple

from tavla.coach.review import PR_SCALE
from tavla.records.files.identity import name_key
from tavla.records.json_input import check_format
from tavla.rules import Side

from .digest import FORMAT, VERSION, Digest, Occasion, Sums
from .leaks import CubeLeak
from .means import Mean
from .messages import (
    CubeErrorRow,
    Errors,
    Example,
    LeakRow,
    MonthRow,
    OpponentRow,
    Overview,
    PlanRow,
    Rate,
    Record,
    Results,
    VariantRow,
)
from .plans import PLANS

EXAMPLES_OF_A_LEAK = 3

_DECIMALS = 4
_MONTH_LENGTH = len("2026-03")
_NO_VALUES: Sums = (0, 0.0, 0.0)
_OCCASION_OF: dict[CubeLeak, Occasion] = {
    "missed_double": "double_due",
    "early_double": "double_made",
    "too_good": "double_made",
    "wrong_take": "pass_due",
    "wrong_pass": "take_due",
    "missed_beaver": "beaver_due",
    "wrong_beaver": "beaver_made",
}


class OwnMatch(NamedTuple):
    """A match's digest, and the side that the player had in it."""

    digest: Digest
    side: int


def side_named(players: Sequence[str], names: Collection[str]) -> Side | None:
    """Return the first side that has one of a player's names, or None if he did not play."""
    keys = {name_key(name) for name in names}
    return next((side for side in Side if name_key(players[side]) in keys), None)


def overview_of(matches: Iterable[OwnMatch]) -> Overview:
    """Sum up a player's matches, each counted once. A digest that is too new raises FormatError."""
    copies = list(matches)
    distinct = best_copies([match.digest for match in copies])
    totals = _Totals()
    for index in distinct:
        totals.add(copies[index])
    return totals.overview(duplicates=len(copies) - len(distinct))


def best_copies(digests: Sequence[Digest]) -> list[int]:
    """Return the index of one copy of each match: the first with a date, or else the first."""
    chosen: dict[str, int] = {}
    for index, digest in enumerate(digests):
        if digest.get("format") != FORMAT or digest.get("version") != VERSION:
            check_format(dict(digest), FORMAT, VERSION)
        earlier = chosen.setdefault(digest["id"], index)
        if digest["date"] and not digests[earlier]["date"]:
            chosen[digest["id"]] = index
    return list(chosen.values())


def rate_of(matches: Iterable[OwnMatch]) -> Rate:
    """Return a player's PR over some matches, and nothing else of their overview."""
    loss = Mean()
    for digest, side in matches:
        loss.add_match(*_joined(digest["sides"][side]["variants"]))
    return _rate(loss)


class _Group:
    """Some of the player's matches, or the games of one variant in them."""

    def __init__(self) -> None:
        self.matches = 0
        self.wins = 0
        self.losses = 0
        self.own_loss = Mean()
        self.opponents_loss = Mean()
        self.luck = Mean()

    def add(self, own: Sums, opponents: Sums, luck: Sums, has_won: bool | None) -> None:
        self.matches += 1
        self.wins += has_won is True
        self.losses += has_won is False
        self.own_loss.add_match(*own)
        self.opponents_loss.add_match(*opponents)
        self.luck.add_match(*luck)

    def results(self) -> Results:
        return Results(
            matches=self.matches,
            games=self.luck.count,
            **_rate(self.own_loss),
            opponent_pr=_scaled(self.opponents_loss.value, PR_SCALE),
            luck=_scaled(self.luck.value, 1),
            luck_margin=_scaled(self.luck.margin, 1),
        )

    def record(self) -> Record:
        return Record(**self.results(), wins=self.wins, losses=self.losses)


class _Leak:
    """The errors of one kind."""

    def __init__(self) -> None:
        self.errors = 0
        self.loss = 0.0
        self.worst_of_each_match: list[tuple[float, str, int, int, int]] = []

    def examples(self) -> list[Example]:
        worst = nlargest(EXAMPLES_OF_A_LEAK, self.worst_of_each_match)
        return [
            Example(match=match, side=side, game=game, move=move, loss=loss)
            for loss, match, side, game, move in worst
        ]


class _Totals:
    """The running sums of an overview."""

    def __init__(self) -> None:
        self._all = _Group()
        self._undated = 0
        self._months: dict[str, _Group] = defaultdict(_Group)
        self._variants: dict[str, _Group] = defaultdict(_Group)
        self._opponents: dict[str, _Group] = defaultdict(_Group)
        self._opponents_names: dict[str, str] = {}
        self._plans: dict[str, Mean] = defaultdict(Mean)
        self._kinds: dict[str, Mean] = defaultdict(Mean)
        self._leaks: dict[str, _Leak] = defaultdict(_Leak)
        self._occasions: Counter[str] = Counter()

    def add(self, match: OwnMatch) -> None:
        digest, side = match
        own = digest["sides"][side]
        self._add_results(match)
        for plan, sums in own["plans"].items():
            self._plans[plan].add_match(*sums)
        for kind, sums in own["kinds"].items():
            self._kinds[kind].add_match(*sums)
        for occasion, count in own["occasions"].items():
            self._occasions[occasion] += count
        for kind, (errors, loss, worst_loss, game, move) in own["leaks"].items():
            leak = self._leaks[kind]
            leak.errors += errors
            leak.loss += loss
            leak.worst_of_each_match.append((worst_loss, digest["id"], int(side), game, move))

    def overview(self, *, duplicates: int) -> Overview:
        return Overview(
            **self._all.record(),
            duplicates=duplicates,
            undated=self._undated,
            plays=_rate(self._kinds["play"]),
            cube=_rate(self._kinds["cube"]),
            by_month=[
                MonthRow(month=month, **group.record())
                for month, group in sorted(self._months.items())
                if group.own_loss.count
            ],
            by_variant=[
                VariantRow(variant=variant, **group.results())
                for variant, group in _most_played_first(self._variants)
            ],
            by_plan=self._plan_rows(),
            by_opponent=[
                OpponentRow(opponent=self._opponents_names[key], **group.record())
                for key, group in _most_played_first(self._opponents)
            ],
            cube_errors=[
                CubeErrorRow(**self._errors(kind), occasions=self._occasions[occasion])
                for kind, occasion in _OCCASION_OF.items()
                if self._occasions[occasion]
            ],
            leaks=self._leak_rows(),
        )

    def _add_results(self, match: OwnMatch) -> None:
        digest, side = match
        own = digest["sides"][side]["variants"]
        opponent = digest["sides"][1 - side]
        opponents = opponent["variants"]
        sign = 1 if side == Side.WHITE else -1
        luck = {
            variant: (games, sign * total, squares)
            for variant, (games, total, squares) in digest["luck"].items()
        }
        for variant, sums in luck.items():
            losses = own.get(variant, _NO_VALUES), opponents.get(variant, _NO_VALUES)
            self._variants[variant].add(*losses, sums, None)

        key = name_key(opponent["name"])
        self._opponents_names.setdefault(key, opponent["name"])
        groups = [self._all, self._opponents[key]]
        if date := digest["date"]:
            groups.append(self._months[date[:_MONTH_LENGTH]])
        else:
            self._undated += 1
        has_won = None if digest["winner"] is None else digest["winner"] == side
        whole_match = _joined(own), _joined(opponents), _joined(luck)
        for group in groups:
            group.add(*whole_match, has_won)

    def _plan_rows(self) -> list[PlanRow]:
        means = [(plan, self._plans[plan]) for plan in PLANS if plan in self._plans]
        return [
            PlanRow(plan=plan, **_rate(mean), cost=self._cost(mean.total)) for plan, mean in means
        ]

    def _leak_rows(self) -> list[LeakRow]:
        rows = [
            LeakRow(**self._errors(kind), examples=leak.examples())
            for kind, leak in self._leaks.items()
        ]
        return sorted(rows, key=lambda row: (-row["loss"], row["kind"]))

    def _errors(self, kind: str) -> Errors:
        leak = self._leaks.get(kind) or _Leak()
        loss = round(leak.loss, _DECIMALS)
        return Errors(kind=kind, errors=leak.errors, loss=loss, cost=self._cost(leak.loss))

    def _cost(self, loss: float) -> float:
        return round(PR_SCALE * loss / max(self._all.own_loss.count, 1), _DECIMALS)


def _joined(by_variant: dict[str, Sums]) -> Sums:
    count, total, squares = _NO_VALUES
    for more_count, more_total, more_squares in by_variant.values():
        count += more_count
        total += more_total
        squares += more_squares
    return count, total, squares


def _most_played_first(groups: dict[str, _Group]) -> list[tuple[str, _Group]]:
    def order(item: tuple[str, _Group]) -> tuple[int, int, str]:
        key, group = item
        return -group.matches, -group.own_loss.count, key

    return sorted(groups.items(), key=order)


def _rate(loss: Mean) -> Rate:
    pr = _scaled(loss.value, PR_SCALE)
    return Rate(pr=pr, margin=_scaled(loss.margin, PR_SCALE), decisions=loss.count)


def _scaled(value: float | None, scale: int) -> float | None:
    return None if value is None else round(scale * value, _DECIMALS)

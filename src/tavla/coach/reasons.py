"""Why a play is worse than the best one, from the two boards that they leave."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tavla.engine import Chances, RankedPlay, Situation
from tavla.engine.features import features, is_race
from tavla.rules import BAR, outcome
from tavla.rules.board import HOME, START

from .facts import Facts

# In each, the first number is the play's and `best` is the best play's.
_SENTENCES = {
    "wins": "misses a play that wins the game at once",
    "mother": "lets {count} of 36 rolls pin the mother, against {best}",
    "hit": "misses a hit: the best play sets the opponent back {best} pips, and this one {count}",
    "pin": "misses the pin on point {point}",
    "release": "lets go of the checker pinned on point {point}",
    "shots": "{count} of 36 rolls now hit, against {best} (blots: {blots})",
    "pin_shots": "{count} of 36 rolls now pin, against {best} (lone checkers: {blots})",
    "make_point": "does not make point {point}",
    "keep_point": "gives up point {point}",
    "prime": "the longest row of points is {count}, against {best}",
    "head": "is slow to leave the start point: {count} still there, against {best}",
    "back": "stays back: {count} in the first quarter, against {best}",
    "buried": "puts checkers out of play: {count} on the three lowest points, against {best}",
    "stack": "stacks {count} checkers on point {point}, against {best}",
    "home": "wastes pips: {count} still needed to get home, against {best}",
    "off": "takes fewer checkers off: {count} in all, against {best}",
    "chances": "wins {count}% of games, against {best}%",
    "gammons_lost": "loses a gammon in {count}% of games, against {best}%",
    "gammons_won": "wins a gammon in {count}% of games, against {best}%",
    "missed_double": "winning {count}% of games, {gammons}% by a gammon, is enough to double",
    "early_double": "winning {count}% of games, {gammons}% by a gammon, is not enough to double",
    "too_good": "with a gammon in {gammons}% of games, playing on is worth more than the point",
    "wrong_take": "winning {count}% of games, and losing {gammons}% by a gammon, is a pass",
    "wrong_pass": "winning {count}% of games, and losing {gammons}% by a gammon, is a take",
}


class Reason(NamedTuple):
    """A stable `code` with values, or `str()` for English."""

    code: str
    values: dict[str, str | int]

    def __str__(self) -> str:
        return _SENTENCES[self.code].format_map(self.values)


_Weighed = tuple[float, Reason]  # the weight is a rough guess at the equity that it explains


def play_reason(situation: Situation, played: RankedPlay, best: RankedPlay) -> Reason:
    """The weightiest true difference in the best play's favour."""
    variant, before = situation[:2]
    ends = (
        outcome(variant, p.result, mover_started=situation.mover_started) for p in (best, played)
    )
    if [bool(end and end.winner == "mover") for end in ends] == [True, False]:
        return Reason("wins", {})
    start, mine, better = (Facts(variant, board) for board in (before, played.result, best.result))
    found = [*_contact(start, mine, better), *_structure(start, mine, better), *_race(mine, better)]
    if found:
        return max(found, key=lambda weighed: weighed[0])[1]
    return _by_chances(played.chances, best.chances)


def cube_reason(code: str, chances: Chances) -> Reason:
    """`chances` are those of the player who erred."""
    gammons = chances.lose_gammon if code in ("wrong_take", "wrong_pass") else chances.win_gammon
    return Reason(code, {"count": _percent(chances.win), "gammons": _percent(gammons)})


def _contact(start: Facts, mine: Facts, best: Facts) -> Iterator[_Weighed]:
    (shots, mothers), (best_shots, best_mothers) = mine.shots, best.shots
    if mothers > best_mothers:
        yield (mothers - best_mothers) / 18, _against("mother", mothers, best_mothers)
    if shots >= best_shots + 2:
        code = "pin_shots" if mine.variant.contact == "pin" else "shots"
        cost = _risk(mine) - _risk(best)
        yield (
            max(cost, 0) / 35 + (shots - best_shots) / 1500,
            _against(code, shots, best_shots, blots=mine.blots),
        )
    sent, best_sent = (facts.pips_he_needs - start.pips_he_needs for facts in (mine, best))
    if best_sent > sent and best.board.his[BAR] > mine.board.his[BAR]:
        yield 0.1 + (best_sent - sent) / 80, _against("hit", sent, best_sent)
    if missing := best.pinned - mine.pinned:
        point = min(missing)
        code = "release" if point in start.pinned else "pin"
        yield 0.1 + (START - point) / 40, Reason(code, {"point": point})


def _structure(start: Facts, mine: Facts, best: Facts) -> Iterator[_Weighed]:
    lacking, extra = best.points - mine.points, mine.points - best.points
    if lacking:
        point = max(lacking, key=lambda point: _worth(best, point))
        gain = sum(_worth(best, p) for p in lacking) - sum(_worth(mine, p) for p in extra) * 0.8
        if gain > 0:
            yield (
                gain,
                Reason("keep_point" if point in start.points else "make_point", {"point": point}),
            )
    if best.prime > mine.prime and best.prime >= 4:
        yield (best.prime**2 - mine.prime**2) / 110, _against("prime", mine.prime, best.prime)
    if mine.buried > best.buried:
        yield (mine.buried - best.buried) / 22, _against("buried", mine.buried, best.buried)
    height, point = mine.tallest
    if height >= 4 and height > best.tallest[0] and not is_race(mine.variant, mine.board):
        there = best.board.mine[point]
        yield (height - there) / 45, _against("stack", height, there, point=point)
    head, best_head = mine.board.mine[START], best.board.mine[START]
    if head > best_head and mine.variant.contact != "hit":
        yield (
            (head - best_head) / (10 if mine.variant.head else 25),
            _against("head", head, best_head),
        )
    elif mine.back > best.back:
        yield (mine.back - best.back) / 28, _against("back", mine.back, best.back)


def _race(mine: Facts, best: Facts) -> Iterator[_Weighed]:
    if best.off > mine.off:
        yield (best.off - mine.off) / 10, _against("off", mine.off, best.off)
    elif mine.pips_to_get_home > best.pips_to_get_home and is_race(mine.variant, best.board):
        yield 0.05, _against("home", mine.pips_to_get_home, best.pips_to_get_home)


def _risk(facts: Facts) -> float:
    return features(facts.variant, facts.board, exposed=True).risk


def _worth(facts: Facts, point: int) -> float:
    """Points count for more in a row, and close in front of the opponent's last checkers."""
    ahead = facts.his_rear - facts.variant.across[point]
    neighbours = len(facts.points & {point - 1, point + 1})
    is_anchor = facts.variant.contact == "hit" and point >= START - HOME
    return 0.04 + 0.02 * neighbours + 0.05 * (is_anchor or 3 <= ahead <= HOME)


def _by_chances(mine: Chances, best: Chances) -> Reason:
    gaps = (
        (2 * (best.win - mine.win), "chances", mine.win, best.win),
        (mine.lose_gammon - best.lose_gammon, "gammons_lost", mine.lose_gammon, best.lose_gammon),
        (best.win_gammon - mine.win_gammon, "gammons_won", mine.win_gammon, best.win_gammon),
    )
    _, code, played, better = max(gaps, key=lambda gap: gap[0])
    return Reason(code, {"count": _percent(played), "best": _percent(better)})


def _against(code: str, count: int, best: int, **more: int) -> Reason:
    return Reason(code, {"count": count, "best": best, **more})


def _percent(chance: float) -> str:
    return f"{100 * chance:.1f}"

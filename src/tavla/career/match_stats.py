"""What the player did in a match, counted from its events. The player is White."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from tavla.records import MatchRecord
from tavla.rules import BAR, Game, Match, Side, events
from tavla.rules.board import pip_count

from .game_stats import GameStats
from .ladder_stats import LadderStats


class _Marks(NamedTuple):
    """The points that make a match's achievements."""

    long_match: int
    shortest_shutout: int
    comeback: int


_MARKS_BY_SCORING = {
    "standard": _Marks(long_match=7, shortest_shutout=3, comeback=2),
    "checkers": _Marks(long_match=41, shortest_shutout=21, comeback=12),
}
_BIG_COUNT = 10  # checkers
_FEWEST_PLAYS = 3  # a match that is lost sooner was not played
_GAMMON = 2
_BACKGAMMON = 3


def match_stats(record: MatchRecord) -> Counter[str]:
    """Count what missions and achievements ask for. Nothing counts in a match that he gave up."""
    stats: Counter[str] = Counter()
    plays = 0
    most_behind = 0
    game = GameStats()
    ladders = LadderStats()
    for event, (before, after) in zip(record.events, pairwise(record.replay()), strict=True):
        if isinstance(event, events.Roll) and event.side is Side.WHITE:
            first, second = event.dice
            stats.update(_those_true(doubles=first == second))
        elif isinstance(event, events.Move) and event.side is Side.WHITE:
            plays += 1
            stats += _of_play(before.game, after.game)
            stats += ladders.note_play(before.game)
            game.note_play(after.game)
        elif isinstance(event, events.NameDouble) and event.side is Side.WHITE:
            stats["named_doubles"] += 1
        elif isinstance(event, events.Double) and event.side is Side.WHITE:
            game.note_double()
        if len(after.results) > len(before.results):
            stats += _of_game(before, after)
            stats += game.total(won=after.results[-1].winner is Side.WHITE)
            game = GameStats()
            ladders = LadderStats()
            most_behind = max(most_behind, after.score[Side.BLACK] - after.score[Side.WHITE])
    if record.winner is Side.WHITE:
        stats += _of_won_match(record, most_behind)
    elif plays < _FEWEST_PLAYS or isinstance(record.events[-1], events.Forfeit):
        return Counter()
    return stats + Counter(matches=1)


def _those_true(**conditions: bool) -> Counter[str]:
    """Count one for each condition that holds."""
    return Counter(stat for stat, holds in conditions.items() if holds)


def _of_won_match(record: MatchRecord, most_behind: int) -> Counter[str]:
    length = record.settings.length or 0
    marks = _MARKS_BY_SCORING[record.settings.games[0].scoring]
    return Counter(["wins", f"wins_in.{record.settings.variant}"]) + _those_true(
        comebacks=most_behind >= marks.comeback,
        shutouts=length >= marks.shortest_shutout and record.score[Side.BLACK] == 0,
        long_wins=length >= marks.long_match,
    )


def _of_play(before: Game, after: Game) -> Counter[str]:
    old = before.board_for(Side.WHITE)
    new = after.board_for(Side.WHITE)
    return Counter(
        pips=pip_count(old.mine) - pip_count(new.mine),
        borne_off=sum(old.mine) - sum(new.mine),
        hits=new.his[BAR] - old.his[BAR],
        pins=(new.his_pinned & ~old.his_pinned).bit_count(),
    )


def _of_game(before: Match, after: Match) -> Counter[str]:
    result = after.results[-1]
    if result.winner is not Side.WHITE:
        return Counter(games=1)
    counts_checkers = before.game.variant.counts_checkers
    return Counter(games=1, games_won=1) + _those_true(
        gammons=not counts_checkers and result.value >= _GAMMON,
        backgammons=not counts_checkers and result.value == _BACKGAMMON,
        big_counts=counts_checkers and result.value >= _BIG_COUNT,
        takes_won=before.game.cube.owner is Side.WHITE,
    )

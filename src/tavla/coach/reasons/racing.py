"""Ideas about bearing in and bearing off."""

from __future__ import annotations

from collections.abc import Iterator

from tavla.rules.board import HOME, START_QUARTER

from .comparison import Comparison, Idea, Layout
from .sentences import Values, percent
from .sizes import smaller_losses

_HIS_LAST_CHECKERS = 2 * HOME  # once they are this near home, a gammon is a matter of speed

# Weights, in equity
_CHECKER_OFF = 0.1
_CHECKER_HOME = 0.05
_CROSSOVER = 0.04
_WASTED_PIP = 0.012
_GAP = 0.02
_ACE_STACK = 0.015
_SAVED_GAMMON = 0.1
_FEWEST_SAVED = 0.015
_SHARE_WITH_CONTACT = 0.3


def racing(plays: Comparison) -> Iterator[Idea]:
    """Yield how the best play gets its checkers home and off sooner."""
    start = plays.start
    played = plays.played
    best = plays.best
    if best.off > played.off:
        weight = (best.off - played.off) * _CHECKER_OFF
        if not played.is_race and plays.gains.wins > plays.gains.gammons_won:
            weight *= _SHARE_WITH_CONTACT  # Speed wins gammons here, but safety wins games.
        yield Idea(weight, "off", {"count": played.off - start.off, "best": best.off - start.off})
    elif best.is_race and start.rear <= HOME and best.off == played.off:
        yield from _distribution(plays)
    if best.is_race or best.his_rear <= _HIS_LAST_CHECKERS or best.rear <= 2 * HOME:
        share = 1 if best.is_race else _SHARE_WITH_CONTACT
        for idea in _bearing_in(plays):
            yield idea._replace(weight=share * idea.weight)


def saving_the_gammon(plays: Comparison) -> Iterator[Idea]:
    """Yield the haste of the best play, where that is for the gammon more than for the game."""
    played = plays.played
    best = plays.best
    gains = plays.gains
    if best.his_rear > _HIS_LAST_CHECKERS:
        return
    is_nearer_out = _pips_to_leave_his_home(best) < _pips_to_leave_his_home(played)
    if is_nearer_out and gains.backgammons_saved == max(*gains, _FEWEST_SAVED):
        count = percent(plays.played_chances.lose_backgammon)
        values: Values = {"count": count, "best": percent(plays.best_chances.lose_backgammon)}
        yield Idea(_SAVED_GAMMON + gains.backgammons_saved, "save_backgammon", values)
    if gains.gammons_saved != max(*gains, _FEWEST_SAVED):
        return
    is_nearer_home = best.pips_to_get_home < played.pips_to_get_home
    if is_nearer_home or _crossovers_left(best) < _crossovers_left(played):
        weight = _SAVED_GAMMON + gains.gammons_saved
        if not plays.counts_checkers:
            yield Idea(weight, "save_gammon", {})
        elif smaller_losses(plays.played_chances, plays.best_chances):
            yield Idea(weight, "save_checkers", {})


def _bearing_in(plays: Comparison) -> Iterator[Idea]:
    start = plays.start
    played = plays.played
    best = plays.best
    outside = start.at_or_behind(HOME + 1)
    count = outside - played.at_or_behind(HOME + 1)
    more = outside - best.at_or_behind(HOME + 1)
    if more > count:
        yield Idea(_CHECKER_HOME, "bear_in", {"count": count, "best": more})
    count = _crossovers_left(start) - _crossovers_left(played)
    more = _crossovers_left(start) - _crossovers_left(best)
    if more > count:
        yield Idea(_CROSSOVER, "crossovers", {"count": count, "best": more})
    count = _pips_inside(played) - _pips_inside(start)
    fewer = _pips_inside(best) - _pips_inside(start)
    if fewer < count and not (played.off or best.off):
        yield Idea((count - fewer) * _WASTED_PIP, "waste", {"count": count, "best": fewer})
    if best.is_race:
        yield from _distribution(plays)


def _distribution(plays: Comparison) -> Iterator[Idea]:
    best = plays.best
    if plays.gains.gammons_saved > max(plays.gains.wins, 0):
        return
    aces = plays.played.on(1)
    if aces > max(best.on(1), 1):
        yield Idea(_ACE_STACK, "ace_stack", {"count": aces, "best": best.on(1)})
    for point in range(min(plays.played.rear - 1, best.rear - 1, HOME), 0, -1):
        if best.on(point) and not plays.played.on(point):
            yield Idea(_GAP, "gap", {"point": point})
            return


def _crossovers_left(layout: Layout) -> int:
    """How many times my checkers must yet enter a new quarter, to be home."""
    checkers = enumerate(layout.by_distance)
    return sum(count * ((point - 1) // HOME) for point, count in checkers if point > HOME)


def _pips_to_leave_his_home(layout: Layout) -> int:
    checkers = enumerate(layout.board.mine)
    return sum(count * max(point + 1 - START_QUARTER, 0) for point, count in checkers)


def _pips_inside(layout: Layout) -> int:
    """How far my checkers have gone beyond the first point of my home board."""
    return sum(layout.on(point) * (HOME - point) for point in range(1, HOME))

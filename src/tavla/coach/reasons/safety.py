"""Ideas about blots: how many there are, where they stand, and what next turn will leave."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from tavla.rules import BAR
from tavla.rules.board import HOME, START

from .comparison import Comparison, Idea, Layout
from .replies import DIRECT_RANGE, rolls_that_leave_a_blot
from .reserves import shot_from_his_reserve
from .sentences import Values

_FEWEST_DIRECT_SHOTS = 8  # a blot that he would hit less often is not really in his sights
_FEWEST_COSTLY_SHOTS = 5
_CLEARLY_MORE_SHOTS = 1.25  # a factor
_BEARING_IN = 11  # the highest point of a last checker that is coming home past him
_MIDPOINT = 13

# Weights, in equity
_BLOT = 0.015
_LOOSE_HIT = 0.08
_LONE_MOTHER = 0.15
_CLEARED_POINT = 0.05
_SPARE_AT_THE_REAR = 0.025
_ROLL_THAT_LEAVES_A_BLOT = 0.012
_GAMMONS_OF_A_BOLD_PLAY = 0.025  # a play that loses so many more is not chosen for its safety
_SHARE_OF_A_BOLD_PLAY = 0.3
_SHARE_OF_A_MOVED_RISK = 0.7  # if the best play is hit as often, but where it matters less


def shots_compared(plays: Comparison) -> Values:
    """Return the shots that each play leaves, if the best play leaves fewer."""
    shots = plays.played_threats.shots
    if not shots or shots <= plays.best_threats.shots:
        return {}
    name = "pin_shots" if plays.variant.contact == "pin" else "shots"
    return {name: shots, "best_shots": plays.best_threats.shots}


def shots(plays: Comparison) -> Iterator[Idea]:
    """Yield how the best play makes the opponent's next roll less dangerous."""
    threats = plays.played_threats
    if not threats.shots:
        return
    weight = threats.cost - plays.best_threats.cost
    if plays.gains.gammons_saved < -_GAMMONS_OF_A_BOLD_PLAY:
        weight *= _SHARE_OF_A_BOLD_PLAY
    # A lone checker looks like a blot to the reader, even where the opponent has passed it.
    avoided = [point for point in threats.shots_at if plays.best.on(point) != 1]
    worst = max(avoided, key=threats.cost_at.__getitem__, default=None)
    compared = shots_compared(plays)
    own_hits = plays.hits(plays.played) - plays.hits(plays.best)
    loose_hits = [point for point in own_hits if point <= HOME and point in avoided]
    if loose_hits and not plays.hits(plays.best) - plays.hits(plays.played):
        values: Values = {"point": min(loose_hits), **compared}
        yield Idea(max(weight, 0) + _LOOSE_HIT, "loose_hit", values)
    elif compared and (duplicated := _duplication(plays)):
        yield Idea(weight, "duplication", duplicated | compared)
    elif worst and threats.shots < plays.best_threats.shots * _CLEARLY_MORE_SHOTS:
        values = {"point": worst, "count": threats.shots_at[worst]}
        values |= shot_from_his_reserve(plays, worst)
        if threats.shots_at[worst] >= _FEWEST_COSTLY_SHOTS:
            yield Idea(weight * _SHARE_OF_A_MOVED_RISK, "costly_blot", values)
    elif compared and worst and threats.cost_at[worst] >= weight / 2:
        values = {"point": worst, **shot_from_his_reserve(plays, worst), **compared}
        yield Idea(weight, "blot", values)
    elif compared:
        yield Idea(weight, "safer", compared)


def blots(plays: Comparison) -> Iterator[Idea]:
    """Yield the blots that are a danger beyond the next roll."""
    played = plays.played
    best = plays.best
    if plays.variant.mother_rule and played.has_blot(START) and not best.has_blot(START):
        weight = _LONE_MOTHER + plays.played_threats.cost
        yield Idea(weight, "mother", shots_compared(plays))
    if played.blots > best.blots and plays.he_rolls_next:
        weight = (played.blots - best.blots) * _BLOT + max(plays.gains.gammons_saved, 0) / 4
        yield Idea(weight, "tidy", {"count": played.blots, "best": best.blots})


def coming_home(plays: Comparison) -> Iterator[Idea]:
    """Yield how the best play prepares to pass the opponent's last checkers."""
    played = plays.played
    best = plays.best
    if plays.variant.contact != "hit" or played.is_race or best.is_race:
        return
    last = played.rear
    if best.rear < last <= _MIDPOINT and plays.start.has_made(last) and best.blots <= played.blots:
        yield Idea(_CLEARED_POINT, "clear", {"point": last})
    has_lost_a_spare = 2 <= best.on(last) < min(played.on(last), plays.start.on(last))
    if best.rear == last <= _BEARING_IN and has_lost_a_spare:
        yield Idea(_SPARE_AT_THE_REAR, "prepare_clear", {"point": last})
    if plays.variant.one_two:  # A blot that a 1-2 leaves is not the end of that turn.
        return
    if max(last, best.rear) <= _BEARING_IN and not (played.blots or best.blots):
        count = rolls_that_leave_a_blot(plays.engine, plays.situation, played.board)
        fewer = rolls_that_leave_a_blot(plays.engine, plays.situation, best.board)
        if fewer < count:
            weight = (count - fewer) * _ROLL_THAT_LEAVES_A_BLOT
            yield Idea(weight, "next_turn", {"count": count, "best": fewer})


def _duplication(plays: Comparison) -> Values:
    """The best play has as many blots in his sights, but two of them need the same die."""
    if plays.variant.contact != "hit" or plays.best.his_on_bar > 1:
        return {}
    best_dice = _hitting_dice(plays.best)
    played_dice = _hitting_dice(plays.played)
    if len(best_dice) < len(played_dice):
        return {}
    pairs = combinations(played_dice.values(), 2)
    duplicated_anyway = {die for dice, other_dice in pairs for die in dice & other_dice}
    shots_at = plays.best_threats.shots_at
    for other, point in combinations(best_dice, 2):
        shared = (best_dice[point] & best_dice[other]) - duplicated_anyway
        if shared and shots_at[point] + shots_at[other] >= _FEWEST_DIRECT_SHOTS:
            return {"die": max(shared), "point": point, "other": other}
    return {}


def _hitting_dice(layout: Layout) -> dict[int, set[int]]:
    """The dice that hit each blot directly, for the blots that have any."""
    his = Layout(layout.variant, layout.board.flipped()).by_distance
    dice = range(1, DIRECT_RANGE + 1)
    found = {}
    for point in layout.blot_points:
        target = layout.variant.across[point]
        if hitting := {die for die in dice if target + die <= BAR and his[target + die]}:
            found[point] = hitting
    return found

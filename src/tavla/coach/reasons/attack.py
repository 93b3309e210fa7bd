"""Ideas about hitting and pinning."""

from __future__ import annotations

from collections.abc import Iterator

from tavla.rules.board import START

from .comparison import Comparison, Idea
from .replies import rolls_that_free_a_pin

_HIGHEST_ATTACKING_POINT = 7  # a hit further away is for the race
_DEEP_POINTS = 3
_LOST_EVEN_AFTER_A_HIT = 50  # pips behind

# Weights, in equity
_HIT = 0.22
_PIP_SENT_BACK = 0.0125
_POINT_MADE_ON_HIM = 0.1
_PIN = 0.1
_PIP_OF_PIN_DEPTH = 0.012
_ROLL_THAT_FREES_A_PIN = 0.012
_MOTHER = 1.0
_GAMMONS_OF_AN_ATTACK = 0.02  # a hit that gains less by gammons is for tempo


def hits(plays: Comparison) -> Iterator[Idea]:
    """Yield the hit that only the best play makes, named for its purpose."""
    played_hits = plays.hits(plays.played)
    best_hits = plays.hits(plays.best)
    if len(best_hits) > len(played_hits):
        yield _extra_hit(plays, max(best_hits - played_hits))
    elif sum(best_hits) > sum(played_hits):
        weight = (sum(best_hits) - sum(played_hits)) * _PIP_SENT_BACK + plays.risk_saved
        yield Idea(weight, "better_hit", {"count": sum(played_hits), "best": sum(best_hits)})


def pins(plays: Comparison) -> Iterator[Idea]:
    """Yield the deepest pin that only the best play has."""
    missing = plays.best.pinned - plays.played.pinned
    if not missing:
        return
    point = min(missing)
    pips_to_go = plays.variant.across[point]
    weight = _PIN + pips_to_go * _PIP_OF_PIN_DEPTH
    other_pins = plays.played.pinned - plays.best.pinned
    if other_pins and min(other_pins) < point:
        weight = _PIN
    if point in plays.start.pinned:
        yield Idea(weight, "release", {"point": point})
    elif pips_to_go == START:
        yield Idea(_MOTHER, "pin_mother", {})
    else:
        yield Idea(weight, "pin", {"point": point, "best": pips_to_go})


def holding_pins(plays: Comparison) -> Iterator[Idea]:
    """Yield how the best play keeps its pins for longer, once the spare moves are running out."""
    best = plays.best
    if not best.pinned or best.pinned != plays.played.pinned or best.on(START):
        return
    count = rolls_that_free_a_pin(plays.engine, plays.situation, plays.played.board)
    fewer = rolls_that_free_a_pin(plays.engine, plays.situation, best.board)
    if fewer < count:
        weight = (count - fewer) * _ROLL_THAT_FREES_A_PIN
        yield Idea(weight, "hold_pin", {"count": count, "best": fewer})


def _extra_hit(plays: Comparison, point: int) -> Idea:
    best = plays.best
    weight = _HIT + point * _PIP_SENT_BACK + max(plays.gains.gammons_won, 0)
    # A hit is also the reason for whatever safety comes with it.
    weight += plays.risk_saved
    is_near_home = point <= _HIGHEST_ATTACKING_POINT
    best_hits = plays.hits(best)
    if is_near_home and best.has_made(point):
        return Idea(weight + _POINT_MADE_ON_HIM, "point_on", {"point": point})
    if len(best_hits) == 2:
        return Idea(weight, "two_hits", {"point": max(best_hits), "other": min(best_hits)})
    if best.his_on_bar > 1 and (is_near_home or len(best_hits) > 1):
        return Idea(weight, "double_hit", {"point": point, "best": best.his_on_bar})
    if not is_near_home or (point > _DEEP_POINTS and not best.can_build_a_board):
        code = "saving_hit" if best.lead <= -_LOST_EVEN_AFTER_A_HIT else "hit"
        return Idea(weight, code, {"point": point})
    protects_blots = plays.played_threats.shots > plays.best_threats.shots
    wins_gammons = plays.gains.gammons_won >= _GAMMONS_OF_AN_ATTACK
    is_attack = wins_gammons or best.home_points > best.his_home_points
    return Idea(weight, "attack" if is_attack and not protects_blots else "tempo", {"point": point})

"""The reason for a wrong play: the best play's weightiest idea, and the details that bear on it."""

from __future__ import annotations

from collections.abc import Iterator

from tavla.engine import Engine, RankedPlay, Situation
from tavla.rules import Dice, legal_plays, outcome

from . import attack, back_checkers, points, racing, safety, spares
from .comparison import Comparison, Idea
from .sentences import Reason, Values, percent

_FINDERS = (
    attack.hits,
    attack.pins,
    attack.holding_pins,
    safety.shots,
    safety.blots,
    safety.coming_home,
    points.points,
    back_checkers.advancing,
    back_checkers.staying,
    spares.building,
    spares.burying,
    spares.stacking,
    spares.spreading,
    spares.guarding,
    spares.aiming,
    racing.racing,
    racing.saving_the_gammon,
)

_BOLD_HITS = ("attack", "tempo", "double_hit", "two_hits")
_BOLD_IDEAS = (*_BOLD_HITS, "slot", "builders", "buried", "unstack", "stack")

_LIGHTEST_IDEA = 0.01  # in equity; a lighter one explains nothing
_NOTABLE_RISK = 0.03  # in equity
_NOTABLE_GAMMONS = 0.025  # in equity
_NOTABLE_SHOTS = 4
_NOTABLE_LEAD = 10  # in pips
_STRONG_BOARD = 3  # points
_LOWEST_ADVANCED_ANCHOR = 22


def play_reason(
    engine: Engine, situation: Situation, dice: Dice, played: RankedPlay, best: RankedPlay
) -> Reason:
    """Return why `best` is better than `played`.

    `engine` chooses the opponent's reply to each roll after both plays, so it should not search.
    """
    return next(reasons_for(engine, situation, dice, played, best))


def reasons_for(
    engine: Engine, situation: Situation, dice: Dice, played: RankedPlay, best: RankedPlay
) -> Iterator[Reason]:
    """Yield all that could be said, the weightiest first. The last only compares the chances."""
    variant = situation.variant
    plays = Comparison(engine, situation, played, best)
    played_end = outcome(variant, played.result, mover_started=situation.mover_started)
    best_end = outcome(variant, best.result, mover_started=situation.mover_started)
    played_wins = played_end and played_end.winner == "mover"
    best_wins = best_end and best_end.winner == "mover"
    ideas: list[Idea] = []
    if best_wins and not played_wins:
        ideas = [Idea(1, "wins", {})]
    elif not (played_end or best_end):
        found = (idea for find in _FINDERS for idea in find(plays) if idea.weight >= _LIGHTEST_IDEA)
        ideas = sorted(found, key=lambda idea: -idea.weight)
    if ideas:
        legal = legal_plays(variant, situation.board, dice)
        notation = next(str(play) for play in legal if play.result == best.result)
        for idea in ideas:
            details = {} if best_end else _details(plays, idea)
            yield Reason(idea.code, {"play": notation, **idea.values, **details})
    yield _by_chances(plays, played, best)


def _details(plays: Comparison, idea: Idea) -> Values:
    """What a teacher would add to an idea: why to be safe or bold, or what the gammons say."""
    if "best_shots" in idea.values:
        return _why_safe(plays) or _gammons(plays)
    if idea.code == "save_gammon":
        return _gammon_risk(plays)
    if idea.code in ("save_backgammon", "costly_blot"):
        return {}
    if idea.code == "disengage" and (gammons := _gammons(plays)):
        return gammons
    if plays.played.blots or plays.best.blots:
        risk_saved = plays.played_threats.cost - plays.best_threats.cost
        shots_saved = plays.played_threats.shots - plays.best_threats.shots
        if risk_saved >= _NOTABLE_RISK and shots_saved >= _NOTABLE_SHOTS:
            return safety.shots_compared(plays)
        is_bolder = risk_saved <= -_NOTABLE_RISK and shots_saved <= -_NOTABLE_SHOTS
        if is_bolder and idea.code in _BOLD_IDEAS:
            return _why_bold(plays) or _gammons(plays)
    return _gammons(plays)


def _why_safe(plays: Comparison) -> Values:
    best = plays.best
    if plays.variant.contact != "hit":
        return {}
    if best.his_home_points >= _STRONG_BOARD and best.his_home_points > best.home_points:
        return {"his_board": best.his_home_points, "weaker_board": best.home_points}
    return back_checkers.race_after(best) if best.lead >= _NOTABLE_LEAD else {}


def _why_bold(plays: Comparison) -> Values:
    best = plays.best
    if plays.variant.contact != "hit":
        return {}
    if best.home_points > best.his_home_points > 0:
        return {"own_board": best.home_points, "weaker_board": best.his_home_points}
    if best.anchors and best.anchors[0] <= _LOWEST_ADVANCED_ANCHOR:
        return {"own_anchor": best.anchors[0]}
    return {}


def _gammons(plays: Comparison) -> Values:
    """The gammons, where they are most of what the best play gains."""
    gains = plays.gains
    largest = max(*gains, _NOTABLE_GAMMONS)
    if gains.gammons_saved == largest:
        return _gammon_risk(plays)
    if gains.gammons_won == largest:
        chance = percent(plays.played_chances.win_gammon)
        return {"gammon_chance": chance, "best_gammons": percent(plays.best_chances.win_gammon)}
    return {}


def _gammon_risk(plays: Comparison) -> Values:
    risk = percent(plays.played_chances.lose_gammon)
    return {"gammon_risk": risk, "best_gammons": percent(plays.best_chances.lose_gammon)}


def _by_chances(plays: Comparison, played: RankedPlay, best: RankedPlay) -> Reason:
    gains = plays.gains
    compared = (
        (gains.wins, "chances", played.chances.win, best.chances.win),
        (gains.gammons_won, "gammons_won", played.chances.win_gammon, best.chances.win_gammon),
        (gains.gammons_saved, "gammons_lost", played.chances.lose_gammon, best.chances.lose_gammon),
    )
    for gain, code, chance, best_chance in sorted(compared, reverse=True):
        if gain > 0 and percent(chance) != percent(best_chance):
            return Reason(code, {"count": percent(chance), "best": percent(best_chance)})
    return Reason("equity", {"count": f"{played.equity:+.3f}", "best": f"{best.equity:+.3f}"})

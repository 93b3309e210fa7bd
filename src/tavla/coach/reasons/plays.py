"""The reason for a wrong play: the best play's weightiest idea, and the details that bear on it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from tavla.engine import Engine, RankedPlay, Situation
from tavla.engine.counted import expected_points
from tavla.rules import Dice, legal_plays, outcome

from . import attack, back_checkers, ladders, points, racing, reserves, runners, safety, spares
from .comparison import Comparison, Idea
from .lookahead import he_rolls_next
from .sentences import Reason, Values, percent
from .sizes import larger_wins, smaller_losses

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
    runners.own_runner,
    runners.blocking,
    ladders.climbing,
    ladders.next_doubles,
    reserves.entering,
    reserves.preparing_a_double,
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

    def notation() -> str:
        legal = legal_plays(situation.variant, situation.board, dice, situation.owed.steps)
        return next(str(play) for play in legal if play.result == best.result)

    is_his_roll = he_rolls_next(situation, dice)
    plays = Comparison(engine, situation, played, best, dice=dice, he_rolls_next=is_his_roll)
    return reasons_in(plays, notation)


def reasons_in(
    plays: Comparison, name_of_best: Callable[[], str], more_ideas: Iterable[Idea] = ()
) -> Iterator[Reason]:
    """Yield the reasons that a comparison holds, as `reasons_for` does."""
    mover_started = plays.situation.mover_started
    played_end = outcome(plays.variant, plays.played.board, mover_started=mover_started)
    best_end = outcome(plays.variant, plays.best.board, mover_started=mover_started)
    played_wins = played_end and played_end.winner == "mover"
    best_wins = best_end and best_end.winner == "mover"
    ideas: list[Idea] = []
    if best_wins and not played_wins:
        ideas = [Idea(1, "wins", {})]
    elif not (played_end or best_end):
        found = [*(idea for find in _FINDERS for idea in find(plays)), *more_ideas]
        ideas = [idea for idea in found if idea.weight >= _LIGHTEST_IDEA]
        ideas.sort(key=lambda idea: -idea.weight)
    if ideas:
        notation = name_of_best()
        for idea in ideas:
            details = {} if best_end else _details(plays, idea)
            yield Reason(idea.code, {"play": notation, **idea.values, **details})
    yield _by_chances(plays)


def _details(plays: Comparison, idea: Idea) -> Values:
    """What a teacher would add to an idea: why to be safe or bold, or what the gammons say."""
    if "best_shots" in idea.values:
        return _why_safe(plays) or _gammons(plays)
    if idea.code in ("save_gammon", "save_checkers"):
        return _gammon_risk(plays)
    if idea.code in ("save_backgammon", "costly_blot") or "passed_pips" in idea.values:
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
    """The gammons, or the counted checkers, where they are most of what the best play gains."""
    gains = plays.gains
    largest = max(*gains, _NOTABLE_GAMMONS)
    if gains.gammons_saved == largest:
        return _gammon_risk(plays)
    if gains.gammons_won == largest and plays.counts_checkers:
        return larger_wins(plays.played_chances, plays.best_chances)
    if gains.gammons_won == largest:
        chance = percent(plays.played_chances.win_gammon)
        return {"gammon_chance": chance, "best_gammons": percent(plays.best_chances.win_gammon)}
    return {}


def _gammon_risk(plays: Comparison) -> Values:
    if plays.counts_checkers:
        return smaller_losses(plays.played_chances, plays.best_chances)
    risk = percent(plays.played_chances.lose_gammon)
    return {"gammon_risk": risk, "best_gammons": percent(plays.best_chances.lose_gammon)}


def _by_chances(plays: Comparison) -> Reason:
    gains = plays.gains
    played = plays.played_chances
    best = plays.best_chances
    compared = [(gains.wins, "chances", played.win, best.win)]
    if not plays.counts_checkers:
        compared += [
            (gains.gammons_won, "gammons_won", played.win_gammon, best.win_gammon),
            (gains.gammons_saved, "gammons_lost", played.lose_gammon, best.lose_gammon),
        ]
    elif gains.wins < max(gains) and (by_points := _by_points(plays)):
        return by_points
    for gain, code, chance, best_chance in sorted(compared, reverse=True):
        if gain > 0 and percent(chance) != percent(best_chance):
            return Reason(code, {"count": percent(chance), "best": percent(best_chance)})
    equity = f"{plays.played_equity:+.3f}"
    return Reason("equity", {"count": equity, "best": f"{plays.best_equity:+.3f}"})


def _by_points(plays: Comparison) -> Reason | None:
    expected = round(expected_points(plays.played_chances), 2)
    more = round(expected_points(plays.best_chances), 2)
    if more <= expected:
        return None
    return Reason("points", {"count": f"{expected:+.2f}", "best": f"{more:+.2f}"})

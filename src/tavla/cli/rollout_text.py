"""The answer of `tavla rollout`, for a person to read."""

from __future__ import annotations

from tavla.analysis.verdict_words import BEAVER_PASSED, VERDICT_SENTENCES
from tavla.analysis.words import chances_cells, short_chances_headings
from tavla.coach.rollout_summary import shows_idle_gammons
from tavla.engine import Situation
from tavla.engine.rollouts import CubeFindings, RolloutPlan, RolloutState
from tavla.engine.rollouts.findings import Gap
from tavla.engine.score_values import is_post_crawford, match_winning_chance
from tavla.engine.verdicts import cube_verdict, is_redouble
from tavla.records.codec import Json

from .output import plural, show_board, show_table

_SUREST = 0.999  # a rollout's own errors of play leave no claim to more
_COUNTED_EQUITY = "An equity of 1 is a win of 8 points."
_IDLE_GAMMONS = (
    "At this score some gammons or backgammons add nothing, so nobody tries to win or save them."
)


def show_rollout(state: RolloutState, answer: Json) -> None:
    """Print the board, a row for each thing that was rolled out, and how sure the result is."""
    situation = state.plan.situation
    findings = state.findings()
    show_board(situation.variant, situation.board)
    print()
    if not isinstance(findings, CubeFindings):
        _show_plays(situation, answer, is_tie=findings.is_tie)
    elif findings.doubling is None or findings.answering is None:
        show_table(
            ("Play", "Equity", *short_chances_headings(situation.variant)),
            [_row(situation, "before the roll", answer)],
        )
        _show_match_chances(situation, {"before the roll": answer["equity"]})
    else:
        _show_cube(situation, findings, answer)
        print(VERDICT_SENTENCES[cube_verdict(situation, findings.evaluation)])
        print(_cube_sureness(findings.doubling, findings.answering))
    if situation.variant.counts_checkers:
        print(_COUNTED_EQUITY)
    elif shows_idle_gammons(state):
        print(_IDLE_GAMMONS)
    print(_what_was_played(state.plan), _how_it_was_played(state))


def show_blocked_turn(situation: Situation) -> None:
    """Print the board of a roll that cannot be played."""
    show_board(situation.variant, situation.board)
    print("\nNo legal play: the turn passes.")


def _show_plays(situation: Situation, answer: Json, *, is_tie: bool) -> None:
    best, *others = answer["plays"]
    gaps = ["", *(f"{play['behind']:.3f} ± {play['behind_error']:.3f}" for play in others)]
    rows = [
        (*_row(situation, play["notation"], play), gap, f"{play['trials']:,}")
        for play, gap in zip(answer["plays"], gaps, strict=True)
    ]
    show_table(
        ("Play", "Equity", *short_chances_headings(situation.variant), "Behind", "Trials"), rows
    )
    _show_match_chances(situation, {play["notation"]: play["equity"] for play in answer["plays"]})
    if is_tie:
        print(f"{best['notation']} and {others[0]['notation']} are worth exactly the same.")
    elif others:
        print(f"{best['notation']} is the best of these, {_percentage(answer['confidence'])} sure.")


def _show_cube(situation: Situation, findings: CubeFindings, answer: Json) -> None:
    verb = "redouble" if is_redouble(situation) else "double"
    estimates = {
        f"No {verb}": answer["no_double"],
        f"{verb.capitalize()}, take": answer["double_take"],
    }
    passed = f"{verb.capitalize()}, pass"
    rows = [_row(situation, name, estimate) for name, estimate in estimates.items()]
    if (beavered := findings.evaluation.double_beaver) is not None:
        equity = f"{beavered:+.3f} ± {findings.beaver_error:.3f}"
        rows.append((f"{verb.capitalize()}, beaver", equity))
    show_table(
        ("Action", "Equity", *short_chances_headings(situation.variant)),
        [*rows, (passed, "+1.000")],
    )
    if findings.evaluation.pass_beaver:
        print(BEAVER_PASSED)
    equities = {name: estimate["equity"] for name, estimate in estimates.items()}
    _show_match_chances(situation, equities | {passed: 1.0})


def _show_match_chances(situation: Situation, equities: dict[str, float]) -> None:
    """They have a table of their own, since the table of plays already fills a terminal."""
    if situation.score is None:
        return
    rows = [
        (name, f"{match_winning_chance(situation, equity):.2%}")
        for name, equity in equities.items()
    ]
    print()
    show_table(("", "Match-winning chance"), rows)


def _cube_sureness(doubling: Gap, answering: Gap) -> str:
    doubling_is_sure = f"The decision to double or not is {_percentage(doubling.confidence)} sure"
    answer_percentage = _percentage(answering.confidence)
    if not (doubling.is_tie or answering.is_tie):
        return f"{doubling_is_sure}, and the answer {answer_percentage}."
    first = f"{doubling_is_sure}."
    if doubling.is_tie:
        first = "Doubling and not doubling are worth exactly the same."
    second = f"The answer is {answer_percentage} sure."
    if answering.is_tie:
        second = "The best two answers are worth exactly the same."
    return f"{first} {second}"


def _row(situation: Situation, name: str, estimate: Json) -> tuple[str, ...]:
    equity = f"{estimate['equity']:+.3f} ± {estimate['standard_error']:.3f}"
    return (name, equity, *chances_cells(situation.variant, estimate["chances"]))


def _percentage(confidence: float) -> str:
    return f"over {_SUREST:.1%}" if confidence > _SUREST else f"{confidence:.1%}"


def _what_was_played(plan: RolloutPlan) -> str:
    """A sentence that says what the equities mean."""
    variant, _, cube, score, _ = plan.situation
    if score:
        away = f"{score.mover_away}-away, {score.opponent_away}-away"
        if score.crawford:
            return f"Played at {away}, in the Crawford game."
        if is_post_crawford(plan.situation):
            away += ", post-Crawford"
        if cube is None:
            return f"Played at {away}."
        if plan.cubeful:
            return f"Cubeful: played at {away}, from a cube on {cube.value}."
        return f"Cubeless: played at {away}, with the cube staying on {cube.value}."
    if cube and plan.cubeful:
        rules = {"the Jacoby rule": variant.jacoby, "beavers": variant.beavers}
        in_force = " and ".join(name for name, applies in rules.items() if applies)
        return f"Cubeful money play, with {in_force}." if in_force else "Cubeful money play."
    if variant.jacoby and (cube is None or cube.owner == "centre"):
        return "Cubeless money play. Gammons count, as they would without the Jacoby rule."
    return "Cubeless money play."


def _how_it_was_played(state: RolloutState) -> str:
    plan = state.plan
    trials = plural(state.trials, "trial")
    if not state.is_finished:
        trials = f"Stopped after {state.trials:,} of {plural(plan.trials, 'trial')}"
    elif state.trials < plan.trials:
        trials = f"Settled after {trials}"
    parts = [trials]
    if plan.turns:
        parts.append(f"cut off after {plural(plan.turns, 'turn')}")
    if plan.plies:
        parts.append(f"with plays chosen {plural(plan.plies, 'roll')} ahead")
    return ", ".join(parts) + "."

"""The commands that advise a player during a practice match."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from tavla.app.match.board_view import step_view
from tavla.app.match.messages import StepView
from tavla.app.match.open_matches import OpenMatches
from tavla.app.match.turn_view import staged_play
from tavla.coach.reasons import play_reason
from tavla.coach.review import Coach
from tavla.engine import Computer, Situation
from tavla.engine.depths import Depth
from tavla.engine.verdicts import is_redouble
from tavla.records.codec import write_event
from tavla.rules import Phase, events
from tavla.rules.notation import format_steps_in_order
from tavla.rules.steps import checked_die

from .choices import DOUBLERS_ACTIONS, judged_choice, judged_cube_action, note_of
from .messages import Advice
from .named_doubles import double_name, explained_double, ranked_doubles
from .puzzle_messages import JudgedChoice, TutorWarning

# The keys that take the place of others when the side to roll owns the cube.
_REDOUBLE_KEYS = {
    "double": "coach.redouble",
    "coach.no_double": "coach.no_redouble",
    "reason.missed_double": "reason.missed_redouble",
    "reason.early_double": "reason.early_redouble",
}


class AdviceCommands:
    """Answers the Hint button and the Tutor setting, for an open match after `seq` events."""

    def __init__(
        self, coach: Coach, engines: Mapping[Depth, Computer], open_matches: OpenMatches
    ) -> None:
        self._coach = coach
        self._engines = engines
        self._open_matches = open_matches

    def hint(self, match: str, seq: int, depth: Depth = "standard") -> Advice:
        """Say what the coach would do now. For a deep hint the page asks a second worker."""
        state = self._open_matches.table_at(match, seq).match
        game = state.game
        if game.phase is Phase.NAMING:
            best, *_ = ranked_doubles(self._coach, self._engines, Situation.of(game), depth)
            name = double_name(best.die)
            return {"note": {"key": "hint.play", "values": {"play": name}}, "steps": []}
        is_standard = depth == "standard"
        engine = self._coach.engine_for(game.variant) if is_standard else self._engines[depth]
        event = engine.decide(state)
        if not isinstance(event, events.Move):
            action = write_event(event)["type"] if event else "roll"
            return {"note": {"key": action, "values": {}}, "steps": []}
        play = game.read_play(event.play)
        # Standard notation would name a second checker before the runner that lets it start.
        has_runner = game.variant.runner or game.variant.home_runner
        text = format_steps_in_order(play.steps) if has_runner else event.play
        return {
            "note": {"key": "hint.play", "values": {"play": text}},
            "steps": [step_view(game.variant, game.turn, step) for step in play.steps],
        }

    def tutor(self, match: str, seq: int, steps: list[StepView]) -> TutorWarning | None:
        """Judge a staged play. Return None unless it is an error or a blunder."""
        game = self._open_matches.table_at(match, seq).match.game
        staged = staged_play(game, steps)
        result = staged.result
        assert game.dice is not None  # Nothing can be staged without dice.
        situation = Situation.of(game)
        plays = self._coach.compare(situation, game.dice, result)
        best = plays[0]
        played = next(play for play in plays if play.result == result)
        judged = judged_choice(str(result), str(staged), best.equity - played.equity)
        if judged["grade"] != "good":
            bare_net = self._engines["quick"]
            judged["reason"] = note_of(play_reason(bare_net, situation, game.dice, played, best))
        return _warning_of(judged)

    def tutor_naming(self, match: str, seq: int, die: int) -> TutorWarning | None:
        """Judge the double that a player would name. Return None if it is no error."""
        game = self._open_matches.table_at(match, seq).match.game
        if game.phase is not Phase.NAMING:
            return None
        situation = Situation.of(game)
        doubles = self._coach.compare_doubles(situation)
        named = next(double for double in doubles if double.die == checked_die(die))
        return _warning_of(explained_double(self._engines["quick"], situation, named, doubles[0]))

    def tutor_cube(
        self, match: str, seq: int, action: Literal["roll", "double", "take", "pass", "beaver"]
    ) -> TutorWarning | None:
        """Judge a cube action, or a roll in place of a double. Return None if it is no error."""
        game = self._open_matches.table_at(match, seq).match.game
        choice = "no_double" if action == "roll" else action
        is_open = game.can_double if choice in DOUBLERS_ACTIONS else game.phase is Phase.DOUBLED
        if not is_open:
            return None
        situation = Situation.of(game)
        judged = judged_cube_action(situation, self._coach.engine.evaluate(situation), choice)
        reason = judged["reason"]
        if reason is None:
            return None
        words = _REDOUBLE_KEYS if is_redouble(situation) else {}
        name = "coach.no_double" if action == "roll" else action
        return {
            "grade": judged["grade"],
            "loss": judged["loss"],
            "reason": {"key": words.get(reason["key"], reason["key"]), "values": reason["values"]},
            "made": "",
            "cube_action": words.get(name, name),
        }


def _warning_of(judged: JudgedChoice) -> TutorWarning | None:
    if judged["grade"] == "good":
        return None
    return TutorWarning(
        grade=judged["grade"],
        loss=judged["loss"],
        reason=judged["reason"],
        made=judged["name"],
        cube_action=None,
    )

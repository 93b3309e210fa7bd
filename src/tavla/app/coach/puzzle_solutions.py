"""Solving a puzzle: the best choice, and what the player's choices lose and why."""

from __future__ import annotations

from tavla.app.match.board_view import board_view, step_view
from tavla.app.match.messages import BoardView, CubeView, Note, StepView
from tavla.coach.reasons import naming_reason, play_reason
from tavla.coach.review import Coach
from tavla.coach.summary import plays_json
from tavla.engine import Computer, RankedPlay, Situation
from tavla.engine.naming import RankedDouble
from tavla.engine.request import read_dice, read_situation
from tavla.rules import Board, Dice, Due, Side, legal_plays
from tavla.rules.errors import CodedError

from .answers import cube_answer, doubles_answer, groups_to_come, play_answer
from .choices import (
    DOUBLERS_ACTIONS,
    evaluation_in,
    judged_choice,
    judged_cube_action,
    note_of,
    ranked_play_in,
)
from .named_doubles import double_name, judged_double
from .puzzle_messages import JudgedChoice, JudgedChoices, Puzzle, Solution

_BEST_PLAYS_SHOWN = 5
_FULL_PLIES = 2


def puzzle_board(puzzle: Puzzle, situation: Situation) -> BoardView:
    """Draw a puzzle with its solver as White, and with the cube on offer if he is doubled."""
    variant, board, cube, *_ = situation
    if cube is None:
        return board_view(variant, board)
    if puzzle["doubled"]:
        offered = CubeView(value=2 * cube.value, owner=Side.WHITE, offered=True)
        return board_view(variant, board.flipped(), offered)
    owner = {"mover": Side.WHITE, "opponent": Side.BLACK}.get(cube.owner)
    return board_view(variant, board, CubeView(value=cube.value, owner=owner, offered=False))


def cube_actions(puzzle: Puzzle, situation: Situation) -> list[str]:
    """Return the answers that a cube puzzle offers."""
    if not puzzle["doubled"]:
        return list(DOUBLERS_ACTIONS)
    # A file need not say that beavers were allowed, but one that was made shows it.
    may_beaver = situation.variant.beavers or puzzle.get("made") == "beaver"
    return ["pass", "take", "beaver"] if may_beaver else ["pass", "take"]


class Solver:
    """Judges by a puzzle's own verdict where it has one, and otherwise as a review does."""

    def __init__(self, coach: Coach, bare_net: Computer) -> None:
        self._coach = coach
        self._bare_net = bare_net

    def solve(self, puzzle: Puzzle, answer: str | None, reason_of_made: Note | None) -> Solution:
        """Return the solution. Finding a reason is slow, so one that is known can be given."""
        situation = read_situation(dict(puzzle["position"]))
        if situation.owed.due is Due.NAMING:
            return self._solve_naming(puzzle, situation, answer)
        if puzzle["position"]["dice"] is None:
            return self._solve_cube(puzzle, situation, answer)
        return self._solve_play(puzzle, situation, answer, reason_of_made)

    def _solve_cube(self, puzzle: Puzzle, situation: Situation, answer: str | None) -> Solution:
        known = puzzle["verdict"]["cube"] if "verdict" in puzzle else None
        cube = evaluation_in(known) if known else self._coach.engine.evaluate(situation)
        actions = cube_actions(puzzle, situation)
        judged = [judged_cube_action(situation, cube, action) for action in actions]
        judged.sort(key=lambda each: each["loss"])
        return {
            **_choices(judged, answer, puzzle.get("made")),
            "board": puzzle_board(puzzle, situation),
            "plays": [],
            "cube": cube_answer(situation, cube),
            "doubles": [],
            "groups_to_come": [],
            "steps": {},
        }

    def _solve_naming(self, puzzle: Puzzle, situation: Situation, answer: str | None) -> Solution:
        known = [
            RankedDouble(double["die"], ranked_play_in(situation, double))
            for double in puzzle.get("doubles", [])
        ]
        doubles = known or self._coach.compare_doubles(situation)
        best = doubles[0]
        judged = [judged_double(double, best) for double in doubles]
        choices = _choices(judged, answer, puzzle.get("made"))
        if error := _error_to_explain(choices):
            named = doubles[judged.index(error)]
            error["reason"] = note_of(naming_reason(self._bare_net, situation, named, best))
        return {
            **choices,
            "board": puzzle_board(puzzle, situation),
            "plays": [],
            "cube": None,
            "doubles": doubles_answer(situation, doubles),
            "groups_to_come": [],
            "steps": {double_name(each.die): _arrows_of(situation, each) for each in doubles},
        }

    def _solve_play(
        self, puzzle: Puzzle, situation: Situation, answer: str | None, reason_of_made: Note | None
    ) -> Solution:
        dice = read_dice(dict(puzzle["position"]))
        every_play = legal_plays(situation.variant, situation.board, dice, situation.owed.steps)
        legal = {str(play.result): play for play in every_play}
        made = puzzle.get("made")
        chosen = [legal[result].result for result in (made, answer) if result in legal]
        stored = puzzle["verdict"]["plays"] if "verdict" in puzzle else []
        known = [ranked_play_in(situation, play) for play in stored if play["result"] in legal]
        if known:
            ranked = self._ranked_among(known, situation, dice, chosen)
        else:
            ranked = self._ranked(situation, dice, chosen)

        from_rollout = {play["result"] for play in stored if play.get("from_rollout")}
        plays = [
            play_answer(situation, play | {"from_rollout": play["result"] in from_rollout})
            for play in plays_json(situation, dice, ranked)
        ]
        best = ranked[0]
        judged = [
            judged_choice(play["result"], play["notation"], best.equity - play["equity"])
            for play in plays
        ]
        if not judged:
            raise CodedError("no_puzzle", "there is nothing to choose in this position")
        choices = _choices(judged, answer, made)
        if error := _error_to_explain(choices):
            known_reason = reason_of_made if error is choices["made"] else None
            error["reason"] = known_reason or note_of(
                play_reason(self._bare_net, situation, dice, ranked[judged.index(error)], best)
            )
        steps = {
            result: [step_view(situation.variant, Side.WHITE, step) for step in legal[result].steps]
            for result in (play["result"] for play in plays)
        }
        return {
            **choices,
            "board": puzzle_board(puzzle, situation),
            "plays": plays,
            "cube": None,
            "doubles": [],
            "groups_to_come": groups_to_come(situation, dice),
            "steps": steps,
        }

    def _ranked(self, situation: Situation, dice: Dice, chosen: list[Board]) -> list[RankedPlay]:
        """The best few plays and the chosen ones, each of those judged as deeply as the best."""
        if not chosen:
            engine = self._coach.engine_for(situation.variant)
            return engine.rank(situation, dice)[:_BEST_PLAYS_SHOWN]
        judged = [
            play
            for result in dict.fromkeys(chosen)
            for play in self._coach.compare(situation, dice, result)
        ]
        deepest = {play.result: play for play in sorted(judged, key=lambda play: play.plies)}
        return sorted(deepest.values(), key=lambda play: (-play.plies, -play.equity))

    def _ranked_among(
        self, known: list[RankedPlay], situation: Situation, dice: Dice, chosen: list[Board]
    ) -> list[RankedPlay]:
        """The known plays, and any other chosen one as far behind the best as a review puts it."""
        best = known[0]
        ranked = {play.result: play for play in known}
        for result in chosen:
            if result == best.result or (result in ranked and ranked[result].plies >= _FULL_PLIES):
                continue
            searched = {
                play.result: play for play in self._ranked(situation, dice, [best.result, result])
            }
            play = searched[result]
            best_as_searched = searched[best.result]
            gap = max(best_as_searched.equity - play.equity, 0)
            chances = play.chances.shifted(best_as_searched.chances, best.chances)
            ranked[result] = play._replace(equity=best.equity - gap, chances=chances)
        return list(ranked.values())


def _arrows_of(situation: Situation, double: RankedDouble) -> list[StepView]:
    variant = situation.variant
    legal = legal_plays(variant, situation.board, (double.die, double.die))
    steps = next((play.steps for play in legal if play.result == double.play.result), ())
    return [step_view(variant, Side.WHITE, step) for step in steps]


def _error_to_explain(choices: JudgedChoices) -> JudgedChoice | None:
    """One reason is enough to read, and that of his present answer matters most."""
    spoken_of = (choices["answer"], choices["made"], choices["rival"])
    return next((each for each in spoken_of if each and each["grade"] != "good"), None)


def _choices(judged: list[JudgedChoice], answer: str | None, made: str | None) -> JudgedChoices:
    """Pick what a solution speaks of from the judged choices, which have the best first."""
    by_choice: dict[str | None, JudgedChoice] = {each["choice"]: each for each in judged}
    errors = [each for each in judged if each["grade"] != "good"]
    has_erred = any(each["choice"] in (answer, made) for each in errors)
    nearest_error = min(errors, key=lambda each: each["loss"], default=None)
    return {
        "best": judged[0],
        "answer": by_choice.get(answer),
        "made": by_choice.get(made),
        "rival": None if has_erred else nearest_error,
    }

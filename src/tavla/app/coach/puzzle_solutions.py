"""Solving a puzzle: the best choice, and what the player's choices lose and why."""

from __future__ import annotations

from tavla.app.match.board_view import board_view, step_view
from tavla.app.match.messages import BoardView, CubeView, Note
from tavla.coach.reasons import play_reason
from tavla.coach.review import Coach
from tavla.coach.summary import plays_json
from tavla.engine import Computer, RankedPlay, Situation
from tavla.engine.request import read_dice, read_situation
from tavla.rules import Board, Dice, Side, legal_plays
from tavla.rules.errors import CodedError

from .answers import cube_answer, play_answer
from .choices import (
    DOUBLERS_ACTIONS,
    evaluation_in,
    judged_choice,
    judged_cube_action,
    note_of,
    ranked_play_in,
)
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
            "steps": {},
        }

    def _solve_play(
        self, puzzle: Puzzle, situation: Situation, answer: str | None, reason_of_made: Note | None
    ) -> Solution:
        dice = read_dice(dict(puzzle["position"]))
        legal = {
            str(play.result): play for play in legal_plays(situation.variant, situation.board, dice)
        }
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
        # One reason is enough to read, and that of his present answer matters most.
        spoken_of = (choices["answer"], choices["made"], choices["rival"])
        if error := next((each for each in spoken_of if each and each["grade"] != "good"), None):
            known_reason = reason_of_made if error is choices["made"] else None
            error["reason"] = known_reason or note_of(
                play_reason(self._bare_net, situation, dice, ranked[judged.index(error)], best)
            )
        steps = {
            result: [step_view(situation.variant, Side.WHITE, step) for step in legal[result].steps]
            for result in (play["result"] for play in plays)
        }
        board = puzzle_board(puzzle, situation)
        return {**choices, "board": board, "plays": plays, "cube": None, "steps": steps}

    def _ranked(self, situation: Situation, dice: Dice, chosen: list[Board]) -> list[RankedPlay]:
        """The best few plays and the chosen ones, each of those judged as deeply as the best."""
        if not chosen:
            return self._coach.engine.rank(situation, dice)[:_BEST_PLAYS_SHOWN]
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

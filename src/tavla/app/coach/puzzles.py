"""The commands that make puzzles, set them, solve them and bring them back."""

from __future__ import annotations

from tavla import rules
from tavla.app.match.messages import BoardView, Note
from tavla.app.match.turn_view import turn_view
from tavla.coach.puzzles import schedule
from tavla.coach.review import Coach
from tavla.engine import Computer
from tavla.engine.request import read_dice, read_situation
from tavla.rules import Due, Side
from tavla.rules.steps import FACES

from .answers import groups_to_come
from .messages import DecisionView, Query, Verdict
from .named_doubles import double_name
from .openings import opening_puzzles
from .puzzle_messages import Puzzle, Question, Schedule, Solution
from .puzzle_solutions import Solver, cube_actions, puzzle_board
from .puzzle_sources import puzzle_of_error, puzzle_of_position

_MILLISECONDS_IN_A_MINUTE = 60_000


class PuzzleCommands:
    """Answers the Puzzles screens. The page stores the puzzles."""

    def __init__(self, coach: Coach, bare_net: Computer) -> None:
        self._coach = coach
        self._solver = Solver(coach, bare_net)

    def find_puzzles(self, match: str, decisions: list[DecisionView]) -> list[list[Puzzle]]:
        """Return each side's errors and blunders in the review of a match, as new puzzles."""
        errors = [decision for decision in decisions if decision["grade"] != "good"]
        return [
            [puzzle_of_error(match, error) for error in errors if error["side"] == side]
            for side in Side
        ]

    def make_puzzle(
        self, position: Query, is_doubled: bool, deep: Verdict | None, rollout: str | None
    ) -> Puzzle:
        """Make a puzzle in Analysis. It keeps the figures of a rollout's state, or of `deep`."""
        return puzzle_of_position(position, is_doubled=is_doubled, deep=deep, rollout=rollout)

    def opening_puzzles(self, variant: str) -> list[Puzzle]:
        """Return a variant's opening rolls and replies, in the order in which to learn them."""
        game = rules.variant(variant)
        return opening_puzzles(self._coach.engine_for(game), game)

    def puzzle_boards(self, puzzles: list[Puzzle]) -> list[BoardView]:
        """Draw some puzzles for a list."""
        return [puzzle_board(each, read_situation(dict(each["position"]))) for each in puzzles]

    def puzzle(self, puzzle: Puzzle) -> Question:
        """Set a puzzle. This needs no net, and gives nothing away."""
        position = dict(puzzle["position"])
        situation = read_situation(position)
        question: Question = {
            "board": puzzle_board(puzzle, situation),
            "turn": None,
            "results": [],
            "actions": [],
            "groups_to_come": groups_to_come(situation, puzzle["position"]["dice"]),
        }
        if situation.owed.due is Due.NAMING:
            return question | {"actions": [double_name(die) for die in FACES]}
        if position["dice"] is None:
            return question | {"actions": cube_actions(puzzle, situation)}
        turn, boards = turn_view(
            situation.variant, situation.board, read_dice(position), Side.WHITE, situation.owed
        )
        return question | {"turn": turn, "results": list(map(str, boards))}

    def solve_puzzle(
        self, puzzle: Puzzle, answer: str | None, reason_of_made: Note | None
    ) -> Solution:
        """Judge an answer, which is one of the actions or the board that a play leaves, or none."""
        return self._solver.solve(puzzle, answer, reason_of_made)

    def schedule(self, streak: int, due: int, now: int, solved: bool) -> Schedule:
        """Say when an answered puzzle comes back. Solving it before it is due changes nothing."""
        if solved and now < due:
            return {"streak": streak, "due": due}
        new_streak, minutes = schedule(streak, solved=solved)
        return {"streak": new_streak, "due": now + minutes * _MILLISECONDS_IN_A_MINUTE}

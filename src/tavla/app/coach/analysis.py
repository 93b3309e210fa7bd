"""The commands of the analysis board: show, paste, edit and evaluate a position."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import cast

from tavla import rules
from tavla.coach.review import Coach
from tavla.engine import Computer, CubeState, Situation, request
from tavla.engine.depths import Depth
from tavla.engine.score_grid import could_double_at_some_score, score_grid
from tavla.records import files
from tavla.records.files import sgf_position
from tavla.records.files.ids import is_board_text
from tavla.records.files.pasted_text import tidied
from tavla.records.files.sgf_trees import read_trees
from tavla.rules import Board, Due, Side
from tavla.rules.owed import owed_at_the_start

from .answers import cube_answer, doubles_answer, grid_cell, plays_answer, score_values
from .board_editing import after_drag, after_tap
from .diagrams import diagram_of
from .messages import Diagram, GridRow, PositionAnalysis, Query
from .named_doubles import ranked_doubles
from .position_choices import with_house_rule
from .position_ids import query_of
from .position_links import linked_position
from .possible_positions import EMPTY_BOARD, at_the_start, editable_position, possible_situation
from .rollouts import may_roll_out

_START_OF_SGF = re.compile(r"\(\s*;")


class AnalysisCommands:
    """Answers the Analysis screen. The page holds the position, and hands it to each command."""

    def __init__(self, coach: Coach, engines: Mapping[Depth, Computer]) -> None:
        self._coach = coach
        self._engines = engines

    def set_up(self, variant: str) -> Query:
        """Return a variant's starting position, before the roll."""
        game = rules.variant(variant)
        situation = Situation(game, Board.start(game), CubeState() if game.cube else None)
        return cast(Query, request.write_situation(situation.owing(owed_at_the_start(game)), None))

    def set_house_rule(self, position: Query, rule: str, value: bool | str) -> Query:
        """Return the same position under another value of one house rule."""
        return with_house_rule(position, rule, value)

    def diagram(self, position: Query, side: int, result: str | None) -> Diagram:
        """Draw a position whose mover is `side`, with arrows for the play that leaves `result`."""
        return diagram_of(position, Side(side), result)

    def read_position(self, text: str, position: Query) -> Query:
        """Read pasted text. An ID is backgammon, and a link may be any game.

        Board text replaces only the board of `position`.
        """
        variant = editable_position(position).variant
        tidy_text = tidied(text)
        if linked := linked_position(tidy_text):
            return linked
        if is_board_text(tidy_text):
            return position | {"board": str(Board.parse(variant, tidy_text))}
        if _START_OF_SGF.match(tidy_text):
            trees = read_trees(tidy_text)
            if sgf_position.is_position(trees):
                return query_of(sgf_position.read_position(trees[0]))
        return query_of(files.read_id(text))

    def edit(self, position: Query, place: int, side: int | None) -> Query:
        """Add a checker of `side` to a place, or with no side take one away. The mover is White."""
        variant, board, *_ = editable_position(position)
        brush = None if side is None else Side(side)
        return position | {"board": str(after_tap(variant, board, place, brush))}

    def move_checker(self, position: Query, source: int, target: int) -> Query:
        """Carry the top checker of one place to another. The mover is White."""
        variant, board, *_ = editable_position(position)
        return position | {"board": str(after_drag(variant, board, source, target))}

    def clear_board(self, position: Query) -> Query:
        """Take every checker off the board. The dice, the cube and the score stay."""
        return position | {"board": str(EMPTY_BOARD)}

    def reset_board(self, position: Query) -> Query:
        """Put the checkers where the variant starts them. The dice, the cube and the score stay."""
        return at_the_start(position)

    def turn_round(self, position: Query) -> Query:
        """Return the same position with the other side to roll, even if it is only half set up."""
        stakes = request.read_situation(dict(at_the_start(position)))
        turned = stakes.after(editable_position(position).board).owing(stakes.owed.flipped())
        query = cast(Query, request.write_situation(turned, position["dice"]))
        if query["match"] and position["match"]:
            query["match"]["length"] = position["match"].get("length")
        if money_score := position.get("money_score"):
            movers_points, opponents_points = money_score
            query["money_score"] = (opponents_points, movers_points)
        return query

    def analyse(self, position: Query, depth: Depth = "standard") -> PositionAnalysis:
        """Return the ranked plays of the dice, the doubles to name, or else the cube action."""
        situation = possible_situation(position)
        dice = position["dice"]
        variant = situation.variant
        engine = self._coach.engine_for(variant) if depth == "standard" else self._engines[depth]
        plays = []
        doubles = []
        cube = None
        if situation.owed.due is Due.NAMING:
            ranked = ranked_doubles(self._coach, self._engines, situation, depth)
            doubles = doubles_answer(situation, ranked)
        elif dice is None:
            cube = cube_answer(situation, engine.evaluate(situation))
        else:
            plays = plays_answer(situation, dice, engine.rank(situation, dice))
        return {
            "plays": plays,
            "cube": cube,
            "doubles": doubles,
            "has_grid": dice is None and could_double_at_some_score(situation),
            "may_roll_out": may_roll_out(situation, dice),
            "is_counted": variant.counts_checkers,
            **score_values(situation),
        }

    def score_grid(self, position: Query, longest: int, row: int) -> GridRow:
        """Judge the cube along one row of the grid of scores up to `longest`, counted from 0."""
        grid = score_grid(possible_situation(position), longest)
        engine = self._engines["standard"]
        cells = [grid_cell(cell, engine.evaluate(cell)) for cell in grid[row]]
        return {"cells": cells, "rows": len(grid)}

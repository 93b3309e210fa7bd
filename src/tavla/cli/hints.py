"""`tavla hint`: its flags and its answers. `hint_text` prints them for a person."""

from __future__ import annotations

import re
from collections.abc import Callable

from tavla import native
from tavla.app.coach.answers import (
    cube_answer,
    doubles_answer,
    grid_cell,
    plays_answer,
    score_values,
)
from tavla.app.coach.messages import GridCell
from tavla.engine import Computer, Situation
from tavla.engine.depths import depth_named
from tavla.engine.request import read_dice, read_situation
from tavla.engine.score_grid import score_grid
from tavla.records.codec import Json
from tavla.records.json_input import optional
from tavla.rules import Dice, Due, SettingsError
from tavla.rules.errors import quoted

from .output import progress


def stakes_from_arguments(
    cube: str | None, away: str | None, *, crawford: bool, money: bool = False
) -> Json:
    """Return a request's `cube` and `match`, from `--cube`, `--away`, `--crawford`, `--money`."""
    stakes: Json = {}
    if cube is not None:
        if not (found := re.fullmatch(r"([0-9]{1,9})(?::(\w+))?", cube)):
            raise SettingsError(f"write the cube like 1 or 2:mover, not {quoted(cube)}")
        value, owner = found.groups()
        stakes["cube"] = {"value": int(value), "owner": owner or "centre"}
    has_score = away is not None or crawford
    if money and has_score:
        raise SettingsError("money play has no score, so --money excludes --away and --crawford")
    if money:
        stakes["match"] = None
    elif has_score:
        if not (found := re.fullmatch(r"([0-9]{1,9})[-,:]([0-9]{1,9})", away or "")):
            raise SettingsError("give the points that each side needs, like --away 3-5")
        mine, his = map(int, found.groups())
        stakes["match"] = {"mover_away": mine, "opponent_away": his, "crawford": crawford}
    return stakes


def owed_from_arguments(due: str | None, steps: int | None, plain_rolls: str | None) -> Json:
    """Return a request's `owed`, from `--due`, `--steps` and `--plain-rolls`."""
    owed: Json = {}
    if due is not None:
        owed["due"] = due
    if steps is not None:
        owed["steps"] = steps
    if plain_rolls is not None:
        if not (found := re.fullmatch(r"([0-9])[-,:]([0-9])", plain_rolls)):
            raise SettingsError(f"write the plain rolls like 2-3, not {quoted(plain_rolls)}")
        owed["plain_rolls"] = [int(rolls) for rolls in found.groups()]
    return {"owed": owed} if owed else {}


def adviser(level: str, plies: int | None, depth: str = "standard") -> Callable[[Json], Json]:
    """Return a function that answers hint requests."""
    computer = native.computer(level, plies=plies, depth=depth_named(depth))

    def advise(request: Json) -> Json:
        situation = read_situation(request)
        longest = optional(request, "scores", int)
        if situation.owed.due is Due.NAMING:
            return {"doubles": doubles_answer(situation, computer.rank_doubles(situation))}
        if request.get("dice") is None:
            return _cube_hint(computer, situation, longest)
        if longest is not None:
            raise SettingsError("a grid of scores judges the cube before the roll: give dice 00")
        return _plays_hint(computer, situation, read_dice(request))

    return advise


def _plays_hint(computer: Computer, situation: Situation, dice: Dice) -> Json:
    plays = plays_answer(situation, dice, computer.rank(situation, dice))
    answer: Json = {"plays": plays}
    if situation.score:
        answer.update(score_values(situation))
    return answer


def _cube_hint(computer: Computer, situation: Situation, longest: int | None) -> Json:
    rows = None if longest is None else score_grid(situation, longest)
    answer: Json = {
        **cube_answer(situation, computer.evaluate(situation)),
        **score_values(situation),
    }
    if rows:
        answer["grid"] = _judged_grid(computer, rows)
    return answer


def _judged_grid(computer: Computer, rows: list[list[Situation]]) -> list[list[GridCell]]:
    grid = []
    with progress("Judging each score", len(rows)) as advance:
        for row in rows:
            grid.append([grid_cell(cell, computer.evaluate(cell)) for cell in row])
            advance(len(grid))
    return grid

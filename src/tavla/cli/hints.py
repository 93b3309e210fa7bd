"""`tavla hint`."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace

from tavla import native
from tavla.engine import Chances, Computer, CubeState, Score, Situation
from tavla.engine.situation import Owner
from tavla.records.json_input import FormatError, optional, required
from tavla.rules import BoardError, Dice, SettingsError, legal_plays, outcome
from tavla.rules.errors import quoted
from tavla.rules.outcome import require_playable

from .output import show_board, show_table
from .requests import Json, read_dice, read_position

_SHOWN = 8
_OWNERS: dict[str, Owner] = {
    "centre": "centre",
    "center": "centre",
    "mover": "mover",
    "opponent": "opponent",
}


def stakes_from_arguments(cube: str | None, away: str | None, *, crawford: bool) -> Json:
    """A request's `cube` and `match`."""
    stakes: Json = {}
    if cube is not None:
        if not (found := re.fullmatch(r"([0-9]{1,9})(?::(\w+))?", cube)):
            raise SettingsError(f"write the cube like 1 or 2:mover, not {quoted(cube)}")
        stakes["cube"] = {"value": int(found[1]), "owner": found[2] or "centre"}
    if away is not None or crawford:
        if not (found := re.fullmatch(r"([0-9]{1,9})[-,:]([0-9]{1,9})", away or "")):
            raise SettingsError("give the points that each side needs, like --away 3-5")
        mine, his = map(int, found.groups())
        stakes["match"] = {"mover_away": mine, "opponent_away": his, "crawford": crawford}
    return stakes


def adviser(level: str, plies: int | None) -> Callable[[Json], Json]:
    """A function that answers hint requests."""
    computer = native.computer(level, plies=plies)

    def advise(request: Json) -> Json:
        situation = read_situation(request)
        if request.get("dice") is None:
            return _cube_hint(computer, situation)
        return {"plays": ranked_plays(computer, situation, read_dice(request))}

    return advise


def read_situation(request: Json) -> Situation:
    """An unfinished position, with the request's `cube` and `match`."""
    situation = read_position(request)
    variant, board = situation.variant, situation.board
    require_playable(variant, board)
    if outcome(variant, board.flipped(), mover_started=not situation.mover_started):
        raise BoardError("the game is already over in this position")
    cube, score = _read_cube(request), _read_score(request)
    is_cube_question = request.get("dice") is None
    if cube is None and variant.cube and (score or is_cube_question):
        cube = CubeState()
    if cube and not variant.cube:
        if cube != CubeState():
            raise SettingsError(f"this game of {variant.key} has no cube to have been turned")
        cube = None
    if score and variant.jacoby:
        variant = replace(variant, jacoby=False)
    return situation._replace(variant=variant, cube=cube, score=score)


def ranked_plays(computer: Computer, situation: Situation, dice: Dice) -> list[Json]:
    """The legal plays, the level's choice first."""
    notation = {play.result: str(play) for play in legal_plays(*situation[:2], dice)}
    return [
        {
            "result": str(play.result),
            "notation": notation[play.result],
            "equity": round(play.equity, 4),
            "plies": play.plies,
            "chances": chances_json(play.chances),
        }
        for play in (computer.rank(situation, dice) if notation else ())
    ]


def chances_json(chances: Chances) -> Json:
    """Chances by name."""
    return {name: round(value, 4) for name, value in zip(Chances._fields, chances, strict=True)}


def chances_cells(chances: Json) -> tuple[str, ...]:
    """Wins, gammons won and gammons lost, for a table."""
    return tuple(f"{chances[name]:6.1%}" for name in ("win", "win_gammon", "lose_gammon"))


def show_hint(request: Json, answer: Json) -> None:
    """The board, and the best plays or the cube action."""
    show_board(*read_position(request)[:2])
    print()
    if "plays" not in answer:
        _show_cube(answer)
    elif not answer["plays"]:
        print("No legal play: the turn passes.")
    else:
        rows = (
            (p["notation"], f"{p['equity']:+.3f}", *chances_cells(p["chances"]), str(p["plies"]))
            for p in answer["plays"][:_SHOWN]
        )
        show_table(("Play", "Equity", "Wins", "Gammons", "Against", "Plies"), rows)


def _cube_hint(computer: Computer, situation: Situation) -> Json:
    evaluation = computer.evaluate(situation)
    may_double = evaluation.double_take is not None
    return {
        "double": evaluation.double,
        "take": evaluation.take,
        "may_double": may_double,
        "no_double": round(evaluation.no_double, 4),
        "double_take": evaluation.double_take and round(evaluation.double_take, 4),
        "double_pass": 1.0 if may_double else None,
        "chances": chances_json(evaluation.chances),
    }


def _show_cube(answer: Json) -> None:
    wins, gammons, against = (cell.strip() for cell in chances_cells(answer["chances"]))
    print(f"Wins {wins}, gammons {gammons}, gammons against {against}.")
    if not answer["may_double"]:
        print(f"The mover cannot double. Equity {answer['no_double']:+.3f}.")
        return
    courses = {
        "No double": "no_double",
        "Double, take": "double_take",
        "Double, pass": "double_pass",
    }
    show_table(
        ("Action", "Equity"), ((name, f"{answer[key]:+.3f}") for name, key in courses.items())
    )
    held = "No double" if answer["take"] else "Too good to double"
    print(f"{'Double' if answer['double'] else held}, {'take' if answer['take'] else 'pass'}.")


def _read_cube(request: Json) -> CubeState | None:
    if (cube := optional(request, "cube", dict)) is None:
        return None
    value, owner = required(cube, "value", int), required(cube, "owner", str)
    if not 1 <= value <= 2**30 or value.bit_count() != 1:
        raise FormatError(f"the cube's value must be 1, 2, 4 and so on, not {quoted(value)}")
    if owner not in _OWNERS:
        raise FormatError(f"the cube's owner is centre, mover or opponent, not {quoted(owner)}")
    return CubeState(value, _OWNERS[owner])


def _read_score(request: Json) -> Score | None:
    if (match := optional(request, "match", dict)) is None:
        return None
    away = required(match, "mover_away", int), required(match, "opponent_away", int)
    crawford = bool(optional(match, "crawford", bool))
    if min(away) < 1:
        raise FormatError("each side must be at least 1 point away")
    if crawford and 1 not in away:
        raise FormatError("in the Crawford game one side is exactly 1 point away")
    return Score(*away, crawford)

"""A situation as JSON: the requests of `tavla hint`, and the positions that the page keeps."""

from __future__ import annotations

from dataclasses import replace

from tavla import rules
from tavla.records.codec import Json
from tavla.records.json_input import FormatError, optional, pair, required
from tavla.rules import Board, BoardError, Dice, Due, Owed, SettingsError, Variant, outcome
from tavla.rules.errors import quoted
from tavla.rules.named_rules import options_of
from tavla.rules.outcome import require_playable
from tavla.rules.owed import ONE_ROLL, owed_at_the_start
from tavla.rules.steps import DICE_OF_A_DOUBLE, checked_dice, checked_steps

from .situation import CubeState, Owner, Score, Situation

_HIGHEST_CUBE = 2**30
_OWNERS: dict[str, Owner] = {
    "centre": "centre",
    "center": "centre",
    "mover": "mover",
    "opponent": "opponent",
}


def read_position(request: Json) -> Situation:
    """Read the request's `variant`, `options`, `board`, `starter` and `owed`."""
    options = optional(request, "options", dict) or {}
    variant = rules.variant(required(request, "variant", str), **options)
    starter = optional(request, "starter", str)
    if starter not in (None, "mover", "opponent"):
        raise FormatError(f'"starter" must be "mover" or "opponent", not {quoted(starter)}')
    board = Board.parse(variant, required(request, "board", str))
    situation = Situation(variant, board, mover_started=starter == "mover")
    return situation.owing(_read_owed(request, variant, board))


def read_dice(request: Json) -> Dice:
    """Read the request's `dice`."""
    return checked_dice(required(request, "dice", list))


def read_situation(request: Json) -> Situation:
    """Read an unfinished position, with the request's `cube` and `match`."""
    situation = read_position(request)
    variant = situation.variant
    board = situation.board
    require_playable(variant, board)
    if outcome(variant, board.flipped(), mover_started=not situation.mover_started):
        raise BoardError("the game is already over in this position")
    cube = _read_cube(request)
    score = _read_score(request)
    is_cube_question = request.get("dice") is None
    if cube is None and variant.cube and (score or is_cube_question):
        cube = CubeState()
    if cube and not variant.cube:
        if cube != CubeState():
            raise SettingsError(f"this game of {variant.key} has no cube to have been turned")
        cube = None
    if score and (variant.jacoby or variant.beavers):
        variant = replace(variant, jacoby=False, beavers=False)
    return situation._replace(variant=variant, cube=cube, score=score)


def check_stakes(request: Json) -> None:
    """Refuse dice, a cube or a score that cannot be, whether or not the board can be played."""
    if request.get("dice") is not None:
        read_dice(request)
    _read_cube(request)
    _read_score(request)


def write_situation(situation: Situation, dice: Dice | None) -> Json:
    """Return the request that `read_situation` reads back."""
    variant, board, cube, score, mover_started = situation
    return {
        "variant": variant.key,
        "options": options_of(variant),
        "board": str(board),
        "dice": dice,
        "cube": cube._asdict() if cube else None,
        "match": score._asdict() if score else None,
        "starter": "mover" if mover_started else "opponent",
        **({"owed": write_owed(situation.owed)} if variant.has_long_turns else {}),
    }


def write_owed(owed: Owed) -> Json:
    """Return what a side owes, as a request says it."""
    return {"due": owed.due.value, "steps": owed.steps, "plain_rolls": list(owed.plain_rolls)}


def _read_owed(request: Json, variant: Variant, board: Board) -> Owed:
    """Unless told otherwise, only the starting position has plain rolls left."""
    given = optional(request, "owed", dict) or {}
    usual = (
        owed_at_the_start(variant)
        if variant.plain_rolls and board == Board.start(variant)
        else ONE_ROLL
    )
    if not given:
        return usual
    due = _read_due(given, variant)
    steps = optional(given, "steps", int)
    steps = DICE_OF_A_DOUBLE if steps is None else checked_steps(steps)
    if steps != DICE_OF_A_DOUBLE and due is not Due.PASSED:
        raise FormatError("only a group that was passed on has fewer than four dice")
    plain_rolls = pair(given, "plain_rolls", int) if "plain_rolls" in given else usual.plain_rolls
    if not all(0 <= rolls <= variant.plain_rolls for rolls in plain_rolls):
        raise FormatError(
            f"a side has from 0 to {variant.plain_rolls} plain rolls in {variant.key}"
        )
    dice = None if request.get("dice") is None else read_dice(request)
    if due is Due.NAMING and dice:
        raise FormatError("a side that is to name a double has no dice yet")
    if due in (Due.PASSED, Due.NAMED) and not (dice and dice[0] == dice[1]):
        raise FormatError(f"{due.value} dice are a double, such as 4-4")
    return Owed(due, steps, plain_rolls)


def _read_due(given: Json, variant: Variant) -> Due:
    possible = [Due.ROLL]
    if variant.ladder:
        possible.append(Due.PASSED)
    if variant.one_two:
        possible += [Due.NAMING, Due.NAMED]
    name = optional(given, "due", str) or Due.ROLL
    if name not in possible:
        raise FormatError(
            f"what is due in {variant.key} is {' or '.join(possible)}, not {quoted(name)}"
        )
    return Due(name)


def _read_cube(request: Json) -> CubeState | None:
    if (cube := optional(request, "cube", dict)) is None:
        return None
    value = required(cube, "value", int)
    owner = required(cube, "owner", str)
    if not 1 <= value <= _HIGHEST_CUBE or value.bit_count() != 1:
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

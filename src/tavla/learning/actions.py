"""The numbers of the actions, which are the same in every variant."""

from __future__ import annotations

from tavla.rules import BAR, OFF, RESERVE, TavlaError
from tavla.rules.errors import quoted
from tavla.rules.notation import place_name
from tavla.rules.steps import FACES, checked_die

FIRST_NAMING = RESERVE * len(FACES)  # every lower action is a step
ROLL = FIRST_NAMING + len(FACES)
DOUBLE = ROLL + 1
TAKE = ROLL + 2
PASS = ROLL + 3
BEAVER = ROLL + 4
ACTION_COUNT = BEAVER + 1

_NAMES = {ROLL: "roll", DOUBLE: "double", TAKE: "take", PASS: "pass", BEAVER: "beaver"}


class IllegalActionError(TavlaError):
    """An action that is not in the mask. The game stays as it was."""

    code = "illegal_action"


def step_action(source: int, die: int) -> int:
    """Return the action that moves a checker from `source` by `die`. 25 is the bar."""
    if not OFF < source <= RESERVE:
        raise IllegalActionError(f"a step's source is from 1 to {RESERVE}, not {quoted(source)}")
    return len(FACES) * (source - 1) + checked_die(die) - 1


def naming_action(die: int) -> int:
    """Return the action that names this double after a 1-2."""
    return FIRST_NAMING + checked_die(die) - 1


def step_of(action: int) -> tuple[int, int]:
    """Return the source and the die of an action that is a step."""
    source, die = divmod(action, len(FACES))
    return source + 1, die + 1


def action_name(action: int) -> str:
    """Return an action as a player would say it, such as `13/8`, `name 4-4` or `take`."""
    if not 0 <= action < ACTION_COUNT:
        raise IllegalActionError(f"an action is from 0 to {ACTION_COUNT - 1}, not {action}")
    if action in _NAMES:
        return _NAMES[action]
    if action >= FIRST_NAMING:
        die = action - FIRST_NAMING + 1
        return f"name {die}-{die}"
    source, die = step_of(action)
    target = min(source, BAR) - die
    if target < OFF:
        return f"{source}/off with a {die}"
    return f"{place_name(source)}/{place_name(target)}"

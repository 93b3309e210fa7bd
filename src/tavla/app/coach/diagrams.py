"""A position as the page draws it in a review, a puzzle or Analysis."""

from __future__ import annotations

from tavla.app.match.board_view import board_view, step_view
from tavla.app.match.messages import CubeView, StepView
from tavla.engine import Situation
from tavla.engine.request import check_stakes, read_dice
from tavla.protocol.lengths import longest_match
from tavla.records import files
from tavla.rules import Dice, Due, Settings, Side, legal_plays
from tavla.rules.steps import FACES

from .answers import groups_to_come
from .messages import Diagram, Query
from .position_choices import possible_turns, rules_to_switch
from .position_ids import setting_of
from .possible_positions import editable_position

_CHECKERS_IN_AN_ID = 15
_MONEY_RULES = ("jacoby", "beavers")


def diagram_of(position: Query, mover: Side, result: str | None) -> Diagram:
    """Draw a position whose mover has this colour, with arrows for the play to `result`."""
    situation = editable_position(position)
    check_stakes(dict(position))
    variant = situation.variant
    whites_board = situation.board if mover is Side.WHITE else situation.board.flipped()
    cube = _cube_view(position, mover) if variant.cube else None
    score = position["match"]
    is_at_match_point = score is not None and 1 in (score["mover_away"], score["opponent_away"])
    money_rules = [rule for rule in _MONEY_RULES if rule in variant.house_rules]
    return {
        "board": board_view(variant, whites_board, cube),
        "steps": [] if result is None else _steps_to(result, position, situation, mover),
        "ids": _ids_of(position, situation),
        "nets": [variant.family],
        "has_cube": variant.cube,
        "may_be_crawford": variant.cube and is_at_match_point,
        "money_rules": money_rules if variant.cube and score is None else [],
        "house_rules": rules_to_switch(variant),
        "turns": possible_turns(situation, position["dice"]),
        "plain_rolls": variant.plain_rolls,
        "longest_match": longest_match(Settings(variant.key, None, position["options"])),
        "groups_to_come": groups_to_come(situation, position["dice"]),
    }


def steps_of_roll(situation: Situation, dice: Dice, result: str, mover: Side) -> list[StepView]:
    """Return the steps by which a roll leads to the board `result`, or none if it cannot."""
    variant = situation.variant
    for play in legal_plays(variant, situation.board, dice, situation.owed.steps):
        if str(play.result) == result:
            return [step_view(variant, mover, step) for step in play.steps]
    return []


def _cube_view(position: Query, mover: Side) -> CubeView | None:
    cube = position["cube"]
    if not cube:
        return None
    owner = {"mover": mover, "opponent": mover.opponent}.get(cube["owner"])
    return {"value": cube["value"], "owner": owner, "offered": False}


def _steps_to(result: str, position: Query, situation: Situation, mover: Side) -> list[StepView]:
    """Where a double is to be named, the play may be of any of the six."""
    is_naming = situation.owed.due is Due.NAMING
    rolls = [(die, die) for die in FACES] if is_naming else [read_dice(dict(position))]
    found = (steps_of_roll(situation, dice, result, mover) for dice in rolls)
    return next(filter(None, found), [])


def _ids_of(position: Query, situation: Situation) -> list[str]:
    variant = situation.variant
    is_backgammon = variant.contact == "hit" and variant.checkers == _CHECKERS_IN_AN_ID
    if not (is_backgammon and variant.cube) or variant.no_hit_and_run:
        return []
    setting = setting_of(position, situation.board)
    return [files.xgid(setting), files.gnubg_id(setting)] if setting else []

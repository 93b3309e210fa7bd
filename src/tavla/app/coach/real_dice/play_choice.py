"""The plays that a roll in a draft allows, in the order in which the screen lists them."""

from __future__ import annotations

from tavla.app.match.board_view import step_view
from tavla.app.match.match_view import game_board
from tavla.app.match.messages import StepView
from tavla.app.match.turn_view import turn_view
from tavla.engine import Computer, EngineError, Situation
from tavla.records.files.written_play import hops_text
from tavla.rules import BAR, Board, Dice, Game, Phase, Play, RuleError, Step, TavlaError
from tavla.rules.notation import Hop

from . import judging
from .draft import Cursor
from .editing import hops_of, play_so_far
from .following import FollowedDraft
from .judging import JudgedMove
from .messages import DraftCandidate, DraftPlayChoice

_DECIMALS = 3


def play_choice(
    followed: FollowedDraft, cursor: Cursor, engine: Computer | None
) -> DraftPlayChoice | None:
    """Describe the roll at the cursor, if there is one. With an `engine` its plays are ranked."""
    judged = followed.judged_at(cursor)
    if not judged or not judged.rolled or not judged.rolled.dice:
        return None
    game = judged.rolled
    dice = judged.rolled.dice
    losses = _losses(engine, game, dice) if engine else {}
    if losses:
        plays = sorted(game.plays, key=lambda play: losses[play.result])
    else:
        plays = sorted(game.plays, key=hops_of, reverse=True)
    candidates: list[DraftCandidate] = [
        {
            "play": str(play),
            "steps": [step_view(game.variant, game.turn, step) for step in _journeys(play)],
            "loss": round(losses[play.result], _DECIMALS) if losses else None,
            "is_entered": play == judged.legal,
        }
        for play in plays
    ]
    hops, moved = play_so_far(followed, cursor)
    is_illegal = judged.written is not None and judged.legal is None
    return {
        "dice": dice,
        "is_opening": judged.before.phase is Phase.OPENING,
        "turn": turn_view(game.variant, game.board, dice, game.turn, game.owed)[0],
        "candidates": candidates,
        "is_ranked": bool(losses),
        "steps": steps_of(judged),
        "result": game_board(moved),
        "broken_rule": _broken_rule(game, hops) if is_illegal else None,
        "can_keep": judged.fault == judging.ILLEGAL,
    }


def steps_of(judged: JudgedMove) -> list[StepView]:
    """Return the steps of a move's play, to draw as arrows. Other moves have none."""
    if judged.legal:
        steps = _journeys(judged.legal)
    else:
        hops = judged.written.hops if judged.written else ()
        steps = [Step(source, target, die=min(source, BAR) - target) for source, target in hops]
    return [step_view(judged.before.variant, judged.side, step) for step in steps]


def _journeys(play: Play) -> list[Step]:
    """One arrow for each checker is easier to copy onto a board. It stops only where it hits."""
    journeys: list[Step] = []
    for step in play.steps:
        leading_here = (each for each in journeys if each.target == step.source and not each.hits)
        begun = next(leading_here, None)
        if begun:
            journeys.remove(begun)
        journeys.append(
            step._replace(source=begun.source, die=begun.die + step.die) if begun else step
        )
    return journeys


def _losses(engine: Computer, game: Game, dice: Dice) -> dict[Board, float]:
    """Without the net the plays go unranked, which is no reason to stop entering a match."""
    try:
        ranked = engine.rank(Situation.of(game), dice)
    except EngineError:
        return {}
    best = max(play.equity for play in ranked)
    return {play.result: best - play.equity for play in ranked}


def _broken_rule(game: Game, hops: tuple[Hop, ...]) -> str | None:
    try:
        game.read_play(hops_text(hops))
    except RuleError as error:
        return f"rule.{error.code}"
    except TavlaError:
        pass  # Notation cannot say it, as when a checker goes backwards.
    return None

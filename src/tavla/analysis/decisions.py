"""One decision of a reviewed match, in words and as a picture."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Literal

from tavla.arguments.positions import id_of, position_at_score
from tavla.coach import review as coach
from tavla.coach.summary import decision_json
from tavla.drawing import Picture
from tavla.drawing.scene import scene_of_game
from tavla.engine import Situation
from tavla.engine.verdicts import is_redouble
from tavla.records.codec import Json
from tavla.records.files import Transcript
from tavla.rules import Dice, Due, Owed, Phase, Side
from tavla.rules.notation import Hop

from .words import right_reply

Journey = tuple[Hop, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision:
    """A play, a cube action or the naming of a double, as the coach judges it.

    `str()` says it in one line, and a notebook shows its picture.
    """

    game: int  # counted from 1
    move: int  # its line in a .mat file
    side: Side
    player: str
    kind: Literal["play", "double", "take", "name"]
    dice: Dice | None  # of a play
    made: str
    best: str
    loss: float  # in equity
    grade: Literal["good", "error", "blunder"]
    luck: float  # of a play's roll, in equity
    reason: str | None  # for an error or a blunder
    position_id: str
    situation: Situation = field(repr=False)  # of the side on roll, who for a take is the doubler
    _judged: coach.Decision = field(repr=False, compare=False)
    _written: Json = field(repr=False, compare=False)
    _players: tuple[str, str] = field(repr=False, compare=False)

    def picture(self) -> Picture:
        """Draw it as the player saw it. Where a play differs from the best, it is red."""
        act = self._judged.act
        game = act.before
        if self.kind == "double":
            game = replace(game, phase=Phase.ROLL, dice=None)
        elif self.kind == "name":
            game = replace(game, phase=Phase.NAMING, dice=None, owed=Owed(Due.NAMING))
        names = (self._players[self.side], self._players[self.side.opponent])
        scene = scene_of_game(game)._replace(names=names)
        if self.kind != "play":
            return Picture(scene)
        best = next(play for play in game.plays if play.result == self._judged.plays[0].result)
        right = _journeys((step.source, step.target) for step in best.steps)
        made = right if act.result == best.result else _journeys(act.hops)
        words = str(best) if made == right else f"{best}, instead of {self.made}"
        scene = scene._replace(arrows=_hops(right), wrong_arrows=_hops(made - right))
        return Picture(scene._replace(arrows_in_words=words))

    def __str__(self) -> str:
        made = self.made
        if self.kind == "play":
            made = f"{self._dice_text()} {made or 'no play'}"
        elif self.kind == "name":
            made = f"names {made}"
        cost = f"{self.grade}, {self.loss:.3f}"
        if points := round(self._written.get("points_lost", 0), 1):
            cost += f", about {points:.1f} points"
        line = f"Game {self.game}, move {self.move}, {self.player}: {made} ({cost})"
        return f"{line}. Better: {self.best}" if self.best != self.made else line

    def _repr_svg_(self) -> str:
        return self.picture().svg

    def _dice_text(self) -> str:
        game = self._judged.act.before
        if game.owed.due is Due.PASSED:
            return "passed " + "-".join(map(str, game.dice_to_play))
        return "-".join(map(str, game.dice or ()))


def decision_in(transcript: Transcript, game: int, judged: coach.Decision) -> Decision:
    """Put the coach's judgement of a decision in this game into words."""
    act = judged.act
    written = decision_json(game, judged)
    dice = act.before.dice if judged.kind == "play" else None
    position = position_at_score(judged.situation, dice, transcript.settings.length)
    made = action_name(judged.situation, written["made"])
    return Decision(
        game=game,
        move=act.move,
        side=act.side,
        player=transcript.players[act.side],
        kind=judged.kind,
        dice=dice,
        made=made,
        best=action_name(judged.situation, _best_action(written)) if judged.loss else made,
        loss=judged.loss,
        grade=judged.grade,
        luck=judged.luck,
        reason=str(judged.reason) if judged.reason else None,
        position_id=id_of(position),
        situation=judged.situation,
        _judged=judged,
        _written=written,
        _players=transcript.players,
    )


def action_name(situation: Situation, action: str) -> str:
    """Return an action such as `no_double` in words. The cube's owner redoubles."""
    name = action.replace("_", " ")
    return name.replace("double", "redouble") if is_redouble(situation) else name


def double_text(double: Json) -> str:
    """Return a double that may be named, with its best play."""
    return "{die}-{die} {notation}".format_map(double).strip()


def _best_action(written: Json) -> str:
    match written["kind"]:
        case "play":
            return str(written["plays"][0]["notation"]) if written["plays"] else ""
        case "name":
            return double_text(written["doubles"][0])
        case "take":
            return right_reply(written["cube"])
        case _:
            return "double" if written["made"] == "no_double" else "no_double"


def _journeys(hops: Iterable[Hop]) -> Counter[Journey]:
    """Join the hops that one checker makes, so that no arrow begins on an empty point."""
    journeys: list[list[Hop]] = []
    for source, target in hops:
        begun = next((journey for journey in journeys if journey[-1][1] == source), None)
        if begun is None:
            journeys.append([(source, target)])
        else:
            begun.append((source, target))
    return Counter(tuple(journey) for journey in journeys)


def _hops(journeys: Counter[Journey]) -> tuple[Hop, ...]:
    return tuple(chain.from_iterable(journeys.elements()))

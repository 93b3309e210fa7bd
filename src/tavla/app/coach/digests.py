"""The digest of a review, from its decisions as the page keeps them."""

from __future__ import annotations

from tavla.coach.review import Decision
from tavla.engine import Chances, Evaluation, RankedPlay, Situation
from tavla.engine.depths import Depth
from tavla.engine.situation import EvaluationWithBeavers
from tavla.insights.digest import Digest, digest_of
from tavla.records.files import Act, Transcript
from tavla.rules import Board
from tavla.rules.errors import CodedError

from .messages import CubeAction, DecisionView, PlayView


def digest_of_review(transcript: Transcript, views: list[DecisionView], depth: Depth) -> Digest:
    """Return the digest of a match's review. No engine is asked, so second looks count as kept."""
    acts = {
        (number, act.move, int(act.side)): act
        for number, game in enumerate(transcript.games, start=1)
        for act in game.acts
    }
    decisions_by_game: list[list[Decision]] = [[] for _ in transcript.games]
    for view in views:
        act = acts.get((view["game"], view["move"], view["side"]))
        if act is None:
            raise CodedError("unexpected", "the match does not have this decision of its review")
        decisions_by_game[view["game"] - 1].append(_decision_of(act, view))
    return digest_of(transcript, decisions_by_game, depth)


def _decision_of(act: Act, view: DecisionView) -> Decision:
    situation = Situation.of(act.before)
    return Decision(
        act=act,
        kind=view["kind"],
        situation=situation,
        loss=view["loss"],
        counts=view["counts"],
        equity=view["equity"],
        luck=view["luck"],
        plays=tuple(_ranked_play(situation, play) for play in view["plays"][:1]),
        cube=view["cube"] and _evaluation_of(view["cube"]),
    )


def _ranked_play(situation: Situation, play: PlayView) -> RankedPlay:
    result = Board.parse(situation.variant, play["result"])
    return RankedPlay(result, play["equity"], Chances(**play["chances"]), play["plies"])


def _evaluation_of(cube: CubeAction) -> Evaluation:
    kind = Evaluation if cube["double_beaver"] is None else EvaluationWithBeavers
    return kind(Chances(**cube["chances"]), cube["no_double"], cube["double_take"])

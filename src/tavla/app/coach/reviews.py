"""The commands that read, replay, review and convert a match file."""

from __future__ import annotations

from collections import Counter
from hashlib import sha256
from typing import cast

from tavla.app.match.match_view import nets_of
from tavla.app.match.messages import Note, Pair
from tavla.coach.review import Coach, Decision
from tavla.coach.summary import decision_json
from tavla.engine import Computer, Evaluation, RankedPlay, Situation
from tavla.engine.depths import Depth
from tavla.engine.request import read_dice
from tavla.engine.rollouts import PlayFindings
from tavla.insights.digest import Digest
from tavla.records import files
from tavla.records.files import Act, Transcript
from tavla.rules import Board, Side
from tavla.rules.errors import CodedError
from tavla.rules.owed import is_whole_turn

from .answers import cube_answer, play_answer
from .digests import digest_of_review
from .file_reading import match_in, position_in
from .library import facts_of
from .messages import DecisionView, Judgement, MatchRatings, Query, ReviewedGame, Study
from .position_ids import query_of
from .ratings import match_ratings, ratings_of
from .replay_messages import ReplayedGame
from .replays import recorded_game, transcribed_game
from .rollouts import state_in
from .second_look import InformedCoach, deeply_ranked, ranked_by_rollout

_BEST_PLAYS_KEPT = 5


class ReviewCommands:
    """Works on one file at a time, and remembers the games of it that it has reviewed.

    A file that is not Unicode is read in the code page of `language`.
    """

    def __init__(
        self,
        coach: Coach,
        quick_coach: Coach,
        deep_coach: Coach,
        informed_coach: InformedCoach,
        deep_engine: Computer,
    ) -> None:
        self._coach = coach
        self._quick_coach = quick_coach
        self._deep_coach = deep_coach
        self._informed_coach = informed_coach
        self._deep_engine = deep_engine
        self._last_request: tuple[bytes, str, bool] | None = None
        self._last_transcript: Transcript | None = None
        self._decisions_by_game: dict[int, list[Decision]] = {}

    def position_in_file(self, file: bytes, language: str = "en") -> Query | None:
        """Return the position that a file holds, or None if it may be a match instead."""
        setting = position_in(file, language)
        return None if setting is None else query_of(setting)

    def study(self, file: bytes, language: str = "en", is_stored: bool = False) -> Study:
        """Read a match file of any format, and say what it holds."""
        transcript = self._transcript(file, language, is_stored=is_stored)
        return {
            "id": sha256(file).hexdigest(),
            "players": transcript.players,
            "variant": transcript.settings.variant,
            "length": transcript.settings.length,
            "score": transcript.score,
            "games": len(transcript.games),
            "warnings": [
                Note(key=f"remark.{code}", values={"game": game, "move": move, **values})
                for code, game, move, values in transcript.warnings
            ],
            "code_page": transcript.assumed_encoding,
            "nets": nets_of(transcript.settings),
            "facts": facts_of(transcript),
        }

    def replay(self, file: bytes, game: int, viewer: int) -> ReplayedGame:
        """Return the moves of one game of a match record, counted from 0, as `viewer` sees them."""
        return recorded_game(file, game, Side(viewer))

    def replay_file(
        self, file: bytes, game: int, viewer: int, language: str = "en"
    ) -> ReplayedGame:
        """Do as `replay` does, for a match file of any format."""
        return transcribed_game(self._transcript(file, language), game, Side(viewer))

    def review(self, file: bytes, game: int, quick: bool, language: str = "en") -> ReviewedGame:
        """Judge one game, counted from 0. This is slow, so the page asks a second worker."""
        coach = self._quick_coach if quick else self._coach
        decisions = coach.review(self._transcript(file, language).games[game])
        self._decisions_by_game[game] = decisions
        so_far = [decision for each in self._decisions_by_game.values() for decision in each]
        return {
            "decisions": [_decision_view(game + 1, each) for each in decisions],
            "ratings": ratings_of(so_far),
        }

    def count_acts(self, file: bytes, language: str = "en") -> int:
        """Count the actions of a match, which `judge_deeply` numbers from 0."""
        return len(self._acts(file, language))

    def judge_deeply(
        self, file: bytes, first: int, count: int, language: str = "en"
    ) -> list[list[DecisionView]]:
        """Return the decisions in each of some actions. The page shares a match among workers."""
        return [
            [_decision_view(game, decision) for decision in self._deep_coach.judge(act)]
            for game, act in self._acts(file, language)[first : first + count]
        ]

    def judge_one_deeply(
        self, file: bytes, decision: DecisionView, results: list[str], language: str = "en"
    ) -> DecisionView:
        """Judge a decision again at the deep level, with the plays that leave `results`."""
        act = self._act_of(decision, file, language)
        situation = Situation.of(act.before)
        if decision["kind"] == "name":
            doubles = self._deep_coach.compare_doubles(situation, is_deep=True)
            naming = self._informed_coach.judge_naming(act, doubles)
            return _decision_view(decision["game"], naming) | {"second_look": "deep"}
        if decision["kind"] != "play":
            judged = self._with_cube(decision, act, self._deep_engine.evaluate(situation))
            return judged | {"second_look": "deep"}
        made = cast(Board, act.result)
        picked = [Board.parse(situation.variant, result) for result in results]
        dice = read_dice(dict(decision["position"]))
        if not is_whole_turn(situation.variant, situation.owed, dice):
            coach = self._deep_coach
            plays = coach.compare_within_turn(situation, dice, [made, *picked], is_deep=True)
            return self._with_plays(decision, act, plays) | {"second_look": "deep"}
        ranked = deeply_ranked(self._deep_engine, situation, dice, made, picked)
        best_few = ranked[:_BEST_PLAYS_KEPT]
        plays = [play for play in ranked if play in best_few or play.result in (made, *picked)]
        return self._with_plays(decision, act, plays) | {"second_look": "deep"}

    def judge_by_rollout(
        self, file: bytes, decision: DecisionView, state: str, language: str = "en"
    ) -> DecisionView:
        """Judge a decision by its rollout. One of plays must hold the best and the play made."""
        act = self._act_of(decision, file, language)
        findings = state_in(state).findings()
        if not isinstance(findings, PlayFindings):
            return self._with_cube(decision, act, findings.evaluation) | {"second_look": "rollout"}
        plays = ranked_by_rollout(Situation.of(act.before), findings, decision["plays"])
        judged = self._with_plays(decision, act, plays)
        from_rollouts = {str(play.result) for play in findings.plays}
        from_rollouts |= {play["result"] for play in decision["plays"] if play.get("from_rollout")}
        for play in judged["plays"]:
            play["from_rollout"] = play["result"] in from_rollouts
        return judged | {"second_look": "rollout"}

    def rate(self, decisions: list[Judgement]) -> MatchRatings:
        """Return both sides' figures over a match, and in each game."""
        return match_ratings(decisions)

    def count_decisions(self, decisions: list[DecisionView]) -> Pair:
        """Count the decisions of a review that each side's PR is the mean of."""
        counts = Counter(decision["side"] for decision in decisions if decision["counts"])
        return counts[Side.WHITE], counts[Side.BLACK]

    def digest(
        self, file: bytes, decisions: list[DecisionView], depth: Depth, language: str = "en"
    ) -> Digest:
        """Boil a match's review down to the sums that Insights adds up."""
        return digest_of_review(self._transcript(file, language), decisions, depth)

    def convert(self, file: bytes, extension: str, language: str = "en") -> str:
        """Write a match file in the format that an extension such as ".mat" names."""
        return files.write_match(self._transcript(file, language), extension)

    def _acts(self, file: bytes, language: str) -> list[tuple[int, Act]]:
        """Every action of the match, after the number of its game."""
        games = enumerate(self._transcript(file, language).games, start=1)
        return [(number, act) for number, game in games for act in game.acts]

    def _act_of(self, decision: DecisionView, file: bytes, language: str) -> Act:
        wanted = (decision["game"], decision["move"], decision["side"])
        for game, act in self._acts(file, language):
            if (game, act.move, act.side) == wanted:
                return act
        raise CodedError("unexpected", "the match does not have this decision of its review")

    def _with_plays(self, former: DecisionView, act: Act, plays: list[RankedPlay]) -> DecisionView:
        return _decision_view(former["game"], self._informed_coach.judge_play(act, plays))

    def _with_cube(self, former: DecisionView, act: Act, cube: Evaluation) -> DecisionView:
        if decision := self._informed_coach.judge_cube(act, cube):
            return _decision_view(former["game"], decision)
        # It stays in the review, so that the player can see why it no longer counts.
        return former | {
            "cube": cube_answer(Situation.of(act.before), cube),
            "loss": 0,
            "grade": "good",
            "counts": False,
            "reason": None,
            "reason_code": None,
            "reason_values": None,
        }

    def _transcript(self, file: bytes, language: str, *, is_stored: bool = True) -> Transcript:
        request = (file, language, is_stored)
        if self._last_transcript is None or self._last_request != request:
            self._last_transcript = match_in(file, language, is_stored=is_stored)
            self._last_request = request
            self._decisions_by_game = {}
        return self._last_transcript


def _decision_view(game: int, decision: Decision) -> DecisionView:
    view = decision_json(game, decision)
    before = decision.act.before
    if before.dice and not is_whole_turn(before.variant, before.owed, before.dice):
        view["is_within_turn"] = True
    if decision.doubles:
        view["doubles"] = [play_answer(decision.situation, double) for double in view["doubles"]]
    view["plays"] = [play_answer(decision.situation, play) for play in view["plays"]]
    view["cube"] = decision.cube and cube_answer(decision.situation, decision.cube)
    return cast(DecisionView, view)

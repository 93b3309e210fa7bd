"""The table of the commands that the page can give, and the function that answers one.

To add a command, write a method in a feature's `commands.py`, give it a row in `COMMANDS`, and
run `make types`. An argument named `file` is bytes, which the page sends beside the JSON.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from tavla.engine.kernel import Net
from tavla.rules import TavlaError

from .match.commands import MatchCommands
from .match.open_matches import OpenMatches

if TYPE_CHECKING:
    from .career.commands import CareerCommands
    from .coach.commands import CoachCommands
    from .online.commands import OnlineCommands
    from .profile.commands import ProfileCommands


class UnknownCommandError(TavlaError):
    """The page gave a command that is not in the table."""

    code = "unexpected"


class Commands:
    """Holds the commands of each feature.

    Every import delays the first move, so each feature but the match loads on its first use.
    """

    def __init__(self, load_net: Callable[[str], Net]) -> None:
        self._load_net = load_net
        self._open_matches = OpenMatches(load_net)
        self.match = MatchCommands(self._open_matches)

    @cached_property
    def coach(self) -> CoachCommands:
        """The commands for match files, reviews, hints, analysis and puzzles."""
        from .coach.commands import CoachCommands

        return CoachCommands(self._load_net, self._open_matches)

    @cached_property
    def profile(self) -> ProfileCommands:
        """The commands for the player's figures and the profile file."""
        from .profile.commands import ProfileCommands

        return ProfileCommands()

    @cached_property
    def career(self) -> CareerCommands:
        """The commands that change the career."""
        from .career.commands import CareerCommands

        return CareerCommands()

    @cached_property
    def online(self) -> OnlineCommands:
        """The commands that follow an online match."""
        from .online.commands import OnlineCommands

        return OnlineCommands()


COMMANDS: dict[str, Callable[[Commands], Callable[..., object]]] = {
    "seal": lambda commands: commands.match.seal,
    "preview": lambda commands: commands.match.preview,
    "begin": lambda commands: commands.match.begin,
    "open": lambda commands: commands.match.open,
    "act": lambda commands: commands.match.act,
    "foresee": lambda commands: commands.match.foresee,
    "game_so_far": lambda commands: commands.match.game_so_far,
    "pass_clock": lambda commands: commands.match.pass_clock,
    "why": lambda commands: commands.match.why,
    "check": lambda commands: commands.match.check,
    "replay": lambda commands: commands.coach.reviews.replay,
    "replay_file": lambda commands: commands.coach.reviews.replay_file,
    "position_in_file": lambda commands: commands.coach.reviews.position_in_file,
    "study": lambda commands: commands.coach.reviews.study,
    "review": lambda commands: commands.coach.reviews.review,
    "count_acts": lambda commands: commands.coach.reviews.count_acts,
    "judge_deeply": lambda commands: commands.coach.reviews.judge_deeply,
    "judge_one_deeply": lambda commands: commands.coach.reviews.judge_one_deeply,
    "judge_by_rollout": lambda commands: commands.coach.reviews.judge_by_rollout,
    "rate": lambda commands: commands.coach.reviews.rate,
    "count_decisions": lambda commands: commands.coach.reviews.count_decisions,
    "digest": lambda commands: commands.coach.reviews.digest,
    "convert": lambda commands: commands.coach.reviews.convert,
    "worth_opening": lambda commands: commands.coach.library.worth_opening,
    "open_zip": lambda commands: commands.coach.library.open_zip,
    "unpack_more": lambda commands: commands.coach.library.unpack_more,
    "own_names": lambda commands: commands.coach.library.own_names,
    "start_identity": lambda commands: commands.coach.library.start_identity,
    "export_name": lambda commands: commands.coach.library.export_name,
    "hint": lambda commands: commands.coach.advice.hint,
    "tutor": lambda commands: commands.coach.advice.tutor,
    "tutor_cube": lambda commands: commands.coach.advice.tutor_cube,
    "tutor_naming": lambda commands: commands.coach.advice.tutor_naming,
    "set_house_rule": lambda commands: commands.coach.analysis.set_house_rule,
    "set_up": lambda commands: commands.coach.analysis.set_up,
    "diagram": lambda commands: commands.coach.analysis.diagram,
    "read_position": lambda commands: commands.coach.analysis.read_position,
    "edit": lambda commands: commands.coach.analysis.edit,
    "move_checker": lambda commands: commands.coach.analysis.move_checker,
    "clear_board": lambda commands: commands.coach.analysis.clear_board,
    "reset_board": lambda commands: commands.coach.analysis.reset_board,
    "turn_round": lambda commands: commands.coach.analysis.turn_round,
    "analyse": lambda commands: commands.coach.analysis.analyse,
    "score_grid": lambda commands: commands.coach.analysis.score_grid,
    "begin_draft": lambda commands: commands.coach.real_dice.begin_draft,
    "edit_draft": lambda commands: commands.coach.real_dice.edit_draft,
    "draft_as_file": lambda commands: commands.coach.real_dice.draft_as_file,
    "draft_from_file": lambda commands: commands.coach.real_dice.draft_from_file,
    "begin_rollout": lambda commands: commands.coach.rollouts.begin_rollout,
    "open_rollout": lambda commands: commands.coach.rollouts.open_rollout,
    "extend_rollout": lambda commands: commands.coach.rollouts.extend_rollout,
    "play_trials": lambda commands: commands.coach.rollouts.play_trials,
    "add_trials": lambda commands: commands.coach.rollouts.add_trials,
    "find_puzzles": lambda commands: commands.coach.puzzles.find_puzzles,
    "make_puzzle": lambda commands: commands.coach.puzzles.make_puzzle,
    "opening_puzzles": lambda commands: commands.coach.puzzles.opening_puzzles,
    "puzzle_boards": lambda commands: commands.coach.puzzles.puzzle_boards,
    "puzzle": lambda commands: commands.coach.puzzles.puzzle,
    "solve_puzzle": lambda commands: commands.coach.puzzles.solve_puzzle,
    "schedule": lambda commands: commands.coach.puzzles.schedule,
    "insights": lambda commands: commands.coach.insights.insights,
    "example_diagram": lambda commands: commands.coach.insights.example_diagram,
    "profile": lambda commands: commands.profile.profile,
    "pr_history": lambda commands: commands.profile.pr_history,
    "export_profile": lambda commands: commands.profile.export_profile,
    "portable_career": lambda commands: commands.profile.portable_career,
    "begin_import": lambda commands: commands.profile.begin_import,
    "import_part": lambda commands: commands.profile.import_part,
    "finish_import": lambda commands: commands.profile.finish_import,
    "career": lambda commands: commands.career.career,
    "merge_career": lambda commands: commands.career.merge_career,
    "open_online": lambda commands: commands.online.open_online,
    "hear_online": lambda commands: commands.online.hear_online,
    "online_game_so_far": lambda commands: commands.online.online_game_so_far,
    "rewind_online": lambda commands: commands.online.rewind_online,
    "settle_online": lambda commands: commands.online.settle_online,
    "say_online": lambda commands: commands.online.say_online,
}
"""For each command's name, the way to its method. web/worker/messages.ts is generated from this."""


def answer(commands: Commands, name: str, arguments: str, file: bytes | None = None) -> str:
    """Run a command. The JSON answer has `value`, or `error` with a code and English detail."""
    given = json.loads(arguments)
    if file is not None:
        given["file"] = file
    try:
        if name not in COMMANDS:
            raise UnknownCommandError(f"there is no command called {name!r}")
        method = COMMANDS[name](commands)
        return json.dumps({"value": method(**given)})
    except TavlaError as error:
        return json.dumps({"error": {"code": error.code, "detail": str(error)}})

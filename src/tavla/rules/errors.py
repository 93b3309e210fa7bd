"""What can be wrong. Each error has a stable `code` for an interface to translate."""

from __future__ import annotations

from enum import StrEnum

_LONGEST_QUOTE = 60


def quoted(value: object) -> str:
    """Show untrusted input in a message: on one line, escaped and short."""
    text = repr(value)
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"


class TavlaError(ValueError):
    """Base of every error that bad input or a broken rule raises."""

    code: str = "error"


class CodedError(TavlaError):
    """Base of the errors whose `code` is chosen where they are raised."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


class SettingsError(TavlaError):
    """An unknown or impossible variant, house rule, match length or level."""

    code = "bad_settings"


class BoardError(TavlaError):
    """Board text that cannot be read, or a position that the variant cannot have."""

    code = "bad_board"


class DiceError(TavlaError):
    """Something other than two dice from 1 to 6."""

    code = "bad_dice"


class NotationError(TavlaError):
    """Text that is not a play in standard notation."""

    code = "bad_notation"


class AmbiguousPlayError(NotationError):
    """Notation that fits more than one legal play."""

    code = "ambiguous_play"


class Rule(StrEnum):
    """A rule that a step, a play or another action can break."""

    # A step or a play can break these. Each needs a `rule.KEY` text in web/locales.
    NO_CHECKER = "no_checker"
    WRONG_DISTANCE = "wrong_distance"
    BAR_FIRST = "bar_first"
    POINT_CLOSED = "point_closed"
    PINNED = "pinned"
    NOT_ALL_HOME = "not_all_home"
    HIGHER_CHECKER = "higher_checker"
    HIT_AND_RUN = "hit_and_run"
    RUNNER = "runner"
    HOME_RUNNER = "home_runner"
    HEAD = "head"
    SIX_BLOCK = "six_block"
    START_QUARTER = "start_quarter"
    MOST_DICE = "most_dice"
    HIGHER_DIE = "higher_die"
    UNBLOCK = "unblock"

    # The other actions can break these.
    NOT_YOUR_TURN = "not_your_turn"
    WRONG_MOMENT = "wrong_moment"
    MATCH_OVER = "match_over"
    NO_CUBE = "no_cube"
    CRAWFORD = "crawford"
    CUBE_TOO_EARLY = "cube_too_early"
    CUBE_NOT_YOURS = "cube_not_yours"
    DEAD_CUBE = "dead_cube"
    NO_BEAVERS = "no_beavers"
    RESIGN_VALUE = "resign_value"
    NOT_UNLIMITED = "not_unlimited"


_EXPLANATIONS = {
    Rule.NO_CHECKER: "there is no checker of yours to move from there",
    Rule.WRONG_DISTANCE: "the dice do not cover that distance",
    Rule.BAR_FIRST: "a checker on the bar must enter first",
    Rule.POINT_CLOSED: "the point is closed by the opponent",
    Rule.PINNED: "a pinned checker cannot move",
    Rule.NOT_ALL_HOME: "bearing off needs every checker home and none pinned",
    Rule.HIGHER_CHECKER: "a larger die bears off only from the highest occupied point",
    Rule.HIT_AND_RUN: "a checker that hit in the home board may not run to safety",
    Rule.RUNNER: "the first checker must pass the opponent's start before a second leaves",
    Rule.HOME_RUNNER: "the first checker must reach home before a second leaves",
    Rule.HEAD: "no more checkers may leave the head this turn",
    Rule.SIX_BLOCK: "six points in a row need an opposing checker ahead of them",
    Rule.START_QUARTER: "a play may not end with all six points of the start quarter held",
    Rule.MOST_DICE: "as many dice as possible must be played",
    Rule.HIGHER_DIE: "when only one die can be played it must be the higher",
    Rule.UNBLOCK: "the opponent must be left a possible step",
    Rule.NOT_YOUR_TURN: "it is the other side's turn",
    Rule.WRONG_MOMENT: "that cannot be done at this moment of the game",
    Rule.MATCH_OVER: "the match is over",
    Rule.NO_CUBE: "this game has no doubling cube",
    Rule.CRAWFORD: "there is no doubling in the Crawford game",
    Rule.CUBE_TOO_EARLY: "nobody may double before the first play",
    Rule.CUBE_NOT_YOURS: "the opponent owns the cube",
    Rule.DEAD_CUBE: "the cube is dead: its present value already wins the match",
    Rule.NO_BEAVERS: "beavers are not allowed in this game",
    Rule.RESIGN_VALUE: "this variant has no win of that value",
    Rule.NOT_UNLIMITED: "only unlimited play can be ended between games",
}


class RuleError(TavlaError):
    """An action that the rules forbid; `rule` says which."""

    def __init__(self, rule: Rule, subject: str = "") -> None:
        super().__init__(rule, subject)
        self.rule = rule
        self.code = rule.value
        self._subject = subject

    def __str__(self) -> str:
        explanation = _EXPLANATIONS[self.rule]
        return f"{self._subject}: {explanation}" if self._subject else explanation


class IllegalPlayError(RuleError):
    """A step or play that is well written but not legal with these dice on this board."""

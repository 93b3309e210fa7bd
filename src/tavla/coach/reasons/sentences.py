"""The English of every reason. The page has the same sentences in `web/locales`.

A reason is one main sentence, chosen by its code, and then a sentence for each value that is named
in `DETAILS`. Stored reviews hold keys and values, so a sentence that needs a new value needs a new
key too.
"""

from __future__ import annotations

from string import Formatter
from typing import NamedTuple

Values = dict[str, str | int]

# `play` is the best play's notation. `count` is the figure of the play that was made, and `best` is
# the best play's. `{best:pip}` is "1 pip" or "2 pips".
IDEAS = {
    "wins": "{play} wins the game at once.",
    # Hits and pins
    "hit": "{play} hits on the {point}-point, and gains {point:pip} in the race.",
    "saving_hit": "{play} hits on the {point}-point. With the race lost, a hit is the way to win.",
    "double_hit": (
        "{play} hits on the {point}-point, and so has {best} checkers on the bar at once."
    ),
    "two_hits": "{play} hits twice, on the {point}-point and the {other}-point.",
    "point_on": "{play} makes the {point}-point on top of the opponent's blot.",
    "attack": "{play} attacks the blot on the {point}-point before it can anchor or run.",
    "tempo": "{play} hits on the {point}-point for tempo: the opponent must enter first.",
    "better_hit": (
        "{play} has the bigger hit: it gains {best:pip}, and the actual play only {count}."
    ),
    "pin": "{play} pins a checker on the {point}-point, with {best:pip} still to go.",
    "pin_mother": "{play} pins the mother.",
    "release": (
        "The actual play frees the checker pinned on the {point}-point, and {play} holds it."
    ),
    "hold_pin": (
        "{play} can hold its pins longer: as the board stands, {best} of 36 rolls would free one "
        "next turn, against {count} after the actual play."
    ),
    # Safety
    "safer": "{play} is safer.",
    "blot": "{play} avoids the blot that the actual play leaves on the {point}-point.",
    "costly_blot": (
        "The actual play leaves a blot on the {point}-point, which the opponent would attack with "
        "{count} of 36 rolls, and {play} leaves none there."
    ),
    "loose_hit": "The loose hit on the {point}-point is not worth its risk, and {play} avoids it.",
    "duplication": (
        "{play} duplicates the opponent's {die}s, which hit on both the {point}-point "
        "and the {other}-point."
    ),
    "tidy": "{play} tidies up: it leaves {best:blot}, and the actual play leaves {count}.",
    "mother": (
        "The actual play leaves the mother alone where she can be pinned, and {play} does not."
    ),
    "clear": "{play} clears from the rear, and empties the {point}-point while it can.",
    "prepare_clear": "{play} takes a spare off the {point}-point, which must be cleared first.",
    "next_turn": (
        "{play} is safer next turn: as the board stands, {best} of 36 rolls would leave a blot, "
        "against {count} after the actual play."
    ),
    # Points
    "make_point": "{play} makes the {point}-point.",
    "keep_point": "The actual play gives up the {point}-point, and {play} keeps it.",
    "better_point": "{play} holds the {point}-point, which matters more than the {other}-point.",
    "anchor": "{play} makes an anchor on the {point}-point.",
    "keep_anchor": "The actual play gives up the anchor on the {point}-point, and {play} keeps it.",
    # The back checkers
    "split": "{play} splits the back checkers, to fight for a better anchor.",
    "step_up": "{play} steps up to the {point}-point, to anchor there or to escape.",
    "edge": "{play} gets to the edge of the opponent's prime, on the {point}-point, ready to leap.",
    "escape": "{play} gets a back checker moving from the {point}-point.",
    "join": "{play} brings a back checker from the {point}-point to safety on the {other}-point.",
    "disengage": "{play} breaks contact, and makes the game a race.",
    "stay": "{play} stays back on the {point}-point, to wait for a shot.",
    "head": (
        "{play} gets on with clearing the start point: it leaves {best} there, and the actual play "
        "leaves {count}."
    ),
    # The spare checkers
    "builders": (
        "{play} is better placed to make the {point}-point, with builders on {best:point}, against "
        "{count} after the actual play."
    ),
    "slot": "{play} starts the {point}-point, hoping to cover it next turn.",
    "buried": "The actual play buries a checker on the {point}-point, and {play} keeps it in play.",
    "deep_point": (
        "The {point}-point is too deep to make yet, and {play} keeps its checkers in play."
    ),
    "stack": (
        "The actual play piles {count} checkers on the {point}-point, and {play} has {best} there."
    ),
    "unstack": "{play} unstacks the {point}-point, where the actual play leaves {count} checkers.",
    "spread": (
        "{play} diversifies: it has spare checkers on {best:point}, "
        "against {count} after the actual "
        "play."
    ),
    "guard": (
        "{play} covers more of the opponent's way home: {best:point} within direct range, against "
        "{count} after the actual play."
    ),
    "aim": (
        "{play} plays for a shot: {best} of the opponent's 36 rolls would leave a blot in direct "
        "range, against {count} after the actual play."
    ),
    # The race
    "save_gammon": "{play} hurries home to save the gammon.",
    "save_backgammon": (
        "{play} gets going to save the backgammon, which it loses in {best}% of games, against "
        "{count}% after the actual play."
    ),
    "off": "{play} bears off {best:checker}, and the actual play bears off {count}.",
    "bear_in": "{play} brings {best:checker} home, and the actual play brings {count}.",
    "crossovers": (
        "{play} crosses into a new quarter {best:time}, and the actual play crosses {count:time}."
    ),
    "waste": "The actual play wastes {count:pip} inside the home board, and {play} wastes {best}.",
    "ace_stack": (
        "The actual play leaves {count} checkers on the 1-point, where they waste pips, and {play} "
        "leaves {best}."
    ),
    "gap": (
        "The actual play leaves a gap on the {point}-point for the bear-off, and {play} does not."
    ),
    "save_checkers": "{play} hurries home, because every checker left costs a point.",
    # The runner that must get home first
    "runner_home": (
        "{play} stops the runner once it is home, and starts {best:checker} with the rest of the "
        "roll, against {count} with the actual play."
    ),
    "block_runner": (
        "{play} holds up the opponent's runner, which his other checkers must wait for: he cannot "
        "play {best} of 36 rolls in full, against {count} after the actual play."
    ),
    "block_rolls": (
        "{play} blocks better: the opponent cannot play {best} of 36 rolls in full, against "
        "{count} after the actual play."
    ),
    # Ladders
    "ladder_wins": "{play} can go on to win the game with the rest of the ladder.",
    "next_group": (
        "{play} keeps the ladder going: all four {die}s can be played next, against {count} after "
        "the actual play."
    ),
    "longer_ladder": (
        "{play} climbs further: played on as the coach would, the ladder gives {best:pip} more, "
        "against {count} after the actual play."
    ),
    "block_passed": (
        "{play} blocks the dice that pass to the opponent: played on as the coach would, they give "
        "him {best:pip}, against {count} after the actual play."
    ),
    "block_double": (
        "{play} blocks the opponent's {die}s: he could play {best} of the four, and the rest of "
        "that ladder would pass."
    ),
    "take_passed": (
        "The opponent cannot play a {die}, so that double would pass, and {play} could use {best} "
        "of its four dice, against {count} after the actual play."
    ),
    "keep_double": (
        "{play} keeps its {die}s free for a ladder: as the board stands all four can be played, "
        "against {count} after the actual play."
    ),
    # The reserve, and the double after a 1-2
    "enter": (
        "{play} gets on with entering: it leaves {best} in the reserve, "
        "and the actual play leaves {count}."
    ),
    "hold_reserve": (
        "{play} holds {best:checker} back in the reserve, safe from any hit, "
        "and the actual play holds {count}."
    ),
    "reserve_waits": (
        "The actual play empties the reserve, and {play} holds back to wait for a shot in the "
        "opponent's home board."
    ),
    "prepare_double": (
        "{play} prepares the double to name: all four {die}s can be played, which earns another "
        "roll, against {count} after the actual play."
    ),
    "extra_roll": (
        "{play} uses all four dice and earns another roll, but {die}s could use {count} of the "
        "four."
    ),
    "bigger_double": "{play} moves {best:pip}, and {die}s move {count}.",
}

# These reasons point to nothing on the board.
BY_CHANCES = {
    "chances": "Wins {count}% of games, against {best}% after the best play.",
    "gammons_lost": "Loses a gammon in {count}% of games, against {best}% after the best play.",
    "gammons_won": "Wins a gammon in {count}% of games, against {best}% after the best play.",
    "points": "Can expect {count} points from this game, against {best} after the best play.",
    "equity": "Has an equity of {count}, against {best} after the best play.",
}

CUBE_ERRORS = {
    "missed_double": "Winning {count}% of games, {gammons}% by a gammon, is enough to double.",
    "early_double": "Winning {count}% of games, {gammons}% by a gammon, is not enough to double.",
    "too_good": "With a gammon in {gammons}% of games, playing on is worth more than the point.",
    "wrong_take": "Winning {count}% of games, and losing {gammons}% by a gammon, is a pass.",
    "wrong_pass": "Winning {count}% of games, and losing {gammons}% by a gammon, is a take.",
    "missed_beaver": "Winning {count}% of games, and losing {gammons}% by a gammon, is a beaver.",
    "wrong_beaver": (
        "Winning {count}% of games, and losing {gammons}% by a gammon, is not enough to beaver."
    ),
}

DETAILS = {
    # What a point is for
    "row": "The best play has {row} points in a row, and the actual play has {played_row}.",
    "home_points": (
        "The best play has {home_points} points in its home board, and the actual play has "
        "{played_home_points}."
    ),
    "blocked_die": "The {point}-point blocks the opponent's {blocked_die}s from his start point.",
    "blocked": "The {point}-point blocks {blocked} of the opponent's checkers within direct range.",
    "his_row": "The {point}-point would give the opponent {his_row} points in a row.",
    "followers": (
        "The {point}-point is a landing place for {followers:checker} within direct range."
    ),
    "taken": (
        "If it is left open, the opponent would take the {point}-point with {taken} of 36 rolls."
    ),
    # Safe or bold
    "shots": (
        "The opponent would choose to hit with {shots} of 36 rolls after the actual play, and with "
        "{best_shots} after the best play."
    ),
    "pin_shots": (
        "The opponent would choose to pin with {pin_shots} of 36 rolls after "
        "the actual play, and with "
        "{best_shots} after the best play."
    ),
    "his_board": "His stronger board, {his_board} points to {weaker_board}, calls for safe play.",
    "own_board": "The stronger board, {own_board} points to {weaker_board}, allows bold play.",
    "own_anchor": "The anchor on the {own_anchor}-point allows bold play.",
    "gammon_risk": (
        "The actual play loses a gammon in {gammon_risk}% of games, "
        "and the best play in {best_gammons}%."
    ),
    "gammon_chance": (
        "The actual play wins a gammon in {gammon_chance}% of games, and the best play in "
        "{best_gammons}%."
    ),
    "win_size": (
        "A win is worth {win_size} points on average after the actual play, "
        "and {best_size} after the "
        "best play."
    ),
    "loss_size": (
        "A loss costs {loss_size} points on average after the actual play, "
        "and {best_size} after the "
        "best play."
    ),
    # Ladders and the reserve
    "passed_pips": (
        "The actual play would pass {passed_pips:pip} to the opponent, "
        "and the best play {best_passed}."
    ),
    "reserve_die": "The opponent's reserve enters there with a {reserve_die}.",
    "waiting": "The opponent still has {waiting:checker} to enter past the {point}-point.",
    # The race
    "lead": "The player leads the race by {lead:pip}, {pips} to {his_pips}.",
    "deficit": "The player trails in the race by {deficit:pip}, {pips} to {his_pips}.",
    "lead_after": "After the best play the player leads the race by {lead_after:pip}.",
    "deficit_after": "After the best play the player trails in the race by {deficit_after:pip}.",
    # The cube
    "take_point": "Without gammons, the take point for money is about {take_point}%.",
    "score_take_point": (
        "Without gammons, the take point at this score is about {score_take_point}%."
    ),
    "gammon_take_point": "The gammons in this position make it about {gammon_take_point}%.",
    "passer_wins": "The opponent wins only {passer_wins}%, so he should pass.",
    "close_taker_wins": (
        "The opponent wins {close_taker_wins}% and can still take, but waiting risks losing the "
        "market."
    ),
    "taker_wins": "The opponent wins {taker_wins}%, so he would gladly take.",
    "opponent_away": (
        "The opponent needs only {opponent_away:point}, so a higher cube costs nothing."
    ),
}

_MAIN_SENTENCES = IDEAS | BY_CHANCES | CUBE_ERRORS


class _PluralFormatter(Formatter):
    """Takes a field's format as the noun that it counts."""

    def format_field(self, value: object, format_spec: str) -> str:
        if not format_spec:
            return str(value)
        return f"{value} {format_spec}" if value == 1 else f"{value} {format_spec}s"


class Reason(NamedTuple):
    """Why a decision was wrong, as a stable `code` with values. `str()` gives it in English."""

    code: str
    values: Values

    @property
    def key(self) -> str:
        """The key of the main sentence in the page's catalogues."""
        return f"reason.idea.{self.code}" if self.code in IDEAS else f"reason.{self.code}"

    def __str__(self) -> str:
        details = [DETAILS[name] for name in self.values if name in DETAILS]
        sentences = " ".join([_MAIN_SENTENCES[self.code], *details])
        return _PluralFormatter().format(sentences, **self.values)


class RedoubleReason(Reason):
    """A reason about doubling a cube that the player owns. Only its words differ."""

    __slots__ = ()

    def __str__(self) -> str:
        return super().__str__().replace("enough to double", "enough to redouble")


def percent(chance: float) -> str:
    """Write a chance as a reason's values hold it."""
    return f"{100 * chance:.1f}"

"""The heuristic opponent: a weighted sum of named features. It needs no kernel and no files."""

from __future__ import annotations

import math
from operator import mul
from random import Random

from tavla.rules import Board, Dice, Variant, legal_plays, outcome
from tavla.rules.owed import hand_over, later_groups
from tavla.rules.steps import DICE_OF_A_DOUBLE

from . import counted
from .features import Features, features, is_race
from .janowski import cubeful_equity
from .situation import Chances, Evaluation, RankedPlay, Situation, best_first
from .stakes import chances_of_win, stakes_of

# Every weight is in pips: what a player would give in the race to have one more of the feature.
_RACE = Features(pips=-1, checkers=-1.5, outside=-0.4)
_HITTING = _RACE._replace(
    blots=-1.2, shots=-9, risk=-1.1, points=2, home_points=4, prime=0.7, anchor=1.2, on_bar=-7,
    stacked=-0.7, buried=-2, head=-1,
)  # fmt: skip
_BLOCKING = _RACE._replace(outside=0, points=3.5, prime=0.6, stacked=-1.2, buried=-2.5, head=-2)
_PINNING = _RACE._replace(
    pips=-0.3, outside=0, blots=-0.6, shots=-4, risk=-3.5, points=2, prime=0.4, stacked=-0.5,
    buried=-1.5, pinned=-4, mother=-14, head=-0.6,
)  # fmt: skip
WEIGHTS = {
    "hitting": _HITTING,
    "hyper": _RACE._replace(blots=-0.5, shots=-4, risk=-0.8, on_bar=-1),
    "pinning": _PINNING,
    "fevga": _BLOCKING._replace(head=-1),
    "nardi": _BLOCKING._replace(head=-4),
    "tawla31": _BLOCKING._replace(head=-1),
    "gulbara": _BLOCKING,
    "gioul": _BLOCKING,
    "acey": _HITTING._replace(head=0),
    "pinning31": _PINNING,
}

# How many times further than a race a game with contact swings; fitted to our nets' chances.
_SWINGS = {"hitting": 8, "hyper": 6, "pinning": 8, "fevga": 2.5, "nardi": 3}
# The other families take those of the games most like them. A ladder swings a game furthest.
_SWINGS |= {"tawla31": 3, "gulbara": 8, "gioul": 8, "acey": 8, "pinning31": 8}
_ROLL = 8.17  # pips in an average roll
_SUREST = 0.9999  # only the rules may call a game decided
_LEAD_OF_A_WIN = 1000  # pips for each point won, which is more than any position is worth

# A rough count of the race to save a gammon, in pips.
_WASTED_IN_BEARING_OFF = 7
_LEAST_TO_BEAR_OFF_A_CHECKER = 3.5
_TO_CROSS_A_QUARTER = 5
_PIPS_OF_A_CHECKER_LEFT = 5  # where checkers are counted, so much lead is about one point more
# With contact that race counts for less, and a likely winner has some gammons anyway.
_GAMMON_RACE_WEIGHT = 0.8
_GAMMONS_OF_A_SURE_WINNER = 0.4


class Heuristic:
    """An `Engine`. With `noise`, in pips, it misjudges plays a little, but never a plain race."""

    def __init__(self, noise: float = 0) -> None:
        self._noise = noise

    def rank(self, situation: Situation, dice: Dice, seed: int = 0) -> list[RankedPlay]:
        """Return every legal play, the choice first; a blocked turn has the unchanged board."""
        variant = situation.variant
        board = situation.board
        random = Random(seed)
        noise = 0 if is_race(variant, board) else self._noise
        worth = stakes_of(situation).present
        legal = legal_plays(variant, board, dice, situation.owed.steps)
        results = [play.result for play in legal] or [board]
        to_come = _pips_to_come(situation, dice, used=len(legal[0].steps) if legal else 0)
        leads = {}
        plays = []
        for result in results:
            extra = to_come + random.gauss(0, noise)
            lead, chances = _judge(variant, result, situation.mover_started, extra)
            leads[result] = lead
            plays.append(RankedPlay(result, worth.dead_equity(chances), chances))
        return best_first(sorted(plays, key=lambda play: -leads[play.result]))

    def evaluate(self, situation: Situation) -> Evaluation:
        """Judge the position before the mover rolls, with Janowski's formula as the cube policy."""
        turned = situation.board.flipped()
        _lead, his_chances = _judge(situation.variant, turned, not situation.mover_started)
        chances = his_chances.inverted()
        stakes = stakes_of(situation)
        no_double = cubeful_equity(stakes.levels, stakes.owner, chances)
        if not stakes.may_double:
            return Evaluation(chances, no_double)
        doubled_levels = stakes.levels[1:]
        return Evaluation(chances, no_double, cubeful_equity(doubled_levels, "opponent", chances))


def _pips_to_come(situation: Situation, dice: Dice, used: int) -> float:
    """What the rest of the turn adds to the mover's lead, if all its dice can be played."""
    variant = situation.variant
    changes_side, next_dice, owed = hand_over(variant, situation.owed, dice, used)
    if next_dice is None:
        return 0 if changes_side else _ROLL
    pips = next_dice[0] * owed.steps + DICE_OF_A_DOUBLE * sum(
        later_groups(variant, owed, next_dice)
    )
    return -pips if changes_side else pips


def _judge(
    variant: Variant, board: Board, mover_started: bool, extra: float = 0
) -> tuple[float, Chances]:
    """The lead in pips, with `extra` added, and the chances of the side that has just played."""
    if end := outcome(variant, board, mover_started=mover_started):
        if end.winner == "draw":
            return extra, Chances(0.5)
        won = chances_of_win(variant, end.value)
        if end.winner == "mover":
            return _LEAD_OF_A_WIN * end.value, won
        return -_LEAD_OF_A_WIN, won.inverted()
    race = is_race(variant, board)
    weights = _RACE if race else WEIGHTS[variant.family]
    mine = features(variant, board, exposed=True)
    his = features(variant, board.flipped(), exposed=False)
    lead = sum(map(mul, weights, mine)) - sum(map(mul, weights, his)) - _ROLL / 2 + extra
    spread = math.sqrt(mine.pips + his.pips + 1) * (1 if race else _SWINGS[variant.family])
    win = min(max(_chance(lead / spread), 1 - _SUREST), _SUREST)
    if variant.counts_checkers:
        won = _likely_win(lead, spread, his)
        lost = _likely_win(-lead, spread, mine)
        return lead, Chances(
            win,
            win * won.win_gammon,
            win * won.win_backgammon,
            (1 - win) * lost.win_gammon,
            (1 - win) * lost.win_backgammon,
        )
    win_gammon = win * _gammon_share(variant, mine, his, win, race)
    lose_gammon = (1 - win) * _gammon_share(variant, his, mine, 1 - win, race)
    return lead, Chances(win, win_gammon=win_gammon, lose_gammon=lose_gammon).within(variant)


def _likely_win(lead: float, spread: float, loser: Features) -> Chances:
    """The size of a side's win, if it does win a game in which checkers are counted."""
    margin = max(lead, 0) + spread / 2
    return counted.chances_of_win(min(1 + margin / _PIPS_OF_A_CHECKER_LEFT, loser.checkers))


def _gammon_share(
    variant: Variant, winner: Features, loser: Features, win: float, race: bool
) -> float:
    if loser.checkers < variant.checkers:
        return 0
    to_finish = max(
        winner.pips + _WASTED_IN_BEARING_OFF, _LEAST_TO_BEAR_OFF_A_CHECKER * winner.checkers
    )
    to_save_gammon = _TO_CROSS_A_QUARTER * (loser.outside + 1)
    outrun = _chance((to_save_gammon - to_finish) / math.sqrt(2 * to_finish))
    return outrun if race else max(outrun * _GAMMON_RACE_WEIGHT, _GAMMONS_OF_A_SURE_WINNER * win)


def _chance(lead: float) -> float:
    return (1 + math.erf(lead)) / 2

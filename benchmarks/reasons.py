"""How many wrong plays get a reason that only restates the chances, and a sample to read.

People's errors come from the shared matches, and the others are made by `regular`. `reasons 30`
prints thirty of each kind, and `reasons 30 7` does so with `regular`'s games from seed 7.
The reasons were tuned on the shared matches and on the games of the default seed.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tavla import native
from tavla.coach.reasons import Reason, play_reason
from tavla.coach.reasons.sentences import BY_CHANCES
from tavla.coach.review import ERROR, Coach
from tavla.engine import RankedPlay, Situation
from tavla.native.library import load_net
from tavla.records.files import GameLog, read_match
from tavla.rules import VARIANTS, Board, Dice, Variant, legal_plays, outcome

from .report import table
from .strength import SHARED

FEWEST_ERRORS = 240  # of `regular`, in each family
SHARE_KEPT = 0.4  # of its errors, so that they come from more games


class WrongPlay(NamedTuple):
    """A play that lost more than an error's worth."""

    situation: Situation
    dice: Dice
    played: RankedPlay
    best: RankedPlay


def shared_games() -> Iterator[GameLog]:
    """Yield each distinct game of the shared matches."""
    seen = set()
    for path in sorted((SHARED / "cases" / "matches").iterdir()):
        if path.suffix in (".mat", ".txt", ".sgf", ".xg") and path.name != "LICENSES.txt":
            for game in read_match(path.read_bytes()).games:
                opening = tuple(act.result for act in game.acts[:8])
                if opening not in seen:
                    seen.add(opening)
                    yield game


def errors_of_people(coach: Coach) -> list[WrongPlay]:
    """Return every wrong play of the shared matches."""
    errors = []
    for game in shared_games():
        for decision in coach.review(game):
            dice = decision.act.before.dice
            if decision.kind == "play" and decision.reason and dice:
                played = next(play for play in decision.plays if play.result == decision.act.result)
                errors.append(WrongPlay(decision.situation, dice, played, decision.plays[0]))
    return errors


def errors_of_regular(coach: Coach, variant: Variant, seed: int) -> list[WrongPlay]:
    """Return wrong plays from whole games that `regular` plays against itself."""
    random = Random(seed)
    regular = native.computer("regular")
    bare = native.computer(plies=0)
    errors: list[WrongPlay] = []
    while len(errors) < FEWEST_ERRORS:
        situation = Situation(variant, Board.start(variant))
        while not outcome(variant, situation.board.flipped()):
            dice = random.randint(1, 6), random.randint(1, 6)
            made = regular.rank(situation, dice, random.getrandbits(32))[0]
            glance = {play.result: play.equity for play in bare.rank(situation, dice)}
            if max(glance.values()) - glance[made.result] > ERROR and random.random() < SHARE_KEPT:
                plays = coach.compare(situation, dice, made.result)
                played = next(play for play in plays if play.result == made.result)
                if plays[0].equity - played.equity > ERROR:
                    errors.append(WrongPlay(situation, dice, played, plays[0]))
            situation = situation.after(made.result)
    return errors


def described(error: WrongPlay, reason: Reason) -> str:
    """Write the board, both plays, the loss and the reason."""
    variant, board, *_ = error.situation
    notation = {play.result: str(play) for play in legal_plays(variant, board, error.dice)}
    plays = f"{notation[error.played.result]}, not {notation[error.best.result]}"
    loss = error.best.equity - error.played.equity
    return f"{variant.key} {board}: {plays} ({loss:.3f})\n    {reason}"


def main(shown: int = 0, seed: int = 2026) -> None:
    """Print so many errors of each family, and then the table."""
    coach = Coach(load_net)
    bare = native.computer(plies=0)
    found = {"classic, by people": errors_of_people(coach)}
    for key in ("classic", "hypergammon", "plakoto", "fevga", "nardi"):
        found[key] = errors_of_regular(coach, VARIANTS[key], seed)
    rows = []
    for key, errors in found.items():
        Random(1).shuffle(errors)
        explained = [(error, play_reason(bare, *error)) for error in errors]
        for error, reason in explained[:shown]:
            print(described(error, reason))
        by_chances = sum(reason.code in BY_CHANCES for _, reason in explained)
        rows.append((key, str(len(errors)), f"{by_chances / len(errors):.1%}"))
    table(("Variant", "Wrong plays", "With a reason that only restates the chances"), rows)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

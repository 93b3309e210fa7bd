"""Matches with planted leaks, and the rows that the page stores once it has reviewed a match."""

import json
from random import Random

from tavla import native
from tavla.app.service import Commands, answer
from tavla.engine import Situation
from tavla.native.library import load_net
from tavla.records import Table
from tavla.rules import Phase, Side, events
from tests.support.tables import dice_that_start

FALLIBLE_LEVEL = "2.6"


def never_hits(computer, match, seed):
    if match.phase is not Phase.PLAY:
        return computer.decide(match, seed)
    plays = {play.result: play for play in match.plays}
    ranked = computer.rank(Situation.of(match.game), match.game.dice, seed)
    choices = [plays[each.result] for each in ranked]
    gentle = (play for play in choices if not any(step.hits for step in play.steps))
    return events.Move(match.actor, str(next(gentle, choices[0])))


def always_takes(computer, match, seed):
    if match.phase is Phase.DOUBLED:
        return events.Take(match.actor)
    return computer.decide(match, seed)


def played_with_a_leak(white, settings, number):
    """A match between fallible computers, in which `white` makes White's decisions."""
    computer = native.computer(FALLIBLE_LEVEL, plies=0)
    random = Random(number)
    table = Table.open(settings, dice_that_start(seed=number))
    while not table.match.is_over:
        seed = random.getrandbits(32)
        if table.match.actor is Side.WHITE:
            event = white(computer, table.match, seed)
        else:
            event = computer.decide(table.match, seed)
        table = table.apply(event) if event else table.roll()
    return table


def quickly_reviewed(file):
    """A match file's review and digest, as the page would store them."""
    commands = Commands(load_net)

    def ask(name, **given):
        return json.loads(answer(commands, name, json.dumps(given), file))["value"]

    study = ask("study")
    games = [ask("review", game=game, quick=True) for game in range(study["games"])]
    decisions = [decision for game in games for decision in game["decisions"]]
    review = {"version": 2, "study": study, "decisions": decisions, "ratings": games[-1]["ratings"]}
    return review, ask("digest", decisions=decisions, depth="quick")


def study_rows(name, review, digest, side=0):
    """The two rows of a match that Insights adds up."""
    study = {
        "id": name,
        "title": " – ".join(each["name"] for each in digest["sides"]),
        "date": "2026-01-01T12:00:00.000Z",
        "imported": False,
        "prs": [rating["pr"] for rating in review["ratings"]],
        "decisions": [sum(sums[0] for sums in each["kinds"].values()) for each in digest["sides"]],
        "side": side,
    }
    return {f"study/{name}": study, f"digest/{name}": digest}

"""Entering a match with real dice, through the worker's commands."""

from functools import partial

import pytest

from tavla.app.match.board_view import place_of
from tavla.app.service import Commands, answer
from tavla.native.library import load_net
from tavla.records.files import read_match
from tests.app.tour import asker, setup
from tests.support.cases import CASES

NO_DETAILS = {"date": "", "event": "", "round": "", "site": ""}

ask = asker(partial(answer, Commands(load_net)))


class RefusedError(Exception):
    """Its text is the code of the worker's error."""


def answered(name, file=None, **given):
    reply = ask(name, file, **given)
    if isinstance(reply, dict) and "error" in reply:
        raise RefusedError(reply["error"]["code"])
    return reply


class Scribe:
    """Holds a draft and its view, as the page does."""

    def __init__(self, variant="classic", length=7, level=None, *, may_rank=False, **options):
        self.may_rank = may_rank
        choices = setup(variant, level, length, **options)
        self.draft = answered("begin_draft", setup=choices, details=NO_DETAILS)
        self.send(None, None)

    def send(self, cursor, action):
        given = {"draft": self.draft, "cursor": cursor, "action": action}
        reply = answered("edit_draft", **given, may_rank=self.may_rank)
        self.draft = reply["draft"]
        self.view = reply["view"]
        return self

    def go_to(self, move, game=0):
        return self.send({"game": game, "move": move}, None)

    def do(self, kind, **fields):
        return self.send(self.view["cursor"], {"type": kind, **fields})

    def enter(self, *entries):
        """Each entry is a word such as "double", or a roll with its play, such as "31 13/9"."""
        for entry in entries:
            first, _, play = entry.partition(" ")
            if not first.isdigit():
                self.do(first)
                continue
            self.do("roll", dice=[int(die) for die in first])
            if play:
                self.do("notation", text=play)
        return self

    def listed(self, field):
        return [move[field] for move in self.view["moves"]]

    def file(self):
        return answered("draft_as_file", draft=self.draft).encode()

    def transcript(self):
        return read_match(self.file())


def shared_match(name):
    path = CASES / "matches" / name
    if not path.exists():
        pytest.skip(f"the outside cases are absent: no ../shared/cases/matches/{name}")
    return read_match(path.read_bytes())


def entries_of(transcript):
    """Yield what a person would enter for a match: rolls, plays, cube words and resignations."""
    for number, game in enumerate(transcript.games):
        for index, act in enumerate(game.acts):
            if act.kind != "move":
                yield {"type": act.kind}
                continue
            is_started_by_winner = number > 0 and act.before.variant.winner_starts
            yield from _rolls_of(act, is_opening=index == 0 and not is_started_by_winner)
            yield from _play_of(act)
        if game.is_resigned:
            last = game.acts[-1]
            cube = last.before.cube.value * (2 if last.kind == "take" else 1)
            yield {"type": "resign", "side": game.winner.opponent, "value": game.points // cube}


def _rolls_of(act, *, is_opening):
    if act.before.variant.ladder and not act.is_rolled:
        return
    dice = list(act.before.dice)
    if is_opening and act.before.variant.opening_roll == "play":
        dice.sort(reverse=act.side == 0)
    elif is_opening:
        yield {"type": "roll", "dice": [2, 1] if act.side == 0 else [1, 2]}
    yield {"type": "roll", "dice": dice}


def _play_of(act):
    if not act.is_legal:
        for hop in act.hops:
            source, target = (place_of(act.before.variant, act.side, point) for point in hop)
            yield {"type": "move_checker", "source": source, "target": target}
        yield {"type": "keep"}
    elif len(act.before.plays) > 1:
        play = next(play for play in act.before.plays if play.result == act.result)
        yield {"type": "notation", "text": str(play)}


def substance(transcript):
    """The scores, the results, and every roll, board and cube action."""
    return [
        (
            (game.score, game.winner, game.points, game.is_crawford),
            [(a.kind, a.side, sorted(a.before.dice or ()), a.result) for a in game.acts],
        )
        for game in transcript.games
    ]

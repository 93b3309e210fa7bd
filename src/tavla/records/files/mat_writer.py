"""Writes a match as a Jellyfish .mat file, in GNU Backgammon's dialect."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby

from tavla.rules import OFF, Side
from tavla.rules.board import START
from tavla.rules.notation import place_name
from tavla.rules.variants import RESERVE

from .details import MAX_DETAIL, one_line, read_date
from .mat_lines import COLUMN_WIDTH, NUMBER_WIDTH
from .raw import house_rules_text, plain_name
from .transcript import Act, GameLog, Transcript

EXPORTER = "Tavla Royale"

_NAME_WIDTH = COLUMN_WIDTH + 3
_VARIATIONS = {
    "classic": "Backgammon",
    "nackgammon": "NackGammon",
    "hypergammon": "HyperGammon (3)",
}


def write_mat(transcript: Transcript) -> str:
    """Return the file's text, with tags of our own for what the dialect cannot say."""
    settings = transcript.settings
    white, black = map(_safe_name, transcript.players)
    details = transcript.details
    tags = {
        "Site": one_line(details.site or "", MAX_DETAIL),
        "Event": one_line(details.event or "", MAX_DETAIL),
        "Round": one_line(details.round or "", MAX_DETAIL),
        "EventDate": (read_date(details.date or "") or "").replace("-", "."),
        "Player 1": white,
        "Player 2": black,
        "Variation": _VARIATIONS.get(settings.variant, settings.variant.title()),
        "Crawford": "On" if transcript.has_crawford_rule else "Off",
        "Jacoby": "On" if settings.options.get("jacoby") else "Off",
        "HouseRules": house_rules_text(settings),
        "StartBoard": settings.start,
        "Exporter": EXPORTER if details.site else None,  # so that the site is not taken for it
    }
    lines = [f'; [{name} "{value}"]' for name, value in tags.items() if value]
    lines += ["", f" {settings.length or 0} point match"]
    for number, game in enumerate(transcript.games, start=1):
        left = f"{white} : {game.score[Side.WHITE]}"
        right = f"{black} : {game.score[Side.BLACK]}"
        lines += ["", f" Game {number}", f" {left:<{_NAME_WIDTH}} {right}", *_game_lines(game)]
    return "\n".join(line.rstrip() for line in lines) + "\n"


def _safe_name(name: str) -> str:
    """A colon would end the name on a score line, and a semicolon would begin a comment."""
    return re.sub('[:;#"]', " ", plain_name(name)).strip() or "?"


def _game_lines(game: GameLog) -> list[str]:
    rows = []
    for move, acts in groupby(game.acts, lambda act: act.move):
        cells = {act.side: _cell(act) for act in acts}
        left = cells.get(Side.WHITE, "")
        right = cells.get(Side.BLACK, "")
        rows.append(f"{move:>3}) {left:<{COLUMN_WIDTH}} {right}")
    margin = " " * NUMBER_WIDTH
    wins = f"Wins {game.points} {'point' if game.points == 1 else 'points'}"
    if game.winner is Side.BLACK and _ends_with_whites_pass(game):
        # Where nothing follows "Drops" on its row, GNU Backgammon may lose the rest of the match.
        rows[-1] += f" {wins}"
    elif game.winner is not None:
        left = "" if game.winner is Side.WHITE else " " * (COLUMN_WIDTH + 1)
        rows.append(f"{margin}{left}{wins}")
    elif game.is_finished:
        rows.append(f"{margin}Draw")
    return rows


def _ends_with_whites_pass(game: GameLog) -> bool:
    return bool(game.acts) and (game.acts[-1].kind, game.acts[-1].side) == ("pass", Side.WHITE)


def _cell(act: Act) -> str:
    if act.before.dice and act.kind == "move":
        return " ".join(["{}{}:".format(*act.before.dice), *_hops(act)])
    value = act.before.cube.value
    words = {
        "double": f"Doubles => {2 * value}",
        "beaver": f"Beavers => {4 * value}",
        "take": "Takes",
        "pass": "Drops",
    }
    return f" {words[act.kind]}"


def _hops(act: Act) -> Iterator[str]:
    """The bar is 25 and off is 0. The first checker to land on a blot gets a star."""
    variant = act.before.variant
    blots = set()
    if variant.contact == "hit":
        his = act.before.board.his
        blots = {point for point in range(OFF + 1, START + 1) if his[variant.across[point]] == 1}
    for source, target in act.hops:
        star = "*" if target in blots else ""
        blots.discard(target)
        yield f"{place_name(source) if source == RESERVE else source}/{target}{star}"

"""A review in words, and as one HTML page that needs nothing else."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path
from typing import NamedTuple

from tavla.coach.review import Decision, Rating
from tavla.coach.summary import decision_json
from tavla.engine.verdicts import is_redouble
from tavla.records.codec import Json
from tavla.records.files import Transcript
from tavla.rules import Due

from .hints import chances_cells, chances_headings, right_reply
from .match_files import headline
from .output import draw_board
from .verdict_words import BEAVER_PASSED

_HEAD = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Tavla Royale review</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { max-width: 52rem; margin: auto; padding: 1rem; background: #1c120b; color: #f3e9d2;
  font: 1rem/1.45 system-ui, sans-serif; }
h1, h2 { color: #ecd08a; font: 400 1.6rem Georgia, serif; }
th, td { padding: 0.15rem 1rem 0.15rem 0; text-align: left; font-variant-numeric: tabular-nums; }
th { color: #c4b192; font-weight: 400; }
details { margin: 0.5rem 0; padding: 0.5rem 1rem; border-left: 4px solid #c9a24b;
  background: #2a1a10; }
.blunder { border-color: #e5482f; } summary { cursor: pointer; }
pre { overflow: auto; width: fit-content; padding: 0.6rem; background: #2f4a3c; line-height: 1.15; }
svg { width: 100%; height: 8rem; margin: 1rem 0; background: #2a1a10; }
polyline { fill: none; stroke: #c9a24b; stroke-width: 1.5; vector-effect: non-scaling-stroke; }
.level { stroke: #5a4425; }
</style><h1>Tavla Royale review</h1>"""
_OTHER_ACTION = {"no_double": "double", "double": "no_double"}


class Reviewed(NamedTuple):
    """A file's decisions, each with its game's number."""

    file: Path
    transcript: Transcript
    decisions: list[tuple[int, Decision]]
    ratings: list[Rating]

    @property
    def slips(self) -> list[tuple[int, Decision]]:
        """The errors and blunders."""
        return [(game, decision) for game, decision in self.decisions if decision.grade != "good"]


def slip_line(reviewed: Reviewed, game: int, decision: Decision) -> str:
    """Return one line that says who did what, what it cost, and what was better."""
    data = decision_json(game, decision)
    who = reviewed.transcript.players[decision.act.side]
    made = _action_name(decision, data["made"])
    if data["plays"]:
        made = f"{_dice_text(decision)} {made}"
        better = data["plays"][0]["notation"]
    elif data["kind"] == "name":
        made = f"names {made}"
        better = _double_text(data["doubles"][0])
    elif data["kind"] == "take":
        better = right_reply(data["cube"])
    else:
        better = _action_name(decision, _OTHER_ACTION[data["made"]]) if data["cube"] else None
    where = f"Game {game}, move {decision.act.move}"
    cost = f"{decision.grade}, {decision.loss:.3f}"
    if points := round(data.get("points_lost", 0), 1):
        cost += f", about {points:.1f} points"
    return f"{where}, {who}: {made} ({cost}). Better: {better}"


def rating_rows(reviewed: Reviewed) -> Iterator[list[str]]:
    """Yield the headings, and then a row for each player."""
    yield ["Player", "PR", "Plays", "Cube", "Errors", "Blunders", "Luck"]
    for name, rating in zip(reviewed.transcript.players, reviewed.ratings, strict=True):
        rates = (rating.pr, rating.play_pr, rating.cube_pr)
        prs = ("-" if pr is None else f"{pr:.1f}" for pr in rates)
        yield [name, *prs, str(rating.errors), str(rating.blunders), f"{rating.luck:+.2f}"]


def html_report(reviews: Iterable[Reviewed]) -> str:
    """Return the report as one HTML page. Everything that comes from a file is escaped."""
    parts = [_HEAD]
    for reviewed in reviews:
        parts.append(f"<h2>{escape(headline(reviewed.transcript))}</h2>")
        notes = [reviewed.file.name, *(f"Warning: {w}" for w in reviewed.transcript.warnings)]
        if code_page := reviewed.transcript.assumed_encoding:
            notes.append(f"The file is not Unicode, and was read in code page {code_page}.")
        parts += [f"<p>{escape(note)}</p>" for note in notes]
        parts += [_table(rating_rows(reviewed)), _graph(reviewed)]
        parts += [_slip(reviewed, game, decision) for game, decision in reviewed.slips]
    return "\n".join(parts).encode(errors="replace").decode() + "\n"


def _table(rows: Iterable[Iterable[str]]) -> str:
    headings, *body = rows
    lines = [_cells("th", headings), *(_cells("td", row) for row in body)]
    return f"<table><tr>{'<tr>'.join(lines)}</table>"


def _dice_text(decision: Decision) -> str:
    game = decision.act.before
    if game.owed.due is Due.PASSED:
        return "passed " + "-".join(map(str, game.dice_to_play))
    return "-".join(map(str, game.dice or ()))


def _double_text(double: Json) -> str:
    return "{die}-{die} {notation}".format_map(double).strip()


def _action_name(decision: Decision, action: str) -> str:
    name = action.replace("_", " ")
    return name.replace("double", "redouble") if is_redouble(decision.situation) else name


def _cells(tag: str, row: Iterable[str]) -> str:
    return "".join(f"<{tag}>{escape(cell)}" for cell in row)


def _graph(reviewed: Reviewed) -> str:
    equities = (min(max(decision.equity, -2), 2) for _, decision in reviewed.decisions)
    points = " ".join(f"{x},{-equity:.2f}" for x, equity in enumerate(equities))
    width = max(len(reviewed.decisions) - 1, 1)
    return (
        f'<svg viewBox="0 -2.1 {width} 4.2" preserveAspectRatio="none" role="img" '
        f'aria-label="Equity of the first player"><polyline class="level" points="0,0 {width},0"/>'
        f'<polyline points="{points}"/></svg>'
    )


def _slip(reviewed: Reviewed, game: int, decision: Decision) -> str:
    data = decision_json(game, decision)
    variant = decision.situation.variant
    rows = [["Play", "Equity", *chances_headings(variant)]]
    named_plays = [(play["notation"], play) for play in data["plays"]]
    named_plays += [(_double_text(double), double) for double in data.get("doubles", ())]
    rows += [
        [name, f"{play['equity']:+.3f}", *chances_cells(variant, play["chances"])]
        for name, play in named_plays
    ]
    if cube := data["cube"]:
        possible = ("no_double", "double_take", "double_beaver", "double_pass")
        actions = [action for action in possible if cube[action] is not None]
        rows = [["Action", "Equity"]]
        rows += [[_action_name(decision, action), f"{cube[action]:+.3f}"] for action in actions]
    note = f"<p>{BEAVER_PASSED}</p>" if cube and cube["pass_beaver"] else ""
    board = draw_board(decision.situation.variant, decision.situation.board)
    return (
        f'<details class="{decision.grade}"><summary>{escape(slip_line(reviewed, game, decision))}'
        f"<br>{escape(str(decision.reason))}</summary>"
        f"<pre>{escape(board)}</pre>{_table(rows)}{note}</details>"
    )

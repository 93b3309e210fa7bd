"""Reviews as one HTML page that needs nothing else. All that comes from a file is escaped."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files

from tavla.coach.review import Rating
from tavla.records.files import Transcript, match_identity

from .decisions import Decision, action_name, double_text
from .graph import equity_graph
from .verdict_words import BEAVER_PASSED
from .words import chances_cells, chances_headings, headline, right_reply, warning_lines

_HEAD = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Tavla Royale review</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
"""
_LEGEND = (
    '<p class="quiet">On a board the best play is '
    '<span class="best">green</span>, and where the player differed from it, his is '
    '<span class="made">red</span>.</p>'
)
_CUBE_ACTIONS = ("no_double", "double_take", "double_beaver", "double_pass")


def html_page(sections: Iterable[str]) -> str:
    """Return the page that holds these matches' sections."""
    style = files("tavla.analysis").joinpath("report.css").read_text(encoding="utf-8")
    parts = [f"{_HEAD}<style>{style}</style><h1>Tavla Royale review</h1>", *sections]
    return "\n".join(parts).encode(errors="replace").decode() + "\n"


def match_section(
    transcript: Transcript,
    ratings: Sequence[Rating],
    decisions: Sequence[Decision],
    file_name: str | None = None,
) -> str:
    """Return one match's ratings, its graph and each of its errors."""
    notes = [file_name]
    if code_page := transcript.assumed_encoding:
        notes.append(f"The file is not Unicode, and was read in code page {code_page}.")
    identity = match_identity(transcript)  # One page may hold many matches.
    anchors = {
        index: f"error-{identity}-{index}"
        for index, decision in enumerate(decisions)
        if decision.grade != "good"
    }
    parts = [
        f"<h2>{escape(headline(transcript))}</h2>",
        *(f'<p class="quiet">{escape(note)}</p>' for note in notes if note),
        *(f'<p class="warning">{escape(line)}</p>' for line in warning_lines(transcript)),
        _table(rating_rows(transcript, ratings)),
        equity_graph(transcript.players, decisions, anchors),
        _LEGEND,
        *(_error(decisions[index], anchor) for index, anchor in anchors.items()),
    ]
    return "\n".join(parts)


def rating_rows(transcript: Transcript, ratings: Sequence[Rating]) -> Iterator[list[str]]:
    """Yield the headings, and then a row for each player."""
    yield ["Player", "PR", "Plays", "Cube", "Errors", "Blunders", "Luck"]
    for name, rating in zip(transcript.players, ratings, strict=True):
        rates = (rating.pr, rating.play_pr, rating.cube_pr)
        prs = ("-" if pr is None else f"{pr:.1f}" for pr in rates)
        yield [name, *prs, str(rating.errors), str(rating.blunders), f"{rating.luck:+.2f}"]


def _table(rows: Iterable[Sequence[str]], marks: dict[str, str] | None = None) -> str:
    """`marks` gives the class of a row, by its first cell."""
    headings, *body = rows
    lines = [f"<tr>{_cells('th', headings)}"]
    for row in body:
        mark = (marks or {}).get(row[0])
        lines.append((f'<tr class="{mark}">' if mark else "<tr>") + _cells("td", row))
    return f'<div class="table"><table>{"".join(lines)}</table></div>'


def _cells(tag: str, row: Iterable[str]) -> str:
    return "".join(f"<{tag}>{escape(cell)}" for cell in row)


def _error(decision: Decision, anchor: str) -> str:
    cube = decision._written["cube"]
    note = f"<p>{BEAVER_PASSED}</p>" if cube and cube["pass_beaver"] else ""
    table = _table(_choice_rows(decision), _marks(decision))
    is_open = " open" if decision.grade == "blunder" else ""
    return (
        f'<details class="{decision.grade}"{is_open}><summary>{escape(str(decision))}<br>'
        f'<span class="quiet">{escape(decision.reason or "")}</span></summary>'
        f'<div class="decision" id="{anchor}">{decision.picture().svg}'
        f"<div>{table}{note}<code>{escape(decision.position_id)}</code></div></div></details>"
    )


def _marks(decision: Decision) -> dict[str, str]:
    """A row of the cube's table is a double with its answer, and one of naming has a play too."""
    written = decision._written

    def row_of(choice: str) -> str:
        if decision.kind == "take":
            return action_name(decision.situation, f"double_{choice}")
        if decision.kind == "double" and not choice.startswith("no "):
            return f"{choice} {right_reply(written['cube'])}"
        doubles = map(double_text, written.get("doubles", ()))
        return next((double for double in doubles if double.startswith(choice)), choice)

    return {row_of(decision.made): "made", row_of(decision.best): "best"}


def _choice_rows(decision: Decision) -> Iterator[list[str]]:
    written = decision._written
    if cube := written["cube"]:
        yield ["Action", "Equity"]
        for action in _CUBE_ACTIONS:
            if cube[action] is not None:
                yield [action_name(decision.situation, action), f"{cube[action]:+.3f}"]
        return
    variant = decision.situation.variant
    named_plays = [(play["notation"], play) for play in written["plays"]]
    named_plays += [(double_text(double), double) for double in written.get("doubles", ())]
    yield ["Play", "Equity", *chances_headings(variant)]
    for name, play in named_plays:
        yield [name, f"{play['equity']:+.3f}", *chances_cells(variant, play["chances"])]

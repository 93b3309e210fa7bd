"""The HTML report: one page with no script, which needs no other file.

The functions here pass HTML to each other. Whatever comes from a file is escaped where it enters.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files

from tavla.coach.review import ERROR
from tavla.insights.messages import Overview, Rate, Record, Results

from ..output import plural
from . import words
from .charts import bar, month_chart, rate_bar, scale_for
from .findings import TOP_LEAKS, Findings
from .leak_cards import leak_card

_LEAKS_CHARTED = 12
_OPPONENTS_SHOWN = 12
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_CHART = ""  # the heading of a column of bars
_WIDE_ONLY = ("Decisions", "Matches", "Equity lost")  # columns that a phone does without


def html_page(findings: Findings) -> str:
    """Return the whole report."""
    overview = findings.overview
    player = escape(findings.player)
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    parts = [
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{player}: insights</title>',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        f"<style>{style}</style>",
        f'<header><p class="brand">Tavla Royale insights</p><h1><bdi>{player}</bdi></h1>',
        f'<p class="quiet">{words.scope_text(overview)}</p></header><main>',
        _headline_figures(overview),
        _months(overview),
        _leak_chart(overview),
        _plans(overview),
        _cube_errors(overview),
        _leak_cards(findings),
        _variants(overview),
        _opponents(overview),
        _notes(findings),
        "</main></html>",
    ]
    return "\n".join(filter(None, parts)).encode(errors="replace").decode() + "\n"


def _headline_figures(overview: Overview) -> str:
    luck_margin = overview["luck_margin"]
    luck_note = "equity a game" if luck_margin is None else f"± {luck_margin:.2f} a game"
    tiles = [
        ("PR", words.pr_text(overview["pr"]), words.margin_text(overview)),
        ("Plays", words.pr_text(overview["plays"]["pr"]), words.margin_text(overview["plays"])),
        ("Cube", words.pr_text(overview["cube"]["pr"]), words.margin_text(overview["cube"])),
        ("Opponents", words.pr_text(overview["opponent_pr"]), "their PR"),
        ("Won–lost", words.record_text(overview), "matches"),
        ("Luck", words.luck_text(overview), luck_note),
    ]
    items = (
        f"<div><dt>{name}<dd>{value}<small>{note}</small></div>" for name, value, note in tiles
    )
    return f'<dl class="tiles">{"".join(items)}</dl>'


def _months(overview: Overview) -> str:
    rows = overview["by_month"]
    if not rows:
        return ""
    table = _record_table(
        "Month", [(words.month_name(row["month"]), row) for row in rows], overview
    )
    return _section(
        "PR by month",
        "Lower is better. Each upright band is a month’s 95% margin, and the dashed line is your "
        "overall PR.",
        month_chart(rows, overview["pr"] or 0) + _folded("The figures", table),
    )


def _leak_chart(overview: Overview) -> str:
    leaks = overview["leaks"][:_LEAKS_CHARTED]
    if not leaks:
        return _section("Leaks", "No errors were found.", "")
    rows = []
    for rank, leak in enumerate(leaks, start=1):
        name = words.LEAKS[leak["kind"]].name
        is_top = rank <= TOP_LEAKS
        rows.append(
            (
                f'<a href="#{leak["kind"]}">{name}</a>' if is_top else name,
                bar(leak["loss"], leaks[0]["loss"], "top" if is_top else ""),
                f"{leak['cost']:.2f}",
                f"{leak['errors']:,}",
                f"{leak['loss']:.2f}",
            )
        )
    top_cost = sum(leak["cost"] for leak in leaks[:TOP_LEAKS])
    without_them = max((overview["pr"] or 0) - top_cost, 0)
    return _section(
        "Leaks",
        f"Your errors by kind. Without those in red, your PR would be {without_them:.1f} "
        f"instead of {words.pr_text(overview['pr'])}.",
        _table(("Leak", _CHART, "Cost", "Errors", "Equity lost"), rows),
    )


def _leak_cards(findings: Findings) -> str:
    leaks = findings.overview["leaks"][:TOP_LEAKS]
    cards = [
        leak_card(rank, leak, findings.examples[leak["kind"]])
        for rank, leak in enumerate(leaks, start=1)
    ]
    if not cards:
        return ""
    return _section(
        "What to work on",
        'You are at the bottom. <span class="best">Green arrows</span> show the best play, and '
        '<span class="made">red arrows</span> where yours differed. Paste the line '
        "under a board into Analysis to study it.",
        "".join(cards),
    )


def _plans(overview: Overview) -> str:
    plans = overview["by_plan"]
    scale = scale_for(plans)
    rows = [
        (
            words.PLANS[row["plan"]],
            rate_bar(row, scale, overview["pr"]),
            _pr_cell(row),
            f"{row['decisions']:,}",
            f"{row['cost']:.2f}",
        )
        for row in plans
    ]
    if not rows:
        return ""
    return _section(
        "By phase and game plan",
        "A bar past the dashed line is a kind of position that you play worse than the rest. "
        "The thin line is its 95% margin.",
        _table(("Position", _CHART, "PR", "Decisions", "Cost"), rows),
    )


def _cube_errors(overview: Overview) -> str:
    errors = overview["cube_errors"]
    if not errors:
        return ""
    scale = max(row["loss"] for row in errors) or 1
    rows = [
        (
            words.LEAKS[row["kind"]].name,
            bar(row["loss"], scale),
            f"{row['cost']:.2f}",
            f"{row['errors']:,} of {row['occasions']:,} "
            f"<small>{words.OCCASIONS[row['kind']]}</small>",
        )
        for row in errors
    ]
    table = _table(("Error", _CHART, "Cost", "How often"), rows)
    return _section("The cube", "Each kind of error, against the occasions to make it.", table)


def _variants(overview: Overview) -> str:
    variants = overview["by_variant"]
    if not variants:
        return ""
    scale = scale_for(variants)
    rows = [
        (words.variant_name(row["variant"]), *_result_cells(row, scale, overview))
        for row in variants
    ]
    headings = ("Variant", _CHART, "PR", "Their PR", "Luck", "Matches", "Decisions")
    return _section("By variant", "", _table(headings, rows))


def _opponents(overview: Overview) -> str:
    rows = [(f"<bdi>{escape(row['opponent'])}</bdi>", row) for row in overview["by_opponent"]]
    body = _record_table("Opponent", rows[:_OPPONENTS_SHOWN], overview)
    if others := rows[_OPPONENTS_SHOWN:]:
        body += _folded(plural(len(others), "other"), _record_table("Opponent", others, overview))
    return _section("Against each opponent", "Those whom you played most come first.", body)


def _notes(findings: Findings) -> str:
    notes = [
        "PR is 500 times the mean loss of equity over the decisions that count. A cost is a row’s "
        f"part of your PR. An error loses more than {ERROR:.3f}.",
        "Luck is what your rolls were worth above the average roll, less the same for your "
        "opponent. A single game is worth 1.",
        "Positions and errors are sorted into kinds by rules of thumb. A blitz, a prime, a holding "
        "game and a back game each cover both sides of it.",
        f"The matches were judged at the {findings.depth} depth.",
        *words.left_out_text(findings.overview),
        *(f"{note[0].upper()}{note[1:]}." for note in findings.notes),
    ]
    items = "".join(f"<li>{escape(note)}" for note in notes)
    return _section("Notes", "", f'<ul class="quiet">{items}</ul>')


def _record_table(heading: str, named: Sequence[tuple[str, Record]], overview: Overview) -> str:
    scale = scale_for([overview, *(record for _, record in named)])
    rows = [
        (name, *_result_cells(record, scale, overview), words.record_text(record))
        for name, record in named
    ]
    return _table((heading, _CHART, "PR", "Their PR", "Luck", "Matches", "Decisions", "W–L"), rows)


def _result_cells(results: Results, scale: float, overview: Overview) -> tuple[str, ...]:
    return (
        rate_bar(results, scale, overview["pr"]),
        _pr_cell(results),
        words.pr_text(results["opponent_pr"]),
        words.luck_text(results),
        f"{results['matches']:,}",
        f"{results['decisions']:,}",
    )


def _pr_cell(rate: Rate) -> str:
    return f'{words.pr_text(rate["pr"])} <small class="margin">{words.margin_text(rate)}</small>'


def _section(heading: str, introduction: str, body: str) -> str:
    paragraph = f'<p class="quiet">{introduction}</p>' if introduction else ""
    return f"<section><h2>{heading}</h2>{paragraph}{body}</section>"


def _folded(summary: str, body: str) -> str:
    return f"<details><summary>{summary}</summary>{body}</details>"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    kinds = [_column_kind(heading) for heading in headings]

    def line(tag: str, cells: Sequence[str]) -> str:
        pairs = zip(kinds, cells, strict=True)
        return "<tr>" + "".join(f"<{tag}{kind}>{cell}" for kind, cell in pairs)

    body = "".join(line("td", row) for row in rows)
    return f"<table><thead>{line('th', headings)}<tbody>{body}</table>"


def _column_kind(heading: str) -> str:
    if heading == _CHART:
        return ' class="chart"'
    return ' class="wide-only"' if heading in _WIDE_ONLY else ""

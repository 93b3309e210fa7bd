"""The report's part about one leak: what it is, what it costs, and its worst positions."""

from __future__ import annotations

from html import escape
from pathlib import PurePath

from tavla.insights.messages import LeakRow

from ..output import plural
from . import words
from .examples import JudgedExample


def leak_card(rank: int, leak: LeakRow, examples: list[JudgedExample]) -> str:
    """Return one leak as HTML."""
    name, meaning = words.LEAKS[leak["kind"]]
    cost = (
        f"It cost {leak['cost']:.2f} PR: {plural(leak['errors'], 'error')} "
        f"that lost {leak['loss']:.2f} in equity."
    )
    return (
        f'<article id="{leak["kind"]}"><h3><span class="rank">{rank}</span>{name}</h3>'
        f'<p>{meaning} <span class="quiet">{cost}</span></p>'
        f'<div class="examples">{"".join(map(_example, examples))}</div></article>'
    )


def _example(example: JudgedExample) -> str:
    date = f" on {example.date}" if example.date else ""
    return (
        f"<figure>{example.picture.svg}<figcaption>"
        f'<p class="quiet">{_circumstances(example)}</p>'
        f'<dl><dt class="made">You<dd>{escape(example.made)}'
        f'<b class="made">&minus;{example.decision.loss:.3f}</b>'
        f'<dt class="best">Best<dd>{escape(example.best)}</dl>'
        f'<p class="quiet">Against <bdi>{escape(example.opponent)}</bdi>{date}, '
        f"{words.place_text(example)} of <bdi>{escape(PurePath(example.file).name)}</bdi></p>"
        f"<code>{escape(example.position_id)}</code></figcaption></figure>"
    )


def _circumstances(example: JudgedExample) -> str:
    """The game, the score and the race, and for the cube the player's chance of winning."""
    decision = example.decision
    side = decision.act.side
    game = decision.act.before
    parts = [] if game.variant.key == "classic" else [words.variant_name(game.variant.key)]
    if game.away:
        crawford = ", Crawford" if game.is_crawford else ""
        parts.append(f"{game.away[side]}-away, {game.away[side.opponent]}-away{crawford}")
    else:
        parts.append("Unlimited")
    parts.append("pips {}–{}".format(*game.board_for(side).pips))
    if decision.cube:
        chances = decision.cube.chances
        own = chances.inverted() if decision.kind == "take" else chances
        parts.append(f"wins {own.win:.0%}")
    return " · ".join(parts)

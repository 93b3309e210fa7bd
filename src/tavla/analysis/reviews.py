"""Reviewing one match."""

from __future__ import annotations

from contextlib import closing
from dataclasses import dataclass, field
from html import escape

from tavla.arguments.files import AnyMatch, transcript_from
from tavla.coach.review import Rating
from tavla.engine.depths import Depth, depth_named
from tavla.insights.overview import side_named
from tavla.native.parallel import OnProgress
from tavla.native.reviews import judge_acts
from tavla.records.files import Transcript
from tavla.records.files.raw import plain_name
from tavla.rules import SettingsError, Side
from tavla.rules.errors import quoted

from .decisions import Decision, decision_in
from .report import html_page, match_section, rating_rows
from .words import headline, text_table, warning_lines


@dataclass(frozen=True, slots=True, repr=False)
class Review:
    """A reviewed match. `str()` gives the ratings and warnings, and a notebook the whole report."""

    transcript: Transcript
    ratings: tuple[Rating, Rating]  # White's and Black's
    decisions: tuple[Decision, ...] = field(repr=False)

    @property
    def errors(self) -> tuple[Decision, ...]:
        """The errors and blunders, in the order of play."""
        return tuple(decision for decision in self.decisions if decision.grade != "good")

    def rating(self, player: Side | str) -> Rating:
        """Return the PR, the errors and the luck of a side, or of the player with this name."""
        players = self.transcript.players
        side = side_named(players, [player]) if isinstance(player, str) else Side(player)
        if side is None:
            known = " and ".join(map(quoted, players))
            raise SettingsError(f"the players are {known}; neither is {quoted(player)}")
        return self.ratings[side]

    def html(self) -> str:
        """Return the report that `tavla review --html` writes: one page that needs nothing else."""
        return html_page([match_section(self.transcript, self.ratings, self.decisions)])

    def __repr__(self) -> str:
        table = text_table(rating_rows(self.transcript, self.ratings))
        return "\n".join([headline(self.transcript), table, *warning_lines(self.transcript)])

    def _repr_html_(self) -> str:
        # A frame keeps the report's styles away from the notebook's.
        style = "width: 100%; height: 42rem; border: 0"
        # Without a base of its own, the graph's links would lead to the notebook's address.
        page = escape(self.html().replace("<title>", '<base href="about:srcdoc"><title>', 1))
        return f'<iframe title="Review" sandbox style="{style}" srcdoc="{page}"></iframe>'


def review(
    match: AnyMatch,
    *,
    depth: Depth = "standard",
    encoding: str | None = None,
    on_progress: OnProgress | None = None,
) -> Review:
    """Judge every decision of a match: a file of any format, a record, a table or a transcript.

    `on_progress` is told how many of the transcript's acts have been judged.
    """
    depth = depth_named(depth)
    transcript = transcript_from(match, encoding)
    white, black = map(plain_name, transcript.players)
    transcript = transcript._replace(players=(white, black))
    games = enumerate(transcript.games, start=1)
    numbered = [(number, act) for number, game in games for act in game.acts]
    decisions: list[Decision] = []
    with closing(judge_acts([act for _, act in numbered], depth)) as judged:
        for done, ((number, _), found) in enumerate(zip(numbered, judged, strict=True), start=1):
            decisions += [decision_in(transcript, number, each) for each in found]
            if on_progress:
                on_progress(done)
    all_judged = [decision._judged for decision in decisions]
    ratings = (Rating.of(all_judged, Side.WHITE), Rating.of(all_judged, Side.BLACK))
    return Review(transcript, ratings, tuple(decisions))

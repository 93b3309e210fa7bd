"""The English for leaks, game plans and figures, which the terminal and the report share."""

from __future__ import annotations

from typing import NamedTuple

from tavla.insights.messages import Overview, Rate, Record, Results

from ..output import plural
from .examples import JudgedExample

NO_FIGURE = "–"

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


class LeakWords(NamedTuple):
    """A leak's name, and what its errors have in common."""

    name: str
    meaning: str


LEAKS = {
    "missed_double": LeakWords(
        "Missed doubles", "You rolled on when it was time to double or to cash the game."
    ),
    "early_double": LeakWords(
        "Early doubles", "You gave the cube away before your advantage was large enough."
    ),
    "too_good": LeakWords(
        "Doubling when too good", "You doubled when playing on for a gammon was worth more."
    ),
    "wrong_take": LeakWords("Wrong takes", "You took doubles that you should have passed."),
    "wrong_pass": LeakWords("Wrong passes", "You passed doubles that you should have taken."),
    "missed_beaver": LeakWords("Missed beavers", "You only took a double that you could beaver."),
    "wrong_beaver": LeakWords("Wrong beavers", "You beavered a double that was too sound for it."),
    "missed_hit": LeakWords("Missed hits", "The best play hit a checker that you left alone."),
    "needless_hit": LeakWords("Needless hits", "You hit when the roll had better work to do."),
    "missed_pin": LeakWords("Missed pins", "The best play pinned a checker that you left free."),
    "released_pin": LeakWords(
        "Releasing pins too soon", "You let go of a checker that the best play kept pinned."
    ),
    "needless_pin": LeakWords("Needless pins", "You pinned when the roll had better work to do."),
    "held_pin": LeakWords(
        "Holding pins too long", "You kept a pin when it was time to let go and move on."
    ),
    "exposed_mother": LeakWords(
        "Exposing the mother", "You left one checker alone on your starting point."
    ),
    "missed_anchor": LeakWords(
        "Missed anchors", "The best play made an anchor, or moved up to a better one."
    ),
    "left_anchor": LeakWords(
        "Leaving anchors too soon", "You split or ran from an anchor that the best play kept."
    ),
    "held_anchor": LeakWords(
        "Holding anchors too long", "You kept both back checkers in place when it was time to go."
    ),
    "slow_start": LeakWords(
        "Slow to bring checkers into play", "The best play brought more checkers out than you did."
    ),
    "hasty_start": LeakWords(
        "Hasty in bringing checkers into play",
        "You brought a checker out when another had to move.",
    ),
    "missed_prime": LeakWords(
        "Neglecting primes", "The best play built or kept a longer row of points in his way."
    ),
    "missed_point": LeakWords("Missed points", "The best play made a point, and yours did not."),
    "broke_point": LeakWords(
        "Giving up points", "You broke a point that was still in your opponent’s way."
    ),
    "wrong_point": LeakWords(
        "Choosing the wrong point", "You made or kept one point when another was worth more."
    ),
    "stayed_back": LeakWords(
        "Staying back too long", "The best play moved a back checker up or out."
    ),
    "ran_early": LeakWords(
        "Moving back checkers too soon", "You moved a back checker that the best play left behind."
    ),
    "too_bold": LeakWords(
        "Playing too boldly", "You left more shots or blots than the best play did."
    ),
    "too_safe": LeakWords(
        "Playing too safely", "The best play left more shots or blots, for a better position."
    ),
    "buried": LeakWords(
        "Burying checkers", "You put checkers on your three lowest points, where they do little."
    ),
    "race": LeakWords("Racing technique", "With no contact left, you wasted pips or crossovers."),
    "bear_off": LeakWords("Bear-off technique", "With every checker home, you chose a worse play."),
    "placement": LeakWords(
        "Placing spare checkers", "Your play looked much like the best, with worse-placed spares."
    ),
    "wrong_naming": LeakWords(
        "Naming the wrong double", "After a 1-2, another double was worth more than yours."
    ),
}
PLANS = {
    "opening": "Opening",
    "blitz": "Blitz",
    "prime": "Prime",
    "holding": "Holding game",
    "back_game": "Back game",
    "pinning": "Holding a pin",
    "pinned": "Being pinned",
    "mutual_pins": "Mutual pins",
    "head": "Leaving the head",
    "middle_game": "Other middle game",
    "race": "Race",
    "bear_off": "Bear-off",
}
# What a kind of cube error is counted against.
OCCASIONS = {
    "missed_double": "due doubles",
    "early_double": "doubles",
    "too_good": "doubles",
    "wrong_take": "due passes",
    "wrong_pass": "due takes",
    "missed_beaver": "due beavers",
    "wrong_beaver": "beavers",
}
_VARIANTS = {
    "classic": "Backgammon",
    "nardi": "Long Nardi",
    "tawla31": "Tawla 31",
    "gulbara": "Gul Bara",
    "aceydeucey": "Acey-Deucey",
}


def variant_name(key: str) -> str:
    """Return a variant's name for a reader."""
    return _VARIANTS.get(key, key.title())


def month_name(month: str) -> str:
    """Turn "2026-03" into "Mar 2026"."""
    year, number = month.split("-")
    return f"{_MONTHS[int(number) - 1]} {year}"


def matches_text(count: int) -> str:
    """Return "1 match" or "2 matches"."""
    return "1 match" if count == 1 else f"{count:,} matches"


def pr_text(pr: float | None) -> str:
    """Return a PR to one decimal."""
    return NO_FIGURE if pr is None else f"{pr:.1f}"


def margin_text(rate: Rate) -> str:
    """Return "± 1.2", or nothing where there are too few decisions to say."""
    return "" if rate["margin"] is None else f"± {rate['margin']:.1f}"


def rate_text(rate: Rate) -> str:
    """Return a PR with its margin."""
    return f"{pr_text(rate['pr'])} {margin_text(rate)}".strip()


def luck_text(results: Results) -> str:
    """Return the luck a game, with its sign."""
    return NO_FIGURE if results["luck"] is None else f"{results['luck']:+z.2f}"


def record_text(record: Record) -> str:
    """Return the matches won and lost."""
    return f"{record['wins']:,}–{record['losses']:,}"


def scope_text(overview: Overview) -> str:
    """Return how much play the figures rest on, and when it was."""
    parts = [
        matches_text(overview["matches"]),
        plural(overview["games"], "game"),
        plural(overview["decisions"], "decision"),
    ]
    if months := [month_name(row["month"]) for row in overview["by_month"]]:
        parts.append(months[0] if len(months) == 1 else f"{months[0]} to {months[-1]}")
    return ", ".join(parts)


def left_out_text(overview: Overview) -> list[str]:
    """Return a sentence about any copies, and one about any matches without a date."""
    sentences = []
    if overview["duplicates"]:
        sentences.append(f"Left out: {plural(overview['duplicates'], 'duplicate')}.")
    if overview["undated"]:
        sentences.append(f"With no date, and so in no month: {matches_text(overview['undated'])}.")
    return sentences


def place_text(example: JudgedExample) -> str:
    """Return where in its match an example is."""
    return f"game {example.game}, move {example.decision.act.move}"

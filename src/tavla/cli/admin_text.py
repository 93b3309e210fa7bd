"""How `tavla admin` prints what it finds. An id or a code is never split across lines."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import TypeVar

from pydantic import BaseModel

from tavla.server.moderation.operator_shapes import (
    AccountSummary,
    LoggedAction,
    MatchBrief,
    ReportView,
    Suspect,
    Suspects,
)

from .output import plural

Item = TypeVar("Item", bound=BaseModel)


def show(
    items: Sequence[Item], lines_of: Callable[[Item], Iterator[str]], if_none: str, *, as_json: bool
) -> None:
    """Print a list as JSON, or else as each item's lines."""
    if as_json:
        print(json.dumps([item.model_dump() for item in items]))
    else:
        print("\n".join(line for item in items for line in lines_of(item)) or if_none)


def report_lines(report: ReportView) -> Iterator[str]:
    """Yield a report's heading, and its details below that."""
    outcome = f"  ({report.outcome})" if report.outcome else ""
    yield f"{report.code}  {_date(report.created)}  {report.reason}: {report.name}{outcome}"
    details = {
        "account": report.accused and f"{report.accused.id}  {report.accused.name}",
        "from": report.reporter and f"{report.reporter.id}  {report.reporter.name}",
        "match": report.match,
        "tournament": report.tournament,
        "note": report.note,
    }
    yield from (f"  {label:<10}  {value}" for label, value in details.items() if value)


def account_lines(account: AccountSummary) -> Iterator[str]:
    """Yield an account's line."""
    flags = {"guest": account.is_guest, "bot": account.is_bot, "operator": account.is_operator}
    marks = [mark for mark, is_set in flags.items() if is_set]
    if ban := account.ban:
        term = f"until {_date(ban.until)}" if ban.until else "for good"
        marks.append(f"banned {term} ({ban.reason})")
    marks += [f"was {name}" for name in account.taken_names]
    yield f"{account.id}  {_date(account.created)}  {account.name}  {', '.join(marks)}".rstrip()


def action_lines(done: LoggedAction) -> Iterator[str]:
    """Yield a line of the log."""
    who = f"{done.operator} ({done.source})"
    details = [
        done.detail,
        match_text(done.match) if done.match else "",
        f"organised by {done.organiser.name}" if done.organiser else "",
        f"{done.report.name} ({done.report.reason})" if done.report else "",
    ]
    what = f"{done.action} {done.subject}"
    if detail := ", ".join(filter(None, details)):
        what += f": {detail}"
    yield f"{done.number}  {_date(done.at)}  {who}  {what}"


def match_text(match: MatchBrief) -> str:
    """Return a match's players, its score and its date."""
    score = match.score and "-".join(map(str, match.score))
    return ", ".join(filter(None, (" v ".join(match.players), score, _date(match.created))))


def show_words(listed: Mapping[str, str]) -> None:
    """Print the listed words, by kind."""
    for kind in dict.fromkeys(listed.values()):
        print(f"{kind}: {', '.join(sorted(word for word in listed if listed[word] == kind))}")


def show_suspects(found: Suspects, *, as_json: bool) -> None:
    """Print the accounts that are worth a look, and what the figures can and cannot say."""
    nobody = (
        f"Nobody has a PR under {found.listed_below_pr} over {found.fewest_decisions} decisions."
    )
    show(found.suspects, _suspect_lines, nobody, as_json=as_json)
    if as_json:
        return
    if found.suspects:
        print("A low PR is a reason to look, and no proof: the best people come close to it.")
    print(f"Matches that wait for their review: {found.waiting:,}")


def _suspect_lines(suspect: Suspect) -> Iterator[str]:
    evidence = suspect.evidence
    verdict = "plays like an engine" if evidence.is_engine_like else "too early to say"
    interval = f"{evidence.lowest_pr:.1f} to {evidence.highest_pr:.1f}"
    yield f"{suspect.id}  {suspect.name}  {evidence.variant}: {verdict}"
    yield (
        f"  PR {evidence.pr:.1f} (95%: {interval}) over {plural(evidence.decisions, 'decision')},"
        f" {evidence.best_share:.0%} of them the engine's own"
    )
    yield "  " + ", ".join(f"{match.code} {match.pr:.1f}" for match in evidence.latest)


def _date(milliseconds: int) -> str:
    return datetime.fromtimestamp(milliseconds / 1000, UTC).strftime("%Y-%m-%d %H:%M UTC")

"""What the operator's routes and commands take and give."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from tavla.protocol.messages import Terms
from tavla.server.core.name_list import WordKind
from tavla.server.core.shapes import SHARED_TYPE, Name, RequestBody

from .shapes import Ban, Note, Offence

Source = Literal["page", "command"]
Outcome = Literal["dismissed", "banned", "renamed", "removed"]
ActionName = Literal[
    "ban",
    "unban",
    "rename",
    "reset_password",
    "void",
    "remove_tournament",
    "dismiss",
    "word",
    "grant",
    "revoke",
]


class BanOrder(RequestBody):
    """A ban for some `days`, or else for good. The player is shown the reason and the note."""

    reason: Offence
    note: Note = ""
    days: Annotated[int, Field(ge=1, le=3650)] | None = None


class NewName(RequestBody):
    """The name that an account is to have."""

    name: Name


class WordChange(RequestBody):
    """A word, and how to treat it from now on. With no `kind` it leaves the list."""

    word: Annotated[Note, Field(max_length=60)]
    kind: WordKind | None


class ListedWord(BaseModel):
    """A word of the list from which names are refused."""

    word: str
    kind: WordKind


class NewPassword(BaseModel):
    """A password to pass on to the account's owner. The server keeps only its hash."""

    password: str


class AccountSummary(BaseModel):
    """An account, as the operator's lists show it."""

    id: str
    name: str
    created: int
    is_guest: bool
    is_bot: bool
    is_operator: bool
    ban: Ban | None
    taken_names: list[str]  # those that an operator has taken from it, the latest first


class NamedAccount(BaseModel):
    """An account, under its present name."""

    id: str
    name: str


class MatchBrief(BaseModel):
    """A match, as the operator's lists show it. It has a `score` once somebody has won it."""

    code: str
    terms: Annotated[Terms, SHARED_TYPE]
    players: list[str]
    created: int
    score: tuple[int, int] | None
    is_voided: bool
    can_void: bool


class TournamentBrief(BaseModel):
    """A tournament, as the operator's lists show it."""

    code: str
    title: str
    organiser: NamedAccount | None
    created: int
    is_removed: bool


class CodeMeaning(BaseModel):
    """What has a code, if anything does."""

    match: MatchBrief | None
    tournament: TournamentBrief | None


class ReportView(BaseModel):
    """A report. `name` is the name or the title that the reporter saw."""

    code: str
    reporter: AccountSummary | None
    accused: AccountSummary | None
    name: str
    reason: Offence
    note: str
    match: str | None
    tournament: str | None
    is_about_tournament: bool
    match_brief: MatchBrief | None
    tournament_brief: TournamentBrief | None
    created: int
    outcome: Outcome | None


class LoggedBan(BaseModel):
    """The terms of a ban. With no `days` it was for good."""

    reason: Offence
    days: int | None
    note: str


class LoggedReport(BaseModel):
    """What a dismissed report was about."""

    name: str
    reason: Offence
    accused: str | None


class LoggedAction(BaseModel):
    """Something that an operator did. After a command, `operator` is the system's user."""

    number: int
    at: int
    operator: str
    source: Source
    action: ActionName
    account: str | None
    subject: str
    detail: str
    ban: LoggedBan | None = None
    match: MatchBrief | None = None  # whose result was voided
    organiser: NamedAccount | None = None  # whose tournament was removed
    report: LoggedReport | None = None  # that was dismissed, for as long as it is kept


class ReviewedMatch(BaseModel):
    """One player's PR in one match."""

    code: str
    decisions: int
    pr: float


class Evidence(BaseModel):
    """How well an account has played one game. The lowest and highest PR bound a 95% interval."""

    variant: str
    matches: int
    decisions: int
    best_share: float
    pr: float
    lowest_pr: float
    highest_pr: float
    is_engine_like: bool
    latest: list[ReviewedMatch]


class Suspect(BaseModel):
    """An account whose play is worth a look."""

    id: str
    name: str
    evidence: Evidence


class Suspects(BaseModel):
    """The accounts that are worth a look, the thresholds, and the matches that still wait."""

    suspects: list[Suspect]
    is_reviewing: bool
    waiting: int
    fewest_decisions: int
    listed_below_pr: float
    engine_like_below_pr: float


class AccountFile(BaseModel):
    """All that the operator needs in order to judge one account."""

    account: AccountSummary
    reports: list[ReportView]
    actions: list[LoggedAction]
    matches: list[MatchBrief]
    evidence: list[Evidence]

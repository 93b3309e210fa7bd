"""A career as it is stored: `tavla-career`, version 1."""

from __future__ import annotations

from copy import deepcopy
from typing import NotRequired, TypedDict

from tavla.records import FormatError
from tavla.records.json_input import check_format, expect
from tavla.records.shapes import conform
from tavla.rules.variants import GAME_KEYS

from .calendar import Moment
from .catalogue import GAUNTLET_RUNGS, VENUES
from .wallet import Ledger, Wallet

FORMAT = "tavla-career"
VERSION = 1

GAUNTLET = "gauntlet"
CHALLENGES = {f"challenge.{venue}": venue for venue in VENUES}
"""The seats at which a host is challenged, each with the venue that a win opens."""


class GauntletRun(TypedDict):
    """One day's gauntlet. `variant` is set while a try is alive."""

    day: int
    tries: int
    rung: int
    variant: str | None


class Grant(TypedDict):
    """Something bought. A pass runs from `time`, or from the end of the pass before it."""

    time: int
    gems: int
    pass_days: int
    no_ads: bool
    refunded: bool


class Purchase(Grant, total=False):
    """A grant as the store reports it. `restorations` counts the lost disputes won since."""

    restorations: int


class State(TypedDict):
    """A whole career. Balances and the level are not in it, since they are sums of the ledger."""

    format: str
    version: int
    ledger: Ledger
    day: int
    last_seen: int  # the local date at the last command
    seats: dict[str, str]  # for each running match, its venue, GAUNTLET or one of CHALLENGES
    streak: int
    claimed: Moment | None
    gauntlet: GauntletRun
    deeds: dict[str, int]  # the counts that achievements ask for, over the whole career
    progress: dict[str, int]  # of the present missions, by `goals.progress_key`
    worn: dict[str, str]  # by kind of theme
    grants: dict[str, Grant]
    reviews: list[str]  # the matches reviewed today
    worn_before_pass: NotRequired[dict[str, str]]  # what the pass's theme replaced, by kind
    dismissed: NotRequired[dict[str, int]]  # for each kind of notice, when it was last closed


def new_state() -> State:
    """Return an empty career, which has not yet had its welcome coins."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "ledger": {},
        "day": 0,
        "last_seen": 0,
        "seats": {},
        "streak": 0,
        "claimed": None,
        "gauntlet": {"day": 0, "tries": 0, "rung": 0, "variant": None},
        "deeds": {},
        "progress": {},
        "worn": {},
        "grants": {},
        "reviews": [],
    }


def read_state(value: object) -> State:
    """Return a checked copy of a stored career, or raise FormatError."""
    check_format(expect(value, dict, "a career"), FORMAT, VERSION)
    state = conform(value, State, "a career")
    if min(*Wallet(state["ledger"]).balance, state["streak"]) < 0:
        raise FormatError("the career's ledger adds up to less than nothing")
    if not set(state["seats"].values()) <= {*VENUES, GAUNTLET, *CHALLENGES}:
        raise FormatError("the career names a table that does not exist")
    run = state["gauntlet"]
    is_won = f"jackpot/{run['day']}" in state["ledger"] and not run["variant"]
    highest_rung = len(GAUNTLET_RUNGS) if is_won else len(GAUNTLET_RUNGS) - 1
    if not 0 <= run["rung"] <= highest_rung or run["variant"] not in (None, *GAME_KEYS):
        raise FormatError("the career's gauntlet cannot be played")
    return state


def without_running_matches(state: State) -> State:
    """Return a copy for another device. Running matches stay here, so it has their stakes back."""
    copy = deepcopy(state)
    for match in copy["seats"]:
        copy["ledger"].pop(f"stake/{match}", None)
    copy["seats"] = {}
    return copy

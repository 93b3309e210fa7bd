"""Joins the careers of two devices, so that neither loses a payment and none is paid twice."""

from __future__ import annotations

import re
from copy import deepcopy

from .catalogue import STREAK, Amount
from .state import GAUNTLET, GauntletRun, State
from .wallet import Ledger, Wallet


def merged(here: State, there: State) -> State:
    """Return both careers as one. A cause that both have counts once, so it is safe to repeat."""
    state = deepcopy(here)
    ledger = _joined_ledger(state["ledger"], there["ledger"])
    state["ledger"] = ledger
    state["streak"] = _joined_streak(here, there, ledger)
    if _claimed_days(ledger) not in (_claimed_days(here["ledger"]), _claimed_days(there["ledger"])):
        _pay_streak_in_full(ledger, state["streak"])  # neither device knew of every claim
    wallet = Wallet(ledger)
    # Both devices may have spent the same coins. What was bought is kept.
    owed = Amount(*(max(-held, 0) for held in wallet.balance))
    if any(owed):
        wallet.pay_anew("merge", owed)
    state["deeds"] = _greater_counts(here["deeds"], there["deeds"])
    state["progress"] = _greater_counts(here["progress"], there["progress"])
    for name, grant in there["grants"].items():
        state["grants"].setdefault(name, grant)["refunded"] |= grant["refunded"]
    if _claimed_at(there) > _claimed_at(here):
        state["claimed"] = there["claimed"]
    if state["streak"] > state["deeds"].get("streak", 0):
        state["deeds"]["streak"] = state["streak"]
    is_further = _how_far(there["gauntlet"]) > _how_far(here["gauntlet"])
    if is_further and GAUNTLET not in state["seats"].values():
        state["gauntlet"] = there["gauntlet"]
    state["worn"] = there["worn"] | state["worn"]
    if "worn_before_pass" in there:
        state["worn_before_pass"] = there["worn_before_pass"] | here.get("worn_before_pass", {})
    if "dismissed" in there:
        state["dismissed"] = _greater_counts(here.get("dismissed", {}), there["dismissed"])
    return state


def _joined_ledger(here: Ledger, there: Ledger) -> Ledger:
    """Return every cause of both. Where their amounts differ, the player gets the better one."""
    ledger = dict(here)
    for cause, row in there.items():
        known = ledger.setdefault(cause, Amount(*row))
        best = Amount(*map(max, known, row))
        if best != tuple(known):
            ledger[cause] = best
    return ledger


def _greater_counts(here: dict[str, int], there: dict[str, int]) -> dict[str, int]:
    return here | {key: max(count, here.get(key, 0)) for key, count in there.items()}


def _claimed_days(ledger: Ledger) -> set[int]:
    found = (re.fullmatch(r"streak/(0|[1-9][0-9]{0,8})", cause) for cause in ledger)
    return {int(claim[1]) for claim in found if claim}


def _days_in_a_row(ledger: Ledger) -> list[int]:
    """Return the latest unbroken run of claimed days, the latest first."""
    days = sorted(_claimed_days(ledger), reverse=True)
    return [day for back, day in enumerate(days) if day == days[0] - back]


def _joined_streak(here: State, there: State, ledger: Ledger) -> int:
    """Return the length of the streak, on whichever devices its days were claimed."""
    run = _days_in_a_row(ledger)
    latest = there if _claimed_at(there) > _claimed_at(here) else here
    lengths = [latest["streak"], len(run)]
    # A journey east can skip a date without breaking a streak, so each side's own count matters.
    for side in (here, there):
        last_day = max(_claimed_days(side["ledger"]), default=None)
        if last_day is not None and last_day in run:
            lengths.append(side["streak"] + run[0] - last_day)
    return max(lengths)


def _pay_streak_in_full(ledger: Ledger, streak: int) -> None:
    """Raise each claim of the streak to what it would have paid on a single device."""
    for back, day in enumerate(_days_in_a_row(ledger)):
        cause = f"streak/{day}"
        due = STREAK[(streak - 1 - back) % len(STREAK)]
        ledger[cause] = Amount(*map(max, ledger[cause], due))


def _how_far(run: GauntletRun) -> tuple[int, int, bool, int]:
    """Return a key that puts runs in the order in which they can be reached."""
    has_try_ended = run["variant"] is None
    return run["day"], run["tries"], has_try_ended, run["rung"]


def _claimed_at(state: State) -> int:
    return state["claimed"]["time"] if state["claimed"] else 0

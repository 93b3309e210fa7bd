"""The core of a career: its day, its streak, its stakes, and the payment of what is earned."""

from __future__ import annotations

from collections import Counter
from math import sqrt

from . import catalogue, goals, venues
from .calendar import Moment, day_of, follows, next_day
from .catalogue import VENUES, Amount, Venue
from .state import CHALLENGES, GAUNTLET, State
from .wallet import CareerError, Wallet

_HIGHEST_LEVEL_PAID = 1000


class Career:
    """The streak, the stakes and the rewards of one player. Each command is safe to repeat.

    It changes `state` in place, and first brings it up to `now`.
    """

    def __init__(self, state: State, now: Moment) -> None:
        self.state = state
        self.now = now
        self.wallet = Wallet(state["ledger"])
        local_day = day_of(now["time"], now["offset"])
        self.day = next_day(state["day"], state["last_seen"], local_day)
        if self.day != state["day"]:
            state["reviews"] = []
        state["day"] = self.day
        state["last_seen"] = local_day
        self.missions = goals.missions(self.day)
        present = {goals.progress_key(cause, goal) for cause, goal in self.missions.items()}
        state["progress"] = {
            key: count for key, count in state["progress"].items() if key in present
        }
        self.wallet.pay("welcome", catalogue.WELCOME)

    @property
    def level(self) -> int:
        """The level that the player's XP has reached, counted from 1."""
        return goals.level_at(self.wallet.balance.xp)

    @property
    def open_venues(self) -> list[str]:
        """The venues at which the player may put down a stake, the cheapest first."""
        return venues.open_to(self.level, self.wallet.ledger)

    @property
    def streak(self) -> int:
        """Days claimed in a row, or 0 once one has been missed."""
        claimed = self.state["claimed"]
        return self.state["streak"] if claimed and follows(claimed, self.now) else 0

    @property
    def lost_streak(self) -> int:
        """The length of the streak that a missed day has ended, until the next one is begun."""
        days = self.state["streak"]
        is_lost = self.streak == 0 and not self.has_claimed
        return days if is_lost and days >= catalogue.SHORTEST_STREAK_MISSED else 0

    @property
    def has_claimed(self) -> bool:
        """Whether today's streak reward has been taken."""
        return f"streak/{self.day}" in self.wallet

    def claim(self) -> None:
        """Take today's streak reward, unless it has been taken."""
        if self.has_claimed:
            return
        state = self.state
        days_before = self.streak
        reward = catalogue.STREAK[days_before % len(catalogue.STREAK)]
        self.wallet.pay(f"streak/{self.day}", reward)
        state["streak"] = days_before + 1
        state["deeds"]["streak"] = max(state["deeds"].get("streak", 0), state["streak"])
        if not state["claimed"] or state["claimed"]["time"] < self.now["time"]:
            state["claimed"] = self.now

    def pay_stake(self, match: str, venue: str) -> None:
        """Put down a venue's stake for a match, or raise CareerError."""
        if self.knows(match):
            return
        if venue not in self.open_venues:
            raise CareerError("table_closed", f"that table opens at level {VENUES[venue].opens_at}")
        self._refill()
        self.wallet.charge(f"stake/{match}", coins=VENUES[venue].stake)
        self.state["seats"][match] = venue

    def challenge(self, match: str, venue: str) -> None:
        """Seat a match against a closed venue's host, at no stake, or raise CareerError."""
        if self.knows(match):
            return
        if venue in self.open_venues:
            raise CareerError("table_open", "that table is open already")
        self.state["seats"][match] = f"challenge.{venue}"

    def knows(self, match: str) -> bool:
        """Say whether a match is part of the career, running or finished."""
        return match in self.state["seats"] or f"match/{match}" in self.wallet

    def settle(self, match: str, length: int, stats: Counter[str]) -> None:
        """Pay for a finished match, if it had a seat. `stats` are its `match_stats`."""
        seat = self.state["seats"].pop(match, None)
        if seat is None:
            return
        self.wallet.pay(f"match/{match}", _earnings(VENUES.get(seat), length, stats))
        if seat in CHALLENGES and stats["wins"]:
            # The prize is one stake, so that he can sit down at the venue that he has opened.
            venue = CHALLENGES[seat]
            self.wallet.pay(f"host/{venue}", Amount(coins=VENUES[venue].stake))
        at_this_seat = Counter({f"wins_at.{seat}": stats["wins"]})
        if seat == GAUNTLET:
            at_this_seat["gauntlet_games"] = stats["matches"]
        self.count(stats + at_this_seat)

    def count(self, stats: Counter[str]) -> None:
        """Count `stats` towards the present missions and the achievements."""
        totals = self.state["deeds"]
        for stat, count in stats.items():
            totals[stat] = totals.get(stat, 0) + count
        totals["variants"] = len([stat for stat in totals if stat.startswith("wins_in.")])
        for cause, goal in self.missions.items():
            count = self.progress(cause) + stats[goal.stat]
            self.state["progress"][goals.progress_key(cause, goal)] = count

    def progress(self, mission: str) -> int:
        """Return how far the present mission with this cause has come."""
        return self.state["progress"].get(goals.progress_key(mission, self.missions[mission]), 0)

    def pay_what_is_due(self) -> None:
        """Pay for the missions, achievements and levels reached, and refill an empty wallet."""
        for cause, goal in self.missions.items():
            if self.progress(cause) >= goal.target:
                self.wallet.pay(cause, goal.reward)
        for cause, goal in goals.achievements().items():
            if self.state["deeds"].get(goal.stat, 0) >= goal.target:
                self.wallet.pay(cause, goal.reward)
        for level in range(2, min(self.level, _HIGHEST_LEVEL_PAID) + 1):
            self.wallet.pay(f"level/{level}", catalogue.LEVEL_REWARD)
        is_in_gauntlet = GAUNTLET in self.state["seats"].values()
        if not (is_in_gauntlet and self._last_spent_on_a_retry()):
            self._refill()

    def _refill(self) -> None:
        """Top up a player who has no stake down and cannot afford one.

        If a gauntlet retry took his last coins he gets only one stake, so that it never pays.
        """
        coins = self.wallet.balance.coins
        has_stake = any(seat in VENUES for seat in self.state["seats"].values())
        if has_stake or coins >= venues.LOWEST_STAKE:
            return
        target = venues.LOWEST_STAKE if self._last_spent_on_a_retry() else catalogue.REFILL_TO
        self.wallet.pay_anew(f"refill/{self.day}", Amount(coins=target - coins))

    def _last_spent_on_a_retry(self) -> bool:
        for cause, (coins, _, _) in reversed(self.wallet.ledger.items()):
            if coins < 0:
                return cause.startswith("retry/")
        return False


def _earnings(venue: Venue | None, length: int, stats: Counter[str]) -> Amount:
    """Return what a match pays. The gauntlet and a challenge have no venue, and pay only XP."""
    xp = (catalogue.XP_MATCH * stats["matches"] + catalogue.XP_WIN * stats["wins"]) * sqrt(length)
    xp += catalogue.XP_GAMMON * stats["gammons"]
    if venue is None:
        return Amount(xp=round(xp))
    prize = 2 * venue.stake if stats["wins"] else 0
    return Amount(coins=prize, xp=round(xp * venue.xp_factor))

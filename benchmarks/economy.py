"""Ninety days of the career for three players, with a plot.

Each plays about twelve minutes a day: the streak, the gauntlet's free try and two matches to 3.
If the career suggests a challenge to a host, he plays that in place of one of those matches.
Every match is really played, by the computer at the player's strength, and judged from its events.
"""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

from matplotlib.figure import Figure

from tavla.career import playing_styles
from tavla.career.calendar import DAY
from tavla.career.catalogue import CHALLENGE_LENGTH, GAUNTLET_LEVELS, VENUES
from tavla.career.match_stats import match_stats
from tavla.career.open_career import OpenCareer
from tavla.career.wallet import CareerError
from tavla.dice import SealedDice
from tavla.native import computer
from tavla.records import Table
from tavla.rules import Settings, Side
from tests.support.careers import WARES, moment, reopened

from .report import table

PLAYERS = {"weak": "0.3", "average": "1.5", "strong": "2.9"}
DAYS = 90
MATCHES_A_DAY = 2
MATCH_LENGTH = 3
STAKES_IN_HAND = 4  # a player stakes at most a quarter of his coins
VARIANTS = ("classic",) * 5 + ("tavla", "plakoto", "nardi")
FOR_SALE = [key for key, ware in WARES.items() if ware["price"]]
PLOT = Path(__file__).resolve().parents[1] / "docs" / "pictures" / "economy.png"


class Player:
    """A player who buys whatever he can afford, and plays at the best venue that he can."""

    def __init__(self, level: str) -> None:
        self.level = level
        self.random = Random(level)
        self.visit: OpenCareer = reopened()
        self.owned: list[int] = []
        self.coins: list[int] = []
        levels = [level, *(venue.opponent for venue in VENUES.values())]
        self._computers = {each: computer(each) for each in levels}

    def live(self, day: int) -> None:
        """Live through one day. A stake that cannot be put down would raise CareerError."""
        now = moment()
        self.visit = visit = reopened(self.visit, now | {"time": now["time"] + day * DAY})
        career = visit.career
        variant = self.random.choice(VARIANTS)
        career.claim()
        for rung, level in enumerate(GAUNTLET_LEVELS):
            name = visit.gauntlet.ladder[rung].name
            visit.gauntlet.enter(f"{day}.g{rung}", variant, name)
            visit.settle(f"{day}.g{rung}", 1, self._play(Settings(variant), name, level))
            if not visit.gauntlet.run["variant"]:
                break
        for number in range(MATCHES_A_DAY):
            self._play_a_match(f"{day}.{number}", variant)
        for key in FOR_SALE:
            with suppress(CareerError):
                visit.bazaar.buy(key)
        self.owned.append(len([key for key in FOR_SALE if visit.bazaar.owns(key)]))
        self.coins.append(career.wallet.balance.coins)

    def _play_a_match(self, match: str, variant: str) -> None:
        career = self.visit.career
        suggested = self.visit.notices.suggestion
        if suggested and suggested["kind"] == "challenge":
            key = suggested["venue"]
            length = CHALLENGE_LENGTH
            career.challenge(match, key)
            self.visit.notices.dismiss("suggestion")  # he tries once a day
        else:
            most = career.wallet.balance.coins / STAKES_IN_HAND
            keys = [key for key in career.open_venues if VENUES[key].stake <= most]
            key = keys[-1] if keys else next(iter(VENUES))
            length = MATCH_LENGTH
            career.pay_stake(match, key)
        stats = self._play(Settings(variant, length), "Computer", VENUES[key].opponent)
        self.visit.settle(match, length, stats)

    def _play(self, settings: Settings, name: str, level: str) -> Counter[str]:
        played = Table.open(settings, SealedDice.draw(self.random.randbytes))
        while not (match := played.match).is_over:
            is_opponent = match.actor is Side.BLACK
            who = name if is_opponent else ""
            strength = level if is_opponent else self.level
            seed = self.random.getrandbits(31)
            event = playing_styles.decide(who, self._computers[strength], match, seed)
            played = played.apply(event) if event else played.roll()
        return match_stats(played.record())


def main() -> None:
    """Print the table and draw the plot."""
    figure = Figure(figsize=(9, 3.2), layout="constrained")
    rows = []
    coins, owned = figure.subplots(1, 2)
    for name, level in PLAYERS.items():
        player = Player(level)
        for day in range(DAYS):
            player.live(day)
        coins.plot(range(1, DAYS + 1), player.coins, label=name)
        owned.step(range(1, DAYS + 1), player.owned, where="post")
        career = player.visit.career
        first_theme_day = player.owned.count(0) + 1
        owned_by_month = [player.owned[day - 1] for day in (30, 60, 90)]
        refills = len(career.wallet.under("refill/"))
        missions = len(career.wallet.under("daily/"))
        hosts = len(career.wallet.under("host/"))
        ends = (min(player.coins), refills, career.level, missions, hosts)
        rows.append((name, first_theme_day, *owned_by_month, *ends))
    coins.set(xlabel="day", ylabel="coins in hand")
    owned.set(xlabel="day", ylabel=f"themes owned, of {len(FOR_SALE)}", ylim=(0, len(FOR_SALE)))
    coins.legend()
    figure.savefig(PLOT, dpi=100)
    days = ("Owned, day 30", "Day 60", "Day 90")
    totals = ("Fewest coins", "Refills", "Level", "Daily missions done", "Hosts beaten")
    table(("Player", "First theme, day", *days, *totals), rows)


if __name__ == "__main__":
    main()

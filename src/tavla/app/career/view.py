"""A career in the page's terms."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from tavla.app.match.messages import Setup
from tavla.career import catalogue, goals, venues
from tavla.career.bazaar import Bazaar
from tavla.career.calendar import start_of
from tavla.career.career import Career
from tavla.career.catalogue import Amount, Goal
from tavla.career.gauntlet import Gauntlet
from tavla.career.open_career import OpenCareer
from tavla.rules import VARIANTS

from .messages import (
    AchievementView,
    AmountView,
    CareerView,
    GauntletOpponent,
    GauntletView,
    GoalView,
    MissionView,
    Payment,
    PerksView,
    StreakView,
    WareView,
)

_LATEST_PAYMENTS = 30


def career_view(opened: OpenCareer) -> CareerView:
    """Return all that the career's screens show, and all that they offer."""
    career = opened.career
    bazaar = opened.bazaar
    balance = career.wallet.balance
    level_start = goals.xp_for(career.level)
    next_level_start = goals.xp_for(career.level + 1)
    latest_causes = list(career.wallet.ledger)[-_LATEST_PAYMENTS:]
    return {
        "tomorrow": start_of(career.day + 1, career.now["offset"]),
        "balance": _amount(balance),
        "level": career.level,
        "level_xp": (balance.xp - level_start, next_level_start - level_start),
        "seats": career.state["seats"],
        "venues": venues.offers(career.open_venues, balance.coins),
        "suggestion": opened.notices.suggestion,
        "streak": _streak(career),
        "gauntlet": _gauntlet(opened.gauntlet),
        "daily_missions": _missions(career, goals.daily_missions(career.day)),
        "weekly_missions": _missions(career, goals.weekly_missions(career.day)),
        "achievements": _achievements(career),
        "wares": _wares(bazaar),
        "featured": bazaar.featured,
        "worn": bazaar.worn,
        "perks": _perks(opened),
        "latest": payments(career, reversed(latest_causes)),
    }


def payments(career: Career, causes: Iterable[str]) -> list[Payment]:
    """Return the ledger's lines for these causes, leaving out any that are missing or empty."""
    known_goals = career.missions | goals.achievements()
    lines: list[Payment] = []
    for cause in causes:
        amount = Amount(*career.wallet.ledger.get(cause, ()))
        goal = known_goals.get(cause)
        line: Payment = {
            "cause": cause,
            "amount": _amount(amount),
            "deed": goal.stat if goal else None,
            "target": goal.target if goal else 0,
        }
        if goal and cause.startswith("achievement/"):
            line["metal"] = goals.metal_of(goal)
        if any(amount):
            lines.append(line)
    return lines


def _amount(amount: Amount) -> AmountView:
    return {"coins": amount.coins, "gems": amount.gems, "xp": amount.xp}


def _missions(career: Career, missions: dict[str, Goal]) -> list[MissionView]:
    return [
        {**_goal(career, cause, goal, career.progress(cause)), "variants": goals.variants_for(goal)}
        for cause, goal in missions.items()
    ]


def _achievements(career: Career) -> list[AchievementView]:
    totals = career.state["deeds"]
    return [
        {**_goal(career, cause, goal, totals.get(goal.stat, 0)), "metal": goals.metal_of(goal)}
        for cause, goal in goals.achievements().items()
    ]


def _goal(career: Career, cause: str, goal: Goal, count: int) -> GoalView:
    is_done = cause in career.wallet or count >= goal.target
    return {
        "cause": cause,
        "stat": goal.stat,
        "target": goal.target,
        "count": goal.target if is_done else count,
        "is_done": is_done,
        "reward": _amount(goal.reward),
    }


def _streak(career: Career) -> StreakView:
    week = len(catalogue.STREAK)
    # The seventh claim leaves the row of rewards full. It empties only on the next day.
    taken = (career.streak - 1) % week + 1 if career.has_claimed else career.streak % week
    return {
        "days": career.streak,
        "lost": career.lost_streak,
        "taken": taken,
        "rewards": [reward.coins for reward in catalogue.STREAK],
        "has_claimed": career.has_claimed,
    }


def _gauntlet(gauntlet: Gauntlet) -> GauntletView:
    ladder = [
        GauntletOpponent(
            name=character.name,
            style=character.style,
            level=catalogue.GAUNTLET_LEVELS[rung],
            prize=catalogue.RUNG_PRIZES[rung].coins,
            is_paid=gauntlet.has_paid(rung),
        )
        for rung, character in enumerate(gauntlet.ladder)
    ]
    variants = list(VARIANTS)  # A rotation needs more than one game.
    rung = gauntlet.run["rung"]
    variant = gauntlet.run["variant"]
    is_at_the_top = rung == len(ladder)
    return {
        "ladder": ladder,
        "variants": variants,
        "next_game": None if is_at_the_top else _game(ladder[rung], variant or variants[0]),
        "rung": rung,
        "variant": variant,
        "cost": gauntlet.cost,
        "is_affordable": gauntlet.is_affordable,
        "begun": gauntlet.begun,
        "is_won": gauntlet.is_won,
        "is_spent": gauntlet.is_won or gauntlet.cost > 0,
    }


def _game(opponent: GauntletOpponent, variant: str) -> Setup:
    return {
        "variant": variant,
        "length": catalogue.GAUNTLET_MATCH_LENGTH,
        "options": {},
        "start": None,
        "level": opponent["level"],
        "names": ("Player", opponent["name"]),
    }


def _wares(bazaar: Bazaar) -> dict[str, WareView]:
    in_use = bazaar.in_use.values()
    return {
        key: {
            "price": bazaar.price(key),
            "is_owned": bazaar.owns(key),
            "is_in_use": key in in_use,
            "refusal": bazaar.refusal(key),
            "gems_lacking": bazaar.gems_lacking(key),
        }
        for key in bazaar.wares
    }


def _pass_ended(opened: OpenCareer) -> Literal["board_returned", "nothing_returned"] | None:
    if not opened.notices.has_pass_ended:
        return None
    return "board_returned" if opened.bazaar.has_taken_back else "nothing_returned"


def _perks(opened: OpenCareer) -> PerksView:
    entitlements = opened.entitlements
    return {
        "pass_until": entitlements.pass_until,
        "pass_ended": _pass_ended(opened),
        "pass_gems": catalogue.PASS_GEMS,
        "can_buy_pass": opened.career.wallet.refusal(gems=catalogue.PASS_GEMS) is None,
        "reviews_left": entitlements.reviews_left,
        "is_ad_free": entitlements.is_ad_free,
        "has_removed_ads": entitlements.has_removed_ads,
        "ads_left": entitlements.ads_left,
        "ad_coins": catalogue.AD_COINS,
    }

"""A career in the page's terms."""

from __future__ import annotations

from collections.abc import Iterable

from tavla.app.match.messages import Setup
from tavla.career import catalogue, goals, venues
from tavla.career.bazaar import Bazaar
from tavla.career.career import Career
from tavla.career.catalogue import Amount, Goal
from tavla.career.entitlements import Entitlements
from tavla.career.gauntlet import Gauntlet
from tavla.career.open_career import OpenCareer
from tavla.rules.offered import OFFERED_VARIANTS

from .messages import (
    AmountView,
    CareerView,
    GauntletOpponent,
    GauntletView,
    GoalView,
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
        "balance": _amount(balance),
        "level": career.level,
        "level_xp": (balance.xp - level_start, next_level_start - level_start),
        "seats": career.state["seats"],
        "venues": venues.offers(career.level, balance.coins),
        "streak": _streak(career),
        "gauntlet": _gauntlet(opened.gauntlet),
        "daily_missions": _missions(career, goals.daily_missions(career.day)),
        "weekly_missions": _missions(career, goals.weekly_missions(career.day)),
        "achievements": [
            _goal(career, cause, goal, career.state["deeds"].get(goal.stat, 0))
            for cause, goal in goals.achievements().items()
        ],
        "wares": _wares(bazaar),
        "featured": bazaar.featured,
        "worn": bazaar.worn,
        "perks": _perks(opened.entitlements),
        "latest": payments(career, reversed(latest_causes)),
    }


def payments(career: Career, causes: Iterable[str]) -> list[Payment]:
    """Return the ledger's lines for these causes, leaving out any that are missing or empty."""
    known_goals = career.missions | goals.achievements()
    lines: list[Payment] = []
    for cause in causes:
        amount = Amount(*career.wallet.ledger.get(cause, ()))
        goal = known_goals.get(cause)
        if any(amount):
            lines.append(
                {
                    "cause": cause,
                    "amount": _amount(amount),
                    "deed": goal.stat if goal else None,
                    "target": goal.target if goal else 0,
                }
            )
    return lines


def _amount(amount: Amount) -> AmountView:
    return {"coins": amount.coins, "gems": amount.gems, "xp": amount.xp}


def _missions(career: Career, missions: dict[str, Goal]) -> list[GoalView]:
    progress = career.state["progress"]
    return [_goal(career, cause, goal, progress.get(cause, 0)) for cause, goal in missions.items()]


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
        "taken": taken,
        "rewards": [reward.coins for reward in catalogue.STREAK],
        "has_claimed": career.has_claimed,
    }


def _gauntlet(gauntlet: Gauntlet) -> GauntletView:
    ladder = [
        GauntletOpponent(name=character.name, style=character.style, level=level)
        for character, level in zip(gauntlet.ladder, catalogue.GAUNTLET_LEVELS, strict=True)
    ]
    variants = list(OFFERED_VARIANTS)  # A rotation needs more than one game.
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
        "jackpot": catalogue.JACKPOT.coins,
        "is_won": gauntlet.is_won,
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
        }
        for key in bazaar.wares
    }


def _perks(entitlements: Entitlements) -> PerksView:
    return {
        "pass_until": entitlements.pass_until,
        "pass_gems": catalogue.PASS_GEMS,
        "reviews_left": entitlements.reviews_left,
        "is_ad_free": entitlements.is_ad_free,
        "has_removed_ads": entitlements.has_removed_ads,
        "ads_left": entitlements.ads_left,
        "ad_coins": catalogue.AD_COINS,
    }

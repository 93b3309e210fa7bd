"""Every amount of the career. A theme's price is in its own definition file."""

from __future__ import annotations

from typing import Literal, NamedTuple


class Amount(NamedTuple):
    """Something paid, or with negative numbers, spent."""

    coins: int = 0
    gems: int = 0
    xp: int = 0


class Venue(NamedTuple):
    """A stake level, which players read as a table. It opens at the player's level `opens_at`."""

    stake: int
    opponent: str  # the computer's level
    opens_at: int
    xp_factor: float


class Character(NamedTuple):
    """An opponent in the gauntlet. `style` is a key of `playing_styles.STYLES`."""

    name: str
    style: str


Need = Literal["hit", "pin", "block", "cube", "ladder", "one_two", "gammon", "full_set", "set_up"]


class Goal(NamedTuple):
    """A reward for bringing a count, such as those of `match_stats`, up to a target.

    With `needs`, it can be done only in some games, which `goals.variants_for` names.
    """

    stat: str
    target: int
    reward: Amount
    needs: Need | None = None


WELCOME = Amount(coins=1000)
REFILL_TO = 200  # coins

VENUES = {
    "tea_house": Venue(stake=50, opponent="novice", opens_at=1, xp_factor=1),
    "courtyard": Venue(stake=200, opponent="regular", opens_at=3, xp_factor=1.25),
    "harbour": Venue(stake=800, opponent="expert", opens_at=7, xp_factor=1.5),
    "palace": Venue(stake=4000, opponent="master", opens_at=12, xp_factor=2),
}

# The character who plays for each of the computer's levels, and is the host of that level's venue.
# A host has no style of its own, so a level is as strong under its name as it is without.
HOSTS = {"novice": "Kuzu", "regular": "Vozni", "expert": "Glaros", "master": "Tavus"}
CHALLENGE_LENGTH = 5  # of the match in which beating a venue's host opens that venue
COUNTED_CHALLENGE_LENGTH = 31  # where checkers are counted

RUN_TO_MOVE = 3  # wins in a row, or losses, after which another venue is suggested
STAKES_TO_MOVE_UP = 2  # the higher venue's stakes that a player must have in hand

# The XP for a match and for a win are multiplied by the square root of the match's length.
# Where checkers are counted, that is the length of a standard match with as many games.
XP_MATCH = 10
XP_WIN = 10
XP_GAMMON = 5
XP_STEP = 60  # each level takes this much more than the one before
LEVEL_REWARD = Amount(coins=100, gems=5)

SHORTEST_STREAK_MISSED = 2  # days; the end of a shorter one is not worth a word
STREAK = tuple(Amount(coins=coins) for coins in (50, 75, 100, 125, 150, 200, 400))

GAUNTLET_LEVELS = ("novice", "regular", "expert")
GAUNTLET_RUNGS = (
    (Character("Tekir", "bold"), Character("Lagos", "runner"), Character("Kria", "careful")),
    (Character("Hudhud", "builder"), Character("Lisa", "bold"), Character("Aragil", "careful")),
    (Character("Glafki", "builder"), Character("Shahin", "runner"), Character("Aslan", "bold")),
)
GAUNTLET_MATCH_LENGTH = 1
JACKPOT = Amount(coins=1000, xp=50)
RUNG_PRIZES = (Amount(coins=50), Amount(coins=100), JACKPOT)
RETRY = 100  # coins

# A day has one mission of each row, and the next day has the next one. No stat is listed twice, so
# none is asked for on two days running. The rows differ in length, which varies their company.
DAILY = (
    (  # to play
        Goal("wins", 1, Amount(coins=100, xp=20)),
        Goal("games", 4, Amount(coins=80, xp=10)),
        Goal("games_won", 3, Amount(coins=120, xp=20)),
        Goal("gauntlet_games", 1, Amount(coins=80, xp=10)),
        Goal("matches", 2, Amount(coins=80, xp=10)),
    ),
    (  # to practise what nearly every game rewards
        Goal("short_primes", 1, Amount(coins=120, xp=20), needs="full_set"),
        Goal("turnarounds", 1, Amount(coins=150, xp=25)),
        Goal("home_boards", 1, Amount(coins=120, xp=20), needs="full_set"),
        Goal("gammons", 1, Amount(coins=150, xp=25), needs="gammon"),
    ),
    (  # to learn an idea of one kind of game
        Goal("anchor_wins", 1, Amount(coins=200, gems=2, xp=30), needs="set_up"),
        Goal("pins", 6, Amount(coins=150, gems=2, xp=30), needs="pin"),
        Goal("five_points", 1, Amount(coins=150, gems=2, xp=30), needs="set_up"),
        Goal("ladders", 1, Amount(coins=200, gems=2, xp=30), needs="ladder"),
        Goal("footholds", 1, Amount(coins=150, gems=2, xp=30), needs="block"),
        Goal("doubled_wins", 1, Amount(coins=200, gems=2, xp=30), needs="cube"),
        Goal("deep_pins", 1, Amount(coins=200, gems=2, xp=30), needs="pin"),
        Goal("named_doubles", 1, Amount(coins=150, gems=2, xp=30), needs="one_two"),
        Goal("hits", 10, Amount(coins=150, gems=2, xp=30), needs="hit"),
    ),
)
WEEKLY = (
    Goal("wins", 6, Amount(coins=300, gems=25)),
    Goal("games_won", 15, Amount(coins=300, gems=25)),
    Goal("matches", 15, Amount(coins=300, gems=25)),
    Goal("borne_off", 200, Amount(coins=300, gems=25)),
)

_ACHIEVEMENTS = {  # for each stat, its targets and their gems
    "matches": {1: 5, 25: 10, 250: 25},
    "wins": {1: 10, 10: 10, 100: 25},
    "gammons": {1: 5, 25: 15},
    "backgammons": {1: 10},
    "doubles": {100: 5, 1000: 15},
    "borne_off": {150: 5, 3000: 20},
    "hits": {50: 5},
    "pins": {25: 5},
    "mothers": {1: 10},
    "ladders": {1: 5, 25: 15},
    "passed_dice": {100: 10},
    "named_doubles": {10: 10},
    "big_counts": {1: 10},
    "primes": {1: 5, 25: 15},
    "takes_won": {3: 5},
    "comebacks": {1: 10},
    "shutouts": {1: 5},
    "long_wins": {1: 10},
    "jackpots": {1: 10, 10: 20},
    "streak": {7: 10, 30: 25},
    "variants": {3: 10, 7: 20},
    "wins_at.courtyard": {1: 5},
    "wins_at.harbour": {1: 10},
    "wins_at.palace": {1: 20},
}
ACHIEVEMENTS = tuple(
    Goal(stat, target, Amount(gems=gems))
    for stat, targets in _ACHIEVEMENTS.items()
    for target, gems in targets.items()
)

FEATURED_SHARE = 0.75  # of its usual price
PASS_DAYS = 30
PASS_GEMS = 250
FREE_REVIEWS = 3  # a day
AD_COINS = 100
ADS_A_DAY = 5

"""The career's messages. They stand apart, so that starting a match need not load them."""

from typing import Literal, NotRequired, TypedDict

from tavla.app.match.messages import Setup, Stored
from tavla.career.bazaar import Ware
from tavla.career.calendar import Moment
from tavla.career.goals import Metal
from tavla.career.suggestions import Suggestion
from tavla.career.venues import VenueOffer


class CareerContext(TypedDict):
    """What every command of the career is given. `finished` holds the records of seated matches."""

    state: Stored | None
    now: Moment
    wares: dict[str, Ware]
    has_store: bool
    finished: dict[str, str]


class AmountView(TypedDict):
    """Coins, gems and XP."""

    coins: int
    gems: int
    xp: int


class Payment(TypedDict):
    """A ledger's line, as receipts store it. A goal's has its `target`, and its stat in `deed`.

    An achievement's has its badge's `metal`. The line that opened a venue names it in `opens`.
    """

    cause: str
    amount: AmountView
    deed: str | None
    target: int
    metal: NotRequired[Metal]
    opens: NotRequired[str]


class GoalView(TypedDict):
    """A mission or an achievement."""

    cause: str
    stat: str
    target: int
    count: int
    is_done: bool
    reward: AmountView


class MissionView(GoalView):
    """A mission. It has `variants` if it can be done only in those."""

    variants: list[str] | None


class AchievementView(GoalView):
    """An achievement, with the metal of its badge."""

    metal: Metal


class GauntletOpponent(TypedDict):
    """One rung of the gauntlet. Beating it pays `prize` coins, once a day."""

    name: str
    style: str
    level: str
    prize: int
    is_paid: bool


class GauntletView(TypedDict):
    """The gauntlet. A try is alive while it has a `variant`, and has beaten `rung` opponents.

    A new try may put any of `variants` into `next_game`, which is None once all are beaten.
    `is_spent` says that today's free try is over, so the next comes with the next day.
    """

    ladder: list[GauntletOpponent]
    variants: list[str]
    next_game: Setup | None
    rung: int
    variant: str | None
    cost: int
    is_affordable: bool
    begun: Literal["today", "yesterday", "earlier"]
    is_won: bool
    is_spent: bool


class StreakView(TypedDict):
    """The daily streak. `rewards` are the week's coins, of which `taken` have been claimed.

    `lost` is the length of a streak that has just ended, or 0.
    """

    days: int
    lost: int
    taken: int
    rewards: list[int]
    has_claimed: bool


class WareView(TypedDict):
    """A theme as this player finds it. `refusal` is the error that buying it would meet."""

    price: int
    is_owned: bool
    is_in_use: bool
    refusal: str | None
    gems_lacking: int


class PerksView(TypedDict):
    """The pass and the allowances. `reviews_left` is None where reviews are unlimited.

    `pass_ended` is set while the player is to be told that it has, and says if his board changed.
    """

    pass_until: int | None
    pass_ended: Literal["board_returned", "nothing_returned"] | None
    pass_gems: int
    can_buy_pass: bool
    reviews_left: int | None
    is_ad_free: bool
    has_removed_ads: bool
    ads_left: int
    ad_coins: int


class CareerView(TypedDict):
    """All that the career's screens show. `level_xp` is how far the level has come, of how much.

    The career's next day begins at `tomorrow`, in milliseconds since 1970.
    """

    tomorrow: int
    balance: AmountView
    level: int
    level_xp: tuple[int, int]
    seats: dict[str, str]
    venues: dict[str, VenueOffer]
    suggestion: Suggestion | None
    streak: StreakView
    gauntlet: GauntletView
    daily_missions: list[MissionView]
    weekly_missions: list[MissionView]
    achievements: list[AchievementView]
    wares: dict[str, WareView]
    featured: str
    worn: list[str]
    perks: PerksView
    latest: list[Payment]


class CareerReply(TypedDict):
    """The page stores all of it at once. `receipts` say what each settled match paid."""

    state: Stored
    view: CareerView
    receipts: dict[str, list[Payment]]

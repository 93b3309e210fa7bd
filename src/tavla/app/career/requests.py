"""What the page can ask of the career: one type for each kind of request."""

from typing import Literal, TypedDict, assert_never

from tavla.career.notices import Notice
from tavla.career.open_career import OpenCareer
from tavla.career.state import Purchase


class RefreshCareer(TypedDict):
    """Only brings the career up to date, as every request does: the day turns, matches are paid."""

    type: Literal["refresh"]


class ClaimStreak(TypedDict):
    """Takes today's streak reward."""

    type: Literal["claim_streak"]


class PayStake(TypedDict):
    """Puts down a venue's stake for the match with this ID."""

    type: Literal["pay_stake"]
    match: str
    venue: str


class ChallengeHost(TypedDict):
    """Makes the match with this ID a challenge to the host of a closed venue."""

    type: Literal["challenge_host"]
    match: str
    venue: str


class EnterGauntlet(TypedDict):
    """Makes the match with this ID the gauntlet's next game, against the named character."""

    type: Literal["enter_gauntlet"]
    match: str
    variant: str
    opponent: str


class BuyTheme(TypedDict):
    """Buys a theme if it is not owned, and wears it."""

    type: Literal["buy_theme"]
    theme: str


class BuyPass(TypedDict):
    """Buys the Royale Pass for gems."""

    type: Literal["buy_pass"]


class UseReview(TypedDict):
    """Takes one of today's reviews for the match with this ID."""

    type: Literal["use_review"]
    match: str


class RewardAd(TypedDict):
    """Pays for a watched advertisement. `showing` names it, so that it pays only once."""

    type: Literal["reward_ad"]
    reward: Literal["coins", "review"]
    showing: str


class ReceiveGrants(TypedDict):
    """Takes in the account's purchases, as the store reports them."""

    type: Literal["receive_grants"]
    grants: dict[str, Purchase]


class DismissNotice(TypedDict):
    """Closes one of the career's notices."""

    type: Literal["dismiss_notice"]
    notice: Notice


CareerRequest = (
    RefreshCareer
    | ClaimStreak
    | PayStake
    | ChallengeHost
    | EnterGauntlet
    | BuyTheme
    | BuyPass
    | UseReview
    | RewardAd
    | ReceiveGrants
    | DismissNotice
)


def perform(opened: OpenCareer, request: CareerRequest) -> None:
    """Carry out a request, or raise CareerError."""
    match request["type"]:
        case "refresh":
            pass
        case "claim_streak":
            opened.career.claim()
        case "pay_stake":
            opened.career.pay_stake(request["match"], request["venue"])
        case "challenge_host":
            opened.career.challenge(request["match"], request["venue"])
        case "enter_gauntlet":
            opened.gauntlet.enter(request["match"], request["variant"], request["opponent"])
        case "buy_theme":
            opened.bazaar.buy(request["theme"])
        case "buy_pass":
            opened.entitlements.buy_pass()
        case "use_review":
            opened.entitlements.use_review(request["match"])
        case "reward_ad":
            opened.entitlements.reward_ad(request["showing"], request["reward"])
        case "receive_grants":
            _receive_grants(opened, request["grants"])
        case "dismiss_notice":
            opened.notices.dismiss(request["notice"])
        case _:
            assert_never(request)


def _receive_grants(opened: OpenCareer, grants: dict[str, Purchase]) -> None:
    for name, grant in grants.items():
        opened.entitlements.receive(name, grant)

"""The venues as the page knows them before Python has started. Only the build loads this."""

from typing import TypedDict

from tavla.career import venues
from tavla.career.catalogue import HOSTS, VENUES
from tavla.career.venues import VenueOffer


class FixedByVenue(TypedDict):
    """The parts of a set-up that a venue decides. A match that differs in one is practice."""

    level: str
    start: None


class VenueView(TypedDict):
    """One of the career's stake levels, which players read as a table.

    A match there needs a length: it is the game's usual one if the set-up has none.
    While it is closed, its `host` can be challenged.
    `first_offer` is shown until the player's own career is known.
    """

    key: str
    host: str
    stake: int
    opens_at: int
    fixed: FixedByVenue
    first_offer: VenueOffer


def venue_views() -> list[VenueView]:
    """Return every venue, the cheapest first. A player's very first match is at that one."""
    first_offers = venues.offers([venues.CHEAPEST], coins=0)
    return [
        {
            "key": key,
            "host": HOSTS[VENUES[key].opponent],
            "stake": VENUES[key].stake,
            "opens_at": VENUES[key].opens_at,
            "fixed": {"level": VENUES[key].opponent, "start": None},
            "first_offer": offer,
        }
        for key, offer in first_offers.items()
    ]

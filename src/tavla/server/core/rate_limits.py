"""How often things may be done, counted on each node."""

from __future__ import annotations

from collections.abc import Iterator
from ipaddress import ip_address, ip_network
from itertools import count
from math import inf
from typing import Literal

from cachetools import TTLCache
from limits import (
    RateLimitItem,
    RateLimitItemPerHour,
    RateLimitItemPerMinute,
    RateLimitItemPerSecond,
)

from .config import Config
from .refusals import RefusalError

_LOOPBACK = "loopback"
_IPV6_CUSTOMER_BITS = 64  # a provider gives each customer a whole /64

Activity = Literal[
    "requests",
    "new accounts",
    "passwords",
    "passwords for one name",
    "passwords from strangers",
    "new QR codes",
    "players' pages",
    "searches",
    "challenges",
    "changes to friends",
    "changes to seeks",
    "new tournaments",
    "checkouts",
    "logged bad signatures",
    "push subscriptions",
    "known seeds",
    "saved profiles",
    "exports",
    "reports",
    "blocks",
    "operator's actions",
    "invitation pages",
    "idle frames",
    "phrases",
]
"""What a limit counts. The words appear in the refusal."""


class RateLimits:
    """Counts what each address, account or socket does in a window of time.

    The limits by address leave room for a club behind one router. Requests from this machine are
    not limited by address, unless a trusted proxy is configured.
    """

    def __init__(self, config: Config) -> None:
        self._spares_loopback = not config.trusted_proxies
        self._rates: dict[Activity, RateLimitItem] = {
            "requests": RateLimitItemPerMinute(config.requests_a_minute),
            "new accounts": RateLimitItemPerHour(config.accounts_an_hour),
            "passwords": RateLimitItemPerMinute(120),
            "passwords for one name": RateLimitItemPerMinute(10),
            "passwords from strangers": RateLimitItemPerMinute(30),
            "new QR codes": RateLimitItemPerMinute(120),
            "players' pages": RateLimitItemPerMinute(600),
            "searches": RateLimitItemPerMinute(60),
            "challenges": RateLimitItemPerMinute(20),
            "changes to friends": RateLimitItemPerHour(100),
            "changes to seeks": RateLimitItemPerMinute(60),
            "new tournaments": RateLimitItemPerHour(20),
            "checkouts": RateLimitItemPerHour(30),
            "logged bad signatures": RateLimitItemPerMinute(30),
            "push subscriptions": RateLimitItemPerHour(60),
            "known seeds": RateLimitItemPerMinute(100),
            "saved profiles": RateLimitItemPerHour(120),
            "exports": RateLimitItemPerHour(30),
            "reports": RateLimitItemPerHour(10),
            "blocks": RateLimitItemPerHour(120),
            "operator's actions": RateLimitItemPerMinute(120),
            "invitation pages": RateLimitItemPerMinute(600),
            "idle frames": RateLimitItemPerSecond(40, multiples=5),
            "phrases": RateLimitItemPerMinute(6),
        }
        # The storage that comes with `limits` starts a thread to read every key, every 10 ms.
        self._windows: dict[Activity, TTLCache[str, Iterator[int]]] = {
            activity: TTLCache(inf, rate.get_expiry()) for activity, rate in self._rates.items()
        }

    def try_spend(self, activity: Activity, key: str) -> bool:
        """Count an activity once against `key`, and return whether it was within the limit."""
        counter = self._windows[activity].setdefault(key, count(1))
        return next(counter) <= self._rates[activity].amount

    def spend(self, activity: Activity, key: str) -> None:
        """Count an activity once against `key`, and raise RefusalError if it is over the limit."""
        if not self.try_spend(activity, key):
            raise RefusalError("too_fast", f"the limit on {activity} is {self._rates[activity]}")

    def spend_from(self, activity: Activity, client: tuple[str, int] | None) -> None:
        """Spend against a client's address, unless that address is spared."""
        if address := self.limited_address(client):
            self.spend(activity, address)

    def limited_address(self, client: tuple[str, int] | None) -> str | None:
        """Return the address that a client is counted under, or None if it is spared."""
        network = network_of(client)
        if self._spares_loopback and network == _LOOPBACK:
            return None
        return network


def network_of(client: tuple[str, int] | None) -> str:
    """Return what stands for one customer: an IPv4 address, or a whole IPv6 /64."""
    try:
        address = ip_address(client[0] if client else "")
    except ValueError:
        return "unknown"
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_loopback:
        return _LOOPBACK
    prefix_bits = min(address.max_prefixlen, _IPV6_CUSTOMER_BITS)
    return str(ip_network((address, prefix_bits), strict=False))

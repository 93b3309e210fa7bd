"""The queues in which polls wait, so that a crowd of them costs the tables little.

The first release's page waits for each answer before it asks again. So a poll that is kept waiting
slows its sender down, where one that is refused at once comes back in two seconds.
"""

from __future__ import annotations

import asyncio
import re
from collections import defaultdict

from cachetools import TTLCache

from .core.database import Database
from .core.identity import login_id_of
from .core.lanes import busy_refusal

LONGEST_WAIT_SECONDS = 15  # the page gives a request up after twenty
MOST_WAITING = 5000  # in all the queues together

_POLLS = re.compile(
    r"(?P<pairing>PUT /pairing)|(?P<list>GET /(account|matches|tournaments))"
    r"|(?P<match>GET /matches/\w+)|(?P<tournament>GET /tournaments/\w+)"
)
_AT_ONCE = 4  # from each queue
_MOST_SEEKERS_KEPT = 20_000
_SEEKER_KEPT_SECONDS = 15


class PollQueues:
    """Has a queue for each kind of poll, so that a crowd at one route leaves the others free."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting_count = 0
        self._queues: defaultdict[str, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(_AT_ONCE)
        )
        self._seekers: TTLCache[str, bool] = TTLCache(_MOST_SEEKERS_KEPT, _SEEKER_KEPT_SECONDS)

    async def wait_for_turn(self, route: str, authorization: str) -> None:
        """Wait if a route, such as "GET /matches", is polled. Raise RefusalError after too long."""
        poll = _POLLS.fullmatch(route)
        if poll is None:
            return
        if poll.lastgroup != "pairing":
            await self._wait_in(str(poll.lastgroup), will_write=False)
            return
        # Whoever is paired must hear of it, however many are still waiting to begin their seeks.
        seeker = login_id_of(authorization)
        is_new = seeker not in self._seekers
        await self._wait_in("new seek" if is_new else "pairing", will_write=is_new)
        self._seekers[seeker] = True

    async def _wait_in(self, queue: str, *, will_write: bool) -> None:
        if self._waiting_count >= MOST_WAITING:
            raise busy_refusal()
        self._waiting_count += 1
        try:
            async with asyncio.timeout(LONGEST_WAIT_SECONDS), self._queues[queue]:
                await self._database.wait_behind_routine_work(of_writers=will_write)
        except TimeoutError:
            raise busy_refusal() from None
        finally:
            self._waiting_count -= 1

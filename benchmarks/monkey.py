"""2,000 random actions in each family of variants. Any error or unverified record stops it.

Give it families to try only those.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator

from tests.browser.launch import PHONE, chromium
from tests.browser.monkey import FAMILIES, rampage
from tests.browser.person import Person
from tests.support.server_process import Server

from .report import table

ACTIONS = 2000


def rows(families: Iterable[str]) -> Iterator[tuple[str, int, int]]:
    """Yield, for each family, how many matches and events the monkey came to."""
    with Server() as server, chromium() as browser:
        for family in families:
            variant = FAMILIES[family]
            seed = list(FAMILIES).index(family) + 1
            context = browser.new_context(**PHONE, service_workers="block")
            person = Person(context.new_page(), server.url, seed).prefer(speed="fast")
            events = rampage(person, variant, ACTIONS)
            if person.errors:
                raise SystemExit(f"{family}: {person.errors}")
            yield family, len(person.records()), events
            context.close()


if __name__ == "__main__":
    table(("Family", "Matches, all verified", "Events"), rows(sys.argv[1:] or FAMILIES))

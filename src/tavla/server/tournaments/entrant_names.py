"""The names under which a tournament shows its players. No two of them look alike."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache
from itertools import count

import sqlalchemy as sa

from tavla.protocol.messages import DELETED
from tavla.server.core import conduct
from tavla.server.core.guests import guests_among
from tavla.server.core.names import look_alike, shapes_of
from tavla.tournaments.model import ShownName, Tournament


def shown_names(db: sa.Connection, tournament: Tournament) -> list[ShownName]:
    """Return each player's name as it is shown, by his index."""
    players = tournament.players
    entered_as = {player.account: player.name for player in players if player.account}
    guests = guests_among(db, entered_as)
    bots = conduct.bots_among(db, entered_as)
    owners = frozenset(
        index
        for index, player in enumerate(players)
        if player.account and player.account not in guests
    )
    names = told_apart(tuple(player.name for player in players), owners)
    return [
        ShownName(name, is_guest=player.account in guests, is_bot=player.account in bots)
        for name, player in zip(names, players, strict=True)
    ]


@lru_cache(maxsize=256)  # a tournament's list is the same from one revision to the next
def told_apart(names: tuple[str, ...], owners: frozenset[int]) -> tuple[str, ...]:
    """Add a number to each name that looks like another, as in "Ali" and "Ali (2)".

    The plain name goes to whoever has claimed it, whose index is in `owners`, or else to the first.
    """
    shown = list(names)
    taken = _TakenNames()
    repeats = []
    others = [index for index in range(len(names)) if index not in owners]
    for index in [*sorted(owners), *others]:
        is_first = taken.claim(names[index])
        if not is_first and names[index] != DELETED:
            repeats.append(index)
    numbers = {names[index]: count(2) for index in repeats}  # each name counts on from "(2)"
    for index in repeats:
        numbered = (f"{names[index]} ({number})" for number in numbers[names[index]])
        shown[index] = next(name for name in numbered if taken.claim(name))
    return tuple(shown)


class _TakenNames:
    def __init__(self) -> None:
        self._by_shape: defaultdict[str, list[str]] = defaultdict(list)

    def claim(self, name: str) -> bool:
        """Take a name and return True, unless it looks like one that is taken."""
        shapes = shapes_of(name)
        if any(look_alike(name, other) for shape in shapes for other in self._by_shape[shape]):
            return False
        for shape in shapes:
            self._by_shape[shape].append(name)
        return True

"""Keeping from the first release's page what it cannot show.

That page stays in a browser's cache until its player next goes Home. It fails on the name of a
game that it does not know, and it has no sentence for `bad_version`. Other clients need none of
this: they can read about any match, and are refused only its seats and its socket.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from tavla.protocol import features
from tavla.protocol.messages import Terms

from .refusals import RefusalError


@dataclass(frozen=True, slots=True)
class Reader:
    """The client that has sent a GET request."""

    is_first_page: bool

    def can_name(self, variant: str) -> bool:
        """Return whether it can show a list that mentions this game."""
        return not self.is_first_page or f"game:{variant}" in features.VERSION_1

    def require_can_show(self, terms: Terms) -> None:
        """Raise RefusalError if it cannot show such a match. Its page then asks for an update."""
        if not self.is_first_page:
            return
        try:
            features.require_can_follow(terms, features.VERSION_1)
        except features.UpdateNeededError as error:
            raise RefusalError("newer_version", str(error)) from None


async def _reader(request: Request) -> Reader:
    # The page gives a type even to the body that a GET lacks. Later pages declare their features.
    has_a_type = request.headers.get("Content-Type") == "application/json"
    return Reader(is_first_page=has_a_type and features.HEADER not in request.headers)


ReaderDep = Annotated[Reader, Depends(_reader)]
"""Who asks, for a GET route whose answer names a game."""

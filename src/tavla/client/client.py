"""The HTTP side of the API."""

from __future__ import annotations

import asyncio
import time
from functools import partial
from typing import Any, Self
from urllib.parse import urlencode

import httpx

from tavla.protocol import features

from .backoff import growing_pauses
from .errors import ServerError
from .seat import Seat

_SEEK_POLL_SECONDS = 1


class Client:
    """Calls a server as one account, for use with `async with`.

    While the server is down, each request is repeated for `patience` seconds.
    """

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        patience: float = 60,
        http: httpx.AsyncClient | None = None,
    ) -> None:
        if not url.startswith(("http://", "https://")):
            raise ServerError("bad_url", "a server's address begins with http:// or https://")
        self.token = token
        self._patience = patience
        self._api = f"{url.rstrip('/')}/api/v1"
        self._http = http or httpx.AsyncClient(trust_env=False)
        self._owns_http = http is None
        self._declared_features = features.declared_features()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._owns_http:
            await self._http.aclose()

    async def request(self, method: str, path: str, body: object = None) -> Any:  # noqa: ANN401
        """Call any route under /api/v1 and return its JSON, or raise ServerError."""
        url = f"{self._api}/{path.removeprefix('/')}"
        headers = self._headers()
        pauses = growing_pauses()
        give_up_at = time.monotonic() + self._patience
        while True:
            try:
                answer = await self._http.request(method, url, json=body, headers=headers)
                if not answer.is_server_error:
                    return _json_of(answer)
                cause = f"status {answer.status_code}"
            except (httpx.TransportError, httpx.InvalidURL) as error:
                cause = str(error) or type(error).__name__
            if time.monotonic() >= give_up_at:
                raise ServerError("unavailable", f"{self._api} does not answer: {cause}")
            await asyncio.sleep(next(pauses))

    async def become_guest(self, name: str) -> None:
        """Make an account without a password, and keep its `token`."""
        await self._take_token("/accounts", {"name": name})

    async def become_bot(self, name: str) -> None:
        """Make an account that is marked as a program's, and keep its `token`."""
        await self.become_guest(name)
        await self.declare_bot()

    async def declare_bot(self) -> None:
        """Mark this account as a program's, for good. It must have no running match."""
        await self.request("PUT", "/account/bot")

    async def sign_in(self, name: str, password: str) -> None:
        """Sign in to an account that has a password, and keep the new login's `token`."""
        await self._take_token("/logins", {"name": name, "password": password})

    async def set_password(self, name: str, password: str, old_password: str | None = None) -> None:
        """Claim a name for this account, with a password for `sign_in`.

        Changing a password needs the old one. The account's other logins end.
        """
        claim = {"name": name, "password": password}
        if old_password is not None:
            claim["old_password"] = old_password
        await self.request("PUT", "/account/password", claim)

    async def seek(self, variant: str = "classic", *lengths: int, **terms: object) -> str:
        """Offer any stranger a match of one of these lengths, and return the seek's id.

        `terms` may have `options`, `clock` or `days`, `rated` and `accepts_bots`, which by default
        is true only for a bot. A live seek lasts only while `paired` waits for it.
        """
        if "accepts_bots" not in terms:
            terms["accepts_bots"] = (await self.request("GET", "/account"))["is_bot"]
        body = {"variant": variant, "lengths": lengths or (1,), **terms}
        seek = await self.request("POST", "/seeks", body)
        return str(seek["id"])

    async def paired(self, seek: str) -> str:
        """Wait until a seek has an opponent, and return the match's code.

        Raise ServerError with the code `not_found` if the seek ends first.
        """
        while not (match := (await self.request("GET", f"/seeks/{seek}"))["match"]):
            await asyncio.sleep(_SEEK_POLL_SECONDS)
        return str(match)

    async def cancel(self, seek: str) -> str | None:
        """End a seek. If it was paired first, return the match's code."""
        match: str | None = (await self.request("DELETE", f"/seeks/{seek}"))["match"]
        return match

    async def seeks(self, variant: str | None = None) -> list[dict[str, Any]]:
        """Return the oldest seeks that are on offer to this account, or those of one game."""
        query = f"?{urlencode({'variant': variant})}" if variant else ""
        return list(await self.request("GET", f"/seeks{query}"))

    async def accept(self, seek: str, length: int | None = None) -> str:
        """Accept a seek, by default at its longest length, and return the match's code.

        Raise ServerError with the code `seek_gone` if it has ended, or somebody else was first.
        """
        table = await self.request("POST", f"/seeks/{seek}/accept", {"length": length})
        return str(table["code"])

    async def open_table(self, variant: str = "classic", length: int = 1, **terms: object) -> str:
        """Open a table and return its code. `terms` are those of `POST /matches`."""
        body = {"variant": variant, "length": length, **terms}
        table = await self.request("POST", "/matches", body)
        return str(table["code"])

    async def join(self, code: str) -> None:
        """Take a table's second seat."""
        await self.request("POST", f"/matches/{code}/join")

    async def find_player(self, name: str) -> str:
        """Return the id of the player of that name, or raise ServerError.

        The name's owner is meant, or else this account, or else the only guest who has lately
        used it.
        """
        found = await self.request("GET", f"/players?{httpx.QueryParams(name=name)}")
        exact = [each for each in found["players"] if each["name"].casefold() == name.casefold()]
        meant = [each for each in exact if not each["is_guest"]]
        if not meant:  # The server's search leaves out whoever asks.
            own = await self.request("GET", "/account")
            meant = [own] if own["name"].casefold() == name.casefold() else exact
        if len(meant) != 1:
            raise ServerError("not_found", f"{len(meant)} players are called {name}")
        return str(meant[0]["id"])

    async def challenge(
        self, name: str, variant: str = "classic", length: int = 1, **terms: object
    ) -> str:
        """Open a table that is kept for the player of that name, and return its code."""
        body = {"variant": variant, "length": length, **terms}
        player = await self.find_player(name)
        table = await self.request("POST", f"/players/{player}/challenge", body)
        return str(table["code"])

    async def challenges(self) -> list[dict[str, Any]]:
        """Return the challenges and rematches that wait for this account to `join` or `decline`."""
        own = await self.request("GET", "/account/tables")
        return [table for table in own["tables"] if table["side"] is None]

    async def decline(self, code: str) -> None:
        """Decline a table that is kept for this account, or withdraw one that it has opened."""
        await self.request("POST", f"/matches/{code}/decline")

    def sit(self, code: str, *, seed: bytes | None = None) -> Seat:
        """Connect to a match, with `async with`. An account that has no seat there watches.

        Sitting down at a challenge or a rematch that waits for this account accepts it.
        To seal a daily match over several visits, pass the same 32 secret bytes as `seed` to each.
        """
        address = f"ws{self._api.removeprefix('http')}/matches/{code}/socket"
        accept_offer = partial(self._accept_if_offered, code) if self.token else None
        return Seat(address, self.token, self._patience, seed, accept_offer)

    async def _take_token(self, path: str, body: dict[str, str]) -> None:
        """A guest has nothing but his token, so a refusal must leave him the one that he had."""
        earlier_token = self.token
        self.token = None
        try:
            self.token = (await self.request("POST", path, body))["token"]
        finally:
            self.token = self.token or earlier_token

    async def _accept_if_offered(self, code: str) -> None:
        if any(table["code"] == code.upper() for table in await self.challenges()):
            await self.join(code)

    def _headers(self) -> dict[str, str]:
        headers = {}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        if self._declared_features:
            headers[features.HEADER] = ",".join(self._declared_features)
        return headers


def _json_of(answer: httpx.Response) -> object:
    try:
        value = answer.json() if answer.content else None
        if answer.is_success:
            return value
        error = ServerError(**answer.json()["error"])
    except (ValueError, KeyError, TypeError):
        error = ServerError("bad_url", f"{answer.url} is not a Tavla Royale server's")
    raise error

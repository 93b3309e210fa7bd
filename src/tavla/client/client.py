"""The HTTP side of the API."""

from __future__ import annotations

import asyncio
import time
from typing import Any, Self

import httpx

from tavla.protocol import features

from .backoff import growing_pauses
from .errors import ServerError
from .seat import Seat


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
        headers = self._headers()
        pauses = growing_pauses()
        give_up_at = time.monotonic() + self._patience
        while True:
            try:
                answer = await self._http.request(
                    method, self._api + path, json=body, headers=headers
                )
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
        self.token = None
        account = await self.request("POST", "/accounts", {"name": name})
        self.token = account["token"]

    async def open_table(self, variant: str = "classic", length: int = 1, **terms: object) -> str:
        """Open a table and return its code. `terms` are those of `POST /matches`."""
        body = {"variant": variant, "length": length, **terms}
        table = await self.request("POST", "/matches", body)
        return str(table["code"])

    async def join(self, code: str) -> None:
        """Take a table's second seat."""
        await self.request("POST", f"/matches/{code}/join")

    def sit(self, code: str, *, seed: bytes | None = None) -> Seat:
        """Connect to a match, with `async with`. An account that has no seat there watches.

        To seal a daily match over several visits, pass the same 32 secret bytes as `seed` to each.
        """
        address = f"ws{self._api.removeprefix('http')}/matches/{code}/socket"
        return Seat(address, self.token, self._patience, seed)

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

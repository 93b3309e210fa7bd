"""The HTTP side of the API."""

from __future__ import annotations

import asyncio
import time
from typing import Any, Self

import httpx

from .errors import ServerError
from .seat import Seat, backoff


class Client:
    """One account. While the server is down, requests are repeated for `patience` seconds."""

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
        self.token, self._patience = token, patience
        self._api = f"{url.rstrip('/')}/api/v1"
        self._http, self._owns_http = http or httpx.AsyncClient(trust_env=False), http is None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._owns_http:
            await self._http.aclose()

    async def request(self, method: str, path: str, body: object = None) -> Any:  # noqa: ANN401
        """Call any route under /api/v1. Returns its JSON, or raises ServerError."""
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        give_up, pauses = time.monotonic() + self._patience, backoff()
        while True:
            try:
                answer = await self._http.request(
                    method, self._api + path, json=body, headers=headers
                )
                if answer.status_code < 500:
                    return _value(answer)
                cause = f"status {answer.status_code}"
            except (httpx.TransportError, httpx.InvalidURL) as error:
                cause = str(error) or type(error).__name__
            if time.monotonic() >= give_up:
                raise ServerError("unavailable", f"{self._api} does not answer: {cause}")
            await asyncio.sleep(next(pauses))

    async def become_guest(self, name: str) -> None:
        """Make an account, and keep its `token`."""
        self.token = None
        self.token = (await self.request("POST", "/accounts", {"name": name}))["token"]

    async def open_table(self, variant: str = "classic", length: int = 1, **terms: object) -> str:
        """Returns its code. `terms` may have `options`, `clock` and `rated`."""
        wish = {"variant": variant, "length": length, **terms}
        return str((await self.request("POST", "/matches", wish))["code"])

    async def join(self, code: str) -> None:
        """Take a table's second seat."""
        await self.request("POST", f"/matches/{code}/join")

    def sit(self, code: str) -> Seat:
        """Connect to a match, with `async with`. One with no seat there watches."""
        address = f"ws{self._api.removeprefix('http')}/matches/{code}/socket"
        return Seat(address, self.token, self._patience)


def _value(answer: httpx.Response) -> object:
    try:
        value = answer.json() if answer.content else None
        if answer.is_success:
            return value
        error = ServerError(**answer.json()["error"])
    except (ValueError, KeyError, TypeError):
        error = ServerError("bad_url", f"{answer.url} is not a Tavla Royale server's")
    raise error

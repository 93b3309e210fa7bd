"""What the routes of notifications take and give."""

from __future__ import annotations

from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field

from tavla.server.core.shapes import RequestBody

from .push_keys import checked_browser_key

_BrowserKey = Annotated[
    str, Field(pattern=r"^[A-Za-z0-9_-]{87}=?$"), AfterValidator(checked_browser_key)
]


class PushRequest(RequestBody):
    """A browser's push subscription, with its keys in base64url, and the language of its app."""

    endpoint: Annotated[str, Field(max_length=2000)]
    p256dh: _BrowserKey
    auth: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22}(==)?$")]
    language: Annotated[str, Field(pattern="^[a-z]{2,3}$")]


class PushState(BaseModel):
    """The server's public VAPID key, and the language of this device's notifications, if any."""

    key: str
    language: str | None

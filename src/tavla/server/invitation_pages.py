"""The small pages behind shared links, from which a chat takes a title and a picture.

A hash never reaches a server, so a link has a path such as `/table/CODE`. Its page sends a
browser on to the app's own address, `#/table/CODE`.
"""

from __future__ import annotations

import json
from base64 import b64encode
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import icu  # type: ignore[import-untyped]
import sqlalchemy as sa
from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from sqlalchemy.exc import DBAPIError

from tavla.editions import edition_named
from tavla.rules import TavlaError

from .core.conduct import banned_among
from .core.node import Node
from .core.shapes import Code
from .play import match_log
from .play.matches import bots_of
from .tournaments import queries as tournaments

_SCREENS = ("table", "result", "tournament")
_SCRIPT = 'location.replace(document.querySelector("a").href)'
_STYLE = "html{background:#1c120b;font:1.2rem sans-serif;padding:2rem}a{color:#ecd08a}"
_PAGE = """<!doctype html>
<html lang="{language}" dir="auto">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>{title}</title>
<meta name="description" content="{description}">
<meta property="og:type" content="website">
<meta property="og:site_name" content="{app}">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{description}">
<meta property="og:image" content="{picture}">
<meta property="og:image:width" content="512">
<meta property="og:image:height" content="512">
<meta name="twitter:card" content="summary">
<link rel="icon" href="../icon.svg">
<style>{style}</style>
<a href="{target}">{title}</a>
<script>{script}</script>
"""


def _source_of(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": (
        f"default-src 'none'; script-src {_source_of(_SCRIPT)}; style-src {_source_of(_STYLE)}; "
        "img-src 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class _Preview(NamedTuple):
    title: str
    description: str


class InvitationPages:
    """Answers a shared link in the language of the player who sent it."""

    def __init__(self, node: Node, site: Path) -> None:
        self._node = node
        self._site = site
        edition = edition_named(node.config.edition) if node.config.edition else None
        self._app_name = edition.name if edition else "Tavla Royale"
        self._usual_language = edition.language if edition else "en"

    def add_to(self, app: FastAPI) -> None:
        """Give the application a route for each kind of link."""
        for screen in _SCREENS:
            path = f"/{screen}/{{code}}"
            app.add_api_route(path, self._answer, methods=["GET", "HEAD"], include_in_schema=False)

    @cached_property
    def _texts(self) -> dict[str, dict[str, str]]:
        """The page's own texts by language, which its build copies out for this purpose."""
        texts: dict[str, dict[str, str]] = json.loads((self._site / "previews.json").read_bytes())
        return texts

    async def _answer(self, request: Request, code: Code) -> Response:
        self._node.limits.spend_from("invitation pages", request.client)
        screen = request.url.path.split("/")[-2]
        asked = request.query_params.get("in", "")
        language = asked if asked in self._texts else self._usual_language
        preview = _Preview(self._app_name, "")
        with suppress(TavlaError, DBAPIError):  # the app itself will say what is wrong
            preview = await self._node.read(lambda db: self._preview(db, screen, code, language))
        origin = self._node.config.public_url or str(request.base_url)
        values = preview._asdict() | {
            "language": language,
            "app": self._app_name,
            "picture": f"{origin.rstrip('/')}/icon-512.png",
            "target": f"{self._app_address(request)}#/{screen}/{code}",
        }
        as_text = {key: escape(value) for key, value in values.items()}
        return HTMLResponse(_PAGE.format(**as_text, script=_SCRIPT, style=_STYLE), headers=_HEADERS)

    def _app_address(self, request: Request) -> str:
        """An exported edition's link leads back to it, but only if the operator allows it."""
        address = "../"
        with suppress(ValueError):
            app = urlsplit(request.query_params.get("app", ""))
            origin = f"{app.scheme}://{app.netloc}"
            if app.scheme in ("http", "https") and origin in self._node.config.other_origins:
                address = origin + app.path
        language = request.query_params.get("lang")
        return f"{address}?{urlencode({'lang': language})}" if language else address

    def _preview(self, db: sa.Connection, screen: str, code: str, language: str) -> _Preview:
        def say(key: str, **values: str | int) -> str:
            message = icu.MessageFormat(self._texts[language].get(key, ""), icu.Locale(language))
            return str(message.format(list(values), [*map(icu.Formattable, values.values())]))

        if screen == "tournament":
            row, tournament = tournaments.read(db, code)
            title = tournament.rules.name
            format_or_length = say(f"kind.{tournament.rules.kind}")
            named = [row.organiser]
        else:
            row = match_log.row_of(db, code)
            host, *joiner = (
                say("bot.named", name=name) if is_bot else name
                for name, is_bot in zip(row.players, bots_of(row), strict=False)
            )
            is_open = row.status == "open"
            title = say("online.invites", name=host) if is_open else " · ".join([host, *joiner])
            format_or_length = say("length.points", count=row.terms["length"])
            named = [row.first, row.second]
        game = say(f"variant.{row.terms['variant']}")
        shown_title = self._app_name if banned_among(db, named) else title
        return _Preview(shown_title, f"{game} · {format_or_length}")

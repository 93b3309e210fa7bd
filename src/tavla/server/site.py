"""Serving the built site: compressed ahead of time, cached by name, under a strict policy."""

from __future__ import annotations

import mimetypes
import os
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.datastructures import Headers
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from tavla.rules import TavlaError

_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_ENCODINGS = {"br": ".br", "gzip": ".gz"}
# The system's own table is wrong on some machines, and browsers refuse scripts of the wrong type.
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_NAMED_BY_CONTENT = ("assets", "runtime")


class Site(StaticFiles):
    """Static files, each answered with its compressed twin where the browser accepts one."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        """Add the caching and security headers."""
        response = await super().get_response(path, scope)
        is_immutable = Path(path).parts[:1] in [(name,) for name in _NAMED_BY_CONTENT]
        response.headers.update(
            {
                "Cache-Control": "max-age=31536000, immutable" if is_immutable else "no-cache",
                "Content-Security-Policy": _POLICY,
                "X-Content-Type-Options": "nosniff",
                "Referrer-Policy": "no-referrer",
                "Vary": "Accept-Encoding",
            }
        )
        return response

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        """Choose the encoding."""
        path, headers = Path(full_path), {}
        kind = _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0]
        offers = Headers(scope=scope).get("accept-encoding", "").replace(" ", "").split(",")
        accepted = {offer.partition(";")[0] for offer in offers if not offer.endswith(";q=0")}
        for encoding, suffix in _ENCODINGS.items():
            twin = path.with_name(path.name + suffix)
            if encoding in accepted and twin.is_file():
                path, stat_result, headers = twin, twin.stat(), {"Content-Encoding": encoding}
                break
        response = super().file_response(path, stat_result, scope, status_code)
        response.headers.update({**headers, "Content-Type": kind or "application/octet-stream"})
        return response


def site_folder() -> Path:
    """The site inside an installed package, or else the one built in this checkout."""
    here = Path(__file__).resolve().parent
    for folder in (here / "dist", here.parents[2] / "web" / "dist"):
        if (folder / "index.html").is_file():
            return folder
    raise TavlaError("the site has not been built: run `make build` in the checkout")


def create_app(site: Path | None = None) -> FastAPI:
    """The ASGI application."""
    app = FastAPI(title="Tavla Royale", docs_url=None, redoc_url=None, openapi_url=None)
    app.mount("/", Site(directory=site or site_folder(), html=True))
    return app

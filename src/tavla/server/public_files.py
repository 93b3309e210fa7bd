"""The operator's own files, which other services look for at fixed addresses, and his policies."""

from __future__ import annotations

from pathlib import Path, PurePath

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

_AT_THE_ROOT = ("ads.txt", "app-ads.txt", "robots.txt", "privacy.html", "terms.html")
_WELL_KNOWN = ".well-known"
_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "sandbox",
    "X-Content-Type-Options": "nosniff",
}


def is_public(path: str) -> bool:
    """Return whether a path, relative to the site's root, is one that the operator supplies."""
    return path in _AT_THE_ROOT or PurePath(path).is_relative_to(_WELL_KNOWN)


class PublicFiles(StaticFiles):
    """Serves the operator's folder, which need not exist and may change while the server runs."""

    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, check_dir=False)

    async def get_response(self, path: str, scope: Scope) -> Response:
        """Answer with a file that can run no script on the app's origin."""
        response = await super().get_response(path, scope)
        response.headers.update(_HEADERS)
        return response

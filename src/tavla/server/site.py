"""Serving the built site: compressed ahead of time, cached by name, under a strict policy."""

from __future__ import annotations

import mimetypes
import os
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path

from fastapi import Response
from fastapi.datastructures import Headers
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from tavla.editions import Ads, Hosting, branded_files, checked_links, edition_named, policy_for

from .core.config import Config
from .public_files import PublicFiles, is_public

_NO_FORMS = "form-action 'none'"
_NO_FRAMING = "frame-ancestors 'none'"
_ENCODINGS = {"br": ".br", "gzip": ".gz"}
# The system's own table is wrong on some machines, and browsers refuse scripts of the wrong type.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_ETAG_DIGITS = 16
_NAMED_BY_CONTENT = ("assets", "runtime")


class Site(StaticFiles):
    """Static files, each answered with its compressed copy where the browser accepts one."""

    def __init__(self, folder: Path, config: Config) -> None:
        super().__init__(directory=folder, html=True)
        ads = Ads(config.ads_client, config.ads_script, config.consent_script)
        hosting = Hosting(
            online=True,
            store=bool(config.stripe_key),
            ads=ads if config.ads_client else None,
            links=checked_links(config.privacy_url, config.terms_url, config.contact),
        )
        edition = edition_named(config.edition) if config.edition else None
        self._branded = branded_files(folder, hosting, edition)
        self._policy = policy_for(hosting)
        # An advertisement's frame inherits the policy, and Google supports no limit on its forms.
        self._header_only_policy = (
            _NO_FRAMING if config.ads_client else f"{_NO_FORMS}; {_NO_FRAMING}"
        )
        self._public = PublicFiles(config.public_files or config.data / "public")

    async def get_response(self, path: str, scope: Scope) -> Response:
        """Answer a request for a file, with the caching and security headers."""
        if is_public(path):
            return await self._public.get_response(path, scope)
        name = "index.html" if path == "." else path.replace(os.sep, "/")
        if name in self._branded and scope["method"] in ("GET", "HEAD"):
            response = self._from_memory(name, Headers(scope=scope))
        else:
            response = await super().get_response(path, scope)
        top_folder, _, _ = path.partition(os.sep)
        is_immutable = top_folder in _NAMED_BY_CONTENT
        response.headers.update(
            {
                "Cache-Control": "max-age=31536000, immutable" if is_immutable else "no-cache",
                "Content-Security-Policy": f"{self._policy}; {self._header_only_policy}",
                "X-Content-Type-Options": "nosniff",
                "Referrer-Policy": "strict-origin",
                "Vary": "Accept-Encoding",
            }
        )
        return response

    def _from_memory(self, name: str, request_headers: Headers) -> Response:
        contents = self._branded[name]
        tag = {"ETag": f'"{sha256(contents).hexdigest()[:_ETAG_DIGITS]}"'}
        if tag["ETag"] in request_headers.get("if-none-match", ""):
            return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=tag)
        return Response(contents, headers=tag, media_type=_type_of(Path(name)))

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        """Answer with a file, or with its compressed copy if the browser accepts that."""
        path = Path(full_path)
        headers = {"Content-Type": _type_of(path)}
        accepted = _accepted_encodings(Headers(scope=scope))
        for encoding, suffix in _ENCODINGS.items():
            compressed = path.with_name(path.name + suffix)
            if encoding in accepted and compressed.is_file():
                path = compressed
                stat_result = compressed.stat()
                headers["Content-Encoding"] = encoding
                break
        response = super().file_response(path, stat_result, scope, status_code)
        response.headers.update(headers)
        return response


def _accepted_encodings(request_headers: Headers) -> set[str]:
    offers = request_headers.get("accept-encoding", "").replace(" ", "").split(",")
    return {offer.partition(";")[0] for offer in offers if not offer.endswith(";q=0")}


def _type_of(path: Path) -> str:
    guessed, _ = mimetypes.guess_type(path)
    return _TYPES.get(path.suffix) or guessed or "application/octet-stream"

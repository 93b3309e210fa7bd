"""The few files of the site that depend on who hosts it, and for whom."""

from __future__ import annotations

import json
import re
import shutil
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import NamedTuple

from tavla.rules import TavlaError

from .addresses import Links
from .edition import Edition

_ICONS = ("icon.svg", "icon-192.png", "icon-512.png")
_SCREENSHOT_SIZE = "780x1688"
_REVISION_DIGITS = 32
_OWN_ORIGIN_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; "
    "img-src 'self' data:; object-src 'none'; base-uri 'none'"
)
# Google supports one policy, and any that is looser. It limits scripts, objects and the base
# address alone, and trusts whatever a script with a nonce loads. A page that is cached for offline
# use cannot have a fresh nonce, so this one allows all that such a script could load.
_ADS_POLICY = (
    "script-src 'self' 'wasm-unsafe-eval' 'unsafe-inline' 'unsafe-eval' https: http: blob: data:; "
    "object-src 'none'; base-uri 'none'"
)


class Ads(NamedTuple):
    """The publisher's id, and the addresses of Google's script and of the consent platform's."""

    client: str
    script: str
    consent: str


class Hosting(NamedTuple):
    """What the host offers: online play, a store and advertisements.

    A static host has none of them, unless `server` names another origin at which to play.
    """

    online: bool = False
    store: bool = False
    ads: Ads | None = None
    server: str = ""
    links: Links = Links()


def site_folder() -> Path:
    """Find the site inside an installed package, or else the one built in this checkout."""
    here = Path(__file__).resolve().parent
    checkout = here.parent.parent.parent  # above src/tavla/editions
    for folder in (here / "dist", checkout / "web" / "dist"):
        if (folder / "index.html").is_file():
            return folder
    raise TavlaError("the site has not been built: run `make build` in the checkout")


def policy_for(hosting: Hosting) -> str:
    """Return the page's content security policy."""
    if hosting.ads:
        return _ADS_POLICY
    if not hosting.server:
        return _OWN_ORIGIN_POLICY
    sockets = hosting.server.replace("http", "ws", 1)
    with_qr_codes = _OWN_ORIGIN_POLICY.replace("img-src 'self'", f"img-src 'self' {hosting.server}")
    return f"{with_qr_codes}; connect-src 'self' {hosting.server} {sockets}"


def branded_files(site: Path, hosting: Hosting, edition: Edition | None) -> dict[str, bytes]:
    """Return the files that replace or add to the built site's own, by their paths in it."""
    files = _files_of(edition, site) if edition else {}
    files["index.html"] = _index_page(site, hosting, edition).encode()
    files["sw.js"] = _service_worker(site, files).encode()
    return files


def export(edition: Edition | None, target: Path, hosting: Hosting | None = None) -> None:
    """Write a static site into a folder that is new or empty."""
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise TavlaError(f"{target} is not an empty folder")
    site = site_folder()
    shutil.copytree(site, target, dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.br", "*.gz"))
    for name, contents in branded_files(site, hosting or Hosting(), edition).items():
        (target / name).parent.mkdir(exist_ok=True)
        (target / name).write_bytes(contents)


def _index_page(site: Path, hosting: Hosting, edition: Edition | None) -> str:
    page = (site / "index.html").read_text(encoding="utf-8")
    settings = hosting._asdict() | {
        "ads": hosting.ads._asdict() if hosting.ads else None,
        "links": hosting.links._asdict(),
    }
    if edition:
        settings |= {"name": edition.name, "language": edition.language}
        page = page.replace('<html lang="en">', f'<html lang="{edition.language}">')
        page = page.replace("Tavla Royale", escape(edition.name))
        page = _with_content(page, 'name="description"', edition.summary)
    page = _with_content(page, 'name="tavla-hosting"', json.dumps(settings))
    return _with_content(page, 'http-equiv="Content-Security-Policy"', policy_for(hosting))


def _service_worker(site: Path, changed_files: dict[str, bytes]) -> str:
    """The service worker names each file's revision. Given a new one, devices fetch it again."""
    script = (site / "sw.js").read_text(encoding="utf-8")
    for name, contents in changed_files.items():
        old_revision = rf'(url:\s*["`]{re.escape(name)}["`],\s*revision:\s*["`])\w+'
        revision = sha256(contents).hexdigest()[:_REVISION_DIGITS]
        script = re.sub(old_revision, rf"\g<1>{revision}", script)
    return script


def _files_of(edition: Edition, site: Path) -> dict[str, bytes]:
    files = {name: (edition.folder / name).read_bytes() for name in _ICONS}
    pictures = sorted(edition.folder.glob("*.jpg"))
    screenshots = {f"listing/{picture.name}": picture.read_bytes() for picture in pictures}
    manifest = json.loads((site / "manifest.webmanifest").read_text(encoding="utf-8")) | {
        "name": edition.name,
        "short_name": edition.name.split()[0],
        "description": edition.summary,
        "lang": edition.language,
        "dir": "auto",
        "screenshots": [
            {"src": path, "sizes": _SCREENSHOT_SIZE, "type": "image/jpeg"} for path in screenshots
        ],
    }
    files["manifest.webmanifest"] = json.dumps(manifest, ensure_ascii=False).encode()
    return files | screenshots | {"listing/listing.md": edition.listing.encode()}


def _with_content(page: str, attribute: str, content: str) -> str:
    meta = rf'({re.escape(attribute)}\s+content=")[^"]*'
    return re.sub(meta, lambda found: found[1] + escape(content), page)

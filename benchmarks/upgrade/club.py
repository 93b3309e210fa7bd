"""The server and the three phones that go through the upgrade."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from playwright.sync_api import Playwright

from hatch_build import WEB
from tests.browser.launch import PHONE, launch_options
from tests.browser.person import Person
from tests.support.server_process import Server, free_port

# Chromium itself logs these while the server is stopped.
_WHILE_DOWN = ("ERR_CONNECTION_REFUSED", "ERR_CONNECTION_RESET", "ERR_FAILED")


class UpgradableServer(Server):  # type: ignore[misc]
    """The release's server, which gives way to this checkout's on the same port and data."""

    def __init__(self, release: Path, port: int) -> None:
        super().__init__((release / ".venv" / "bin" / "tavla",), cwd=release, port=port)

    def upgrade(self) -> None:
        """Stop the release, and start this checkout."""
        self.stop()
        self._command = (sys.executable, "-m", "tavla")
        self.start()


class Phone(Person):  # type: ignore[misc]
    """A person whose browser keeps its profile on disk, with its service worker."""

    def __init__(self, playwright: Playwright, profile: Path, url: str) -> None:
        self._chromium = playwright.chromium
        self._profile = profile
        self.url = url
        self.is_open = False
        self.errors: list[str] = []

    def open_app(self) -> None:
        """Start the browser, on Home."""
        options = launch_options(light=True) | PHONE
        context = self._chromium.launch_persistent_context(self._profile, **options)
        super().__init__(context.pages[0], self.url)
        self.is_open = True
        self.visit()

    def close_app(self) -> None:
        """Quit the browser, with all its tabs."""
        if self.is_open:
            self.page.context.close()
        self.is_open = False

    def runs_this_build(self) -> bool:
        """Whether the open page is this checkout's. Its script is named by its contents."""
        script = self.page.locator("script[type=module]").get_attribute("src")
        return script in (WEB / "dist" / "index.html").read_text(encoding="utf-8")

    def wait_for_the_download(self) -> None:
        """Wait until this build's service worker has cached the site, and waits for its turn."""
        is_waiting = "navigator.serviceWorker.ready.then(registration => !!registration.waiting)"
        for _ in range(180):
            if self.page.evaluate(is_waiting):
                return
            self.page.wait_for_timeout(500)
        raise AssertionError("the new service worker was not installed")


@dataclass
class Club:
    """Ayla has an account and a career, Boris is a guest, and Cem has no match running."""

    server: UpgradableServer
    ayla: Phone
    boris: Phone
    cem: Phone
    # What the release stored or showed, for the later steps to compare with.
    noted: dict[str, Any] = field(default_factory=dict)

    @property
    def phones(self) -> tuple[Phone, ...]:
        """All three."""
        return self.ayla, self.boris, self.cem

    def require_no_errors(self) -> None:
        """Fail if a page has logged an error."""
        for phone in self.phones:
            for text in _WHILE_DOWN:
                phone.forgive(text)
            assert not phone.errors, phone.errors


@contextmanager
def open_club(playwright: Playwright, release: Path, folder: Path, port: int = 0) -> Iterator[Club]:
    """Start the release's server. The phones keep their profiles in `folder`."""
    with UpgradableServer(release, port or free_port()) as server:
        phones = [Phone(playwright, folder / name, server.url) for name in ("ayla", "boris", "cem")]
        try:
            yield Club(server, *phones)
        finally:
            for phone in phones:
                phone.close_app()

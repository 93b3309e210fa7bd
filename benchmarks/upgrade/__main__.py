"""`python -m benchmarks.upgrade RELEASE`. It ends with an error at the first thing amiss.

RELEASE is a checkout of the first release, in which `make build` has been run.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from ..report import table
from .after import STEPS as AFTER
from .before import STEPS as BEFORE
from .club import open_club
from .during import STEPS as DURING


def rows(release: Path) -> Iterator[tuple[str]]:
    """Take each step, and yield what it has shown."""
    with (
        TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        open_club(playwright, release, Path(folder)) as club,
    ):
        for step in (*BEFORE, *DURING, *AFTER):
            step(club)
            club.require_no_errors()
            yield (str(step.__doc__),)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1], "web", "dist").is_dir():
        sys.exit("Usage: python -m benchmarks.upgrade RELEASE, a built checkout of the release")
    table(("Seen",), rows(Path(sys.argv[1]).resolve()))

"""Builds all that a release would upload: `python build_release.py FOLDER`, or `make release`.

The wheels are made from the source distribution, so they hold nothing that it lacks.
"""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from hatch_build import PLATFORMS, RELEASE_PLATFORM, ROOT


def build_release(folder: Path) -> None:
    """Write the source distribution and every platform's wheel, in place of any older ones."""
    for older in [*folder.glob("tavla_royale-*.whl"), *folder.glob("tavla_royale-*.tar.gz")]:
        older.unlink()
    _pack("sdist", ROOT, folder, {})
    (sdist,) = folder.glob("tavla_royale-*.tar.gz")
    with TemporaryDirectory() as scratch:
        subprocess.run([sys.executable, "-m", "tarfile", "--extract", sdist, scratch], check=True)
        (source,) = Path(scratch).iterdir()
        subprocess.run([sys.executable, "hatch_build.py", "wasm", "site"], cwd=source, check=True)
        for tag in PLATFORMS:
            _pack("wheel", source, folder, {RELEASE_PLATFORM: tag})


def _pack(kind: str, source: Path, folder: Path, variables: dict[str, str]) -> None:
    command = [sys.executable, "-m", "hatchling", "build", "-t", kind, "-d", str(folder)]
    subprocess.run(command, cwd=source, env=os.environ | variables, check=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: python build_release.py FOLDER")
    build_release(Path(sys.argv[1]).resolve())

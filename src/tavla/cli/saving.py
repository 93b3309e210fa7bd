"""Writing files without putting what is already there at risk."""

from __future__ import annotations

import shutil
from pathlib import Path


def save(text: str, path: Path) -> None:
    """Write a file. One that is already there stays whole until the new one is."""
    if path.exists() and not path.is_file():  # such as /dev/stdout
        path.write_text(text, encoding="utf-8")
        return
    real = path.resolve()  # a link stays a link
    fresh = real.with_name(f".{real.name}.new")
    try:
        fresh.write_text(text, encoding="utf-8")
        if real.exists():
            shutil.copymode(real, fresh)
        fresh.replace(real)
    except OSError as error:
        fresh.unlink(missing_ok=True)
        raise OSError(error.errno, error.strerror, str(path)) from None


def require_writable(path: Path) -> None:
    """Fail before a match is played, not after."""
    existed = path.exists()
    path.open("a").close()
    if not existed:
        path.unlink()

"""The operator's list of reserved and abusive words, and refusing the names that hold one."""

from __future__ import annotations

import tomllib
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import sqlalchemy as sa

from .name_spellings import Spelling, plain_spelling, spellings_of
from .refusals import RefusalError
from .schema.moderation import name_words

WordKind = Literal["reserved", "word", "anywhere", "allowed"]
"""How a word is treated. `name_words.toml` says what each means."""


def listed_words(db: sa.Connection) -> dict[str, WordKind]:
    """Return the built-in words with the operator's changes, each with its kind."""
    changes = {row.word: row.kind for row in db.execute(name_words.select())}
    return {word: kind for word, kind in (built_in_words() | changes).items() if kind}


@cache
def built_in_words() -> dict[str, WordKind]:
    """Return the words that this release lists by itself."""
    text = Path(__file__).with_name("name_words.toml").read_text(encoding="utf-8")
    lists: dict[WordKind, list[str]] = tomllib.loads(text)  # type: ignore[assignment]
    return {word: kind for kind, words in lists.items() for word in words}


def require_allowed(db: sa.Connection, name: str, *, is_title: bool = False) -> None:
    """Raise RefusalError if a new name, or a tournament's title, holds a listed word."""
    if offending_word(listed_words(db), name, is_title=is_title):
        what = "title" if is_title else "name"
        code = "bad_title" if is_title else "bad_name"
        raise RefusalError(code, f"that {what} holds a word that this server does not allow")


def offending_word(words: dict[str, WordKind], name: str, *, is_title: bool = False) -> str | None:
    """Return the listed word for which a name is refused, if there is one."""
    allowed = {_shape_of(word) for word, kind in words.items() if kind == "allowed"}
    if "".join(plain_spelling(name)) in allowed:
        return None
    spellings = [
        tuple(part for part in spelling if part not in allowed) for spelling in spellings_of(name)
    ]
    runs = {run for spelling in spellings for run in _runs_of(spelling)}
    wholes = {"".join(spelling) for spelling in spellings}
    parts = " ".join(part for spelling in spellings for part in spelling)
    for word, kind in words.items():
        shape = _shape_of(word)
        if kind == "reserved" and is_title:
            is_found = shape in wholes  # "Staff Cup" pretends to nothing
        else:
            is_found = shape in runs or (kind == "anywhere" and shape in parts)
        if is_found and kind != "allowed":
            return word
    return None


@lru_cache(maxsize=8192)
def _shape_of(word: str) -> str:
    return "".join(plain_spelling(word))


def _runs_of(spelling: Spelling) -> Iterator[str]:
    """Yield each word, and each run of neighbours joined up, as in "a d m i n"."""
    for start in range(len(spelling)):
        for end in range(start + 1, len(spelling) + 1):
            yield "".join(spelling[start:end])

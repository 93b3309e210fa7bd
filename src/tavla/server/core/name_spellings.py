"""The ways in which a name can be read, for comparing it with a list of words."""

from __future__ import annotations

import re
import unicodedata
from itertools import groupby, pairwise

from .names import skeleton_of, visible_part

Spelling = tuple[str, ...]
"""A name's words, each reduced to a shape that its look-alikes share."""

_LETTERS_FOR_SIGNS = str.maketrans("013457@$!", "oieastasi")
_MARKS_OF_CASE = re.compile("[\N{COMBINING ACUTE ACCENT}\N{COMBINING DOT ABOVE}]")
_STRETCHED = re.compile(r"(.)\1{2,}")  # no word has a letter three times in a row


def plain_spelling(text: str) -> Spelling:
    """Return the words of a text as it is written, whatever its case and its look-alikes."""
    return tuple(skeleton_of(word.casefold()) for word in _words_of(_tidied(text)))


def spellings_of(name: str) -> set[Spelling]:
    """Return every reading of a name. One reading of "4dm1n" or of "TheAdmin" has "admin"."""
    tidied = _tidied(name)
    texts = {tidied, _split_at_capitals(tidied)}
    texts |= {text.translate(_LETTERS_FOR_SIGNS) for text in texts}
    texts |= {_STRETCHED.sub(kept, text) for text in texts for kept in (r"\1", r"\1\1")}
    spellings = set()
    for words in map(_words_of, texts):
        # Case decides what a letter resembles, so it is folded both before and after.
        spellings.add(tuple(skeleton_of(word.casefold()) for word in words))
        spellings.add(tuple(skeleton_of(skeleton_of(word).casefold()) for word in words))
    return spellings


def _tidied(text: str) -> str:
    """Greek capitals lose an accent and Turkish ones gain a dot. Other marks tell words apart."""
    decomposed = unicodedata.normalize("NFKD", visible_part(text, gap=" "))
    return unicodedata.normalize("NFC", _MARKS_OF_CASE.sub("", decomposed))


def _split_at_capitals(text: str) -> str:
    pairs = pairwise(f" {text}")
    return "".join(f" {now}" if last.islower() and now.isupper() else now for last, now in pairs)


def _words_of(text: str) -> list[str]:
    return ["".join(letters) for is_word, letters in groupby(text, _is_of_a_word) if is_word]


def _is_of_a_word(letter: str) -> bool:
    return unicodedata.category(letter).startswith(("L", "M"))

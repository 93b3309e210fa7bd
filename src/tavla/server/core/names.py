"""Which names may be used, and which look alike by Unicode's confusables (UTS 39)."""

from __future__ import annotations

import unicodedata

import icu  # type: ignore[import-untyped]

from tavla.protocol.messages import DELETED

from .refusals import RefusalError

_RESERVED = ("player", "computer", "white", "black", DELETED)  # the page translates these
_NON_JOINER = "\N{ZERO WIDTH NON-JOINER}"  # Persian names need it
_CHECKER = icu.SpoofChecker()
_IGNORABLE = icu.UnicodeSet("[:Default_Ignorable_Code_Point:]")
_MARKS_AND_SEPARATORS = ("M", "Z")  # how their Unicode categories begin
# Letters and symbols without ink. A font may draw each as a gap, or as nothing at all.
_GAPS = (
    "\N{HANGUL CHOSEONG FILLER}"
    "\N{HANGUL JUNGSEONG FILLER}"
    "\N{HANGUL FILLER}"
    "\N{HALFWIDTH HANGUL FILLER}"
    "\N{BRAILLE PATTERN BLANK}"
    "\N{IDEOGRAPHIC HALF FILL SPACE}"
    "\N{OBJECT REPLACEMENT CHARACTER}"
    "\N{KHITAN SMALL SCRIPT FILLER}"
    "\N{MUSICAL SYMBOL NULL NOTEHEAD}"
    "\U00013441\U00013442"  # the blanks among the Egyptian hieroglyphs
)
# Unicode confuses the letters of each pair, but readers of that alphabet do not, and real names
# differ by them alone: پریا and ثریا are Paria and Soraya.
_DISTINCT_LETTERS = [set(pair) for pair in ("پث", "գզ", "ոռ", "γυ", "οσ", "гу", "вь")]  # noqa: RUF001


def checked_name(text: str) -> str:
    """Return a new name, tidied.

    Raise RefusalError if it is blank, looks like a reserved word, or holds a character that could
    hide or reorder the text around it.
    """
    name = sign_in_name(text)
    if is_blank(name) or any(look_alike(name, word) for word in _RESERVED):
        raise RefusalError("bad_name", "that name cannot be used")
    return name


def sign_in_name(text: str) -> str:
    """Return a name to sign in under, tidied, or raise RefusalError.

    This allows more than `checked_name`, since an old account may have a name that no new one can.
    """
    name = _single_spaced(unicodedata.normalize("NFC", text))
    visible = name.replace(_NON_JOINER, "")
    if not visible.strip() or not visible.isprintable() or key_of(name) in _RESERVED:
        raise RefusalError("bad_name", "that name cannot be used")
    return name


def key_of(name: str) -> str:
    """Return the key that an account signs in under, which ignores case and spacing."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return _single_spaced(folded.replace(_NON_JOINER, ""))


def is_blank(name: str) -> bool:
    """Return whether a name shows nothing, or only marks that have no letter to sit on."""
    categories = [unicodedata.category(letter) for letter in visible_part(name, gap="")]
    return all(category.startswith(_MARKS_AND_SEPARATORS) for category in categories)


def shapes_of(name: str) -> frozenset[str]:
    """Return keys for finding look-alikes. Two names that look alike share at least one."""
    shapes = set()
    for gap in ("", " "):
        text = _single_spaced(unicodedata.normalize("NFKC", visible_part(name, gap)))
        # Case does not tell names apart, but it decides what a letter resembles: a capital I
        # passes for a small L. So case is folded both before and after the comparison.
        shapes.add(skeleton_of(text.casefold()))
        shapes.add(skeleton_of(skeleton_of(text).casefold()))
        # Normalising turns a few look-alikes into other letters, as it does the lunate sigma.
        unnormalised = _single_spaced(visible_part(name, gap))
        shapes.add(skeleton_of(skeleton_of(unnormalised).casefold()))
    return frozenset(shapes)


def look_alike(first: str, second: str) -> bool:
    """Return whether a reader could take one name for the other."""
    pairs = zip(first.casefold(), second.casefold(), strict=False)
    if len(first) == len(second) and any(set(pair) in _DISTINCT_LETTERS for pair in pairs):
        is_padded = visible_part(first + second, gap="") != first + second
        if not is_padded:  # hidden characters could shift one name against the other
            return False
    return not shapes_of(first).isdisjoint(shapes_of(second))


def _single_spaced(text: str) -> str:
    return " ".join(text.split())


def visible_part(name: str, gap: str) -> str:
    """Return a name without its invisible characters, and with `gap` for each inkless one."""
    spaced = name.translate(dict.fromkeys(map(ord, _GAPS), gap))
    return "".join(letter for letter in spaced if not _IGNORABLE.contains(letter))


def skeleton_of(text: str) -> str:
    """Return a text with each character replaced by the one that stands for its look-alikes."""
    return str(_CHECKER.getSkeleton(0, text))

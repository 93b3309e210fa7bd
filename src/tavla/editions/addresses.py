"""Checking the addresses that an operator has written into the page."""

from __future__ import annotations

import re
from typing import NamedTuple

from tavla.rules import SettingsError
from tavla.rules.errors import quoted

_SERVER = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?")
_PAGE = re.compile(r"https?://[^\s/]\S*")
_EMAIL = re.compile(r"[^\s@:/]+@[^\s@:/]+")


class Links(NamedTuple):
    """The addresses of the operator's privacy policy, terms and contact. Any may be empty."""

    privacy: str = ""
    terms: str = ""
    contact: str = ""


def checked_links(privacy: str = "", terms: str = "", contact: str = "") -> Links:
    """Return the links, or raise SettingsError. The contact may be an e-mail address."""
    for what, address in (("privacy policy", privacy), ("terms", terms)):
        if address and not _PAGE.fullmatch(address):
            raise SettingsError(f"the address of the {what} must begin with https:// or http://")
    mailbox = contact.removeprefix("mailto:")
    if _EMAIL.fullmatch(mailbox):
        contact = f"mailto:{mailbox}"
    elif contact and not _PAGE.fullmatch(contact):
        raise SettingsError("the contact must be an e-mail address, or begin with https://")
    return Links(privacy, terms, contact)


def checked_server(address: str) -> str:
    """Return a server's origin, or raise SettingsError."""
    origin = address.lower().removesuffix("/")
    if not _SERVER.fullmatch(origin):
        example = "a server's address is an origin with no path, such as https://tavla.example"
        raise SettingsError(f"{example}; {quoted(address)} is not")
    return origin

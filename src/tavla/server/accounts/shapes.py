"""What the routes of accounts take and give."""

from __future__ import annotations

from typing import Annotated

from pydantic import BaseModel, Field

from tavla.protocol.messages import SHORTEST_PASSWORD
from tavla.server.core.shapes import Name, RequestBody
from tavla.server.play.shapes import MatchView

_Password = Annotated[str, Field(max_length=200)]
_NewPassword = Annotated[str, Field(min_length=SHORTEST_PASSWORD, max_length=200)]


class Newcomer(RequestBody):
    """The name that a new guest will play under. It need not be unique."""

    name: Name


class Credentials(Newcomer):
    """A name that an account has claimed, and its password."""

    password: _Password


class Claim(Newcomer):
    """A name to log in under, and a new password. To change a password, give the old one too."""

    password: _NewPassword
    old_password: _Password = ""
    wants_recovery_code: bool = False


class NameChange(Newcomer):
    """Another name to log in under, and the account's password, which stays as it is."""

    password: _Password


class Confirmation(RequestBody):
    """The account's password, which shows that its owner is at the device."""

    password: _Password


class Recovery(Newcomer):
    """A claimed name, its recovery code, and the password that it is to have from now on."""

    code: _Password
    password: _NewPassword


class RecoveryCode(BaseModel):
    """A code that replaces a forgotten password once. The server cannot show it again."""

    recovery_code: str


class Token(BaseModel):
    """The secret of one login. Send it as `Authorization: Bearer TOKEN`."""

    token: str


class Recovered(Token, RecoveryCode):
    """A login for this device, and the recovery code that replaces the used one."""


class Rating(BaseModel):
    """An account's rating in one variant. `experience` is the sum of its rated lengths."""

    variant: str
    rating: float
    experience: int
    is_provisional: bool


class Device(BaseModel):
    """One signed-in device. `is_this` marks the one that made the request.

    `last_used` may be up to an hour early, and is null until the server has noted a use.
    """

    id: str
    created: int
    is_this: bool
    browser: str | None
    system: str | None
    last_used: int | None


class NameLock(BaseModel):
    """After a rename by the operator, the only `name` that an account may claim `until` a date.

    It is the given name, with a number for a guest if another account has claimed that one.
    """

    name: str
    until: int


class AccountView(BaseModel):
    """An account, as its owner sees it.

    `matches` are those that have not ended, and `profile` is the kept profile's revision.
    `recovery_code_made` is a date, or null if the account has no such code.
    """

    id: str
    name: str
    has_password: bool
    is_bot: bool
    ratings: list[Rating]
    logins: list[Device]
    matches: list[MatchView]
    profile: int
    recovery_code_made: int | None
    name_lock: NameLock | None


class Revision(BaseModel):
    """The revision of the profile that the server keeps. Each save raises it."""

    revision: int

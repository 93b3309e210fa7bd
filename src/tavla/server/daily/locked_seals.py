"""The secrets that a backup keeps only under the operator's key: seeds, and the VAPID keys."""

from __future__ import annotations

import json
import os
from pathlib import Path

import sqlalchemy as sa
from cryptography.fernet import Fernet, InvalidToken

from tavla.rules import TavlaError
from tavla.server.core.schema import daily, seals

from . import push_keys
from .push_keys import KeyPair

_VERSION = 1
_SEALS_IN_A_PART = 1000
_OWNER_ONLY = 0o600
_LONGEST_KEY_FILE_BYTES = 200

# Only a backup has this table. Each `token` is a Fernet token of {code: seed and salt, in hex}.
_LOCKED = sa.Table(
    "locked_seals",
    sa.MetaData(),
    sa.Column("part", sa.Integer, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("token", sa.LargeBinary, nullable=False),
)
# Its one `token` is a Fernet token of the pair of keys, as a JSON list.
_LOCKED_PUSH_KEYS = sa.Table(
    "locked_push_keys",
    sa.MetaData(),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("token", sa.LargeBinary, nullable=False),
)


def write_new_key(file: Path) -> None:
    """Make a key in a file that only its owner may read, or raise TavlaError if that exists."""
    try:
        descriptor = os.open(file, os.O_CREAT | os.O_EXCL | os.O_WRONLY, _OWNER_ONLY)
    except FileExistsError:
        raise TavlaError(f"{file} already exists, and backups may depend on it") from None
    with os.fdopen(descriptor, "wb") as opened:
        opened.write(Fernet.generate_key() + b"\n")


def read_key(file: Path) -> Fernet:
    """Return the key in a file, or raise TavlaError."""
    try:
        with file.open("rb") as opened:
            return Fernet(opened.read(_LONGEST_KEY_FILE_BYTES).strip())
    except FileNotFoundError:
        raise TavlaError(f"there is no key at {file}: `tavla backup-key` makes one") from None
    except ValueError:
        raise TavlaError(f"{file} is not a key that `tavla backup-key` has made") from None


def lock(server: sa.Connection, backup: sa.Connection, key: Fernet) -> None:
    """Copy a server's seals and its VAPID keys into a backup, encrypted."""
    # An earlier release's database has no such table.
    has_push = sa.inspect(server).has_table(daily.push_keys.name)
    if has_push and (pair := push_keys.stored(server)):
        _LOCKED_PUSH_KEYS.create(backup)
        token = key.encrypt(json.dumps(pair).encode())
        backup.execute(_LOCKED_PUSH_KEYS.insert().values(version=_VERSION, token=token))
    _LOCKED.create(backup)
    rows = server.execute(seals.select().execution_options(yield_per=_SEALS_IN_A_PART))
    for part in rows.partitions():
        secrets = {row.match: row.secret.hex() for row in part}
        token = key.encrypt(json.dumps(secrets).encode())
        backup.execute(_LOCKED.insert().values(version=_VERSION, token=token))


def unlock(backup: sa.Connection, key: Fernet | None) -> dict[str, bytes]:
    """Return a backup's seals by the codes of their matches.

    Raise TavlaError if it has any, and the key is missing or is not the one that locked them.
    """
    secrets: dict[str, bytes] = {}
    for text in _texts_in(backup, _LOCKED, key):
        secrets |= {code: bytes.fromhex(secret) for code, secret in json.loads(text).items()}
    return secrets


def unlock_push_keys(backup: sa.Connection, key: Fernet | None) -> KeyPair | None:
    """Return a backup's VAPID keys if it has them locked, and raise as `unlock` does."""
    texts = _texts_in(backup, _LOCKED_PUSH_KEYS, key)
    return KeyPair(*json.loads(texts[0])) if texts else None


def _texts_in(backup: sa.Connection, table: sa.Table, key: Fernet | None) -> list[bytes]:
    if not sa.inspect(backup).has_table(table.name):
        return []
    rows = backup.execute(table.select()).all()
    if any(row.version != _VERSION for row in rows):
        raise TavlaError("the backup's secrets were encrypted by a later release")
    return [_decrypted(row.token, key) for row in rows]


def _decrypted(token: bytes, key: Fernet | None) -> bytes:
    if key is None:
        raise TavlaError(
            "the backup holds secrets under a key, and nothing was changed. Give it with --key, "
            "or give up its running matches and its notifications' keys with --void-running"
        )
    try:
        return key.decrypt(token)
    except InvalidToken:
        raise TavlaError(
            "that key does not open this backup, or the backup is damaged. Nothing was changed"
        ) from None

"""The VAPID keys that tell a push service which server is sending, and the keys of a browser."""

from __future__ import annotations

import base64
from typing import NamedTuple

import sqlalchemy as sa
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tavla.server.core.schema.daily import push_keys
from tavla.server.core.transaction import Transaction

_PRIVATE_KEY_BYTES = 32


class KeyPair(NamedTuple):
    """A server's keys, in base64url."""

    private: str
    public: str


def stored(db: sa.Connection) -> KeyPair | None:
    """Return the keys that all nodes share, or None if no device has asked for them yet."""
    row = db.execute(sa.select(push_keys.c.private, push_keys.c.public)).first()
    return KeyPair(*row) if row else None


def stored_or_new(transaction: Transaction) -> KeyPair:
    """Return the keys, and make them if there are none."""
    if keys := stored(transaction.db):
        return keys
    key = ec.generate_private_key(ec.SECP256R1())
    private = key.private_numbers().private_value.to_bytes(_PRIVATE_KEY_BYTES)
    public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    keys = KeyPair(_encoded(private), _encoded(public))
    store(transaction.db, keys)
    return keys


def store(db: sa.Connection, keys: KeyPair) -> None:
    """Keep the keys of a server that has none."""
    db.execute(push_keys.insert().values(id=1, **keys._asdict()))


def checked_browser_key(text: str) -> str:
    """Return a subscription's `p256dh`, or raise ValueError if nothing can be encrypted to it."""
    point = base64.urlsafe_b64decode(text + "==")
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    return text


def _encoded(value: bytes) -> str:
    return base64.urlsafe_b64encode(value).decode().rstrip("=")

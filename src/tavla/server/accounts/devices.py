"""An account's signed-in devices, as its owner is shown them."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.server.core.identity import Login
from tavla.server.core.schema import logins
from tavla.server.core.schema.people import devices

from .shapes import Device


def devices_of(db: sa.Connection, login: Login) -> list[Device]:
    """Return an account's devices: the caller's own, and then the latest used first."""
    last_seen = sa.func.coalesce(devices.c.last_used, logins.c.created)
    is_this = (logins.c.id == login.id).label("is_this")
    query = (
        sa.select(logins, devices.c.browser, devices.c.system, devices.c.last_used, is_this)
        .outerjoin_from(logins, devices, devices.c.login == logins.c.id)
        .where(logins.c.account == login.person.id)
        .order_by(is_this.desc(), last_seen.desc())
    )
    return [Device.model_validate(dict(row)) for row in db.execute(query).mappings()]

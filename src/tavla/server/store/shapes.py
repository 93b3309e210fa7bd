"""What the routes of the store take and give."""

from __future__ import annotations

from typing import Annotated

from pydantic import BaseModel

from tavla.career.state import Purchase
from tavla.server.core.shapes import SHARED_TYPE, RequestBody

Grants = dict[str, Annotated[Purchase, SHARED_TYPE]]
"""What an account has paid for, by the id of each checkout."""


class Purchases(BaseModel):
    """What an account has paid for, and whether a checkout of its own may still be paid."""

    grants: Grants
    has_open_checkout: bool


class Order(RequestBody):
    """The key of a product to buy. The server sets the price."""

    product: str


class Offer(BaseModel):
    """A product on sale. The last `decimals` digits of `price` follow the decimal point."""

    product: str
    price: int
    currency: str
    decimals: int
    gems: int


class Checkout(BaseModel):
    """The address of the page where the buyer pays."""

    url: str

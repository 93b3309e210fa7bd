"""What the store sells, and what has been bought. Payments and refunds may come in any order."""

from __future__ import annotations

from typing import NamedTuple, Protocol

import sqlalchemy as sa

from tavla.career.catalogue import PASS_DAYS
from tavla.career.state import Grant

from .schema import purchases, refunds
from .work import Work


class Product(NamedTuple):
    """`price` is in the currency's smallest unit. Coins are staked, so they are never sold."""

    title: str
    price: int
    gems: int = 0
    pass_days: int = 0
    no_ads: bool = False


PRODUCTS = {
    "gems_small": Product("100 gems", 199, gems=100),
    "gems_medium": Product("300 gems", 499, gems=300),
    "gems_large": Product("700 gems", 999, gems=700),
    "pass": Product("Royale Pass, 30 days", 399, pass_days=PASS_DAYS),
    "no_ads": Product("No advertisements", 499, no_ads=True),
}


class Paid(NamedTuple):
    """A checkout has been paid."""

    checkout: str
    payment: str | None


class Refunded(NamedTuple):
    """A payment has been returned in full."""

    payment: str


class Provider(Protocol):
    """Whoever takes the money. An app store's billing would be another."""

    def checkout(self, product: Product, account: str) -> tuple[str, str]:
        """Begin a purchase. Returns its id, and the address to send the buyer to."""

    def read(self, body: bytes, signature: str) -> Paid | Refunded | None:
        """What a notification says, if it matters. Raises RefusalError unless it is genuine."""


def begin(work: Work, checkout: str, account: str, product: Product) -> None:
    """Note what a checkout is for. The goods are fixed now, whatever the catalogue becomes."""
    goods = {"gems": product.gems, "pass_days": product.pass_days, "no_ads": product.no_ads}
    work.db.execute(purchases.insert().values(id=checkout, account=account, goods=goods))


def record(work: Work, news: Paid | Refunded) -> None:
    """Safe to repeat. A checkout that this server did not begin is ignored."""
    if isinstance(news, Paid):
        unpaid = purchases.update().filter_by(id=news.checkout, paid=None)
        work.db.execute(unpaid.values(paid=work.wall, payment=news.payment))
    elif not work.db.scalar(refunds.select().filter_by(payment=news.payment)):
        work.db.execute(refunds.insert().values(payment=news.payment))


def grants_of(db: sa.Connection, account: str) -> dict[str, Grant]:
    """An account's paid purchases."""
    both = purchases.outerjoin(refunds, refunds.c.payment == purchases.c.payment)
    query = sa.select(purchases, refunds.c.payment.label("refund")).select_from(both)
    rows = db.execute(query.where(purchases.c.account == account, purchases.c.paid.is_not(None)))
    return {
        row.id: Grant(
            time=row.paid,
            gems=row.goods["gems"],
            pass_days=row.goods["pass_days"],
            no_ads=row.goods["no_ads"],
            refunded=row.refund is not None,
        )
        for row in rows
    }

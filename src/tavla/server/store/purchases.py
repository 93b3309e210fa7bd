"""Purchases in the database. Payments, refunds and disputes may be reported in any order."""

from __future__ import annotations

import sqlalchemy as sa

from tavla.career.state import Purchase
from tavla.server.core.feeds import Feed, Reading
from tavla.server.core.schema import disputes, purchases, refunds
from tavla.server.core.transaction import Transaction

from .products import Product
from .provider import Closed, Disputed, News, Paid, Refunded
from .shapes import Purchases

_BETWEEN_QUESTIONS_MS = 1000
_MOST_QUESTIONS_AT_ONCE = 4


def begin(transaction: Transaction, checkout: str, account: str, product: Product) -> None:
    """Note what a checkout is for. The goods are fixed now, whatever the catalogue becomes."""
    goods = {"gems": product.gems, "pass_days": product.pass_days, "no_ads": product.no_ads}
    transaction.db.execute(purchases.insert().values(id=checkout, account=account, goods=goods))
    transaction.touch(PURCHASES.route, account)


def record(transaction: Transaction, news: News) -> None:
    """Store what the provider has reported, which is safe to repeat.

    A checkout that this server did not begin is ignored.
    """
    db = transaction.db
    wall = transaction.wall
    match news:
        case Paid():
            unpaid = purchases.update().filter_by(id=news.checkout, paid=None)
            db.execute(unpaid.values(paid=wall, payment=news.payment))
        case Closed():
            db.execute(purchases.update().filter_by(id=news.checkout).values(closed=wall))
        case Refunded():
            db.execute(refunds.delete().filter_by(payment=news.payment))
            db.execute(refunds.insert().values(payment=news.payment, noted=wall))
        case Disputed():
            _record_dispute(db, news)
    _tell_buyer(transaction, news)


def worth_asking(db: sa.Connection, account: str, wall: int) -> list[str]:
    """Return a few of an account's unsettled checkouts, those longest unasked about first."""
    asked = sa.func.coalesce(purchases.c.asked, 0)
    unsettled = sa.select(purchases.c.id).filter_by(account=account, paid=None, closed=None)
    due = unsettled.where(asked <= wall - _BETWEEN_QUESTIONS_MS)
    return list(db.scalars(due.order_by(asked).limit(_MOST_QUESTIONS_AT_ONCE)))


def record_answer(transaction: Transaction, checkout: str, answer: list[News]) -> None:
    """Note that the provider was asked about a checkout, and record all that it said."""
    transaction.db.execute(purchases.update().filter_by(id=checkout).values(asked=transaction.wall))
    for news in answer:
        record(transaction, news)


def has_old_refund(db: sa.Connection, payment: str) -> bool:
    """Return whether a payment has a refund of revision 2, which may have been a lost dispute."""
    return db.scalar(refunds.select().filter_by(payment=payment, noted=None)) is not None


def turn_refund_into_dispute(transaction: Transaction, dispute: Disputed) -> None:
    """Record that what revision 2 kept as a refund was the loss of this dispute."""
    old_refund = refunds.delete().filter_by(payment=dispute.payment, noted=None)
    if transaction.db.execute(old_refund).rowcount > 0:
        _record_dispute(transaction.db, dispute._replace(is_won=False))


def grants_of(db: sa.Connection, account: str) -> dict[str, Purchase]:
    """Return an account's paid purchases, by the id of each checkout."""
    of_payment = disputes.c.payment == purchases.c.payment
    lost = sa.select(sa.func.count()).where(of_payment, disputes.c.was_lost)
    query = sa.select(
        purchases,
        sa.exists().where(refunds.c.payment == purchases.c.payment).label("is_refunded"),
        lost.where(~disputes.c.is_won).scalar_subquery().label("losses"),
        lost.where(disputes.c.is_won).scalar_subquery().label("restorations"),
    ).where(purchases.c.account == account, purchases.c.paid.is_not(None))
    grants = {}
    for row in db.execute(query):
        grants[row.id] = Purchase(
            time=row.paid,
            gems=row.goods["gems"],
            pass_days=row.goods["pass_days"],
            no_ads=row.goods["no_ads"],
            refunded=bool(row.is_refunded or row.losses),
        )
        if row.restorations:
            grants[row.id]["restorations"] = row.restorations
    return grants


def has_removed_ads(db: sa.Connection, account: str) -> bool:
    """Return whether an account has paid to remove advertisements, and not been refunded."""
    grants = grants_of(db, account).values()
    return any(grant["no_ads"] and not grant["refunded"] for grant in grants)


def own_purchases(reading: Reading) -> Purchases:
    """List what the caller has paid for, as far as the provider has told the server."""
    unsettled = sa.select(purchases.c.id).filter_by(account=reading.key, paid=None, closed=None)
    return Purchases(
        grants=grants_of(reading.db, reading.key),
        has_open_checkout=reading.db.scalar(unsettled.limit(1)) is not None,
    )


PURCHASES = Feed("account/purchases", Purchases, own_purchases)


def _tell_buyer(transaction: Transaction, news: News) -> None:
    buyer = sa.select(purchases.c.account)
    if isinstance(news, Paid | Closed):
        buyer = buyer.filter_by(id=news.checkout)
    else:
        buyer = buyer.filter_by(payment=news.payment)
    if account := transaction.db.scalar(buyer):
        transaction.touch(PURCHASES.route, account)


def _record_dispute(db: sa.Connection, news: Disputed) -> None:
    """Each flag is only ever set, so the order of the notifications does not matter."""
    key = {"payment": news.payment, "id": news.dispute}
    flag = {"is_won": True} if news.is_won else {"was_lost": True}
    is_known = db.execute(disputes.update().filter_by(**key).values(flag)).rowcount > 0
    if not is_known:
        db.execute(disputes.insert().values(key | {"was_lost": False, "is_won": False} | flag))

"""Stripe Checkout as the store's provider."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import stripe
from structlog import get_logger

from tavla.server.core.config import Config
from tavla.server.core.rate_limits import RateLimits
from tavla.server.core.refusals import RefusalError

from .products import Product
from .provider import Closed, Disputed, NewCheckout, News, Paid, Refunded

_SETTLED = ("checkout.session.completed", "checkout.session.async_payment_succeeded")
_FAILED_PAYMENT = ("requires_payment_method", "canceled")
_PRICE_FAULTS = (
    "amount_too_small",
    "amount_too_large",
    "invalid_charge_amount",
    "invalid_charge_amount_no_decimal_compatible",
)
_TIMEOUT_SECONDS = 15
_RETRIES = 2  # the library gives every try of one request the same idempotency key


class StripeCheckout:
    """The `Provider` that sends buyers to Stripe's own payment page."""

    def __init__(self, config: Config, limits: RateLimits) -> None:
        assert config.stripe_key
        assert config.stripe_webhook_secret
        self._currency = config.currency
        self._home = config.public_url.rstrip("/")
        self._secret = config.stripe_webhook_secret.get_secret_value()
        self._client = stripe.StripeClient(
            config.stripe_key.get_secret_value(),
            base_addresses={"api": config.stripe_api.rstrip("/")} if config.stripe_api else None,
            http_client=stripe.RequestsClient(timeout=_TIMEOUT_SECONDS),
            max_network_retries=_RETRIES,
        )
        self._limits = limits

    def checkout(self, product: Product, account: str) -> NewCheckout:
        """Create a Checkout Session, and return the page where the buyer pays."""
        with _reporting_failure("checkout failed", product=product.title, price=product.price):
            session = self._client.v1.checkout.sessions.create(
                {
                    "mode": "payment",
                    "client_reference_id": account,
                    "line_items": [
                        {
                            "quantity": 1,
                            "price_data": {
                                "currency": self._currency,
                                "unit_amount": product.price,
                                "product_data": {"name": product.title},
                            },
                        }
                    ],
                    "success_url": f"{self._home}/#/store/thanks",
                    "cancel_url": f"{self._home}/#/store",
                }
            )
        return NewCheckout(session.id, session.url or "")

    def look_up(self, checkout: str) -> list[News]:
        """Retrieve a Checkout Session, with its charge in case a refund was missed too."""
        with _reporting_failure("a checkout could not be looked up", checkout=checkout):
            session = self._client.v1.checkout.sessions.retrieve(
                checkout, {"expand": ["payment_intent.latest_charge"]}
            ).to_dict()
        intent = _as_object(session.get("payment_intent"))
        if session.get("payment_status") == "paid":
            paid = Paid(checkout, intent.get("id"))
            return [paid, Refunded(intent["id"])] if _was_refunded(intent) else [paid]
        has_failed = session.get("status") == "complete" and intent.get("status") in _FAILED_PAYMENT
        has_expired = session.get("status") == "expired"
        return [Closed(checkout)] if has_failed or has_expired else []

    def is_refunded(self, payment: str) -> bool:
        """Retrieve a PaymentIntent, and return whether its charge has been refunded."""
        with _reporting_failure("a payment could not be looked up", payment=payment):
            intent = self._client.v1.payment_intents.retrieve(
                payment, {"expand": ["latest_charge"]}
            )
        return _was_refunded(intent.to_dict())

    def read(self, body: bytes, signature: str) -> News | None:
        """Check a webhook's signature, and return its news of a payment, refund or dispute."""
        self._require_signature(body, signature)
        event = json.loads(body)
        kind = event.get("type", "")
        subject = event.get("data", {}).get("object", {})
        payment = subject.get("payment_intent")
        # A session can complete unpaid: a bank debit is paid, or fails, days later.
        if kind in _SETTLED and subject.get("payment_status") == "paid":
            return Paid(subject["id"], payment)
        if payment and kind == "charge.refunded" and subject.get("refunded"):
            return Refunded(payment)
        status = subject.get("status")
        if payment and kind.startswith("charge.dispute.") and status in ("won", "lost"):
            return Disputed(payment, subject.get("id", payment), is_won=status == "won")
        return None

    def _require_signature(self, body: bytes, signature: str) -> None:
        try:
            tolerance = stripe.Webhook.DEFAULT_TOLERANCE
            stripe.WebhookSignature.verify_header(body.decode(), signature, self._secret, tolerance)
        except (stripe.SignatureVerificationError, ValueError, TypeError) as error:
            if self._limits.try_spend("logged bad signatures", ""):  # anybody can send one
                is_stripes = isinstance(error, stripe.SignatureVerificationError)
                get_logger().warning(
                    "a webhook had a bad signature",
                    cause=str(error) if is_stripes else "it is malformed",
                    advice="check TAVLA_STRIPE_WEBHOOK_SECRET and this machine's clock",
                )
            raise RefusalError("bad_signature", "the signature is wrong, or too old") from None


@contextmanager
def _reporting_failure(event: str, **context: object) -> Iterator[None]:
    """Log what Stripe said for the operator, and raise a RefusalError for the buyer."""
    try:
        yield
    except stripe.StripeError as error:
        is_about_the_key = isinstance(error, stripe.AuthenticationError | stripe.PermissionError)
        get_logger().error(
            event,
            cause=type(error).__name__,
            status=error.http_status,
            code=error.code,
            # Stripe's own sentence would quote a part of the key.
            message="check TAVLA_STRIPE_KEY" if is_about_the_key else error.user_message,
            request=error.request_id,
            **context,
        )
        if is_about_the_key:
            raise RefusalError("payment_refused", "Stripe refused this store's key") from None
        if isinstance(error, stripe.InvalidRequestError | stripe.CardError):
            code = "price_refused" if error.code in _PRICE_FAULTS else "payment_refused"
            raise RefusalError(code, f"Stripe refused: {error.user_message}") from None
        if isinstance(error, stripe.APIConnectionError):
            raise RefusalError("unavailable", "the payment provider did not answer") from None
        raise RefusalError("unavailable", "the payment provider is busy or failing") from None


def _as_object(field: dict[str, Any] | str | None) -> dict[str, Any]:
    """Stripe gives a related object whole if it was expanded, and otherwise as its id."""
    return field if isinstance(field, dict) else {"id": field}


def _was_refunded(intent: dict[str, Any]) -> bool:
    return bool(_as_object(intent.get("latest_charge")).get("refunded"))

"""Stripe Checkout as the store's provider."""

from __future__ import annotations

import json

import stripe
from structlog import get_logger

from .config import Config
from .purchases import Paid, Product, Refunded
from .refusals import RefusalError

_SETTLED = ("checkout.session.completed", "checkout.session.async_payment_succeeded")


class StripeCheckout:
    """Implements `Provider`."""

    def __init__(self, config: Config) -> None:
        assert config.stripe_key
        assert config.stripe_webhook_secret
        self._currency, self._home = config.currency, config.public_url.rstrip("/")
        self._secret = config.stripe_webhook_secret.get_secret_value()
        self._client = stripe.StripeClient(
            config.stripe_key.get_secret_value(),
            base_addresses={"api": config.stripe_api.rstrip("/")} if config.stripe_api else None,
            http_client=stripe.RequestsClient(timeout=15),
        )

    def checkout(self, product: Product, account: str) -> tuple[str, str]:
        """Create a Checkout Session."""
        try:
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
        except stripe.StripeError as error:
            get_logger().error(
                "checkout failed", cause=type(error).__name__, status=error.http_status
            )
            raise RefusalError("unavailable", "the payment provider did not answer") from None
        return session.id, session.url or ""

    def read(self, body: bytes, signature: str) -> Paid | Refunded | None:
        """A session can complete unpaid: a bank debit is paid, or fails, days later."""
        try:
            tolerance = stripe.Webhook.DEFAULT_TOLERANCE
            stripe.WebhookSignature.verify_header(body.decode(), signature, self._secret, tolerance)
        except (stripe.SignatureVerificationError, ValueError, TypeError):
            raise RefusalError("bad_signature", "the signature is wrong, or too old") from None
        event = json.loads(body)
        kind, subject = event.get("type"), event.get("data", {}).get("object", {})
        payment = subject.get("payment_intent")
        if kind in _SETTLED and subject.get("payment_status") == "paid":
            return Paid(subject["id"], payment)
        is_refunded = kind == "charge.refunded" and subject.get("refunded")
        is_lost = kind == "charge.dispute.closed" and subject.get("status") == "lost"
        return Refunded(payment) if payment and (is_refunded or is_lost) else None

"""One node's store: its products, its provider, and the threads that wait for him."""

from __future__ import annotations

import asyncio
from concurrent.futures import ThreadPoolExecutor

from tavla.server.core.node import Node

from .delivery import Delivery
from .products import Product, on_sale
from .provider import NewCheckout, Provider

_CHECKOUTS_AT_ONCE = 16


class Store:
    """What is on sale here, and who takes the money."""

    def __init__(self, node: Node, products: dict[str, Product], provider: Provider) -> None:
        self.products = products
        self.provider = provider
        self.delivery = Delivery(node, provider)
        # A slow provider holds a thread for long, so these are not shared with anything else.
        self._threads = ThreadPoolExecutor(_CHECKOUTS_AT_ONCE, "checkout")

    async def begin_checkout(self, product: Product, account: str) -> NewCheckout:
        """Ask the provider for a page where an account can pay, or raise RefusalError."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, self.provider.checkout, product, account)


def open_store(node: Node) -> Store | None:
    """Return the store, or None if the operator has given no key for Stripe."""
    if not node.config.stripe_key:
        return None
    from .stripe_checkout import StripeCheckout  # slow to load

    return Store(node, on_sale(node.config), StripeCheckout(node.config, node.limits))

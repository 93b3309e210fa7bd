from contextlib import ExitStack

import pytest

from tests.browser.rig import Server
from tests.online import OnlineTable


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture
def table(server):
    """Makes tables with two players at them."""
    with ExitStack() as stack:
        yield lambda at=server, **terms: OnlineTable(at, stack, **terms)

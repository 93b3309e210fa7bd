from contextlib import ExitStack

import pytest

from tavla.server.core.database import file_url
from tests.support.online_players import OnlineTable
from tests.support.server_data import server_data_on


@pytest.fixture
def house(tmp_path):
    with server_data_on(file_url(tmp_path / "tavla.db")) as opened:
        yield opened


@pytest.fixture
def table(server):
    """Makes tables with two players at them."""
    with ExitStack() as stack:
        yield lambda at=server, **terms: OnlineTable(at, stack, **terms)

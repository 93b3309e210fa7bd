import pytest

from tests.other_browsers.launch import firefox, webkit
from tests.other_browsers.visitor import Visitor


@pytest.fixture(params=[firefox, webkit], ids=["firefox", "webkit"])
def arrive(request, tmp_path):
    """Opens a site in a new browser. The visitor may meet no error."""
    visitors = []
    with request.param(tmp_path) as browser:

        def make(url):
            visitors.append(Visitor(browser, url))
            return visitors[-1]

        yield make
        for visitor in visitors:
            assert visitor.errors() == []

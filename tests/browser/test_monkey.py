import pytest

from tests.browser.monkey import FAMILIES, rampage


@pytest.mark.long
@pytest.mark.parametrize("family", FAMILIES)
def test_a_monkey_breaks_nothing(arrive, family):
    assert rampage(arrive(speed="fast"), FAMILIES[family], 50) > 2

import re
from pathlib import Path

import pytest

MANUAL = (Path(__file__).parents[1] / "docs" / "python.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("code", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL), ids=len)
def test_the_examples_hold(code):
    assert "assert" in code
    exec(code, {})

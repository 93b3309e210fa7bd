"""Running Python inside Pyodide, on exactly what the page ships."""

import json
import subprocess
from pathlib import Path

WEB = Path(__file__).parents[2] / "web"


def in_pyodide(code):
    """The JSON that `code` prints."""
    command = [WEB / "node_modules" / ".bin" / "tsx", "build/shipped.ts"]
    return json.loads(subprocess.check_output(command, input=code, text=True, cwd=WEB))

"""Evaluations a second: native, wasm and GNU Backgammon's own calibration. Run it when idle."""

from __future__ import annotations

import re
import shutil
import subprocess
from statistics import fmean

from tavla.native.library import load_net
from tests.app.pyodide import in_pyodide

from .evaluations import evaluation_rates
from .report import table, with_error

_IN_WASM = """
import bridge
from benchmarks.evaluations import evaluation_rates
print(evaluation_rates(bridge.net_loader(host)))
"""


def gnubg_rates() -> list[float]:
    """What `calibrate` reports, on one thread."""
    commands = "set threads 1\n" + "calibrate 100\n" * 5
    gnubg = shutil.which("gnubg") or "/usr/games/gnubg"
    output = subprocess.check_output([gnubg, "-t", "-q"], input=commands, text=True)
    return [float(rate) for rate in re.findall(r"Calibration result: (\d+)", output)]


if __name__ == "__main__":
    peer = gnubg_rates()
    rates = {"gnubg": peer, "native": evaluation_rates(load_net), "wasm": in_pyodide(_IN_WASM)}
    table(
        ("Build", "Evaluations a second", "Times gnubg"),
        ((k, with_error(v, 0), f"{fmean(v) / fmean(peer):.1f}") for k, v in rates.items()),
    )

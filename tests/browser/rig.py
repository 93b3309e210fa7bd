"""Chromium and the server, for browser tests and benchmarks."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def chromium_path():
    """None means Playwright's own."""
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    return os.environ.get("TAVLA_CHROMIUM") or found


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        try:
            yield browser
        finally:
            browser.close()


class Server:
    """`tavla serve` on a free loopback port."""

    def __init__(self, command=(sys.executable, "-m", "tavla"), cwd=None):
        arguments = [*command, "serve", "--port", "0"]
        self._process = subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, cwd=cwd)
        self.url = re.search(r"http://\S+", self._process.stdout.readline())[0]

    def stop(self):
        self._process.terminate()
        self._process.wait(20)
        self._process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

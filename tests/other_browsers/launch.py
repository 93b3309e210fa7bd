"""Firefox and WebKitGTK, each with a home folder of its own and no way to the internet."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import pytest
from filelock import FileLock
from selenium import webdriver
from selenium.webdriver.remote.client_config import ClientConfig
from urllib3.exceptions import ReadTimeoutError

# tests/install_other_browsers.sh puts geckodriver in the virtual environment, as Debian has none.
_SEARCH_PATH = os.pathsep.join([f"{sys.prefix}/geckodriver/bin", os.environ["PATH"]])
# `make test-long` installs the browsers while its first tests run, and holds this lock meanwhile.
_INSTALLING = FileLock(f"{sys.prefix}/other-browsers.lock")
_WIDTH = 1024
_HEIGHT = 800
_WEBKIT_ANSWERS_WITHIN_SECONDS = 90
_LIGHT_WEBKIT = {
    "GSETTINGS_BACKEND": "memory",
    "JSC_useOMGJIT": "false",  # optimising Python's wasm costs more than it saves in a test
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # with no graphics card, compositing is slow
}
_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
}


class Browser(NamedTuple):
    driver: webdriver.Remote
    downloads: Path


def _program(*names):
    with _INSTALLING:
        for name in names:
            if path := shutil.which(name, path=_SEARCH_PATH):
                return path
    pytest.skip(f"{names[0]} is not installed: `make other-browsers` installs it where it can")


def _environment(home, **more):
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", **more}


@contextmanager
def _dead_end():
    """A proxy that refuses every connection, because its port is held and not listened on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{held.getsockname()[1]}"
        yield webdriver.Proxy(
            {"httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1", "localhost"]}
        )


@contextmanager
def _virtual_screen():
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1600x1000x24"]
    command += ["-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.add_argument(f"--width={_WIDTH}")
    options.add_argument(f"--height={_HEIGHT}")
    downloads = home / "downloads"
    downloads.mkdir()
    preferences = _QUIET_FIREFOX | {
        "browser.download.folderList": 2,  # the folder below
        "browser.download.dir": str(downloads),
        "browser.download.alwaysOpenPanel": False,
        "browser.cache.disk.enable": False,  # so that only the service worker can answer offline
        "browser.cache.memory.enable": False,
        "javascript.options.wasm_optimizingjit": False,  # as for WebKit
    }
    for name, value in preferences.items():
        options.set_preference(name, value)
    # A release of Firefox ignores "services.settings.server" without this variable.
    environment = _environment(home, MOZ_REMOTE_SETTINGS_DEVTOOLS="1")
    # Given a driver's path, Selenium never starts its Manager, which downloads and reports.
    service = webdriver.FirefoxService(_program("geckodriver"), env=environment)
    with _dead_end() as options.proxy, webdriver.Firefox(options, service) as driver:
        yield Browser(driver, downloads)


@contextmanager
def webkit(home):
    driver_path = _program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.add_argument(f"--geometry={_WIDTH}x{_HEIGHT}")
    downloads = home / "downloads"
    downloads.mkdir()
    (home / ".config").mkdir()
    (home / ".config/user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{downloads}"\n')
    with _virtual_screen() as display, _dead_end() as options.proxy:
        environment = _environment(home, DISPLAY=display, **_LIGHT_WEBKIT)
        service = webdriver.WebKitGTKService(driver_path, env=environment)
        try:
            with _webkit_session(service, options) as driver:
                yield Browser(driver, downloads)
        finally:
            service.stop()


def _webkit_session(service, options):
    """WebKitGTK now and then crashes before it has a page, and then its driver never answers."""

    def begin():
        service.start()
        config = ClientConfig(service.service_url, timeout=_WEBKIT_ANSWERS_WITHIN_SECONDS)
        return webdriver.Remote(service.service_url, options=options, client_config=config)

    with suppress(ReadTimeoutError):
        return begin()
    service.stop()
    return begin()

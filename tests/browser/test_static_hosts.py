"""Exported sites on stock nginx: starting, several editions, and browsers that cannot run them."""

import json
import shutil
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tavla.editions import edition_named, export, site_folder
from tests.support.cases import SAMPLES
from tests.support.online_players import eventually
from tests.support.server_process import free_port

WEB = Path(__file__).parents[2] / "web"
SAMPLE = SAMPLES / "browser-v1.json"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
NGINX_CONFIG = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
  include /etc/nginx/mime.types;
  default_type application/octet-stream;
  access_log off;
  client_body_temp_path temp;
  fastcgi_temp_path temp;
  proxy_temp_path temp;
  scgi_temp_path temp;
  uwsgi_temp_path temp;
  server {{
    listen 127.0.0.1:{port};
    root site;
  }}
}}
"""


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


@pytest.fixture(scope="module")
def nginx(tmp_path_factory):
    """The address of a host with the backgammon edition at its root, and tavli in `tavli/`."""
    if not NGINX or not Path("/etc/nginx/mime.types").exists():
        pytest.skip("nginx is not installed: apt-get install nginx-light")
    folder = tmp_path_factory.mktemp("nginx")
    export(edition_named("backgammon"), folder / "site")
    export(edition_named("tavli"), folder / "site" / "tavli")
    port = free_port()
    (folder / "nginx.conf").write_text(NGINX_CONFIG.format(port=port))
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(lambda: is_listening(port))
            yield f"http://127.0.0.1:{port}/"
        finally:
            process.terminate()


@pytest.mark.long
def test_two_editions_on_nginx_keep_their_own_wallet_and_match(arrive, nginx):
    rows = json.loads(SAMPLE.read_text(encoding="utf-8"))
    person = arrive(nginx, language="en")
    person.keep()
    person.stored(rows)
    person.visit()
    person.sees("Resume")

    person.visit("tavli/?lang=en")
    person.tap("Quick Match")
    assert person.wait_for_turn()
    person.sees("Portes")
    stored = person.stored()
    assert stored["current/computer"]["id"] == rows["current/computer"]["id"]
    assert stored["career"]["state"]["seats"] == rows["career"]["state"]["seats"]
    assert "tavli" not in person.page.evaluate("localStorage['tavla-royale']")


@pytest.mark.long
def test_released_data_stays_with_the_edition_that_stored_it(arrive, nginx):
    """The other edition is opened first, and is above it, where Workbox would clear its cache."""
    person = arrive(nginx, service_workers="allow")
    person.keep()
    person.stored(json.loads(SAMPLE.read_text(encoding="utf-8")))
    cache = f"workbox-precache-v2-{nginx}tavli/"
    person.page.evaluate("async name => (await caches.open(name)).add('tavli/index.html')", cache)
    person.page.goto(nginx)
    person.sees("Ready to play offline")
    expect(person.page.get_by_text("Resume")).to_have_count(0)
    assert cache in person.page.evaluate("caches.keys()")
    person.visit("tavli/?lang=en")
    person.sees("Resume")


@pytest.mark.long
def test_a_glance_at_another_edition_does_not_give_it_the_released_data(arrive, nginx):
    person = arrive(nginx, service_workers="allow")
    person.visit("tavli/?lang=en")
    person.sees("Ready to play offline")
    person.keep()
    person.stored(json.loads(SAMPLE.read_text(encoding="utf-8")))
    person.page.evaluate("localStorage.removeItem('tavla-royale-sites')")
    cache = f"workbox-precache-v2-{nginx}"
    person.page.evaluate("async name => (await caches.open(name)).add('index.html')", cache)
    person.page.goto(nginx)
    person.sees("Ready to play offline")
    expect(person.page.get_by_text("Resume")).to_have_count(0)
    person.visit("tavli/?lang=en")
    person.sees("Resume")


@pytest.mark.long
def test_python_starts_on_a_host_with_no_type_for_wasm(person):
    wasm = next(site_folder().glob("runtime/*/pyodide.asm.wasm"))
    person.page.context.route(
        "**/pyodide.asm.wasm",
        lambda route: route.fulfill(path=wasm, content_type="application/octet-stream"),
    )
    person.visit()
    expect(person.page.locator(".purse .coins")).to_have_text("1,000")


@pytest.mark.long
def test_wasm_that_cannot_be_instantiated_is_reported(person):
    person.page.context.route(
        "**/pyodide.asm.wasm",
        lambda route: route.fulfill(body=b"\0asm\1\0\0\0\xff", content_type="application/wasm"),
    )
    person.visit()
    person.tap("Quick Match")
    expect(person.button("Try again")).to_be_visible()
    person.sees("could not start its WebAssembly")


@pytest.mark.parametrize(
    ("lack", "query", "said"),
    [
        ("delete window.WebAssembly", "", "WebAssembly, which is switched off"),
        ("delete Array.prototype.toSorted", "?lang=ru", "слишком стар"),
    ],
)
def test_an_unsuitable_browser_is_told_the_cause(person, lack, query, said):
    person.page.add_init_script(lack)
    person.visit(query)
    expect(person.page.get_by_role("alert")).to_contain_text(said)
    expect(person.page.get_by_role("button")).to_have_count(0)


def test_the_browser_check_is_written_in_es5():
    [script] = site_folder().glob("assets/browser-check-*.js")
    acorn = WEB / "node_modules" / "acorn" / "bin" / "acorn"
    parsed = subprocess.run(["node", acorn, "--ecma5", "--silent", script], capture_output=True)
    assert parsed.returncode == 0, parsed.stderr


@pytest.mark.long
def test_a_site_that_moves_to_another_folder_keeps_its_data(arrive, nginx):
    person = arrive(nginx)
    person.keep()
    person.stored(json.loads(SAMPLE.read_text(encoding="utf-8")))
    sites = [{"folder": "/before/", "edition": "Τάβλι Royale/el", "suffix": ""}]
    listed = json.dumps({"version": 1, "sites": sites})
    person.page.evaluate("text => localStorage['tavla-royale-sites'] = text", listed)
    person.visit("tavli/?lang=en")
    person.sees("Resume")

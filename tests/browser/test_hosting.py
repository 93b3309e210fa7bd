"""Other ways to get the app: a static host, plain http, an update, a wheel and a git URL."""

import shutil
import subprocess
import sys
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tavla.editions import site_folder
from tests.browser.launch import PHONE, launch_options
from tests.browser.person import STAMP, Person
from tests.support.server_process import Server
from tests.support.tables import against, table_to_play

ROOT = Path(__file__).parents[2]
needs_git = pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git repository")


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def static_host(tmp_path):
    """A copy of the site under a sub-path of a plain file server."""
    folder = shutil.copytree(site_folder(), tmp_path / "games" / "tavla")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=tmp_path)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/games/tavla/", folder
        host.shutdown()


def play_a_short_match(person):
    person.visit()
    person.start_match("Hypergammon", "1", "Expert", start="14:1,5:2/14:1,5:2")
    person.play_to_the_end()
    expect(person.page.get_by_role("alert")).to_have_count(0)  # the net played, not the fallback


@pytest.mark.long
def test_a_static_host_under_a_sub_path_works_offline(arrive, static_host):
    url, folder = static_host
    person = arrive(url, service_workers="allow")
    person.visit()
    person.sees("Ready to play offline")
    shutil.rmtree(folder)
    person.page.context.new_cdp_session(person.page).send("Network.clearBrowserCache")
    person.visit("?lang=tr")
    expect(person.button("Hızlı Maç")).to_be_visible()
    play_a_short_match(person)


IS_WAITING = "navigator.serviceWorker.ready.then(r => r.update()).then(r => !!r.waiting)"


@pytest.fixture
def outdated(arrive, static_host):
    """A person in the middle of a match, for whom a new release has been downloaded."""
    url, folder = static_host
    person = arrive(url, service_workers="allow")
    person.keep(table_to_play("tavla", None, (6, 4), against("novice")))
    person.visit()
    person.sees("Ready to play offline")
    person.page.reload()
    person.page.evaluate("navigator.serviceWorker.ready")
    with (folder / "sw.js").open("a") as script:
        script.write("\n// the next release")
    while not person.page.evaluate(IS_WAITING):
        person.page.wait_for_timeout(200)
    person.tap("Resume your match")
    person.move(24, 14)
    return person


def finish_and_go_home(person):
    person.tap("Confirm")  # a reload would have lost the staged play
    person.give_up()
    person.sees(STAMP)
    was_waiting = person.page.evaluate(IS_WAITING)
    with person.page.expect_event("load"):
        person.tap("Home")
    assert not person.page.evaluate(IS_WAITING)
    assert len(person.records()) == 1
    return was_waiting


def test_an_update_waits_until_no_match_is_running(outdated):
    assert finish_and_go_home(outdated)


@pytest.mark.long
def test_an_update_made_by_another_tab_does_not_reload_a_match(outdated):
    outdated.page.evaluate(
        """() => new Promise(async (resolve) => {
          navigator.serviceWorker.oncontrollerchange = () => resolve();
          (await navigator.serviceWorker.ready).waiting.postMessage({ type: "SKIP_WAITING" });
        })"""
    )
    assert not finish_and_go_home(outdated)


@pytest.mark.long
def test_plain_http_on_a_home_network(browser, server):
    flag = "--host-resolver-rules=MAP tavla.test 127.0.0.1"
    insecure = browser.browser_type.launch(**launch_options(flag, "--no-proxy-server", light=True))
    person = Person(insecure.new_page(**PHONE), server.url.replace("127.0.0.1", "tavla.test"))
    play_a_short_match(person.prefer(speed="instant"))
    assert person.page.evaluate("!crypto.subtle && !navigator.serviceWorker && !navigator.locks")
    assert person.errors == []
    insecure.close()


@pytest.mark.long
@pytest.mark.parametrize(
    ("pattern", "body", "cause"),
    [
        ("**/*.tnet", b"{}", "weights cannot be used"),
        ("**/*.tnet", None, "weights could not be downloaded"),
        ("**/kernel-*.wasm", b"\0asm\1\0\0\0\xfd", "no WebAssembly SIMD"),
    ],
)
def test_without_the_engine_it_says_so_and_the_heuristic_plays(person, pattern, body, cause):
    person.page.context.route(
        pattern, lambda route: route.fulfill(body=body) if body else route.abort()
    )
    person.sit_at(table_to_play("tavla", "13:2,6:2/13:2,6:2", (6, 4), against("master")))
    person.play_to_the_end()
    person.sees("a simpler one plays")
    person.sees(cause)
    person.forgive("ERR_FAILED")


@pytest.mark.long
def test_a_failed_download_of_the_engine_is_tried_again(person):
    person.page.context.route("**/*.tnet", lambda route: route.abort())
    person.visit("#/analysis")
    person.tap("Evaluate")
    person.sees("could not be downloaded")
    person.page.context.unroute("**/*.tnet")
    person.tap("Other side to roll")
    person.tap("Evaluate")
    person.sees("Double, take")
    person.errors.clear()


@pytest.mark.long
def test_a_failed_download_of_python_is_named_and_can_be_tried_again(person):
    person.page.context.route("**/python-*.zip", lambda route: route.abort())
    person.visit()
    person.tap("Quick Match")
    person.sees("The game could not be loaded")
    person.page.context.unroute("**/python-*.zip")
    person.tap("Try again")
    assert person.wait_for_turn()
    person.errors.clear()


@pytest.mark.long
@needs_git
def test_a_wheel_built_from_the_git_url_plays_outside_the_checkout(arrive, tmp_path):
    """These are the two steps of `pip install git+URL`, so one build shows that both ways work."""
    run = partial(subprocess.run, check=True, cwd=tmp_path)
    pip = [sys.executable, "-m", "pip", "--quiet"]
    run([*pip, "wheel", "--no-deps", f"git+{ROOT.as_uri()}"])
    run([sys.executable, "-m", "venv", "--without-pip", "venv"])
    run([*pip, "--python", "venv", "install", "--no-compile", next(tmp_path.glob("*.whl"))])
    tavla = tmp_path / "venv/bin/tavla"
    assert run([tavla, "hint", "start", "31"], capture_output=True).stderr == b""
    with Server([tavla], cwd=tmp_path) as server:
        play_a_short_match(arrive(server.url))


@pytest.mark.long
@needs_git
def test_the_source_distribution_holds_all_that_a_clone_does(tmp_path):
    build = [sys.executable, "-m", "build", "--sdist", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as archive:
        packed = {name.partition("/")[2] for name in archive.getnames()}
    tracked = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True).split("\0")
    assert {name for name in tracked if (ROOT / name).is_file()} - packed == set()

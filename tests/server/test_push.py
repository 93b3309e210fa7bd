"""Notifications. They go only to a fake push service on loopback, which the server is told of."""

import pytest
from py_vapid import Vapid

from tavla.server.daily.push_services import is_push_service
from tests.support.daily_players import DailyTable, FakePushService
from tests.support.online_players import Account, eventually, let_pass, query
from tests.support.server_process import Server

ADDRESSES = {
    "https://fcm.googleapis.com/fcm/send/dA9:APA91b-x_y": True,
    "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB": True,
    "https://web.push.apple.com/QGuQyavXutnMH": True,
    "https://wns2-par02p.notify.windows.com/w/?token=BQYAAAB%2b%3d": True,
    "http://fcm.googleapis.com/fcm/send/x": False,
    "https://fcm.googleapis.com:8443/fcm/send/x": False,
    "https://fcm.googleapis.com.example/x": False,
    "https://fcm.googleapis.com@push.example/x": False,
    "https://push.example/web.push.apple.com/x": False,
    "https://fcm.googleapis.com/x\n": False,
    "http://127.0.0.1:8400/x": False,
}


def test_only_the_browsers_own_services_are_known():
    assert {address: is_push_service(address) for address in ADDRESSES} == ADDRESSES
    assert not any(is_push_service(address, "http://127.0.0.1:1") for address in ADDRESSES)


@pytest.fixture(scope="module")
def service():
    with FakePushService() as running:
        yield running


@pytest.fixture(scope="module")
def pushing(service):
    with Server(push_test_origin=service.origin) as running:
        yield running


def subscribed(pushing, service, name, **options):
    account = Account(pushing, name)
    account.get("account/push")
    account.call("PUT", "account/push", **service.subscription(name, **options))
    return account


def test_a_server_that_was_not_told_of_the_fake_refuses_it(server, service):
    account = Account(server, "Ada")
    assert account.refused("PUT", "account/push", **service.subscription("x")) == "bad_push_service"
    assert account.get("account/push")["language"] is None


def test_a_subscription_is_one_device_s_own_and_ends_with_its_login(pushing, service):
    ada = subscribed(pushing, service, "Own", language="el")
    other = Account(pushing, "Other")
    other.call("DELETE", "account/push")
    assert other.get("account/push") == ada.get("account/push") | {"language": None}
    assert ada.get("account/export")["notifications"][0]["language"] == "el"
    assert Account(pushing).refused("DELETE", "account/push") == "unauthorised"
    off_the_curve = service.subscription("Other") | {"p256dh": "B" * 87}
    assert other.refused("PUT", "account/push", **off_the_curve) == "bad_request"

    ada.call("DELETE", f"logins/{ada.get('account')['logins'][0]['id']}")
    assert not query(pushing, "SELECT * FROM push_subscriptions WHERE language = 'el'")
    for _ in range(60):
        other.call("PUT", "account/push", **service.subscription("Other"))
    assert other.refused("PUT", "account/push", **service.subscription("Other")) == "too_fast"


@pytest.mark.long
def test_a_turn_a_challenge_and_short_time_are_each_told_once(pushing, service):
    def kinds():
        return [message["kind"] for message in service.messages_to("Ada")]

    ada = subscribed(pushing, service, "Ada", language="tr")
    table = DailyTable(pushing, ada)
    table.devices[1].visit(table.code)
    [message] = eventually(lambda: service.messages_to("Ada"))
    expected = {"kind": "turn", "match": table.code, "name": "Guest", "hours": 24}
    assert message == expected | {"is_bot": False, "language": "tr", "version": 1}
    headers = next(headers for path, headers, _ in service.received if "Ada" in path)
    assert Vapid.verify(headers["Authorization"])
    assert headers["Authorization"].endswith(f"k={ada.get('account/push')['key']}")

    let_pass(pushing, 18 * 3600)
    assert eventually(lambda: service.messages_to("Ada")[1:])[0]["hours"] == 6
    let_pass(pushing, 6 * 3600)
    with ada.live() as live:  # he is in the app, which calls him itself
        live.follow("account/daily")
        eventually(lambda: query(pushing, "SELECT * FROM attendance"))
        table.accounts[1].call("POST", f"matches/{table.code}/rematch")
        let_pass(pushing, 5)
        assert kinds() == ["turn", "time"]
        let_pass(pushing, 120)
        assert eventually(lambda: kinds()[2:]) == ["challenge"]


@pytest.mark.long
def test_a_service_that_is_gone_redirects_fails_or_hangs(pushing, service):
    statuses = {"Gone": 410, "Moved": 307, "Failing": 503}
    hosts = {name: subscribed(pushing, service, name, status=statuses[name]) for name in statuses}
    service.may_answer.clear()
    tables = [DailyTable(pushing, host) for host in hosts.values()]
    for table in tables:
        table.devices[1].visit(table.code)
    eventually(lambda: all(service.messages_to(name) for name in statuses))
    tables[0].sealed().move()  # while the service holds all three
    service.may_answer.set()

    eventually(lambda: len(service.messages_to("Failing")) == 2)
    languages = {name: host.get("account/push")["language"] for name, host in hosts.items()}
    assert languages == {"Gone": None, "Moved": "en", "Failing": "en"}
    assert service.messages_to("redirected") == []
    assert "/Moved/" not in pushing.log.read_text()

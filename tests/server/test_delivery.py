"""The store when webhooks go missing, Stripe fails or refuses, or a payment is disputed."""

import json
from itertools import permutations

import pytest

from tavla.editions import Ads, Hosting, policy_for
from tavla.server.store.currencies import decimals_of
from tests.server.test_store import begin, held
from tests.support.fake_shop import open_shop
from tests.support.online_players import Account, eventually, query


@pytest.fixture(scope="module")
def shop():
    with open_shop(currency="isk", prices='{"gems_small": 30000}') as running:
        yield running


def logged(shop, event):
    lines = map(json.loads, shop.server.log.read_text().splitlines())
    return [line for line in lines if line["event"] == event]


def test_a_payment_whose_webhook_never_comes_is_delivered_once(shop):
    buyer, session = begin(shop)
    assert held(buyer) == []
    shop.pay_silently(session)
    assert eventually(lambda: held(buyer)) == [(100, False)]
    shop.pay(session)
    shop.calls.clear()
    assert (held(buyer), shop.calls) == ([(100, False)], [])
    shop.refund(session)
    assert held(buyer) == [(100, True)]


def test_a_payment_that_was_missed_and_refunded_is_not_delivered(shop):
    buyer, session = begin(shop)
    shop.pay_silently(session, refunded=True)
    assert held(buyer) == [(100, True)]


def test_a_missed_payment_for_no_ads_is_not_taken_twice(shop):
    buyer, session = begin(shop, "no_ads")
    shop.pay_silently(session)
    assert buyer.refused("POST", "store/checkout", product="no_ads") == "already_bought"


@pytest.mark.parametrize(
    ("status", "intent", "is_asked_again"),
    [
        ("open", "requires_payment_method", True),
        ("complete", "processing", True),
        ("complete", "requires_payment_method", False),
        ("expired", "canceled", False),
    ],
)
def test_a_session_is_asked_about_while_it_can_be_paid(shop, status, intent, is_asked_again):
    buyer, session = begin(shop)
    shop.states[session] = {"status": status, "payment_intent": {"id": "pi", "status": intent}}
    assert held(buyer) == []
    query(shop.server, "UPDATE purchases SET asked = 1")
    shop.calls.clear()
    assert (held(buyer), bool(shop.calls)) == ([], is_asked_again)


def test_grants_are_listed_while_stripe_hangs_or_refuses(shop):
    buyer, first = begin(shop)
    shop.pay(first)
    second = buyer.call("POST", "store/checkout", product="gems_large")["url"].split("/")[-1]
    shop.pay_silently(second)
    shop.failures.append((401, {"message": "Invalid API Key"}))
    shop.is_answering.clear()
    assert held(buyer) == [(100, False)]
    shop.is_answering.set()
    eventually(lambda: sorted(held(buyer)) == [(100, False), (700, False)])
    assert logged(shop, "a checkout could not be looked up")[0]["checkout"] == second


def test_a_failed_call_is_retried_with_one_idempotency_key(shop):
    shop.calls.clear()
    shop.failures += [(500, {"message": "Oops"}), (503, {"message": "Oops"})]
    begin(shop)
    keys = [key for _, key in shop.calls]
    assert keys[0]
    assert keys == [keys[0]] * 3


@pytest.mark.parametrize(
    ("status", "error", "code", "detail"),
    [
        (400, {"code": "amount_too_small", "message": "At least 50"}, "price_refused", "least 50"),
        (400, {"message": "Invalid currency"}, "payment_refused", "Invalid currency"),
        (401, {"message": "Invalid API Key: sk_test_x"}, "payment_refused", "key"),
        (429, {"message": "Slow down"}, "unavailable", "busy"),
    ],
)
def test_a_refusal_is_reported_as_what_it_is(shop, status, error, code, detail):
    shop.failures.append((status, error))
    answer = Account(shop.server, "Buyer").send("POST", "store/checkout", json={"product": "pass"})
    assert answer.json()["error"]["code"] == code
    assert detail in answer.json()["error"]["detail"]
    assert logged(shop, "checkout failed")[-1]["status"] == status
    assert "sk_test" not in answer.text + shop.server.log.read_text()


def test_bad_signatures_are_logged_but_cannot_flood_the_log(shop):
    shop.pay("cs_x", age=600)
    for _ in range(40):
        shop.pay("cs_x", secret="whsec_other")
    lines = logged(shop, "a webhook had a bad signature")
    assert "tolerance" in lines[0]["cause"]
    assert "No signatures" in lines[1]["cause"]
    assert len(lines) < 40


@pytest.mark.parametrize("is_refunded", [False, True])
def test_a_won_dispute_restores_the_grant_in_any_order(shop, is_refunded):
    news = (
        shop.pay,
        lambda session: shop.decide_dispute(session, "lost"),
        lambda session: shop.decide_dispute(session, "won", kind="funds_reinstated"),
        *[shop.refund] * is_refunded,
    )
    for order in permutations(news):
        buyer, session = begin(shop)
        assert {tell(session) for tell in (*order, order[0])} == {204}
        grant = buyer.get("store/grants")[session]
        assert (grant["refunded"], grant["restorations"]) == (is_refunded, 1)


def test_winning_one_dispute_does_not_undo_the_loss_of_another(shop):
    buyer, session = begin(shop)
    shop.pay(session)
    shop.decide_dispute(session, "lost", "du_1")
    shop.decide_dispute(session, "won", "du_2")
    assert held(buyer) == [(100, True)]


@pytest.mark.parametrize("was_a_refund", [False, True])
def test_a_dispute_that_revision_2_kept_as_a_refund_can_be_won(shop, was_a_refund):
    buyer, session = begin(shop)
    shop.pay(session)
    shop.pay_silently(session, refunded=was_a_refund)
    query(shop.server, "INSERT INTO refunds (payment) VALUES (?)", f"pi_{session}")
    shop.failures.append((429, {"message": "Slow down"}))
    assert [shop.decide_dispute(session, "won") for _ in range(2)] == [503, 204]
    grant = buyer.get("store/grants")[session]
    assert (grant["refunded"], "restorations" in grant) == (was_a_refund, not was_a_refund)


@pytest.mark.parametrize(
    ("currencies", "decimals"),
    [("jpy krw clp mga xof", 0), ("usd lbp huf isk idr twd ugx amd all", 2), ("kwd jod tnd", 3)],
)
def test_decimals_are_stripe_s(currencies, decimals):
    assert {decimals_of(currency) for currency in currencies.split()} == {decimals}


def test_an_offer_has_its_decimals_and_an_impossible_price_is_warned_of(shop):
    offer = Account(shop.server).get("store/products")[0]
    assert (offer["price"], offer["decimals"]) == (30000, 2)
    [warning] = logged(shop, "Stripe will refuse these prices")
    assert warning["products"] == ["gems_medium", "gems_large", "pass", "no_ads"]


def test_with_ads_the_policy_is_no_stricter_than_google_s():
    policy = policy_for(Hosting(ads=Ads("ca-pub-1", "https://a.test/a.js", "https://b.test/b.js")))
    directives = {name: set(values) for name, *values in map(str.split, policy.split(";"))}
    assert set(directives) == {"script-src", "object-src", "base-uri"}
    assert directives["script-src"] >= {"'unsafe-inline'", "'unsafe-eval'", "https:", "http:"}
    assert "unsafe-inline" not in policy_for(Hosting(online=True, store=True))


def test_a_payment_and_its_refund_are_pushed_to_the_buyer_alone(shop):
    feed = "account/purchases"
    buyer, session = begin(shop)
    with buyer.live() as live:
        assert live.follow(feed)["body"] == {"grants": {}, "has_open_checkout": True}
        shop.pay(session)
        assert not live.until(feed, lambda body: body["grants"])["has_open_checkout"]
        shop.refund(session)
        live.until(feed, lambda body: body["grants"][session]["refunded"])
    assert Account(shop.server, "Other").get(feed) == {"grants": {}, "has_open_checkout": False}

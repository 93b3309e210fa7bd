"""Loopback stand-ins for Stripe, Google's ad script and a consent platform."""

import json
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qsl

import stripe

from tests.browser.rig import Server, free_port
from tests.online import Account

SECRET = "whsec_test"
SCRIPTS = {
    "/consent.js": """window.__tcfapi = (command, version, hear) => {
      window.answer = (yes) => hear({ eventStatus: "useractioncomplete", gdprApplies: true,
        purpose: { consents: { 1: yes } }, vendor: { consents: { 755: yes } } }, true);
      hear({ eventStatus: "cmpuishown", gdprApplies: true }, true);
    };""",
    "/ads.js": """window.asked = [];
    window.adsbygoogle = { push(request) {
      if (request.onReady) return request.onReady();
      asked.push([request.type, location.hash]);
      if (request.type !== "reward") return request.beforeAd();
      request.beforeReward(() => {
        window.dismisses ? request.adDismissed() : request.adViewed();
        request.adBreakDone({});
      });
    } };""",
}


class Shop:
    """`sessions` holds what each Checkout Session was created with."""

    def __init__(self):
        self.sessions, self.server, self.url = {}, None, None

    def notify(self, kind, secret=SECRET, age=0, **subject):
        body = json.dumps(
            {"id": "evt_1", "object": "event", "type": kind, "data": {"object": subject}}
        )
        signature = stripe.WebhookSignature.generate_signature_header(
            body, secret, int(time.time()) - age
        )
        return (
            Account(self.server)
            .send("POST", "store/webhook", {"Stripe-Signature": signature}, content=body)
            .status_code
        )

    def pay(self, session, kind="completed", status="paid", **options):
        subject = {"id": session, "payment_status": status, "payment_intent": f"pi_{session}"}
        return self.notify(f"checkout.session.{kind}", **subject, **options)

    def refund(self, session, in_full=True):
        return self.notify("charge.refunded", payment_intent=f"pi_{session}", refunded=in_full)


@contextmanager
def shop(**settings):
    shop = Shop()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            assert (self.path, self.headers["Authorization"]) == (
                "/v1/checkout/sessions",
                "Bearer sk_test_x",
            )
            name = f"cs_{len(shop.sessions)}"
            shop.sessions[name] = dict(
                parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode())
            )
            session = {"id": name, "object": "checkout.session", "url": f"{shop.url}/pay/{name}"}
            self.answer("application/json", json.dumps(session))

        def do_GET(self):
            path = self.path.partition("?")[0]
            if session := shop.sessions.get(path.removeprefix("/pay/")):
                self.answer(
                    "text/html",
                    f'<link rel=icon href="data:,"><a href="{session["success_url"]}">Pay</a>',
                )
            else:
                self.answer("text/javascript", SCRIPTS[path])

        def answer(self, kind, text):
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.end_headers()
            self.wfile.write(text.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as fake:
        Thread(target=fake.serve_forever, daemon=True).start()
        shop.url, port = f"http://127.0.0.1:{fake.server_port}", free_port()
        settings |= {
            "stripe_key": "sk_test_x",
            "stripe_webhook_secret": SECRET,
            "stripe_api": shop.url,
        }
        settings |= {
            "ads_client": "ca-pub-1",
            "ads_script": f"{shop.url}/ads.js",
            "consent_script": f"{shop.url}/consent.js",
        }
        with Server(port=port, public_url=f"http://127.0.0.1:{port}", **settings) as shop.server:
            yield shop
        fake.shutdown()

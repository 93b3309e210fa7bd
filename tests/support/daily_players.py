"""Players of daily matches, who come, do what is due and go, and a fake push service."""

import asyncio
import base64
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tavla.client import Seat
from tavla.client.loadtest import any_action
from tavla.protocol.log import fold
from tavla.server import Config, backup
from tests.support.online_players import Account, eventually


class Device:
    """One device of an account, with a secret of its own for the dice."""

    def __init__(self, account):
        self.account = account
        self._seed = os.urandom(32)

    def seat(self, code):
        address = f"ws{self.account.api[4:]}matches/{code}/socket"
        return Seat(address, self.account.token, 30, self._seed)

    def visit(self, code, choose=None):
        """Open a match, play for as long as it is his turn if `choose` is given, and leave."""

        async def come_and_go():
            async with self.seat(code) as seat:
                while choose and seat.is_to_act:
                    await seat.act(choose(seat.match))
            return seat

        with ThreadPoolExecutor(1) as thread:  # a browser test has an event loop of its own
            return thread.submit(asyncio.run, come_and_go()).result()


class DailyTable:
    """A daily table that its host has opened and left, and that somebody has since joined."""

    def __init__(self, server, host=None, **terms):
        self.accounts = host or Account(server, "Host"), Account(server, "Guest")
        self.devices = [Device(account) for account in self.accounts]
        self.code = self.accounts[0].call("POST", "matches", **{"days": 1} | terms)["code"]
        self.devices[0].visit(self.code)
        self.accounts[1].call("POST", f"matches/{self.code}/join")

    def sealed(self):
        for device in reversed(self.devices):
            device.visit(self.code)
        return self

    def entries(self):
        return self.accounts[0].get(f"matches/{self.code}/log")

    def log(self):
        return fold(self.entries())

    def move(self):
        """Let whoever is awaited play his turn. Returns his seat."""
        [side] = self.log().awaited
        return self.devices[side].visit(self.code, any_action)


def give_up(account, code):
    """Forfeit a match, and wait until it has ended."""
    with account.socket(code) as wire:
        wire.send({"type": "forfeit", "id": "gives-up", "seq": 0})
        eventually(lambda: account.get(f"matches/{code}")["status"] == "over")


def replace_with_backup(server, file, key_file, **options):
    """Lose a server's data, restore it from a backup, and start it again."""
    server.kill()
    shutil.rmtree(server.data)
    running = backup.restore(Config(data=server.data), file, key_file=key_file, **options)
    server.start()
    return running


class FakePushService:
    """A push service on loopback, and the browsers behind it. A path's last part is its status."""

    def __init__(self):
        self.received = []
        self.may_answer = Event()
        self.may_answer.set()
        self._key = ec.generate_private_key(ec.SECP256R1())
        self._auth = os.urandom(16)
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                service.received.append((self.path, self.headers, service._decrypted(body)))
                service.may_answer.wait(30)
                self.send_response(int(self.path.rpartition("/")[2]))
                self.send_header("Location", f"{service.origin}/redirected/201")
                self.send_header("Content-Length", "0")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        Thread(target=self._server.serve_forever).start()
        return self

    def __exit__(self, *_):
        self.may_answer.set()
        self._server.shutdown()
        self._server.server_close()

    def subscription(self, name, status=201, language="en"):
        """The body of `PUT /account/push` for a browser whose address is answered with `status`."""
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {
            "endpoint": f"{self.origin}/{name}/{status}",
            "p256dh": base64.urlsafe_b64encode(point).decode().rstrip("="),
            "auth": base64.urlsafe_b64encode(self._auth).decode().rstrip("="),
            "language": language,
        }

    def messages_to(self, name):
        return [message for path, _, message in self.received if path.startswith(f"/{name}/")]

    def _decrypted(self, body):
        return json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))

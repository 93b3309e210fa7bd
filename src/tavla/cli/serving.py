"""`tavla serve`."""

from __future__ import annotations

import errno
import socket
import threading
import webbrowser
from ipaddress import ip_address
from pathlib import Path

import ifaddr
import segno
import uvicorn

from tavla.rules import TavlaError
from tavla.rules.errors import quoted
from tavla.server import create_app


def serve(host: str, port: int, data: Path | None, *, open_browser: bool) -> None:
    """Serve until interrupted. The address is printed once connections are accepted."""
    app = create_app()
    if data:
        data.mkdir(parents=True, exist_ok=True)
    with _listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        everywhere = ip_address(bound).is_unspecified
        address = _url("127.0.0.1" if everywhere else host, port)
        print(f"Tavla Royale is at {address}", flush=True)
        if not ip_address(bound).is_loopback:
            _invite_phones(_own_addresses() if everywhere else [bound], port)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise TavlaError(f"port {port} is already in use; choose another with --port") from None
        raise TavlaError(f"cannot listen on {quoted(host)}, port {port}: {error}") from None


def _own_addresses() -> list[str]:
    """This machine's IPv4 addresses, those of a typical home network first."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    usable = (
        ip
        for ip in found
        if isinstance(ip, str) and not (ip_address(ip).is_loopback or ip_address(ip).is_link_local)
    )
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip))


def _invite_phones(addresses: list[str], port: int) -> None:
    if not addresses:
        print("This machine is on no network that a phone could join.", flush=True)
        return
    urls = [_url(address, port) for address in addresses]
    try:
        segno.make_qr(urls[0]).terminal(compact=True)
    except UnicodeEncodeError:  # a console without block characters
        segno.make_qr(urls[0]).terminal()
    print(f"On a phone on the same network, scan the code or open {' or '.join(urls)}", flush=True)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"

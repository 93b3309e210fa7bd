"""`tavla serve`."""

from __future__ import annotations

import asyncio
import socket
import threading
import webbrowser
from contextlib import ExitStack
from ipaddress import ip_address
from pathlib import Path

import ifaddr
import segno
import uvicorn
from fastapi import FastAPI

from tavla.server import Config, create_app
from tavla.server.folder_lock import only_server
from tavla.server.garbage import keep_collecting
from tavla.server.keepalive import SILENT_SECONDS, SparinglyPingedSocket
from tavla.server.operator_log import log_as_json
from tavla.server.stalled_connections import WatchedHttp, WatchfulServer

from .ports import listen
from .process import new_loop, tune_for_many_sockets

_BACKLOG = 4096  # after a restart, every player comes back at once
_MOST_FRAME_BYTES = 65_536
_SPARE_CONNECTIONS = 10_000  # for HTTP, beside those that the sockets may take


def serve(host: str, port: int, config: Config, *, open_browser: bool) -> None:
    """Serve until interrupted. The address is printed once connections are accepted."""
    log_as_json(config.log_level)
    with ExitStack() as held:
        listener = held.enter_context(listen(host, port))
        held.enter_context(only_server(config))
        bound, port = listener.getsockname()[:2]
        everywhere = ip_address(bound).is_unspecified
        is_private = ip_address(bound).is_loopback
        reachable = _own_addresses() if everywhere else [bound]
        # A second socket, not a dual-stack one: that would show a proxy at 127.0.0.1 as
        # ::ffff:127.0.0.1, which is not the address that the operator has said to trust.
        ipv4_listener = None
        if everywhere and listener.family == socket.AF_INET6:
            ipv4_listener = held.enter_context(listen("0.0.0.0", port))
            reachable += _own_ipv6_addresses()
        # For the links in invitations. A container's own address would be of no use to anybody.
        if reachable and not (is_private or config.public_url or Path("/.dockerenv").exists()):
            config = config.model_copy(update={"public_url": _url(reachable[0], port)})
        app = create_app(config=config)
        address = _url("127.0.0.1" if everywhere else host, port)
        print(f"Tavla Royale is at {address}", flush=True)
        if not is_private:
            _invite_phones(reachable, port)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        run(app, listener, config.trusted_proxies, config=config, second_listener=ipv4_listener)


def run(
    app: FastAPI,
    listener: socket.socket,
    proxies: str = "",
    *,
    config: Config | None = None,
    second_listener: socket.socket | None = None,
) -> None:
    """Serve an application. On SIGTERM it finishes what it has begun, and closes its sockets."""
    config = config or Config.read()
    settings = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        backlog=_BACKLOG,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        http=WatchedHttp,
        ws=SparinglyPingedSocket,
        ws_max_size=_MOST_FRAME_BYTES,
        ws_ping_interval=SILENT_SECONDS,
        ws_ping_timeout=SILENT_SECONDS,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=10,
    )
    tune_for_many_sockets()
    most_connections = config.most_sockets + _SPARE_CONNECTIONS
    server = WatchfulServer(settings, config.stall_seconds, most_connections)
    listeners = [listener, second_listener] if second_listener else [listener]
    with asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(_serve_and_collect_garbage(server, listeners))


async def _serve_and_collect_garbage(
    server: uvicorn.Server, listeners: list[socket.socket]
) -> None:
    collecting = asyncio.create_task(keep_collecting())
    await server.serve(listeners)
    collecting.cancel()


def _own_addresses() -> list[str]:
    """This machine's IPv4 addresses, those of a typical home network first."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    usable = (
        ip
        for ip in found
        if isinstance(ip, str) and not (ip_address(ip).is_loopback or ip_address(ip).is_link_local)
    )
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip))


def _own_ipv6_addresses() -> list[str]:
    """Return the IPv6 addresses at which another device could reach this machine."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = (ip_address(ip[0]) for ip in found if isinstance(ip, tuple))
    return sorted(str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local))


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

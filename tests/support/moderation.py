"""An operator, with his page's routes and his commands, for a server that a test has started."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from io import StringIO

from tavla.cli.app import app
from tests.support.online_players import Account, query

PASSWORD = "a long password"


def admin(server, *arguments):
    """Run `tavla admin` beside the server's process, and return what it prints."""
    command_line = ["admin", *arguments, "--data", str(server.data)]
    # It needs an event loop of its own, which Playwright does not allow on its thread.
    with redirect_stdout(StringIO()) as printed, ThreadPoolExecutor(1) as thread:
        thread.submit(app, command_line, standalone_mode=False).result()
    return printed.getvalue()


def unique(name):
    return f"{name} {secrets.randbelow(10**8)}"


def id_of(account):
    return account.get("account")["id"]


def member(server, name):
    """An account that has claimed a name."""
    account = Account(server, name)
    account.call("PUT", "account/password", name=name, password=PASSWORD)
    return account


def operator_at(server):
    name = unique("Nur")
    operator = member(server, name)
    admin(server, "grant", name)
    return operator


def old_guest(server, name):
    """A guest who has been here for long enough to list a public tournament."""
    account = Account(server, name)
    make_old(server, account)
    return account


def make_old(server, account):
    query(server, "UPDATE accounts SET created = 0 WHERE id = ?", id_of(account))

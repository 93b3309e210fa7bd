"""The operator's commands and their arguments."""

import json
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .options import AsJson

_PORT = 8400
_Data = Annotated[Path | None, Option(help="The folder for the embedded database.")]
_Edition = Annotated[str | None, Option(help="backgammon, tavla, tavli, nardi or tawla.")]
_Key = Annotated[
    Path | None,
    Option(envvar="TAVLA_BACKUP_KEY_FILE", help="The file that `tavla backup-key` has made."),
]

commands = typer.Typer()


@commands.command()
def serve(
    host: Annotated[str, Option(help="0.0.0.0 lets phones on your network in.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 picks a free one.")] = _PORT,
    data: _Data = None,
    edition: _Edition = None,
    open_browser: Annotated[bool, Option("--open", help="Open the app in a browser.")] = False,
) -> None:
    """Serve the app and online play."""
    from tavla.server import Config

    from . import serving

    serving.serve(host, port, Config.read(data=data, edition=edition), open_browser=open_browser)


@commands.command()
def export_site(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")],
    edition: _Edition = None,
    server: Annotated[str, Option(metavar="URL", help="A server at which to play online.")] = "",
    privacy_url: Annotated[str, Option(envvar="TAVLA_PRIVACY_URL", help="Your policy.")] = "",
    terms_url: Annotated[str, Option(envvar="TAVLA_TERMS_URL", help="Your terms.")] = "",
    contact: Annotated[
        str, Option(envvar="TAVLA_CONTACT", help="An e-mail address or a URL.")
    ] = "",
) -> None:
    """Write the app as a static, installable site."""
    from tavla import editions

    hosting = editions.Hosting(
        online=bool(server),
        server=server and editions.checked_server(server),
        links=editions.checked_links(privacy_url, terms_url, contact),
    )
    editions.export(editions.edition_named(edition) if edition else None, folder, hosting)
    print(f"The site is in {folder}")
    if server:
        print(f"Add the site's origin to TAVLA_ALLOWED_ORIGINS on {hosting.server}")


@commands.command()
def backup_key(file: Annotated[Path, Argument(help="A new file.")]) -> None:
    """Make a key, under which backups keep running matches' dice and the notifications' key."""
    from tavla.server.daily import locked_seals

    locked_seals.write_new_key(file)
    print(f"The key is {file}. Keep it apart from the backups.")


@commands.command()
def backup(
    file: Annotated[Path, Argument(help="A new file.")], data: _Data = None, key: _Key = None
) -> None:
    """Copy the server's database, even while it runs."""
    from tavla.server import Config, backup

    running = backup.back_up(Config.read(data=data), file, key_file=key)
    print(f"The backup is {file}")
    if running.kept:
        print(f"Running matches kept under the key: {running.kept}")
    if running.void:
        print(f"Running matches that a restore would void: {running.void}. --key keeps them.")


@commands.command()
def restore(
    file: Annotated[Path, Argument(help="A backup.")],
    data: _Data = None,
    key: _Key = None,
    void_running: Annotated[
        bool, Option("--void-running", help="Give up the running matches, if the key is lost.")
    ] = False,
) -> None:
    """Fill an empty database from a backup."""
    from tavla.server import Config, backup

    running = backup.restore(Config.read(data=data), file, key_file=key, void_running=void_running)
    if running.kept:
        print(f"Restored. Running matches that go on with the same dice: {running.kept}")
    else:
        print("Restored. Matches that were running are void.")


@commands.command()
def loadtest(
    urls: Annotated[list[str], Argument(metavar="URL", help="Your server, or several nodes.")],
    tables: Annotated[int, Option(min=1, max=20_000)] = 10,
    seconds: Annotated[float, Option(min=0.1, max=86_400)] = 30,
    pace: Annotated[float, Option(min=0, max=30, help="Seconds between a table's actions.")] = 2,
    as_json: AsJson = False,
) -> None:
    """Play many tables at once, and check that nothing was lost. Exits 1 if anything was."""
    import asyncio

    from tavla.client.loadtest import LoadTest

    from . import output, process

    process.tune_for_many_sockets()
    with (
        output.progress("Playing", seconds) as advance,
        asyncio.Runner(loop_factory=process.new_loop) as runner,
    ):
        tally = runner.run(LoadTest(urls, tables, seconds, pace).run(advance))
    if as_json:
        print(json.dumps(tally.summary()))
    else:
        rows = ((name, str(value)) for name, value in tally.summary().items())
        output.show_table(("Figure", "Value"), rows)
    raise typer.Exit(1 if tally.lost or tally.changed_rolls else 0)

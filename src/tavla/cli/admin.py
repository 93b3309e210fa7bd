"""`tavla admin`: the operator's commands for conduct. They work while the server runs."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from .options import AsJson

if TYPE_CHECKING:
    from tavla.server.moderation.console import Console

_Data = Annotated[Path | None, Option(help="The folder of the server's embedded database.")]
_Player = Annotated[str, Argument(help="An account's name or id.")]
_Code = Annotated[str, Argument(metavar="CODE")]

commands = typer.Typer(help="Moderate your server, even while it runs.", rich_markup_mode=None)


class Reason(StrEnum):
    """Why an account is banned. The player reads it in his own language."""

    NAME = "name"
    CHEATING = "cheating"
    STALLING = "stalling"
    ABUSE = "abuse"
    OTHER = "other"


class Kind(StrEnum):
    """How a listed word is treated."""

    RESERVED = "reserved"
    WORD = "word"
    ANYWHERE = "anywhere"
    ALLOWED = "allowed"


@contextmanager
def _console(data: Path | None) -> Iterator["Console"]:
    from pydantic import ValidationError

    from tavla.rules import TavlaError
    from tavla.server import Config
    from tavla.server.moderation.console import open_console
    from tavla.server.play.frames import first_fault

    with open_console(Config.read(data=data)) as console:
        try:
            yield console
        except ValidationError as error:
            raise TavlaError(first_fault(list(error.errors()))) from None


@commands.command()
def reports(
    closed: Annotated[bool, Option("--closed", help="Those that were closed last.")] = False,
    as_json: AsJson = False,
    data: _Data = None,
) -> None:
    """List the open reports, the oldest first."""
    from tavla.server.moderation import lookups

    from . import admin_text

    with _console(data) as console:
        found = console.read(lookups.closed_reports if closed else lookups.open_reports)
    admin_text.show(found, admin_text.report_lines, "There are no reports.", as_json=as_json)


@commands.command()
def dismiss(code: _Code, data: _Data = None) -> None:
    """Close a report with no action."""
    from tavla.server.moderation import site_actions

    with _console(data) as console:
        console.act(site_actions.dismiss, code.upper())
    print("The report is closed.")


@commands.command()
def players(
    search: Annotated[str, Argument(help="A part of a name. Without it, the banned.")] = "",
    operators: Annotated[bool, Option("--operators", help="List the operators.")] = False,
    as_json: AsJson = False,
    data: _Data = None,
) -> None:
    """Find accounts, with their ids."""
    from tavla.server.moderation import lookups

    from . import admin_text

    with _console(data) as console:
        found = console.read(
            lookups.all_operators if operators else lambda db: lookups.search(db, search)
        )
    admin_text.show(found, admin_text.account_lines, "No account was found.", as_json=as_json)


@commands.command()
def ban(
    player: _Player,
    reason: Annotated[Reason, Option(help="He is shown this.")],
    note: Annotated[str, Option(help="Your own words to him.")] = "",
    days: Annotated[int | None, Option(help="[default: for good]")] = None,
    data: _Data = None,
) -> None:
    """Ban an account, and end its matches and seeks."""
    from tavla.server.moderation import account_actions
    from tavla.server.moderation.operator_shapes import BanOrder

    with _console(data) as console:
        order = BanOrder.model_validate({"reason": reason.value, "note": note, "days": days})
        person = console.person(player)
        console.act(account_actions.ban, person.id, order)
    print(f"{person.name} is banned.")


@commands.command()
def unban(player: _Player, data: _Data = None) -> None:
    """Lift a ban."""
    from tavla.server.moderation import account_actions

    with _console(data) as console:
        person = console.person(player)
        console.act(account_actions.unban, person.id)
    print(f"{person.name} can play again.")


@commands.command()
def rename(player: _Player, name: str, data: _Data = None) -> None:
    """Rename an account, in its matches and tournaments too."""
    from tavla.server.moderation import account_actions
    from tavla.server.moderation.operator_shapes import NewName

    with _console(data) as console:
        person = console.person(player)
        console.act(account_actions.rename, person.id, NewName(name=name).name)
    print(f"{person.name} is now {name}.")


@commands.command()
def reset_password(player: _Player, data: _Data = None) -> None:
    """Give an account a random password, and sign its devices out."""
    with _console(data) as console:
        person = console.person(player)
        password = console.reset_password(person.id)
    print(f"The new password of {person.name} is {password}")


@commands.command()
def void(code: _Code, data: _Data = None) -> None:
    """Void a match's result, and give the ratings back."""
    from tavla.server.moderation import codes, site_actions

    from . import admin_text

    code = code.upper()
    with _console(data) as console:
        console.act(site_actions.void, code)
        match = console.read(lambda db: codes.matches_with(db, [code]))[code]
    print(f"The result is void: {admin_text.match_text(match)}.")


@commands.command()
def remove_tournament(code: _Code, data: _Data = None) -> None:
    """Cancel and unlist a tournament, and erase its title."""
    from tavla.server.moderation import codes, site_actions

    code = code.upper()
    with _console(data) as console:
        before = console.read(lambda db: codes.tournaments_with(db, [code]))
        console.act(site_actions.remove_tournament, code)
    print(f"The tournament is removed: {before[code].title}.")


@commands.command()
def words(
    add: Annotated[list[str] | None, Option(metavar="WORD", help="Put it on the list.")] = None,
    kind: Annotated[Kind, Option(help="Of the added words.")] = Kind.WORD,
    remove: Annotated[list[str] | None, Option(metavar="WORD", help="Take it off.")] = None,
    check: Annotated[str | None, Option(metavar="NAME", help="Say if it is refused.")] = None,
    data: _Data = None,
) -> None:
    """Show or change the words for which names are refused."""
    from tavla.server.core import name_list
    from tavla.server.moderation import site_actions
    from tavla.server.moderation.operator_shapes import WordChange

    from . import admin_text

    changes = [(word, kind.value) for word in add or ()] + [(word, None) for word in remove or ()]
    with _console(data) as console:
        for word, new_kind in changes:
            change = WordChange.model_validate({"word": word, "kind": new_kind})
            console.act(site_actions.change_word, change)
        listed = console.read(name_list.listed_words)
    if check is not None:
        offending = name_list.offending_word(listed, check)
        print(f"It is refused for the word {offending}." if offending else "The list allows it.")
    elif changes:
        print("The list is changed. Names that are in use stay as they are.")
    else:
        admin_text.show_words(listed)


@commands.command()
def suspects(as_json: AsJson = False, data: _Data = None) -> None:
    """List the accounts that play nearly as well as the engine."""
    from tavla.server.moderation import engine_likeness

    from . import admin_text

    with _console(data) as console:
        is_reviewing = console.config.review_matches
        found = console.read(lambda db: engine_likeness.suspects(db, is_reviewing=is_reviewing))
    admin_text.show_suspects(found, as_json=as_json)


@commands.command()
def log(
    before: Annotated[int | None, Option(min=1, max=2**31 - 1, help="A line's number.")] = None,
    as_json: AsJson = False,
    data: _Data = None,
) -> None:
    """List what the operators have done, the latest hundred first."""
    from tavla.server.moderation import action_log

    from . import admin_text

    with _console(data) as console:
        found = console.read(lambda db: action_log.latest(db, before=before))
    admin_text.show(found, admin_text.action_lines, "Nothing has been done.", as_json=as_json)


@commands.command()
def grant(player: _Player, data: _Data = None) -> None:
    """Make an account with a password an operator."""
    from tavla.server.moderation import account_actions

    with _console(data) as console:
        person = console.person(player)
        console.act(account_actions.grant, person.id)
    print(f"{person.name} is an operator, and can open #/operator in the app.")


@commands.command()
def revoke(player: _Player, data: _Data = None) -> None:
    """Make an operator an ordinary player again."""
    from tavla.server.moderation import account_actions

    with _console(data) as console:
        person = console.person(player)
        console.act(account_actions.revoke, person.id)
    print(f"{person.name} is no longer an operator.")

"""The routes behind the operator's page."""

from __future__ import annotations

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query

from tavla.server.accounts import passwords
from tavla.server.core.dependencies import LoginDep, NodeDep
from tavla.server.core.refusals import RefusalError
from tavla.server.core.shapes import Code

from . import account_actions, action_log, codes, engine_likeness, lookups, notices, site_actions
from .action_log import Operator
from .operator_shapes import (
    AccountFile,
    AccountSummary,
    BanOrder,
    CodeMeaning,
    ListedWord,
    LoggedAction,
    NewName,
    NewPassword,
    ReportView,
    Suspects,
    WordChange,
)
from .shapes import AccountId


async def _operator(node: NodeDep, login: LoginDep) -> Operator:
    if not await node.read(partial(notices.is_operator, account=login.person.id)):
        raise RefusalError("not_operator", "only an operator of this server may do that")
    node.limits.spend("operator's actions", login.person.id)
    return Operator(login.person.name, "page")


_OperatorDep = Annotated[Operator, Depends(_operator)]

router = APIRouter(tags=["operator"], prefix="/operator", dependencies=[Depends(_operator)])


@router.get("/reports")
async def list_reports(node: NodeDep, closed: bool = False) -> list[ReportView]:
    """List up to 200 open reports, the oldest first, or else those that were closed last."""
    return await node.read(lookups.closed_reports if closed else lookups.open_reports)


@router.post("/reports/{code}/dismiss", status_code=204)
async def dismiss_report(node: NodeDep, by: _OperatorDep, code: Code) -> None:
    """Close a report with no action."""
    await node.write(partial(site_actions.dismiss, by=by, code=code))


@router.get("/accounts")
async def find_accounts(
    node: NodeDep, search: Annotated[str, Query(max_length=64, pattern=r"^[^\x00]*$")] = ""
) -> list[AccountSummary]:
    """Find accounts by their id, or a part of their name or of one that was taken from them.

    With no search, list the banned.
    """
    return await node.read(partial(lookups.search, text=search.strip()))


@router.get("/accounts/{player}")
async def account_file(node: NodeDep, player: AccountId) -> AccountFile:
    """Show an account with its reports, its latest matches and how well it has played them."""
    return await node.read(partial(lookups.file_of, account=player))


@router.put("/accounts/{player}/ban", status_code=204)
async def ban(node: NodeDep, by: _OperatorDep, player: AccountId, order: BanOrder) -> None:
    """Ban an account: close its sockets, end its matches and seeks, and close its reports."""
    await node.write(partial(account_actions.ban, by=by, account=player, order=order))


@router.delete("/accounts/{player}/ban", status_code=204)
async def unban(node: NodeDep, by: _OperatorDep, player: AccountId) -> None:
    """Lift an account's ban."""
    await node.write(partial(account_actions.unban, by=by, account=player))


@router.put("/accounts/{player}/name", status_code=204)
async def rename(node: NodeDep, by: _OperatorDep, player: AccountId, new: NewName) -> None:
    """Rename an account, in its matches and tournaments too. It must keep the name for 30 days."""
    await node.write(partial(account_actions.rename, by=by, account=player, new_name=new.name))


@router.post("/accounts/{player}/password")
async def reset_password(node: NodeDep, by: _OperatorDep, player: AccountId) -> NewPassword:
    """Give an account a random password, and sign all its devices out."""
    password = account_actions.random_password()
    new_hash = await passwords.hash_of(password, None)
    reset = partial(account_actions.reset_password, by=by, account=player, new_hash=new_hash)
    await node.write(reset)
    return NewPassword(password=password)


@router.get("/codes/{code}")
async def look_up_code(node: NodeDep, code: Code) -> CodeMeaning:
    """Show the match or the tournament that has a code. An unknown code has neither."""
    return await node.read(partial(codes.meaning_of, code=code))


@router.post("/matches/{code}/void", status_code=204)
async def void_result(node: NodeDep, by: _OperatorDep, code: Code) -> None:
    """Void a result and give the ratings back. A second time is refused with `already_done`."""
    await node.write(partial(site_actions.void, by=by, code=code))


@router.delete("/tournaments/{code}", status_code=204)
async def remove_tournament(node: NodeDep, by: _OperatorDep, code: Code) -> None:
    """Cancel and unlist a tournament, and erase its title."""
    await node.write(partial(site_actions.remove_tournament, by=by, code=code))


@router.get("/words")
async def list_words(node: NodeDep) -> list[ListedWord]:
    """List the words for which names and titles are refused."""
    return await node.read(lookups.words)


@router.put("/words", status_code=204)
async def change_word(node: NodeDep, by: _OperatorDep, change: WordChange) -> None:
    """Put a word on the list, change its kind or take it off."""
    await node.write(partial(site_actions.change_word, by=by, change=change))


@router.get("/suspects")
async def list_suspects(node: NodeDep) -> Suspects:
    """List the accounts whose rated play is nearly as good as the engine's."""
    is_reviewing = node.config.review_matches
    return await node.read(partial(engine_likeness.suspects, is_reviewing=is_reviewing))


@router.get("/log")
async def read_log(
    node: NodeDep, before: Annotated[int | None, Query(ge=1, lt=2**31)] = None
) -> list[LoggedAction]:
    """List the operators' hundred latest actions, or those before the one with that number."""
    return await node.read(partial(action_log.latest, before=before))

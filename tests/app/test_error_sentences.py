"""Every error that can reach a player has a sentence of its own."""

import ast
import json
import re

from tavla.rules import Rule
from tests.app.pyodide import WEB

ENGLISH = json.loads((WEB / "locales" / "en.json").read_text(encoding="utf-8"))
PACKAGE = WEB.parent / "src" / "tavla"
NOT_BEHIND_THE_PAGE = {"cli", "client", "learning", "training"}
NEVER_SHOWN = {
    "error",  # the base class, which is never raised
    "bad_signature",  # the answer to the payment provider's webhook
    "still_playing",  # only a program declares itself a bot
    "is_guest",  # the operator's page offers no new password for a guest
    "bad_seed",  # these three refuse one command at a table, and the page recovers by itself
    "repeated",
    "stale",
}


def codes_in(tree):
    """Yield the `code` of each error class, and the code given to each error that takes one."""
    for node in ast.walk(tree):
        match node:
            case ast.ClassDef(name=name, body=body) if name.endswith("Error"):
                for line in body:
                    match line:
                        case ast.Assign(targets=[ast.Name("code")], value=ast.Constant(code)):
                            yield code
            case ast.Call(func=ast.Name(name), args=[ast.Constant(str(code)), _, *_]):
                if name.endswith("Error") and re.fullmatch("[a-z_]+", code):
                    yield code
            case ast.FunctionDef(name="refusal"):  # it returns the code that would be raised
                for part in ast.walk(node):
                    match part:
                        case ast.Return(ast.Constant(str(code))):
                            yield code
                        case ast.Return(ast.IfExp(body=ast.Constant(str(code)))):
                            yield code


def python_codes():
    codes = {rule.value for rule in Rule}
    for path in PACKAGE.glob("*/**/*.py"):
        if path.relative_to(PACKAGE).parts[0] not in NOT_BEHIND_THE_PAGE:
            codes.update(codes_in(ast.parse(path.read_text(encoding="utf-8"))))
    return codes


def page_codes():
    folders = [path for path in WEB.iterdir() if path.is_dir() and path.name != "node_modules"]
    sources = (path for folder in folders for path in folder.rglob("*.ts*"))
    texts = (path.read_text(encoding="utf-8") for path in sources)
    return {code for text in texts for code in re.findall(r'new Problem\(\s*"(\w+)"', text)}


def test_every_code_has_a_sentence():
    codes = python_codes() | page_codes()
    assert {"too_few_gems", "table_full", "damaged", "crawford", "no_match"} <= codes
    translated = {key.split(".")[1] for key in ENGLISH if key.startswith(("error.", "rule."))}
    assert codes - NEVER_SHOWN - translated == set()


def test_the_codes_that_keep_their_detail_exist():
    source = (WEB / "locales" / "problems.ts").read_text(encoding="utf-8")
    listed = re.search(r"CODES_WITH_DETAIL = \[(.*?)\]", source, re.DOTALL)[1]
    codes = re.findall(r'"(\w+)"', listed)
    assert "damaged" in codes
    assert [code for code in codes if f"error.{code}" not in ENGLISH] == []

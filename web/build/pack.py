"""Run inside Pyodide: compiles the modules that the worker needs, and writes the catalogues.

Pyodide's stock library is source, which it compiles again at every start. This one is bytecode.
"""

import json
import marshal
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import ModuleType
from zipfile import ZipFile, ZipInfo

from tavla.app.catalogue import catalogue, codex

WEB = Path("/repo/web")
LIBRARIES = WEB / "generated" / "libraries"  # filled by hatch_build.py
PACKAGES = ("rules", "dice", "records", "engine", "coach", "insights", "career", "protocol", "app")
# A first game does without these, so they go in coach.zip. bridge.py joins them to their parents.
COACH_PACKAGES = (
    "tavla/app/coach/",
    "tavla/coach/reasons/",
    "tavla/coach/review.py",
    "tavla/coach/summary.py",
    "tavla/engine/rollouts/",
    "tavla/insights/",
    "tavla/records/files/",
)
# These only write the catalogues or play duels, so the worker does without them.
BUILD_MODULES = (
    "tavla/app/catalogue",
    "tavla/app/game_menu.py",
    "tavla/app/house_rules.py",
    "tavla/app/lesson_",
    "tavla/coach/lessons/",
    "tavla/engine/duel.py",
)
_UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def sources() -> Iterator[tuple[str, bytes]]:
    """The path and text of every module to pack."""
    listed = (WEB / "build" / "modules.txt").read_text().splitlines()
    wanted = {name for line in listed if not line.startswith("#") for name in line.split()}
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        for path in sorted(library.namelist()):
            module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if path.endswith(".py") and module in wanted:
                wanted.remove(module)
                yield path, library.read(path)
    if wanted:
        raise SystemExit(f"modules.txt names modules that Pyodide lacks: {sorted(wanted)}")
    source = WEB.parent / "src"
    ours = [path for package in PACKAGES for path in (source / "tavla" / package).rglob("*.py")]
    for file in sorted([source / "tavla" / "__init__.py", *ours]):
        yield str(file.relative_to(source)), file.read_bytes()
    yield "gvformat/__init__.py", b"__path__.append('/readers.zip/gvformat')"
    yield from newly_imported_by("gvformat.ogid")
    yield "bridge.py", (WEB / "worker" / "bridge.py").read_bytes()


def newly_imported_by(module: str) -> Iterator[tuple[str, bytes]]:
    """A module of gvformat and those that it imports, less any that an earlier call gave."""
    if "gvformat" not in sys.modules:
        # The real package would import all of its readers and writers.
        package = sys.modules["gvformat"] = ModuleType("gvformat")
        package.__path__ = ["/gvformat"]
    loaded_before = set(sys.modules)
    import_module(module)
    for name in sorted(sys.modules.keys() - loaded_before):
        if name.startswith("gvformat."):
            path = f"{name.replace('.', '/')}.py"
            yield path, Path("/", path).read_bytes()


def text_decoder() -> Iterator[tuple[str, bytes]]:
    """The pure Python of charset-normalizer, without its command."""
    for file in sorted((LIBRARIES / "charset_normalizer").glob("*.py")):
        if file.name != "__main__.py":
            yield f"charset_normalizer/{file.name}", file.read_bytes()


def write_archive(name: str, modules: Iterable[tuple[str, bytes]]) -> None:
    """Compile the modules into a zip file that Python can import from."""
    with ZipFile(WEB / "generated" / name, "w") as archive:
        for path, text in modules:
            # Pyodide's own modules read their docstrings; the rest can do without.
            optimize = 0 if "pyodide" in path else 2
            code = compile(text, path, "exec", dont_inherit=True, optimize=optimize)
            archive.writestr(ZipInfo(f"{path}c"), _UNCHECKED_HEADER + marshal.dumps(code))


def main() -> None:
    """Write python.zip, coach.zip, readers.zip with its licence, catalogue.json and codex.json."""
    modules = {path: text for path, text in sources() if not path.startswith(BUILD_MODULES)}
    of_coach = {path for path in modules if path.startswith(COACH_PACKAGES)}
    write_archive("python.zip", (item for item in modules.items() if item[0] not in of_coach))
    write_archive("coach.zip", (item for item in modules.items() if item[0] in of_coach))
    binary_readers = [*newly_imported_by("gvformat.xg"), *newly_imported_by("gvformat.bgf")]
    write_archive("readers.zip", [*text_decoder(), *binary_readers])
    licence = (LIBRARIES / "charset-normalizer.txt").read_bytes()
    (WEB / "generated" / "public" / "licences" / "charset-normalizer.txt").write_bytes(licence)
    (WEB / "generated" / "catalogue.json").write_text(json.dumps(catalogue()))
    (WEB / "generated" / "codex.json").write_text(json.dumps(codex()))


if __name__ == "__main__":
    main()

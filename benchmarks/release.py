"""Checks what `make release` has left in dist. It ends with an error at the first thing amiss.

It needs x86-64 Linux with git, and Debian's `qemu-user` and `libc6-arm64-cross`. It installs its
other tools into a folder of its own.
"""

from __future__ import annotations

import re
import subprocess
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

from hatch_build import KERNEL, PLATFORMS, ROOT

from .remote_kernel import RemoteKernel
from .report import game_named, table
from .signature import signature

_ARM_LINUX = "manylinux_2_17_aarch64"
_ARM_LIBRARIES = "/usr/aarch64-linux-gnu"
_EQUITY_TOLERANCE = 0.0002
_SYSTEM_LIBRARIES = re.compile(
    r"lib(c|m)\.so\.6|/usr/lib/libSystem\.B\.dylib|(kernel32|ntdll|api-ms-win-crt-[\w-]+)\.dll",
    re.IGNORECASE,
)
_A_MATCH = """
import random, tavla
from tavla.native import computer
from tavla.rules import Match

assert "site-packages" in tavla.__file__
master = computer("master")
match = Match.new("classic", 3)
while not match.is_over:
    event = master.decide(match)
    match = match.apply(event) if event else match.roll(*random.choices(range(1, 7), k=2))
print("%d-%d" % match.score)
"""


def wheel_for(tag: str) -> Path:
    """Return the release's wheel with this tag."""
    wheels = list((ROOT / "dist").glob(f"*-py3-none-{tag}.whl"))
    if len(wheels) != 1:
        sys.exit(f"dist has {len(wheels)} wheels for {tag}; run `make release`")
    return wheels[0]


def libraries_of(tag: str, scratch: Path) -> list[Path]:
    """Unpack a wheel's builds of the kernel."""
    with ZipFile(wheel_for(tag)) as wheel:
        names = [name for name in wheel.namelist() if name.startswith("tavla/native/lib/")]
        return [Path(wheel.extract(name, scratch / tag)) for name in names]


def tag_deserved(library: Any) -> str:  # noqa: ANN401 (LIEF is not installed for the type checker)
    """Return the tag that a library's own headers call for."""
    is_arm = library.abstract.header.architecture.name == "ARM64"
    if library.format.name == "PE":
        return "win_arm64" if is_arm else "win_amd64"
    if library.format.name == "MACHO":
        assert library.has_code_signature or not is_arm, "an ARM Mac loads only signed code"
        major, minor, _ = library.build_version.minos
        return f"macosx_{major}_{minor}_{'arm64' if is_arm else 'x86_64'}"
    needs = library.symbols_version_requirement
    versions = [version.name for need in needs for version in need.get_auxiliary_symbols()]
    minor = max([17, *(int(version.split(".")[1]) for version in versions)])
    return f"manylinux_2_{minor}_{'aarch64' if is_arm else 'x86_64'}"


def install_tools(scratch: Path) -> None:
    """Install LIEF, which reads libraries' headers, and pytest, which the signature's pins need."""
    _pip(sys.executable, "--target", scratch / "tools", "lief", "pytest")
    sys.path.append(str(scratch / "tools"))


def check_tags(scratch: Path) -> Iterator[tuple[str, ...]]:
    """Check that each library is what its tag says, needs only the system, and exports all."""
    lief = import_module("lief")
    headers = "".join(path.read_text(encoding="utf-8") for path in KERNEL.rglob("*.h"))
    declared = set(re.findall(r"^EXPORT .*?(tk_\w+)\(", headers, re.MULTILINE))
    for tag, zig_target in PLATFORMS.items():
        paths = libraries_of(tag, scratch)
        builds = sorted(path.stem for path in paths)
        assert builds == (["avx2", "baseline"] if "x86_64" in zig_target else ["baseline"]), tag
        for path in paths:
            library = lief.parse(str(path))
            assert tag_deserved(library) == tag, f"{path} deserves {tag_deserved(library)}"
            exported = {function.name.lstrip("_") for function in library.exported_functions}
            assert declared <= exported, f"{path} lacks {declared - exported}"
            needed = [name for name in library.abstract.libraries if not name.endswith(".bin")]
            assert all(map(_SYSTEM_LIBRARIES.fullmatch, needed)), f"{path} needs {needed}"
        yield tag, ", ".join(builds), f"{wheel_for(tag).stat().st_size / 1e6:.1f}"


def check_arm_kernel(scratch: Path) -> Iterator[tuple[str, ...]]:
    """Run the ARM Linux wheel's kernel under qemu-user, against the pinned bench signature."""
    pinned = import_module("tests.engine.test_signature").SIGNATURES
    host = scratch / "kernel_host"
    zig = [sys.executable, "-m", "ziglang", "cc", "-target", PLATFORMS[_ARM_LINUX]]
    subprocess.run([*zig, "-O1", Path(__file__).with_name("kernel_host.c"), "-o", host], check=True)
    (library,) = libraries_of(_ARM_LINUX, scratch)
    command = ["qemu-aarch64", "-L", _ARM_LIBRARIES, str(host), str(library)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as emulator:
        assert emulator.stdin
        assert emulator.stdout
        kernel = RemoteKernel(emulator.stdin, emulator.stdout)
        for key, (*counts, equity) in pinned.items():
            found = signature(kernel, game_named(key))
            assert [found.plays, found.evaluations, found.choices] == counts, f"{key}: {found}"
            assert abs(found.equity - equity) < _EQUITY_TOLERANCE, f"{key}: {found}"
            yield key, *map(str, counts), f"{found.equity:.4f}"


def check_installs(scratch: Path) -> Iterator[tuple[str, ...]]:
    """Install outside the checkout, and let the master play a match. Git gives the last commit."""
    sources = {"wheel": str(wheel_for("manylinux_2_17_x86_64")), "git": f"git+{ROOT.as_uri()}"}
    for name, source in sources.items():
        venv = scratch / name
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
        _pip(str(venv / "bin" / "python"), source)
        subprocess.check_output([venv / "bin" / "tavla", "hint", "start", "31"], cwd=scratch)
        # As errors, warnings stop the heuristic from standing in for a kernel that cannot load.
        python = [str(venv / "bin" / "python"), "-I", "-W", "error", "-c", _A_MATCH]
        yield name, subprocess.check_output(python, cwd=scratch, text=True).strip()


def _pip(python: str, *arguments: str | Path) -> None:
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--python", python, "install", "--no-compile", *arguments], check=True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        install_tools(Path(folder))
        table(("Tag", "Kernel builds", "MB"), check_tags(Path(folder)))
        headings = ("ARM Linux", "Plays", "Evaluations", "Choices", "Equity")
        table(headings, check_arm_kernel(Path(folder)))
        table(("Installed from", "Score of a match to 3"), check_installs(Path(folder)))

"""The build hook: compiles the kernel and the site, so that a wheel needs no compiler and no Node.

`python hatch_build.py kernel` (or `wasm`, `packages` or `site`) rebuilds one part in a checkout.
"""

from __future__ import annotations

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags

ROOT = Path(__file__).resolve().parent
KERNEL = ROOT / "kernel"
LIBRARIES = ROOT / "src" / "tavla" / "native" / "lib"
WEB = ROOT / "web"

_FLAGS = "-std=c11 -O3 -s -Wall -Wextra -Werror -fno-math-errno -fvisibility=hidden"
_NATIVE = "-shared -fPIC -ffp-contract=fast"
# Zig would otherwise compile all of MinGW for each build. kernel/windows.c is the entry point.
_WINDOWS = "-nostdlib -rtlib=compiler-rt"
_WASM = (
    "-target wasm32-freestanding -msimd128 -mbulk-memory -mnontrapping-fptoint -nostdlib "
    "-Wl,--no-entry -Wl,--export-dynamic"
)

# The tag of each wheel that a release has, and what Zig compiles for to keep that tag's promise.
PLATFORMS = {
    "manylinux_2_17_x86_64": "x86_64-linux-gnu.2.17",
    "manylinux_2_17_aarch64": "aarch64-linux-gnu.2.17",
    "macosx_11_0_x86_64": "x86_64-macos.11.0",
    "macosx_11_0_arm64": "aarch64-macos.11.0",
    "win_amd64": "x86_64-windows-gnu",
    "win_arm64": "aarch64-windows-gnu",
}
# build_release.py sets this to one of those tags, once it has built the site for all the wheels.
RELEASE_PLATFORM = "TAVLA_RELEASE_PLATFORM"


def own_platform() -> str:
    """Return the tag of the release's wheel for this Python, or failing that its plain tag."""
    plain_tag = sysconfig.get_platform().replace("-", "_").replace(".", "_")
    return next((tag for tag in platform_tags() if tag in PLATFORMS), plain_tag)


def compile_kernel(sources: list[Path], flags: str, target: Path) -> None:
    """Compile one build of the kernel."""
    target.parent.mkdir(parents=True, exist_ok=True)
    # A program that has the old library loaded keeps it: the new one is moved over it. The folder
    # also takes the import library that the linker writes beside a Windows DLL.
    with TemporaryDirectory(dir=target.parent) as folder:
        fresh = Path(folder) / target.name
        zig = [sys.executable, "-m", "ziglang", "cc", *_FLAGS.split(), *flags.split()]
        subprocess.run([*zig, *sources, "-o", fresh], check=True)
        fresh.replace(target)


def build_libraries(folder: Path, tag: str) -> None:
    """Compile the kernel's shared libraries for a platform."""
    zig_target = PLATFORMS.get(tag)
    sources = sorted(KERNEL.rglob("*.c"))
    flags = f"{_NATIVE} -target {zig_target}" if zig_target else _NATIVE
    if zig_target and "windows" in zig_target:
        flags += f" {_WINDOWS}"
    compile_kernel(sources, f"{flags} -mcpu=baseline", folder / "baseline.bin")
    if (zig_target or platform.machine()).lower().startswith(("x86_64", "amd64")):
        compile_kernel(sources, f"{flags} -mcpu=x86_64_v3", folder / "avx2.bin")


def build_wasm() -> None:
    """Compile the kernel for the page, which has no use for kernel/learning."""
    compile_kernel(sorted(KERNEL.glob("*.c")), _WASM, WEB / "generated" / "kernel.wasm")


def build_kernel() -> None:
    """Compile the kernel for this machine's architecture and for wasm."""
    build_libraries(LIBRARIES, own_platform())
    build_wasm()


def copy_text_decoder() -> None:
    """Put charset-normalizer's Python and its licence where web/build/pack.py looks for them."""
    library = distribution("charset-normalizer")
    folder = WEB / "generated" / "libraries"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(
        str(library.locate_file("charset_normalizer")),
        folder / "charset_normalizer",
        ignore=shutil.ignore_patterns("*.so", "*.pyd", "__pycache__"),
    )
    licence = library.read_text("licenses/LICENSE")
    if licence is None:
        raise SystemExit("The installed charset-normalizer has no licence file to ship with it.")
    (folder / "charset-normalizer.txt").write_text(licence, encoding="utf-8")


def find_npm() -> str:
    """Return the path of npm, or exit with a message if it is not installed."""
    npm = shutil.which("npm")
    if npm is None:
        raise SystemExit("Building Tavla Royale from source needs npm and Node 20.19 or later.")
    return npm


def install_packages() -> None:
    """Install the page's npm packages, unless they are newer than the lock file."""
    stamp = WEB / "node_modules" / ".package-lock.json"
    if not stamp.exists() or stamp.stat().st_mtime < (WEB / "package-lock.json").stat().st_mtime:
        subprocess.run([find_npm(), "ci", "--no-audit", "--no-fund"], cwd=WEB, check=True)


def build_site() -> None:
    """Build the page into web/dist."""
    install_packages()
    copy_text_decoder()
    reader = distribution("gammonview")
    places = {
        "GVFORMAT": str(reader.locate_file("gvformat")),
        "GVFORMAT_LICENCES": str(
            reader.locate_file(f"gammonview-{reader.version}.dist-info/licenses")
        ),
    }
    subprocess.run([find_npm(), "run", "build"], cwd=WEB, env=os.environ | places, check=True)


class BuildHook(BuildHookInterface[Any]):
    """Puts the kernel and the site in the wheel. The Makefile builds them for a checkout."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Run before a wheel is packed."""
        if version == "editable":
            return
        tag = os.environ.get(RELEASE_PLATFORM)
        if tag is None:
            tag = own_platform()
            build_wasm()
            build_site()
        elif tag not in PLATFORMS:
            raise SystemExit(f"{RELEASE_PLATFORM} must be one of {', '.join(PLATFORMS)}.")
        # A folder of its own, so that no library of another platform can get into this wheel.
        self._libraries = TemporaryDirectory()
        build_libraries(Path(self._libraries.name), tag)
        build_data["force_include"][self._libraries.name] = "tavla/native/lib"
        build_data["force_include"][str(WEB / "dist")] = "tavla/editions/dist"
        build_data["pure_python"] = False
        build_data["tag"] = f"py3-none-{tag}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        """Run after a wheel is packed."""
        if version != "editable":
            self._libraries.cleanup()


if __name__ == "__main__":
    parts = {
        "kernel": build_kernel,
        "wasm": build_wasm,
        "packages": install_packages,
        "site": build_site,
    }
    for part in sys.argv[1:]:
        parts[part]()

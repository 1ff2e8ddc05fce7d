"""Compiles the kernel with the `ziglang` package, which gives the same bytes on any machine."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

SOURCES: Final = sorted(Path(__file__).parent.rglob("*.c"))
# No fused multiplication, so that every build rounds alike.
FLAGS: Final = (
    *("-std=c17", "-ffp-contract=off", "-fno-math-errno"),
    *("-Wall", "-Wextra", "-Wshadow", "-Werror"),
)
_MEMORY: Final = 12 << 20
_WASM: Final = (
    *("--target=wasm32-freestanding", "-mcpu=mvp", "-msimd128", "-mbulk-memory", "-nostdlib"),
    *("-Wl,--no-entry", "-Wl,-z,stack-size=65536", "-rdynamic"),
    *(f"-Wl,--initial-memory={_MEMORY}", f"-Wl,--max-memory={_MEMORY}"),
)
_NATIVE: Final = ("-shared", "-march=native")


def _compile(target: tuple[str, ...], out: Path) -> None:
    optimised = ("-O3", "-flto", "-fvisibility=hidden", "-g0", "-s")
    command = [sys.executable, "-m", "ziglang", "cc", *FLAGS, *optimised, *target, "-o", str(out)]
    subprocess.run([*command, *map(str, SOURCES)], check=True)


def webassembly() -> bytes:
    with TemporaryDirectory() as folder:
        _compile(_WASM, out := Path(folder, "kernel.wasm"))
        return out.read_bytes()


def native_library(out: Path) -> None:
    """The kernel built for this machine, whose wider vectors halve the training's time."""
    _compile(_NATIVE, out)

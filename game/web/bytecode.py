"""Bytecode for the site's Python, which about halves the page's start-up."""

import shutil
import sys
import tempfile
from pathlib import Path

from game.web.archives import Files, read_zip, zipped
from game.web.steps import BuildError, run

_SCRIPT = Path(__file__).with_name("precompile.py")
_UNDER_NODE = Path(__file__).parent / "page" / "precompile.mjs"


def precompile(runtime: Path, sources: Files) -> Files:
    """Each source's bytecode, under the same name. It is empty if nothing here can compile it."""
    command = _compiler(runtime)
    if not command:
        return {}
    with tempfile.TemporaryDirectory(prefix="twentynine-") as folder:
        Path(folder, "sources.zip").write_bytes(zipped(sources))
        run("precompile the site's Python", *command, folder)
        return read_zip(Path(folder, "bytecode.zip"))


def _compiler(runtime: Path) -> list[object]:
    """The command that runs precompile.py on a CPython 3.13, if there is one."""
    for python in (sys.executable, shutil.which("python3.13")):
        if python and _output(python, "--version").startswith("Python 3.13."):
            return [python, "-I", "-X", "no_debug_ranges", _SCRIPT]
    node = shutil.which("node")
    # The runtime is itself a CPython 3.13, and runs under Node 18 or later.
    if node and int(_output(node, "-p", "parseInt(process.versions.node)") or 0) >= 18:
        return [node, _UNDER_NODE, runtime, _SCRIPT]
    return []


def _output(*command: str) -> str:
    try:
        return run("ask for a version", *command).strip()
    except BuildError:
        return ""

"""Find a CPython 3.13 and have it run precompile.py, which about halves the page's start-up."""

import shutil
import sys
from pathlib import Path

from game.web.steps import BuildError, run

_SCRIPT = Path(__file__).with_name("precompile.py")
_UNDER_NODE = Path(__file__).parent / "page" / "precompile.mjs"


def precompile(runtime: Path, folder: Path) -> bool:
    """Write the slim archives into `folder`, or return False if nothing here can."""
    step = "precompile the site's Python"
    shutil.copy(_SCRIPT.with_name("customize.py"), folder)
    for python in (sys.executable, shutil.which("python3.13")):
        if python and _answers(python, "--version").startswith("Python 3.13."):
            run(step, python, "-I", "-X", "no_debug_ranges", _SCRIPT, folder)
            return True
    node = shutil.which("node")
    # The runtime is itself a CPython 3.13, and runs under Node 18 or later.
    if node and int(_answers(node, "-p", "parseInt(process.versions.node)") or 0) >= 18:
        run(step, node, _UNDER_NODE, runtime, _SCRIPT, folder)
        return True
    return False


def _answers(*command: str) -> str:
    try:
        return run("ask for a version", *command).strip()
    except BuildError:
        return ""

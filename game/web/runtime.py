"""The browser runtime, Pyodide and a pygame-ce wheel: from the cache, published, or compiled."""

import json
import os
import zlib
from pathlib import Path
from zipfile import BadZipFile

from game.web import pins
from game.web.archives import read_zip
from game.web.compile import WHEEL, compile_wheel
from game.web.downloads import cache_folder, download, take_from_npm
from game.web.steps import BuildError, UnreachableError, say

_PUBLISHED = f"pyodide-{pins.PYODIDE}-published"
_COMPILED = f"pyodide-{pins.PYODIDE}-pygame-{pins.PYGAME}-recipe-{pins.RECIPE}"


def find_runtime(compiled_only: bool = False) -> Path:
    """A folder with each of `pins.PYODIDE_FILES`, and the wheel."""
    if compiled_only or (_is_cached(_COMPILED) and not _is_cached(_PUBLISHED)):
        return _compiled()
    try:
        return _published()
    except UnreachableError as unreachable:
        say(f"The published runtime is out of reach ({unreachable}).")
        try:
            return _compiled()
        except BuildError as failure:
            raise BuildError(f"{unreachable}; and compiling failed too: {failure}") from None


def is_published(runtime: Path) -> bool:
    return runtime.name == _PUBLISHED


def _is_cached(name: str) -> bool:
    return any(cache_folder().glob(f"{name}/*.whl"))  # the wheel comes last


def _published() -> Path:
    folder = cache_folder() / _PUBLISHED
    base = (os.environ.get("TWENTYNINE_RUNTIME_URL") or pins.PUBLISHED_AT).rstrip("/")
    for name, sha256 in pins.PYODIDE_FILES.items():
        download(f"{base}/{name}", folder / name, sha256)
    wheel = json.loads((folder / "pyodide-lock.json").read_text())["packages"]["pygame-ce"]
    download(f"{base}/{wheel['file_name']}", folder / wheel["file_name"], wheel["sha256"])
    return folder


def _compiled() -> Path:
    folder, package = cache_folder() / _COMPILED, f"pyodide@{pins.PYODIDE}"
    files = {name: pins.NpmFile(package, name, sha) for name, sha in pins.PYODIDE_FILES.items()}
    take_from_npm(files, folder)
    try:
        read_zip(folder / WHEEL)  # no two builds are the same, so its own checksums must do
    except (OSError, BadZipFile, zlib.error):
        compile_wheel(folder)
    return folder

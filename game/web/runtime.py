"""The browser runtime, Pyodide and a pygame-ce wheel: from the cache, published, or compiled."""

import json
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

from game.web import pins
from game.web.compile import compile_runtime
from game.web.steps import BuildError, UnreachableError, digest, download, say

_SUMS = "checksums.json"
_PUBLISHED = f"pyodide-{pins.PYODIDE}-published"


def cache_folder() -> Path:
    return Path(os.environ.get("TWENTYNINE_CACHE") or user_cache_path("twentynine")).resolve()


def find_runtime(compiled_only: bool = False) -> Path:
    published = cache_folder() / _PUBLISHED
    compiled = cache_folder() / f"pyodide-{pins.PYODIDE}-pygame-{pins.PYGAME}-recipe-{pins.RECIPE}"
    for folder in (compiled,) if compiled_only else (published, compiled):
        if is_whole(folder):
            return folder
    if compiled_only:
        return cached(compiled, compile_runtime)
    try:
        return cached(published, _download_runtime)
    except UnreachableError as unreachable:
        say(f"The published runtime is out of reach ({unreachable}).")
        try:
            return cached(compiled, compile_runtime)
        except BuildError as failure:
            raise BuildError(f"{unreachable}; and compiling failed too: {failure}") from None


def is_published(runtime: Path) -> bool:
    return runtime.name == _PUBLISHED


def is_whole(folder: Path) -> bool:
    try:
        sums = json.loads((folder / _SUMS).read_text())
        return bool(sums) and all(digest(folder / name) == sums[name] for name in sums)
    except (OSError, ValueError, TypeError):
        return False


def cached(folder: Path, make: Callable[[Path], None]) -> Path:
    """Fill a folder of the cache whole or not at all."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix="unfinished-") as scratch:
        fresh = Path(scratch, "files")
        fresh.mkdir()
        make(fresh)
        sums = {path.name: digest(path) for path in sorted(fresh.iterdir())}
        (fresh / _SUMS).write_text(json.dumps(sums, indent=1))
        if not is_whole(folder):  # another build may have got there first
            shutil.rmtree(folder, ignore_errors=True)
            fresh.rename(folder)
    return folder


def _download_runtime(out: Path) -> None:
    base = (os.environ.get("TWENTYNINE_RUNTIME_URL") or pins.PUBLISHED_AT).rstrip("/")
    say(f"Downloading Pyodide {pins.PYODIDE} and pygame-ce (once, about 14 MB)")
    for name, sha256 in pins.PYODIDE_FILES.items():
        download(f"{base}/{name}", out / name, sha256)
    wheel = json.loads((out / "pyodide-lock.json").read_text())["packages"]["pygame-ce"]
    download(f"{base}/{wheel['file_name']}", out / wheel["file_name"], wheel["sha256"])

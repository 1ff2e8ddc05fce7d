"""The parts that the page downloads: the game, its bytecode, and the runtime made ready for it."""

import gzip
import io
import json
import shutil
from pathlib import Path
from zipfile import ZipFile

from game.web import bytecode, kernel, languages, later, online
from game.web.steps import say, stamp

_LAUNCH = Path(__file__).with_name("launch.py")
# These two stay real files, since the game finds its assets from where it lies.
_ENTRY_FILES = ("assets/main.py", "assets/game/__init__.py")


def add_parts(site: Path, runtime: Path, libraries: Path, scratch: Path) -> dict[str, str]:
    """Return where each part that the page starts with went, in the order that it needs them."""
    stdlib = Path(shutil.copy(runtime / "python_stdlib.zip", scratch / "stdlib.zip"))
    wheel = next(runtime.glob("*.whl"))
    pygame = Path(shutil.copy(wheel, scratch / "pygame.zip"))
    kernel.move_kernel(site, site / "twentynine.apk")
    later.move_late_assets(site, site / "twentynine.apk")
    languages.move_languages(site, site / "twentynine.apk")
    shutil.copy(site / "twentynine.apk", scratch / "game.zip")
    online.add_late_sources(scratch / "game.zip")
    shutil.copy(_LAUNCH, site / "launch.txt")  # a host may refuse .py, or try to run it
    parts = {"game": "twentynine.apk", "launch": "launch.txt"}
    late_bytecode = {}
    say("Precompiling")
    if bytecode.precompile(runtime, scratch):
        stdlib, pygame = scratch / "slim-stdlib.zip", scratch / "slim-pygame.zip"
        late_bytecode = online.take_late_bytecode(scratch / "slim-game.zip")
        (site / "bytecode.bin").write_bytes(_gzipped((scratch / "slim-game.zip").read_bytes()))
        _drop_sources(site / "twentynine.apk")
        parts["bytecode"] = "bytecode.bin"
    else:
        say("Found neither Python 3.13 nor Node, so the site ships sources and starts more slowly.")
    online.add_online_parts(site, libraries, late_bytecode)
    lock = json.loads((runtime / "pyodide-lock.json").read_text())
    no_packages = json.dumps({"info": lock["info"], "packages": {}})
    files = {
        "wasm": ("pyodide.asm.wasm", (runtime / "pyodide.asm.wasm").read_bytes()),
        "loader": ("pyodide.js", (runtime / "pyodide.mjs").read_bytes()),
        "script": ("pyodide.asm.js", (runtime / "pyodide.asm.js").read_bytes()),
        "lock": ("pyodide-lock.json", no_packages.encode()),
        "stdlib": ("stdlib.bin", _gzipped(stdlib.read_bytes())),
        **_split_wheel(pygame, f"pygame-ce-{wheel.name.split('-')[1]}"),
    }
    folder = site / "runtime"
    folder.mkdir()
    for name, data in files.values():
        (folder / name).write_bytes(data)
    # It is named for what it holds, so that a cached copy is never out of date.
    folder = folder.rename(site / f"runtime-{stamp(sorted(folder.iterdir()))}")
    return {part: f"{folder.name}/{name}" for part, (name, _) in files.items()} | parts


def _drop_sources(archive: Path) -> None:
    """Beside their bytecode they are 200 KB more to fetch, only to be quoted in a traceback."""
    with ZipFile(io.BytesIO(archive.read_bytes())) as whole, ZipFile(archive, "w") as rest:
        for entry in whole.infolist():
            if not entry.filename.endswith(".py") or entry.filename in _ENTRY_FILES:
                rest.writestr(entry, whole.read(entry))


def _split_wheel(wheel: Path, title: str) -> dict[str, tuple[str, bytes]]:
    """Each compiled library is a part of its own, named by its path: Python unzips one slowly."""
    files, rest = {}, io.BytesIO()
    with ZipFile(wheel) as whole, ZipFile(rest, "w") as python:
        for entry in whole.infolist():
            data = whole.read(entry)
            if entry.filename.endswith(".so"):
                module = entry.filename.split(".")[0].removeprefix("pygame/").replace("/", "-")
                files[entry.filename] = f"{title}-{module}.bin", _gzipped(data)
            else:
                python.writestr(entry, data)
    return {"wheel": (f"{title}.bin", _gzipped(rest.getvalue())), **files}


def _gzipped(data: bytes) -> bytes:
    """The page unpacks these itself. They are named .bin so that no host does it first."""
    return gzip.compress(data, mtime=0)

"""The parts that the page downloads: what each holds, and when it is kept for offline play."""

import json
from enum import StrEnum
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

import deflate

from game.web import bytecode
from game.web.archives import Files, read_zip, zipped
from game.web.packing import PAGE
from game.web.pruning import prune
from game.web.slimming import slim_pygame, slim_stdlib
from game.web.steps import say, stamp
from game.words import FETCHED_FONTS

_HERE = Path(__file__).parent
_KERNEL_SCRIPT = _HERE.parent / "host/browser/kernel.js"  # the stock page needs it too
_TIGHTEST = 12  # libdeflate's level, which packs about 4% tighter than zlib's best
_ASSETS, _PACKAGE = "assets/assets", "assets/game"  # where pygbag's archive has them
# These two stay sources and real files, since the game finds its assets from where it lies.
_ENTRY_FILES = ("assets/main.py", f"{_PACKAGE}/__init__.py")
# What start-up imports of game/online. The rest comes when a player first plays with friends.
ONLINE_AT_START = ("__init__", "invitation", "seat_save", "session")
# The game reaches these only through ui/navigation/fetched.py.
_PRACTICE = (
    f"{_PACKAGE}/ui/practice/*",
    f"{_PACKAGE}/ui/review/*",
    f"{_PACKAGE}/ui/navigation/practice/*",
    f"{_PACKAGE}/table/daily_scores.*",
    f"{_PACKAGE}/coach/puzzles.*",
    f"{_PACKAGE}/coach/show_me.*",
    f"{_PACKAGE}/pasted/*",
    f"{_ASSETS}/practice/*",
    f"{_ASSETS}/words/practice/*",
)


class Keep(StrEnum):
    """When the offline cache keeps a part."""

    ALWAYS = "always"  # a release is not whole without it
    BACKGROUND = "background"  # fetched at every visit, but nobody waits for it
    ONCE_USED = "once-used"  # from a player's first use on, through later releases too


class File(NamedTuple):
    path: str  # in the site; the page inflates one that ends in .bin
    data: bytes
    last_line: str = ""  # of a script, which names it in a stack trace and shows that it is whole


class Part(NamedTuple):
    keep: Keep
    files: dict[str, File]  # a late part's "archive" is unpacked over the game's own files


def make_parts(game: Files, runtime: Path, libraries: Path) -> dict[str, Part]:
    """Share out pygbag's archive, the runtime and the libraries. The page begins with "start"."""
    game = {name: data for name, data in game.items() if not name.endswith(".js")}
    wheel = next(runtime.glob("*.whl"))
    pygame = slim_pygame(read_zip(wheel))
    stdlib = slim_stdlib(read_zip(runtime / "python_stdlib.zip"), pygame, game)
    stdlib["launch.py"] = (_HERE / "launch.py").read_bytes()
    stdlib, pygame, game = _precompiled(runtime, stdlib, pygame, game)

    at_start = _take(game, *(f"{_PACKAGE}/online/{name}.py*" for name in ONLINE_AT_START))
    online = {
        "archive": _archive("online/python", _take(game, f"{_PACKAGE}/online/*")),
        "network": _packed("online/network", (PAGE / "online/network.js").read_bytes()),
        "mqtt": _packed("online/mqtt", (libraries / "mqtt.js").read_bytes()),
        "sodium": _packed("online/sodium", (libraries / "libsodium.js").read_bytes()),
        "wrappers": _packed("online/wrappers", (libraries / "libsodium-wrappers.js").read_bytes()),
        "qr": _packed("online/qr", (libraries / "uqr.js").read_bytes()),
    }
    game |= at_start
    later = _take(game, f"{_ASSETS}/sounds/*", f"{_ASSETS}/art/later/*")
    parts = {
        "kernel": Part(Keep.ALWAYS, _kernel_files(_take(game, f"{_ASSETS}/kernel/*"))),
        "later": Part(Keep.BACKGROUND, {"archive": _archive("later/assets", later)}),
        "online": Part(Keep.ONCE_USED, online),
    }
    for language, font in FETCHED_FONTS.items():
        taken = _take(game, f"{_ASSETS}/words/*/{language}.json", f"{_ASSETS}/fonts/{font}.ttf")
        archive = _archive(f"languages/{language}", taken)
        parts[f"language-{language}"] = Part(Keep.ONCE_USED, {"archive": archive})

    practice = _archive("later/practice", _take(game, *_PRACTICE))
    parts["practice"] = Part(Keep.BACKGROUND, {"archive": practice})

    compiled = _take(game, "*.pyc")
    start = {
        **_scripts(),
        **_runtime_files(runtime, stdlib, pygame),
        "game": _archive("game", game),
        "bytecode": _archive("bytecode", compiled),
    }
    return {"start": Part(Keep.ALWAYS, start), **parts}


def _take(files: Files, *patterns: str) -> Files:
    """Remove the files that match, and return them."""
    names = [name for name in files if any(fnmatchcase(name, pattern) for pattern in patterns)]
    return {name: files.pop(name) for name in names}


def _precompiled(runtime: Path, stdlib: Files, pygame: Files, game: Files) -> list[Files]:
    """The three with bytecode in place of their sources, where it can be made."""
    say("Precompiling")
    customized = stdlib | {"sitecustomize.py": (_HERE / "customize.py").read_bytes()}
    sources = _take(customized | pygame | game, "*.py")
    _take(sources, *_ENTRY_FILES)
    compiled = bytecode.precompile(runtime, sources)
    if not compiled:
        say("Found neither Python 3.13 nor Node, so the site ships sources and starts more slowly.")
        return [stdlib, pygame, game]
    return [
        {f"{name}c": compiled[name] for name in files if name in compiled}
        | {name: data for name, data in files.items() if name not in compiled}
        for files in (customized, pygame, game)
    ]


def _scripts() -> dict[str, File]:
    files = {}
    for path in (*sorted(PAGE.glob("*.js")), _KERNEL_SCRIPT):
        if path.name != "sw.js":
            last_line = f"//# sourceURL={path.name}"
            text = f"{path.read_text('utf-8')}\n{last_line}"
            files[path.name] = File(path.name, text.encode(), last_line)
    return files


def _runtime_files(runtime: Path, stdlib: Files, pygame: Files) -> dict[str, File]:
    lock = json.loads((runtime / "pyodide-lock.json").read_text())
    no_packages = json.dumps({"info": lock["info"], "packages": {}})
    # Each compiled library is a file of its own, named by its path: Python unzips one slowly.
    libraries = _take(pygame, "*.so")
    wasm, script, loader = (
        (runtime / f"pyodide.{ending}").read_bytes() for ending in ("asm.wasm", "asm.js", "mjs")
    )
    wasm, script = prune(wasm, script, loader, *libraries.values())
    files = {
        "wasm": File("pyodide.asm.wasm", wasm),
        "loader": File("pyodide.js", loader),
        "script": File("pyodide.asm.js", script),
        "lock": File("pyodide-lock.json", no_packages.encode()),
        "stdlib": _archive("stdlib", stdlib),
        "wheel": _archive("pygame", pygame),
    }
    for path, data in libraries.items():
        files[path] = _packed(path.split(".")[0].replace("/", "-"), data)
    # The folder is named for what it holds, so that a cached copy is never out of date.
    folder = f"runtime-{stamp(file.data for file in files.values())}"
    return {name: File(f"{folder}/{file.path}", file.data) for name, file in files.items()}


def _kernel_files(folder: Files) -> dict[str, File]:
    names = {path: path.rpartition("/")[2] for path in folder if path.endswith((".wasm", ".net"))}
    return {name: _packed(f"kernel/{name}", folder[path]) for path, name in sorted(names.items())}


def _archive(stem: str, files: Files) -> File:
    return _packed(stem, zipped(files))


def _packed(stem: str, data: bytes) -> File:
    """A file that every host sends unchanged, so that its checksum holds.

    It is in zlib's format, since itch.io has browsers unpack whatever starts as gzip does.
    """
    return File(f"{stem}.bin", bytes(deflate.zlib_compress(data, _TIGHTEST)))

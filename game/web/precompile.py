"""Compile a site's Python ahead of time, and leave out what it never imports.

Run by CPython 3.13, to match the browser's, in a folder that holds `stdlib.zip`, `pygame.zip`,
`game.zip` and `customize.py`. It writes `slim-*.zip` beside them, and imports nothing of the game.
With `-X no_debug_ranges` tracebacks keep their lines and lose their columns, which saves 0.37 MB.
"""

import ast
import importlib.util
import io
import marshal
import sys
import warnings
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from zipfile import ZipFile, ZipInfo

# Imported by C code, or inside a function, on paths that the page takes.
_LATE_IMPORTS = """encodings.aliases encodings.utf_8 encodings.ascii encodings.cp437
pyodide._package_loader pyodide._state pyodide.code pyodide.ffi pyodide.webloop _pyodide._importhook
_pyodide.docstring _pyodide._future_helper _pyodide.jsbind _pyodide.docs_argspec copyreg weakref
warnings linecache tokenize ast heapq traceback struct dataclasses importlib.abc
importlib.resources zipfile encodings.latin_1 sitecustomize"""
# Named somewhere, but built in or not used on those paths.
_NEVER = """xml tarfile _pydatetime importlib._bootstrap
importlib._bootstrap_external importlib.metadata zipimport ntpath _py_abc _threading_local
asyncio.windows_events asyncio.windows_utils asyncio.proactor_events pyodide.console pyodide.http
pyodide._run_js pyodide.webbrowser pydoc bz2"""
# Imported at every start, for sockets, processes and system fonts, which the page does not have.
# Each is replaced by what its importers need of it, unless the game itself imports it.
_STAND_INS = {
    "asyncio/base_events.py": "__all__ = ()",
    "asyncio/streams.py": "__all__ = ()",
    "asyncio/subprocess.py": "__all__ = ()",
    "asyncio/unix_events.py": """
from .events import BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy
__all__ = ("DefaultEventLoopPolicy",)""",
    "difflib.py": "",
    "logging/__init__.py": "DEBUG = 10\ndef getLogger(name): pass",
    "socket.py": "AF_UNSPEC, AI_PASSIVE = 0, 1",
    "subprocess.py": "PIPE = -1",
}
_OWN = ("pyodide", "_pyodide")
_UNUSED_OF_PYGAME = """.pyi .ttf .h /midi.py /camera.py /_camera_opencv.py /ftfont.py /_audio.py
/_sdl3_mixer.py"""


def _files(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _zipped(files: dict[str, bytes]) -> bytes:
    """Stored, since the whole bundle is compressed at once, which packs bytecode much tighter."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return buffer.getvalue()


def _module(name: str) -> str:
    return name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imports(node: ast.AST, package: str, in_functions: bool) -> Iterator[str]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import):
            yield from (alias.name for alias in child.names)
        elif isinstance(child, ast.ImportFrom):
            base = importlib.util.resolve_name("." * child.level + (child.module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in child.names)
        elif isinstance(child, ast.If) and "__main__" in ast.unparse(child.test):
            continue
        elif in_functions or not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
            yield from _imports(child, package, in_functions)


@cache
def _file_imports(name: str, source: bytes, in_functions: bool) -> tuple[str, ...]:
    return tuple(_imports(ast.parse(source), ".".join(name.split("/")[:-1]), in_functions))


def _reachable(stdlib: dict[str, bytes], roots: list[dict[str, bytes]]) -> set[str]:
    files = {_module(name): name for name in stdlib if name.endswith(".py")}
    for module in _NEVER.split():
        files = {m: name for m, name in files.items() if not f"{m}.".startswith(f"{module}.")}
    wanted = _LATE_IMPORTS.split()
    for root in roots:
        for name in root:
            if name.endswith(".py"):
                wanted += _file_imports(name, root[name], in_functions=True)
    found: set[str] = set()
    while wanted:
        module = wanted.pop()
        if "." in module:
            wanted.append(module.rpartition(".")[0])
        if module in files and (name := files[module]) not in found:
            found.add(name)
            wanted += _file_imports(name, stdlib[name], in_functions=False)
    return found


def _stand_ins(game: dict[str, bytes]) -> dict[str, bytes]:
    sources = {name: source for name, source in game.items() if name.endswith(".py")}
    named = {m for n in sources for m in _file_imports(n, sources[n], in_functions=True)}
    return {
        name: source.encode()
        for name, source in _STAND_INS.items()
        if not any(f"{module}.".startswith(f"{_module(name)}.") for module in named)
    }


def _bytecode(name: str, source: bytes) -> bytes:
    optimize = 0 if name.startswith(_OWN) else 2  # Pyodide reads its own docstrings
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    unchecked = (1).to_bytes(4, "little") + bytes(8)
    return importlib.util.MAGIC_NUMBER + unchecked + marshal.dumps(code)


def precompile(folder: Path) -> None:
    warnings.simplefilter("ignore")
    stdlib, pygame, game = (_files(folder / f"{n}.zip") for n in ("stdlib", "pygame", "game"))
    unused = tuple(_UNUSED_OF_PYGAME.split())
    pygame = {name: data for name, data in pygame.items() if not name.endswith(unused)}
    pygame["pygame/sprite.py"] = (
        b""  # the game has its own nodes, but pygame warns if it is missing
    )
    stdlib["sitecustomize.py"] = (folder / "customize.py").read_bytes()
    stdlib |= _stand_ins(game)
    needed = _reachable(stdlib, [pygame, game])
    slim = {"stdlib": {f"{name}c": _bytecode(name, stdlib[name]) for name in needed}}
    slim["pygame"] = {name: data for name, data in pygame.items() if not name.endswith(".py")}
    slim["pygame"] |= {f"{n}c": _bytecode(n, pygame[n]) for n in pygame if n.endswith(".py")}
    slim["game"] = {f"{n}c": _bytecode(f"/app/{n}", game[n]) for n in game if n.endswith(".py")}
    for name, files in slim.items():
        (folder / f"slim-{name}.zip").write_bytes(_zipped(files))


if __name__ == "__main__":
    precompile(Path(sys.argv[1]))

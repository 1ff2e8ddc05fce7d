"""Compile a site's Python ahead of time, and leave out what it never imports.

Run by CPython 3.13, to match the browser's, in a folder that holds `stdlib.zip`, `pygame.zip`
and `game.zip`. It writes `slim-*.zip` beside them, and imports nothing of the game.
"""

import ast
import importlib.util
import marshal
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Imported by C code, or inside a function of the standard library, on paths that we take.
LATE_IMPORTS = """site runpy zipimport encodings.aliases encodings.utf_8 encodings.ascii
encodings.cp437 encodings.latin_1 encodings.utf_16 encodings.utf_8_sig encodings.unicode_escape
encodings.raw_unicode_escape encodings.idna copyreg weakref warnings linecache tokenize ast heapq
traceback _colorize locale struct importlib.abc importlib.readers importlib.resources
importlib.resources._adapters zipfile sysconfig _sysconfigdata__emscripten_wasm32-emscripten
concurrent.futures.thread pkgutil __future__"""
_OWN = ("pyodide", "_pyodide")


def _files(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _write(path: Path, files: dict[str, bytes]) -> None:
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED, 9)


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


def _reachable(stdlib: dict[str, bytes], roots: list[dict[str, bytes]]) -> set[str]:
    def imports(name: str, source: bytes, in_functions: bool) -> Iterator[str]:
        return _imports(ast.parse(source), ".".join(name.split("/")[:-1]), in_functions)

    files = {_module(name): name for name in stdlib if name.endswith(".py")}
    wanted = [*LATE_IMPORTS.split(), *(m for m in files if m.split(".")[0] in _OWN)]
    for root in roots:
        for name in root:
            if name.endswith(".py"):
                wanted += imports(name, root[name], in_functions=True)
    found: set[str] = set()
    while wanted:
        module = wanted.pop()
        if "." in module:
            wanted.append(module.rpartition(".")[0])
        if module in files and (name := files[module]) not in found:
            found.add(name)
            wanted += imports(name, stdlib[name], in_functions=module.split(".")[0] in _OWN)
    return found


def _bytecode(name: str, source: bytes) -> bytes:
    # Pyodide reads its own docstrings, and the game's assertions are kept.
    optimize = 0 if name.startswith((*_OWN, "/app")) else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    unchecked = (1).to_bytes(4, "little") + bytes(8)
    return importlib.util.MAGIC_NUMBER + unchecked + marshal.dumps(code)


def precompile(folder: Path) -> None:
    warnings.simplefilter("ignore")
    stdlib, pygame, game = (_files(folder / f"{n}.zip") for n in ("stdlib", "pygame", "game"))
    needed = _reachable(stdlib, [pygame, game])
    _write(folder / "slim-stdlib.zip", {f"{n}c": _bytecode(n, stdlib[n]) for n in needed})
    wheel = {}
    for name, data in pygame.items():
        if name.endswith(".py"):
            wheel[f"{name}c"] = _bytecode(name, data)
        elif not name.endswith((".pyi", ".ttf", ".h")):
            wheel[name] = data
    _write(folder / "slim-pygame.zip", wheel)
    cache = {}
    for name, data in game.items():
        if name.endswith(".py"):
            path = PurePosixPath(name)
            cached = f"{path.parent}/__pycache__/{path.stem}.cpython-313.pyc"
            cache[cached] = _bytecode(f"/app/{name}", data)
    _write(folder / "slim-game.zip", cache)


if __name__ == "__main__":
    precompile(Path(sys.argv[1]))

"""Leave out of the standard library, and of pygame, what the page never imports."""

import ast
import importlib.util
import re
from collections.abc import Iterator
from functools import cache

from game.web.archives import Files

# Imported by C code, or inside a function, on paths that the page takes.
_LATE_IMPORTS = """encodings.aliases encodings.utf_8 encodings.ascii encodings.cp437
pyodide._package_loader pyodide._state pyodide.code pyodide.ffi pyodide.webloop _pyodide._importhook
_pyodide.docstring _pyodide._future_helper _pyodide.jsbind _pyodide.docs_argspec copyreg weakref
warnings linecache tokenize ast heapq traceback struct dataclasses importlib.abc
zipfile encodings.latin_1"""
# Named somewhere, but built in or not used on those paths.
_NEVER = """xml tarfile _pydatetime importlib._bootstrap
importlib._bootstrap_external importlib.metadata zipimport ntpath _py_abc _threading_local
asyncio.windows_events asyncio.windows_utils asyncio.proactor_events pyodide.console pyodide.http
pyodide._run_js pyodide.webbrowser pydoc bz2"""
# Imported at every start, for sockets, processes and system fonts, which the page does not have.
# Each is replaced by what its importers need of it, unless the game itself imports it.
_STUBS = {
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
_UNUSED_OF_PYGAME = """.pyi .ttf .h /midi.py /camera.py /_camera_opencv.py /ftfont.py /_audio.py
/_sdl3_mixer.py"""


def slim_pygame(wheel: Files) -> Files:
    unused = tuple(_UNUSED_OF_PYGAME.split())
    files = {name: data for name, data in wheel.items() if not name.endswith(unused)}
    # Pyodide would note it as installed, and then refuse to take a snapshot.
    files = {name: data for name, data in files.items() if ".dist-info/" not in name}
    files["pygame/pkgdata.py"] = b""  # it finds a window's icon, through importlib.resources
    files["pygame/_data_classes.py"] = b"class PowerState: pass"  # a dataclass is slow to make
    files["pygame/sprite.py"] = b""  # the game has its own nodes, but pygame warns if it is missing
    return files


def slim_stdlib(stdlib: Files, pygame: Files, game: Files) -> Files:
    stdlib = stdlib | _stubs(game)
    return {name: stdlib[name] for name in _reachable(stdlib, [pygame, game])}


def _module(name: str) -> str:
    return name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imports(node: ast.AST, package: str, in_functions: bool) -> Iterator[str]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import):
            yield from (alias.name for alias in child.names)
        elif isinstance(child, ast.ImportFrom):
            base = importlib.util.resolve_name("." * child.level + (child.module or ""), package)
            yield from (f"{base}.{alias.name}" for alias in child.names)
        elif isinstance(child, ast.expr) or _is_for_a_script(child):
            continue
        elif in_functions or not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef):
            yield from _imports(child, package, in_functions)


def _is_for_a_script(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and "__main__" in ast.unparse(node.test)


@cache
def _file_imports(name: str, source: bytes, in_functions: bool) -> tuple[str, ...]:
    try:
        tree = ast.parse(source)
    except SyntaxError:  # Python 3.11 cannot parse three of 3.13's modules, whose imports are plain
        return tuple(re.findall(r"^(?:from|import) ([\w.]+)", source.decode(), re.MULTILINE))
    return tuple(_imports(tree, ".".join(name.split("/")[:-1]), in_functions))


def _reachable(stdlib: Files, roots: list[Files]) -> set[str]:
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


def _stubs(game: Files) -> Files:
    sources = {name: source for name, source in game.items() if name.endswith(".py")}
    named = {m for n in sources for m in _file_imports(n, sources[n], in_functions=True)}
    return {
        name: source.encode()
        for name, source in _STUBS.items()
        if not any(f"{module}.".startswith(f"{_module(name)}.") for module in named)
    }

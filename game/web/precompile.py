"""python precompile.py FOLDER: compile the sources in its `sources.zip` into `bytecode.zip`.

CPython 3.13 runs this, to match the browser's, so it imports nothing of the game.
With `-X no_debug_ranges` tracebacks keep their lines and lose their columns, which saves 0.37 MB.
"""

import importlib.util
import marshal
import sys
import warnings
from pathlib import Path
from zipfile import ZipFile

_UNCHECKED_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def _bytecode(name: str, source: bytes) -> bytes:
    optimize = 0 if name.startswith(("pyodide", "_pyodide")) else 2  # it reads its own docstrings
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return _UNCHECKED_HEADER + marshal.dumps(code)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    folder = Path(sys.argv[1])
    with ZipFile(folder / "sources.zip") as sources, ZipFile(folder / "bytecode.zip", "w") as out:
        for name in sources.namelist():
            out.writestr(name, _bytecode(name, sources.read(name)))

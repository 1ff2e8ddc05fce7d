"""The precompiled site's `sitecustomize`, which makes imports quicker, Pyodide's own included."""

import gc
import sys
import zipimport
from _struct import unpack_from
from zipimport import zipimporter

_ENTRY = b"PK\3\4"
_archives: dict[str, bytes] = {}


def _read_directory(archive: str) -> dict[str, tuple[str, int, int]]:
    """zipimport reads a few bytes at a time. Ours are uncompressed, and can be read whole."""
    with open(archive, "rb") as file:  # noqa: PTH123  pathlib is yet to be imported
        data = _archives[archive] = file.read()
    entries, end = {}, 0
    while data.startswith(_ENTRY, end):
        size, name_size = unpack_from("<IH", data, end + 22)
        start = end + 30 + name_size
        name, end = data[end + 30 : start].decode(), start + size
        entries[name] = f"{archive}/{name}", start, end
    return entries


def _get_data(archive: str, entry: tuple[str, int, int]) -> bytes:
    return _archives[archive][entry[1] : entry[2]]


class _BytecodeImporter(zipimporter):
    def get_filename(self, fullname: str) -> str:
        """zipimport would load each module a second time to learn this. Ours are all bytecode."""
        name = fullname.rpartition(".")[2] + ("/__init__" if self.is_package(fullname) else "")
        return f"{self.archive}/{self.prefix}{name}.pyc"


vars(zipimport).update(
    _read_directory=_read_directory, _get_data=_get_data, _zip_directory_cache={}
)
sys.path_hooks[sys.path_hooks.index(zipimporter)] = _BytecodeImporter
sys.path_importer_cache.clear()
gc.disable()  # imports make next to no garbage, and looking for it takes 26 ms; see launch.py

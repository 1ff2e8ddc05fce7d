"""The precompiled site's `sitecustomize`, which Python runs before Pyodide's own imports."""

import gc
import sys
from zipimport import zipimporter


class _BytecodeImporter(zipimporter):
    def get_filename(self, fullname: str) -> str:
        """zipimport would load each module a second time to learn this. Ours are all bytecode."""
        name = fullname.rpartition(".")[2] + ("/__init__" if self.is_package(fullname) else "")
        return f"{self.archive}/{self.prefix}{name}.pyc"


sys.path_hooks[sys.path_hooks.index(zipimporter)] = _BytecodeImporter
sys.path_importer_cache.clear()
gc.disable()  # imports make next to no garbage, and looking for it takes 26 ms; see launch.py

"""The bots' kernel and weights. Our page fetches them once the menu is up, for its worker."""

import gzip
import io
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

FOLDER = "kernel"
_PACKED = "assets/assets/kernel/"  # as pygbag's archive names it


def move_kernel(site: Path, archive: Path) -> None:
    """Out of pygbag's archive, which also loses the scripts that run it on the stock page."""
    (site / FOLDER).mkdir()
    with ZipFile(io.BytesIO(archive.read_bytes())) as whole, ZipFile(archive, "w") as rest:
        for entry in whole.infolist():
            path, data = PurePosixPath(entry.filename), whole.read(entry)
            if entry.filename.startswith(_PACKED):
                if path.suffix in (".wasm", ".net"):
                    (site / FOLDER / f"{path.name}.bin").write_bytes(gzip.compress(data, mtime=0))
            elif path.suffix != ".js":
                rest.writestr(entry, data)

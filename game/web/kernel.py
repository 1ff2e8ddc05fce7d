"""The bots' kernel and weights. Our page fetches them once the menu is up, for its worker."""

import io
import zlib
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

FOLDER = "kernel"
_WITH_GZIP_HEADER = 16 + zlib.MAX_WBITS
_PACKED = "assets/assets/kernel/"  # as pygbag's archive names it


def _gzipped(path: PurePosixPath, data: bytes) -> bytes:
    """Weights hardly repeat, and pack tighter if short matches are passed over."""
    strategy = zlib.Z_FILTERED if path.suffix == ".net" else zlib.Z_DEFAULT_STRATEGY
    packer = zlib.compressobj(9, wbits=_WITH_GZIP_HEADER, strategy=strategy)
    return packer.compress(data) + packer.flush()


def move_kernel(site: Path, archive: Path) -> None:
    """Out of pygbag's archive, which also loses the scripts that run it on the stock page."""
    (site / FOLDER).mkdir()
    with ZipFile(io.BytesIO(archive.read_bytes())) as whole, ZipFile(archive, "w") as rest:
        for entry in whole.infolist():
            path, data = PurePosixPath(entry.filename), whole.read(entry)
            if entry.filename.startswith(_PACKED):
                if path.suffix in (".wasm", ".net"):
                    (site / FOLDER / f"{path.name}.bin").write_bytes(_gzipped(path, data))
            elif path.suffix != ".js":
                rest.writestr(entry, data)

"""The assets that a first hand can do without. Our page fetches them once the menu is up."""

import gzip
import io
from pathlib import Path
from zipfile import ZipFile, ZipInfo

FOLDER = "later"
_LATE = ("assets/assets/sounds/", "assets/assets/art/later/")  # as pygbag's archive names them


def move_late_assets(site: Path, archive: Path) -> None:
    """Out of pygbag's archive, into one that is compressed whole, for the browser to unpack."""
    late = io.BytesIO()
    with (
        ZipFile(io.BytesIO(archive.read_bytes())) as whole,
        ZipFile(archive, "w") as rest,
        ZipFile(late, "w") as taken,
    ):
        for entry in sorted(whole.infolist(), key=lambda entry: entry.filename):
            if entry.filename.startswith(_LATE):
                taken.writestr(ZipInfo(entry.filename), whole.read(entry))
            else:
                rest.writestr(entry, whole.read(entry))
    (site / FOLDER).mkdir()
    (site / FOLDER / "assets.bin").write_bytes(gzip.compress(late.getvalue(), 6, mtime=0))

"""The assets that a first hand can do without. Our page fetches them once the menu is up."""

import gzip
import io
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from zipfile import ZipFile, ZipInfo

FOLDER = "later"
_LATE = ("assets/assets/sounds/*", "assets/assets/art/later/*")  # as pygbag's archive has them


def move_late_assets(site: Path, archive: Path) -> None:
    move_out(archive, _LATE, site / FOLDER / "assets.bin")


def move_out(archive: Path, patterns: Sequence[str], part: Path) -> None:
    """Out of pygbag's archive, into one that is compressed whole, for the browser to unpack."""
    late = io.BytesIO()
    with (
        ZipFile(io.BytesIO(archive.read_bytes())) as whole,
        ZipFile(archive, "w") as rest,
        ZipFile(late, "w") as taken,
    ):
        for entry in sorted(whole.infolist(), key=lambda entry: entry.filename):
            if any(fnmatchcase(entry.filename, pattern) for pattern in patterns):
                taken.writestr(ZipInfo(entry.filename), whole.read(entry))
            else:
                rest.writestr(entry, whole.read(entry))
    part.parent.mkdir(exist_ok=True)
    part.write_bytes(gzip.compress(late.getvalue(), 6, mtime=0))

"""Zip archives, as dictionaries of bytes by path."""

import io
from pathlib import Path
from zipfile import ZipFile, ZipInfo

Files = dict[str, bytes]


def read_zip(path: Path) -> Files:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def zipped(files: Files) -> bytes:
    """An uncompressed archive. Compressing it whole packs much tighter than a file at a time."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return buffer.getvalue()

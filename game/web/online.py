"""The parts that only play with friends needs. The page fetches them when a player first asks."""

import gzip
import io
import shutil
from pathlib import Path, PurePosixPath
from zipfile import ZipFile, ZipInfo

from game.web.packing import PAGE, late_sources

FOLDER = "online"
_CREDITS = PAGE / "licences/online/README.txt"


def add_late_sources(game: Path) -> None:
    """To the archive that is precompiled, so that the standard library keeps what they import."""
    with ZipFile(game, "a") as archive:
        for name, path in late_sources().items():
            archive.writestr(name, path.read_bytes())


def take_late_bytecode(bytecode: Path) -> dict[str, bytes]:
    """Move it out of the archive. Each is returned under the path where Python looks for it."""
    late, taken = late_sources(), {}
    with ZipFile(io.BytesIO(bytecode.read_bytes())) as whole, ZipFile(bytecode, "w") as rest:
        for entry in whole.infolist():
            path = PurePosixPath(entry.filename)
            if str(path.with_suffix(".py")) in late:
                taken[f"{path.parent}/__pycache__/{path.stem}.cpython-313.pyc"] = whole.read(entry)
            else:
                rest.writestr(entry, whole.read(entry))
    return taken


def add_online_parts(site: Path, libraries: Path, bytecode: dict[str, bytes]) -> None:
    sources = {name: path.read_bytes() for name, path in late_sources().items()}
    python = io.BytesIO()
    with ZipFile(python, "w") as archive:
        for name, data in sorted((sources | bytecode).items()):
            archive.writestr(ZipInfo(name), data)
    parts = {
        "python": python.getvalue(),
        "network": (PAGE / "online/network.js").read_bytes(),
        "mqtt": (libraries / "mqtt.js").read_bytes(),
        "qr": (libraries / "uqr.js").read_bytes(),
    }
    (site / FOLDER).mkdir()
    for name, data in parts.items():
        # No host adds to a .bin, as some do to a script, so a checksum ties each to its release.
        (site / FOLDER / f"{name}.bin").write_bytes(gzip.compress(data, mtime=0))


def add_library_licences(folder: Path, libraries: Path) -> None:
    for text in libraries.glob("*.txt"):
        shutil.copy(text, folder)
    with (folder / _CREDITS.name).open("ab") as index:
        index.write(_CREDITS.read_bytes())

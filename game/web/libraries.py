"""The JavaScript libraries of online play: from the cache, published, or from npm."""

import os
import tarfile
import tempfile
from pathlib import Path

from game.web import pins
from game.web.runtime import cache_folder, cached, is_whole
from game.web.steps import BuildError, UnreachableError, download, run, say, tool, verify

_NAMES = "MQTT.js and the QR encoder"


def find_libraries(npm_only: bool = False) -> Path:
    """A folder with each of `pins.LIBRARY_FILES`."""
    packages = sorted({file.package for file in pins.LIBRARY_FILES.values()})
    folder = cache_folder() / "-".join(packages).replace("@", "-")
    if is_whole(folder):
        return folder
    say(f"Fetching {_NAMES} (once)")
    causes = []
    if not npm_only:
        try:
            return cached(folder, _download)
        except UnreachableError as unreachable:
            causes.append(str(unreachable))
    try:
        return cached(folder, _take_from_npm)
    except BuildError as failure:
        causes.append(str(failure))
        raise BuildError(f"online play needs {_NAMES}: {'; and '.join(causes)}") from None


def _download(out: Path) -> None:
    base = (os.environ.get("TWENTYNINE_LIBRARIES_URL") or pins.LIBRARIES_AT).rstrip("/")
    for name, file in pins.LIBRARY_FILES.items():
        download(f"{base}/{file.package}/{file.path}", out / name, file.sha256)


def _take_from_npm(out: Path) -> None:
    npm = tool("npm", "fetch them")
    with tempfile.TemporaryDirectory(prefix="twentynine-") as scratch:
        for name, file in pins.LIBRARY_FILES.items():
            packed = Path(scratch, f"{file.package.replace('@', '-')}.tgz")
            if not packed.exists():
                run(f"fetch {file.package}", npm, "pack", file.package, cwd=packed.parent)
            (out / name).write_bytes(_member(packed, f"package/{file.path}"))
            verify(out / name, file.sha256)


def _member(packed: Path, path: str) -> bytes:
    try:
        with tarfile.open(packed) as archive:
            member = archive.extractfile(path)
            return member.read() if member else b""
    except (OSError, KeyError, tarfile.TarError) as error:
        raise BuildError(f"could not read {packed.name}: {error}") from None

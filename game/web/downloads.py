"""Pinned files, fetched once into the user's cache and checked on each use."""

import os
import tarfile
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pooch
from platformdirs import user_cache_path

from game.web.pins import NpmFile
from game.web.steps import BuildError, UnreachableError, run, say, tool

pooch.get_logger().setLevel("WARNING")  # we say what is being fetched ourselves


def cache_folder() -> Path:
    return Path(os.environ.get("TWENTYNINE_CACHE") or user_cache_path("twentynine")).resolve()


def download(url: str, path: Path, sha256: str | None) -> None:
    """Fetch a file, unless it is there already with this checksum."""

    def fetch(draft: str) -> None:
        say(f"  Downloading {path.name}")
        try:
            pooch.HTTPDownloader()(url, draft, None)
        except OSError as error:
            raise UnreachableError(f"could not download {path.name}: {error}") from None

    _retrieve(path, sha256, fetch)


def take_from_npm(files: dict[str, NpmFile], folder: Path) -> None:
    """Fetch files that are not there already, through npm, which knows the user's registry."""
    with tempfile.TemporaryDirectory(prefix="twentynine-") as scratch:
        for name, file in files.items():
            _retrieve(folder / name, file.sha256, partial(_extract, file, Path(scratch)))


def _extract(file: NpmFile, scratch: Path, draft: str) -> None:
    packed = scratch / f"{file.package.replace('@', '-')}.tgz"
    if not packed.exists():
        step = f"fetch {file.package}"
        say(f"  Fetching {file.package}")
        run(step, tool("npm", step), "pack", file.package, cwd=scratch)
    try:
        with tarfile.open(packed) as archive:
            member = archive.extractfile(f"package/{file.path}")
            Path(draft).write_bytes(member.read() if member else b"")
    except (OSError, KeyError, tarfile.TarError) as error:
        raise BuildError(f"could not read {packed.name}: {error}") from None


def _retrieve(path: Path, sha256: str | None, fetch: Callable[[str], None]) -> None:
    """Unless the file is right already, have `fetch` write a draft, and keep it if that is."""
    try:
        pooch.retrieve(
            path.name, sha256, path.name, path.parent, downloader=lambda _, draft, __: fetch(draft)
        )
    except ValueError:
        raise BuildError(f"{path.name} has the wrong checksum: expected {sha256}") from None

"""The first Python that the page runs: it lays out the game's files, and plays.

boot.js has put the game's archive in /app, with its bytecode beside it.
"""

import asyncio
import gc
import sys
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

_APP = Path("/app")
_ROOT = _APP / "assets"  # where pygbag puts the app


def prepare() -> None:
    """All that needs no pygame, done while the browser compiles pygame's library."""
    gc.disable()
    unpack("game")
    sys.path.insert(0, str(_ROOT))
    import game

    game.__path__.insert(0, f"{_APP}/bytecode.zip/assets/game")  # imported without unpacking
    import game.online
    import game.store.profile

    game.online.__path__.append(str(_ROOT / "game/online"))  # where the rest of it will come


def unpack(name: str) -> None:
    """Unpack a part's archive over the game's files."""
    for _ in _unpacking(name):
        pass


async def unpack_between_frames(name: str) -> None:
    for _ in _unpacking(name):
        await asyncio.sleep(0)


def _unpacking(name: str) -> Iterator[None]:
    path = _APP / f"{name}.zip"
    with ZipFile(path) as archive:
        files = archive.namelist()
        # extractall takes about 25 ms longer, since it looks at the folders again for each file.
        for folder in {_APP / file.rpartition("/")[0] for file in files}:
            folder.mkdir(parents=True, exist_ok=True)
            # Python may remember it as missing. invalidate_caches would need importlib.metadata.
            sys.path_importer_cache.pop(str(folder), None)
        for file in files:
            (_APP / file).write_bytes(archive.read(file))
            yield
    path.unlink()


async def launch() -> None:
    from main import main  # type: ignore[attr-defined]

    gc.freeze()  # what lives for ever need not be looked through in the middle of a frame
    gc.enable()
    await main()

"""The first Python that the page runs: it lays out the game's files, and plays.

boot.js has put pygbag's archive in /app, and the bytecode beside it if the site has any.
"""

import asyncio
import gc
import sys
from pathlib import Path
from zipfile import ZipFile

_APP = Path("/app")
_ARCHIVE, _BYTECODE = _APP / "game.zip", _APP / "bytecode.zip"


def prepare() -> None:
    """All that needs no pygame, done while the browser compiles pygame's library."""
    gc.disable()
    _unpack()
    sys.path.insert(0, str(_APP / "assets"))  # where pygbag puts the app
    import game

    game.__path__.insert(0, f"{_BYTECODE}/assets/game")
    import game.store.profile


def _unpack() -> None:
    """The assets, and any sources. Bytecode is imported straight from its zip."""
    with ZipFile(_ARCHIVE) as archive:
        names = archive.namelist()
        # extractall takes about 25 ms longer, since it looks at the folders again for each file.
        for folder in {name.rpartition("/")[0] for name in names}:
            (_APP / folder).mkdir(parents=True, exist_ok=True)
        for name in names:
            (_APP / name).write_bytes(archive.read(name))


async def unpack_later() -> None:
    """The late assets, once assets.js has fetched them. Frames may come between the files."""
    with ZipFile(_APP / "later.zip") as archive:
        for name in archive.namelist():
            await asyncio.sleep(0)
            archive.extract(name, _APP)
    (_APP / "later.zip").unlink()


def unpack_online() -> None:
    """The rest of game/online, once late.js has fetched it."""
    import game.online

    with ZipFile(_APP / "online.zip") as archive:
        archive.extractall(_APP)
    folder = str(_APP / "assets/game/online")
    game.online.__path__.append(folder)
    sys.path_importer_cache.pop(folder, None)  # importlib's own way needs importlib.metadata


async def launch() -> None:
    from main import main  # type: ignore[attr-defined]

    gc.freeze()  # what lives for ever need not be looked through in the middle of a frame
    gc.enable()
    await main()

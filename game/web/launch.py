"""The first Python that the page runs. boot.js has laid out the game's files in /app."""

import gc
import random
import sys
from importlib import import_module

_ROOT = "/app/assets"  # where pygbag puts the app
# A later part brings more of each.
_PACKAGES_TO_GROW = ("game/coach", "game/online", "game/table", "game/ui", "game/ui/navigation")


def prepare() -> None:
    """Import the game. A snapshot is taken next, so nothing here may look at the page."""
    gc.disable()
    sys.path.insert(0, _ROOT)
    import_module("game").__path__.insert(0, "/app/bytecode.zip/assets/game")
    for folder in _PACKAGES_TO_GROW:
        import_module(folder.replace("/", ".")).__path__.append(f"{_ROOT}/{folder}")
    for module in ("main", "game.host.browser.tab", "game.ui.navigation.routes"):
        import_module(module)
    import_module("game.words").catalogue("en")
    gc.freeze()  # what lives for ever need not be looked through in the middle of a frame


def notice_new_files() -> None:
    """Python may remember a folder as missing. invalidate_caches would need importlib.metadata."""
    for folder in [path for path in sys.path_importer_cache if path.startswith(_ROOT)]:
        del sys.path_importer_cache[folder]


async def play() -> None:
    random.seed()  # or every start from a snapshot would draw the same numbers
    gc.set_threshold(20_000)  # at the usual 2,000, nearly every new scene would start a search
    gc.enable()
    await import_module("main").main()

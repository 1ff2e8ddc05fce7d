"""The licences of all that a site bundles."""

import shutil
from pathlib import Path

from game import ASSETS
from game.web.packing import PAGE, top_level
from game.web.runtime import is_published

_TEXTS = PAGE / "licences"
_INDEX = "README.txt"


def add_game_licences(folder: Path) -> None:
    """All that pygbag's stock page needs, since it bundles only the game."""
    folder.mkdir()
    shutil.copy(top_level("LICENSE"), folder / "twentynine.txt")
    shutil.copy(ASSETS / "fonts/OFL.txt", folder / "baloo-fonts.txt")


def add_bundled_licences(folder: Path, runtime: Path, libraries: Path) -> None:
    # The two builds of pygame-ce link different decoders.
    wheel = _TEXTS / ("published" if is_published(runtime) else "compiled")
    for source in (_TEXTS, wheel, libraries):
        for text in source.glob("*.txt"):
            shutil.copy(text, folder)
    index = [(source / _INDEX).read_bytes() for source in (_TEXTS, wheel, _TEXTS / "online")]
    (folder / _INDEX).write_bytes(b"".join(index))

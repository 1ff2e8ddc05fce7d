"""The licences of all that a site bundles."""

import shutil
from pathlib import Path

from game import ASSETS
from game.web.packing import PAGE, top_level
from game.web.runtime import is_published

_TEXTS = PAGE / "licences"
_INDEX = "README.txt"


def add_licences(folder: Path, runtime: Path | None) -> None:
    """With no runtime the site is pygbag's stock page, which bundles only the game."""
    folder.mkdir()
    shutil.copy(top_level("LICENSE"), folder / "twentynine.txt")
    shutil.copy(ASSETS / "fonts/OFL.txt", folder / "baloo-fonts.txt")
    if runtime is None:
        return
    # The two builds of pygame-ce link different decoders.
    sources = _TEXTS, _TEXTS / ("published" if is_published(runtime) else "compiled")
    for source in sources:
        for text in source.glob("*.txt"):
            shutil.copy(text, folder)
    (folder / _INDEX).write_bytes(b"".join((source / _INDEX).read_bytes() for source in sources))

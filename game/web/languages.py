"""The languages that our page fetches only when they are chosen: each one's words and font."""

from pathlib import Path
from typing import Final

from game.web.later import move_out
from game.words import FETCHED_FONTS

FOLDER: Final = "languages"


def move_languages(site: Path, archive: Path) -> None:
    for language, font in FETCHED_FONTS.items():
        files = f"assets/assets/words/*/{language}.json", f"assets/assets/fonts/{font}.ttf"
        move_out(archive, files, site / FOLDER / f"{language}.bin")

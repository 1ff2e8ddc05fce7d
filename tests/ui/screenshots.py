"""python -m tests.ui.screenshots [WIDTHxHEIGHT[@RATIO]] [LANGUAGE]: draws every screen."""

import os
import sys
import tempfile
from itertools import chain
from pathlib import Path

import pygame

from tests.ui.player import Player
from tests.ui.practice_tour import practice_tour
from tests.ui.tour import tour

if __name__ == "__main__":
    shape, language = [*sys.argv[1:], None, None][:2]
    shape, language = shape or "1280x720", language or "en"
    size, _, ratio = shape.partition("@")
    folder = Path(f"build/screens/{shape}-{language}")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", TWENTYNINE_DATA=data)
        os.environ.setdefault("TWENTYNINE_SITE", "https://example.org/29/")
        player = Player(
            f"speed=instant&lang={language}", tuple(map(int, size.split("x"))), int(ratio or 1)
        )
        for name in chain(practice_tour(player), tour(player)):
            pygame.image.save(player.host.canvas(), folder / f"{name}.png")
    print(folder)

"""The native window, with its saves in the user's data folder."""

import asyncio
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import pygame

from game import ASSETS
from game.host.base import Host

_FRAME = 1 / 60


class Window(Host):
    def __init__(self, size: tuple[int, int] = (1280, 720)) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        super().__init__()
        # With no screen SDL would quietly draw to nowhere.
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get(
            "SDL_VIDEODRIVER"
        ):
            raise pygame.error("there is no display")
        self.site = os.environ.get("TWENTYNINE_SITE") or "http://127.0.0.1:8029/"
        pygame.display.set_caption("Twenty-Nine")
        pygame.display.set_icon(pygame.image.load(ASSETS / "art/icon-192.png"))
        desktop = pygame.display.get_desktop_sizes()[0]
        if pygame.display.get_driver() != "dummy":
            size = min(size[0], desktop[0]), min(size[1], desktop[1])
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self._last_frame = time.monotonic()
        self._is_silent = False

    async def next_frame(self, idle: float | None) -> None:
        await asyncio.sleep(max(0.0, self._last_frame + _FRAME - time.monotonic()))
        self._last_frame = time.monotonic()

    def languages(self) -> list[str]:
        named = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
        system = [locale["language"] for locale in pygame.system.get_pref_locales()]
        return ":".join(named).split(":") + system

    def sound(self, name: str) -> None:
        # Looking for a missing sound card is slow and noisy, so it is tried only once.
        if not self._is_silent:
            super().sound(name)
            self._is_silent = not self._sounds

    def copy(self, text: str) -> bool:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            print(text, file=sys.stdout)
            return False
        return True

    def _path(self, name: str) -> Path:
        try:
            folder = os.environ.get("TWENTYNINE_DATA") or pygame.system.get_pref_path(
                "", "twentynine"
            )
        except pygame.error as error:
            raise OSError(str(error)) from None
        return Path(folder, f"{name}.json")

    def read(self, name: str) -> str | None:
        try:
            return self._path(name).read_bytes().decode(errors="surrogateescape")
        except FileNotFoundError:
            return None

    def write(self, name: str, text: str) -> None:
        """The old file stays whole until the new one is on the disk."""
        path = self._path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.part")
        try:
            with draft.open("wb") as file:
                file.write(text.encode(errors="surrogateescape"))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()

    def remove(self, name: str) -> None:
        self._path(name).unlink(missing_ok=True)

"""The native window, with its saves in the user's data folder."""

import asyncio
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path

import pygame
from platformdirs import user_downloads_path

from game import ASSETS
from game.host.base import Host, Input, InputKind, ShareResult
from game.host.native.folder import DataFolder
from game.host.network import Network

_FRAME = 1 / 60
_USUAL_SIZE = 1280, 720
_SHARE_OF_DESKTOP = 2 / 3  # on one so large that the usual size would look small


def fitting_size(desktop: tuple[int, int]) -> tuple[int, int]:
    fits = min(have / want for have, want in zip(desktop, _USUAL_SIZE, strict=True))
    scale = min(fits * 0.92, max(1.0, fits * _SHARE_OF_DESKTOP))  # room for a title and a task bar
    return round(_USUAL_SIZE[0] * scale), round(_USUAL_SIZE[1] * scale)


class Window(Host):
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        # As on macOS, sizes are then in points, and the surface has the screen's own pixels.
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        super().__init__()
        # With no screen SDL would quietly draw to nowhere.
        is_blind = pygame.display.get_driver() in ("offscreen", "dummy")
        if is_blind and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("there is no display")
        self.site = os.environ.get("TWENTYNINE_SITE", "")
        self.relays = os.environ.get("TWENTYNINE_RELAYS", "").replace(",", " ").split()
        self.storage = DataFolder()
        size = size or (
            _USUAL_SIZE if is_blind else fitting_size(pygame.display.get_desktop_sizes()[0])
        )
        self.window = pygame.Window("Twenty-Nine", size, resizable=True, allow_high_dpi=True)
        self.window.set_icon(pygame.image.load(ASSETS / "art/icon-192.png"))
        self._density = 1.0  # pixels to a point
        self._last_frame = time.monotonic()
        self._is_silent = False
        self._file_wanted: tuple[int, Callable[[bytes], object]] | None = None

    def canvas(self) -> pygame.Surface:
        surface = self.window.get_surface()
        density = surface.width / self.window.size[0]
        self.ratio, self._density = self.ratio * density / self._density, density
        return surface

    def present(self, changed: list[pygame.Rect]) -> None:
        self.window.flip()

    def inputs(self) -> list[Input]:
        for dropped in pygame.event.get(pygame.DROPFILE):
            self._read_dropped(Path(dropped.file))
        scale = self._density
        return [
            each
            if each.kind is InputKind.SCROLL
            else each._replace(x=each.x * scale, y=each.y * scale)
            for each in super().inputs()
        ]

    async def next_frame(self, idle: float | None) -> None:
        await asyncio.sleep(max(0.0, self._last_frame + _FRAME - time.monotonic()))
        self._last_frame = time.monotonic()

    def languages(self) -> list[str]:
        named = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
        system = [locale["language"] for locale in pygame.system.get_pref_locales()]
        return ":".join(named).split(":") + system

    def sound(self, name: str) -> None:
        # Looking for a missing sound card is slow and noisy, so it is tried only once.
        if not self._is_silent and (ASSETS / f"sounds/{name}.pcm").exists():
            super().sound(name)
            self._is_silent = not self._sounds

    def copy(self, text: str, done: Callable[[ShareResult], object]) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            print(text, file=sys.stdout)
            done(ShareResult.PRINTED)
        else:
            done(ShareResult.COPIED)

    async def open_network(self) -> Network:
        from game.host.native.network import open_network

        return await open_network()

    def save_file(self, name: str, text: str) -> str:
        folder = user_downloads_path() if user_downloads_path().is_dir() else Path.home()
        path, copies = folder / name, 1
        while path.exists():
            path = (folder / name).with_stem(f"{Path(name).stem}-{(copies := copies + 1)}")
        path.write_text(text, "utf-8")
        return str(path)

    def accept_file(self, limit: int, done: Callable[[bytes], object] | None) -> None:
        self._file_wanted = (limit, done) if done else None

    def _read_dropped(self, path: Path) -> None:
        if self._file_wanted:
            limit, done = self._file_wanted
            try:
                with path.open("rb") as file:
                    data = file.read(limit + 1)
            except OSError:
                data = b""  # such as a folder, which is then no more ours than an empty file is
            done(data)

"""Any browser tab: pygbag's stock page, its simulator, or a bare Pyodide page."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pygame

from game.host.base import Host, Input, InputKind, ShareResult
from game.host.browser.local_storage import LocalStorage


class Tab(Host):
    def __init__(self, window: Any, paces_itself: bool = False) -> None:
        super().__init__()
        self._window, self._paces_itself = window, paces_itself
        self.storage = LocalStorage(window)
        self._reduced_motion = window.matchMedia("(prefers-reduced-motion: reduce)")
        self.address = str(window.location.href)
        self.is_framed = bool(window.eval("window !== window.top"))
        if not self.is_framed:  # a frame's own address may change with each upload
            self.site = self.address.split("#")[0].split("?")[0]

    def _size(self) -> tuple[int, int]:
        return max(1, int(self._window.innerWidth)), max(1, int(self._window.innerHeight))

    def canvas(self) -> pygame.Surface:
        surface, size = pygame.display.get_surface(), self._size()
        return surface if surface and surface.get_size() == size else pygame.display.set_mode(size)

    def inputs(self) -> list[Input]:
        surface = pygame.display.get_surface()
        inputs = super().inputs()
        if surface is not None and surface.get_size() != self._size():
            inputs.append(Input(InputKind.RESIZE))
        return inputs

    async def next_frame(self, idle: float | None) -> None:
        # pygbag's loop runs once a frame; Pyodide's would spin.
        await asyncio.sleep(1 / 60 if self._paces_itself else 0)

    def languages(self) -> list[str]:
        return str(self._window.navigator.languages.join(",")).split(",")

    def reduces_motion(self) -> bool:
        return bool(self._reduced_motion.matches)

    def vibrate(self, milliseconds: int) -> None:
        with suppress(Exception):  # Safari has none, and each runtime has its own error for that
            navigator = self._window.navigator
            if navigator.userActivation.hasBeenActive:  # before that, the browser logs a warning
                navigator.vibrate(max(0, milliseconds))

    def publish(self, state: dict[str, Any]) -> None:
        """Publish places in the page, since the stock page scales and centres the canvas."""
        box = self._window.document.getElementById("canvas").getBoundingClientRect()
        across, down = box.width / self._size()[0], box.height / self._size()[1]
        state = {**state, "controls": [dict(control) for control in state["controls"]]}
        for control in state["controls"]:
            control["x"], control["w"] = box.left + control["x"] * across, control["w"] * across
            control["y"], control["h"] = box.top + control["y"] * down, control["h"] * down
        self._window.twentynine = self._window.JSON.parse(json.dumps(state))

    def copy(self, text: str, done: Callable[[ShareResult], object]) -> None:
        self._window.prompt("", text)
        done(ShareResult.SHOWN)

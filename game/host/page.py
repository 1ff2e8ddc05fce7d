"""Our own page, which adds a sharp canvas, real controls and sleep. See web/page/bridge.js."""

import json
from contextlib import suppress
from typing import Any

import pygame
import twentynine_page as page

from game import ASSETS
from game.host.base import SOUND_RATE, Input, InputKind
from game.host.tab import Tab

_MOST_PIXELS = 9_000_000  # a little over 4K; phones refuse much larger canvases


class Page(Tab):
    has_text_fields = True

    def canvas(self) -> pygame.Surface:
        width, height, ratio = json.loads(page.size())
        width, height = max(1, width), max(1, height)
        self.ratio = min(ratio, (_MOST_PIXELS / (width * height)) ** 0.5)
        size = max(1, round(width * self.ratio)), max(1, round(height * self.ratio))
        surface = pygame.display.get_surface()
        if not surface or surface.get_size() != size:
            surface = pygame.display.set_mode(size)
            pygame.display.set_caption("Twenty-Nine")
        style = self._window.document.getElementById("canvas").style
        style.width, style.height = f"{size[0] / self.ratio}px", f"{size[1] / self.ratio}px"
        return surface

    def inputs(self) -> list[Input]:
        pygame.event.clear()
        events = json.loads(page.take())
        return [
            Input(InputKind(kind), x * self.ratio, y * self.ratio, text)
            for kind, x, y, text in events
        ]

    async def next_frame(self, idle: float | None) -> None:
        await page.frame(-1 if idle is None else idle)

    def publish(self, state: dict[str, Any]) -> None:
        page.publish(json.dumps(state))

    def announce(self, text: str) -> None:
        page.announce(text)

    def keep_record(self, record: str) -> None:
        page.keepRecord(record)

    def copy(self, text: str) -> bool:
        page.copy(text)
        return True

    def sound(self, name: str) -> None:
        with suppress(Exception):  # no sound must never stop the game
            page.sound(name, str(ASSETS / f"sounds/{name}.pcm"), SOUND_RATE)

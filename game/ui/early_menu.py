"""Paints the menu for our page to show on the next visit, while Python is still starting.

The picture outlasts the visit, so it holds nothing of the player's: it says only what stands word
for word in the game's own catalogue. A streak or a table's name appears when the game takes over.
"""

import re
from typing import Any, Final

from game.host.base import Host
from game.ui.kit.scene import Scene
from game.ui.kit.stage import Stage
from game.ui.publisher import described
from game.words import catalogue

_REST_SECONDS: Final = 1.0  # painting takes a few frames' time, so it waits for a still screen
_CLAUSE_END: Final = re.compile("[.:] ")


class EarlyMenu:
    def __init__(self, stage: Stage, host: Host) -> None:
        self._stage, self._host = stage, host
        self._seen: Scene | None = None
        self._due: float | None = None

    def update(self) -> float | None:
        """Keep the picture up to date, and return when next to be asked."""
        stage = self._stage
        if not self._host.has_early_menu:
            return None
        if stage.scene is not self._seen or stage.motion.is_moving:
            self._seen, self._due = stage.scene, stage.now + _REST_SECONDS
        elif self._due is not None and stage.now >= self._due:
            self._due = None
            if self._host.wants_menu():
                self._paint()
        return self._due

    def _paint(self) -> None:
        stage, menu = self._stage, self._stage.screens[0]
        menu.storage_changed()  # beneath a table, it has yet to hear of the saved match
        scene = stage.new_scene(_ImpersonalScene)
        menu.lay_out(scene)
        controls = [
            described(each._replace(label=_impersonal(each.label, scene)), scene.zoom)
            for each in scene.controls
        ]
        self._host.keep_menu(stage.picture_of(scene), scene.words.language, controls)


class _ImpersonalScene(Scene):
    def text(self, words: str, *where: Any, **how: Any) -> None:
        is_sign = len(words) == 1 and not words.isalnum()
        if is_sign or _is_catalogued(words, self):
            super().text(words, *where, **how)


def _impersonal(label: str, scene: Scene) -> str:
    return ". ".join(part for part in _CLAUSE_END.split(label) if _is_catalogued(part, scene))


def _is_catalogued(words: str, scene: Scene) -> bool:
    entries = catalogue(scene.words.language).items()
    return any(words == said and not key.endswith(".one") for key, said in entries)

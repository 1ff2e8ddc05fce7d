"""The picture of the menu that our page shows while Python is still starting, and a press on it.

The picture outlasts the visit, so it holds nothing of the player's: it says only what stands word
for word in the game's own catalogue. A streak or a table's name appears when the game takes over.
"""

import re
from math import inf
from typing import Any, Final
from unicodedata import category

from game.host.base import Host
from game.ui.kit.scene import Scene
from game.ui.kit.stage import Stage
from game.ui.publisher import described
from game.words import catalogue

_REST_SECONDS: Final = 1.0  # painting takes a few frames' time, so it waits for a still screen
_HURRY_SECONDS: Final = 3.0  # at most, in case the bots are slow to come
_CLAUSE_END: Final = re.compile("[.:] ")


class EarlyMenu:
    def __init__(self, stage: Stage, host: Host) -> None:
        self._stage, self._host = stage, host
        self._seen: Scene | None = None
        self._due: float | None = None
        self._hurries_until = -inf

    def press(self, name: str) -> None:
        """Press what the player has aimed at in the picture, without drawing the menu first."""
        stage = self._stage
        scene = stage.new_scene(_WordlessScene)
        stage.screens[0].lay_out(scene)
        control = next((each for each in scene.controls if each.id == name), None)
        if control and len(stage.screens) == 1:
            control.do()
            stage.refresh()
            self._hurries_until = stage.now + _HURRY_SECONDS

    @property
    def is_hurrying(self) -> bool:
        """Whoever pressed the picture has waited already, so nothing is drawn before their turn."""
        return self._stage.now < self._hurries_until and not self._stage.screen.is_asking

    def hurry(self) -> None:
        if self.is_hurrying:
            self._stage.screen.catch_up()
        else:
            self._hurries_until = -inf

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


class _WordlessScene(Scene):
    """For its controls alone. A font's first use at each size is slow."""

    def text(self, *_: Any, **__: Any) -> None:
        pass

    def height_of(self, *_: Any, **__: Any) -> float:
        return 0

    def width_of(self, *_: Any, **__: Any) -> float:
        return 0


class _ImpersonalScene(Scene):
    def text(self, words: str, *where: Any, **how: Any) -> None:
        unsigned = "".join(letter for letter in words if category(letter) != "So").strip()
        if not unsigned or _is_catalogued(unsigned, self):
            super().text(words, *where, **how)


def _impersonal(label: str, scene: Scene) -> str:
    return ". ".join(part for part in _CLAUSE_END.split(label) if _is_catalogued(part, scene))


def _is_catalogued(words: str, scene: Scene) -> bool:
    entries = catalogue(scene.words.language).items()
    return any(words == said and not key.endswith(".one") for key, said in entries)

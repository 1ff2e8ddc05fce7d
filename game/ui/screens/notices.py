"""A message with a way on, and perhaps other choices."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.ui import widgets
from game.ui.scene import Scene
from game.ui.screens.screen import Screen
from game.ui.widgets import Button
from game.words import Phrase, phrase

if TYPE_CHECKING:
    from game.ui.app import App

Choice = tuple[str, Callable[[], object]]  # its id, which is also its words' key, and its effect


class Notice(Screen):
    name = "notice"

    def __init__(
        self,
        app: "App",
        key: str,
        onward: Choice | None = None,
        *others: Choice,
        **values: int | str | Phrase,
    ) -> None:
        super().__init__(app)
        self._key, self._values, self._others = key, values, others
        self._onward = onward or ("continue", app.close)

    def shown(self) -> None:
        words = self.app.words
        self.app.host.announce(f"{words(f'{self._key}.title')}. {words(self._key, **self._values)}")

    def back(self) -> None:
        self._onward[1]()

    def lay_out(self, scene: Scene) -> None:
        words = scene.words
        sheet = self.sheet(scene, words(f"{self._key}.title"), back=False)
        sheet.text(words(self._key, **self._values), 16)
        others = [Button(name, words(name), do) for name, do in self._others]
        sheet.finish(
            *others, Button("continue", words(self._onward[0]), self.back, widgets.PRIMARY)
        )


def storage_notice(app: "App", problem: str, item: str) -> Notice:
    return Notice(app, f"notice.{problem}", what=phrase(f"stored.{item}"))

"""The Settings screen."""

from functools import partial
from typing import TYPE_CHECKING, TypeVar

from game.table.settings import CHOICES, SWITCHES
from game.ui.scene import Scene
from game.ui.screens.screen import Screen
from game.words import LANGUAGES

if TYPE_CHECKING:
    from game.ui.app import App

T = TypeVar("T")


def stepped(choices: tuple[T, ...], current: T, by: int) -> T:
    return choices[(choices.index(current) + by) % len(choices)]


def step_setting(app: "App", name: str, by: int) -> None:
    app.belongings.change(**{name: stepped(CHOICES[name], getattr(app.settings, name), by)})


class Options(Screen):
    name = "settings"

    def lay_out(self, scene: Scene) -> None:
        app, words = self.app, scene.words
        sheet = self.sheet(scene, words("settings"))
        for name in ("language", "speed", "motion"):
            value = getattr(app.settings, name)
            shown = LANGUAGES.get(value) or words(f"{name}.{value}")
            sheet.stepper(name, words(f"setting.{name}"), shown, partial(step_setting, app, name))
        for name in SWITCHES:
            on = getattr(app.settings, name)
            flip = partial(app.belongings.change, **{name: not on})
            note = "" if name == "sound" else words(f"setting.{name}.note")
            sheet.switch(name.replace("_", "-"), words(f"setting.{name}"), on, flip, note)
        sheet.finish()

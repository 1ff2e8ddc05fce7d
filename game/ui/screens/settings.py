"""The Settings screen."""

from functools import partial
from typing import TypeVar

from game.store.settings import CHOICES, SWITCHES, HasSettings
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.words import LANGUAGES

T = TypeVar("T")


def stepped(choices: tuple[T, ...], current: T, by: int) -> T:
    return choices[(choices.index(current) + by) % len(choices)]


def step_setting(profile: HasSettings, name: str, by: int) -> None:
    profile.change(**{name: stepped(CHOICES[name], getattr(profile.reload(), name), by)})


class SettingsScreen(Screen):
    name = "settings"

    def __init__(self, shell: Shell, profile: HasSettings) -> None:
        super().__init__(shell)
        self._profile = profile

    def lay_out(self, scene: Scene) -> None:
        profile, words = self._profile, scene.words
        sheet = self.sheet(scene, words("settings"))
        for name in ("language", "speed", "motion"):
            value = getattr(profile.settings, name)
            shown = LANGUAGES.get(value) or words(f"{name}.{value}")
            sheet.stepper(
                name, words(f"setting.{name}"), shown, partial(step_setting, profile, name)
            )
        for name in SWITCHES:
            on = getattr(profile.settings, name)
            flip = partial(profile.change, **{name: not on})
            note = "" if name == "sound" else words(f"setting.{name}.note")
            sheet.switch(name.replace("_", "-"), words(f"setting.{name}"), on, flip, note)
        sheet.finish()

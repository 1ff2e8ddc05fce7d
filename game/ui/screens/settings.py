"""The Settings screen."""

from functools import partial
from typing import TypeVar

from game.engine.cards import CARDS
from game.store.settings import CHOICES, SWITCHES, HasSettings
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.parts.card_art import BACK
from game.ui.parts.cards import card_row, draw_card
from game.words import LANGUAGES

T = TypeVar("T")


def stepped(choices: tuple[T, ...], current: T, by: int) -> T:
    return choices[(choices.index(current) + by) % len(choices)]


def step_setting(profile: HasSettings, name: str, by: int) -> None:
    profile.change(**{name: stepped(CHOICES[name], getattr(profile.reload(), name), by)})


def _sample(scene: Scene, area: Area) -> None:
    scene.box(area, scene.theme.cloth.lit)
    faces = (BACK, BACK, *(CARDS[name] for name in ("JS", "9H", "AD", "10C")))
    for face, place in zip(faces, card_row(area.inset(6), len(faces), 40), strict=True):
        draw_card(scene, face, place)


class SettingsScreen(Screen):
    name = "settings"

    def __init__(self, shell: Shell, profile: HasSettings) -> None:
        super().__init__(shell)
        self._profile = profile

    def _step_language(self, by: int) -> None:
        self._profile.reload()
        languages = self.shell.languages
        languages.choose(stepped(CHOICES["language"], languages.choice, by))

    def lay_out(self, scene: Scene) -> None:
        profile, words, language = self._profile, scene.words, self.shell.languages.choice
        sheet = self.sheet(scene, words("settings"))
        shown = LANGUAGES.get(language) or words(f"language.{language}")
        sheet.stepper("language", words("setting.language"), shown, self._step_language)
        for name in ("speed", "motion", "cloth", "card_back", "auto_play"):
            value = getattr(profile.settings, name)
            sheet.stepper(
                name.replace("_", "-"),
                words(f"setting.{name}"),
                words(f"{name}.{value}"),
                partial(step_setting, profile, name),
            )
            if name == "card_back":
                sheet.row(64, partial(_sample, scene))
        for name in SWITCHES:
            on = getattr(profile.settings, name)
            flip = partial(profile.change, **{name: not on})
            note = "" if name in ("sound", "vibration") else words(f"setting.{name}.note")
            sheet.switch(name.replace("_", "-"), words(f"setting.{name}"), on, flip, note)
        sheet.finish()

"""The Settings screen."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from pygame import Surface

from game.store.settings import CHOICES, HasSettings
from game.ui.kit import paint, theme
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.sheet import Sheet
from game.ui.kit.widgets import Option
from game.ui.parts.card_art import ASPECT
from game.words import LANGUAGES

T = TypeVar("T")


def stepped(choices: tuple[T, ...], current: T, by: int) -> T:
    return choices[(choices.index(current) + by) % len(choices)]


def step_setting(profile: HasSettings, name: str, by: int) -> None:
    profile.change(**{name: stepped(CHOICES[name], getattr(profile.reload(), name), by)})


def _cloth(scene: Scene, name: str, area: Area) -> None:
    scene.box(area.centred(area.h, area.h), theme.CLOTHS[name].lit, area.h, theme.IVORY, 2)


def _card_back(scene: Scene, name: str, area: Area) -> None:
    art = f"later/back-{name}"
    place = area.centred(area.h / ASPECT, area.h)
    scene.picture(place, _picture, art if paint.has_art(art) else theme.Theme().back)


def _picture(w: int, h: int, art: str) -> Surface:
    return paint.picture(art, w, h)


class SettingsScreen(Screen):
    name = "settings"

    def __init__(self, shell: Shell, profile: HasSettings) -> None:
        super().__init__(shell)
        self._profile, self._tab = profile, "game"

    def _step_language(self, by: int) -> None:
        self._profile.reload()
        languages = self.shell.languages
        languages.choose(stepped(CHOICES["language"], languages.choice, by))

    def _turn_to(self, tab: str) -> None:
        self._tab, self.pages.number = tab, 0

    def lay_out(self, scene: Scene) -> None:
        words, tabs = scene.words, {"game": self._game, "table": self._table, "looks": self._looks}
        sheet = self.sheet(scene, words("settings"))
        sheet.tabs(
            [
                Option(f"tab-{tab}", words(f"settings.{tab}"), tab == self._tab, turn)
                for tab in tabs
                for turn in [partial(self._turn_to, tab)]
            ]
        )
        tabs[self._tab](sheet)
        sheet.finish()

    def _game(self, sheet: Sheet) -> None:
        words, language = sheet.scene.words, self.shell.languages.choice
        shown = LANGUAGES.get(language) or words(f"language.{language}")
        sheet.stepper("language", words("setting.language"), shown, self._step_language)
        self._switches(sheet, "sound", "vibration")
        self._options(sheet, "speed")
        self._options(sheet, "motion")

    def _table(self, sheet: Sheet) -> None:
        self._switches(sheet, "running_count", "coach", "confirm", "long_shots")
        self._options(sheet, "auto_play")

    def _looks(self, sheet: Sheet) -> None:
        self._options(sheet, "cloth", _cloth)
        self._options(sheet, "card_back", _card_back)
        self._switches(sheet, "four_colour")

    def _options(
        self, sheet: Sheet, name: str, draw: Callable[[Scene, str, Area], object] | None = None
    ) -> None:
        words, chosen = sheet.scene.words, getattr(self._profile.settings, name)
        specs = [
            Option(
                f"{name.replace('_', '-')}:{value}",
                words(f"{name}.{value}"),
                value == chosen,
                partial(self._profile.change, **{name: value}),
                partial(draw, sheet.scene, value) if draw else None,
            )
            for value in CHOICES[name]
        ]
        sheet.options(words(f"setting.{name}"), specs)

    def _switches(self, sheet: Sheet, *names: str) -> None:
        words = sheet.scene.words
        for name in names:
            on = getattr(self._profile.settings, name)
            flip = partial(self._profile.change, **{name: not on})
            note = "" if name in ("sound", "vibration") else words(f"setting.{name}.note")
            sheet.switch(name.replace("_", "-"), words(f"setting.{name}"), on, flip, note)

"""The first screen of a first visit: a language, how your table plays, and cards."""

from collections.abc import Callable
from functools import partial
from typing import Final

from game.engine.cards import CARDS
from game.engine.rules import PRESETS
from game.store.settings import HasSettings
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts.card_art import ASPECT, BACK
from game.ui.parts.cards import Look, draw_card
from game.ui.parts.logo import draw_logo, offer_languages
from game.ui.parts.naming import TABLE_PRESETS

_GAP: Final = 10
# What shows each preset: its cards, where "" is one face down, and the number that it is known by.
_PICTURES: Final = {
    "bangladesh": (("KD", "QD", ""), "×2"),
    "twenty-eight": (("JS", ""), "28"),
    "royals": (("KH", "QH"), "±4"),
    "last-trick": (("JC", "9C", "AC"), "+1"),
}


class Welcome(Screen):
    name = "notice"  # which is what a program expects to press `continue` on

    def __init__(
        self,
        shell: Shell,
        profile: HasSettings,
        play: Callable[[], object],
        learn: Callable[[], object],
    ) -> None:
        super().__init__(shell)
        self._profile, self._play, self._learn = profile, play, learn

    def _choose(self, preset: str) -> None:
        self._profile.change(rules=PRESETS[preset])
        self._play()

    def lay_out(self, scene: Scene) -> None:
        whole, words = scene.whole, scene.words
        if scene.upright:
            room = whole.centred(min(whole.w - 24, 400), min(whole.h - 8, 740))
            languages, room = room.cut_top(TOUCH)
            title, room = room.cut_top(room.h * 0.1)
            scene.text(words("title"), title, min(44, title.h * 0.7), theme.GOLD, heavy=True)
            skip, room = room.cut_bottom(TOUCH, 2)
            new, choices = room.cut_bottom(60, _GAP)
        else:
            room = whole.centred(min(whole.w - 24, 820), min(whole.h - 16, 440))
            hero, choices = room.cut_left(room.w * 0.42, 20)
            languages, hero = hero.cut_top(TOUCH)
            skip, hero = hero.cut_bottom(TOUCH, 2)
            new, hero = hero.cut_bottom(60, 6)
            draw_logo(scene, hero)
        question, grid = choices.cut_top(32, 4)
        scene.text(words("welcome"), question, 20)
        cells = [cell for row in grid.rows(2, _GAP) for cell in row.columns(2, _GAP)]
        for preset, cell in zip(TABLE_PRESETS, cells, strict=True):
            self._preset(scene, cell, preset)
        learn = Button("start-lessons", words("welcome.new"), self._learn, widgets.PRIMARY)
        picture = partial(widgets.medallion, scene, "☀")
        widgets.tile(scene, new, learn, words("welcome.new.line"), picture)
        onward = Button("continue", words("welcome.menu"), self.back, widgets.BARE)
        widgets.button(scene, skip.centred(220, TOUCH), onward, 15)
        offer_languages(scene, languages, self.shell.languages)

    def _preset(self, scene: Scene, area: Area, preset: str) -> None:
        name, line = scene.words(f"preset.{preset}"), scene.words(f"preset.{preset}.line")
        face = widgets.button_face(scene, area, widgets.LIGHT).inset(5)
        below, face = face.cut_bottom(38)
        title, picture = face.cut_bottom(25, 2)
        _picture(scene, picture, *_PICTURES[preset])
        scene.text(name, title, 19, theme.INK, read=False)
        scene.text(line, below, 13, theme.FADED, read=False)
        choose = partial(self._choose, preset)
        scene.controls.append(Control(f"preset:{preset}", f"{name}. {line}", area, choose))


def _picture(scene: Scene, area: Area, cards: tuple[str, ...], number: str) -> None:
    scene.box(area, scene.theme.cloth.lit, 6)
    w = min(area.w / 2.7, (area.h - 14) / ASPECT)
    for index, name in enumerate(cards):
        away = index - (len(cards) - 1) / 2
        place = Area.around(area.cx + away * w * 0.62, area.cy + abs(away) * 3 - 1, w, w * ASPECT)
        draw_card(scene, CARDS[name] if name else BACK, place, Look(away * 10))
    seal = Area(area.right - 38, area.bottom - 38, 34, 34)
    scene.box(seal, theme.GOLD, seal.w)
    scene.text(scene.words.digits(number), seal, 17, theme.INK, heavy=True, read=False)

"""The first screen of a first visit: a language, a kind of game, and cards."""

from collections.abc import Callable
from functools import partial

from game.engine.rules import PRESETS
from game.store.settings import HasSettings
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts.logo import draw_logo, offer_languages

_ORDER = ("bangladesh", "royals", "twenty-eight", "last-trick", "contest")  # the most played first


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
            room = whole.centred(min(whole.w - 24, 400), min(whole.h - 20, 780))
            skip, room = room.cut_bottom(TOUCH, 2)
            choices, hero = room.cut_bottom(min(460, room.h * 0.7), 6)
        else:
            room = whole.centred(min(whole.w - 24, 800), min(whole.h - 16, 460))
            hero, choices = room.cut_left(room.w * 0.42, 20)
            skip, hero = hero.cut_bottom(TOUCH)
        draw_logo(scene, hero)
        question, rest = choices.cut_top(36 if choices.h > 400 else 30, 2)
        scene.text(words("welcome"), question, 22)
        *rows, last = rest.rows(len(_ORDER) + 1, 6 if choices.h > 400 else 4)
        for preset, row in zip(_ORDER, rows, strict=True):
            choose = partial(self._choose, preset)
            spec = Button(f"preset:{preset}", words(f"preset.{preset}"), choose, widgets.LIGHT)
            _two_lines(scene, row, spec, words(f"preset.{preset}.line"))
        spec = Button("start-lessons", words("welcome.new"), self._learn, widgets.PRIMARY)
        _two_lines(scene, last, spec, words("welcome.new.line"))
        onward = Button("continue", words("welcome.menu"), self.back, widgets.BARE)
        widgets.button(scene, skip.centred(220, TOUCH), onward, 15)
        offer_languages(scene, hero, self.shell.languages)


def _two_lines(scene: Scene, area: Area, spec: Button, line: str) -> None:
    arrow, face = widgets.button_face(scene, area, spec.style).inset(14, 4).cut_right(14, 4)
    title, below = face.centred(face.w, min(face.h, 48)).cut_top(min(face.h, 48) * 0.55)
    scene.text(spec.label, title, 19, theme.INK, align=0, read=False)
    ink = theme.INK if spec.style == widgets.PRIMARY else theme.FADED
    scene.text(line, below, 13, ink, align=0, read=False)
    scene.text("▶", arrow.inset(-4), 15, theme.MADDER, read=False)
    scene.controls.append(Control(spec.id, f"{spec.label}. {line}", area, spec.do))

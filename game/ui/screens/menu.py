"""The first screen: choose the rules and the company, and play."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.engine.cards import CARDS
from game.table.sitting import MATCH, PRACTICE, Sitting
from game.ui import card_art, palette, widgets
from game.ui.area import Area
from game.ui.scene import Scene
from game.ui.screens import house_rules
from game.ui.screens.daily import Daily
from game.ui.screens.house_rules import HouseRules
from game.ui.screens.how_to_play import HowToPlay
from game.ui.screens.lessons import Lessons
from game.ui.screens.options import Options, step_setting
from game.ui.screens.players import Players
from game.ui.screens.screen import Screen
from game.ui.screens.statistics import StatisticsScreen
from game.ui.widgets import TOUCH, Button
from game.words import LANGUAGES

if TYPE_CHECKING:
    from game.ui.app import App

_HERO = ("JS", "9H", "AC", "10D")
_SETUP = 4 * TOUCH + 20


class Menu(Screen):
    name = "menu"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._saved: list[Sitting] = []

    def shown(self) -> None:
        self._saved = [s for kind in (MATCH, PRACTICE) if (s := self.app.belongings.saved(kind))]
        self.app.refresh()

    storage_changed = shown

    def back(self) -> None:
        pass

    def lay_out(self, scene: Scene) -> None:
        whole = scene.whole
        if scene.upright:
            room = whole.centred(min(whole.w - 24, 400), min(whole.h - 20, 740))
            links, room = room.cut_bottom(2 * TOUCH + 14, 12)
            start, room = room.cut_bottom(54, 10)
            setup, hero = room.cut_bottom(_SETUP, 8)
        else:
            room = whole.centred(min(whole.w - 24, 800), min(whole.h - 20, 400))
            hero, room = room.cut_left(room.w * 0.44, 16)
            if room.h < 380:
                links, hero = hero.cut_bottom(2 * TOUCH + 6, 6)
                room = room.centred(room.w, _SETUP + 66)
            else:
                links, room = room.centred(room.w, _SETUP + 180).cut_bottom(2 * TOUCH + 14, 12)
            start, setup = room.cut_bottom(56, 10)
        self._hero(scene, hero)
        self._start(scene, start)
        self._setup(scene, setup)
        self._links(scene, links)

    def _hero(self, scene: Scene, area: Area) -> None:
        size = min(46, area.h / 5.6)
        w = min(area.w / 3.5, (area.h - size * 1.25 - 34) / 1.75)
        fan, words = area.centred(area.w, w * 1.75 + size * 1.25 + 34).cut_top(w * 1.75, 2)
        for index, name in enumerate(_HERO):
            angle, away = (index - 1.5) * 13, index - 1.5
            place = Area.around(
                fan.cx + away * w * 0.62, fan.cy + (away**2 - 1.3) * w * 0.06, w * 1.7, w * 1.8
            )
            scene.sprite(place, card_art.tilted, CARDS[name], scene.px(w), scene.four_colour, angle)
        title, line = words.cut_top(size * 1.25 + 4)
        scene.text(scene.words("title"), title, size, palette.GOLD, heavy=True)
        scene.text(scene.words("tagline"), line, 14, palette.MIST)

    def _start(self, scene: Scene, area: Area) -> None:
        ways, words = self.app.ways, scene.words
        specs = [
            Button(
                "resume" if sitting is self._saved[0] else "resume-practice",
                words(f"resume.{sitting.kind}"),
                partial(ways.sit_down, sitting),
                widgets.PRIMARY if sitting is self._saved[0] else widgets.LIGHT,
            )
            for sitting in self._saved
        ]
        has_match = any(sitting.kind == MATCH for sitting in self._saved)
        style = widgets.LIGHT if specs else widgets.PRIMARY
        specs.append(
            Button("play", words("new_match" if has_match else "play"), ways.new_match, style)
        )
        widgets.buttons(scene, area, specs, 24 if len(specs) == 1 else 18)

    def _setup(self, scene: Scene, area: Area) -> None:
        app, words, settings = self.app, scene.words, self.app.settings
        scene.box(area.moved(0, 3), palette.NIGHT, 16)
        scene.box(area, palette.PAPER, 16)
        rows = (
            (
                "rules",
                house_rules.rules_name(words, settings.rules),
                partial(house_rules.step_rules, app),
            ),
            (
                "target",
                words.say(settings.rules.target),
                partial(house_rules.step_option, app, "target"),
            ),
            ("partner", words(f"level.{settings.partner}"), partial(step_setting, app, "partner")),
            (
                "opponents",
                words(f"level.{settings.opponents}"),
                partial(step_setting, app, "opponents"),
            ),
        )
        for cell, (name, value, step) in zip(area.inset(14, 10).rows(4), rows, strict=True):
            place, title = cell.cut_right(min(220, cell.w * 0.63), 6)
            scene.text(words(f"menu.{name}"), title, 17, palette.INK, align=0)
            widgets.stepper(scene, place, name, words(f"menu.{name}"), value, step)

    def _links(self, scene: Scene, area: Area) -> None:
        app, words = self.app, scene.words
        codes = list(LANGUAGES)
        other = codes[(codes.index(words.language) + 1) % len(codes)]
        screens = (
            ("how-to-play", "how", lambda: HowToPlay(app, app.settings.rules)),
            ("lessons", "lessons", partial(Lessons, app)),
            ("daily", "daily", partial(Daily, app)),
            ("statistics", "statistics", partial(StatisticsScreen, app)),
            ("house-rules", "house_rules", partial(HouseRules, app)),
            ("players", "players", partial(Players, app)),
            ("settings", "settings", partial(Options, app)),
        )
        specs = [
            Button(name, words(key), partial(self._open, make), widgets.QUIET)
            for name, key, make in screens
        ]
        specs.append(
            Button(
                "language",
                LANGUAGES[other],
                lambda: app.belongings.change(language=other),
                widgets.QUIET,
            )
        )
        cells = [cell for row in area.rows(2, 6) for cell in row.columns(4, 6)]
        for spec, cell in zip(specs, cells, strict=True):
            widgets.button(scene, cell, spec, 14)

    def _open(self, make: Callable[[], Screen]) -> None:
        self.app.open(make())

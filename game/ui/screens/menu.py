"""The first screen: choose the rules and the company, and play."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.cards import CARDS
from game.engine.seats import SEATS
from game.store.saves import GameKind
from game.store.settings import HasSettings
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts import card_art
from game.ui.parts.cards import draw_tilted_card
from game.ui.parts.naming import rules_name
from game.ui.screens import house_rules
from game.ui.screens.settings import step_setting
from game.words import LANGUAGES

_HERO = ("JS", "9H", "AC", "10D")
_LANGUAGE = 66
_SETUP = 4 * TOUCH + 20


class MenuRoutes(NamedTuple):
    resumable: Callable[[], list[GameKind]]
    resume: Callable[[GameKind], object]
    play: Callable[[], object]
    how_to_play: Callable[[], object]
    lessons: Callable[[], object]
    daily: Callable[[], object]
    statistics: Callable[[], object]
    house_rules: Callable[[], object]
    players: Callable[[], object]
    settings: Callable[[], object]
    saves: Callable[[], object]


class Menu(Screen):
    name = "menu"

    def __init__(self, shell: Shell, profile: HasSettings, routes: MenuRoutes) -> None:
        super().__init__(shell)
        self._profile, self._routes = profile, routes
        self._saved: list[GameKind] = []

    def shown(self) -> None:
        self._saved = self._routes.resumable()
        self.shell.refresh()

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

    def _languages(self, scene: Scene, area: Area) -> None:
        """Each of the others, in its own letters, at the ends of the area."""
        here = list(LANGUAGES).index(scene.words.language)
        others = [*LANGUAGES, *LANGUAGES][here + 1 : here + len(LANGUAGES)]
        places = area.cut_left(_LANGUAGE)[0], area.cut_right(_LANGUAGE)[0]
        for name, code, place in zip(("language", "language-other"), others, places, strict=True):
            choose = partial(self._profile.change, language=code)
            widgets.button(scene, place, Button(name, LANGUAGES[code], choose, widgets.QUIET), 14)

    def _hero(self, scene: Scene, area: Area) -> None:
        top, below = area.cut_top(TOUCH)
        self._languages(scene, top)
        if area.h > 200 or not scene.upright:  # a smaller fan fits between the languages
            area = below
        size = min(46, area.h / 5.6)
        w = min(area.w / 3.5, (area.h - size * 1.25 - 34) / 1.75)
        fan, words = area.centred(area.w, w * 1.75 + size * 1.25 + 34).cut_top(w * 1.75, 2)
        for index, name in enumerate(_HERO):
            angle, away = (index - 1.5) * 13, index - 1.5
            x, y = fan.cx + away * w * 0.62, fan.cy + (away**2 - 1.3) * w * 0.06
            draw_tilted_card(scene, CARDS[name], Area.around(x, y, w, w * card_art.ASPECT), angle)
        title, line = words.cut_top(size * 1.25 + 4)
        scene.text(scene.words("title"), title, size, theme.GOLD, heavy=True)
        scene.text(scene.words("tagline"), line, 14, theme.MIST)

    def _start(self, scene: Scene, area: Area) -> None:
        routes, words = self._routes, scene.words
        specs = [
            Button(
                "resume" if kind is self._saved[0] else "resume-practice",
                words(f"resume.{kind}"),
                partial(routes.resume, kind),
                widgets.PRIMARY if kind is self._saved[0] else widgets.LIGHT,
            )
            for kind in self._saved
        ]
        has_match = GameKind.MATCH in self._saved
        style = widgets.LIGHT if specs else widgets.PRIMARY
        specs.append(
            Button("play", words("new_match" if has_match else "play"), routes.play, style)
        )
        widgets.buttons(scene, area, specs, 24 if len(specs) == 1 else 18)

    def _setup(self, scene: Scene, area: Area) -> None:
        profile, words, settings = self._profile, scene.words, self._profile.settings
        scene.box(area.moved(0, 3), theme.NIGHT, 16)
        scene.box(area, theme.PAPER, 16)
        rows = (
            (
                "rules",
                rules_name(words, settings.rules),
                partial(house_rules.step_rules, profile),
            ),
            (
                "target",
                words.say(settings.rules.target),
                partial(house_rules.step_option, profile, "target"),
            ),
            (
                "partner",
                words(f"level.{settings.partner}"),
                partial(step_setting, profile, "partner"),
            ),
            (
                "opponents",
                words(f"level.{settings.opponents}"),
                partial(step_setting, profile, "opponents"),
            ),
        )
        bots = [seat for seat in SEATS if not settings.people[seat]]
        roles = {"partner" if settings.people[seat.partner] else "opponents" for seat in bots}
        for cell, (name, value, step) in zip(area.inset(14, 10).rows(4), rows, strict=True):
            place, title = cell.cut_right(min(220, cell.w * 0.63), 6)
            scene.text(words(f"menu.{name}"), title, 17, theme.INK, align=0)
            if name in ("rules", "target", *roles):
                widgets.stepper(scene, place, name, words(f"menu.{name}"), value, step)
            else:
                scene.text(words(f"menu.{name}.people"), place, 15, theme.FADED)

    def _links(self, scene: Scene, area: Area) -> None:
        routes, words = self._routes, scene.words
        links = [
            ("how-to-play", words("how"), routes.how_to_play),
            ("lessons", words("lessons"), routes.lessons),
            ("daily", words("daily"), routes.daily),
            ("statistics", words("statistics"), routes.statistics),
            ("house-rules", words("house_rules"), routes.house_rules),
            ("players", words("players"), routes.players),
            ("settings", words("settings"), routes.settings),
            ("saves", words("saves"), routes.saves),
        ]
        specs = [Button(name, label, do, widgets.QUIET) for name, label, do in links]
        cells = [cell for row in area.rows(2, 6) for cell in row.columns(len(specs) // 2, 6)]
        for spec, cell in zip(specs, cells, strict=True):
            widgets.button(scene, cell, spec, 14)

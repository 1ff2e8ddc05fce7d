"""The menu: play, friends and today's practice lead, and the rest is one step down."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.online.seat_save import Listing
from game.store.saves import GameKind
from game.store.settings import HasSettings, Settings
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts.logo import draw_logo, offer_languages
from game.ui.parts.naming import rules_name, table_name
from game.words import Words

_PLAY, _TILE, _GAP, _APART = 68, 62, 8, 14


class Standing(NamedTuple):
    """What the player has to come back to."""

    saved: list[GameKind]
    table: Listing | None  # the latest among friends
    streak: int


class MenuRoutes(NamedTuple):
    standing: Callable[[], Standing]
    resume: Callable[[GameKind], object]
    play: Callable[[], object]
    setup: Callable[[], object]
    online: Callable[[], object]
    rejoin: Callable[[], object]
    practice: Callable[[], object]
    how_to_play: Callable[[], object]
    house_rules: Callable[[], object]
    players: Callable[[], object]
    settings: Callable[[], object]
    saves: Callable[[], object]


class Menu(Screen):
    name = "menu"

    def __init__(self, shell: Shell, profile: HasSettings, routes: MenuRoutes) -> None:
        super().__init__(shell)
        self._profile, self._routes = profile, routes
        self._standing = Standing([], None, 0)

    def shown(self) -> None:
        self._standing = self._routes.standing()
        if table := self._standing.table:
            self.shell.languages.fetch_font_for(table.name, self.shell.refresh)
        self.shell.refresh()

    storage_changed = shown

    def back(self) -> None:
        pass

    def lay_out(self, scene: Scene) -> None:
        whole, tiles = scene.whole, 3 if self._standing.table else 2
        height = _PLAY + TOUCH + _APART + tiles * (_TILE + _GAP) - _GAP
        if scene.upright:
            room = whole.centred(min(whole.w - 32, 380), min(whole.h - 56, 700))
            ways, hero = room.cut_bottom(height, 12)
            hero = hero.cut_top(12)[1]
        else:
            room = whole.centred(min(whole.w - 32, 760), min(whole.h - 16, 330))
            hero, ways = room.cut_left(room.w * 0.46, 28)
            ways = ways.centred(ways.w, height)
        draw_logo(scene, hero)
        play, rest = ways.cut_top(_PLAY + TOUCH, _APART)
        self._play(scene, play)
        self._tiles(scene, rest.rows(tiles, _GAP))
        self._more(scene)

    def _more(self, scene: Scene) -> None:
        label = scene.words("menu.more")
        area = Area(8, 8, scene.width_of(f"☰ {label}", 16) + 28, TOUCH)
        scene.text(f"☰ {label}", widgets.button_face(scene, area, widgets.QUIET), 16, read=False)
        more = partial(self.shell.open, More(self.shell, self._routes))
        scene.controls.append(Control("more", label, area, more))

    @property
    def _do_friends_wait(self) -> bool:
        return self._standing.table is not None and self._standing.table.is_playing

    def _play(self, scene: Scene, area: Area) -> None:
        """Play, over the line that says what it starts."""
        routes, words, (saved, table, _) = self._routes, scene.words, self._standing
        specs = [
            Button(f"resume-{kind}", words(f"resume.{kind}"), partial(routes.resume, kind))
            for kind in saved
        ]
        if saved and not table:
            specs[0] = specs[0]._replace(id="resume")
        label = words("new_match" if GameKind.MATCH in saved else "play")
        first, *others = [*specs, Button("play", label, routes.play)]
        row, line = area.cut_top(_PLAY)
        scene.box(area.cut_top(_PLAY / 2)[1], theme.PANEL, 10)
        lead, rest = row.cut_left(row.w / (1 + 0.7 * len(others)), _GAP)
        style = widgets.LIGHT if self._do_friends_wait else widgets.PRIMARY
        widgets.button(scene, lead, first._replace(style=style), 22 if others else 30)
        if others:
            widgets.buttons(scene, rest, [each._replace(style=widgets.LIGHT) for each in others])
        said = _setup_line(words, self._profile.settings)
        widgets.summary(scene, line, said)
        scene.controls.append(Control("setup", f"{words('setup')}: {said}", line, routes.setup))

    def _tiles(self, scene: Scene, places: list[Area]) -> None:
        routes, words, (_, table, streak) = self._routes, scene.words, self._standing
        daily = words("daily.streak", n=streak) if streak else words("menu.practice.line")
        tiles = [
            (Button("online", words("online"), routes.online), words("menu.online.line"), "☺"),
            (Button("practice", words("menu.practice"), routes.practice), daily, "☀"),
        ]
        if table:
            rejoin = Button("resume", table_name(words, table), routes.rejoin)
            tiles.insert(0, (rejoin, words("menu.table.line"), "↶"))
        for (spec, line, sign), place in zip(tiles, places, strict=True):
            is_table = spec.id == "resume"
            style = widgets.PRIMARY if is_table and self._do_friends_wait else widgets.LIGHT
            picture = partial(widgets.medallion, scene, sign)
            widgets.tile(scene, place, spec._replace(style=style), line, picture, elide=is_table)


def _setup_line(words: Words, settings: Settings) -> str:
    rules, people = settings.rules, sum(settings.people)
    against = words("menu.people", n=people) if people > 1 else words(f"level.{settings.opponents}")
    name = rules_name(words, rules, settings.rule_sets)
    return " · ".join([name, words("menu.to", n=rules.target), against])


class More(Screen):
    """The rest of the menu. It gives way to what is chosen, so Back leads to the menu."""

    name = "more"

    def __init__(self, shell: Shell, routes: MenuRoutes) -> None:
        super().__init__(shell)
        self._routes = routes

    def _go(self, route: Callable[[], object]) -> None:
        self.shell.close()
        route()

    def lay_out(self, scene: Scene) -> None:
        routes, words = self._routes, scene.words
        sheet = self.sheet(scene, words("menu.more"))
        for name, key, route in (
            ("how-to-play", "how", routes.how_to_play),
            ("house-rules", "house_rules", routes.house_rules),
            ("players", "players", routes.players),
            ("settings", "settings", routes.settings),
            ("saves", "saves", routes.saves),
        ):
            spec = Button(name, words(key), partial(self._go, route))
            sheet.row(58, partial(widgets.tile, scene, spec=spec, line=words(f"more.{key}")))
        languages = self.shell.languages
        sheet.row(TOUCH, lambda area: offer_languages(scene, area, languages, widgets.PLAIN))
        sheet.finish()

"""The menu: the ways to play lead, and the rest steps back."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.seats import SEATS
from game.online.seat_save import Listing
from game.store.ladder import RUNGS
from game.store.saves import GameKind
from game.store.settings import HasSettings
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts.logo import draw_logo, offer_languages
from game.ui.parts.naming import rules_name, table_name
from game.ui.parts.portraits import bot, draw_portrait
from game.ui.screens.house_rules import step_option, step_rules
from game.ui.screens.settings import step_setting

_PLAY, _LEAD, _GAP = 60, 56, 8
_START = _PLAY + 2 * (_LEAD + _GAP)
_SETUP = _LINKS = 2 * TOUCH + 4
_LINK = widgets.BARE._replace(ink=theme.MIST)


class Standing(NamedTuple):
    """What the player has to come back to."""

    saved: list[GameKind]
    table: Listing | None  # the latest among friends
    streak: int
    climbed: int


class MenuRoutes(NamedTuple):
    standing: Callable[[], Standing]
    resume: Callable[[GameKind], object]
    play: Callable[[], object]
    online: Callable[[], object]
    rejoin: Callable[[], object]
    how_to_play: Callable[[], object]
    lessons: Callable[[], object]
    daily: Callable[[], object]
    ladder: Callable[[], object]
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
        self._standing = Standing([], None, 0, 0)

    def shown(self) -> None:
        self._standing = self._routes.standing()
        if table := self._standing.table:
            self.shell.languages.fetch_font_for(table.name, self.shell.refresh)
        self.shell.refresh()

    storage_changed = shown

    def back(self) -> None:
        pass

    def lay_out(self, scene: Scene) -> None:
        whole = scene.whole
        if scene.upright:
            room = whole.centred(min(whole.w - 24, 400), min(whole.h - 16, 790))
            gap = 22 if room.h > 720 else 8
            links, room = room.cut_bottom(_LINKS, gap / 2)
            setup, room = room.cut_bottom(_SETUP, gap)
            start, hero = room.cut_bottom(_START, gap)
        else:
            room = whole.centred(min(whole.w - 24, 820), min(whole.h - 16, 440))
            hero, room = room.cut_left(room.w * 0.44, 20)
            if room.h < 430:
                links, hero = hero.cut_bottom(_LINKS, 2)
            else:
                links, room = room.cut_bottom(_LINKS, 4)
            start, setup = room.centred(room.w, _START + _SETUP + 22).cut_top(_START, 22)
        draw_logo(scene, hero)
        self._start(scene, start)
        self._setup(scene, setup)
        self._links(scene, links)
        offer_languages(scene, hero, self.shell.languages)  # last, so that Tab reaches Play first

    def _start(self, scene: Scene, area: Area) -> None:
        routes, words, (saved, table, *_) = self._routes, scene.words, self._standing
        solo, rest = area.cut_top(_PLAY, _GAP)
        friends, again = rest.rows(2, _GAP)
        specs = [
            Button(f"resume-{kind}", words(f"resume.{kind}"), partial(routes.resume, kind))
            for kind in saved
        ]
        specs.append(
            Button("play", words("new_match" if GameKind.MATCH in saved else "play"), routes.play)
        )
        together = [Button("online", words("online"), routes.online)]
        if table:
            together.insert(0, Button("resume", table_name(words, table), routes.rejoin))
        elif saved:
            specs[0] = specs[0]._replace(id="resume")
        lead = together[0] if table and table.is_playing else specs[0]
        for row, place, size in ((specs, solo, 18 if saved else 28), (together, friends, 19)):
            styled = [
                b._replace(style=widgets.PRIMARY if b is lead else widgets.LIGHT) for b in row
            ]
            for spec, cell in zip(styled, place.columns(len(styled), _GAP), strict=True):
                widgets.button(
                    scene, cell, spec, size, elide=row is together and spec.id == "resume"
                )
        self._reasons_to_return(scene, again)

    def _reasons_to_return(self, scene: Scene, area: Area) -> None:
        words, routes, (*_, streak, climbed) = scene.words, self._routes, self._standing
        daily, ladder = area.columns(2, _GAP)
        line = words("daily.streak", n=streak) if streak else words("daily.brief")
        _tile(scene, daily, Button("daily", words("daily"), routes.daily, widgets.BOLD), line)
        face = RUNGS[min(climbed, len(RUNGS) - 1)][0]
        line = words(
            "ladder.brief" if climbed < len(RUNGS) else "ladder.done", name=words(f"cast.{face}")
        )
        _tile(
            scene,
            ladder,
            Button("ladder", words("ladder"), routes.ladder, widgets.BOLD),
            line,
            face,
        )

    def _setup(self, scene: Scene, area: Area) -> None:
        """What Play will start."""
        profile, words, settings = self._profile, scene.words, self._profile.settings
        choices = {
            "rules": (
                rules_name(words, settings.rules, settings.rule_sets),
                partial(step_rules, profile),
            ),
            "target": (words.say(settings.rules.target), partial(step_option, profile, "target")),
        }
        for role in ("partner", "opponents"):
            level = words(f"level.{getattr(settings, role)}")
            choices[role] = level, partial(step_setting, profile, role)
        bots = [seat for seat in SEATS if not settings.people[seat]]
        roles = {"partner" if settings.people[seat.partner] else "opponents" for seat in bots}
        scene.box(area, theme.PANEL, 12)
        cells = [cell for row in area.inset(0, 2).rows(2) for cell in row.columns(2)]
        for cell, (name, (value, step)) in zip(cells, choices.items(), strict=True):
            label, is_open = words(f"menu.{name}"), name in ("rules", "target", *roles)
            title, below = cell.inset(TOUCH - 18, 4).cut_top(15)
            scene.text(label, title, 11, theme.MIST)
            scene.text(value if is_open else words(f"menu.{name}.people"), below, 15, elide=True)
            if is_open:
                widgets.arrows(scene, cell, name, label, value, step, theme.MIST)

    def _links(self, scene: Scene, area: Area) -> None:
        routes, words = self._routes, scene.words
        links = [
            ("how-to-play", words("how"), routes.how_to_play),
            ("lessons", words("lessons"), routes.lessons),
            ("statistics", words("statistics"), routes.statistics),
            ("house-rules", words("house_rules"), routes.house_rules),
            ("players", words("players"), routes.players),
            ("settings", words("settings"), routes.settings),
            ("saves", words("saves"), routes.saves),
        ]
        specs = [Button(name, label, do, _LINK) for name, label, do in links]
        for row, some in zip(area.rows(2), (specs[:3], specs[3:]), strict=True):
            for spec, cell in zip(some, row.columns(len(some)), strict=True):
                widgets.button(scene, cell, spec, 14)


def _tile(scene: Scene, area: Area, spec: Button, line: str, face: str = "") -> None:
    inside = widgets.button_face(scene, area, spec.style).inset(6, 4)
    if face:
        place, inside = inside.cut_left(inside.h, 2)
        draw_portrait(scene, place, bot(face))
    title, below = inside.cut_top(inside.h * 0.58)
    scene.text(spec.label, title, 18, read=False)
    scene.text(line, below, 13, theme.GOLD, read=False)
    scene.controls.append(Control(spec.id, f"{spec.label}. {line}", area, spec.do))

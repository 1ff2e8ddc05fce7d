"""Today's practice: the ways to get better, each with what is waiting there."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.ui.kit import widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button
from game.ui.parts.portraits import bot, draw_portrait
from game.words import Phrase


class Way(NamedTuple):
    id: str  # which is also its words' key
    line: Phrase
    do: Callable[[], object]
    sign: str = ""
    face: str = ""  # one of the cast, in place of a sign
    is_waiting: bool = False  # the first that is takes the lead


class Hub(Screen):
    name = "practice"

    def __init__(self, shell: Shell, ways: Callable[[], list[Way]]) -> None:
        super().__init__(shell)
        self._load = ways
        self._ways: list[Way] = []

    def shown(self) -> None:
        self._ways = self._load()
        self.shell.refresh()

    storage_changed = shown

    def lay_out(self, scene: Scene) -> None:
        sheet = self.sheet(scene, scene.words("menu.practice"))
        lead = next((way for way in self._ways if way.is_waiting), None)
        for way in self._ways:
            sheet.row(72 if scene.whole.h > 720 else 60, partial(_tile, scene, way, way is lead))
        sheet.finish()


def _tile(scene: Scene, way: Way, leads: bool, area: Area) -> None:
    def picture(place: Area) -> None:
        if way.face:
            draw_portrait(scene, place, bot(way.face))
        else:
            widgets.medallion(scene, way.sign, place)

    spec = Button(way.id, scene.words(way.id), way.do, widgets.PRIMARY if leads else widgets.PLAIN)
    widgets.tile(scene, area, spec, scene.words.say(way.line), picture)

"""What stands in front of the table for a moment."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.store.players import Player
from game.store.scoresheet import ScoreLine
from game.table.link import Update
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.sheet import Sheet
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts import scoresheet
from game.ui.parts.naming import Names
from game.ui.parts.portraits import draw_portrait
from game.ui.screens.how_to_play import HowToPlay
from game.ui.screens.notices import Notice
from game.words import Phrase


class Drastic(NamedTuple):
    """A way out of the game that is asked about first."""

    id: str
    do: Callable[[], object]


class PauseRoutes(NamedTuple):
    settings: Callable[[], object]
    drastic: Drastic | None
    leave: Callable[[], object]
    note: Callable[[], Phrase | None]  # on what leaving would mean
    scoresheet: Callable[[], Sequence[ScoreLine]]


class Pause(Screen):
    name = "pause"
    is_overlay = True

    def __init__(self, shell: Shell, update: Update, routes: PauseRoutes) -> None:
        super().__init__(shell)
        self._update, self._rules, self._routes = update, update.view.rules, routes
        # The referee may have finished a hand that the table is still showing.
        self._lines = [
            line for line in routes.scoresheet() if line.number < update.game.hand_number
        ]
        self._turned_back = 0  # pages of the scoresheet, from its latest

    def _turn(self, count: int, by: int) -> None:
        self._turned_back = (self._turned_back - by) % count

    def _add_scoresheet(self, sheet: Sheet) -> None:
        """The latest hands. It turns its own pages, so that the buttons stay."""
        scene, names = sheet.scene, Names.at(sheet.scene.words, self._update)
        most = 7 if scene.upright else 4
        ends = range(len(self._lines), 0, -most)
        end = ends[self._turned_back % len(ends)]

        def draw(area: Area) -> None:
            place, rest = area.cut_top(scoresheet.ROW)
            scoresheet.draw_heading(scene, names, place)
            for line in self._lines[max(0, end - most) : end]:
                place, rest = rest.cut_top(scoresheet.ROW)
                scoresheet.draw_line(scene, names, line, place)
            if len(ends) > 1:
                page = scene.words("page.of", n=len(ends) - ends.index(end), count=len(ends))
                place = area.cut_bottom(TOUCH)[0].centred(180, TOUCH)
                turn = partial(self._turn, len(ends))
                widgets.stepper(scene, place, "hands", scene.words("page"), page, turn)

        rows = 1 + min(most, len(self._lines))
        sheet.row(rows * scoresheet.ROW + (TOUCH + 2 if len(ends) > 1 else 4), draw)

    def _confirm(self, drastic: Drastic) -> None:
        shell = self.shell

        def play_on() -> None:
            shell.close()
            self.back()

        choices = ("keep-playing", play_on), (f"{drastic.id}-now", drastic.do)
        shell.open(Notice(shell, f"notice.{drastic.id}", *choices))

    def lay_out(self, scene: Scene) -> None:
        shell, words, routes = self.shell, scene.words, self._routes
        sheet = self.sheet(scene, words("pause"), back=False)
        if self._lines:
            self._add_scoresheet(sheet)
        sheet.buttons(
            Button("how-to-play", words("how"), lambda: shell.open(HowToPlay(shell, self._rules))),
            Button("settings", words("settings"), routes.settings),
        )
        ways_out = [Button("leave", words("leave"), routes.leave)]
        if drastic := routes.drastic:
            ways_out.insert(
                0, Button(drastic.id, words(drastic.id), partial(self._confirm, drastic))
            )
        sheet.buttons(*ways_out)
        if note := routes.note():
            ink = theme.MADDER if note.key == "pause.unsaved" else theme.FADED
            sheet.text(words.say(note), 13, ink, align=0.5)
        sheet.finish(Button("continue", words("keep-playing"), self.back, widgets.PRIMARY))


class PassDevice(Screen):
    """The screen between two people. It looks the same whatever the next will be asked."""

    name = "pass-device"

    def __init__(
        self,
        shell: Shell,
        whom: str,
        player: Player,
        show: Callable[[], object],
        pause: Callable[[], object],
        leave: Callable[[], object],
    ) -> None:
        super().__init__(shell)
        self._player = player
        self._whom, self._show, self._pause, self._leave = whom, show, pause, leave

    def shown(self) -> None:
        self.shell.announce(f"{self.shell.words('pass_device')}: {self._whom}")

    def back(self) -> None:
        self._pause()

    def leave(self) -> None:
        self._leave()

    def lay_out(self, scene: Scene) -> None:
        words = scene.words

        def portrait(area: Area) -> None:
            draw_portrait(scene, area.centred(area.h, area.h), self._player)

        sheet = self.sheet(scene, words("pass_device"), back=False)
        sheet.row(80, portrait)
        sheet.row(44, lambda area: scene.text(self._whom, area, 30, theme.MADDER, elide=True))
        sheet.text(words("pass_device.note"), 14, theme.FADED, align=0.5)
        sheet.finish(
            Button("pause", words("pause"), self.back),
            Button("continue", words("pass_device.ready"), self._show, widgets.PRIMARY),
        )

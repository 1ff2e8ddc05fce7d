"""Screens that stand in front of the table for a moment."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.cards import cards_in, in_hand_order
from game.engine.view import View
from game.table.sitting import MATCH, Player, Sitting
from game.ui import card_art, palette, widgets
from game.ui.area import Area
from game.ui.scene import Scene
from game.ui.screens.how_to_play import HowToPlay
from game.ui.screens.naming import Names, action_name, spoken_card
from game.ui.screens.notices import Notice
from game.ui.screens.options import Options
from game.ui.screens.screen import Screen
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App


class Pause(Screen):
    name = "pause"

    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app)
        self._sitting = sitting

    def _restart(self) -> None:
        app = self.app
        restart = ("restart-now", lambda: app.ways.sit_down(self._sitting.rematch()))
        app.open(Notice(app, "notice.restart", ("keep-playing", app.close), restart))

    def lay_out(self, scene: Scene) -> None:
        app, words, rules = self.app, scene.words, self._sitting.hand.rules
        sheet = self.sheet(scene, words("pause"), back=False)
        sheet.buttons(
            Button("how-to-play", words("how"), lambda: app.open(HowToPlay(app, rules))),
            Button("settings", words("settings"), lambda: app.open(Options(app))),
        )
        restart = [Button("restart", words("restart"), self._restart)]
        sheet.buttons(
            *restart * (self._sitting.kind == MATCH), Button("leave", words("leave"), app.home)
        )
        if not self._sitting.script:
            sheet.text(words("pause.saved"), 13, palette.FADED, align=0.5)
        sheet.finish(Button("continue", words("keep-playing"), self.back, widgets.PRIMARY))


class PassDevice(Screen):
    """It looks the same whatever the next person will be asked."""

    name = "pass-device"

    def __init__(
        self, app: "App", sitting: Sitting, seat: int, hand_to: Callable[[int], None]
    ) -> None:
        super().__init__(app)
        self._sitting, self._seat, self._hand_to = sitting, seat, hand_to

    def _name(self) -> str:
        return Names(self.app.words, self._sitting.players).seat(self._seat)

    def shown(self) -> None:
        self.app.host.announce(f"{self.app.words('pass_device')}: {self._name()}")

    def back(self) -> None:
        self.app.open(Pause(self.app, self._sitting))

    def _ready(self) -> None:
        self._hand_to(self._seat)
        self.app.close()

    def lay_out(self, scene: Scene) -> None:
        words = scene.words

        def backs(area: Area) -> None:
            for place in widgets.card_row(area, 4, 60, -18):
                scene.card(card_art.BACK, place)

        sheet = self.sheet(scene, words("pass_device"), back=False)
        sheet.row(80, backs)
        sheet.row(44, lambda area: scene.text(self._name(), area, 30, palette.MADDER, elide=True))
        sheet.text(words("pass_device.note"), 14, palette.FADED, align=0.5)
        sheet.finish(
            Button("pause", words("pause"), self.back),
            Button("continue", words("pass_device.ready"), self._ready, widgets.PRIMARY),
        )


class LastTrick(Screen):
    name = "last-trick"

    def __init__(self, app: "App", view: View, players: list[Player]) -> None:
        super().__init__(app)
        self._view, self._players = view, players

    @property
    def cards(self) -> tuple[int, ...]:
        return in_hand_order(cards_in(self._view.hand))

    def lay_out(self, scene: Scene) -> None:
        words, trick = scene.words, self._view.tricks[-1]
        names = Names(words, self._players)

        def cards(area: Area) -> None:
            captions, row = area.cut_bottom(22)
            for (seat, card), place in zip(
                trick.plays, widgets.card_row(row, len(trick.plays), 76, 10), strict=True
            ):
                scene.card(card, place, marked=True)
                name = "★ " * (seat == trick.winner) + names.seat(seat)
                scene.text(
                    name, captions._replace(x=place.x, w=place.w), 14, palette.INK, elide=True
                )
                scene.tell(spoken_card(words, card))

        sheet = self.sheet(scene, words("tool.last-trick"), back=False)
        sheet.row(126, cards)
        sheet.text(words("news.trick", name=names.seat(trick.winner), n=trick.points), align=0.5)
        calls = (
            f"{names.seat(seat)} {action_name(words, str(bid) if bid else 'pass')}"
            for seat, bid in self._view.calls[-12:]
        )
        sheet.text(f"{words('contract.auction')}: {', '.join(calls)}", 13, palette.FADED, align=0.5)
        sheet.finish(Button("continue", words("continue"), self.back, widgets.PRIMARY))

"""Copying a hand, and what to do with one that was opened from a link, a file or the statistics."""

from functools import partial
from typing import TYPE_CHECKING

from game.engine.cards import in_hand_order
from game.engine.hand import Hand
from game.engine.record import write_record
from game.engine.seats import SEATS
from game.table.link import link_to
from game.table.sitting import Sitting
from game.ui import palette, widgets
from game.ui.area import Area
from game.ui.scene import Scene
from game.ui.screens.house_rules import rules_name
from game.ui.screens.naming import spoken_card
from game.ui.screens.review import ReviewScreen
from game.ui.screens.screen import Screen
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App


class Share(Screen):
    name = "share"

    def __init__(self, app: "App", hand: Hand, seat: int) -> None:
        super().__init__(app)
        self._texts = {"link": link_to(app.host.site, hand, seat), "record": write_record(hand)}
        self._status = ""

    def _copy(self, what: str) -> None:
        self._status = (
            f"share.{what}_copied" if self.app.host.copy(self._texts[what]) else "share.printed"
        )
        self.app.host.announce(self.app.words(self._status))

    def lay_out(self, scene: Scene) -> None:
        words = scene.words
        sheet = self.sheet(scene, words("share"))
        sheet.text(words("share.note"))
        sheet.buttons(
            *(Button(f"copy-{w}", words(f"share.{w}"), partial(self._copy, w)) for w in self._texts)
        )
        status = words(self._status) if self._status else ""
        sheet.row(36, lambda area: scene.text(status, area, 15, palette.GREEN))
        sheet.finish(Button("continue", words("done"), self.back, widgets.PRIMARY))


class OpenedHand(Screen):
    """It shows only the four cards that the seat bids on, so that a friend can play it fresh."""

    name = "opened-hand"

    def __init__(self, app: "App", hand: Hand, seat: int, hand_id: str = "") -> None:
        super().__init__(app)
        self._hand, self._seat, self._hand_id = hand, seat, hand_id

    def _step_seat(self, by: int) -> None:
        self._seat = (self._seat + by) % 4

    def lay_out(self, scene: Scene) -> None:
        app, words, hand, seat = self.app, scene.words, self._hand, self._seat

        def first_four(area: Area) -> None:
            cards = in_hand_order(hand.deal[seat][:4])
            for card, place in zip(cards, widgets.card_row(area, 4, 66), strict=True):
                scene.card(card, place, marked=True)
                scene.tell(spoken_card(words, card))

        def play(actions: int) -> None:
            app.ways.sit_down(Sitting.practice(hand, seat, actions))

        sheet = self.sheet(scene, words("opened"))
        sheet.text(words("opened.note", rules=rules_name(words, hand.rules)), 14, palette.FADED)
        sheet.row(88, first_four)
        sheet.stepper("seat", words("opened.seat"), words(f"seat.{SEATS[seat]}"), self._step_seat)
        specs = [Button("share", words("share"), lambda: app.open(Share(app, hand, seat)))]
        if hand.turns:
            specs.append(
                Button(
                    "review",
                    words("review"),
                    lambda: app.open(ReviewScreen(app, hand, seat, self._hand_id)),
                )
            )
        if hand.turns and not hand.outcome:
            specs[0] = Button("play-on", words("opened.play_on"), partial(play, len(hand.turns)))
        sheet.finish(
            *specs, Button("play-deal", words("opened.play"), partial(play, 0), widgets.PRIMARY)
        )

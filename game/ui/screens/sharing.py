"""Copying a hand, and what to do with one that was opened from a link, a file or the statistics."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.cards import in_hand_order
from game.engine.hand import Hand
from game.engine.record import write_record
from game.engine.seats import Seat
from game.host.base import Handed
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button
from game.ui.parts.naming import rules_name, seat_name, spoken_card
from game.ui.parts.postcard import draw_postcard


class Share(Screen):
    name = "share"

    def __init__(
        self,
        shell: Shell,
        hand: Hand,
        seat: Seat,
        link: str,
        copy: Callable[[str, Callable[[Handed], object]], object],
        challenge: Callable[[], object],
    ) -> None:
        super().__init__(shell)
        self._texts, self._to_clipboard = {"link": link, "record": write_record(hand)}, copy
        self._hand, self._seat, self._challenge = hand, seat, challenge
        self._status, self._ink = "", theme.GREEN

    def _copy(self, what: str) -> None:
        self._to_clipboard(self._texts[what], partial(self._report, what))

    def _report(self, what: str, how: Handed) -> None:
        self._status = f"share.{what}_copied" if how is Handed.COPIED else f"share.{how}"
        self._ink = theme.GREEN if how is Handed.COPIED else theme.MADDER
        self.shell.announce(self.shell.words(self._status))
        self.shell.refresh()

    def lay_out(self, scene: Scene) -> None:
        words = scene.words
        sheet = self.sheet(scene, words("challenge.title"))
        sheet.row(150, partial(_postcard, scene, self._hand, self._seat))
        sheet.text(words("share.note"), 14, theme.FADED)
        sheet.buttons(
            *(Button(f"copy-{w}", words(f"share.{w}"), partial(self._copy, w)) for w in self._texts)
        )
        status = words(self._status) if self._status else ""
        sheet.row(36, lambda area: scene.text(status, area, 15, self._ink))
        send = Button("send", words("send"), self._challenge, widgets.PRIMARY)
        sheet.finish(Button("continue", words("done"), self.back), send)


def _postcard(scene: Scene, hand: Hand, seat: Seat, area: Area) -> None:
    scene.box(area, scene.theme.cloth.lit, 12)
    draw_postcard(scene, area.centred(min(area.w, area.h * 2.1), area.h), hand, seat)
    for card in in_hand_order(hand.first_four(seat)):
        scene.tell(spoken_card(scene.words, card))


class HandRoutes(NamedTuple):
    share: Callable[[Seat], object]
    review: Callable[[Seat], object]
    practise: Callable[[Seat, int], object]  # after so many turns


class OpenedHand(Screen):
    """It shows only the four cards that the seat bids on, so that a friend can play it fresh."""

    name = "opened-hand"

    def __init__(
        self, shell: Shell, hand: Hand, seat: Seat, routes: HandRoutes, fragment: str
    ) -> None:
        super().__init__(shell)
        self._hand, self._seat, self._routes = hand, seat, routes
        self.fragment = fragment

    def _step_seat(self, by: int) -> None:
        self._seat = self._seat.clockwise(by)

    def lay_out(self, scene: Scene) -> None:
        routes, words, hand, seat = self._routes, scene.words, self._hand, self._seat

        play = partial(routes.practise, seat)
        sheet = self.sheet(scene, words("opened"))
        sheet.text(words("opened.note", rules=rules_name(words, hand.rules)), 14, theme.FADED)
        sheet.row(150, partial(_postcard, scene, hand, seat))
        sheet.stepper("seat", words("opened.seat"), seat_name(words, seat), self._step_seat)
        specs = [Button("share", words("share"), partial(routes.share, seat))]
        if hand.turns:
            specs.append(Button("review", words("review"), partial(routes.review, seat)))
        if hand.turns and not hand.outcome:
            specs[0] = Button("play-on", words("opened.play_on"), partial(play, len(hand.turns)))
        sheet.finish(
            *specs, Button("play-deal", words("opened.play"), partial(play, 0), widgets.PRIMARY)
        )

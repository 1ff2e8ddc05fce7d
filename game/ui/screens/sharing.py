"""Copying a hand, and what to do with one that was opened from a link, a file or the statistics."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.cards import in_hand_order
from game.engine.hand import Hand
from game.engine.seats import Seat
from game.host.base import Handed
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button
from game.ui.parts.cards import card_row, draw_card
from game.ui.parts.naming import rules_name, seat_name, spoken_card


class Share(Screen):
    name = "share"

    def __init__(
        self,
        shell: Shell,
        link: str,
        record: str,
        copy: Callable[[str, Callable[[Handed], object]], object],
    ) -> None:
        super().__init__(shell)
        self._texts, self._to_clipboard = {"link": link, "record": record}, copy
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
        sheet = self.sheet(scene, words("share"))
        sheet.text(words("share.note"))
        sheet.buttons(
            *(Button(f"copy-{w}", words(f"share.{w}"), partial(self._copy, w)) for w in self._texts)
        )
        status = words(self._status) if self._status else ""
        sheet.row(36, lambda area: scene.text(status, area, 15, self._ink))
        sheet.finish(Button("continue", words("done"), self.back, widgets.PRIMARY))


class HandRoutes(NamedTuple):
    share: Callable[[Seat], object]
    review: Callable[[Seat], object]
    practise: Callable[[Seat, int], object]  # after so many turns
    review_yours: Callable[[], object] | None  # if you have just played these cards too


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

        def first_four(area: Area) -> None:
            cards = in_hand_order(hand.first_four(seat))
            for card, place in zip(cards, card_row(area, 4, 66), strict=True):
                draw_card(scene, card, place, marked=True)
                scene.tell(spoken_card(words, card))

        play = partial(routes.practise, seat)
        sheet = self.sheet(scene, words("opened"))
        sheet.text(words("opened.note", rules=rules_name(words, hand.rules)), 14, theme.FADED)
        sheet.row(88, first_four)
        sheet.stepper("seat", words("opened.seat"), seat_name(words, seat), self._step_seat)
        if routes.review_yours:
            sheet.buttons(Button("review-yours", words("opened.review_yours"), routes.review_yours))
        specs = [Button("share", words("share"), partial(routes.share, seat))]
        if hand.turns:
            specs.append(Button("review", words("review"), partial(routes.review, seat)))
        if hand.turns and not hand.outcome:
            specs[0] = Button("play-on", words("opened.play_on"), partial(play, len(hand.turns)))
        sheet.finish(
            *specs, Button("play-deal", words("opened.play"), partial(play, 0), widgets.PRIMARY)
        )

"""Copying a hand, and what to do with one that was opened from a link, a file or the statistics."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.cards import in_hand_order
from game.engine.hand import Hand
from game.engine.seats import Seat
from game.host.base import ShareResult
from game.store.links.hand_link import Challenge
from game.store.players import alone_among
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button
from game.ui.parts.naming import player_name, seat_name, spoken_card, their_rules_name
from game.ui.parts.postcard import draw_postcard
from game.ui.screens.rule_sets import RulesInForce


class Shareable(NamedTuple):
    link: str  # empty where no site is known for it to lead to
    is_local: bool  # the link opens only on this machine
    record: str


class ShareRoutes(NamedTuple):
    copy: Callable[[str, Callable[[ShareResult], object]], object]
    challenge: Callable[[], object]
    save_file: Callable[[], object]


class Share(Screen):
    name = "share"

    def __init__(
        self, shell: Shell, hand: Hand, seat: Seat, shared: Shareable, routes: ShareRoutes
    ) -> None:
        super().__init__(shell)
        self._hand, self._seat, self._shared, self._routes = hand, seat, shared, routes
        self._status, self._ink = "", theme.GREEN

    def _copy_button(self, what: str, text: str) -> Button:
        copy = partial(self._routes.copy, text, partial(self._report, what))
        return Button(f"copy-{what}", self.shell.words(f"share.{what}"), copy)

    def _report(self, what: str, how: ShareResult) -> None:
        self._status = f"share.{what}_copied" if how is ShareResult.COPIED else f"share.{how}"
        self._ink = theme.GREEN if how is ShareResult.COPIED else theme.MADDER
        self.shell.announce(self.shell.words(self._status))
        self.shell.refresh()

    def lay_out(self, scene: Scene) -> None:
        words = scene.words
        sheet = self.sheet(scene, words("challenge.title"))
        sheet.row(150, partial(_postcard, scene, self._hand, self._seat))
        link, is_local, record = self._shared
        if link:
            sheet.text(words("share.note.local" if is_local else "share.note"), 14, theme.FADED)
            first = self._copy_button("link", link)
        else:
            sheet.text(words("share.note.file", command="twentynine FILE"), 14, theme.FADED)
            first = Button("save-file", words("share.file"), self._routes.save_file)
        sheet.buttons(first, self._copy_button("record", record))
        status = words(self._status) if self._status else ""
        sheet.row(36, lambda area: scene.text(status, area, 15, self._ink))
        send = Button("send", words("send"), self._routes.challenge, widgets.PRIMARY)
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
    """A hand that was sent. It shows only the first four cards, so that it can be played fresh."""

    name = "opened-hand"

    def __init__(self, shell: Shell, sent: Challenge, routes: HandRoutes, fragment: str) -> None:
        super().__init__(shell)
        self._sent, self._seat, self._routes = sent, sent.seat, routes
        self.fragment = fragment

    def _step_seat(self, by: int) -> None:
        self._seat = self._seat.clockwise(by)

    def _bots(self) -> str:
        """Who would play with and against the seat."""
        words, seat = self.shell.words, self._seat
        players = alone_among(self._sent.players, seat)
        partner, left, right = (
            f"{player_name(words, players, each)} ({words(f'level.{players[each].level}')})"
            for each in (seat.partner, *seat.opponents)
        )
        return words("opened.bots", partner=partner, left=left, right=right)

    def _rules(self, scene: Scene, area: Area) -> None:
        words, rules, name = scene.words, self._sent.hand.rules, self._sent.rules_name
        label = words("lobby.rules", rules=their_rules_name(words, rules, name))
        show = partial(self.shell.open, RulesInForce(self.shell, rules, name))
        widgets.button(scene, area, Button("rules", label, show, widgets.LIGHT), 15, elide=True)

    def lay_out(self, scene: Scene) -> None:
        routes, words, hand, seat = self._routes, scene.words, self._sent.hand, self._seat
        play = partial(routes.practise, seat)
        sheet = self.sheet(scene, words("opened"))
        sheet.row(150, partial(_postcard, scene, hand, seat))
        sheet.row(widgets.TOUCH, partial(self._rules, scene))
        sheet.stepper("seat", words("opened.seat"), seat_name(words, seat), self._step_seat)
        sheet.row(58, lambda area: scene.text(self._bots(), area, 14, theme.FADED, align=0))
        specs = [Button("share", words("share"), partial(routes.share, seat))]
        if hand.turns:
            specs.append(Button("review", words("review"), partial(routes.review, seat)))
        if hand.turns and not hand.outcome:
            specs[0] = Button("play-on", words("opened.play_on"), partial(play, len(hand.turns)))
        sheet.finish(
            *specs, Button("play-deal", words("opened.play"), partial(play, 0), widgets.PRIMARY)
        )

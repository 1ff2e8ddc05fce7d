"""Two plays of the same cards, side by side."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.actions import Play
from game.engine.cards import HAND_SIZE
from game.engine.hand import Hand
from game.engine.seats import Seat
from game.engine.view import view_of
from game.store.players import Players
from game.ui.kit import sheet as sheets
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button
from game.ui.parts.cards import card_row, draw_card
from game.ui.parts.naming import Names, spoken_card
from game.ui.parts.verdict import gain_in, seen_from
from game.ui.review.auction import draw_auction


class OnePlay(NamedTuple):
    who: str  # its words' key
    hand: Hand
    players: Players
    review: Callable[[], object]


class Comparison(Screen):
    name = "opened-hand"

    def __init__(
        self,
        shell: Shell,
        seat: Seat,
        yours: OnePlay,
        other: OnePlay,
        *onward: tuple[str, str, Callable[[], object]],
    ) -> None:
        """Each way onward has an id, its words' key and its effect."""
        super().__init__(shell)
        self._seat, self._plays, self._onward = seat, (yours, other), onward

    def lay_out(self, scene: Scene) -> None:
        words = scene.words
        yours, others = (gain_in(play.hand, self._seat) for play in self._plays)
        verdict = "better" if yours > others else "same" if yours == others else "worse"
        tone = sheets.GLAD if yours > others else sheets.USUAL
        sheet = self.sheet(scene, words(f"compare.{verdict}"), tone=tone)
        sheet.row(min(420, scene.whole.h - 150), partial(self._both, scene))
        footer = [Button(name, words(key), do) for name, key, do in self._onward]
        sheet.finish(*footer, Button("continue", words("done"), self.back, widgets.PRIMARY))

    def _both(self, scene: Scene, area: Area) -> None:
        ids = "review-yours", "review"
        for play, name, column in zip(self._plays, ids, area.columns(2, 8), strict=True):
            self._one(scene, play, name, column)

    def _one(self, scene: Scene, play: OnePlay, name: str, area: Area) -> None:
        words, hand, gain = scene.words, play.hand, gain_in(play.hand, self._seat)
        scene.box(area, theme.SAND, 12)
        button, rest = area.inset(6).cut_bottom(widgets.TOUCH, 4)
        title, rest = rest.cut_top(30)
        who, change = title.inset(4, 0).cut_left(title.w * 0.66)
        scene.text(words(play.who), who, 17, theme.MADDER, align=0)
        ink = theme.GREEN if gain > 0 else theme.MADDER if gain else theme.FADED
        scene.text(words.signed(gain), change, 24, ink, align=1, heavy=True)
        is_tall = area.h > 340
        story, rest = rest.cut_top(62 if is_tall else 36, 2)
        scene.text(seen_from(words, hand, self._seat), story, 14, theme.INK)
        calls, cards = rest.cut_top(88 if is_tall else min(rest.h, 76), 6)
        players = [*play.players]
        if players and play.who != "you":
            players[self._seat] = players[self._seat]._replace(name=words(play.who))
        names = Names(words, tuple(players), [self._seat], says_you=play.who == "you")
        view = view_of(hand, self._seat)
        draw_auction(scene, calls.inset(6, 0), view, names, theme.FADED, theme.MADDER)
        if cards.h > 28:
            self._cards(scene, hand, cards.centred(cards.w, min(cards.h, 110)), 2 if is_tall else 1)
        widgets.button(scene, button, Button(name, words("review"), play.review, widgets.LIGHT), 15)

    def _cards(self, scene: Scene, hand: Hand, area: Area, rows: int) -> None:
        """Draw the seat's own cards, in the order played."""
        played = [
            act.card for who, act in hand.turns if who is self._seat and isinstance(act, Play)
        ]
        places = (p for row in area.rows(rows, 4) for p in card_row(row, HAND_SIZE // rows, 36, 2))
        for card, place in zip(played, places, strict=False):
            draw_card(scene, card, place)
            scene.tell(spoken_card(scene.words, card))

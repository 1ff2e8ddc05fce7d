"""Two plays of the same cards, side by side."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.actions import Play
from game.engine.cards import HAND_SIZE
from game.engine.hand import Hand
from game.engine.seats import Seat
from game.ui.kit import sheet as sheets
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button
from game.ui.parts.cards import card_row, draw_card
from game.ui.parts.naming import spoken_card
from game.ui.parts.verdict import gain_in, seen_from


class OnePlay(NamedTuple):
    who: str  # its words' key
    hand: Hand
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
        sheet.row(min(360, scene.whole.h - 158), partial(self._both, scene))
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
        is_tall = area.h > 280
        title, rest = rest.cut_top(76 if is_tall else 28)
        who, change = title.cut_top(26) if is_tall else title.cut_left(title.w * 0.7)
        scene.text(words(play.who), who, 17, theme.MADDER)
        ink = theme.GREEN if gain > 0 else theme.MADDER if gain else theme.FADED
        scene.text(words.signed(gain), change, change.h * 0.8, ink, heavy=True)
        story, cards = rest.cut_top(rest.h * (0.44 if is_tall else 0.6), 2)
        scene.text(seen_from(words, hand, self._seat), story, 14, theme.INK)
        self._cards(scene, hand, cards, 2 if is_tall else 1)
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

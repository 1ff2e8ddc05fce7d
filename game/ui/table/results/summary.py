"""The end of a hand: the result, the trump, the cards that were left, and the coach's word."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from game.coach.grading import Grade
from game.coach.review import Review
from game.engine.cards import in_hand_order
from game.engine.hand import Hand
from game.engine.position import by_side
from game.engine.record import read_record
from game.engine.seats import SEATS, Seat
from game.store.saves import GameKind
from game.table.link import Update
from game.ui.kit import sheet as sheets
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts import verdict
from game.ui.parts.card_art import ASPECT, TrumpSign
from game.ui.parts.cards import draw_card
from game.ui.parts.naming import Names, our_seats, spoken_card, trump_name
from game.ui.table.pacing.cues import cue

_KEEPS_SCORE: Final = (GameKind.MATCH, GameKind.ONLINE, GameKind.LESSON)


class SummaryRoutes(NamedTuple):
    review: Callable[[Update], object]
    share: Callable[[Update], object]
    leave: Callable[[], object]
    graded: Callable[[Hand, Seat], Review | None]  # None while the coach is switched off
    try_again: Callable[[Review], object]
    note: Callable[[Update], tuple[str, theme.Colour]] | None = None


class HandSummary(Screen):
    name = "hand-summary"
    is_overlay = True
    dims = False

    def __init__(
        self, shell: Shell, update: Update, move_on: Callable[[], object], routes: SummaryRoutes
    ) -> None:
        super().__init__(shell)
        self._update, self._game, self._view = update, update.game, (view := update.view)
        assert view.outcome
        self._outcome, self._move_on, self._routes = view.outcome, move_on, routes
        # With people on both sides, it is good news if it is good for the side that it names.
        side = self._names.our_side if self._names.is_us_and_them else self._outcome.side
        self._gain = self._outcome.gain_for(side)
        self._hand = read_record(update.record) if update.record else None
        self._left = _before_the_rest(self._hand) if self._hand else None
        self._review: Review | None = None
        if self._gain:
            cue(shell, "won" if self._gain > 0 else "lost")
        shell.announce(" ".join([self._title() + ".", self._explanation(), self._change()]))

    @property
    def _names(self) -> Names:
        return Names.at(self.shell.words, self._update)

    def facts(self) -> dict[str, object]:
        return {"score": by_side(self._view.score)}

    def shown(self) -> None:
        game, seats = self._game, our_seats(self._update)
        is_own = len(seats) == 1 and not (game.lesson or game.is_watching)
        if is_own and self._hand and self._hand.play:
            self._review = self._routes.graded(self._hand, seats[0])

    def back(self) -> None:
        self._routes.leave()

    def _title(self) -> str:
        return verdict.headline(self.shell.words, self._names, self._view)

    def _explanation(self) -> str:
        return " ".join(verdict.explanation(self.shell.words, self._names, self._view))

    def _change(self) -> str:
        side, change = self._outcome.side, self._outcome.game_points
        return f"{self._names.side(side)} {self.shell.words.signed(change)}" if change else ""

    def lay_out(self, scene: Scene) -> None:
        game, words, routes = self._game, scene.words, self._routes
        tone = sheets.GLAD if self._gain > 0 else sheets.SORRY
        sheet = self.sheet(scene, self._title(), tone=tone)
        tall = scene.height_of(self._explanation(), min(scene.whole.w, 346) - 176, 14)
        sheet.row(max(62, tall), partial(self._result, scene))
        if self._left:
            sheet.row(112, partial(self._cards_left, scene, self._left))
        if game.lesson:
            sheet.text(words(f"lesson.{game.lesson}.after"), 14, theme.TEAL, align=0.5)
        if routes.note:
            note, note_ink = routes.note(self._update)
            sheet.row(36, lambda area: scene.text(note, area, 13, note_ink))
        if game.assisted:
            sheet.text(words("assisted"), 13, theme.FADED, align=0.5)
        if self._review:
            sheet.row(TOUCH, partial(self._coach, scene, self._review))
        extras = []
        if self._view.turns and not game.lesson:
            extras = [
                Button("review", words("review"), partial(routes.review, self._update)),
                Button("share", words("challenge"), partial(routes.share, self._update)),
            ]
        onward = Button("continue", words("continue"), self._move_on, widgets.PRIMARY)
        sheet.finish(*extras, onward, low=True)
        if game.kind in _KEEPS_SCORE:
            for side, name in self._names.sides():
                scene.tell(words("score", side=name, n=words.signed(self._view.score[side])))

    def _result(self, scene: Scene, area: Area) -> None:
        words, change = scene.words, self._outcome.game_points
        if self._hand and (trump := self._hand.trump):
            place, area = area.cut_left(42, 10)
            draw_card(scene, TrumpSign(trump.suit, True), place.centred(42, 42 * ASPECT))
            scene.tell(words("trump.is", trump=trump_name(words, trump.suit, trump.reverse)))
        if change:
            place, area = area.cut_right(62, 6)
            side, figure = place.centred(62, 60).cut_top(18)
            ink = theme.GREEN if self._gain > 0 else theme.MADDER
            scene.text(self._names.side(self._outcome.side), side, 13, ink, elide=True, read=False)
            scene.text(words.signed(change), figure, 34, ink, heavy=True, read=False)
            scene.tell(self._change())
        scene.text(self._explanation(), area, 15, theme.INK)

    def _cards_left(self, scene: Scene, hand: Hand, area: Area) -> None:
        cells = (cell for row in area.rows(2, 4) for cell in row.columns(2, 8))
        own = self._view.seat
        for seat, cell in zip((own, own.partner, *own.opponents), cells, strict=True):
            held = hand.deal[seat][: hand.dealt_so_far]
            cards = in_hand_order(card for card in held if card not in hand.holdings.played)
            title, row = cell.cut_top(16)
            scene.text(self._names.seat(seat), title, 12, theme.FADED, 0, elide=True)
            w = min(row.h / ASPECT, row.w / max(1, len(cards)) - 1)
            for index, card in enumerate(cards):
                draw_card(scene, card, Area(row.x + index * (w + 1), row.y, w, w * ASPECT))
            scene.tell(", ".join(spoken_card(scene.words, card) for card in cards))

    def _coach(self, scene: Scene, review: Review, area: Area) -> None:
        words, mistakes = scene.words, len(review.graded(Grade.MISTAKE))
        if not review.is_done or review.accuracy is None:
            key = "summary.no_choice" if review.is_done else "summary.grading"
            scene.text(words(key), area, 14, theme.FADED)
            return
        rest = draw_accuracy(scene, area, review.accuracy)
        if mistakes:
            again = partial(self._routes.try_again, review)
            widgets.button(
                scene, rest, Button("retry", words("summary.retry", n=mistakes), again), 15
            )
        elif slips := len(review.graded(Grade.INACCURACY)):
            scene.text(words("summary.slips", n=slips), rest, 15, theme.INK)
        else:
            scene.text(words("summary.clean"), rest, 15, theme.GREEN)


def draw_accuracy(scene: Scene, area: Area, accuracy: int) -> Area:
    """Draw it at the left of a row, and return what is left of the row."""
    place, rest = area.cut_left(76, 8)
    share, (figure, caption) = scene.words.percent(accuracy / 100), place.cut_top(28)
    scene.text(share, figure, 22, theme.TEAL, heavy=True, read=False)
    scene.text(scene.words("accuracy.title"), caption, 12, theme.TEAL, read=False)
    scene.tell(scene.words("accuracy", share=share))
    return rest


def _before_the_rest(hand: Hand) -> Hand | None:
    """The hand when its result was known, if any cards were left then."""
    if hand.played_out is not None:
        return hand.rewound(hand.played_out)
    return hand if all(hand.counts[seat] for seat in SEATS) else None

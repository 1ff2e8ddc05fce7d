"""One step down from progress: the recent hands, and every theme, the bids and the shuffle."""

from collections.abc import Callable
from functools import partial

from game.engine.hand import Hand
from game.engine.record import read_record
from game.engine.seats import SEATS
from game.store.grades import accuracy_of
from game.store.statistics import Recent, Statistics
from game.ui.kit import theme
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import Button
from game.ui.parts.naming import hand_line, seat_name
from game.ui.practice.friends_scores import in_percent
from game.ui.practice.progress import draw_bar, theme_scores


class RecentHands(Screen):
    name = "recent-hands"

    def __init__(
        self, shell: Shell, statistics: Statistics, open_hand: Callable[[Recent, Hand], object]
    ) -> None:
        super().__init__(shell)
        self._statistics, self._open = statistics, open_hand
        self._hands = [(recent, read_record(recent.record)) for recent in statistics.recent]

    def lay_out(self, scene: Scene) -> None:
        words = scene.words
        sheet = self.sheet(scene, words("statistics.recent"))
        sheet.text(words("statistics.recent.note"), 13, theme.FADED)
        for index, (recent, hand) in enumerate(self._hands):
            line = hand_line(words, hand, recent.players, recent.seat)
            if (grade := self._statistics.grade_of(recent.id)) and grade.marks:
                line += f" · {in_percent(words, accuracy_of([grade]))}"
            label = f"{line} ☀" if recent.assisted else line
            sheet.buttons(Button(f"recent-{index}", label, partial(self._open, recent, hand)))
        sheet.finish()


class Details(Screen):
    name = "details"

    def __init__(self, shell: Shell, totals: Statistics) -> None:
        super().__init__(shell)
        self._counts, self._themes = totals.counts, theme_scores(totals.own_grades())

    def lay_out(self, scene: Scene) -> None:
        words, counts = scene.words, self._counts
        sheet = self.sheet(scene, words("statistics.details"))
        if self._themes:
            sheet.section(words("progress.themes"))
        for name, accuracy, _ in self._themes:
            label, figure = words(f"theme.{name}"), in_percent(words, accuracy)
            sheet.row(16, partial(draw_bar, scene, label, accuracy / 100, figure))
        if counts.contracts:
            sheet.section(words("statistics.contracts"))
        for bid, (times, made) in sorted(counts.contracts.items()):
            label, figure = (
                words("action.bid", bid=bid),
                words("statistics.made", n=made, count=times),
            )
            sheet.row(16, partial(draw_bar, scene, label, made / times, figure))
        sheet.section(words("statistics.deals"))
        margin = words.digits(f"{counts.fair_margin:.1f}")
        sheet.text(words("statistics.deals.note", margin=margin), 13, theme.FADED)
        sheet.row(92, partial(self._deals, scene))
        sheet.finish()

    def _deals(self, scene: Scene, area: Area) -> None:
        for seat, row in zip(SEATS, area.rows(len(SEATS), 6), strict=True):
            mean = self._counts.dealt[seat] / self._counts.hands
            figure = scene.words.digits(f"{mean:.2f}")
            track = draw_bar(scene, seat_name(scene.words, seat), mean / 14, figure, row)
            scene.box(track.centred(2, track.h), theme.MADDER, 0)

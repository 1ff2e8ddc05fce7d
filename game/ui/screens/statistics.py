"""Totals, a plain view of how the cards have fallen, and the recent hands."""

from collections.abc import Callable
from functools import partial

from game.engine.hand import Hand
from game.engine.record import read_record
from game.engine.seats import SEATS
from game.store.statistics import Recent, Statistics
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.sheet import Sheet
from game.ui.kit.widgets import Button
from game.ui.parts.naming import hand_line, seat_name


class StatisticsScreen(Screen):
    name = "statistics"

    def __init__(
        self,
        shell: Shell,
        load: Callable[[], Statistics],
        open_hand: Callable[[Recent, Hand], object],
    ) -> None:
        super().__init__(shell)
        self._load, self._open_hand = load, open_hand
        self._statistics = Statistics()
        self._hands: list[Hand] = []

    def shown(self) -> None:
        """Load the statistics again, since a review may have added to the average."""
        self._statistics = self._load()
        self._hands = [read_record(recent.record) for recent in self._statistics.recent]

    def lay_out(self, scene: Scene) -> None:
        words, totals = scene.words, self._statistics.counts
        sheet = self.sheet(scene, words("statistics"))
        if not totals.hands:
            sheet.text(words("statistics.none"), 16)
            sheet.finish()
            return
        counts = {"matches": totals.matches, "won": totals.matches_won, "hands": totals.hands}
        sheet.text(
            words("statistics.totals", assisted=totals.assisted, **counts),
            heading=words("statistics.play"),
        )
        sheet.text(words("rating", n=round(self._statistics.rating)))
        if totals.decisions:
            loss = words.digits(f"{100 * totals.loss / totals.decisions:.1f}%")
            sheet.text(words("statistics.loss", loss=loss, n=totals.decisions))
        else:
            sheet.text(words("statistics.no_loss"), 14, theme.FADED)
        if totals.contracts:
            sheet.text(
                words("statistics.contracts.note"),
                13,
                theme.FADED,
                heading=words("statistics.contracts"),
            )
        for bid, (times, made) in sorted(totals.contracts.items()):
            figure = words("statistics.made", n=made, count=times)
            sheet.row(
                18, partial(_bar, scene, words("status.bid", bid=bid), made / times, figure, None)
            )
        self._deals(sheet)
        sheet.text(
            words("statistics.recent.note"), 13, theme.FADED, heading=words("statistics.recent")
        )
        hands = zip(self._statistics.recent, self._hands, strict=True)
        for index, (recent, hand) in enumerate(hands):
            sheet.buttons(
                Button(
                    f"recent-{index}",
                    self._describe(recent, hand),
                    partial(self._open_hand, recent, hand),
                )
            )
        sheet.finish()

    def _deals(self, sheet: Sheet) -> None:
        scene, totals, words = sheet.scene, self._statistics.counts, sheet.scene.words

        def seats(area: Area) -> None:
            for seat, row in zip(SEATS, area.rows(len(SEATS), 6), strict=True):
                mean = totals.dealt[seat] / totals.hands
                _bar(
                    scene,
                    seat_name(words, seat),
                    mean / 14,
                    words.digits(f"{mean:.2f}"),
                    0.5,
                    row,
                )

        note = words(
            "statistics.deals.note",
            margin=words.digits(f"{totals.fair_margin:.1f}"),
            n=totals.hands,
        )
        sheet.text(note, 13, theme.FADED, heading=words("statistics.deals"))
        sheet.row(92, seats)

    def _describe(self, recent: Recent, hand: Hand) -> str:
        line = hand_line(self.shell.words, hand, recent.players, recent.seat)
        return f"{line} ☀" if recent.assisted else line


def _bar(
    scene: Scene, label: str, share: float, figure: str, mark: float | None, area: Area
) -> None:
    title, rest = area.cut_left(66, 4)
    number, track = rest.cut_right(76, 4)
    scene.text(label, title, 14, theme.INK, align=0)
    widgets.bar(scene, track.centred(track.w, 10), share, theme.TEAL)
    if mark:
        scene.box(Area(track.x + track.w * mark - 1, track.y, 2, track.h), theme.MADDER, 0)
    scene.text(figure, number, 14, theme.INK, align=1)

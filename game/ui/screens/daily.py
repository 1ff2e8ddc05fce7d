"""Today's hands, with your result beside the expert's."""

from collections.abc import Callable
from typing import Protocol

from game.coach import daily
from game.store.saves import HandResult
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.theme import Colour
from game.ui.kit.widgets import Button


class Scores(Protocol):
    @property
    def date(self) -> str: ...

    @property
    def yours(self) -> tuple[HandResult, ...]: ...

    @property
    def experts(self) -> tuple[int, ...]: ...

    def close(self) -> None: ...


class DailyScreen(Screen):
    name = "daily"

    def __init__(self, shell: Shell, scores: Scores, play: Callable[[], object]) -> None:
        super().__init__(shell)
        self._scores, self._play = scores, play

    def closed(self) -> None:
        self._scores.close()

    def lay_out(self, scene: Scene) -> None:
        words, yours, experts = scene.words, self._scores.yours, self._scores.experts

        def line(texts: tuple[str, str, str], ink: Colour, area: Area) -> None:
            for index, cell in enumerate(area.columns(3, 4)):
                scene.text(texts[index], cell, 17, ink, align=0.5 if index else 0)

        def table(area: Area) -> None:
            rows = area.rows(daily.HANDS + 2)
            line(
                (words.digits(self._scores.date), words("you"), words("level.expert")),
                theme.MADDER,
                rows[0],
            )
            for number in range(daily.HANDS):
                mine = theirs = "–"
                if number < len(yours):
                    mine = words.signed(yours[number][0]) + " ☀" * yours[number][1]
                    theirs = (
                        words.signed(experts[number])
                        if number < len(experts)
                        else words("hint.thinking")
                    )
                line((words("daily.hand", n=number + 1), mine, theirs), theme.INK, rows[number + 1])
            scene.box(rows[-1].inset(-6, 0), theme.SAND, 8)
            totals = words.signed(sum(gain for gain, _ in yours)), words.signed(sum(experts))
            line((words("daily.total"), *totals), theme.INK, rows[-1])

        sheet = self.sheet(scene, words("daily"))
        finished = len(yours) >= daily.HANDS
        sheet.text(words("daily.done" if finished else "daily.note"), 14, theme.FADED)
        if any(assisted for _, assisted in yours):
            sheet.text(f"☀ {words('assisted')}", 13, theme.FADED)
        sheet.row(174, table)
        if finished:
            sheet.finish(Button("continue", words("done"), self.back, widgets.PRIMARY))
        else:
            sheet.finish(
                Button(
                    "play-daily", words("daily.play", n=len(yours) + 1), self._play, widgets.PRIMARY
                )
            )

"""Today's hands, with your result beside the expert's."""

from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING

from game.coach import daily
from game.table.shelf import ChangedElsewhereError
from game.table.sitting import DAILY, Sitting
from game.ui import palette, widgets
from game.ui.area import Area
from game.ui.job import Job
from game.ui.palette import Colour
from game.ui.scene import Scene
from game.ui.screens.screen import Screen
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.ui.app import App


class Daily(Screen):
    name = "daily"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._date = date.today().isoformat()
        saved = app.belongings.saved(DAILY)
        is_todays = saved is not None and saved.seed == daily.daily_seed(self._date)
        self._sitting = saved if saved and is_todays else Sitting.daily(self._date)
        self._ask_expert()

    def _ask_expert(self) -> None:
        """Only about hands that you have finished, so that its score is no clue."""
        sitting = self._sitting
        if (number := len(sitting.expert_results)) < len(sitting.all_results):
            self.job = Job(daily.expert_score(sitting.seed, number), self._expert_scored)

    def _expert_scored(self, gain: int) -> None:
        self._sitting.expert_results.append(gain)
        with suppress(ChangedElsewhereError):  # it can be worked out again
            self.app.belongings.save(self._sitting)
        self._ask_expert()
        self.app.refresh()

    def _play(self) -> None:
        if self._sitting.hand.outcome:
            self._sitting.deal_next()
        self.app.ways.sit_down(self._sitting)

    def lay_out(self, scene: Scene) -> None:
        words, yours, experts = scene.words, self._sitting.all_results, self._sitting.expert_results

        def line(texts: tuple[str, str, str], ink: Colour, area: Area) -> None:
            for index, cell in enumerate(area.columns(3, 4)):
                scene.text(texts[index], cell, 17, ink, align=0.5 if index else 0)

        def table(area: Area) -> None:
            rows = area.rows(daily.HANDS + 2)
            line(
                (words.digits(self._date), words("you"), words("level.expert")),
                palette.MADDER,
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
                line(
                    (words("daily.hand", n=number + 1), mine, theirs), palette.INK, rows[number + 1]
                )
            scene.box(rows[-1].inset(-6, 0), palette.SAND, 8)
            totals = words.signed(sum(gain for gain, _ in yours)), words.signed(sum(experts))
            line((words("daily.total"), *totals), palette.INK, rows[-1])

        sheet = self.sheet(scene, words("daily"))
        finished = len(yours) >= daily.HANDS
        sheet.text(words("daily.done" if finished else "daily.note"), 14, palette.FADED)
        if any(assisted for _, assisted in yours):
            sheet.text(f"☀ {words('assisted')}", 13, palette.FADED)
        sheet.row(174, table)
        if finished:
            sheet.finish(Button("continue", words("done"), self.back, widgets.PRIMARY))
        else:
            sheet.finish(
                Button(
                    "play-daily", words("daily.play", n=len(yours) + 1), self._play, widgets.PRIMARY
                )
            )

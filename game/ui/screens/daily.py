"""A day's hands, with your result beside the expert's."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.coach import daily
from game.store.items import DailyResult
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.theme import Colour
from game.ui.kit.widgets import Button
from game.words import Words

_EARLIER_SHOWN = 7


class Scores(Protocol):
    @property
    def date(self) -> str: ...

    @property
    def is_todays(self) -> bool: ...

    @property
    def is_begun(self) -> bool: ...

    @property
    def result(self) -> DailyResult: ...

    @property
    def earlier(self) -> list[tuple[str, DailyResult]]: ...

    def reload(self) -> None: ...

    def turn_to_today(self) -> None: ...

    def close(self) -> None: ...


class DailyScreen(Screen):
    name = "daily"

    def __init__(self, shell: Shell, scores: Scores, play: Callable[[], object]) -> None:
        super().__init__(shell)
        self._scores, self._play = scores, play
        self._was_todays = scores.is_todays

    def closed(self) -> None:
        self._scores.close()

    def storage_changed(self) -> None:
        self._scores.reload()

    def update(self) -> float | None:
        """Nothing is due, but a new day is noticed at the next touch or the tab's return."""
        if not self._scores.is_todays and not self._scores.is_begun:
            self._scores.turn_to_today()
        if self._was_todays != self._scores.is_todays:
            self._was_todays = self._scores.is_todays
            self.shell.refresh()
        return None

    def _table(self, scene: Scene, area: Area) -> None:
        words, (yours, experts) = scene.words, self._scores.result
        head, *rows, foot = area.rows(daily.HANDS + 2)
        heading = words.digits(self._scores.date), words("you"), words("level.expert")
        _line(scene, heading, theme.MADDER, head)
        for number, row in enumerate(rows):
            mine = theirs = "–"
            if number < len(yours):
                gain, assisted = yours[number]
                mine, theirs = words.signed(gain) + " ☀" * assisted, words("hint.thinking")
            if number < len(experts):
                theirs = words.signed(experts[number])
            _line(scene, (words("daily.hand", n=number + 1), mine, theirs), theme.INK, row)
        scene.box(foot.inset(-6, 0), theme.SAND, 8)
        _line(scene, (words("daily.total"), *_totals(words, self._scores.result)), theme.INK, foot)

    def lay_out(self, scene: Scene) -> None:
        words, scores, yours = scene.words, self._scores, self._scores.result.yours
        sheet = self.sheet(scene, words("daily"))
        finished = len(yours) >= daily.HANDS
        note = "daily.done" if finished else "daily.note"
        sheet.text(words(note if scores.is_todays else "daily.begun_earlier"), 14, theme.FADED)
        if any(assisted for _, assisted in yours):
            sheet.text(f"☀ {words('assisted')}", 13, theme.FADED)
        sheet.row(174, partial(self._table, scene))
        for day, result in scores.earlier[:_EARLIER_SHOWN]:
            texts = words.digits(day), *_totals(words, result)
            sheet.row(22, partial(_line, scene, texts, theme.FADED))
        onward = Button("play-daily", words("daily.play", n=len(yours) + 1), self._play)
        if finished:
            onward = Button("continue", words("done"), self.back)
        today = Button("today", words("daily.today"), scores.turn_to_today)
        sheet.finish(*[today] * (not scores.is_todays), onward._replace(style=widgets.PRIMARY))


def _totals(words: Words, result: DailyResult) -> tuple[str, str]:
    return words.signed(sum(gain for gain, _ in result.yours)), words.signed(sum(result.experts))


def _line(scene: Scene, texts: tuple[str, str, str], ink: Colour, area: Area) -> None:
    for index, cell in enumerate(area.columns(len(texts), 4)):
        scene.text(texts[index], cell, 17, ink, align=0.5 if index else 0)

"""A month of daily deals. Any day that has come can be opened, and played if it was missed."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import Final, Protocol

from game.store.days import Dailies, Day
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button
from game.words import Words

WEEK: Final = 7
_FURTHEST: Final = timedelta(days=3 * 365)
# By how you did against the expert.
_MARKS: Final = {1: "★", 0: "✓", -1: "●"}
_FILLS: Final = {1: theme.GOLD, 0: theme.GREEN, -1: theme.SLATE}


class Days(Protocol):
    days: Dailies

    @property
    def day(self) -> Day: ...

    @property
    def today(self) -> date: ...

    def day_on(self, when: date) -> Day: ...

    def turn_to(self, day: Day) -> None: ...


def sign_of(number: int) -> int:
    return max(-1, min(1, number))


def date_name(words: Words, when: date) -> str:
    """As people say it."""
    weekday, month = words("weekdays.long").split()[when.weekday()], _month_name(words, when)
    return words("date", weekday=weekday, day=when.day, month=month)


def _month_name(words: Words, when: date) -> str:
    return words("months").split()[when.month - 1]


def draw_weekdays(scene: Scene, dates: list[date], area: Area) -> None:
    names = scene.words("weekdays").split()
    for when, cell in zip(dates, area.columns(WEEK), strict=True):
        scene.text(names[when.weekday()], cell, 12, theme.FADED, read=False)


def draw_day(scene: Scene, cell: Area, days: Days, when: date, do: Callable[[Day], object]) -> None:
    words, day, face = scene.words, days.day_on(when), cell.inset(2, 0)
    if when > days.today:
        scene.text(words.say(when.day), face, 15, theme.DARK_SAND, read=False)
        return
    fill, ink, mark, label = theme.SAND, theme.INK, "", date_name(words, when)
    if result := days.days.by_date.get(str(day)):
        fill, mark = theme.DARK_SAND, "…"
        if (lead := result.lead) is not None:
            fill, mark = _FILLS[sign_of(lead)], _MARKS[sign_of(lead)]
            ink = theme.INK if lead > 0 else theme.PAPER
            yours, experts = words.signed(result.total), words.signed(sum(result.experts))
            label = words("daily.line", what=label, yours=yours, experts=experts)
    scene.box(face, fill, 8, theme.MADDER, 2.5 if day.date == days.day.date else 0)
    number, below = face.inset(0, 3).cut_top(22 if mark else face.h - 6)
    scene.text(words.say(when.day), number, 15, ink, read=False)
    scene.text(mark, below, 11, ink, read=False)
    scene.controls.append(Control(f"day-{when}", label, cell, partial(do, day)))


class CalendarScreen(Screen):
    name = "calendar"

    def __init__(self, shell: Shell, days: Days) -> None:
        super().__init__(shell)
        self._days = days
        self._first = date.fromisoformat(days.day.date).replace(day=1)

    def _month(self, by: int) -> date | None:
        """The first of the month before or after, if it can be shown."""
        first, today = (self._first + timedelta(15 + 30 * by)).replace(day=1), self._days.today
        return first if today - _FURTHEST <= first <= today else None

    def scroll(self, by: int) -> None:
        self._first = self._month(by) or self._first

    def _open(self, day: Day) -> None:
        self._days.turn_to(day)
        self.shell.close()

    def lay_out(self, scene: Scene) -> None:
        words, first = scene.words, self._first
        sheet = self.sheet(scene, f"{_month_name(words, first)} {words.say(first.year)}")
        mondays = (first + timedelta(WEEK * n - first.weekday()) for n in range(6))
        weeks = [[monday + timedelta(n) for n in range(WEEK)] for monday in mondays]
        weeks = [week for week in weeks if first.month in (week[0].month, week[-1].month)]
        sheet.heading(16, partial(draw_weekdays, scene, weeks[0]))
        for week in weeks:
            sheet.row(TOUCH, partial(self._week, scene, week))
        sheet.finish(self._turn("month-previous", -1, "◀ {}"), self._turn("month-next", 1, "{} ▶"))

    def _turn(self, name: str, by: int, form: str) -> Button | None:
        if not (month := self._month(by)):
            return None
        label = form.format(_month_name(self.shell.words, month))
        return Button(name, label, partial(self.scroll, by), widgets.PLAIN, repeats=True)

    def _week(self, scene: Scene, week: list[date], area: Area) -> None:
        for when, cell in zip(week, area.columns(WEEK), strict=True):
            if when.month == self._first.month:
                draw_day(scene, cell, self._days, when, self._open)

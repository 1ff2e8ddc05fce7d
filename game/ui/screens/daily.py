"""A day's hands beside the expert's, with the verdict, the streak and the month."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple, Protocol

from game.store.items import DailyResult
from game.store.saves import DAILY_HANDS
from game.store.streak import streak
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button
from game.words import Words

_WEEK, _WEEKS = 7, 5
# By how you did against the expert: the mark on screen, its colour, and its square in a chat.
_MARKS = {1: "★", 0: "✓", -1: ""}
_INKS = {1: theme.GOLD, 0: theme.GREEN, -1: theme.SLATE}
_SQUARES = {1: "🟨", 0: "🟩", -1: "⬛"}
_WAITING = "…"
_VERDICTS = {1: "ahead", 0: "level", -1: "behind"}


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
    def filed(self) -> dict[str, DailyResult]: ...

    def plays(self, number: int) -> tuple[str, str] | None: ...

    def reload(self) -> None: ...

    def turn_to_today(self) -> None: ...


class DailyRoutes(NamedTuple):
    play: Callable[[], object]
    compare: Callable[[str, str], object]  # your record of a hand, and the expert's
    send: Callable[[str], object]


def _sign(number: int) -> int:
    return max(-1, min(1, number))


def _totals(result: DailyResult) -> tuple[int, int]:
    return sum(gain for gain, _ in result.yours), sum(result.experts)


def _totals_in_words(words: Words, result: DailyResult) -> tuple[str, str]:
    """Your total and the expert's, which is held back until it is for as many hands."""
    yours, experts = map(words.signed, _totals(result))
    return yours, experts if len(result.experts) >= len(result.yours) else _WAITING


def _lead(result: DailyResult) -> int | None:
    """Your lead over the expert, once both have played every hand."""
    yours, experts = _totals(result)
    return yours - experts if len(result.yours) == len(result.experts) == DAILY_HANDS else None


def result_to_paste(words: Words, day: str, result: DailyResult, run: int) -> str:
    """A day's result as text for a chat. It gives away no card."""
    hands = zip(result.yours, result.experts, strict=True)
    squares = "".join(_SQUARES[_sign(gain - theirs)] for (gain, _), theirs in hands)
    yours, experts = map(words.signed, _totals(result))
    lines = [
        f"{words('title')} · {words('daily')} · {words.digits(day)}",
        f"{squares} {words('daily.paste', yours=yours, experts=experts)}",
    ]
    if any(assisted for _, assisted in result.yours):
        lines.append(words("assisted"))
    if run > 1:
        lines.append(words("daily.streak", n=run))
    return "\n".join(lines)


class DailyScreen(Screen):
    name = "daily"

    def __init__(self, shell: Shell, scores: Scores, routes: DailyRoutes) -> None:
        super().__init__(shell)
        self._scores, self._routes = scores, routes
        self._was_todays = scores.is_todays

    def shown(self) -> None:
        self._scores.reload()

    storage_changed = shown

    def update(self) -> float | None:
        """Notice a new day, at the next touch or the tab's return."""
        if not self._scores.is_todays and not self._scores.is_begun:
            self._scores.turn_to_today()
        if self._was_todays != self._scores.is_todays:
            self._was_todays = self._scores.is_todays
            self.shell.refresh()
        return None

    def lay_out(self, scene: Scene) -> None:
        words, scores, result = scene.words, self._scores, self._scores.result
        sheet, lead = self.sheet(scene, words("daily")), _lead(result)
        run = streak(scores.filed, date.fromisoformat(scores.date))
        if len(result.yours) == DAILY_HANDS and lead is None:
            sheet.row(36, lambda area: scene.text(words("daily.waiting"), area, 15, theme.FADED))
        elif lead is None:
            note = words("daily.note" if scores.is_todays else "daily.begun_earlier")
            sheet.text(note, 14, theme.FADED)
        else:
            said = words(f"daily.{_VERDICTS[_sign(lead)]}", n=abs(lead))
            sheet.row(36, lambda area: scene.text(said, area, 22, theme.MADDER))
        sheet.row(104, partial(self._hands, scene))
        notes = []
        if any(scores.plays(number) for number in range(DAILY_HANDS)):
            notes.append(words("daily.compare"))
        if any(assisted for _, assisted in result.yours):
            notes.append(f"☀ {words('assisted')}")
        if result.yours:  # the row is there from the first result, so that nothing moves later
            note = " ".join(notes)
            sheet.row(36, lambda area: scene.text(note, area, 13, theme.FADED, align=0))
        sheet.row(214, partial(self._calendar, scene, run))
        footer = []
        if not scores.is_todays:
            footer.append(Button("today", words("daily.today"), scores.turn_to_today))
        if len(result.yours) < DAILY_HANDS:
            label = words("daily.play", n=len(result.yours) + 1)
            footer.append(Button("play-daily", label, self._routes.play))
        else:
            footer.append(Button("continue", words("done"), self.back))
        if lead is not None:
            send = partial(self._routes.send, result_to_paste(words, scores.date, result, run))
            footer.append(Button("share", words("share"), send))
        sheet.finish(*footer[:-1], footer[-1]._replace(style=widgets.PRIMARY))

    def _hands(self, scene: Scene, area: Area) -> None:
        words, result = scene.words, self._scores.result
        titles, rest = area.cut_left(58, 2)
        *columns, total = rest.columns(DAILY_HANDS + 1, 4)
        _column(scene, titles, ("", words("you"), words("level.expert")), 15, 0)
        for number, column in enumerate(columns):
            mine = theirs = "–"
            if number < len(result.yours):
                gain, assisted = result.yours[number]
                mine, theirs = words.signed(gain) + ("☀" if assisted else ""), _WAITING
            if number < len(result.experts):
                theirs = words.signed(result.experts[number])
            plays, title = self._scores.plays(number), words("daily.hand", n=number + 1)
            style = widgets.LIGHT if plays else widgets.Style(theme.SAND, None, theme.INK)
            widgets.button_face(scene, column, style)
            _column(scene, column, (title, mine, theirs), 21)
            said = words("daily.line", what=title, yours=mine, experts=theirs)
            if plays:
                compare = partial(self._routes.compare, *plays)
                scene.controls.append(Control(f"compare-{number + 1}", said, column, compare))
            else:
                scene.tell(said)
        yours, experts = _totals_in_words(words, result)
        scene.box(total, theme.GOLD, 8)
        _column(scene, total, (words("daily.total"), yours, experts), 21)
        scene.tell(words("daily.line", what=words("daily.total"), yours=yours, experts=experts))

    def _calendar(self, scene: Scene, run: int, area: Area) -> None:
        """The five weeks that end with this deal's, from Monday."""
        words, last = scene.words, date.fromisoformat(self._scores.date)
        top, rest = area.cut_top(TOUCH - 14)
        letters, grid = rest.cut_top(20)
        when, count = top.columns(2)
        scene.text(words.digits(self._scores.date), when, 16, theme.MADDER, align=0)
        if run:
            scene.text(words("daily.streak", n=run), count, 16, theme.GREEN, align=1)
        for letter, cell in zip(words("weekdays").split(), letters.columns(_WEEK), strict=True):
            scene.text(letter, cell, 12, theme.FADED, read=False)
        first = last - timedelta(last.weekday() + _WEEK * (_WEEKS - 1))
        cells = (cell for row in grid.rows(_WEEKS, 3) for cell in row.columns(_WEEK, 3))
        for offset, cell in enumerate(cells):
            if (day := first + timedelta(offset)) <= last:
                self._day(scene, cell, day, day == last)

    def _day(self, scene: Scene, cell: Area, day: date, is_shown: bool) -> None:
        words, result = scene.words, self._scores.filed.get(day.isoformat())
        fill, ink, mark = theme.SAND, theme.FADED, ""
        if result:
            fill, ink, mark = theme.DARK_SAND, theme.INK, _WAITING
            if (lead := _lead(result)) is not None:
                sign = _sign(lead)
                fill, ink, mark = _INKS[sign], theme.INK if sign > 0 else theme.PAPER, _MARKS[sign]
            yours, experts = _totals_in_words(words, result)
            scene.tell(
                words("daily.line", what=words.digits(str(day)), yours=yours, experts=experts)
            )
        scene.box(cell, fill, 8, theme.MADDER, 2 if is_shown else 0)
        scene.text(words.say(day.day) + mark, cell, 13, ink, read=False)


def _column(
    scene: Scene, area: Area, texts: tuple[str, str, str], size: float, align: float = 0.5
) -> None:
    title, rest = area.inset(1, 3).cut_top(24)
    scene.text(texts[0], title, 12, theme.INK, read=False)
    for text, cell in zip(texts[1:], rest.rows(2), strict=True):
        scene.text(text, cell, size, theme.INK, align, read=False)

"""A day's hands beside the expert's, with the verdict, the accuracy and the week."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import Final, NamedTuple, Protocol

from game.store.days import DailyResult
from game.store.grades import HandGrade, accuracy_of
from game.store.saves import DAILY_HANDS
from game.store.streak import streak
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Control, Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button
from game.ui.practice import calendar
from game.ui.practice.calendar import WEEK, CalendarScreen, Days, sign_of
from game.ui.practice.friends_scores import about_day, in_percent

_WAITING: Final = "…"
_VERDICTS: Final = {1: "ahead", 0: "level", -1: "behind"}


class Scores(Days, Protocol):
    @property
    def result(self) -> DailyResult: ...

    def grade(self, number: int) -> HandGrade | None: ...

    def plays(self, number: int) -> tuple[str, str] | None: ...

    def reload(self) -> None: ...

    def notice_new_day(self) -> None: ...


class DailyRoutes(NamedTuple):
    play: Callable[[], object]
    compare: Callable[[str, str], object]  # your record of a hand, and the expert's
    friends: Callable[[], object]
    share: Callable[[], object]


class DailyScreen(Screen):
    name = "daily"

    def __init__(self, shell: Shell, scores: Scores, routes: DailyRoutes) -> None:
        super().__init__(shell)
        self._scores, self._routes = scores, routes

    def shown(self) -> None:
        self._scores.reload()

    storage_changed = shown

    def update(self) -> float | None:
        self._scores.notice_new_day()
        return None

    def lay_out(self, scene: Scene) -> None:
        words, scores, result = scene.words, self._scores, self._scores.result
        sheet = self.sheet(scene, words("daily"))
        sheet.row(20, lambda area: scene.text(about_day(words, scores.day), area, 16, theme.INK))
        sheet.row(40, partial(self._verdict, scene))
        sheet.row(124, partial(self._hands, scene))
        sheet.row(TOUCH + 44, partial(self._week, scene))
        friends = len(scores.days.friends.get(str(scores.day), ()))
        label = words("daily.friends") + (f" · {words.say(friends)}" if friends else "")
        months = partial(self.shell.open, CalendarScreen(self.shell, scores))
        specs = [Button("calendar", words("daily.past"), months)]
        specs.append(Button("friends", label, self._routes.friends))
        sheet.row(TOUCH + 2, lambda area: widgets.buttons(scene, area, specs, 15))
        footer = [Button("continue", words("done"), self.back)]
        if len(result.yours) < DAILY_HANDS and not self._is_to_come:
            label = words("daily.play", n=len(result.yours) + 1)
            footer = [Button("play-daily", label, self._routes.play)]
        elif result.lead is not None:
            footer.append(Button("share", words("share"), self._routes.share))
        sheet.finish(*footer[:-1], footer[-1]._replace(style=widgets.PRIMARY))

    @property
    def _is_to_come(self) -> bool:
        """As it may be when a friend further east has sent their score."""
        return self._scores.day.date > self._scores.today.isoformat()

    def _verdict(self, scene: Scene, area: Area) -> None:
        words, result = scene.words, self._scores.result
        if (lead := result.lead) is not None:
            scene.text(
                words(f"daily.{_VERDICTS[sign_of(lead)]}", n=abs(lead)), area, 22, theme.MADDER
            )
            return
        if len(result.yours) == DAILY_HANDS:
            key = "daily.waiting"
        elif result.yours:
            key = "daily.compare"
        elif self._is_to_come:
            key = "daily.to_come"
        else:
            key = "daily.late" if result.is_late else "daily.note"
        scene.text(words(key), area, 14, theme.FADED)

    def _hands(self, scene: Scene, area: Area) -> None:
        words, result = scene.words, self._scores.result
        titles, rest = area.cut_left(62, 2)
        *columns, total = rest.columns(DAILY_HANDS + 1, 3)
        _column(
            scene, titles, ("", words("you"), words("level.expert"), words("accuracy.title")), 0
        )
        for number, column in enumerate(columns):
            mine = theirs = accuracy = "–"
            if number < len(result.yours):
                gain, assisted = result.yours[number]
                mine, theirs = words.signed(gain) + ("☀" if assisted else ""), _WAITING
            if number < len(result.experts):
                theirs = words.signed(result.experts[number])
            if grade := self._scores.grade(number):
                accuracy = in_percent(words, accuracy_of([grade]))
            plays, title = self._scores.plays(number), words("daily.hand", n=number + 1)
            style = widgets.LIGHT if plays else widgets.Style(theme.SAND, None, theme.INK)
            widgets.button_face(scene, column, style)
            said = self._figures(scene, column, (title, mine, theirs, accuracy))
            if plays:
                compare = partial(self._routes.compare, *plays)
                scene.controls.append(Control(f"compare-{number + 1}", said, column, compare))
            else:
                scene.tell(said)
        is_level = len(result.experts) >= len(result.yours)  # or the totals are for unlike hands
        experts = words.signed(sum(result.experts)) if is_level else _WAITING
        totals = words.signed(result.total), experts, in_percent(words, result.accuracy)
        scene.box(total, theme.GOLD, 8)
        scene.tell(self._figures(scene, total, (words("daily.total"), *totals)))
        if result.is_assisted:
            scene.tell(words("assisted"))

    def _figures(self, scene: Scene, area: Area, texts: tuple[str, str, str, str]) -> str:
        """Draw a column, and return it as it is read aloud."""
        _column(scene, area, texts)
        what, yours, experts, accuracy = texts
        line = scene.words("daily.line", what=what, yours=yours, experts=experts)
        return f"{line}. {scene.words('accuracy', share=accuracy)}"

    def _week(self, scene: Scene, area: Area) -> None:
        """The week up to today, or up to an earlier day that is being looked at."""
        words, scores = scene.words, self._scores
        shown = date.fromisoformat(scores.day.date)
        last = scores.today if (scores.today - shown).days < WEEK else shown
        dates = [last - timedelta(back) for back in reversed(range(WEEK))]
        title, rest = area.cut_top(24)
        letters, row = rest.cut_top(20)
        run = streak(scores.days.by_date, scores.today)
        said = words("daily.streak", n=run) if run else words("daily.no_streak")
        scene.text(said, title, 16 if run else 14, theme.GREEN if run else theme.FADED)
        calendar.draw_weekdays(scene, dates, letters)
        for when, cell in zip(dates, row.columns(WEEK), strict=True):
            calendar.draw_day(scene, cell, scores, when, scores.turn_to)


def _column(scene: Scene, area: Area, texts: tuple[str, str, str, str], align: float = 0.5) -> None:
    title, rest = area.inset(1, 3).cut_top(22)
    foot, rest = rest.cut_bottom(26)
    scene.text(texts[0], title, 12, theme.INK, read=False)
    for text, cell in zip(texts[1:3], rest.rows(2), strict=True):
        scene.text(text, cell, 20 if align else 15, theme.INK, align, read=False)
    scene.text(texts[3], foot, 14 if align else 13, theme.TEAL, align, read=False)

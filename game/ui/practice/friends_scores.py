"""The day's table of scores, which grows with each friend's link that is opened."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Final

from game.store.days import Dailies, DailyResult, Day, FriendScore
from game.store.settings import HasSettings, own_seat, tidy_name
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button, Field
from game.ui.practice.calendar import Days, date_name, sign_of
from game.words import Words

_SQUARES: Final = {1: "🟨", 0: "🟩", -1: "⬛"}  # by how a hand went against the expert's
_COLUMNS: Final = (0.1, 0.44, 0.22, 0.24)
_YOURS: Final = " "  # an id that no friend's can be


def about_day(words: Words, day: Day) -> str:
    preset = words(f"preset.{day.preset or 'last-trick'}")
    return f"{date_name(words, date.fromisoformat(day.date))} · {preset}"


def in_percent(words: Words, accuracy: int | None) -> str:
    return "–" if accuracy is None else words.percent(accuracy / 100)


def result_to_paste(words: Words, day: Day, result: DailyResult, run: int) -> str:
    """A day's result as text for a chat. It gives away no card."""
    hands = zip(result.yours, result.experts, strict=True)
    squares = "".join(_SQUARES[sign_of(gain - theirs)] for (gain, _), theirs in hands)
    yours, experts = words.signed(result.total), words.signed(sum(result.experts))
    lines = [
        f"{words('title')} · {about_day(words, day)}",
        f"{squares} {words('daily.paste', yours=yours, experts=experts)}",
    ]
    if result.accuracy is not None:
        lines.append(words("accuracy", share=in_percent(words, result.accuracy)))
    if result.is_assisted:
        lines.append(words("assisted"))
    if run > 1:
        lines.append(words("daily.streak", n=run))
    return "\n".join(lines)


def standings(words: Words, days: Dailies, day: Day) -> list[FriendScore]:
    """The best first: by game points, then those with no help, then by accuracy."""
    scores = list(days.friends.get(str(day), ()))
    if result := days.by_date.get(str(day)):
        scores = [each for each in scores if each.id != result.game]
        you = words("you")
        scores.append(FriendScore(_YOURS, you, result.total, result.accuracy, result.is_assisted))
        if result.lead is not None:
            scores.append(FriendScore("", words("level.expert"), sum(result.experts), 100, False))
    return sorted(scores, key=lambda each: (-each.total, each.is_assisted, -(each.accuracy or 0)))


class FriendsScores(Screen):
    name = "daily-scores"

    def __init__(
        self, shell: Shell, days: Days, profile: HasSettings, share: Callable[[], object]
    ) -> None:
        super().__init__(shell)
        self._days, self._profile, self._share = days, profile, share

    def _rename(self, text: str) -> None:
        names = list(self._profile.reload().names)
        names[own_seat(self._profile.settings)] = tidy_name(text)
        self._profile.change(names=tuple(names))

    def lay_out(self, scene: Scene) -> None:
        words, day, settings = scene.words, self._days.day, self._profile.settings
        sheet, result = (
            self.sheet(scene, words("daily.friends")),
            self._days.days.by_date.get(str(day)),
        )
        sheet.text(about_day(words, day), 16, align=0.5)
        sheet.text(words("daily.friends.note"), 13, theme.FADED, align=0.5)
        can_share = result is not None and result.lead is not None
        if can_share:
            name = Field(
                "name", words("daily.name"), settings.names[own_seat(settings)], self._rename
            )
            sheet.row(TOUCH, lambda area: widgets.field(scene, area, name))
        if scores := standings(words, self._days.days, day):
            heads = "", "", words("daily.total"), words("accuracy.title")
            sheet.heading(18, partial(_line, scene, heads, 13, False))
        for place, (who, named, total, accuracy, is_assisted) in enumerate(scores, 1):
            figure = words.signed(total) + (" ☀" if is_assisted else "")
            cells = (
                words.say(place),
                named or words("daily.friend"),
                figure,
                in_percent(words, accuracy),
            )
            sheet.row(24, partial(_line, scene, cells, 17, who == _YOURS))
        if can_share:
            sheet.finish(Button("share", words("share"), self._share, widgets.PRIMARY))
        else:
            sheet.finish(Button("continue", words("continue"), self.back, widgets.PRIMARY))


def _line(scene: Scene, cells: tuple[str, ...], size: float, is_yours: bool, area: Area) -> None:
    if is_yours:
        scene.box(area.inset(-4, -3), theme.SAND, 8)
    rest = area
    for index, (text, share) in enumerate(zip(cells, _COLUMNS, strict=True)):
        cell, rest = rest.cut_left(area.w * share)
        scene.text(text, cell, size, theme.INK, 0 if index == 1 else 0.5, elide=True, read=False)
    scene.tell(", ".join(filter(None, cells)))

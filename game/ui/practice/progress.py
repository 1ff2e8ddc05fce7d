"""Progress as pictures: accuracy over time and by theme, and the records."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from game.coach.themes import Theme
from game.store.grades import HandGrade, ThemeScore, accuracy_of, by_theme
from game.store.statistics import Statistics
from game.ui.kit import paint, theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.screen import Screen, Shell
from game.ui.kit.widgets import TOUCH, Button
from game.ui.practice.friends_scores import in_percent

RECENT_HANDS: Final = 20  # that the headline is of
_THEME_HANDS: Final = 150
_POINTS: Final = 30  # on the graph, at most
_THEMES_SHOWN: Final = 4
_FLOOR: Final = 40  # the accuracy at the foot of the graph


class ProgressRoutes(NamedTuple):
    totals: Callable[[], Statistics]
    best_streak: Callable[[], int]
    can_practise: Callable[[str], bool]  # whether a theme has puzzles
    practise: Callable[[str], object]
    recent: Callable[[], object]
    details: Callable[[], object]


def theme_scores(grades: list[HandGrade]) -> list[ThemeScore]:
    known = set(Theme)  # a later release may have more
    return [each for each in by_theme(grades[-_THEME_HANDS:]) if each.theme in known]


def draw_bar(scene: Scene, label: str, share: float, figure: str, area: Area) -> Area:
    """Draw a labelled bar, and return its track."""
    title, rest = area.cut_left(area.w * 0.42, 4)
    number, track = rest.cut_right(60, 4)
    scene.text(label, title.inset(0, -2), 14, theme.INK, align=0)
    widgets.bar(scene, track.centred(track.w, 10), share, theme.TEAL)
    scene.text(figure, number.inset(0, -2), 14, theme.INK, align=1)
    return track


class ProgressScreen(Screen):
    name = "statistics"

    def __init__(self, shell: Shell, routes: ProgressRoutes) -> None:
        super().__init__(shell)
        self._routes = routes

    def shown(self) -> None:
        self._totals, self._best_streak = self._routes.totals(), self._routes.best_streak()
        self._grades = self._totals.own_grades()
        self._themes = theme_scores(self._grades)
        weak = (each.theme for each in self._themes if each.accuracy < 100)
        self._weakest = next(filter(self._routes.can_practise, weak), None)
        self.shell.refresh()

    storage_changed = shown

    def lay_out(self, scene: Scene) -> None:
        words, routes = scene.words, self._routes
        sheet = self.sheet(scene, words("statistics"))
        if not self._totals.hands:
            sheet.text(words("statistics.none"), 16)
            sheet.finish()
            return
        is_tall = scene.whole.h > (720 if scene.upright else 480)
        sheet.row(170 if is_tall else 128, partial(self._accuracy, scene))
        sheet.row(62, partial(self._records, scene))
        count = _THEMES_SHOWN + (3 if is_tall else 0)
        sheet.row(26 + 24 * count, partial(self._by_theme, scene, count))
        specs = [Button("recent", words("statistics.recent"), routes.recent)]
        specs.append(Button("details", words("statistics.details"), routes.details))
        sheet.row(TOUCH + 2, lambda area: widgets.buttons(scene, area, specs, 15))
        if self._weakest:
            label = words("progress.practise", theme=words(f"theme.{self._weakest}"))
            practise = Button("practise", label, partial(routes.practise, self._weakest))
            sheet.finish(practise._replace(style=widgets.PRIMARY))
        else:
            sheet.finish()

    def _accuracy(self, scene: Scene, area: Area) -> None:
        words, grades = scene.words, self._grades
        scene.box(area, scene.theme.cloth.shaded, 12)
        if (now := accuracy_of(grades[-RECENT_HANDS:])) is None:
            scene.text(words("progress.none"), area.inset(12), 15, theme.MIST)
            return
        top, plot = area.inset(12, 8).cut_top(38, 8)
        figure, caption = top.cut_left(88, 6)
        scene.text(in_percent(words, now), figure, 32, theme.GOLD, 0, heavy=True)
        said = words("progress.recent", n=min(len(grades), RECENT_HANDS))
        if len(grades) >= 2 * RECENT_HANDS:
            before = accuracy_of(grades[-2 * RECENT_HANDS : -RECENT_HANDS])
            said += " " + words("progress.before", share=in_percent(words, before))
        scene.text(said, caption, 13, theme.MIST, 0)
        scale, plot = plot.cut_left(32, 2)
        for level in (100, 75, 50):
            y = plot.y + 3 + (plot.h - 6) * (100 - level) / (100 - _FLOOR)
            scene.picture(Area(plot.x, y, plot.w, 1), paint.stitches, theme.THREAD)
            mark = Area(scale.x, y - 7, scale.w, 14)
            scene.text(in_percent(words, level), mark, 10, theme.MIST, 0, read=False)
        scene.picture(plot, paint.graph, _trend(grades), scene.px(2))

    def _records(self, scene: Scene, area: Area) -> None:
        words, counts = scene.words, self._totals.counts
        bid = [bid for bid, (_, made) in counts.contracts.items() if made]
        records = {
            "matches": f"{words.say(counts.matches_won)}/{words.say(counts.matches)}",
            "hands": words.say(counts.hands),
            "bid": words.say(max(bid)) if bid else "–",
            "streak": words.say(self._best_streak),
        }
        for (name, figure), cell in zip(
            records.items(), area.columns(len(records), 5), strict=True
        ):
            scene.box(cell, theme.SAND, 10)
            number, caption = cell.inset(3, 2).cut_top(28)
            scene.text(figure, number, 21, theme.MADDER, heavy=True, read=False)
            scene.text(words(f"record.{name}"), caption, 11, theme.FADED, read=False)
            scene.tell(f"{words(f'record.{name}')}: {figure}")

    def _by_theme(self, scene: Scene, count: int, area: Area) -> None:
        words, (title, rest) = scene.words, area.cut_top(26)
        scene.text(words("progress.themes"), title, 16, theme.MADDER, align=0)
        if not self._themes:
            scene.text(words("progress.no_themes"), rest, 14, theme.FADED)
        for (name, accuracy, _), row in zip(self._themes, rest.rows(count), strict=False):
            draw_bar(
                scene, words(f"theme.{name}"), accuracy / 100, in_percent(words, accuracy), row
            )


def _trend(grades: list[HandGrade]) -> tuple[tuple[float, float], ...]:
    """Points for the graph. Each is the mean of the hands up to it, since one alone is noisy."""
    count, span = min(len(grades), _POINTS), max(5, len(grades) // 10)
    points = []
    for index in range(max(2, count)):
        across = index / max(1, count - 1)
        end = 1 + round(across * (len(grades) - 1))
        accuracy = accuracy_of(grades[max(0, end - span) : max(end, min(span, 3))]) or 0
        points.append((across, max(0, accuracy - _FLOOR) / (100 - _FLOOR)))
    return tuple(points)

"""A paper panel of rows. What does not fit goes on to further pages, so nothing scrolls."""

from collections.abc import Callable
from typing import NamedTuple

from game.ui.kit import paint, theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.theme import Colour
from game.ui.kit.widgets import TOUCH, Button, Option

_HEADER, _PAD, _GAP, _GUTTER = 48, 14, 8, 24
_TABBED = {True: 530, False: 374}  # the height of a sheet with tabs, by whether it is upright
_STUB = 140  # a section starts a new column, unless this one holds no more than so much


class Tone(NamedTuple):
    """A heading's colours."""

    fill: Colour
    ink: Colour
    thread: Colour


USUAL = Tone(theme.MADDER, theme.PAPER, theme.GOLD)
GLAD = Tone(theme.GOLD, theme.INK, theme.MADDER)
SORRY = Tone(theme.SLATE, theme.PAPER, theme.MIST)


class Row(NamedTuple):
    height: Callable[[float], float]  # for a width
    draw: Callable[[Area], object]
    section: str = ""  # its title, if it is the heading of one
    repeats: bool = False  # at the top of each further column


Column = list[tuple[Row, float]]  # each row with its height


class Pages:
    """Which page a screen is on. It outlives the scenes."""

    def __init__(self) -> None:
        self.number = 0
        self.count = 1

    def turn(self, by: int) -> None:
        self.number = (self.number + by) % self.count


class Sheet:
    def __init__(
        self, scene: Scene, title: str, pages: Pages, back: Button | None, tone: Tone
    ) -> None:
        self.scene, self._title, self._pages, self._back = scene, title, pages, back
        self._tone = tone
        self._rows: list[Row] = []
        self._tabs: list[Option] = []
        self._other_notes: list[str] = []
        self._page_of: dict[str, int] = {}  # by section, once the sheet is finished

    def make_room_for(self, notes: list[str]) -> None:
        """Make the next setting tall enough for any of these notes."""
        self._other_notes = notes

    def tabs(self, specs: list[Option]) -> None:
        """Tabs above the rows. The sheet then has one size, so that they stay under a finger."""
        self._tabs = specs

    def row(self, height: float, draw: Callable[[Area], object]) -> None:
        self._rows.append(Row(lambda _: height, draw))

    def heading(self, height: float, draw: Callable[[Area], object]) -> None:
        """A row that heads those after it, on every page."""
        self._rows.append(Row(lambda _: height, draw, repeats=True))

    def section(self, title: str) -> None:
        def draw(area: Area) -> None:
            self.scene.text(title, area, 18, theme.MADDER, align=0)
            self.scene.box(area.cut_bottom(1)[0].moved(0, 3), theme.DARK_SAND, 0)

        self._rows.append(Row(lambda _: 24, draw, title, repeats=True))

    def turn_to(self, section: str) -> None:
        self._pages.number = self._page_of[section]

    def text(
        self,
        words: str,
        size: float = 15,
        colour: Colour = theme.INK,
        align: float = 0,
        heading: str = "",
    ) -> None:
        scene, top = self.scene, 24 if heading else 0

        def draw(area: Area) -> None:
            title, body = area.cut_top(top)
            scene.text(heading, title, 17, theme.MADDER, align)
            scene.text(words, body, size, colour, align)

        self._rows.append(Row(lambda width: top + scene.height_of(words, width, size), draw))

    def setting(
        self, label: str, note: str, wide: float, control: Callable[[Area], object]
    ) -> None:
        """A label with a control `wide` units across at its right, and a note beneath."""
        scene, notes = self.scene, [note, *self._other_notes]
        self._other_notes = []

        def draw(area: Area) -> None:
            line, below = area.cut_top(TOUCH)
            place, title = line.cut_right(wide, 6)
            scene.text(label, title, 16, theme.INK, align=0)
            below = below._replace(h=min(below.h, scene.height_of(note, area.w, 13)))
            scene.text(note, below.moved(0, -3), 13, theme.FADED, align=0)
            control(place)

        def height(width: float) -> float:
            return TOUCH + max(scene.height_of(each, width, 13) if each else 0 for each in notes)

        self._rows.append(Row(height, draw))

    def stepper(
        self, name: str, label: str, value: str, step: Callable[[int], object], note: str = ""
    ) -> None:
        self.setting(
            label, note, 180, lambda a: widgets.stepper(self.scene, a, name, label, value, step)
        )

    def switch(
        self, name: str, label: str, on: bool, flip: Callable[[], object], note: str = ""
    ) -> None:
        self.setting(
            label, note, 64, lambda a: widgets.switch(self.scene, a, name, label, on, flip)
        )

    def options(self, label: str, specs: list[Option]) -> None:
        def draw(area: Area) -> None:
            title, row = area.cut_top(22, 1)
            self.scene.text(label, title, 16, theme.INK, align=0)
            widgets.options(self.scene, row, label, specs)

        self.row(23 + (72 if specs[0].picture else TOUCH), draw)

    def buttons(self, *specs: Button) -> None:
        self.row(TOUCH + 2, lambda area: widgets.buttons(self.scene, area, list(specs)))

    def finish(self, *footer: Button | None, low: bool = False) -> Area:
        """Draw it, in the middle or if `low` at the foot, and return its place. None is a gap."""
        scene = self.scene
        room = scene.whole.inset(8)
        if room.h > 440:
            room = room.inset(0, 8)
        if self._tabs:
            room = room.centred(room.w, min(room.h, _TABBED[scene.upright]))
        foot = TOUCH + 4 + _GAP
        space = room.h - _HEADER - 2 * _PAD + _GAP - (TOUCH + _GAP if self._tabs else 0)
        width, across = min(room.w, 440), 1
        feet = 1 if footer else 0  # rows at the foot
        columns = self._flow(width - 2 * _PAD, space - foot * feet)
        if (len(columns) > 1 or self._tabs) and not scene.upright:
            width, across = min(room.w, 820), 2
        wide = (width - 2 * _PAD - _GUTTER * (across - 1)) / across
        columns = self._flow(wide, space - foot * feet)
        if len(columns) > across:
            feet = 2 if footer and scene.upright else 1  # with room to turn the pages
            columns = self._flow(wide, space - foot * feet)
        elif len(columns) == 2 and not any(row.repeats for row in self._rows[1:]):
            columns = _balanced(columns)
        self._pages.count = -(-len(columns) // across)
        self._pages.number = min(self._pages.number, self._pages.count - 1)
        self._page_of = {
            row.section: at // across
            for at, column in reversed(list(enumerate(columns)))
            for row, _ in column
        }

        tallest = max(sum(height + _GAP for _, height in column) for column in columns)
        panel = room.centred(width, _HEADER + 2 * _PAD - _GAP + tallest + foot * feet)
        if low:
            panel = panel._replace(y=room.bottom - panel.h)
        if self._tabs:
            panel = room.centred(width, room.h)
        body = self._frame(panel)
        if self._tabs:
            line, body = body.cut_top(TOUCH, _GAP)
            widgets.options(scene, line, self._title, self._tabs)
        shown = columns[self._pages.number * across :][:across]
        for cell, column in zip(body.columns(across, _GUTTER), shown, strict=False):
            for row, height in column:
                place, cell = cell.cut_top(height, _GAP)
                row.draw(place)
        self._footer(body, list(footer))
        return panel

    def _flow(self, width: float, height: float) -> list[Column]:
        columns: list[Column] = [[]]
        used = 0.0
        heading: Column = []  # of the section under way, which each further column repeats
        for row in self._rows:
            needed = min(row.height(width), height - _GAP)
            is_late_section = row.section and used > _STUB
            if columns[-1] and (is_late_section or used + needed + _GAP > height + 0.01):
                columns.append([] if row.repeats else heading.copy())
                used = sum(tall + _GAP for _, tall in columns[-1])
            if row.repeats:
                heading = [(row, needed)]
            columns[-1].append((row, needed))
            used += needed + _GAP
        return columns

    def _frame(self, panel: Area) -> Area:
        scene, (fill, ink, thread) = self.scene, self._tone
        header, body = panel.cut_top(_HEADER)
        scene.box(panel.moved(0, 3), theme.NIGHT, 16)
        scene.box(panel, theme.PAPER, 16)
        scene.box(header, fill, 16)
        scene.box(header.cut_bottom(18)[0], fill, 0)
        scene.picture(Area(header.x, header.bottom - 5, header.w, 1.5), paint.stitches, thread)
        scene.text(self._title, header.inset(50 if self._back else 12, 5).moved(0, -1), 21, ink)
        if self._back:
            back = self._back._replace(style=widgets.BARE._replace(ink=ink))
            widgets.button(scene, Area(header.x + 4, header.y + 1, TOUCH, TOUCH), back)
        return body.inset(_PAD)

    def _footer(self, body: Area, footer: list[Button | None]) -> None:
        scene, pages = self.scene, self._pages
        line, above = body.cut_bottom(TOUCH + 4, _GAP)
        if pages.count > 1:
            if not footer:
                place = line.centred(180, line.h)
            elif scene.upright:
                place = above.cut_bottom(line.h)[0].centred(180, line.h)
            else:
                place, line = line.cut_left(160, _GUTTER)
            value = scene.words("page.of", n=pages.number + 1, count=pages.count)
            widgets.stepper(scene, place, "page", scene.words("page"), value, pages.turn)
        if footer:
            widgets.buttons(scene, line.centred(min(line.w, 220 * len(footer)), line.h), footer)


def _balanced(columns: list[Column]) -> list[Column]:
    """Two columns of about one height, under any heading that they share."""
    heading = [(row, height) for row, height in columns[1] if row.repeats]
    rows = [(row, height) for row, height in columns[0] + columns[1] if not row.repeats]
    heights = [height + _GAP for _, height in rows]
    cuts = reversed(range(1, len(rows)))
    cut = min(cuts, key=lambda i: max(sum(heights[:i]), sum(heights[i:])))
    return [heading + rows[:cut], heading + rows[cut:]]

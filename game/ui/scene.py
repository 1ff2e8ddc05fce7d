"""What a screen lays out. Drawing, hit testing, focus and the page's controls all read this."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.ui import card_art, paint, palette, text
from game.ui.area import Area
from game.ui.palette import CLEAR, Colour
from game.words import Words

LINE = 1.34  # a line's height, in font sizes
Sprite = tuple[Any, ...]  # a painting function, then its arguments


class Item(NamedTuple):
    """In canvas pixels. One with a key glides from wherever that key was before."""

    sprite: Sprite
    x: int
    y: int
    key: object = None
    w: int = 0
    origin: tuple[int, int, int] | None = None  # the x, y and width that a new card comes from
    delay: float = 0.0


class Control(NamedTuple):
    id: str
    label: str
    area: Area
    do: Callable[[], object]
    primary: bool = False  # where the keyboard's focus starts
    guarded: bool = False  # a second tap just after this one is ignored
    shortcut: str = ""
    on: bool | None = None
    drags: object = None  # the key of the card that a drag carries
    drop: Callable[[], object] | None = None
    edit: Callable[[str], object] | None = None  # makes it a text field
    value: str = ""


class Label(NamedTuple):
    text: str
    area: Area  # of its ink
    clipped: bool


def _zoom(w: float, h: float) -> tuple[float, bool]:
    """CSS pixels to a layout unit, and whether the layout is upright."""
    upright, wide = min(w / 360, h / 640), min(w / 640, h / 360)
    if upright > wide or (upright >= 1 and w < 1.15 * h):
        return min(upright, max(1.0, min(w / 420, h / 760))), True
    return min(wide, max(1.0, min(w / 900, h / 510))), False


class Scene:
    def __init__(
        self, size: tuple[int, int], ratio: float, words: Words, four_colour: bool
    ) -> None:
        self.zoom, self.upright = _zoom(size[0] / ratio, size[1] / ratio)
        self.unit = self.zoom * ratio  # canvas pixels to a layout unit
        self.whole = Area(0, 0, size[0] / self.unit, size[1] / self.unit)
        self.words, self.four_colour = words, four_colour
        self.items: list[Item] = []
        self.controls: list[Control] = []
        self.labels: list[Label] = []

    def px(self, length: float) -> int:
        return round(length * self.unit)

    def pixels(self, area: Area) -> tuple[int, int, int, int]:
        x, y = self.px(area.x), self.px(area.y)
        return x, y, max(1, self.px(area.w)), max(1, self.px(area.h))

    def boxed(
        self, area: Area, fill: Colour, radius: float = 10, edge: Colour = CLEAR, line: float = 0
    ) -> Item:
        x, y, w, h = self.pixels(area)
        thickness = max(1, self.px(line)) if line else 0
        return Item((paint.box, w, h, self.px(radius), fill, edge, thickness), x, y)

    def box(
        self, area: Area, fill: Colour, radius: float = 10, edge: Colour = CLEAR, line: float = 0
    ) -> None:
        self.items.append(self.boxed(area, fill, radius, edge, line))

    def sprite(self, area: Area, painter: Callable[..., object], *arguments: object) -> None:
        """For a painter that takes a width and a height first."""
        x, y, w, h = self.pixels(area)
        self.items.append(Item((painter, w, h, *arguments), x, y))

    def card(
        self,
        shown: int,
        area: Area,
        key: object = None,
        dim: bool = False,
        marked: bool = False,
        origin: Area | None = None,
        delay: float = 0.0,
    ) -> None:
        def placed(area: Area) -> tuple[int, int, int]:
            x, y, w, _ = self.pixels(area)
            return x - card_art.margin(w), y - card_art.margin(w), w

        x, y, w = placed(area)
        sprite = (card_art.card, shown, w, self.unit, self.four_colour, dim, marked)
        self.items.append(Item(sprite, x, y, key, w, origin and placed(origin), delay))

    def tell(self, words: str) -> None:
        """Say to a screen reader what a picture shows."""
        self.labels.append(Label(words, Area(0, 0, 0, 0), False))

    def height_of(self, words: str, width: float, size: float, heavy: bool = False) -> float:
        return len(text.wrap(words, self.px(size), self.px(width), heavy)) * size * LINE

    def width_of(self, words: str, size: float, heavy: bool = False) -> float:
        return text.width(words, self.px(size), heavy) / self.unit

    def text(
        self,
        words: str,
        area: Area,
        size: float,
        colour: Colour = palette.PAPER,
        align: float = 0.5,  # 0 is left, 1 is right
        heavy: bool = False,
        elide: bool = False,  # for what a user typed, which may be any length
        read: bool = True,  # off for what a control's label already tells a screen reader
    ) -> None:
        """Wrapped, and shrunk a little if need be, in the middle of the area's height."""
        if not words:
            return
        limit, floor = self.px(area.w), min(size, max(10, size * 0.68))
        while True:
            px = self.px(size)
            lines = text.wrap(words, px, limit, heavy)
            room = max(1, int(area.h / (size * LINE) + 0.12))
            fits = len(lines) <= room and all(text.width(s, px, heavy) <= limit for s in lines)
            if fits or size <= floor:
                break
            size = max(floor, size - 1)
        if not fits:
            shown = (*lines[: room - 1], " ".join(lines[room - 1 :]))
            lines = tuple(text.elided(line, px, limit, heavy) for line in shown if line)
        top, widest = area.cy - len(lines) * size * LINE / 2, 0
        for index, line in enumerate(lines):
            wide = text.width(line, px, heavy)
            widest = max(widest, wide)
            x = self.px(area.x) + round((limit - wide) * align)
            baseline = self.px(top + (index + 0.5) * size * LINE + 0.31 * size)
            for face, run in text.runs(line, heavy):
                y = baseline - text.font(face, px).get_ascent()
                self.items.append(Item((text.run_sprite, face, px, run, colour), x, y))
                x += text.run_width(face, px, run)
        w = widest / self.unit
        ink = Area(area.x + (area.w - w) * align, top, w, len(lines) * size * LINE)
        self.labels.append(
            Label(words if read else "", ink.inset(0, size * 0.25), not (fits or elide))
        )

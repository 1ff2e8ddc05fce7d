"""What a screen lays out. Drawing, hit testing, focus and the page's controls all read this."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Concatenate, NamedTuple

from pygame import Surface

from game.ui.kit import paint, text, theme
from game.ui.kit.area import Area
from game.ui.kit.nodes import Node, Offstage, P, Sprite, Transform, sprite
from game.ui.kit.theme import CLEAR, Colour, Theme
from game.words import Words

LINE = 1.34  # a line's height, in font sizes
_OVERLAY_DEPTH = 100  # more than any one screen uses


class Control(NamedTuple):
    id: str
    label: str
    area: Area
    do: Callable[[], object]
    primary: bool = False  # where the keyboard's focus starts
    shortcut: str = ""
    repeats: bool = False  # it is meant to be pressed several times running
    place: Hashable = None  # the key of its place, if that was drawn before it could be pressed
    on: bool | None = None
    drags: Hashable = None  # the key of the node that a drag carries
    drop: Callable[[], object] | None = None
    edit: Callable[[str], object] | None = None  # makes it a text field
    value: str = ""
    submit: Callable[[], object] | None = None  # what Enter does in a field

    @property
    def target(self) -> Hashable:
        """What a finger aims at."""
        return self.id if self.place is None else self.place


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
        self,
        size: tuple[int, int],
        ratio: float,
        words: Words,
        colours: Theme,
        has_text_fields: bool,
    ) -> None:
        self.size = size
        self.zoom, self.upright = _zoom(size[0] / ratio, size[1] / ratio)
        self.unit = self.zoom * ratio  # canvas pixels to a layout unit
        self.whole = Area(0, 0, size[0] / self.unit, size[1] / self.unit)
        self.words, self.theme = words, colours
        self.has_text_fields = has_text_fields  # the host lays real ones over the canvas
        self.nodes: list[Node] = []
        self.controls: list[Control] = []
        self.places: dict[Hashable, Area] = {}  # of what is a control at times, such as a card
        self.labels: list[Label] = []
        self.depth = 0  # of what is added next
        self.toast_room = self.whole  # a toast lies at the top of this

    @contextmanager
    def raised(self, by: int) -> Iterator[None]:
        """What is added meanwhile lies above the rest, or beneath it if `by` is negative."""
        self.depth += by
        yield
        self.depth -= by

    @contextmanager
    def arriving(self, key: Hashable, dx: float, dy: float, delay: float = 0.0) -> Iterator[None]:
        """What is added meanwhile slides in as one from that far away, when its key is new."""
        first = len(self.nodes)
        yield
        for index, node in enumerate(self.nodes[first:]):
            x, y, scale, angle = node.transform
            start = Offstage(Transform(x + self.px(dx), y + self.px(dy), scale, angle))
            self.nodes[first + index] = node._replace(key=(key, index), enters=start, delay=delay)

    def cover(self, dims: bool) -> None:
        """Begin an overlay. What is there so far can be neither pressed nor read."""
        self.depth += _OVERLAY_DEPTH
        self.controls, self.places, self.labels = [], {}, []
        if dims:
            self.box(self.whole, theme.SCRIM, 0)

    def slip(self, area: Area, fill: Colour, radius: float, edge: Colour = CLEAR) -> None:
        """A box that may lie over text. That text is out of sight, and still read aloud."""
        self.box(area, fill, radius, edge, 0 if edge == CLEAR else 2)
        self.labels = [
            label._replace(area=Area(0, 0, 0, 0)) if area.meets(label.area) else label
            for label in self.labels
        ]

    @property
    def is_shrunk(self) -> bool:
        """Whether the screen is too small for a layout unit to be a whole CSS pixel."""
        return self.zoom < 1

    @property
    def is_roomy(self) -> bool:
        """Whether it is a desktop's, or a tablet's on its side."""
        return not self.upright and self.whole.w >= 816 and self.whole.h >= 480

    def px(self, length: float) -> int:
        return round(length * self.unit)

    def pixels(self, area: Area) -> tuple[int, int, int, int]:
        return area.in_pixels(self.unit)

    def place(self, picture: Sprite, x: int, y: int) -> None:
        self.nodes.append(Node(picture, Transform(x, y), self.depth))

    def boxed(
        self, area: Area, fill: Colour, radius: float = 10, edge: Colour = CLEAR, line: float = 0
    ) -> Node:
        x, y, w, h = self.pixels(area)
        thickness = max(1, self.px(line)) if line else 0
        box = sprite(paint.box, w, h, self.px(radius), fill, edge, thickness)
        return Node(box, Transform(x, y), self.depth)

    def box(
        self, area: Area, fill: Colour, radius: float = 10, edge: Colour = CLEAR, line: float = 0
    ) -> None:
        self.nodes.append(self.boxed(area, fill, radius, edge, line))

    def picture(
        self,
        area: Area,
        painter: Callable[Concatenate[int, int, P], Surface],
        *arguments: P.args,
        **named: P.kwargs,
    ) -> None:
        """Add a sprite whose painter takes a width and a height first."""
        x, y, w, h = self.pixels(area)
        self.place(sprite(painter, w, h, *arguments, **named), x, y)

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
        colour: Colour = theme.PAPER,
        align: float = 0.5,  # 0 is left, 1 is right
        heavy: bool = False,
        elide: bool = False,  # for what a user typed, which may be any length
        read: bool = True,  # off for what a control's label already tells a screen reader
    ) -> None:
        """Add text, wrapped and shrunk a little if need be, in the middle of the area's height."""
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
                self.place(sprite(text.run_sprite, face, px, run, colour), x, y)
                x += text.run_width(face, px, run)
        w = widest / self.unit
        ink = Area(area.x + (area.w - w) * align, top, w, len(lines) * size * LINE)
        self.labels.append(
            Label(words if read else "", ink.inset(0, size * 0.25), not (fits or elide))
        )

"""Rectangles in layout units, which are CSS pixels on a phone and grow with a larger window."""

from typing import NamedTuple


class Area(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(x: float, y: float, w: float, h: float) -> "Area":
        return Area(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def in_pixels(self, unit: float) -> tuple[int, int, int, int]:
        x, y, w, h = self
        return round(x * unit), round(y * unit), max(1, round(w * unit)), max(1, round(h * unit))

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def meets(self, other: "Area") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def moved(self, dx: float, dy: float) -> "Area":
        return Area(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> "Area":
        dy = dx if dy is None else dy
        return Area(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def centred(self, w: float, h: float) -> "Area":
        return Area.around(self.cx, self.cy, w, h)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Area", "Area"]:
        """The part cut off, then what remains."""
        return self._replace(w=w), Area(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Area", "Area"]:
        return Area(self.right - w, self.y, w, self.h), self._replace(w=self.w - w - gap)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Area", "Area"]:
        return self._replace(h=h), Area(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Area", "Area"]:
        return Area(self.x, self.bottom - h, self.w, h), self._replace(h=self.h - h - gap)

    def columns(self, count: int, gap: float = 0) -> list["Area"]:
        w = (self.w - gap * (count - 1)) / count
        return [Area(self.x + i * (w + gap), self.y, w, self.h) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Area"]:
        h = (self.h - gap * (count - 1)) / count
        return [Area(self.x, self.y + i * (h + gap), self.w, h) for i in range(count)]

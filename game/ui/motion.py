"""Animation is the difference between two scenes: a keyed card glides, and flips if it turned."""

from typing import NamedTuple

from game.ui import card_art
from game.ui.scene import Item, Sprite

GLIDE_SECONDS = 0.32


class Placed(NamedTuple):
    sprite: Sprite
    x: int
    y: int
    scale: tuple[float, float] | None = None


class _Glide(NamedTuple):
    start: float
    seconds: float
    x: float
    y: float
    w: float
    turned_from: int | None  # the face that it showed before
    is_new: bool


def _is_back(shown: int) -> bool:
    return shown == card_art.BACK or shown >= card_art.PEEKED


class Motion:
    def __init__(self) -> None:
        self._items: list[Item] = []
        self._glides: dict[object, _Glide] = {}
        self.dragged: tuple[object, int, int] | None = None  # a key, and how far it is carried

    @property
    def is_moving(self) -> bool:
        return bool(self._glides)

    def show(self, items: list[Item], now: float, pace: float) -> None:
        """`pace` stretches the time taken; at 0 everything is simply in its place."""
        before = {item.key: item for item in self._items if item.key is not None}
        glides = {}
        for item in items if pace else ():
            old = before.get(item.key)
            if old and old[1:3] == item[1:3] and old.sprite[1:3] == item.sprite[1:3]:
                if item.key in self._glides:
                    glides[item.key] = self._glides[item.key]
            elif old:
                turned = (
                    old.sprite[1] if _is_back(old.sprite[1]) != _is_back(item.sprite[1]) else None
                )
                place = self._place(old, now)
                glides[item.key] = _Glide(now, GLIDE_SECONDS * pace, *place, turned, False)
            elif item.origin:
                start, turned = (
                    now + item.delay * pace,
                    None if _is_back(item.sprite[1]) else card_art.BACK,
                )
                glides[item.key] = _Glide(start, GLIDE_SECONDS * pace, *item.origin, turned, True)
        self._items, self._glides = items, glides

    def let_go(self, now: float, pace: float) -> None:
        """A dropped card goes on from where it was left."""
        for item in self._items:
            if self.dragged and item.key == self.dragged[0] and pace:
                place = self._place(item, now)
                self._glides[item.key] = _Glide(now, GLIDE_SECONDS * pace / 2, *place, None, False)
        self.dragged = None

    def _place(self, item: Item, now: float) -> tuple[float, float, float]:
        if self.dragged and item.key == self.dragged[0]:
            return item.x + self.dragged[1], item.y + self.dragged[2], item.w
        glide = self._glides.get(item.key)
        if glide is None:
            return item.x, item.y, item.w
        left = (1 - min(1.0, max(0.0, (now - glide.start) / glide.seconds))) ** 3
        return (
            item.x + (glide.x - item.x) * left,
            item.y + (glide.y - item.y) * left,
            item.w + (glide.w - item.w) * left,
        )

    def placed(self, now: float) -> list[Placed]:
        self._glides = {k: g for k, g in self._glides.items() if now < g.start + g.seconds}
        found, carried = [], []
        for item in self._items:
            glide = self._glides.get(item.key) if item.key is not None else None
            if self.dragged and item.key == self.dragged[0]:
                carried.append(
                    Placed(item.sprite, item.x + self.dragged[1], item.y + self.dragged[2])
                )
            elif glide is None:
                found.append(Placed(item.sprite, item.x, item.y))
            elif now >= glide.start or not glide.is_new:
                found.append(self._in_flight(item, glide, now))
        return found + carried

    def _in_flight(self, item: Item, glide: _Glide, now: float) -> Placed:
        x, y, w = self._place(item, now)
        sprite, squeeze = item.sprite, 1.0
        if glide.turned_from is not None:
            # A card in flight turns over early, so that it can be read as it lands.
            turn = (now - glide.start) / glide.seconds * (2 if glide.is_new else 1)
            squeeze = min(1.0, abs(2 * turn - 1))
            if turn < 0.5:
                sprite = (sprite[0], glide.turned_from, *sprite[2:5], False, False)
        # Shrinking a large sprite looks better than stretching a small one.
        if glide.w > 1.5 * item.w and w > 1.2 * item.w:
            sprite = (*sprite[:2], round(glide.w), *sprite[3:])
        scale = w / sprite[2]
        x += w * (1 - squeeze) / 2
        resized = abs(scale - 1) > 0.01 or squeeze < 1
        return Placed(sprite, round(x), round(y), (scale * squeeze, scale) if resized else None)

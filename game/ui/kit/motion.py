"""Animation is the difference between two scenes: keyed nodes enter, glide, flip and leave."""

from collections.abc import Hashable
from operator import attrgetter
from typing import Final, NamedTuple

from game.ui.kit.nodes import Node, Offstage, Placed, at_rest

GLIDE_SECONDS: Final = 0.32


class _Pose(NamedTuple):
    x: float
    y: float
    width: float
    angle: float
    opacity: float

    @staticmethod
    def of(node: Node, where: Offstage | None = None) -> "_Pose":
        (x, y, scale, angle), opacity = where or (node.transform, node.opacity)
        return _Pose(x, y, node.width * scale, angle, opacity)

    def toward(self, other: "_Pose", share: float) -> "_Pose":
        x, y, width, angle, opacity = self
        return _Pose(
            x + (other.x - x) * share,
            y + (other.y - y) * share,
            width + (other.width - width) * share,
            angle + (other.angle - angle) * share,
            opacity + (other.opacity - opacity) * share,
        )


class _Glide(NamedTuple):
    start: float
    seconds: float
    origin: _Pose
    was: Node
    is_entering: bool = False


class Drag(NamedTuple):
    key: Hashable
    dx: int
    dy: int


class Motion:
    def __init__(self) -> None:
        self._nodes: list[Node] = []  # in the order drawn, with those that are leaving
        self._resting: list[Placed | None] = []  # None for one that is out of sight by then
        self._indexes: dict[Hashable, int] = {}
        self._glides: dict[Hashable, _Glide] = {}
        self.drag: Drag | None = None

    @property
    def is_moving(self) -> bool:
        return bool(self._glides)

    def show(self, nodes: list[Node], now: float, pace: float) -> None:
        """Move toward these nodes. `pace` stretches the time, and at 0 nothing glides."""
        before = {node.key: node for node in self._nodes if node.key is not None}
        kept = {node.key for node in nodes}
        leaving = [
            old._replace(transform=old.leaves.transform, opacity=old.leaves.opacity)
            for key, old in before.items()
            if pace and old.leaves and key not in kept
        ]
        glides = {
            node.key: glide
            for node in ((*nodes, *leaving) if pace else ())
            if node.key is not None and (glide := self._plan(before.get(node.key), node, now, pace))
        }
        self._glides, gone = glides, {node.key for node in leaving}
        self._nodes = sorted((*nodes, *leaving), key=attrgetter("depth"))
        self._indexes = {node.key: index for index, node in enumerate(self._nodes)}
        self._resting = [
            at_rest(node) if node.opacity and node.key not in gone else None for node in self._nodes
        ]

    def let_go(self, now: float, pace: float) -> None:
        """End a drag. The node glides on from where it was left."""
        for node in self._nodes:
            if self.drag and node.key == self.drag.key and pace:
                seconds = GLIDE_SECONDS * pace / 2
                self._glides[node.key] = _Glide(now, seconds, self._pose(node, now), node)
        self.drag = None

    def placed(self, now: float) -> list[Placed]:
        self._glides = {k: g for k, g in self._glides.items() if now < g.start + g.seconds}
        found = self._resting.copy()
        for key, glide in self._glides.items():
            index, has_begun = self._indexes[key], not glide.is_entering or now >= glide.start
            found[index] = self._in_flight(self._nodes[index], glide, now) if has_begun else None
        if self.drag and self.drag.key in self._indexes:
            index = self._indexes[self.drag.key]
            resting, found[index] = at_rest(self._nodes[index]), None
            found.append(resting._replace(x=resting.x + self.drag.dx, y=resting.y + self.drag.dy))
        return [each for each in found if each]

    def _plan(self, old: Node | None, new: Node, now: float, pace: float) -> _Glide | None:
        seconds = GLIDE_SECONDS * pace * new.slowness
        if old is None:
            if new.enters is None:
                return None
            face_down = new._replace(sprite=new.back or new.sprite, back=None)
            origin = _Pose.of(new, new.enters)
            return _Glide(now + new.delay * pace, seconds, origin, face_down, is_entering=True)
        is_same = (old.transform, old.width, old.opacity) == (new.transform, new.width, new.opacity)
        if is_same and not _flips(old, new):
            return self._glides.get(new.key)
        pose, earlier = self._pose(old, now), self._glides.get(old.key)
        if earlier and not earlier.is_entering and now < earlier.start + earlier.seconds / 2:
            old = earlier.was  # which is what still shows
        return _Glide(now, seconds, pose, old)

    def _pose(self, node: Node, now: float) -> _Pose:
        end = _Pose.of(node)
        if self.drag and node.key == self.drag.key:
            return end._replace(x=end.x + self.drag.dx, y=end.y + self.drag.dy)
        if (glide := self._glides.get(node.key)) is None:
            return end
        left = (1 - min(1.0, max(0.0, (now - glide.start) / glide.seconds))) ** 3
        return end.toward(glide.origin, left)

    def _in_flight(self, node: Node, glide: _Glide, now: float) -> Placed:
        x, y, width, angle, opacity = self._pose(node, now)
        was = glide.was
        shown, squeeze, turn = node, 1.0, (now - glide.start) / glide.seconds
        if _flips(was, node):
            if glide.is_entering:
                turn *= 2  # one that is entering turns early, to be read as it lands
            shown, squeeze = was if turn < 0.5 else node, min(1.0, abs(2 * turn - 1))
        elif was.width > 1.5 * node.width and width > 1.2 * node.width:
            shown = was  # shrinking a large sprite looks better than stretching a small one
        elif was.width == node.width and turn < 0.5:
            shown = was  # so that nodes of different slowness are not all repainted in one frame
        scale = width / shown.width
        scale = 1.0 if abs(scale - 1) < 0.01 else scale
        place = round(x + width * (1 - squeeze) / 2), round(y)
        return Placed(shown.sprite, *place, (scale * squeeze, scale), angle, opacity, True)


def _flips(old: Node, new: Node) -> bool:
    return (old.back is None) != (new.back is None)

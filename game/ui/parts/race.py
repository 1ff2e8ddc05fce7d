"""The race for points: a bead for each, ours from the left and theirs from the right, to a mark."""

from typing import Final

from game.engine.cards import HAND_SIZE
from game.engine.outlook import is_sure_to_win, points_wanted
from game.engine.scoring import Score
from game.engine.seats import Side
from game.engine.view import View
from game.ui.kit import paint, theme
from game.ui.kit.area import Area
from game.ui.kit.nodes import Node, Offstage, Transform, sprite
from game.ui.kit.scene import Scene
from game.ui.kit.theme import Colour
from game.ui.parts.naming import Names, contract_name

_BEAD_HEIGHT, _BEAD_SECONDS = 10, 0.035
_FLYING_DEPTH: Final = 3


def side_ink(side: Side, names: Names) -> Colour:
    return theme.GOLD if side is names.our_side else theme.FLAME


def text_ink(side: Side, names: Names) -> Colour:
    """A side's colour, light enough to read on the cloth."""
    return theme.GOLD if side is names.our_side else theme.CORAL


class Race:
    def __init__(self, scene: Scene, area: Area, view: View, names: Names) -> None:
        self._scene, self._view, self._names, self._area = scene, view, names, area
        inside = area.centred(area.w - 8, min(area.h - 2, 46))
        left, rest = inside.cut_left(min(40, area.w * 0.14), 2)
        right, middle = rest.cut_right(left.w, 2)
        below, self._title = middle.cut_bottom(_BEAD_HEIGHT + 8)
        self._bar, self._counts = below.cut_top(_BEAD_HEIGHT + 2)[0].inset(0, 1), (left, right)
        self._length = view.rules.total_points if view.single is None else HAND_SIZE
        self._gap = scene.px(2 if self._bar.w > 220 else 1)

    def draw(self, points: Score | None, thrown_from: Area | None = None) -> None:
        """Draw the bid, and any points. New beads fly in from `thrown_from`."""
        scene, view, ours = self._scene, self._view, self._names.our_side
        scene.box(self._area, theme.PANEL, 8)
        title = contract_name(scene.words, self._names, view)
        if view.single is None and (points is None or view.contract is None):
            scene.text(title, self._area.inset(16, 2), 18, elide=True)
            return
        scene.picture(self._bar, paint.slots, self._length, self._gap, theme.GLOW)
        scene.text(title, self._title, 16, elide=True)
        if view.single is not None:
            won = sum(trick.winner is view.single for trick in view.play.tricks)
            self._beads(view.single.side, won, None)
            scene.tell(scene.words("race.tricks", n=won))
        elif points and (contract := view.contract):
            for index, side in enumerate((ours, ours.other)):
                self._beads(side, points[side], thrown_from)
                self._count(side, points[side], self._counts[index])
            is_ours = contract.side is ours
            self._mark(contract.points if is_ours else self._length - contract.points)

    def _count(self, side: Side, taken: int, area: Area) -> None:
        """A side's points, on a disc once nothing can take the hand from it."""
        scene, words, wanted = self._scene, self._scene.words, points_wanted(self._view, side) or 0
        is_sure = taken >= wanted and is_sure_to_win(self._view, side)
        ink = text_ink(side, self._names)
        if is_sure:
            scene.box(area.centred(area.w, area.w), ink, area.w)
        shown = words.say(taken) if self._view.play.tricks else ""
        size = min(22, area.w * 0.66)
        scene.text(shown, area, size, theme.INK if is_sure else ink, heavy=True, read=False)
        key = "needed" if taken < wanted else "enough" if is_sure else "taken"
        said = words(f"points.{key}", side=self._names.side(side), n=taken, more=wanted - taken)
        scene.tell(said)

    def _beads(self, side: Side, count: int, thrown_from: Area | None) -> None:
        scene, is_theirs = self._scene, side is not self._names.our_side
        x, y, w, h = scene.pixels(self._bar)
        gap, tricks, ink = self._gap, self._view.play.tricks, side_ink(side, self._names)
        bead = sprite(paint.box, round(w / self._length) - gap, h, 2 * gap, ink)
        first_new = count - (tricks[-1].points if tricks else 0)
        start = thrown_from and Offstage(
            Transform(scene.px(thrown_from.cx), scene.px(thrown_from.cy))
        )
        for index in range(count):
            slot = self._length - 1 - index if is_theirs else index
            place = Transform(x + round(slot * w / self._length), y)
            node = Node(bead, place, scene.depth, key=("bead", side, index))
            if start and index >= first_new:
                delay, depth = (index - first_new) * _BEAD_SECONDS, scene.depth + _FLYING_DEPTH
                node = node._replace(enters=start, delay=delay, depth=depth, slowness=1.5)
            scene.nodes.append(node)

    def _mark(self, beads: int) -> None:
        bar, share = self._bar, max(0.0, min(1.0, beads / self._length))
        post = Area.around(bar.x + bar.w * share - 1, bar.cy, 3, _BEAD_HEIGHT + 7)
        node = self._scene.boxed(post, theme.IVORY, 2)
        self._scene.nodes.append(node._replace(key="mark", slowness=3))

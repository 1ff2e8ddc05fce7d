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
from game.ui.parts.naming import Names, stake_name

_TEXT_INKS: Final = (theme.GOLD, theme.CORAL)  # ours, and theirs
_BEAD_HEIGHT, _BEAD_SECONDS = 13, 0.035
_FLYING_DEPTH: Final = 3


def side_ink(side: Side, names: Names) -> Colour:
    return theme.GOLD if side is names.our_side else theme.FLAME


class Race:
    def __init__(self, scene: Scene, area: Area, view: View, names: Names) -> None:
        self._scene, self._view, self._names, self._area = scene, view, names, area
        inside = area.inset(10, 4)
        if area.w > 300:
            words, bar = inside.cut_top(inside.h - _BEAD_HEIGHT - 6)
            left, rest = words.cut_left(words.w * 0.28)
            right, self._title = rest.cut_right(left.w)
        else:
            self._title, bar, below = inside.rows(3)
            left, right = below.columns(2)
        self._bar, self._counts = bar.centred(bar.w, _BEAD_HEIGHT), (left, right)
        self._length = view.rules.total_points if view.single is None else HAND_SIZE

    def draw(self, points: Score, thrown_from: Area | None = None) -> None:
        """Draw the race. New beads fly in from `thrown_from`."""
        scene, view, ours = self._scene, self._view, self._names.our_side
        scene.box(self._area, theme.PANEL, 12)
        scene.picture(self._bar, paint.slots, self._length, scene.px(2), theme.GLOW)
        scene.text(self._headline(), self._title, 17, elide=view.single is not None)
        if view.single is not None:
            won = sum(trick.winner is view.single for trick in view.play.tricks)
            self._beads(view.single.side, won, None)
            scene.tell(scene.words("race.tricks", n=won))
        elif contract := view.contract:
            for index, side in enumerate((ours, ours.other)):
                self._beads(side, points[side], thrown_from)
                self._count(side, points[side], self._counts[index], _TEXT_INKS[index], index)
            is_ours = contract.side is ours
            self._mark(contract.points if is_ours else self._length - contract.points)

    def _headline(self) -> str:
        view, words, names = self._view, self._scene.words, self._names
        if view.single is not None:
            return words("race.single", name=names.seat(view.single))
        if not (contract := view.contract):
            return words("race.auction")
        whose = names.whose(contract.side)
        title = words(f"race.{whose}", n=contract.points, side=names.side(contract.side))
        if contract.loss(view.rules) != contract.stake:
            return f"{title} · {stake_name(words, view.rules, contract)}"
        return f"{title} · ×{words.say(contract.stake)}" if contract.stake > 1 else title

    def _count(self, side: Side, taken: int, area: Area, ink: Colour, align: float) -> None:
        words, wanted = self._scene.words, points_wanted(self._view, side) or 0
        is_sure = taken >= wanted and is_sure_to_win(self._view, side)
        # A pair can ask more of the bidders than there is, and the others then need nothing.
        shown = words("race.count", n=taken, wanted=wanted) if wanted else words.say(taken)
        self._scene.text(f"{shown} ✓" if is_sure else shown, area, 15, ink, align, read=False)
        key = "needed" if taken < wanted else "enough" if is_sure else "taken"
        said = words(f"points.{key}", side=self._names.side(side), n=taken, more=wanted - taken)
        self._scene.tell(said)

    def _beads(self, side: Side, count: int, thrown_from: Area | None) -> None:
        scene, is_theirs = self._scene, side is not self._names.our_side
        x, y, w, h = scene.pixels(self._bar)
        gap, tricks, ink = scene.px(2), self._view.play.tricks, side_ink(side, self._names)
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
        post = Area.around(bar.x + bar.w * share - 1, bar.cy, 4, _BEAD_HEIGHT + 9)
        node = self._scene.boxed(post, theme.IVORY, 2)
        self._scene.nodes.append(node._replace(key="mark", slowness=3))

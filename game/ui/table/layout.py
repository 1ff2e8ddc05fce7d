"""Where everything on the table goes: a pure function of the window's size.

Edges of the table count from the viewer: 0 is near, 1 left, 2 across and 3 right.
"""

from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.widgets import TOUCH
from game.ui.parts.card_art import ASPECT

LIFT = 14  # how far a chosen card rises
_PLATE = 124
_BACK = 24
_TOWARD = ((0, 1), (-1, 0), (0, -1), (1, 0))


class TableLayout:
    def __init__(self, scene: Scene) -> None:
        whole, upright = scene.whole, scene.upright
        self.upright = upright
        self.bid_rows = 3 if upright and scene.is_shrunk else 2  # so that a finger still fits
        room = whole.centred(min(whole.w, 640 if upright else 1100), whole.h).inset(8)
        if upright:
            self._upright(room)
        else:
            self._wide(room)

    def _upright(self, room: Area) -> None:
        top, rest = room.cut_top(46, 6)
        self.menu, scores = top.cut_right(46, 6)
        self.scores = scores.columns(2, 4)
        self.score_cells = [half.inset(6, 4).moved(2, 0) for half in self.scores]
        self.contract, rest = rest.cut_top(56, 22)
        self.card_width = min(room.w * 0.203, room.h * 0.125, 108)
        hand, rest = rest.cut_bottom(self.card_width * ASPECT + 2, LIFT + 4)
        self.hand = hand.inset(-4, 0)
        near, rest = rest.cut_bottom(TOUCH, 6)
        self.tools = near.cut_right(3 * TOUCH + 12)[0]
        self.prompt = rest.centred(min(rest.w, 420), rest.h)
        low, rest = rest.cut_bottom(56, 12)
        self.action, self.note_beside_action = low.cut_right(124, 6)
        self.note = low
        across, rest = rest.cut_top(TOUCH, 8)
        self.trick_card = min((room.w - 162) / 3.14, rest.h / 3.05, self.card_width * 1.05)
        self.trick = rest
        level = min(rest.cy, self.prompt.bottom - 168 - 34 * self.bid_rows)
        self.plates = [
            near.cut_left(_PLATE + 16)[0],
            Area.around(room.x + 34, level, 68, 80),
            across.centred(_PLATE + 16, TOUCH),
            Area.around(room.right - 34, level, 68, 80),
        ]
        self.alpona = min(room.w * 1.05, rest.h * 1.6)

    def _wide(self, room: Area) -> None:
        roomy = room.w >= 800
        plate, panel = (_PLATE + 16, 220) if roomy else (_PLATE, 180)
        top = room.cut_top(76)[0]
        self.scores = [top.cut_left(156)[0]]
        self.score_cells = self.scores[0].inset(10, 4).rows(2)
        corner, rest = top.cut_right(TOUCH, 6)
        self.menu = corner.cut_top(TOUCH)[0]
        self.contract = rest.cut_right(panel)[0]
        self.card_width = min(room.h * 0.185, 104)
        low, rest = room.cut_bottom(self.card_width * ASPECT, LIFT + 2)
        self.hand = low.inset(plate + 15, 0)
        near = low.cut_bottom(TOUCH)[0]
        self.tools = near.cut_right(3 * TOUCH + 4)[0]
        across, self.trick = rest.cut_top(18 + TOUCH, 4)
        self.trick_card = min(self.trick.h / 3.02, self.card_width)
        self.prompt = self.trick.centred(460 if roomy else 356, self.trick.h).moved(0, 8)
        reach = min(room.w / 2 - plate / 2, 350)
        level = max(top.bottom + 46, self.trick.cy - 24)
        level = min(level, rest.bottom - 116)
        self.plates = [
            near.cut_left(plate)[0],
            Area.around(room.cx - reach, level, plate, TOUCH),
            across.cut_bottom(TOUCH)[0].centred(plate, TOUCH),
            Area.around(room.cx + reach, level, plate, TOUCH),
        ]
        beside = 1.62 * self.trick_card + 10
        wide = min(280, room.w / 2 - beside)
        self.note = self.note_beside_action = Area(
            room.cx - beside - wide, rest.bottom - 56, wide, 56
        )
        self.action = Area(room.cx + beside + 6, rest.bottom - 56, 150, 56)
        self.alpona = self.trick.h * 1.75

    def hand_cards(self, count: int) -> list[Area]:
        w = self.card_width
        step = min(w * 0.9, (self.hand.w - w) / max(1, count - 1))
        left = self.hand.cx - (w + step * (count - 1)) / 2
        return [Area(left + i * step, self.hand.y, w, w * ASPECT) for i in range(count)]

    def played(self, edge: int) -> Area:
        w, (dx, dy) = self.trick_card, _TOWARD[edge]
        return self.trick.centred(w, w * ASPECT).moved(dx * w * 1.07, dy * w * (ASPECT / 2 + 0.035))

    def at_plate(self, edge: int) -> Area:
        """Where a seat's cards come from and its tricks go."""
        return self.plates[edge].centred(_BACK, _BACK * ASPECT)

    def backs(self, edge: int, count: int) -> list[Area]:
        """Tucked behind the plate."""
        plate = self.plates[edge]
        step = min(10, (plate.w - _BACK - 10) / 7)
        left = plate.cx - (_BACK + step * (count - 1)) / 2
        return [Area(left + i * step, plate.y - 17, _BACK, _BACK * ASPECT) for i in range(count)]

    @property
    def pack(self) -> Area:
        return self.trick.centred(self.trick_card * 0.7, self.trick_card * 0.7 * ASPECT)

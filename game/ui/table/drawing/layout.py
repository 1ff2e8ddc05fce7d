"""Where everything on the table goes: a pure function of the window's size.

Edges of the table count from the viewer: 0 is near, 1 left, 2 across and 3 right.
"""

from math import cos, radians, sin
from typing import Final, NamedTuple

from game.ui.kit.area import Area
from game.ui.kit.scene import Scene
from game.ui.kit.widgets import TOUCH
from game.ui.parts.card_art import ASPECT

NEAR, LEFT, ACROSS, RIGHT = range(4)
LAYING_ORDER: Final = (ACROSS, LEFT, RIGHT, NEAR)  # of a trick, so that no corner sign is covered
LIFT: Final = 14  # how far a chosen card rises
TAG: Final = 19  # the height of a name
TALLY: Final = 184.0  # the width of a finished hand's count, between the players
_BID_PANEL, _WIDE_BID_PANEL = 190, 127  # its usual height
_FINGER: Final = 40.1  # the least of a card that shows in the hand
_BACK: Final = 23
_FAN_DEGREES: Final = 2.0  # between two cards in the hand
TOWARD: Final = ((0, 1), (-1, 0), (0, -1), (1, 0))
_BACK_DEGREES: Final = (-5, 5, -15, 15, -25, 25, -35, 35)  # in the order that they are dealt


class Lie(NamedTuple):
    area: Area
    tilt: float


def card_at(x: float, y: float, w: float) -> Area:
    return Area.around(x, y, w, w * ASPECT)


class TableLayout:
    def __init__(self, scene: Scene) -> None:
        whole, self.upright = scene.whole, scene.upright
        self._whole, self.is_cramped = whole, not (self.upright or scene.is_roomy)
        room = whole.centred(min(whole.w, 640 if self.upright else 1100), whole.h).inset(8)
        self.table = Area(room.x + 34, 80, room.w - 68, whole.h - 108)
        if self.upright:
            self._upright(room, scene.is_shrunk)
        else:
            self._wide(room, scene.is_roomy)

    def _upright(self, room: Area, is_shrunk: bool) -> None:
        is_tall = room.h > 720
        face, self.trump_card = (70, 40) if is_tall else (54, 32)
        top, rest = room.cut_top(68 if is_tall else 58, 6)
        corner, scores = top.cut_right(TOUCH, 4)
        self.menu = corner.centred(TOUCH, TOUCH)
        self.scores = scores.inset(2, 0).columns(2, 6)
        self.race, rest = rest.cut_top(48, 20)
        self.card_width = min(room.w - 7 * _FINGER + 4, room.w * 0.21, room.h * 0.117, 108)
        hand, rest = rest.cut_bottom(self.card_width * ASPECT + 15, LIFT)
        self.hand = hand.inset(8, 0)
        near, rest = rest.cut_bottom(face - 4, 14 if is_tall else 6)
        self.tools = near.cut_right(3 * TOUCH + 8)[0].centred(3 * TOUCH + 8, TOUCH)
        self.prompt = rest.centred(min(rest.w + 12 if is_shrunk else rest.w, 420), rest.h)
        low, rest = rest.cut_bottom(52, 4)
        self.action, self.note_beside_action = low.cut_right(124, 6)
        self.note = low
        across, self.trick = rest.cut_top(face, 16)
        self.trick_card = min((room.w - 2 * face - 22) / 2.9, self.trick.h / 2.9, self.card_width)
        self.bidding_top = self.prompt.bottom - _BID_PANEL
        level = min(self.trick.cy - self.trick.h * 0.14, self.bidding_top - face / 2 - 26)
        self.faces = [
            Area(near.x + 8, near.y - 4, face - 10, face - 10),
            Area.around(room.x + face / 2 + 6, level, face, face),
            across.centred(face, face),
            Area.around(room.right - face / 2 - 6, level, face, face),
        ]
        self._piles = (room.x + 20, room.right - 20), across.y + 8
        self.alpona = min(room.w * 1.05, self.trick.h * 1.6)

    def _wide(self, room: Area, is_roomy: bool) -> None:
        face, self.trump_card = (68, 42) if is_roomy else (48, 30)
        top = room.cut_top(66 if is_roomy else 58)[0]
        panel = min(290, room.w / 2 - 66)
        self.scores = top.cut_left(panel)[0].inset(4, 0).columns(2, 6)
        corner, rest = top.cut_right(TOUCH, 4)
        self.menu = corner.cut_top(TOUCH)[0]
        self.race = rest.cut_right(panel - TOUCH + 8)[0]._replace(h=66)
        self.card_width = min(room.h * 0.18, 104)
        low, rest = room.cut_bottom(self.card_width * ASPECT + 12, LIFT - 6)
        self.hand = low.inset(3 * TOUCH + 18, 0)
        self.tools = low.cut_bottom(TOUCH)[0].cut_right(3 * TOUCH + 4)[0]
        across, self.trick = rest.cut_top(face + (28 if is_roomy else 12), 14)
        self.trick_card = min(self.trick.h / 2.9, self.card_width)
        self.prompt = self.trick.centred(540 if is_roomy else 486, self.trick.h)
        self.bidding_top = self.prompt.bottom - _WIDE_BID_PANEL
        reach = room.w / 2 - face / 2 - 12
        level = self.trick.cy - (8 if is_roomy else 16)
        self.faces = [
            Area(low.x + (40 if is_roomy else 14), low.bottom - face - 14, face, face),
            Area.around(room.cx - reach, level, face, face),
            across.cut_bottom(face)[0].centred(face, face),
            Area.around(room.cx + reach, level, face, face),
        ]
        beside = 1.46 * self.trick_card + 8
        wide = min(240, room.w / 2 - beside - face - 20)
        self.note = Area(room.cx - beside - wide, rest.bottom - 56, wide, 52)
        self.note_beside_action = self.note
        self.action = Area(room.cx + beside + 6, rest.bottom - 56, 150, 52)
        inward = room.w / 2 - face - (120 if is_roomy else 50)
        self._piles = (room.cx - inward, room.cx + inward), top.bottom + (74 if is_roomy else 36)
        self.alpona = self.trick.h * 1.3

    def hand_cards(self, count: int) -> list[Lie]:
        w = self.card_width
        step = max(_FINGER, min(w * 0.72, (self.hand.w - w) / max(1, count - 1)))
        aways = (index - (count - 1) / 2 for index in range(count))
        top = self.hand.y + w * ASPECT / 2
        return [
            Lie(card_at(self.hand.cx + away * step, top + away**2 * 0.8, w), away * _FAN_DEGREES)
            for away in aways
        ]

    def played(self, edge: int) -> Area:
        w, (dx, dy) = self.trick_card, TOWARD[edge]
        return card_at(self.trick.cx + dx * w * 0.92, self.trick.cy + dy * w * 0.72, w)

    def at_seat(self, edge: int) -> Area:
        """Where a seat's cards come from."""
        return self.faces[edge].centred(_BACK, _BACK * ASPECT)

    def backs(self, edge: int, count: int) -> list[Lie]:
        """A seat's cards, fanned behind its portrait. Each keeps its place as the others go."""
        face = self.faces[edge]
        reach = face.w / 2 + 1
        return [
            Lie(card_at(face.cx + reach * sin(turn), face.cy - reach * cos(turn), _BACK), degrees)
            for degrees in _BACK_DEGREES[:count]
            for turn in [radians(degrees)]
        ]

    def pack(self, edge: int) -> Area:
        """The pack's place, in front of the dealer."""
        return self.played(edge).centred(self.trick_card * 0.7, self.trick_card * 0.7 * ASPECT)

    def pile(self, is_theirs: bool, number: int) -> Lie:
        """The place of a side's nth trick, each a little further in than the last."""
        (ours, theirs), y = self._piles
        x = theirs - 7 * number if is_theirs else ours + 7 * number
        return Lie(card_at(x, y, self.trump_card * 0.85), 6 if number % 2 else -6)

    def trump(self, edge: int) -> Area:
        face, w = self.faces[edge], self.trump_card
        if edge in (LEFT, RIGHT):
            return card_at(face.cx, face.bottom + TAG + w * ASPECT / 2 - 2, w)
        return card_at(face.cx + (face.w / 2 + w / 2 + 14) * (-1 if edge else 1), face.cy + 3, w)

    def raised(self, count: int = 1) -> list[Area]:
        """The places for cards that are held up for all to see."""
        w = min(self.trick.h / ASPECT * 0.9, self.trick_card * (1.9 if count == 1 else 1.2))
        aways = (index - (count - 1) / 2 for index in range(count))
        return [card_at(self.trick.cx + away * w * 0.8, self.trick.cy, w) for away in aways]

    def bubble(self, edge: int, w: float, h: float, has_room: bool) -> tuple[Area, int]:
        """A speech bubble's place, and its tail's edge. Without room, it avoids the cards."""
        face = self.faces[edge]
        if edge == ACROSS or (edge == NEAR and self.upright):
            clear = 12 if edge == ACROSS or has_room else self.trump_card + 22
            below_piles = self.pile(True, 0).area.bottom + 3
            y = max(face.cy - h / 2, below_piles) if self.upright else self.race.bottom + 3
            return Area(face.right + clear, y, w, h), LEFT
        if edge == NEAR or not has_room or self.is_cramped:
            x = max(8, min(self._whole.w - w - 8, face.cx - w / 2))
            return Area(x, max(self.race.bottom + 2, face.y - h - 10), w, h), NEAR
        y = max(face.cy - h / 2 - 12, self.faces[ACROSS].cy + 21)
        return Area(face.right + 10 if edge == LEFT else face.x - w - 10, y, w, h), edge

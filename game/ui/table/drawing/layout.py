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
_BID_PANEL, _TRUMP_PANEL = 94, 146  # their usual heights
_LARGEST_PLAYED: Final = 92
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
        face, bar = (60, 50) if is_tall else (52, TOUCH)
        top, rest = room.cut_top(2 * bar + 4, 26 if is_tall else 20)
        self.trump, bars = top.cut_right(bar + 20, 4)
        first, self.race = bars.rows(2, 4)
        self.menu, self.score = first.cut_left(TOUCH, 4)
        self.notice = Area(room.x, top.bottom + 4, room.w, TOUCH + 6)
        self.card_width = min(room.w - 7 * _FINGER + 4, room.w * 0.21, room.h * 0.117, 108)
        hand, rest = rest.cut_bottom(self.card_width * ASPECT + 15, LIFT)
        self.hand = hand.inset(8, 0)
        near, rest = rest.cut_bottom(face - 2, 14 if is_tall else 6)
        self.tools = near.cut_right(3 * TOUCH + 8)[0].centred(3 * TOUCH + 8, TOUCH)
        self.prompt = rest.centred(min(rest.w + 12 if is_shrunk else rest.w, 420), rest.h)
        self.bidding_top = self.prompt.bottom - _BID_PANEL
        self.note = self.prompt.cut_bottom(52)[0]
        self.action, self.note_beside_action = self.note.cut_right(124, 6)
        self.choices = self.note.columns(2, 8)
        self.note_with_choices = self.note.moved(0, -56)
        across, rest = rest.cut_top(face, 18)
        w = min((room.w - 2 * face - 32) / 2.6, (rest.h - 20) / 2.86, _LARGEST_PLAYED)
        self.trick_card = w
        self._spread = 0.8 * w, min(0.9 * w, (rest.h - 20 - w * ASPECT) / 2)
        tall = w * ASPECT + 2 * self._spread[1]
        self.trick = rest._replace(y=rest.y + max(0, rest.h - tall - 60) / 2, h=tall)
        level = min(self.trick.cy - 10, self.prompt.bottom - _TRUMP_PANEL - face / 2 - 14)
        self.faces = [
            Area(near.x + 8, near.y - 2, face - 8, face - 8),
            Area.around(room.x + face / 2 + 5, level, face, face),
            across.centred(face, face),
            Area.around(room.right - face / 2 - 5, level, face, face),
        ]
        self.alpona = min(room.w * 1.05, self.trick.h * 1.4)

    def _wide(self, room: Area, is_roomy: bool) -> None:
        face, bar = (68, 50) if is_roomy else (52, TOUCH)
        top, panel = room.cut_top(bar)[0], min(300, room.w / 2 - 44)
        self.menu, self.score = top.cut_left(panel)[0].cut_left(TOUCH, 4)
        corner, self.race = top.cut_right(panel)[0].cut_right(bar + 16, 4)
        self.notice = Area(room.x, top.bottom + 4, panel, TOUCH + 6)
        self.trump = corner._replace(h=2 * bar - 4)
        self.card_width = min(room.h * 0.18, 104)
        low, rest = room.cut_bottom(self.card_width * ASPECT + 12, LIFT - 4)
        self.hand = low.inset(3 * TOUCH + 18, 0)
        self.tools = low.cut_bottom(TOUCH)[0].cut_right(3 * TOUCH + 4)[0]
        across, self.trick = rest.cut_top(face + (24 if is_roomy else 13), 15)
        w = self.trick_card = min(self.trick.h / 2.3, _LARGEST_PLAYED)
        self._spread = 1.08 * w, min(0.75 * w, (self.trick.h - w * ASPECT) / 2)
        self.prompt = self.trick.centred(min(room.w - 2 * face - 40, 500), self.trick.h)
        self.bidding_top = self.prompt.bottom - _BID_PANEL
        reach = min(room.w / 2 - face / 2 - 10, 480 if is_roomy else 330)
        level = self.trick.cy - (8 if is_roomy else 10)
        self.faces = [
            Area(low.x + (40 if is_roomy else 14), low.bottom - face - 14, face, face),
            Area.around(room.cx - reach, level, face, face),
            across.cut_bottom(face)[0].centred(face, face),
            Area.around(room.cx + reach, level, face, face),
        ]
        beside = 1.58 * w + 12
        wide = min(220, room.w / 2 - beside)
        self.note = Area(room.cx - beside - wide, rest.bottom - 52, wide, 52)
        self.note_beside_action = self.note_with_choices = self.note
        wide = min(170, reach - face / 2 - 10 - beside)
        self.choices = Area(room.cx + beside, rest.bottom - 108, wide, 108).rows(2, 4)
        self.action = self.choices[1]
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
        (across, down), (dx, dy) = self._spread, TOWARD[edge]
        return card_at(self.trick.cx + dx * across, self.trick.cy + dy * down, self.trick_card)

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

    def raised(self, count: int = 1) -> list[Area]:
        """The places for cards that are held up for all to see."""
        w = min(self.trick.h / ASPECT * 0.9, self.trick_card * (1.6 if count == 1 else 1.1))
        aways = (index - (count - 1) / 2 for index in range(count))
        return [card_at(self.trick.cx + away * w * 0.8, self.trick.cy, w) for away in aways]

    def bubble(self, edge: int, w: float, h: float) -> tuple[Area, int]:
        """A speech bubble's place, clear of every face, and the edge that has its tail."""
        face = self.faces[edge]
        if edge == ACROSS or (edge == NEAR and self.upright):
            y = max(face.cy - h / 2, self.race.bottom + 4)
            return Area(face.right + 14, y, w, h), LEFT
        if edge == NEAR or self.upright:
            x = max(8, min(self._whole.w - w - 8, face.cx - w / 2))
            return Area(x, face.y - h - 10, w, h), NEAR
        y = max(self.trump.bottom + 12, face.y + 16 - h / 2)
        return Area(face.right + 12 if edge == LEFT else face.x - w - 12, y, w, h), edge

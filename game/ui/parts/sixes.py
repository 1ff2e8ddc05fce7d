"""A side's score as it is kept at a real table: a six, with a card slid off so many of its pips."""

from collections.abc import Hashable
from typing import Final

from game.ui.kit.area import Area
from game.ui.kit.nodes import sprite
from game.ui.kit.scene import Scene
from game.ui.parts import card_art
from game.ui.parts.card_art import ASPECT, BACK
from game.ui.parts.cards import Look, Move, draw_card

_PIPS: Final = 6
_OPENED: Final = (0.04, 0.38, 0.68, 1.02)  # how far the cover has slid, by the columns that show
_ACROSS: Final = 90  # degrees
_ASKEW: Final = 7  # as for an odd number at a real table
SPAN: Final = ASPECT * (1 + _OPENED[-1])  # its width when fully open, in heights


def draw_six(scene: Scene, area: Area, points: int, key: Hashable = None) -> None:
    """Draw a score from the area's left. Past six, the cover gives way to a second six."""
    h = min(area.h, area.w / SPAN)
    place, count = Area(area.x, area.cy - h / 2, h * ASPECT, h), min(2 * _PIPS, abs(points))
    _pips(scene, place, min(_PIPS, count), points >= 0)
    if count > _PIPS:
        _pips(scene, place.moved(place.w * _OPENED[-1], 0), count - _PIPS, points > 0)
        return
    cover = place.moved(place.w * _OPENED[(count + 1) // 2], 0).centred(h, h * ASPECT)
    move = Move(key and (key, "cover"), slowness=2.2)
    draw_card(scene, BACK, cover, Look(_ACROSS + _ASKEW * (count % 2)), move)


def draw_pips(scene: Scene, area: Area, points: int) -> None:
    """Draw a score as a six with no cover. Past six, a second lies on the first."""
    place, count = area.centred(area.w, area.w / ASPECT), min(2 * _PIPS, abs(points))
    if count > _PIPS:
        _pips(scene, place.moved(0, -6), _PIPS, points > 0)
        place, count = place.moved(0, 6), count - _PIPS
    _pips(scene, place, count, points >= 0)


def _pips(scene: Scene, place: Area, pips: int, red: bool) -> None:
    x, y, _, h = scene.pixels(place)
    edge = card_art.margin(h)
    scene.place(sprite(card_art.six, h, pips, red), x - edge, y - edge)

"""A side's score as it is kept at a real table: so many of the pips of a six."""

from typing import Final

from game.ui.kit.area import Area
from game.ui.kit.nodes import sprite
from game.ui.kit.scene import Scene
from game.ui.parts import card_art
from game.ui.parts.card_art import ASPECT

_PIPS: Final = 6


def draw_pips(scene: Scene, area: Area, points: int) -> None:
    """Draw a score as a six. Past six, a second lies on the first."""
    place, count = area.centred(area.w, area.w / ASPECT), min(2 * _PIPS, abs(points))
    if count > _PIPS:
        _pips(scene, place.moved(0, -6), _PIPS, points > 0)
        place, count = place.moved(0, 6), count - _PIPS
    _pips(scene, place, count, points >= 0)


def _pips(scene: Scene, place: Area, pips: int, red: bool) -> None:
    x, y, _, h = scene.pixels(place)
    edge = card_art.margin(h)
    scene.place(sprite(card_art.six, h, pips, red), x - edge, y - edge)

"""Cards as nodes of a scene. A tilt is painted in, since turning one each frame is too slow."""

from collections.abc import Hashable
from functools import lru_cache
from math import ceil, cos, radians, sin
from typing import NamedTuple

from pygame import Surface
from pygame.transform import rotozoom

from game.ui.kit import paint, theme
from game.ui.kit.area import Area
from game.ui.kit.nodes import Node, Offstage, Sprite, Transform, sprite
from game.ui.kit.scene import Scene
from game.ui.kit.text import glyph
from game.ui.kit.theme import CLEAR, Theme
from game.ui.parts import card_art
from game.ui.parts.card_art import ASPECT, BACK, Face

_SHARP_ENOUGH = 2  # pixels to a unit. With fewer, a card is painted larger before it is turned.
_GLOW = (255, 214, 92)
_HALO = ((0.1, 40), (0.075, 90), (0.05, 255))  # each ring's width, of the card's, and its opacity


class Look(NamedTuple):
    tilt: float = 0.0  # in degrees, clockwise
    dim: bool = False  # it has no power
    marked: bool = False  # it shows its points
    is_trump: bool = False


class Move(NamedTuple):
    """How a card moves. With a key it glides from where it was, or if new from `origin`."""

    key: Hashable = None
    origin: Area | None = None
    delay: float = 0.0
    slowness: float = 1.0
    returns: bool = False  # to its origin, when it leaves


PLAIN, MARKED, STILL = Look(), Look(marked=True), Move()


def draw_card(
    scene: Scene, shown: Face, area: Area, look: Look = PLAIN, move: Move = STILL
) -> None:
    scene.nodes.append(_card_node(shown, area, look, move, scene.unit, scene.theme, scene.depth))


@lru_cache(maxsize=128)  # most cards lie as they did in the scene before
def _card_node(
    shown: Face, area: Area, look: Look, move: Move, unit: float, colours: Theme, depth: int
) -> Node:
    width = area.in_pixels(unit)[2]

    def painted(face: Face, look: Look) -> Sprite:
        return sprite(_card, face, width, unit, colours, look)

    edge = card_art.margin(width)
    size = _tilted_size(width + 2 * edge, card_art.height(width) + 2 * edge, look.tilt)
    origin = move.origin and Offstage(_over(unit, move.origin, width, size))
    return Node(
        painted(shown, look),
        _over(unit, area, width, size),
        depth,
        key=move.key,
        width=width,
        back=painted(BACK, PLAIN) if card_art.is_face_up(shown) else None,
        enters=origin,
        delay=move.delay,
        leaves=origin if move.returns else None,
        slowness=move.slowness,
    )


def draw_halo(scene: Scene, area: Area, tilt: float, key: Hashable = None) -> None:
    """A glow for the card drawn next. One with a key waits for the card to land."""
    width = scene.pixels(area)[2]
    reach = 2 * round(width * _HALO[0][0])
    size = _tilted_size(width + reach, card_art.height(width) + reach, tilt)
    place = _over(scene.unit, area, width, size)
    halo = Node(sprite(_halo, width, tilt), place, scene.depth, key=key)
    scene.nodes.append(halo._replace(enters=Offstage(place), delay=0.22, slowness=0.1))


def card_row(area: Area, count: int, widest: float, gap: float = 6) -> list[Area]:
    """Places for cards side by side, as large as fit."""
    w = min(widest, (area.w - gap * (count - 1)) / count, area.h / ASPECT)
    return area.centred(count * (w + gap) - gap, w * ASPECT).columns(count, gap)


def _over(unit: float, area: Area, width: int, size: tuple[int, int]) -> Transform:
    """The transform that lays a sprite of that size, showing a card `width` across, on an area."""
    x, y, w, _ = area.in_pixels(unit)
    scale = w / width
    left, top = (size[0] - width) // 2, (size[1] - card_art.height(width)) // 2
    return Transform(x - left * scale, y - top * scale, scale)


@lru_cache(maxsize=128)
def _tilted_size(w: int, h: int, tilt: float) -> tuple[int, int]:
    along, across = abs(cos(radians(tilt))), abs(sin(radians(tilt)))
    return ceil(w * along + h * across), ceil(h * along + w * across)


def _tilted(upright: Surface, tilt: float, size: tuple[int, int], times: int = 1) -> Surface:
    turned = rotozoom(upright, -tilt, 1 / times)
    turned.set_alpha(None)  # so that blitting it copies
    exact = paint.blank(*size)
    exact.blit(turned, turned.get_rect(center=exact.get_rect().center))
    return exact


def _card(shown: Face, w: int, unit: float, colours: Theme, look: Look) -> Surface:
    if not look.tilt:
        return _upright(shown, w, unit, colours, look)
    times, edge = 1 if unit >= _SHARP_ENOUGH else 2, card_art.margin(w)
    upright = _upright(shown, w * times, unit * times, colours, look._replace(tilt=0.0))
    size = _tilted_size(w + 2 * edge, card_art.height(w) + 2 * edge, look.tilt)
    return _tilted(upright, look.tilt, size, times)


@lru_cache(maxsize=32)
def _upright(shown: Face, w: int, unit: float, colours: Theme, look: Look) -> Surface:
    if not (look.dim or look.is_trump):
        return card_art.card(shown, w, unit, colours.inks, look.marked, colours.back)
    card = _upright(shown, w, unit, colours, Look(marked=look.marked)).copy()
    if look.dim:
        card_art.veil(card, w)
    if look.is_trump:
        edge, h, across = card_art.margin(w), card_art.height(w), round(w * 0.24)
        rim = paint.box(w, h, round(w * 0.085), CLEAR, theme.GOLD, max(2, round(w * 0.04)))
        paint.lay(card, rim, (edge, edge))
        seal = paint.box(across, across, across, theme.GOLD)
        star = glyph("symbols", across, "★", theme.MADDER)
        seal.blit(star, star.get_rect(center=seal.get_rect().center))
        paint.lay(card, seal, (edge + round(w * 0.06), edge + round(h * 0.6)))
    return card


def _halo(w: int, tilt: float) -> Surface:
    h, reach = card_art.height(w), round(w * _HALO[0][0])
    halo = paint.blank(w + 2 * reach, h + 2 * reach)
    halo.fill((*_GLOW, 0))
    for share, opacity in _HALO:
        out = round(w * share)
        ring = paint.box(w + 2 * out, h + 2 * out, round(w * 0.085) + out, (*_GLOW, opacity))
        paint.lay(halo, ring, (reach - out, reach - out))
    return _tilted(halo, tilt, _tilted_size(*halo.get_size(), tilt))

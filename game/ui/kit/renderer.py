"""Draws only what changed since the last frame. Blending is dear in the browser."""

from collections import OrderedDict

import pygame
from pygame import Rect, Surface

from game.host.base import HAS_SIMD
from game.ui.kit import paint
from game.ui.kit.nodes import Node, Placed, Sprite

# Small enough to fill within a few hands, after which memory stays level.
_MOST_SPRITES = 300
_MOST_SCREENFULS = 2
_PIXELS_A_REGION = 4000  # that take as long to draw as one more region takes to set up


Layer = tuple[Surface, Rect]


class Renderer:
    def __init__(self, canvas: Surface) -> None:
        self._canvas, self._backdrop = canvas, Surface((1, 1))
        self._sprites: OrderedDict[Sprite, Surface] = OrderedDict()
        self._pixels = 0
        self._placed: dict[int, Placed] = {}  # in the last frame, by id and in the order drawn
        self._layers: dict[int, Layer] = {}  # of each of those
        self._spoiled = True

    def lay(self, backdrop: Surface) -> None:
        self._backdrop = backdrop
        self.spoil()

    def spoil(self) -> None:
        self._spoiled = True

    def draw(self, placed: list[Placed]) -> list[Rect]:
        """Return the parts of the canvas that changed."""
        changed = self._take(placed)
        regions = [self._canvas.get_rect()] if self._spoiled else _merged(changed)
        self._spoiled = False
        layers = [self._layers[key] for key in self._placed]
        rects = [rect for _, rect in layers]
        for region in regions:
            self._canvas.set_clip(region)
            self._canvas.blit(self._backdrop, region, region)
            met = [layers[index] for index in region.collidelistall(rects)]
            self._canvas.fblits(met, paint.FAST_BLEND)
        self._canvas.set_clip(None)
        return regions

    def prepare(self, node: Node) -> None:
        self._sprite(node.sprite, packed=node.key is None)

    def _take(self, placed: list[Placed]) -> list[Rect]:
        """Note a frame's sprites and return what changed. Ids are compared first, for speed."""
        before, now = self._placed, dict(zip(map(id, placed), placed, strict=True))
        gone = {before[key]: self._layers.pop(key) for key in before.keys() - now.keys()}
        self._placed, changed = now, []
        for key in now.keys() - before.keys():
            if (layer := gone.pop(now[key], None)) is None:
                layer = self._transformed(now[key])
                changed.append(layer[1])
            self._layers[key] = layer
        return changed + [rect for _, rect in gone.values()]

    def _transformed(self, placed: Placed) -> Layer:
        across, down = placed.scale
        is_plain = placed.scale == (1, 1) and not placed.angle and placed.opacity == 1
        surface = self._sprite(placed.sprite, packed=is_plain and not placed.may_move)
        if is_plain:
            return surface, Rect((placed.x, placed.y), surface.size)
        upright = Rect((placed.x, placed.y), _scaled(surface, across, down))
        if placed.angle:  # turning softens a sprite, so it is done before any shrinking
            surface = pygame.transform.rotozoom(surface, -placed.angle, 1)
        resize = pygame.transform.scale if placed.may_move else pygame.transform.smoothscale
        surface = resize(surface, _scaled(surface, across, down))
        surface.set_alpha(round(255 * placed.opacity))
        return surface, surface.get_rect(center=upright.center)

    def _sprite(self, sprite: Sprite, packed: bool) -> Surface:
        """A sprite's surface. Without SIMD a packed one is drawn faster, but is slow to scale."""
        if (known := self._sprites.get(sprite)) is not None:
            self._sprites.move_to_end(sprite)
            return known
        surface = sprite.painter(*sprite.arguments).convert_alpha()
        if packed and not HAS_SIMD:
            surface.set_alpha(255, pygame.RLEACCEL)
        self._sprites[sprite] = surface
        self._pixels += surface.width * surface.height
        limit = _MOST_SCREENFULS * self._canvas.width * self._canvas.height
        while len(self._sprites) > _MOST_SPRITES or self._pixels > limit:
            _, oldest = self._sprites.popitem(last=False)
            self._pixels -= oldest.width * oldest.height
        return surface


def _scaled(surface: Surface, across: float, down: float) -> tuple[int, int]:
    return max(1, round(surface.width * across)), max(1, round(surface.height * down))


def _merged(rects: list[Rect]) -> list[Rect]:
    """Overlapping rectangles are joined, unless that is more to draw than the overlap twice."""
    merged: list[Rect] = []
    for rect in rects:
        while (index := _worth_joining(rect, merged)) is not None:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged


def _worth_joining(rect: Rect, others: list[Rect]) -> int | None:
    for index in rect.collidelistall(others):
        other = others[index]
        both = rect.union(other)
        if both.w * both.h <= rect.w * rect.h + other.w * other.h + _PIXELS_A_REGION:
            return index
    return None

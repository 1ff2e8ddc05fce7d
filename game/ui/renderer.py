"""Draws only what changed since the last frame. Blending is dear in the browser."""

from collections import OrderedDict

import pygame
from pygame import Rect, Surface

from game.ui import card_art, paint
from game.ui.motion import Placed
from game.ui.scene import Sprite

# Small enough to fill within a few hands, after which memory stays level.
_MOST_SPRITES = 300
_MOST_SCREENFULS = 2


class Renderer:
    def __init__(self, canvas: Surface, cloth: Surface) -> None:
        self._canvas, self._cloth = canvas, cloth
        self._sprites: OrderedDict[Sprite, Surface] = OrderedDict()
        self._pixels = 0
        self._drawn: dict[Placed, tuple[Surface, Rect]] = {}
        self._spoiled = True

    def spoil(self) -> None:
        self._spoiled = True

    def draw(self, placed: list[Placed]) -> list[Rect]:
        """Return the parts of the canvas that changed."""
        before, now = self._drawn, {}
        changed = []
        for each in placed:
            known = before.get(each)
            if known is None:
                surface = self._surface(each)
                known = surface, surface.get_rect(topleft=(each.x, each.y))
                changed.append(known[1])
            now[each] = known
        changed += [rect for each, (_, rect) in before.items() if each not in now]
        self._drawn = now
        regions = [self._canvas.get_rect()] if self._spoiled else _merged(changed)
        self._spoiled = False
        layers = list(now.values())
        rects = [rect for _, rect in layers]
        for region in regions:
            self._canvas.set_clip(region)
            self._canvas.blit(self._cloth, region, region)
            for index in region.collidelistall(rects):
                self._canvas.blit(*layers[index], special_flags=paint.FAST_BLEND)
        self._canvas.set_clip(None)
        return regions

    def _surface(self, placed: Placed) -> Surface:
        surface = self._sprite(placed.sprite)
        if placed.scale is None:
            return surface
        across, down = placed.scale
        size = max(1, round(surface.width * across)), max(1, round(surface.height * down))
        return pygame.transform.scale(surface, size)

    def _sprite(self, sprite: Sprite) -> Surface:
        if sprite in self._sprites:
            self._sprites.move_to_end(sprite)
            return self._sprites[sprite]
        surface: Surface = sprite[0](*sprite[1:]).convert_alpha()
        if sprite[0] is not card_art.card:  # cards get scaled, which would undo this each time
            surface.set_alpha(255, pygame.RLEACCEL)
        self._sprites[sprite] = surface
        self._pixels += surface.width * surface.height
        limit = _MOST_SCREENFULS * self._canvas.width * self._canvas.height
        while len(self._sprites) > _MOST_SPRITES or self._pixels > limit:
            _, oldest = self._sprites.popitem(last=False)
            self._pixels -= oldest.width * oldest.height
        return surface


def _merged(rects: list[Rect]) -> list[Rect]:
    merged: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return merged

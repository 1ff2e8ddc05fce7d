"""What everything lies on: lamp-lit cloth, and on a desktop the table's wooden edge."""

from math import hypot
from random import Random

import pygame
from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.ui.kit import paint, theme
from game.ui.kit.theme import CLEAR, Cloth, Colour

_FLOOR: Colour = (46, 30, 26, 255)
_FAINT: Colour = (255, 255, 255, 26)
_ROUNDNESS = 0.4  # of the table's height
# From the outside in: each band's width in layout units, and its colour.
_BANDS: tuple[tuple[float, Colour], ...] = (
    (2, (38, 19, 10, 255)),
    (3, (139, 86, 44, 255)),
    (6, (110, 63, 31, 255)),
    (1.2, theme.DARK_GOLD),
    (5, (88, 48, 24, 255)),
    (2, (44, 22, 11, 255)),
    (3, (0, 0, 0, 80)),
    (4, (0, 0, 0, 40)),
    (5, (0, 0, 0, 16)),
)
# Worked out on import, so that a start from the page's snapshot has them already.
_FIXED = Random(29)
_STITCHES = [(x, y, _FIXED.randrange(8, 26)) for x in range(0, 48, 2) for y in range(0, 48, 2)]


def cloth(colours: Cloth, size: tuple[int, int], unit: float, alpona: Rect) -> Surface:
    light = Surface((24, 24)).convert()
    for x in range(24):
        for y in range(24):
            away = min(1.0, hypot(x - 11.5, y - 11) / 16) ** 1.6
            light.set_at((x, y), pygame.Color(colours.lit).lerp(colours.shaded, away))
    surface = smoothscale(light, size)
    weave = _weave(max(1, round(unit)))
    for x in range(0, size[0], weave.width):
        for y in range(0, size[1], weave.height):
            surface.blit(weave, (x, y), special_flags=paint.FAST_BLEND)
    drawing = paint.rosette(*alpona.size, _FAINT)
    surface.blit(drawing, alpona, special_flags=paint.FAST_BLEND)
    return surface


def _weave(thread: int) -> Surface:
    tile = paint.blank(48, 48)
    for x, y, shade in _STITCHES:
        across = (x + y) // 2 % 2
        tile.fill((0, 0, 0, shade), (x, y, 1 + across, 2 - across))
    return pygame.transform.scale_by(tile, thread)


def add_edge(surface: Surface, table: Rect, unit: float) -> None:
    """Draw the table's edge. One corner is drawn, and the rest is that, mirrored or stretched."""
    radius = round(table.h * _ROUNDNESS)
    large = paint.blank(2 * radius, 2 * radius)
    large.fill(_FLOOR)
    reach = 2.0 * radius
    for width, colour in (*_BANDS, (0, CLEAR)):
        pygame.draw.circle(large, colour, large.get_size(), reach)
        reach -= 2 * width * unit
    corner = smoothscale(large, (radius, radius))
    left = paint.blank(surface.width // 2 + 1, surface.height)
    left.fill(_FLOOR)
    left.fill(CLEAR, (table.x, table.y, left.width, table.h))
    top = pygame.transform.scale(corner.subsurface(radius - 1, 0, 1, radius), (table.w, radius))
    side = pygame.transform.scale(corner.subsurface(0, radius - 1, radius, 1), (radius, table.h))
    low = table.bottom - radius
    for part, x, y in (
        (side, table.x, table.y),
        (top, table.x + radius, table.y),
        (pygame.transform.flip(top, False, True), table.x + radius, low),
        (corner, table.x, table.y),
        (pygame.transform.flip(corner, False, True), table.x, low),
    ):
        part.set_alpha(None)
        left.blit(part, (x, y))
    half = surface.width // 2
    surface.blit(left, (0, 0), (0, 0, half, surface.height), paint.FAST_BLEND)
    right = left.subsurface(0, 0, surface.width - half, surface.height)
    surface.blit(pygame.transform.flip(right, True, False), (half, 0), None, paint.FAST_BLEND)

"""Sprites from plain arguments, so that the arguments can be their key in a cache."""

from functools import cache, lru_cache
from math import hypot
from random import Random

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game import ASSETS
from game.ui.kit import theme
from game.ui.kit.theme import CLEAR, Colour, Theme

# SDL's own blending is about eight times faster than pygame's in the browser.
FAST_BLEND = pygame.BLEND_ALPHA_SDL2


@cache
def _layout() -> Surface:
    return Surface((1, 1), pygame.SRCALPHA).convert_alpha()


def blank(w: int, h: int) -> Surface:
    """Transparent, in the screen's own channel order."""
    return Surface((max(1, w), max(1, h)), pygame.SRCALPHA, _layout())


@cache
def art(name: str) -> Surface:
    return pygame.image.load(ASSETS / f"art/{name}.png").convert_alpha()


def picture(name: str, w: int, h: int) -> Surface:
    return smoothscale(art(name), (max(1, w), max(1, h)))


@lru_cache(maxsize=64)
def _disc(radius: int, fill: Colour, edge: Colour, line: int) -> Surface:
    """Drawn large and shrunk, with the clear parts in a neighbour's colour so as not to fringe."""
    times = 4 if radius < 30 else 2
    outer = edge if line else fill
    large = blank(2 * radius * times, 2 * radius * times)
    large.fill((*outer[:3], 0))
    centre = (radius * times, radius * times)
    pygame.draw.circle(large, outer, centre, radius * times)
    if line:
        inner = (*edge[:3], 0) if fill == CLEAR else fill
        pygame.draw.circle(large, inner, centre, (radius - line) * times)
    disc = smoothscale(large, (2 * radius, 2 * radius))
    disc.set_alpha(None)  # so that blitting it copies
    return disc


def box(w: int, h: int, radius: int, fill: Colour, edge: Colour = CLEAR, line: int = 0) -> Surface:
    sprite = blank(w, h)
    sprite.fill(edge if line else fill)
    if line:
        sprite.fill(fill, (line, line, w - 2 * line, h - 2 * line))
    if (r := min(radius, w // 2, h // 2)) > 0:
        disc = _disc(r, fill, edge, line)
        for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
            sprite.blit(disc, (right * (w - r), low * (h - r)), (right * r, low * r, r, r))
    return sprite


def stitches(w: int, h: int, colour: Colour) -> Surface:
    """A row of kantha running stitches."""
    sprite = blank(w, h)
    for x in range(2 * h, w - 4 * h, 7 * h):
        sprite.fill(colour, (x, 0, 4 * h, h))
    return sprite


def squares(w: int, h: int, rows: tuple[tuple[bool, ...], ...]) -> Surface:
    """A QR code, with the clear border that a camera needs, in whole pixels."""
    sprite, side = box(w, h, 0, (255, 255, 255, 255)), max(1, w // (len(rows) + 8))
    left, top = (w - side * len(rows)) // 2, (h - side * len(rows)) // 2
    for y, row in enumerate(rows):
        for x in (x for x, is_dark in enumerate(row) if is_dark):
            sprite.fill("black", (left + x * side, top + y * side, side, side))
    return sprite


def graph(w: int, h: int, points: tuple[tuple[float, float], ...], line: int) -> Surface:
    """A line through points from 0 to 1 each way, shaded beneath."""
    large = blank(2 * w, 2 * h)
    large.fill((*theme.GOLD[:3], 0))
    places = [(x * 2 * w, (1 - y) * (2 * h - 4 * line) + 2 * line) for x, y in points]
    if len(places) > 1:
        ground = [(places[-1][0], 2 * h), (places[0][0], 2 * h)]
        pygame.draw.polygon(large, (*theme.GOLD[:3], 50), places + ground)
        pygame.draw.lines(large, theme.GOLD, False, places, 2 * line)
    return smoothscale(large, (w, h))


def cloth(
    colours: Theme, size: tuple[int, int], unit: float, centre: tuple[int, int], span: int
) -> Surface:
    """Lamp-lit cloth, with an alpona where the tricks fall."""
    light = Surface((24, 24)).convert()
    for x in range(24):
        for y in range(24):
            away = min(1.0, hypot(x - 11.5, y - 11) / 16) ** 1.6
            light.set_at((x, y), pygame.Color(colours.cloth).lerp(colours.cloth_edge, away))
    surface = smoothscale(light, size)
    weave = _weave(max(1, round(unit)))
    for x in range(0, size[0], weave.width):
        for y in range(0, size[1], weave.height):
            surface.blit(weave, (x, y), special_flags=FAST_BLEND)
    alpona = picture("alpona", span, span)
    alpona.set_alpha(26)
    surface.blit(alpona, alpona.get_rect(center=centre), special_flags=FAST_BLEND)
    return surface


def _weave(thread: int) -> Surface:
    tile, rng = blank(48, 48), Random(29)
    for x in range(0, 48, 2):
        for y in range(0, 48, 2):
            across = (x + y) // 2 % 2
            tile.fill((0, 0, 0, rng.randrange(8, 26)), (x, y, 1 + across, 2 - across))
    return pygame.transform.scale_by(tile, thread)


def rosette(w: int, h: int, colour: Colour) -> Surface:
    """The alpona, in one colour."""
    sprite = picture("alpona", w, h)
    sprite.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite

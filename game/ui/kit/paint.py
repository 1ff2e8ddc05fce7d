"""Sprites from plain arguments, so that the arguments can be their key in a cache."""

from functools import cache, lru_cache

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game import ASSETS
from game.host.base import HAS_SIMD
from game.ui.kit import theme
from game.ui.kit.theme import CLEAR, Colour

# With SIMD, pygame blends three times as fast as SDL. Without it, it is eight times slower.
FAST_BLEND = 0 if HAS_SIMD else pygame.BLEND_ALPHA_SDL2
_found: set[str] = set()


@cache
def _masks() -> tuple[int, int, int, int]:
    return Surface((1, 1), pygame.SRCALPHA).convert_alpha().get_masks()


def blank(w: int, h: int) -> Surface:
    """A transparent surface, in the screen's own channel order."""
    return Surface((max(1, w), max(1, h)), pygame.SRCALPHA, 32, _masks())


@cache
def art(name: str) -> Surface:
    return pygame.image.load(ASSETS / f"art/{name}.png").convert_alpha()


def lay(ground: Surface, sprite: Surface, place: tuple[int, int] = (0, 0)) -> None:
    """Blend a sprite on quickly. Where the ground is clear, its soft edge darkens."""
    ground.blit(sprite, place, special_flags=pygame.BLEND_ALPHA_SDL2)


def has_art(name: str) -> bool:
    """Whether a picture is here. In a browser, art/later comes after the game has started."""
    if name not in _found and (ASSETS / f"art/{name}.png").exists():
        _found.add(name)
    return name in _found


def picture(name: str, w: int, h: int) -> Surface:
    return smoothscale(art(name), (max(1, w), max(1, h)))


@lru_cache(maxsize=64)
def _disc(radius: int, fill: Colour, edge: Colour, line: int) -> Surface:
    """A smooth disc. Its clear parts have a neighbour's colour, so that it has no fringe."""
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


def bubble(w: int, h: int, fill: Colour, tail: tuple[int, int], reach: int) -> Surface:
    """A speech bubble, `reach` inside the sprite's edge, with a tail to that point on the edge."""
    large = blank(2 * w, 2 * h)
    large.fill((*fill[:3], 0))
    x, y = tail
    points: list[tuple[float, float]]
    if x in (0, w):
        root = x + (2 * reach if x == 0 else -2 * reach)
        points = [(x, y), (root, y - 1.5 * reach), (root, y + 1.5 * reach)]
    else:
        root = y + (2 * reach if y == 0 else -2 * reach)
        points = [(x, y), (x - 1.5 * reach, root), (x + 1.5 * reach, root)]
    pygame.draw.polygon(large, fill, [(2 * across, 2 * down) for across, down in points])
    body = pygame.Rect(0, 0, 2 * w, 2 * h).inflate(-4 * reach, -4 * reach)
    pygame.draw.rect(large, fill, body, border_radius=4 * reach)
    return smoothscale(large, (w, h))


def slots(w: int, h: int, count: int, gap: int, colour: Colour) -> Surface:
    """A row of rounded boxes, each at the rounded multiple of w / count."""
    sprite, one = blank(w, h), box(round(w / count) - gap, h, gap * 2, colour)
    one.set_alpha(None)
    for index in range(count):
        sprite.blit(one, (round(index * w / count), 0))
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


def rosette(w: int, h: int, colour: Colour) -> Surface:
    """The alpona, in one colour."""
    sprite = picture("alpona", w, h)
    sprite.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite

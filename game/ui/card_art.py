"""Card faces and backs, drawn at the exact size that they are shown."""

from functools import lru_cache

import pygame
from pygame import Surface
from pygame.transform import flip, smoothscale

from game.engine.cards import NAMES, NO_TRUMP, POINTS, RANKS, SUIT_SIGNS
from game.ui import paint, palette
from game.ui.palette import Colour
from game.ui.text import glyph

ASPECT = 1.42
# A face is a card, or one of these.
BACK = -1
TRUMP_CARD = 32  # plus the suit, or NO_TRUMP
PEEKED = 40  # likewise: a back, with the suit that the bidder knows to be under it

_SIDES = [(x, y) for x in (0, 1) for y in (0, 1 / 3, 2 / 3, 1)]
_SIX = [(x, y) for y in (0, 0.5, 1) for x in (0, 1)]
_PIPS = {
    "7": [*_SIX, (0.5, 0.25)],
    "8": [*_SIX, (0.5, 0.25), (0.5, 0.75)],
    "9": [*_SIDES, (0.5, 0.5)],
    "10": [*_SIDES, (0.5, 1 / 6), (0.5, 5 / 6)],
}
_SMALL = 48  # in layout units: below this a card shows only its index


def margin(w: int) -> int:
    """The room round a card's sprite for its shadow."""
    return max(1, round(w * 0.04))


def height(w: int) -> int:
    return round(w * ASPECT)


@lru_cache(maxsize=8)
def _stock(w: int) -> Surface:
    m, h, radius = margin(w), height(w), max(2, round(w * 0.085))
    sprite = paint.box(w + 2 * m, h + 2 * m, radius + m, (0, 0, 0, 26))
    sprite.blit(paint.box(w + m, h + m, radius + m // 2, (0, 0, 0, 50)), (m // 2, m))
    sprite.blit(paint.box(w, h, radius, palette.IVORY, palette.DARK_SAND, 1), (m, m))
    return sprite


@lru_cache(maxsize=32)
def _pip(suit: int, size: float, ink: Colour) -> Surface:
    return glyph("symbols", size / 0.7, (SUIT_SIGNS + "✕")[suit], ink)


@lru_cache(maxsize=4)
def _garland(across: int) -> Surface:
    return paint.rosette(across, across, palette.DARK_GOLD)


def _put(face: Surface, sprite: Surface, x: float, y: float, both_ends: bool = False) -> None:
    """Centre a sprite at shares of the face's width and height."""
    w, h = face.get_size()
    place = sprite.get_rect(center=(round(x * w), round(y * h)))
    face.blit(sprite, place)
    if both_ends:
        face.blit(flip(sprite, True, True), (w - place.right, h - place.bottom))


def card(shown: int, w: int, unit: float, four_colour: bool, dim: bool, marked: bool) -> Surface:
    sprite, m = _stock(w).copy(), margin(w)
    face = sprite.subsurface((m, m, w, height(w)))
    inks = (*palette.SUIT_INKS[four_colour], palette.TEAL)
    if shown == BACK or shown >= PEEKED:
        rim = max(1, round(w * 0.055))
        back = paint.picture("back", w - 2 * rim, face.height - 2 * rim)
        back.set_alpha(None)
        face.blit(back, (rim, rim))
        if shown >= PEEKED:
            across = round(w * 0.78)
            _put(face, paint.box(across, across, across, palette.IVORY), 0.5, 0.5)
            _put(face, _pip(shown - PEEKED, w * 0.48, inks[shown - PEEKED]), 0.5, 0.5)
    elif shown >= TRUMP_CARD:
        suit = shown - TRUMP_CARD
        _put(face, _pip(suit, w * (0.6 if suit == NO_TRUMP else 0.72), inks[suit]), 0.5, 0.5)
    elif w < _SMALL * unit:
        _put(face, _rank(shown, w * 0.74, w * 0.8, inks[shown >> 3]), 0.5, 0.29)
        _put(face, _pip(shown >> 3, w * 0.52, inks[shown >> 3]), 0.5, 0.72)
    else:
        _picture(face, shown, inks[shown >> 3])
        _put(face, _rank(shown, w * 0.41, w * 0.27, inks[shown >> 3]), 0.17, 0.135, both_ends=True)
        _put(face, _pip(shown >> 3, w * 0.23, inks[shown >> 3]), 0.17, 0.335, both_ends=True)
        if marked and POINTS[shown]:
            _mark_points(face, POINTS[shown])
    if dim:
        sprite.fill((160, 170, 170), special_flags=pygame.BLEND_RGB_MULT)
    return sprite


def _rank(shown: int, size: float, widest: float, ink: Colour) -> Surface:
    sprite = glyph("heavy", size, RANKS[shown & 7], ink)
    return smoothscale(sprite, (round(widest), sprite.height)) if sprite.width > widest else sprite


def _picture(face: Surface, shown: int, ink: Colour) -> None:
    (w, h), rank, suit = face.get_size(), RANKS[shown & 7], shown >> 3
    if rank in _PIPS:
        pip = _pip(suit, w * 0.165, ink)
        inverted = flip(pip, True, True)
        for x, y in _PIPS[rank]:
            across = 0.5 + (x - 0.5) * 0.215
            _put(face, inverted if y > 0.5 else pip, across, 0.155 + y * 0.69)
    elif rank == "A":
        _put(face, _garland(round(w * 0.66)), 0.5, 0.5)
        _put(face, paint.box(round(w * 0.4), round(w * 0.4), w, palette.IVORY), 0.5, 0.5)
        _put(face, _pip(suit, w * 0.34, ink), 0.5, 0.5)
    else:
        half = paint.picture(NAMES[shown], w - 2 * round(w * 0.075), round(h * 0.455))
        left = (w - half.width) // 2
        face.blit(half, (left, h // 2 - half.height))
        face.blit(flip(half, True, True), (left, h // 2))


def _mark_points(face: Surface, points: int) -> None:
    """A coin at the foot of the edge that shows in a fan."""
    across = round(face.width * 0.27)
    coin = paint.box(across, across, across, palette.GOLD, palette.DARK_GOLD, max(1, across // 16))
    _put(coin, glyph("heavy", across * 0.9, str(points), palette.INK), 0.5, 0.5)
    _put(face, coin, 0.18, 0.87)


def six(w: int, pips: int, red: bool) -> Surface:
    """A scoring six, with a face-down card slid over all but `pips` of its pips."""
    sprite, m = _stock(w).copy(), margin(w)
    face = sprite.subsurface((m, m, w, height(w)))
    pip = _pip(int(red), w * 0.34, palette.SUIT_INKS[False][red])
    for x, y in _SIX[:pips]:
        _put(face, pip, 0.29 + x * 0.42, 0.19 + y * 0.31)
    top = round(face.height * (0.03, 0.35, 0.66, 1)[(pips + 1) // 2])
    cover = paint.picture("back", w - 2, face.height - 2)
    face.blit(cover, (1, top), (0, 0, w, face.height - top - 1))
    return sprite


def tilted(w: int, h: int, shown: int, width: int, four_colour: bool, degrees: float) -> Surface:
    """A card at an angle, in the middle of a sprite. Drawn large, since rotating softens it."""
    turned = pygame.transform.rotozoom(
        card(shown, 2 * width, 0, four_colour, False, False), -degrees, 1
    )
    small = smoothscale(turned, (turned.width // 2, turned.height // 2))
    sprite = paint.blank(w, h)
    small.set_alpha(None)
    sprite.blit(small, small.get_rect(center=(w // 2, h // 2)))
    return sprite

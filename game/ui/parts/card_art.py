"""Card faces and backs, drawn at the exact size that they are shown."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.transform import flip, smoothscale

from game.engine.cards import Card, Suit, Trump
from game.ui.kit import paint, theme
from game.ui.kit.text import glyph
from game.ui.kit.theme import Colour, Inks

ASPECT = 1.42


class TrumpSign(NamedTuple):
    """The card that stands for the trump. Face down, it shows its suit to the bidder."""

    trump: Trump
    face_up: bool


Face = Card | TrumpSign | None
BACK = None

_SIDES = [(x, y) for x in (-1, 1) for y in (0, 1 / 3, 2 / 3, 1)]
_SIX = [(x, y) for x in (-1, 1) for y in (0, 0.5, 1)]
_PIPS = {
    "7": [*_SIX, (0, 0.25)],
    "8": [*_SIX, (0, 0.25), (0, 0.75)],
    "9": [*_SIDES, (0, 0.5)],
    "10": [*_SIDES, (0, 1 / 6), (0, 5 / 6)],
}
_SMALL = 48  # in layout units: below this a card shows only its index
_INDEX = 0.15  # the middle of the index's column, as a share of the width
_VEIL = (233, 219, 188, 140)  # over a card that cannot be played: warm, since grey looks dirty
_INDIGO = (35, 47, 107, 255)  # the field of a black trump
_GHOST = 30  # the opacity of a pip that a six has not scored


def margin(w: int) -> int:
    """The room round a card's sprite for its shadow."""
    return max(1, round(w * 0.04))


def height(w: int) -> int:
    return round(w * ASPECT)


def _radius(w: int) -> int:
    return max(2, round(w * 0.085))


@lru_cache(maxsize=8)
def _stock(w: int, h: int) -> Surface:
    """Blank card on a shadow that stops short of the sprite's edge, so that it turns cleanly."""
    m, radius = margin(min(w, h)), _radius(min(w, h))
    sprite = paint.blank(w + 2 * m, h + 2 * m)
    for spread, alpha in ((m - 1, 20), (m // 2, 34)):
        shadow = paint.box(
            w + 2 * spread, h + spread + spread // 2, radius + spread, (0, 0, 0, alpha)
        )
        sprite.blit(shadow, (m - spread, m - spread // 2))
    sprite.blit(paint.box(w, h, radius, theme.IVORY, theme.DARK_SAND, 1), (m, m))
    return sprite


@lru_cache(maxsize=48)
def _pip(suit: Trump, size: int, ink: Colour) -> Surface:
    sprite = paint.picture(f"sign-{suit.name[0]}", size, size)
    sprite.fill(ink, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


@lru_cache(maxsize=8)
def _picture(name: str, w: int, h: int) -> Surface:
    """For the pictures that several cards share."""
    return paint.picture(name, w, h)


def _put(face: Surface, sprite: Surface, x: float, y: float) -> None:
    """Centre a sprite at shares of the face's width and height."""
    w, h = face.get_size()
    face.blit(sprite, (round(x * w - sprite.width / 2), round(y * h - sprite.height / 2)))


def _put_pip(face: Surface, suit: Trump, size: float, ink: Colour, x: float, y: float) -> None:
    _put(face, _pip(suit, round(size * face.width), ink), x, y)


def is_face_up(shown: Face) -> bool:
    return shown.face_up if isinstance(shown, TrumpSign) else shown is not BACK


def card(
    shown: Face, w: int, unit: float, inks: Inks, dim: bool, marked: bool, back: str = "back"
) -> Surface:
    h, m = height(w), margin(w)
    sprite = _stock(w, h).copy()
    face = sprite.subsurface((m, m, w, h))
    rim, is_small = max(1, round(w * 0.05)), w < _SMALL * unit
    if not is_face_up(shown):
        face.blit(_picture(back, w - 2 * rim, h - 2 * rim), (rim, rim))
    if isinstance(shown, TrumpSign):
        ink = (*inks, theme.TEAL)[shown.trump]
        if not shown.face_up:
            across = round(w * 0.72)
            seal = paint.box(across, across, across, theme.IVORY, theme.GOLD, max(1, w // 30))
            _put(face, seal, 0.5, 0.5)
            _put_pip(face, shown.trump, 0.48, ink, 0.5, 0.5)
        elif is_small:
            _put_pip(face, shown.trump, 0.74, ink, 0.5, 0.5)
        else:
            _emblem(face, shown.trump, ink, rim)
    elif shown is not None:
        ink = inks[shown.suit]
        if is_small:
            _put(face, _rank(shown, w * 0.74, w * 0.8, ink), 0.5, 0.29)
            _put_pip(face, shown.suit, 0.54, ink, 0.5, 0.72)
        else:
            _figure(face, shown, ink)
            _indices(face, shown, ink, marked)
    if dim:
        face.blit(paint.box(w, h, _radius(w), _VEIL))
    return sprite


def _emblem(face: Surface, trump: Trump, ink: Colour, rim: int) -> None:
    """The trump, turned up: its sign in a gold lotus, on a field of its own colour."""
    w, h = face.get_size()
    field = _INDIGO if ink == theme.BLACK else ink
    _put(face, paint.box(w - 2 * rim, h - 2 * rim, rim, field), 0.5, 0.5)
    rule = paint.box(w - 4 * rim, h - 4 * rim, rim // 2, field, theme.GOLD, max(1, w // 80))
    _put(face, rule, 0.5, 0.5)
    for x in (0.2, 0.8):
        for y in (0.145, 0.855):
            _put_pip(face, trump, 0.11, theme.GOLD, x, y)
    _put(face, _picture("wreath", round(w * 0.88), round(w * 0.88)), 0.5, 0.5)
    _put_pip(face, trump, 0.4, ink, 0.5, 0.5)


def _rank(shown: Card, size: float, widest: float, ink: Colour) -> Surface:
    sprite = glyph("heavy", size, shown.rank, ink)
    return smoothscale(sprite, (round(widest), sprite.height)) if sprite.width > widest else sprite


def _indices(face: Surface, shown: Card, ink: Colour, marked: bool) -> None:
    w = face.width
    _put(face, _rank(shown, w * 0.4, w * 0.245, ink), _INDEX, 0.13)
    _put_pip(face, shown.suit, 0.185, ink, _INDEX, 0.31)
    # The far index is small and upright, since a nine on its head is a six.
    _put(face, _rank(shown, w * 0.24, w * 0.17, ink), 0.87, 0.905)
    _put_pip(face, shown.suit, 0.12, ink, 0.87, 0.79)
    for i in range(shown.points if marked else 0):
        x = _INDEX + (i - (shown.points - 1) / 2) * 0.072
        _put_pip(face, Suit.DIAMONDS, 0.085, theme.DARK_GOLD, x, 0.415)


def _figure(face: Surface, shown: Card, ink: Colour) -> None:
    (w, h), rank, suit = face.get_size(), shown.rank, shown.suit
    if rank in _PIPS:
        pip = _pip(suit, round(w * 0.2), ink)
        inverted = flip(pip, True, True)
        for x, y in _PIPS[rank]:
            _put(face, inverted if y > 0.5 else pip, 0.54 + x * 0.145, 0.14 + y * 0.72)
    elif rank == "A":
        _put(face, _picture("wreath", round(w * 0.7), round(w * 0.7)), 0.53, 0.55)
        _put_pip(face, suit, 0.32, ink, 0.53, 0.55)
    else:
        half = paint.picture(shown.name, w - 2 * round(w * 0.055), round(h * 0.465))
        left = (w - half.width) // 2
        face.blit(half, (left, h // 2 - half.height))
        face.blit(flip(half, True, True), (left, h // 2))


def six(w: int, pips: int, red: bool) -> Surface:
    """A scoring six on its side, `w` tall, inked from the left as far as `pips`."""
    across, m = height(w), margin(w)
    sprite = _stock(across, w).copy()
    face = sprite.subsurface((m, m, across, w))
    suit, ink = (Suit.HEARTS, theme.RED) if red else (Suit.SPADES, theme.BLACK)
    for i in range(6):
        colour = ink if i < pips else (*ink[:3], _GHOST)
        _put_pip(face, suit, 0.22, colour, 0.2 + i // 2 * 0.3, 0.28 + i % 2 * 0.44)
    return sprite

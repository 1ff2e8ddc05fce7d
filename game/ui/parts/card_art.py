"""Card faces and backs, drawn at the exact size that they are shown."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.transform import flip, smoothscale

from game.engine.cards import NO_TRUMP, Card, Suit, Trump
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
    sprite.blit(paint.box(w, h, radius, theme.IVORY, theme.DARK_SAND, 1), (m, m))
    return sprite


@lru_cache(maxsize=32)
def _pip(suit: Trump, size: float, ink: Colour) -> Surface:
    return glyph("symbols", size / 0.7, "✕" if suit is NO_TRUMP else suit.sign, ink)


@lru_cache(maxsize=4)
def _garland(across: int) -> Surface:
    return paint.rosette(across, across, theme.DARK_GOLD)


def _put(face: Surface, sprite: Surface, x: float, y: float, both_ends: bool = False) -> None:
    """Centre a sprite at shares of the face's width and height."""
    w, h = face.get_size()
    place = sprite.get_rect(center=(round(x * w), round(y * h)))
    face.blit(sprite, place)
    if both_ends:
        face.blit(flip(sprite, True, True), (w - place.right, h - place.bottom))


def is_face_up(shown: Face) -> bool:
    return shown.face_up if isinstance(shown, TrumpSign) else shown is not BACK


def card(shown: Face, w: int, unit: float, inks: Inks, dim: bool, marked: bool) -> Surface:
    sprite, m = _stock(w).copy(), margin(w)
    face = sprite.subsurface((m, m, w, height(w)))
    if not is_face_up(shown):
        rim = max(1, round(w * 0.055))
        back = paint.picture("back", w - 2 * rim, face.height - 2 * rim)
        back.set_alpha(None)
        face.blit(back, (rim, rim))
    if isinstance(shown, TrumpSign):
        _trump_sign(face, shown, (*inks, theme.TEAL)[shown.trump])
    elif shown is not None:
        _face(face, shown, inks[shown.suit], is_small=w < _SMALL * unit, marked=marked)
    if dim:
        sprite.fill((160, 170, 170), special_flags=pygame.BLEND_RGB_MULT)
    return sprite


def _trump_sign(face: Surface, sign: TrumpSign, ink: Colour) -> None:
    size = 0.6 if sign.trump is NO_TRUMP else 0.72
    if not sign.face_up:
        across, size = round(face.width * 0.78), 0.48
        _put(face, paint.box(across, across, across, theme.IVORY), 0.5, 0.5)
    _put(face, _pip(sign.trump, face.width * size, ink), 0.5, 0.5)


def _face(face: Surface, shown: Card, ink: Colour, is_small: bool, marked: bool) -> None:
    w = face.width
    if is_small:
        _put(face, _rank(shown, w * 0.74, w * 0.8, ink), 0.5, 0.29)
        _put(face, _pip(shown.suit, w * 0.52, ink), 0.5, 0.72)
        return
    _picture(face, shown, ink)
    _put(face, _rank(shown, w * 0.41, w * 0.27, ink), 0.17, 0.135, both_ends=True)
    _put(face, _pip(shown.suit, w * 0.23, ink), 0.17, 0.335, both_ends=True)
    if marked and shown.points:
        _mark_points(face, shown.points)


def _rank(shown: Card, size: float, widest: float, ink: Colour) -> Surface:
    sprite = glyph("heavy", size, shown.rank, ink)
    return smoothscale(sprite, (round(widest), sprite.height)) if sprite.width > widest else sprite


def _picture(face: Surface, shown: Card, ink: Colour) -> None:
    (w, h), rank, suit = face.get_size(), shown.rank, shown.suit
    if rank in _PIPS:
        pip = _pip(suit, w * 0.165, ink)
        inverted = flip(pip, True, True)
        for x, y in _PIPS[rank]:
            across = 0.5 + (x - 0.5) * 0.215
            _put(face, inverted if y > 0.5 else pip, across, 0.155 + y * 0.69)
    elif rank == "A":
        _put(face, _garland(round(w * 0.66)), 0.5, 0.5)
        _put(face, paint.box(round(w * 0.4), round(w * 0.4), w, theme.IVORY), 0.5, 0.5)
        _put(face, _pip(suit, w * 0.34, ink), 0.5, 0.5)
    else:
        half = paint.picture(shown.name, w - 2 * round(w * 0.075), round(h * 0.455))
        left = (w - half.width) // 2
        face.blit(half, (left, h // 2 - half.height))
        face.blit(flip(half, True, True), (left, h // 2))


def _mark_points(face: Surface, points: int) -> None:
    """A coin at the foot of the edge that shows in a fan."""
    across = round(face.width * 0.27)
    coin = paint.box(across, across, across, theme.GOLD, theme.DARK_GOLD, max(1, across // 16))
    _put(coin, glyph("heavy", across * 0.9, str(points), theme.INK), 0.5, 0.5)
    _put(face, coin, 0.18, 0.87)


def six(w: int, pips: int, red: bool) -> Surface:
    """A scoring six, with a face-down card slid over all but `pips` of its pips."""
    sprite, m = _stock(w).copy(), margin(w)
    face = sprite.subsurface((m, m, w, height(w)))
    pip = _pip(Suit.HEARTS if red else Suit.SPADES, w * 0.34, theme.RED if red else theme.BLACK)
    for x, y in _SIX[:pips]:
        _put(face, pip, 0.29 + x * 0.42, 0.19 + y * 0.31)
    top = round(face.height * (0.03, 0.35, 0.66, 1)[(pips + 1) // 2])
    cover = paint.picture("back", w - 2, face.height - 2)
    face.blit(cover, (1, top), (0, 0, w, face.height - top - 1))
    return sprite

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
    """The card that stands for the trump. Face down it is gold, with the suit for its chooser."""

    trump: Trump | None
    face_up: bool


Face = Card | TrumpSign | None
BACK = None
SEALED = TrumpSign(None, False)

_SIDES = [(x, y) for x in (-1, 1) for y in (0, 1 / 3, 2 / 3, 1)]
_SIX = [(x, y) for x in (-1, 1) for y in (0, 0.5, 1)]
_PIPS = {
    "7": [*_SIX, (0, 0.25)],
    "8": [*_SIX, (0, 0.25), (0, 0.75)],
    "9": [*_SIDES, (0, 0.5)],
    "10": [*_SIDES, (0, 1 / 6), (0, 5 / 6)],
}
_SMALL = 48  # in layout units: below this a card shows only its index
_INDEX = 0.16  # the middle of the index's column, as a share of the width
_VEIL = (255, 255, 255, 120)  # over a card that has no power: any tint looks dirty
# Behind the pips, by suit, as behind the courts.
_GROUNDS = ((223, 235, 245, 255), (253, 228, 219, 255), (254, 240, 198, 255), (228, 240, 210, 255))
_RULE = (211, 156, 70, 255)
_BEAD = (201, 130, 26, 255)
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
    spreads = range(m - 1, 0, -max(1, m // 5))
    for spread in spreads:
        size, shade = (w + 2 * spread, h + spread + spread // 2), (0, 0, 0, 70 // len(spreads))
        paint.lay(sprite, paint.box(*size, radius + spread, shade), (m - spread, m - spread // 2))
    paint.lay(sprite, paint.box(w, h, radius, theme.IVORY, theme.DARK_SAND, 1), (m, m))
    return sprite


@lru_cache(maxsize=48)
def _pip(suit: Trump, size: int, ink: Colour) -> Surface:
    sprite = paint.picture(f"sign-{suit.name[0]}", size, size)
    sprite.fill(ink, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


@lru_cache(maxsize=8)
def _shared(name: str, w: int, h: int) -> Surface:
    """A picture that several cards use."""
    return paint.picture(name, w, h)


@lru_cache(maxsize=4)
def _tracery(across: int, colour: Colour) -> Surface:
    return paint.rosette(across, across, colour)


def _put(face: Surface, sprite: Surface, x: float, y: float) -> None:
    """Centre a sprite at shares of the face's width and height."""
    w, h = face.get_size()
    paint.lay(face, sprite, (round(x * w - sprite.width / 2), round(y * h - sprite.height / 2)))


def _put_pip(face: Surface, suit: Trump, size: float, ink: Colour, x: float, y: float) -> None:
    _put(face, _pip(suit, round(size * face.width), ink), x, y)


def is_face_up(shown: Face) -> bool:
    return shown.face_up if isinstance(shown, TrumpSign) else shown is not BACK


def card(shown: Face, w: int, unit: float, inks: Inks, marked: bool, back: str = "back") -> Surface:
    h, m = height(w), margin(w)
    sprite = _stock(w, h).copy()
    face = sprite.subsurface((m, m, w, h))
    rim, is_small = max(1, round(w * 0.05)), w < _SMALL * unit
    if shown is BACK:
        paint.lay(face, _shared(back, w - 2 * rim, h - 2 * rim), (rim, rim))
    elif isinstance(shown, TrumpSign):
        ink = theme.GOLD if shown.trump is None else (*inks, theme.TEAL)[shown.trump]
        if shown.trump is None or not shown.face_up:
            _sealed(face, shown.trump, ink, rim)
        elif is_small:
            _put_pip(face, shown.trump, 0.74, ink, 0.5, 0.5)
        else:
            _emblem(face, shown.trump, ink, rim)
    else:
        ink = inks[shown.suit]
        if is_small:
            _put(face, _rank(shown, w * 0.74, w * 0.8, ink), 0.5, 0.29)
            _put_pip(face, shown.suit, 0.54, ink, 0.5, 0.72)
        else:
            (_court if shown.rank in "JQK" else _number)(face, shown, ink)
            _index(face, shown, ink, marked)
    return sprite


def veil(card: Surface, w: int) -> None:
    paint.lay(card, _veil(w), (margin(w), margin(w)))


@lru_cache(maxsize=2)
def _veil(w: int) -> Surface:
    return paint.box(w, height(w), _radius(w), _VEIL)


def _sealed(face: Surface, trump: Trump | None, ink: Colour, rim: int) -> None:
    """The hidden trump: gold leaf under a seal, unlike any other card."""
    w, h = face.get_size()
    line, across = max(1, w // 40), round(w * 0.66)
    _put(face, paint.box(w, h, _radius(w), theme.GOLD, theme.DARK_GOLD, line), 0.5, 0.5)
    field = face.subsurface(face.get_rect().inflate(-2 * rim, -2 * rim))
    _put(field, _tracery(round(h * 1.05), theme.DARK_MADDER), 0.5, 0.5)
    wax = theme.NIGHT if trump is None else theme.IVORY
    _put(face, paint.box(across, across, across, wax, theme.DARK_MADDER, line), 0.5, 0.5)
    if trump is None:
        _put(face, glyph("heavy", w * 0.62, "?", ink), 0.5, 0.5)
    else:
        _put_pip(face, trump, 0.42, ink, 0.5, 0.5)


def _emblem(face: Surface, trump: Trump, ink: Colour, rim: int) -> None:
    """The trump, turned up: its sign in a gold lotus, on a field of its own colour."""
    w, h = face.get_size()
    colour = _INDIGO if ink == theme.BLACK else ink
    _put(face, paint.box(w - 2 * rim, h - 2 * rim, rim, colour), 0.5, 0.5)
    line = max(1, w // 80)
    field = paint.box(w - 3 * rim, h - 3 * rim, rim // 2, colour, theme.GOLD, line)
    within = field.subsurface(field.get_rect().inflate(-2 * line, -2 * line))
    _put(within, _tracery(field.height, (*theme.GOLD[:3], 170)), 0.5, 0.5)
    _put(face, field, 0.5, 0.5)
    for x in (0.165, 0.835):
        for y in (0.115, 0.885):
            _put_pip(face, trump, 0.1, theme.IVORY, x, y)
    _put(face, _shared("wreath", round(w * 0.82), round(w * 0.82)), 0.5, 0.5)
    _put_pip(face, trump, 0.38, ink, 0.5, 0.5)


def _rank(shown: Card, size: float, widest: float, ink: Colour) -> Surface:
    sprite = glyph("heavy", size, shown.rank, ink)
    return smoothscale(sprite, (round(widest), sprite.height)) if sprite.width > widest else sprite


def _index(face: Surface, shown: Card, ink: Colour, marked: bool) -> None:
    w = face.width
    _put(face, _rank(shown, w * 0.39, w * 0.235, ink), _INDEX, 0.14)
    _put_pip(face, shown.suit, 0.19, ink, _INDEX, 0.32)
    if marked and shown.points:
        across = max(3, round(w * 0.05))
        bead, step = paint.box(across, across, across, _BEAD), across + max(1, across // 3)
        for i in range(shown.points):
            _put(face, bead, _INDEX + (i - (shown.points - 1) / 2) * step / w, 0.422)


def _court(face: Surface, shown: Card, ink: Colour) -> None:
    w, h = face.get_size()
    half = paint.picture(shown.name, w - 2 * round(w * 0.05), round(h * 0.465))
    left = (w - half.width) // 2
    paint.lay(face, half, (left, h // 2 - half.height))
    paint.lay(face, flip(half, True, True), (left, h // 2))
    _put(face, _rank(shown, w * 0.28, w * 0.18, ink), 1 - _INDEX, 0.89)
    _put_pip(face, shown.suit, 0.15, ink, 1 - _INDEX, 0.75)


def _number(face: Surface, shown: Card, ink: Colour) -> None:
    """Draw a number card. It has one index, since a second would turn a nine into a six."""
    w, h = face.get_size()
    rim = round(w * 0.057)
    left = round(w * 0.295)
    panel = paint.box(
        w - rim - left,
        h - 2 * rim,
        round(w * 0.04),
        _GROUNDS[shown.suit],
        _RULE,
        max(1, round(w / 125)),
    )
    if shown.rank == "A":
        _put(panel, _tracery(panel.height - rim, _RULE), 0.5, 0.5)
        _put(panel, _shared("wreath", panel.width, panel.width), 0.5, 0.5)
        _put_pip(panel, shown.suit, 0.48, ink, 0.5, 0.5)
    for x, y in _PIPS.get(shown.rank, ()):
        _put_pip(panel, shown.suit, 0.31, ink, 0.5 + x * 0.275, 0.115 + y * 0.77)
    paint.lay(face, panel, (left, rim))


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

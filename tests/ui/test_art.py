"""The pictures are all there, differ where they should, and are light enough to download."""

from itertools import combinations

import pygame
import pytest

from game import ASSETS
from game.engine.cards import CARDS, PACK, TRUMPS
from game.ui.kit import paint, theme
from game.ui.parts import card_art
from game.ui.parts.card_art import BACK, TrumpSign

ART = ASSETS / "art"
CAST = ["rabbit", "goat", "monkey", "tortoise", "cat", "peacock", "owl", "elephant", "tiger"]
MOODS = {
    name: [f"faces/{name}", *(f"later/{name}-{mood}" for mood in ("glad", "sad", "startled"))]
    for name in CAST
}
PEOPLE = ["faces/person", *(f"later/person-{number}" for number in range(1, 9))]
COURTS = [rank + suit for rank in "JQK" for suit in "SHDC"]
BACKS = ["back", "later/back-indigo", "later/back-kantha", "later/back-peacock"]


@pytest.fixture(autouse=True)
def _display():
    pygame.display.init()
    pygame.font.init()
    if pygame.display.get_surface() is None:
        pygame.display.set_mode((1, 1))


def painted(shown, w=80, dim=False, marked=False):
    card = card_art.card(shown, w, 1, theme.TWO_INKS, marked)
    if dim:
        card_art.veil(card, w)
    return card


def ink_line(name):
    """Where a picture is darkest, which a change of colours would not move."""
    return pygame.mask.from_threshold(paint.picture(name, 128, 128), theme.INK, (30, 30, 30, 255))


def test_every_portrait_fills_a_circle():
    for name in [*PEOPLE, *(name for moods in MOODS.values() for name in moods)]:
        picture = paint.art(name)
        assert picture.size == (256, 256)
        assert pygame.mask.from_surface(picture).count() == pytest.approx(3.1416 * 128**2, rel=0.01)


@pytest.mark.parametrize("names", [COURTS, PEOPLE, *MOODS.values()], ids=lambda names: names[0])
def test_pictures_are_different_drawings(names):
    lines = {name: ink_line(name) for name in names}
    for (one, first), (other, second) in combinations(lines.items(), 2):
        shared = first.overlap_area(second, (0, 0))
        assert shared < 0.7 * max(first.count(), second.count()), (one, other)


def test_the_art_is_light():
    later = {*(ART / "later").iterdir()}
    first = {*ART.rglob("*.png")} - later - {ART / "icon-512.png"}
    assert ART / "later/petal.png" in later
    assert sum(file.stat().st_size for file in first) <= 235_000
    assert sum(file.stat().st_size for file in later) <= 450_000


@pytest.mark.parametrize("w", [22, 64, 170])
def test_no_two_cards_look_alike(w):
    signs = [TrumpSign(trump, face_up) for trump in TRUMPS for face_up in (True, False)]
    sprites = [painted(shown, w) for shown in (*PACK, *signs)]
    sprites += [card_art.card(BACK, w, 1, theme.TWO_INKS, False, back) for back in BACKS]
    assert len({pygame.image.tobytes(sprite, "RGBA") for sprite in sprites}) == len(sprites)


def test_points_are_counted_in_the_strip_that_a_fan_shows():
    for card in PACK:
        plain, marked = painted(card), painted(card, marked=True)
        changed = pygame.mask.from_threshold(plain, 0, (1, 1, 1, 255), marked)
        changed.invert()
        marks = changed.get_bounding_rects()
        assert len(marks) == card.points
        assert all(mark.right < plain.width / 2 for mark in marks)


@pytest.mark.parametrize("dim", [False, True])
def test_a_card_has_a_clear_border_to_turn_in(dim):
    sprite = painted(CARDS["9C"], dim=dim)
    assert sprite.get_rect().inflate(-2, -2).contains(sprite.get_bounding_rect())


@pytest.mark.parametrize("pips", range(7))
def test_a_six_inks_separate_pips_from_the_left(pips):
    sprite, m = card_art.six(40, pips, True), card_art.margin(40)
    assert sprite.size == (card_art.height(40) + 2 * m, 40 + 2 * m)
    inked = pygame.mask.from_threshold(sprite, theme.RED, (60, 60, 60, 255)).get_bounding_rects()
    across = sorted((pip.centerx - m) / card_art.height(40) for pip in inked)
    assert across == pytest.approx([0.2, 0.2, 0.5, 0.5, 0.8, 0.8][:pips], abs=0.03)

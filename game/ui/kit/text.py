"""Fonts, and text split into runs by script, since SDL_ttf has no fallback. Sizes are pixels."""

import json
import re
import unicodedata
from functools import cache, lru_cache

import pygame

from game import ASSETS
from game.letters import JOINERS, letters_in
from game.ui.kit.theme import Colour
from game.words import FETCHED_FONTS, LANGUAGES, has_language

MISSING = "□"
_JOINED_BOX = re.compile(f"{MISSING}[{JOINERS}]+")
# The Malayalam font would join these to the first half of a doubled consonant, and so split it.
_BEFORE_DOUBLED = re.compile(r"(?<=[യഴ]്)(?=(.)്\1)")
_NON_JOINER = "\u200c"
_SCRIPTS = {"bengali": "Beng", "devanagari": "Deva", "malayalam": "Mlym"}
_ORDER = ("symbols", "latin", *_SCRIPTS)


@cache
def _listed() -> dict[str, str]:
    listed: dict[str, str] = json.loads((ASSETS / "fonts/letters.json").read_text("utf-8"))
    return listed


@cache
def _letters() -> dict[str, frozenset[str]]:
    listed = _listed()
    absent = {FETCHED_FONTS[language] for language in _unfetched()}
    return {face: frozenset(() if face in absent else listed[face]) for face in ("heavy", *_ORDER)}


@cache
def _unfetched() -> tuple[str, ...]:
    return tuple(language for language in FETCHED_FONTS if not has_language(language))


def find_fonts() -> None:
    """Look for the fonts again, since one has been fetched."""
    for remembered in (_unfetched, _letters, runs, width, wrap):
        remembered.cache_clear()


@lru_cache(maxsize=64)
def font(face: str, size: int) -> pygame.font.Font:
    loaded = pygame.font.Font(str(ASSETS / f"fonts/{face}.ttf"), max(1, size))
    if face in _SCRIPTS:
        loaded.set_script(_SCRIPTS[face])
    return loaded


def can_draw(letter: str) -> bool:
    return any(letter in letters for letters in _letters().values())


def language_needed(text: str) -> str:
    """A language not yet fetched whose font would draw more of the text, if there is one."""
    lacking = {letter for letter in text if not can_draw(letter)}
    return next((each for each in _unfetched() if lacking & {*_listed()[FETCHED_FONTS[each]]}), "")


def drawable(text: str) -> str:
    """The text as it can be drawn: a missing letter loses its accents, or becomes a box."""

    def nearest(letter: str) -> str:
        parts = unicodedata.normalize("NFKD", letter)
        bare = "".join(part for part in parts if can_draw(part))
        return bare or ("" if unicodedata.category(letter) in ("Mn", "Cf") else MISSING)

    drawn = "".join(letter if can_draw(letter) else nearest(letter) for letter in text)
    return _JOINED_BOX.sub(MISSING, drawn)


@lru_cache(maxsize=512)
def runs(text: str, heavy: bool) -> tuple[tuple[str, str], ...]:
    """(face, text) pieces. A language that is not here yet has a small font for its own name."""
    for language in _unfetched():
        before, name, after = text.partition(LANGUAGES[language])
        if name:
            named = f"{FETCHED_FONTS[language]}-name", name
            return *runs(before, heavy), named, *runs(after, heavy)
    letters, order = _letters(), ("heavy", *_ORDER) if heavy else _ORDER
    found: list[tuple[str, str]] = []
    for letter in drawable(_BEFORE_DOUBLED.sub(_NON_JOINER, text)):
        if found and letter in letters[found[-1][0]] and (found[-1][0] != "latin" or not heavy):
            found[-1] = found[-1][0], found[-1][1] + letter
        else:
            found.append((next(face for face in order if letter in letters[face]), letter))
    return tuple(found)


@lru_cache(maxsize=512)
def run_width(face: str, size: int, text: str) -> int:
    return font(face, size).size(text)[0]


@lru_cache(maxsize=512)
def width(text: str, size: int, heavy: bool = False) -> int:
    return sum(run_width(face, size, run) for face, run in runs(text, heavy))


@lru_cache(maxsize=512)
def wrap(text: str, size: int, limit: int, heavy: bool = False) -> tuple[str, ...]:
    """Lines broken at spaces. A single word may still be too wide."""
    if width(text, size, heavy) <= limit:
        return (text,)
    lines, used, space = [""], 0, 0
    for word in text.split(" "):
        needed = width(word, size, heavy)
        if lines[-1] and used + space + needed > limit:
            lines.append("")
        used = used + space + needed if lines[-1] else needed
        lines[-1] += f" {word}" if lines[-1] else word
        spaced_by = runs(f"{word} ", heavy)[-1][0]  # each font has a space of its own
        space = run_width(spaced_by, size, " ") + 1
    return tuple(lines)


def elided(text: str, size: int, limit: int, heavy: bool) -> str:
    letters = letters_in(text)
    while letters and width(text, size, heavy) > limit:
        letters.pop()
        text = "".join(letters) + "…"
    return text


def run_sprite(face: str, size: int, text: str, colour: Colour) -> pygame.Surface:
    if not run_width(face, size, text):
        return pygame.Surface((1, 1), pygame.SRCALPHA)
    return font(face, size).render(text, True, colour)


def glyph(face: str, size: float, text: str, colour: Colour) -> pygame.Surface:
    """Text cropped to its ink, for placing exactly on a card."""
    sprite = run_sprite(face, round(size), text, colour)
    return sprite.subsurface(sprite.get_bounding_rect()).convert_alpha()

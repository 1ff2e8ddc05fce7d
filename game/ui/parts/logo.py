"""The game's name under a fan of its four best cards, and the other languages to read it in."""

from functools import partial
from typing import Final

from game.engine.cards import CARDS
from game.ui.kit import theme, widgets
from game.ui.kit.area import Area
from game.ui.kit.languages import Languages
from game.ui.kit.scene import Scene
from game.ui.kit.widgets import TOUCH, Button
from game.ui.parts.card_art import ASPECT
from game.ui.parts.cards import Look, draw_card
from game.words import LANGUAGES

_FAN: Final = ("JS", "9H", "AC", "10D")
_LANGUAGE: Final = 88
_LANGUAGE_IDS: Final = ("language", "language-other", "language-third")


def draw_logo(scene: Scene, area: Area) -> None:
    widest = area.w / 3.7
    size = min(46, area.h / 5)
    w = min(widest, (area.h - size * 1.25 - 28) / 1.7)
    fan, words = area.centred(area.w, w * 1.7 + size * 1.25 + 28).cut_top(w * 1.7, 2)
    for index, name in enumerate(_FAN):
        away = index - 1.5
        place = Area.around(
            fan.cx + away * w * 0.62, fan.cy + (away**2 - 1.3) * w * 0.06, w, w * ASPECT
        )
        draw_card(scene, CARDS[name], place, Look(away * 13))
    title, line = words.cut_top(size * 1.25 + 2)
    scene.text(scene.words("title"), title, size, theme.GOLD, heavy=True)
    scene.text(scene.words("tagline"), line, 14, theme.MIST)


def offer_languages(
    scene: Scene, area: Area, languages: Languages, style: widgets.Style = widgets.QUIET
) -> None:
    """Draw a button for each other language, in its own letters, along the top of the area."""
    here, top = list(LANGUAGES).index(scene.words.language), area.cut_top(TOUCH)[0]
    others = [*LANGUAGES, *LANGUAGES][here + 1 : here + len(LANGUAGES)]
    places = top.centred(min(top.w, _LANGUAGE * len(others)), top.h).columns(len(others))
    for name, code, place in zip(_LANGUAGE_IDS, others, places, strict=True):
        scene.box(place.inset(3, 6), style.fill, 16)
        bare = widgets.BARE._replace(ink=style.ink)
        spec = Button(name, LANGUAGES[code], partial(languages.choose, code), bare)
        widgets.button(scene, place, spec, 14)

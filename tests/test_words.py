import json
import re
import unicodedata
from pathlib import Path
from string import Formatter

import pygame
import pytest
from fontTools.ttLib import TTFont

from game import ASSETS
from game.engine import Rules
from game.engine.rules import OPTIONS, spell
from game.ui.kit import text
from game.ui.parts.naming import rule_line
from game.ui.screens.how_to_play import TOPICS
from game.words import LANGUAGES, Words, catalogue, preferred

BLACK = (0, 0, 0, 255)
ENGLISH = {key: said for key, said in catalogue("en").items() if not key.endswith(".one")}


def ink(said):
    pygame.font.init()
    return pygame.image.tobytes(text.run_sprite("malayalam", 40, said, BLACK), "RGBA")


def blanks(said):
    return {name for _, name, _, _ in Formatter().parse(said) if name}


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
def test_no_string_is_missing_or_left_in_english(language):
    assert catalogue(language).keys() == ENGLISH.keys()
    for key, said in catalogue(language).items():
        assert blanks(said) == blanks(ENGLISH[key]), key
        assert not re.search("[a-z]{3}", re.sub(r"\{\w+\}|Enter", "", said)), key


def test_every_key_that_the_code_names_exists():
    source = "".join(path.read_text("utf-8") for path in Path(ASSETS.parent / "game").rglob("*.py"))
    named = set(re.findall(r'(?:words|phrase)\(\s*"([^"]+)"', source)) | set(
        re.findall(r'"(why\.\w+)"', source)
    )
    assert len(named) > 100 and named <= ENGLISH.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_glyph_is_missing(language):
    letters = json.loads((ASSETS / "fonts/letters.json").read_text("utf-8"))
    for face, listed in letters.items():
        assert set(map(ord, listed)) == set(TTFont(ASSETS / f"fonts/{face}.ttf").getBestCmap())
    used = "".join(
        [*catalogue(language).values(), *LANGUAGES.values(), Words(language).say(-1234567890)]
    )
    assert {letter for letter in used if not text.can_draw(letter)} == set()


@pytest.mark.parametrize(
    ("face", "conjunct"), [("bengali", "ক্ষ"), ("devanagari", "क्ष"), ("malayalam", "പ്പ")]
)
def test_conjuncts_are_shaped_into_one_letter(face, conjunct):
    pygame.font.init()
    apart = text.run_width(face, 40, conjunct[0]) + text.run_width(face, 40, conjunct[2])
    assert text.runs(conjunct, False) == ((face, conjunct),)
    assert text.run_width(face, 40, conjunct) < 0.85 * apart


@pytest.mark.parametrize(
    ("typed", "same"),
    [("അവന്\u200d", "അവൻ"), ("ക\u0d46\u0d3e", "കൊ")],
    ids=["a chillu as older keyboards type it", "a vowel in two parts"],
)
def test_malayalam_is_drawn_the_same_however_it_is_typed(typed, same):
    assert ink(typed) == ink(same)


def test_a_malayalam_vowel_sign_goes_before_its_consonant():
    pygame.font.init()
    sprite = text.run_sprite("malayalam", 40, "കേ", BLACK)
    shapes = pygame.mask.from_surface(sprite).get_bounding_rects()
    sign, consonant = sorted(shapes, key=lambda shape: shape.x)
    assert sign.width < 0.7 * consonant.width


@pytest.mark.parametrize(("word", "end"), [("കമഴ്ത്തി", "ത്തി"), ("അയയ്ക്കൂ", "ക്കൂ")])
def test_a_doubled_consonant_stays_whole_after_another(word, end):
    pygame.font.init()
    apart = text.width(word.removesuffix(end), 40) + text.width(end, 40)
    assert text.width(word, 40) == pytest.approx(apart, abs=2)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_vowel_sign_follows_a_digit_where_it_would_get_a_dotted_circle(language):
    for key, said in catalogue(language).items():
        starts = (run[0] for _, run in text.runs(said, False))
        assert not any(unicodedata.category(start).startswith("M") for start in starts), key


def test_a_letter_that_the_fonts_lack_is_simplified_or_boxed():
    assert text.drawable("Nguyễn 李 Zoë") == "Nguyen □ Zoë"


def test_every_value_of_every_option_is_explained():
    assert sorted(option for options in TOPICS.values() for option in options) == sorted(OPTIONS)
    for option, values in OPTIONS.items():
        lines = {
            rule_line(Words(), Rules().having(option, spell(value)), option) for value in values
        }
        assert len(lines) == len(values)


def test_the_language_comes_from_the_first_tag_that_we_have():
    assert [preferred(tags) for tags in (["ne-NP", "hi-IN", "en"], ["bn_BD.UTF-8"], ["", "C"])] == [
        "hi",
        "bn",
        "en",
    ]

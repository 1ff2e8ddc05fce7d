"""The game's own words in its other languages, put into the English of a record."""

import re
import unicodedata
from functools import cache

from game.engine.cards import SUITS
from game.words import catalogue, has_language

_LETTERS = {
    "bn": "[\u0980-\u09e3]",
    "hi": "[\u0900-\u0963\u0970-\u097f]",
    "ml": "[\u0d00-\u0d63\u0d7a-\u0d7f]",
}
# Older Malayalam keyboards type each of these as a consonant, a virama and a joiner, which is lost.
_OLD_CHILLUS = str.maketrans({"ൺ": "ണ്", "ൻ": "ന്", "ർ": "ര്", "ൽ": "ല്", "ൾ": "ള്"})
# Under these keys, the rest of the key is the record's word: `action.pass` is `pass`.
_SPELT_BY_KEY = ("action", "suit", "rank", "seat", "preset")
_OTHER_KEYS = {
    "status.pair": "pair",
    "trump.is": "trump",
    "action.trump:reverse": "reverse",  # which may follow a suit
    "menu.rules": "Rules",
    "dealer": "Dealer",
}
# What players also call three presets, besides their names on screen.
_ALSO_CALLED = {
    "last-trick": ("শেষ পিঠ", "आख़िरी हाथ", "അവസാന പിടി"),
    "royals": ("সাহেব-বিবি", "शाही जोड़ी", "റോയൽസ്"),
    "twenty-eight": ("টোয়েন্টি-এইট", "अट्ठाईस", "ഇരുപത്തെട്ട്"),
}


def in_english(text: str) -> str:
    """The text with the game's words in English. A language loads only if its letters appear."""
    for language, letter in _LETTERS.items():
        if not text.isascii() and re.search(letter, text) and has_language(language):
            text = _translated(text, language)
    return text


def _translated(text: str, language: str) -> str:
    pattern, english = _phrases(language)
    return pattern.sub(lambda found: english[found[0]], text)


@cache
def _phrases(language: str) -> tuple[re.Pattern[str], dict[str, str]]:
    signs = {suit.letter: suit.sign for suit in SUITS}
    english = {}
    others = [(f"preset.{name}", text) for name, texts in _ALSO_CALLED.items() for text in texts]
    for key, text in [*catalogue(language).items(), *others]:
        kind, _, name = key.partition(".")
        if key in _OTHER_KEYS or (kind in _SPELT_BY_KEY and "." not in name):
            phrase = unicodedata.normalize("NFKC", text.partition("{")[0].strip(" :"))
            phrase = re.sub(r"\d", lambda digit: str(int(digit[0])), phrase)  # as a line has them
            english[phrase] = _OTHER_KEYS.get(key) or signs.get(name, name)
            english[phrase.translate(_OLD_CHILLUS)] = english[phrase]
    longest_first = "|".join(map(re.escape, sorted(filter(None, english), key=len, reverse=True)))
    letter = _LETTERS[language]
    return re.compile(f"(?<!{letter})(?:{longest_first})(?!{letter})"), english

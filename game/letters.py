"""Text as the letters that a reader sees, so that it is never cut in the middle of one."""

import unicodedata
from typing import Final

JOINERS: Final = "\u200c\u200d"  # spelling in the Indian scripts needs these
_VIRAMA: Final = 9  # the combining class of the sign that joins consonants into a conjunct
_SKIN_TONES: Final = range(0x1F3FB, 0x1F400)
_FLAG_HALVES: Final = range(0x1F1E6, 0x1F200)
_LONGEST_LETTER: Final = 12  # in code points: no real one piles up more
_LONGEST_TEXT: Final = 1000  # likewise, so that a pasted book is not looked through


def tidy_text(text: str, most_letters: int) -> str:
    """What was typed, as one printable line."""
    printable = "".join(
        sign for sign in text[:_LONGEST_TEXT] if sign.isprintable() or sign in JOINERS
    )
    letters = letters_in(printable.lstrip())[:most_letters]
    return "".join(letter[:_LONGEST_LETTER] for letter in letters)


def letters_in(text: str) -> list[str]:
    letters: list[str] = []
    for sign in text:
        if letters and _belongs_to(letters[-1], sign):
            letters[-1] += sign
        else:
            letters.append(sign)
    return letters


def _belongs_to(letter: str, sign: str) -> bool:
    if unicodedata.category(sign).startswith("M") or sign in JOINERS or ord(sign) in _SKIN_TONES:
        return True
    if ord(sign) in _FLAG_HALVES:
        return len(letter) == 1 and ord(letter) in _FLAG_HALVES
    is_joining = unicodedata.combining(letter[-1]) == _VIRAMA or letter[-1] == "\u200d"
    return is_joining and not sign.isspace()

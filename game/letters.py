"""Text as the letters that a reader sees, so that it is never cut in the middle of one."""

import unicodedata
from typing import Final

JOINERS: Final = "\u200c\u200d"  # spelling in the Indian scripts needs these
_VIRAMA: Final = 9  # the combining class of the sign that joins consonants into a conjunct
_SKIN_TONES: Final = range(0x1F3FB, 0x1F400)
_FLAG_HALVES: Final = range(0x1F1E6, 0x1F200)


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

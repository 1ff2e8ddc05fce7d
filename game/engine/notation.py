"""Cards and actions as people write them, brought to their standard spelling."""

import re
from collections.abc import Iterator
from functools import cache

from game.engine.actions import REVERSED
from game.engine.cards import SUITS

BAR = "|"
UNKNOWN = "?"

_SUIT_OF = dict(zip("♠♥♦♣♤♡♢♧❤shdc", "SHDCSHDCHSHDC", strict=True))
_SIGN_OF = {suit.letter.lower(): suit.sign for suit in SUITS}
_SIGN = "[♠♥♦♣♤♡♢♧❤]"
_RANK = "(?:10|[789qkajt])"
_RANKS = _RANK + "{1,8}"
_SUIT_WORD = re.compile(r"\b(?:[shdc]|(?:spade|heart|diamond|club)s?)\b", re.IGNORECASE)
_RANK_WORD = re.compile(r"\b(?:jack|queen|king|ace)\b", re.IGNORECASE)
_TRUMP = r"(?:trumps?(?: is)?[ :=-]{0,3})"
_SEVENTH, _NO_TRUMP = r"(?:7th|seventh)(?: card)?\b", r"(?:no[ -]?trumps?|nt)\b"
_REVERSE = r"(?:reversed?\b)"
_THEN_REVERSE = rf"(?:[ ,(-]{{0,3}}{_REVERSE})"
_ONE_CARD = rf"{_RANK}(?:(?: of)? ?{_SIGN}|[shdc]\b)|(?:{_SIGN}|[shdc]){_RANK}\b(?!{_SIGN})"
_PHRASES = {
    "trump:reverse": rf"{_TRUMP}{{0,2}}(?:{_NO_TRUMP}{_THEN_REVERSE}|{_REVERSE}(?: {_NO_TRUMP})?)"
    rf"|{_TRUMP}{{1,2}}none{_THEN_REVERSE}",
    "trump:7th": rf"{_TRUMP}{{0,2}}{_SEVENTH}",
    "trump:none": rf"{_TRUMP}{{0,2}}{_NO_TRUMP}|{_TRUMP}{{1,2}}none\b",
    "trump:?": rf"{_TRUMP}{{1,2}}\?+",
    "pass": r"p(?:ass)?\b",
    "reveal": r"reveal(?: trump(?!:\S))?\b",  # `trump:S` would say what it showed
    "single": r"single(?: hand)?\b",
    "pair": r"(?:declare )?pair\b",
    "no-pair": r"no[ -]pair\b",
    "": r"bid\b(?=:? \d\d)|[1-8][.)](?!\d)",  # a word before a bid, or a trick's number
}
_PHRASE = "|".join(f"(?P<phrase{n}>{pattern})" for n, pattern in enumerate(_PHRASES.values()))


@cache  # compiled on first use, since that takes a browser 25 ms
def _pattern(after_sign: str) -> re.Pattern[str]:
    # Dots or dashes in a row may stand for actions, so they are words and not separators.
    return re.compile(
        rf"{_TRUMP}{{0,2}}{_REVERSE} (?P<reversed>{_SIGN})(?!{_IN_ACTIONS})"
        rf"|{_PHRASE}|{_TRUMP}(?P<laid>{_ONE_CARD}){_THEN_REVERSE}?"
        rf"|{_TRUMP}(?P<trump>{_SIGN}){_THEN_REVERSE}?"
        rf"|(?P<cards>{_RANKS}(?:(?: of)? ?{_SIGN}|[shdc]\b)|[shdc]{_RANKS}\b|{_SIGN}{after_sign})"
        rf"|(?P<suit>{_SIGN}){_THEN_REVERSE}?"
        rf"|\.\.+|- -|[\w\u0900-\u0963\u0970-\u09ff]+|[^ ,;:.!()\[\]/>→।-]",
        re.IGNORECASE,
    )


# A rank with a suit of its own, as in `♠ J♥`, does not belong to the sign before it.
_SPACED_RANKS = rf"(?:[:,]? {_RANKS}\b(?!{_SIGN}))"
_IN_ACTIONS = rf"(?:{_RANKS}\b| {_RANK}\b(?!{_SIGN}))"
_IN_HAND = rf"(?::?{_RANKS}\b|{_SPACED_RANKS}){_SPACED_RANKS}{{0,7}}"


def actions_in(text: str) -> list[str]:
    """Anything that is no action comes back as typed. A suit by itself names the trump."""
    return [word for run in _runs(text, _IN_ACTIONS) for word in run if word != BAR]


def cards_in(text: str) -> list[list[str]]:
    """A seat's cards, with those that share one suit sign in one list. A void is left out."""
    return [run for run in _runs(text, _IN_HAND) if not run[0].startswith("trump:")]


def _runs(text: str, after_sign: str) -> Iterator[list[str]]:
    text = _SUIT_WORD.sub(lambda word: _SIGN_OF[word[0][0].casefold()], text)
    text = _RANK_WORD.sub(lambda word: word[0][0], text)
    for found in _pattern(after_sign).finditer(text):
        word, kind = found[0], found.lastgroup or ""
        if kind == "cards":
            yield _cards(word)
        elif kind in ("laid", "trump", "suit", "reversed"):
            trump = _cards(found[kind])[0] if kind == "laid" else _SUIT_OF[found[kind]]
            is_reversed = kind == "reversed" or found.end(kind) < found.end()
            yield [f"trump:{trump}{REVERSED * is_reversed}"]
        elif not kind:
            yield [word.lower() if word.isalpha() else word]
        elif phrase := list(_PHRASES)[int(kind.removeprefix("phrase"))]:
            yield [phrase]


def _cards(word: str) -> list[str]:
    """Ranks, with their suit before or after them."""
    suit = _SUIT_OF.get(word[0].lower()) or _SUIT_OF[word[-1].lower()]
    return [rank.upper().replace("T", "10") + suit for rank in re.findall(_RANK, word.lower())]

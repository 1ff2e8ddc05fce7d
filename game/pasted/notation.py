"""Cards and actions as people write them, brought to a record's own words.

Suits are first turned into signs and court cards into initials, so `Jack of spades` is `J of ♠`.
The text is then cut into tokens by one pattern, whose alternatives are tried in order.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import Final

from game.engine.actions import trump_word
from game.engine.cards import SUITS

BAR: Final = "|"
UNKNOWN: Final = "?"

_LETTER_OF: Final = dict(zip("♠♥♦♣♤♡♢♧❤shdc", "SHDCSHDCHSHDC", strict=True))
_SIGN_OF: Final = {suit.letter.lower(): suit.sign for suit in SUITS}
_SUIT_WORD: Final = re.compile(r"\b(?:[shdc]|(?:spade|heart|diamond|club)s?)\b", re.IGNORECASE)
_RANK_WORD: Final = re.compile(r"\b(?:jack|queen|king|ace)\b", re.IGNORECASE)

_SIGN: Final = "[♠♥♦♣♤♡♢♧❤]"
_RANK: Final = "(?:10|[789qkajt])"
_RANKS: Final = _RANK + "{1,8}"  # J9, as in ♠J9
_THEN_SUIT: Final = rf"(?:(?: of)? ?{_SIGN}|[shdc]\b)"  # after a rank: J♠, J of ♠, JS
_ONE_CARD: Final = rf"{_RANK}{_THEN_SUIT}|(?:{_SIGN}|[shdc]){_RANK}\b(?!{_SIGN})"

# The ranks that a sign gathers up after it. One with its own sign, as in `♠ J♥`, is not among them.
_SPACED_RANKS: Final = rf"(?:[:,]? {_RANKS}\b(?!{_SIGN}))"
_RANKS_IN_HAND: Final = rf"(?::?{_RANKS}\b|{_SPACED_RANKS}){_SPACED_RANKS}{{0,7}}"  # ♠: J 9 7
_RANKS_IN_ACTIONS: Final = rf"(?:{_RANKS}\b| {_RANK}\b(?!{_SIGN}))"  # ♠J or ♠ J

_TRUMP: Final = r"(?:trumps?(?: is)?[ :=-]{0,3})"
# Twice is allowed, since the game says "Trump: " before an action that itself begins so.
_SAYS_TRUMP: Final = _TRUMP + "{1,2}"
_MAY_SAY_TRUMP: Final = _TRUMP + "{0,2}"
_NO_TRUMP: Final = r"(?:no[ -]?trumps?|nt)\b"
_REVERSE: Final = r"(?:reversed?\b)"
_THEN_REVERSE: Final = rf"(?:[ ,(-]{{0,3}}{_REVERSE})"

# A record's word, and the ways of saying it.
_PHRASES: Final = (
    ("trump:reverse", rf"{_MAY_SAY_TRUMP}{_NO_TRUMP}{_THEN_REVERSE}"),
    ("trump:reverse", rf"{_MAY_SAY_TRUMP}{_REVERSE}(?: {_NO_TRUMP})?"),
    ("trump:reverse", rf"{_SAYS_TRUMP}none{_THEN_REVERSE}"),
    ("trump:7th", rf"{_MAY_SAY_TRUMP}(?:7th|seventh)(?: card)?\b"),
    ("trump:none", rf"{_MAY_SAY_TRUMP}{_NO_TRUMP}|{_SAYS_TRUMP}none\b"),
    ("trump:?", rf"{_SAYS_TRUMP}\?+"),
    ("pass", r"p(?:ass)?\b"),
    ("reveal", r"reveal(?: trump(?!:\S))?\b"),  # `trump:S` would say what it showed
    ("single", r"single(?: hand)?\b"),
    ("pair", r"(?:declare )?pair\b"),
    ("no-pair", r"no[ -]pair\b"),
)


@cache
def _tokens(ranks_after_sign: str) -> re.Pattern[str]:
    """The pattern of a token. Its kind is the name of the group that matched."""
    alternatives = (
        # reverse ♠
        rf"{_MAY_SAY_TRUMP}{_REVERSE} (?P<reversed>{_SIGN})(?!{_RANKS_IN_ACTIONS})",
        *(f"(?P<phrase{index}>{pattern})" for index, (_, pattern) in enumerate(_PHRASES)),
        # The word before a bid, or a trick's number.
        r"(?P<filler>bid\b(?=:? \d\d)|[1-8][.)](?!\d))",
        # trump 9♠, trump ♠
        rf"{_TRUMP}(?P<laid>{_ONE_CARD}){_THEN_REVERSE}?",
        rf"{_TRUMP}(?P<trump>{_SIGN}){_THEN_REVERSE}?",
        # J9♠, SJ9, ♠J9
        rf"(?P<cards>{_RANKS}{_THEN_SUIT}|[shdc]{_RANKS}\b|{_SIGN}{ranks_after_sign})",
        rf"(?P<suit>{_SIGN}){_THEN_REVERSE}?",
        # Dots or dashes in a row may stand for actions, so they are not taken for separators.
        r"(?P<gap>\.\.+|- -)",
        # Any other word, with the vowel signs of Hindi and Bengali, or any mark but a separator.
        r"(?P<other>[\w\u0900-\u0963\u0970-\u09ff]+|[^ ,;:.!()\[\]/>→।-])",
    )
    return re.compile("|".join(alternatives), re.IGNORECASE)


def actions_in(text: str) -> list[str]:
    """The actions in a line, and anything else as typed. A suit by itself names the trump."""
    return [word for group in _groups(text, _RANKS_IN_ACTIONS) for word in group if word != BAR]


def cards_in(text: str) -> list[list[str]]:
    """A seat's cards, with those that share one suit sign in one list."""
    # Here a suit by itself is one in which the seat has no cards.
    return [group for group in _groups(text, _RANKS_IN_HAND) if not group[0].startswith("trump:")]


def _groups(text: str, ranks_after_sign: str) -> Iterator[list[str]]:
    """The words of each token. Only cards that share a suit make more than one."""
    text = _SUIT_WORD.sub(lambda word: _SIGN_OF[word[0][0].casefold()], text)
    text = _RANK_WORD.sub(lambda word: word[0][0], text)
    for token in _tokens(ranks_after_sign).finditer(text):
        word, kind = token[0], token.lastgroup or ""
        if kind == "cards":
            yield _cards(word)
        elif kind in ("laid", "trump", "suit", "reversed"):
            trump = _cards(token[kind])[0] if kind == "laid" else _LETTER_OF[token[kind]]
            ends_in_reverse = token.end(kind) < token.end()
            yield [trump_word(trump, reverse=kind == "reversed" or ends_in_reverse)]
        elif kind.startswith("phrase"):
            yield [_PHRASES[int(kind.removeprefix("phrase"))][0]]
        elif kind != "filler":
            yield [word.lower() if word.isalpha() else word]


def _cards(word: str) -> list[str]:
    """Ranks, with their suit before or after them."""
    suit = _LETTER_OF.get(word[0].lower()) or _LETTER_OF[word[-1].lower()]
    return [rank.upper().replace("T", "10") + suit for rank in re.findall(_RANK, word.lower())]

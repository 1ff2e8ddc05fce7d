"""Text as people type it and programs save it, brought to one plain form."""

import codecs
import re
import unicodedata

from game.engine.cards import CARDS, SUITS
from game.engine.errors import RecordError

MAX_BYTES = 64 * 1024

_SIGNS = dict(zip("♠♥♦♣♤♡♢♧❤", "SHDCSHDCH", strict=True))
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
_EMOJI_STYLES = "\ufe0e\ufe0f"
_TRUMP_WORDS = {
    **{
        word.lower(): suit.letter
        for suit in SUITS
        for word in (suit.letter, suit.name, suit.name.removesuffix("S"))
    },
    "seventh": "7th",
}


def decoded(data: bytes | str) -> str:
    size = len(data.encode(errors="replace") if isinstance(data, str) else data)
    if size > MAX_BYTES:
        raise RecordError("the record is over 64 KB, far more than one hand needs")
    if isinstance(data, str):
        return data
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data:
        raise RecordError("this is not a text file: save the record as UTF-8")
    # Stray bytes from an old code page are harmless in a title or a comment, and named elsewhere.
    return re.sub(r"\udca0", " ", data.decode(errors="surrogateescape"))


def plain_lines(text: str) -> list[tuple[int, str]]:
    """Each line that says something, with its number and without its comment."""
    lines = []
    for number, raw in enumerate(re.split("\r\n|[\r\n\u2028\u2029\x85]", text), 1):
        line = "".join(map(_plain, unicodedata.normalize("NFKC", raw))).partition("#")[0]
        if line.strip(" ,;"):
            lines.append((number, line.strip(" ,;")))
    return lines


def _plain(letter: str) -> str:
    if letter.isspace() or letter == "\u200b":
        return " "
    if letter in _DASHES:
        return "-"
    if letter.isdecimal():
        return str(int(letter))
    kind = unicodedata.category(letter)
    if kind == "Cf" or letter in _EMOJI_STYLES:
        return ""
    return "\ufffd" if kind in ("Cs", "Cc") else letter


def words_in(text: str) -> list[str]:
    """Cards and actions in their standard spelling. Anything else comes back as typed."""
    text = re.sub(f" *([{''.join(_SIGNS)}])", lambda sign: _SIGNS[sign[1]] + " ", text)
    text = re.sub(" *: *", ":", text).replace("|", " | ")
    return [_standard(word) for word in re.split("[ ,;]+", text) if word]


def _standard(word: str) -> str:
    card = re.sub("^T", "10", word.upper())
    if card in CARDS:
        return card
    head, colon, choice = word.lower().partition(":")
    if head == "trump" and colon:
        return f"trump:{_TRUMP_WORDS.get(choice, choice)}"
    return word.lower() if word.isalpha() else word

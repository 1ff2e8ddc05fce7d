"""Text as people type it and programs save it, brought to one plain form."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from game.engine.errors import RecordError
from game.engine.translated import in_english

MAX_BYTES = 64 * 1024

_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
_EMOJI_STYLES = "\ufe0e\ufe0f"
# Emphasis, code, quotes and tags. Not `~`: what is struck out must not be read as played.
_MARKUP = re.compile(
    r"""[*`"'“”‘’«»]|\\(?![a-z])|(?<!\w)_++|(?<!_)_++(?!\w)|&nbsp;|</?(?:br|b|i|p|pre|code) ?/?>"""
)
# In short runs, since normalizing takes time by the square of a run of accents.
_NOT_ASCII = re.compile(r"[^ -~]{1,64}")


class Line(NamedTuple):
    number: int
    text: str
    aside: str = ""  # after a `#` that may not be meant as a comment: `Hand #3`, `## Rules`

    def error(self, cause: str) -> RecordError:
        return RecordError(f"line {self.number}: {cause}")


def decoded(data: bytes | str) -> str:
    start = data[: MAX_BYTES + 1]
    if len(start.encode(errors="replace") if isinstance(start, str) else start) > MAX_BYTES:
        raise RecordError("the record is over 64 KB, far more than one hand needs")
    if isinstance(data, str):
        return data
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data:
        raise RecordError("this is not a text file: save the record as UTF-8")
    # Stray bytes from an old code page are harmless in a title or a comment, and named elsewhere.
    return re.sub(r"\udca0", " ", data.decode(errors="surrogateescape"))


def plain_lines(text: str) -> list[Line]:
    """Each line that says something, in English and without its markup or its comment."""
    lines = []
    for number, raw in enumerate(re.split("\r\n|[\r\n\u2028\u2029\x85]", text), 1):
        line = _MARKUP.sub(" ", _NOT_ASCII.sub(_plain_run, raw).replace("\\_", "_"))
        line, _, comment = in_english(" ".join(line.split())).partition("#")
        line = line.strip(" ,;")
        if line or comment.startswith("#"):
            lines.append(Line(number, line, comment))
    return lines


def _plain_run(run: re.Match[str]) -> str:
    return "".join(map(_plain, unicodedata.normalize("NFKC", run[0])))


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

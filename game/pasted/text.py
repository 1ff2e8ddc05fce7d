"""Text as people type it and programs save it, brought to one plain form."""

import json
import re
import unicodedata
from typing import Final, NamedTuple

from game.engine.errors import RecordError
from game.engine.record import MAX_BYTES
from game.pasted.translated import in_english
from game.words import Phrase, phrase

_LINE_END: Final = re.compile("\r\n|[\r\n\u2028\u2029\x85]")
_DASHES: Final = "\u2010\u2011\u2012\u2013\u2014\u2212"
_EMOJI_STYLES: Final = "\ufe0e\ufe0f"
_ODD_SPACES: Final = "\u200b\udca0"  # one of no width, and a no-break space from an old code page
# Not `~`: what is struck out must not be read as played.
_MARKUP: Final = re.compile(
    r"""
      [*`"'“”‘’«»]                     # emphasis, code and quotes
    | \\(?![a-z])                      # Markdown's escapes
    | (?<!\w)_++ | (?<!_)_++(?!\w)     # underscores round a word, but not within it
    | &nbsp;
    | </?(?:br|b|i|p|pre|code)[ ]?/?>  # the simplest tags
    """,
    re.VERBOSE,
)
# In short runs, since normalizing takes time by the square of a run of accents.
_NOT_ASCII: Final = re.compile(r"[^ -~]{1,64}")


class LineError(RecordError):
    """The message is in English. `brief` says less, but can be said in any language."""

    def __init__(self, number: int, cause: str, brief: Phrase) -> None:
        super().__init__(f"line {number}: {cause}")
        self.brief = phrase("paste.line", n=number, cause=brief)


class Line(NamedTuple):
    number: int
    text: str
    aside: str = ""  # after a `#` that may not be meant as a comment: `Hand #3`, `## Rules`

    def error(self, cause: str, brief: Phrase | None = None) -> LineError:
        return LineError(self.number, cause, brief or unclear(self.text))


def unclear(text: str) -> Phrase:
    return phrase("paste.unclear", text=text[:30])


def decoded(data: bytes | str) -> str:
    """The text of a record, which as bytes may be in UTF-8 or UTF-16."""
    size = len(data[: MAX_BYTES + 1].encode(errors="replace") if isinstance(data, str) else data)
    if size > MAX_BYTES:
        raise RecordError("the record is over 64 KB, far more than one hand needs")
    if isinstance(data, str):
        return data
    not_text = RecordError("this is not a text file: save the record as UTF-8")
    try:
        # A stray byte is harmless in a title or a comment, and is refused anywhere else.
        text = data.decode(json.detect_encoding(data), errors="surrogateescape")
    except UnicodeDecodeError:
        raise not_text from None
    if "\0" in text:
        raise not_text
    return text


def plain_lines(text: str) -> list[Line]:
    """Each line that says something, in English and without its markup or its comment."""
    lines = []
    for number, raw in enumerate(_LINE_END.split(text), 1):
        line = _NOT_ASCII.sub(_plain_run, raw).replace("\\_", "_")
        line = " ".join(_MARKUP.sub(" ", line).split())
        line, _, comment = in_english(line).partition("#")
        line = line.strip(" ,;")
        is_markdown_heading = comment.startswith("#")
        if line or is_markdown_heading:
            lines.append(Line(number, line, comment))
    return lines


def _plain_run(run: re.Match[str]) -> str:
    return "".join(map(_plain, unicodedata.normalize("NFKC", run[0])))


def _plain(letter: str) -> str:
    if letter.isspace() or letter in _ODD_SPACES:
        return " "
    if letter in _DASHES:
        return "-"
    if letter.isdecimal():
        return str(int(letter))
    kind = unicodedata.category(letter)
    if kind == "Cf" or letter in _EMOJI_STYLES:  # invisible
        return ""
    if kind in ("Cs", "Cc"):  # a stray byte or a control, which a message could not print
        return "\ufffd"
    return letter

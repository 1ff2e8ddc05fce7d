"""The lines around a record: titles, message headers and closing words.

They are passed over only where they cannot change the hand. Rules, Score and Actions may be left
out of a record, so to drop a line that was meant as one would misread it in silence.
"""

import re
from typing import Final

from game.engine.actions import recorded
from game.engine.errors import RecordError
from game.engine.record import HEADINGS
from game.engine.rules import OPTIONS, PRESETS
from game.pasted.notation import actions_in
from game.pasted.setup import SIDE_SCORE
from game.pasted.text import Line

LETTER: Final = re.compile(r"[^\W\d]")
# A message's time, and any date before it: `25/12/26, 10:16`.
CLOCK: Final = re.compile(r"(?:\d{1,4}[./-]\d\d?[./-]\d{1,4},? )?\b\d\d?:\d\d\b")

_ONLY_MARKS: Final = re.compile(r"[ \-=+>|:,;~\[\]()]*")
# Words that would read as cards: `as`, `ad`, `ah`, `sat`, and the s of `Rina's`.
_NOT_CARDS: Final = re.compile(r"\b(?:[Aa][dhs]|[Ss]at|s)\b")
_ACTION_STEMS: Final = ("pas", "trump", "reveal", "doubl", "redoubl", "revers", *"0123456789")
_PRESET: Final = rf"\b(?:{'|'.join(PRESETS).replace('-', '.')})\b"
_OPTION: Final = rf"\b(?:{'|'.join(OPTIONS).replace('_', '.')}) ?="
# What gives a field away by itself.
_SIGNS_OF: Final = {
    "Rules": rf"\brules? ?[:=]|{_OPTION}",
    "Score": r"\bscores?(?: ?[:=]\D{0,12}|\W{1,4})\d",
    "Version": r"\bversion ?[:=] ?(?!1\b)\d",
    "Actions": r"\b(actions?|auction|bids|bidding) ?[:=] ?(\d\d|p\b|pass)",
}
# A field's kind of value, and the words that make a line which has one seem to give it.
_VALUES_OF: Final = {
    "Rules": (_PRESET, r"\b(rules?|ruleset|preset|variant)\b"),
    "Score": (rf"\b{SIDE_SCORE}", r"\bscores?\b"),
}


def has_action(text: str) -> bool:
    """Whether any word of it is an action, or may have been meant as one."""
    words = actions_in(_NOT_CARDS.sub("", text))
    return any(recorded(word) or word.startswith(_ACTION_STEMS) for word in words)


def says_nothing(line: Line) -> bool:
    """Whether it is a rule across the page, or the sender and time that head a message."""
    if _ONLY_MARKS.fullmatch(line.text):
        return True
    rest, times = CLOCK.subn(" ", line.text)
    has_message = re.search(r": \S", rest)
    return bool(times and LETTER.search(rest)) and not has_message and not has_action(rest)


def fields_named_in(text: str) -> set[str]:
    """The fields that a text seems to give, under any spelling of their headings."""
    text = text.lower()
    named = {heading for heading, sign in _SIGNS_OF.items() if re.search(sign, text)}
    for heading, (value, name) in _VALUES_OF.items():
        if re.search(value, text) and re.search(name, text):
            named.add(heading)
        for labelled in re.finditer(rf"\b(\w+)\W+{value}", text):
            if _is_misspelling(labelled[1], heading.lower()):
                named.add(heading)
    return named


def check_remarks(lines: list[Line], given: set[str]) -> None:
    """Refuse any that seems to give a field, unless that is one of the `given` ones."""
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        text = f"{line.text} {line.aside}"
        if below and len(re.findall(r"\w+", text)) == 1:
            text += f" {below.text}"  # a heading, with its value underneath
        if fields_named_in(text) - given:
            raise no_heading(line._replace(text=line.text or f"#{line.aside}"))


def no_heading(line: Line) -> RecordError:
    known = ", ".join(f"{name}:" for name in HEADINGS if name != "Version")
    return line.error(f"{line.text[:30]!r} does not start with one of {known} (# starts a comment)")


def _is_misspelling(word: str, heading: str) -> bool:
    """Whether it has the heading's letters in any order, but for a slip or two."""
    missing, extra = set(heading) - set(word), set(word) - set(heading)
    return len(missing) + len(extra) <= 2

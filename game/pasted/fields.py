"""Finds a record's fields among whatever was pasted with them.

A field is a heading and its value. What stands before the heading is its *margin*: a bullet, a
number, a quote mark, a time, a sender.
"""

import re
from typing import Final, NamedTuple

from game.engine.actions import recorded
from game.engine.cards import CARDS, FIRST_DEAL
from game.engine.errors import RulesError
from game.engine.record import HEADINGS, SEAT_NAMES
from game.engine.seats import seat_named
from game.pasted.notation import actions_in, cards_in
from game.pasted.remarks import (
    CLOCK,
    LETTER,
    check_remarks,
    fields_named_in,
    has_action,
    no_heading,
    says_nothing,
)
from game.pasted.setup import Fields, is_score, rules_in
from game.pasted.text import Line, LineError, plain_lines
from game.words import phrase

# A heading may lose its plural, and a seat may go by its initial.
_HEADING_FOR: Final = {
    **{word: name for name in HEADINGS for word in (name.lower(), name.lower().rstrip("s"))},
    **{name[0].lower(): name for name in SEAT_NAMES},
}
_HEADING: Final = re.compile(
    rf"\b(?P<word>{'|'.join(_HEADING_FOR)})\b[\])]? ?(?P<mark>:|[=|-] ?|)", re.I | re.ASCII
)
_WIDEST_MARGIN: Final = 80
_ENOUGH_TO_TELL: Final = 100  # characters of a value, to tell its kind
_LOWEST_BID: Final = 15  # unless the record's rules go lower
_EDGES: Final = " ,;.!।|()[]"
_NUMBERING: Final = re.compile(r"[^\w♠♥♦♣]{0,9}(\d{1,3})[.):](?!\d)")  # `3.`, `- 3)`
_BULLET: Final = r"(?:[>+•◦▪·-] ?){0,9}"
_PHASE_LABEL: Final = r"(?i)(?:auction|bid(?:s|ding)?|play|tricks?(?: \d)?) ?:|trick \d\b"


class _HeadedLine(NamedTuple):
    heading: str
    margin: str
    value: str
    is_certain: bool  # a heading and a colon, with no words before them


def fields_in(text: str) -> Fields:
    lines = plain_lines(text)
    found = [_field(line.text) for line in lines]
    start, end = _end_of_title(found), _start_of_closing(lines, found)
    fields, remarks = _read_body(lines[start:end], found[start:end], _lowest_bid(found))
    remarks = lines[end:] + remarks
    # A title or a Markdown heading may speak of a field that the record gives. Nothing else may.
    check_remarks(lines[:start], given=set(fields))
    check_remarks([line for line in remarks if not line.text], given=set(fields))
    check_remarks([line._replace(aside="") for line in remarks], given=set())
    if not fields:
        raise LineError(
            1,
            "no hand record here; it needs a 'Dealer:' line and four hands",
            phrase("paste.missing", heading="Dealer:"),
        )
    return fields


def _read_body(
    lines: list[Line], found: list[_HeadedLine | None], lowest_bid: int
) -> tuple[Fields, list[Line]]:
    """The fields, and the lines among them that say nothing."""
    fields: Fields = {}
    remarks = []
    margins = set()  # patterns of those with words, which lines of actions may have too
    is_in_actions, line_count = False, 0
    for line, field in zip(lines, found, strict=True):
        text, line_count = _unnumbered(line.text, line_count, lowest_bid)
        if field:
            if field.heading in fields:
                raise line.error(
                    f"a second '{field.heading}:' line; a record holds one hand",
                    phrase("paste.twice", text=f"{field.heading}:"),
                )
            margin = _unnumbered(CLOCK.sub("", field.margin), line_count - 1, lowest_bid)[0]
            if fields_named_in(field.margin) or (is_in_actions and has_action(margin)):
                raise line.error(f"'{field.heading}:' must start a line of its own")
            fields[field.heading] = [line._replace(text=field.value)]
            is_in_actions = field.heading == "Actions"
            if LETTER.search(field.margin):
                margins.add(_with_any_numbers(field.margin))
        elif says_nothing(line):
            remarks.append(line)
        elif is_in_actions:
            fields["Actions"].append(line._replace(text=_unlabelled(text, margins)))
        else:
            raise no_heading(line)
    return fields, remarks


def _field(text: str) -> _HeadedLine | None:
    """The field that a line gives. An unusual heading counts only if its kind of value follows."""
    certain = None
    for found in _HEADING.finditer(text[:_WIDEST_MARGIN]):
        margin, value = text[: found.start()], text[found.end() :]
        has_words, has_colon = bool(LETTER.search(margin)), found["mark"] == ":"
        is_bare_initial = len(found["word"]) == 1 and not has_colon
        is_in_sentence = has_words and margin.rstrip()[-1].isalnum()
        if is_bare_initial or is_in_sentence:
            continue
        heading = _HEADING_FOR[found["word"].lower()]
        if heading != "Actions":
            value = value.strip(_EDGES)
        field = _HeadedLine(heading, margin, value, is_certain=has_colon and not has_words)
        if _fits(heading, value):
            return field
        if field.is_certain:
            certain = field  # unless it is a sender's name, and the true heading follows
    return certain


def _fits(heading: str, value: str) -> bool:
    """Whether a value is of the kind that a heading takes."""
    match heading:
        case "Version":
            return False  # a title may well say `version 2`
        case "Rules":
            try:
                rules_in(value)
            except RulesError:
                return False
            return bool(value)
        case "Score":
            return is_score(value)
        case "Dealer":
            return seat_named(value) is not None
        case "Actions":
            words = actions_in(value[:_ENOUGH_TO_TELL])
            return not words or recorded(words[0]) is not None
    words = [word for group in cards_in(value[:_ENOUGH_TO_TELL]) for word in group]
    return len(words) >= FIRST_DEAL and all(word in CARDS for word in words[:FIRST_DEAL])


def _end_of_title(found: list[_HeadedLine | None]) -> int:
    """The first line of the record. `Dealer East` is a title if a `Dealer:` line follows."""
    certain = {field.heading for field in found if field and field.is_certain}
    doubtful = {field.heading for field in found if field and not field.is_certain}
    # If all four seats are doubtful, the whole record is written that way.
    titles = set() if doubtful.issuperset(SEAT_NAMES) else certain
    for index, field in enumerate(found):
        if field and (field.is_certain or field.heading not in titles):
            return index
    return len(found)


def _start_of_closing(lines: list[Line], found: list[_HeadedLine | None]) -> int:
    """Where closing words begin: prose with no action in it, set apart or ending in ? or !."""
    start = len(lines)
    for index in range(len(lines) - 1, 0, -1):
        line, above = lines[index], lines[index - 1]
        if found[index] or has_action(line.text):
            break
        is_prose = len(set(line.text.split())) > 1
        is_apart = line.number > above.number + 1 or says_nothing(above)
        if is_prose and (is_apart or line.text[-1] in "?!"):
            start = index
    return start


def _lowest_bid(found: list[_HeadedLine | None]) -> int:
    given = [field.value for field in found if field and field.heading == "Rules"]
    bids = [rules_in(text).min_bid for text in given if _fits("Rules", text)]
    return min([_LOWEST_BID, *bids])


def _unnumbered(text: str, last_number: int, lowest_bid: int) -> tuple[str, int]:
    """A line without its number, and the latest such number.

    One that could be a bid is the line's number only if it carries on the count.
    """
    found = _NUMBERING.match(text)
    if found and ((number := int(found[1])) < lowest_bid or number == last_number + 1):
        return text[found.end() :], number
    return text, last_number


def _with_any_numbers(margin: str) -> str:
    """A pattern for the same margin at another time of day."""
    return r"\d+".join(map(re.escape, re.split(r"\d+", margin)))


def _unlabelled(text: str, margins: set[str]) -> str:
    """A line without the record's own margin. After another label, a card was not played."""
    for margin in (*margins, _BULLET, _PHASE_LABEL):
        if found := re.match(margin, text.lstrip()):
            text = text.lstrip()[found.end() :]
    return text

"""Find a record's fields among whatever was pasted with them.

A field is a heading and its value. What stands before the heading is its margin: a bullet, a
number, a quote mark, a time, a sender. Other lines are passed over only where they cannot
change the hand.
"""

import re
from contextlib import suppress
from typing import NamedTuple

from game.engine.actions import recorded
from game.engine.cards import CARDS, FIRST_DEAL
from game.engine.errors import RecordError, RulesError
from game.engine.notation import actions_in, cards_in
from game.engine.plain_text import Line
from game.engine.rules import OPTIONS, PRESETS, Rules
from game.engine.scoring import Score
from game.engine.seats import SEATS, seat_named

SEAT_NAMES = tuple(seat.title for seat in SEATS)
_HEADINGS = ("Version", "Rules", "Score", "Dealer", *SEAT_NAMES, "Actions")
_HEADING_FOR = {
    **{word: name for name in _HEADINGS for word in (name.lower(), name.lower().rstrip("s"))},
    **{name[0].lower(): name for name in SEAT_NAMES},
}
_HEADING = re.compile(rf"\b({'|'.join(_HEADING_FOR)})\b[\])]? ?(:|[=|-] ?|)", re.I | re.ASCII)
_WIDEST_MARGIN = 80
_ENOUGH_TO_TELL = 100  # characters of a value, to tell its kind
_SLIP = 2  # letters that a mistyped heading may gain and lose
_LOWEST_BID = 15  # unless the record's rules go lower
_EDGES = " ,;.!।|()[]"
_LETTER = re.compile(r"[^\W\d]")
_NUMBERING = re.compile(r"[^\w♠♥♦♣]{0,9}(\d{1,3})[.):](?!\d)")
_BULLET = r"(?:[>+•◦▪·-] ?){0,9}"
_STAGE = r"(?i)(?:auction|bid(?:s|ding)?|play|tricks?(?: \d)?) ?:|trick \d\b"
_NOT_CARDS = re.compile(r"\b(?:[Aa][dhs]|[Ss]at|s)\b")  # in prose
_ACTION_STEMS = ("pas", "trump", "reveal", "doubl", "redoubl", "revers", *"0123456789")
_CLOCK = re.compile(r"(?:\d{1,4}[./-]\d\d?[./-]\d{1,4},? )?\b\d\d?:\d\d\b")
_SIDE_SCORE = r"(n[-/]?s|e[-/]?w) ?[:=,]? ?([-+]? ?\d{1,4})"
_PRESET = rf"\b(?:{'|'.join(PRESETS).replace('-', '.')})\b"
_OPTION = rf"\b(?:{'|'.join(OPTIONS).replace('_', '.')}) ?="


class _Field(NamedTuple):
    heading: str
    margin: str
    value: str
    is_certain: bool  # a heading and a colon, with no words before them


def fields_in(lines: list[Line]) -> dict[str, list[Line]]:
    """Each heading's value. Only Actions runs over more than one line."""
    found = [_field(line.text) for line in lines]
    start, end = _start(found), _end(lines, found)
    fields: dict[str, list[Line]] = {}
    lowest = _lowest_bid(found)
    remarks, margins, current, count = lines[end:], set(), None, 0
    for line, field in zip(lines[start:end], found[start:end], strict=True):
        text, count = _unnumbered(line.text, count, lowest)
        if field:
            if field.heading in fields:
                raise line.error(f"a second '{field.heading}:' line; a record holds one hand")
            margin = _unnumbered(_CLOCK.sub("", field.margin), count - 1, lowest)[0]
            if _named_in(field.margin) or (current == "Actions" and _has_action(margin)):
                raise line.error(f"'{field.heading}:' must start a line of its own")
            current = field.heading
            fields[current] = [line._replace(text=field.value)]
            if _LETTER.search(field.margin):
                margins.add(r"\d+".join(map(re.escape, re.split(r"\d+", field.margin))))
        elif _says_nothing(line):
            remarks.append(line)
        elif current == "Actions":
            fields[current].append(line._replace(text=_unlabelled(text, margins)))
        else:
            raise _no_heading(line)
    # A title or a comment may speak of a field that the record gives. Other remarks may not.
    _check_passed_over(lines[:start], set(fields))
    _check_passed_over([line for line in remarks if not line.text], set(fields))
    _check_passed_over([line._replace(aside="") for line in remarks], set())
    if not fields:
        raise RecordError("line 1: no hand record here; it needs a 'Dealer:' line and four hands")
    return fields


def rules_in(text: str) -> Rules:
    return Rules.parse(re.sub(r"[;()]", " ", text))


def score_in(text: str) -> Score | None:
    found = re.fullmatch(f"{_SIDE_SCORE}[ ,;/|-]*{_SIDE_SCORE}", text.lower())
    if not found or found[1][0] == found[3][0]:
        return None
    first, second = (int(found[group].replace(" ", "")) for group in (2, 4))
    return (first, second) if found[1][0] == "n" else (second, first)


def _field(text: str) -> _Field | None:
    """A heading after words, or with no colon, counts only if its kind of value follows."""
    certain = None
    for found in _HEADING.finditer(text[:_WIDEST_MARGIN]):
        heading, margin = _HEADING_FOR[found[1].lower()], text[: found.start()]
        has_words, has_colon = bool(_LETTER.search(margin)), found[2] == ":"
        if (len(found[1]) == 1 and not has_colon) or (has_words and margin.rstrip()[-1].isalnum()):
            continue
        rest = text[found.end() :]
        value = rest if heading == "Actions" else rest.strip(_EDGES)
        field = _Field(heading, margin, value, has_colon and not has_words)
        if _fits(heading, field.value):
            return field
        if field.is_certain:
            certain = field  # unless it is a sender's name, and the true heading follows
    return certain


def _fits(heading: str, value: str) -> bool:
    match heading:
        case "Version":
            return False  # a title may well say `version 2`
        case "Rules":
            with suppress(RulesError):
                return bool(value and rules_in(value))
            return False
        case "Score":
            return score_in(value) is not None
        case "Dealer":
            return seat_named(value) is not None
        case "Actions":
            return all(map(recorded, actions_in(value[:_ENOUGH_TO_TELL])[:1]))
    words = [word for run in cards_in(value[:_ENOUGH_TO_TELL]) for word in run]
    return len(words) >= FIRST_DEAL and all(word in CARDS for word in words[:FIRST_DEAL])


def _has_action(text: str) -> bool:
    words = actions_in(_NOT_CARDS.sub("", text))
    return any(recorded(word) or word.startswith(_ACTION_STEMS) for word in words)


def _says_nothing(line: Line) -> bool:
    """A rule across the page, or the sender and time that head a message."""
    if not re.search(r"[^ \-=+>|:,;~\[\]()]", line.text):
        return True
    rest, times = _CLOCK.subn(" ", line.text)
    is_stamp = bool(times and _LETTER.search(rest)) and not re.search(r": \S", rest)
    return is_stamp and not _has_action(rest)


def _start(found: list[_Field | None]) -> int:
    """Where the title ends. `Dealer East` is one, above a record that has its own `Dealer:`."""
    certain = {field.heading for field in found if field and field.is_certain}
    doubtful = {field.heading for field in found if field and not field.is_certain}
    titles = set() if doubtful.issuperset(SEAT_NAMES) else certain
    for at, field in enumerate(found):
        if field and (field.is_certain or field.heading not in titles):
            return at
    return len(found)


def _end(lines: list[Line], found: list[_Field | None]) -> int:
    """Where closing remarks begin: prose with no action in it, set apart or ending in ? or !."""
    end = len(lines)
    for at in range(len(lines) - 1, 0, -1):
        line, above = lines[at], lines[at - 1]
        if found[at] or _has_action(line.text):
            break
        is_apart = line.number > above.number + 1 or _says_nothing(above)
        if len(set(line.text.split())) > 1 and (is_apart or line.text[-1] in "?!"):
            end = at
    return end


def _lowest_bid(found: list[_Field | None]) -> int:
    given = [field.value for field in found if field and field.heading == "Rules"]
    bids = [rules_in(text).min_bid for text in given if _fits("Rules", text)]
    return min([_LOWEST_BID, *bids])


def _unnumbered(text: str, count: int, lowest_bid: int) -> tuple[str, int]:
    """A number that could be a bid is a line's number only if it carries on the count."""
    found = _NUMBERING.match(text)
    if found and ((number := int(found[1])) < lowest_bid or number == count + 1):
        return text[found.end() :], number
    return text, count


def _unlabelled(text: str, margins: set[str]) -> str:
    """Only the record's own margins go. After `Hint:`, or from a friend, a card was not played."""
    for margin in (*margins, _BULLET, _STAGE):
        if found := re.match(margin, text.lstrip()):
            text = text.lstrip()[found.end() :]
    return text


def _check_passed_over(lines: list[Line], given: set[str]) -> None:
    """A field that may be left out must not pass for a title, or the hand would be misread."""
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        text = f"{line.text} {line.aside}"
        if below and len(re.findall(r"\w+", text)) == 1:
            text += f" {below.text}"  # a heading, with its value underneath
        if _named_in(text) - given:
            raise _no_heading(line._replace(text=line.text or f"#{line.aside}"))


def _named_in(text: str) -> set[str]:
    """The fields that this text seems to give, under any spelling of their headings."""
    text = text.lower()

    def gives(value: str, heading: str, names: str) -> bool:
        labels = [found[1] for found in re.finditer(rf"\b(\w+)\W+{value}", text)]
        is_mistyped = any(len(set(label) ^ set(heading)) <= _SLIP for label in labels)
        return is_mistyped or bool(re.search(value, text) and re.search(rf"\b({names})\b", text))

    named = {
        "Rules": gives(_PRESET, "rules", "rules?|ruleset|preset|variant")
        or re.search(rf"\brules? ?[:=]|{_OPTION}", text),
        "Score": gives(rf"\b{_SIDE_SCORE}", "score", "scores?")
        or re.search(r"\bscores?(?: ?[:=]\D{0,12}|\W{1,4})\d", text),
        "Version": re.search(r"\bversion ?[:=] ?(?!1\b)\d", text),
        "Actions": re.search(r"\b(actions?|auction|bids|bidding) ?[:=] ?(\d\d|p\b|pass)", text),
    }
    return {heading for heading, is_named in named.items() if is_named}


def _no_heading(line: Line) -> RecordError:
    known = ", ".join(f"{name}:" for name in _HEADINGS[1:])
    return line.error(f"{line.text[:30]!r} does not start with one of {known} (# starts a comment)")

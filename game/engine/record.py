"""The hand record: one hand as text. docs/records.md gives the format."""

import re
from typing import NamedTuple

from game.engine.actions import PAIR, REVEAL, Play, recorded
from game.engine.cards import CARDS, FIRST_DEAL, HAND_SIZE, Card
from game.engine.errors import IllegalActionError, RecordError, RulesError
from game.engine.hand import Hand
from game.engine.plain_text import decoded, plain_lines, words_in
from game.engine.rules import PRESETS, Rules
from game.engine.scoring import Score, match_winner
from game.engine.seats import SEATS, seat_named

VERSION = 1
_SEAT_NAMES = tuple(seat.title for seat in SEATS)
_HEADINGS = ("Version", "Rules", "Score", "Dealer", *_SEAT_NAMES, "Actions")
_SIDE_SCORE = r"(n[-/]?s|e[-/]?w) *[:=,]? *([-+]? ?\d{1,4})"


class _Line(NamedTuple):
    number: int
    text: str

    def error(self, cause: str) -> RecordError:
        return RecordError(f"line {self.number}: {cause}")


def read_record(data: str | bytes) -> Hand:
    """Replay a record to its last action. Anything wrong raises RecordError."""
    sections = _sections(plain_lines(decoded(data)))
    if "Version" in sections and (line := sections["Version"][0]).text != str(VERSION):
        raise line.error(f"this release reads version {VERSION}, not {line.text[:20]!r}")
    rules = _rules(sections["Rules"][0]) if "Rules" in sections else Rules()
    score = _score(sections["Score"][0], rules) if "Score" in sections else (0, 0)
    for heading in ("Dealer", *_SEAT_NAMES):
        if heading not in sections:
            last = max(line.number for lines in sections.values() for line in lines)
            raise RecordError(f"line {last}: the record ends with no '{heading}:' line")
    line = sections["Dealer"][0]
    dealer = seat_named(line.text)
    if dealer is None:
        raise line.error(f"the dealer must be South, West, North or East, not {line.text[:20]!r}")
    hand = Hand(rules, dealer, _deal([sections[name][0] for name in _SEAT_NAMES]), score)
    _replay(hand, sections.get("Actions", []))
    return hand


def write_record(hand: Hand) -> str:
    lines = [
        f"Rules: {hand.rules}",
        "Score: NS {} EW {}".format(*hand.score_before),
        f"Dealer: {hand.dealer.title}",
    ]
    for name, cards in zip(_SEAT_NAMES, hand.deal, strict=True):
        names = [card.name for card in cards]
        lines.append(
            f"{name + ':':6} {' '.join(names[:FIRST_DEAL])} | {' '.join(names[FIRST_DEAL:])}"
        )
    lines.append("Actions:")
    played, per_trick = 0, len(hand.play.players if hand.play else SEATS)
    for _, action in hand.turns:
        is_card = isinstance(action, Play)
        if action is PAIR or (is_card and played % per_trick == 0):
            lines.append(" ")
        lines[-1] += f" {action}"
        played += is_card
    return "\n".join(lines) + "\n"


def _heading(word: str) -> str | None:
    seat = seat_named(word)
    if seat is not None:
        return seat.title
    return next((h for h in _HEADINGS if word.lower() in (h.lower(), h.lower().rstrip("s"))), None)


def _sections(lines: list[tuple[int, str]]) -> dict[str, list[_Line]]:
    sections: dict[str, list[_Line]] = {}
    current = None
    for number, text in lines:
        line = _Line(number, text)
        head, colon, rest = text.partition(":")
        heading = _heading(head.strip()) if colon else None
        if heading in sections:
            raise line.error(f"a second '{heading}:' line; a record holds one hand")
        if heading:
            sections[heading] = [_Line(number, rest.strip(" ,;"))]
            current = heading
        elif current == "Actions":
            sections[current].append(line)
        elif current or _looks_like_data(text):
            known = ", ".join(f"{name}:" for name in _HEADINGS[1:])
            raise line.error(f"{text[:30]!r} does not start with one of {known}")
    if not sections:
        raise RecordError("line 1: no hand record here; it needs a 'Dealer:' line and four hands")
    return sections


def _looks_like_data(title: str) -> bool:
    """A mistyped Rules or Score line must not pass for a title, or the hand would be misread."""
    label = rf"\w+\W+(({'|'.join(PRESETS)})\W*$|.*\w=\w|{_SIDE_SCORE}\W+{_SIDE_SCORE}$)"
    first = re.split(r"\W", title)[0].lower()
    near = any(len(set(first) ^ set(heading)) <= 2 for heading in ("rules", "score"))
    return near and re.match(label, title.lower()) is not None


def _rules(line: _Line) -> Rules:
    try:
        return Rules.parse(line.text)
    except RulesError as error:
        raise line.error(str(error)) from None


def _score(line: _Line, rules: Rules) -> Score:
    found = re.fullmatch(f"{_SIDE_SCORE}[ ,;]*{_SIDE_SCORE}", line.text.lower())
    if not found or found[1][0] == found[3][0]:
        raise line.error(f"the score must look like 'NS 2 EW -1', not {line.text[:30]!r}")
    first, second = (int(found[group].replace(" ", "")) for group in (2, 4))
    score = (first, second) if found[1][0] == "n" else (second, first)
    if match_winner(rules, score) is not None:
        raise line.error(f"at this score the match to {rules.target} is already over")
    return score


def _deal(lines: list[_Line]) -> list[list[Card]]:
    owners: dict[str, str] = {}
    deal = []
    for name, line in zip(_SEAT_NAMES, lines, strict=True):
        words = words_in(line.text)
        cards = [word for word in words if word != "|"]
        for word in cards:
            if word not in CARDS:
                raise line.error(f"{word[:20]!r} is not a card of the 32 (J 9 A 10 K Q 8 7)")
            if word in owners:
                raise line.error(f"{word} is dealt twice, to {owners[word]} and to {name}")
            owners[word] = name
        if len(cards) != HAND_SIZE:
            raise line.error(f"{name} has {len(cards)} cards, and needs {HAND_SIZE}")
        if "|" in words and words != [*cards[:FIRST_DEAL], "|", *cards[FIRST_DEAL:]]:
            raise line.error("the | goes after the four cards that a seat bids on")
        deal.append([CARDS[word] for word in cards])
    return deal


def _replay(hand: Hand, lines: list[_Line]) -> None:
    for line in lines:
        for word in words_in(line.text):
            action = recorded(word)
            if word == "|" or (action is REVEAL and _seventh_just_turned(hand)):
                continue
            where = f"action {len(hand.turns) + 1}"
            if action is None:
                raise line.error(f"{where}: {word[:20]!r} is not a bid, a card or another action")
            try:
                hand.replay(action)
            except IllegalActionError as error:
                raise line.error(f"{where}: {error}") from None


def _seventh_just_turned(hand: Hand) -> bool:
    """The bidder's last card turns over by itself, but some people write `reveal` there."""
    was_called = any(action is REVEAL for _, action in hand.turns)
    return hand.is_revealed and not was_called and hand.to_act == hand.bidder

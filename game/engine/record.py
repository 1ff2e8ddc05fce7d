"""The hand record: one hand as text, exactly as the game writes it.

docs/records.md gives the format. Text that a person has typed or pasted is for `game.pasted`.
"""

import re
from typing import Final, NamedTuple

from game.engine.actions import PAIR, Action, Play, recorded
from game.engine.cards import CARDS, FIRST_DEAL, Card
from game.engine.errors import IllegalActionError, RecordError
from game.engine.hand import Hand
from game.engine.rules import Rules
from game.engine.scoring import Score, match_winner
from game.engine.seats import SEATS, Seat

VERSION: Final = 1
MAX_BYTES: Final = 64 * 1024
SEAT_NAMES: Final = tuple(seat.title for seat in SEATS)
HEADINGS: Final = ("Version", "Rules", "Score", "Dealer", *SEAT_NAMES, "Actions")
# These two fields are written as comments, which every release can read past.
PLAYED_OUT: Final = "# The result was settled, and the game played the rest."
STOOD_IN: Final = "# A bot stood in for an absent player at actions"


class Record(NamedTuple):
    """The fields of a record."""

    rules: Rules
    dealer: Seat
    deal: tuple[tuple[Card, ...], ...]
    score: Score
    actions: tuple[Action, ...]
    played_out: int | None = None  # the actions after this many were nobody's choice
    stood_in: tuple[int, ...] = ()  # the actions, from 1, that a bot took for an absent person

    @staticmethod
    def of(hand: Hand) -> "Record":
        if not hand.is_whole:
            raise ValueError("a hand has no record until its cards are opened")
        terms = hand.rules, hand.dealer, hand.deal, hand.score_before
        actions = tuple(action for _, action in hand.turns)
        return Record(*terms, actions, hand.played_out, hand.stood_in)

    def to_hand(self) -> Hand:
        """Replay it to its last action."""
        hand = Hand(self.rules, self.dealer, self.deal, self.score)
        for number, action in enumerate(self.actions, 1):
            try:
                hand.replay(action)
            except IllegalActionError as error:
                raise RecordError(f"action {number}: {error}") from None
        hand.played_out = self.played_out if hand.play else None
        hand.stood_in = tuple(number for number in self.stood_in if 0 < number <= len(hand.turns))
        return hand


def write_record(hand: Hand) -> str:
    record = Record.of(hand)
    lines = [
        f"Rules: {record.rules}",
        "Score: NS {} EW {}".format(*record.score),
        f"Dealer: {record.dealer.title}",
    ]
    for name, cards in zip(SEAT_NAMES, record.deal, strict=True):
        names = [card.name for card in cards]
        names.insert(FIRST_DEAL, "|")
        lines.append(f"{name + ':':6} {' '.join(names)}")
    lines.append("Actions:")
    played, per_trick = 0, len(hand.play.players if hand.play else SEATS)
    for number, action in enumerate(record.actions):
        is_card = isinstance(action, Play)
        if number == record.played_out:
            lines += [f"  {PLAYED_OUT}", " "]
        elif action is PAIR or (is_card and played % per_trick == 0):
            lines.append(" ")
        lines[-1] += f" {action}"
        if is_card:
            played += 1
    if record.stood_in:
        lines.append(f"  {STOOD_IN} {' '.join(map(str, record.stood_in))}")
    return "\n".join(lines) + "\n"


def read_record(text: str) -> Hand:
    """Replay a record that a program wrote. Anything else raises RecordError."""
    try:
        return _parse(text).to_hand()
    except ValueError as error:
        raise RecordError(str(error)) from None


def _parse(text: str) -> Record:
    if len(text) > MAX_BYTES:
        raise RecordError("the record is over 64 KB, far more than one hand needs")
    fields: dict[str, str] = {}
    played_out, stood_in = None, []
    for number, whole_line in enumerate(map(str.strip, text.splitlines()), 1):
        line = whole_line.partition("#")[0]
        heading, colon, value = line.partition(":")
        if whole_line == PLAYED_OUT:
            played_out = len(fields.get("Actions", "").split())
        elif found := re.fullmatch(rf"{STOOD_IN}((?: [0-9]{{1,3}})+)", whole_line):
            stood_in = [int(word) for word in found[1].split()]
        elif "Actions" in fields:  # the last field, and the only one that runs over lines
            fields["Actions"] += f" {line}"
        elif colon and heading in HEADINGS and heading not in fields:
            fields[heading] = value.strip()
        elif line:
            raise RecordError(f"line {number}: {line[:30]!r} is not a new field of a record")
    if fields.get("Version", str(VERSION)) != str(VERSION):
        raise RecordError(f"this release reads version {VERSION}, not {fields['Version'][:20]!r}")
    for heading in ("Dealer", *SEAT_NAMES):
        if heading not in fields:
            raise RecordError(f"the record has no '{heading}:' line")
    rules = Rules.parse(fields.get("Rules", ""))
    return Record(
        rules=rules,
        dealer=_seat(fields["Dealer"]),
        deal=tuple(_cards(fields[name]) for name in SEAT_NAMES),
        score=_score(fields.get("Score", "NS 0 EW 0"), rules),
        actions=tuple(map(_action, fields.get("Actions", "").split())),
        played_out=played_out,
        stood_in=tuple(stood_in),
    )


def _seat(name: str) -> Seat:
    if name not in SEAT_NAMES:
        raise RecordError(f"the dealer must be South, West, North or East, not {name[:20]!r}")
    return SEATS[SEAT_NAMES.index(name)]


def _cards(text: str) -> tuple[Card, ...]:
    names = text.split()
    if names[FIRST_DEAL : FIRST_DEAL + 1] == ["|"]:
        del names[FIRST_DEAL]
    for name in names:
        if name not in CARDS:
            raise RecordError(f"{name[:20]!r} is not a card")
    return tuple(CARDS[name] for name in names)


def _score(text: str, rules: Rules) -> Score:
    found = re.fullmatch(r"NS (-?[0-9]{1,4}) EW (-?[0-9]{1,4})", text)
    if not found:
        raise RecordError(f"the score must look like 'NS 2 EW -1', not {text[:30]!r}")
    score = int(found[1]), int(found[2])
    if match_winner(rules, score) is not None:
        raise RecordError(f"at this score the match to {rules.target} is already over")
    return score


def _action(word: str) -> Action:
    if (action := recorded(word)) is None:
        raise RecordError(f"{word[:20]!r} is not a bid, a card or another action")
    return action

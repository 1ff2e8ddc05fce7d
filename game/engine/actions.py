"""What a seat can do. `str(action)` is its word in a record, and `Action.parse` reads one."""

from dataclasses import dataclass
from enum import Enum
from typing import Final, NamedTuple

from game.engine.cards import NO_TRUMP, PACK, TRUMPS, Card, Suit, Trump
from game.engine.seats import Seat

_LONGEST_BID: Final = 3  # digits


def trump_word(suit_or_card: str, reverse: bool) -> str:
    """A choice of trump as a record writes it."""
    return f"trump:{suit_or_card}-reverse" if reverse else f"trump:{suit_or_card}"


class Action:
    @property
    def seen_by_others(self) -> "Action | None":
        """What the other seats learn of it, or None if they learn nothing at all."""
        return self

    @staticmethod
    def parse(text: str) -> "Action":
        if text.isascii() and text.isdigit() and len(text) <= _LONGEST_BID:
            return Bid(int(text))
        if text not in _BY_TEXT:
            raise ValueError("there is no such action")
        return _BY_TEXT[text]


@dataclass(frozen=True)
class Bid(Action):
    points: int

    def __str__(self) -> str:
        return str(self.points)


@dataclass(frozen=True)
class NameTrump(Action):
    trump: Trump
    reverse: bool = False

    @property
    def seen_by_others(self) -> Action:
        return SECRET_TRUMP

    def __str__(self) -> str:
        if self.trump is NO_TRUMP:
            return "trump:reverse" if self.reverse else "trump:none"
        return trump_word(self.trump.letter, self.reverse)


@dataclass(frozen=True)
class LayTrump(Action):
    """The laying of a card from the hand face down. Its suit is trump."""

    card: Card
    reverse: bool = False

    @property
    def trump(self) -> Suit:
        return self.card.suit

    @property
    def seen_by_others(self) -> Action:
        return SECRET_CARD

    def __str__(self) -> str:
        return trump_word(self.card.name, self.reverse)


TrumpAction = NameTrump | LayTrump


@dataclass(frozen=True)
class Play(Action):
    card: Card

    def __str__(self) -> str:
        return self.card.name


class Raise(Action, Enum):
    """A double, or an answer to one. Its value multiplies the stake."""

    DOUBLE = 2
    REDOUBLE = 4
    SET = 6

    def __str__(self) -> str:
        return self.name.lower()


class Word(Action, Enum):
    """The actions that need no more said."""

    PASS = "pass"
    SEVENTH_CARD = "trump:7th"
    SECRET_TRUMP = "trump:?"
    SECRET_CARD = "trump:??"
    SINGLE = "single"
    REVEAL = "reveal"
    PAIR = "pair"
    NO_PAIR = "no-pair"

    @property
    def seen_by_others(self) -> Action | None:
        return None if self is NO_PAIR else self

    def __str__(self) -> str:
        return self.value


class Turn(NamedTuple):
    seat: Seat
    action: Action


PASS: Final = Word.PASS
SEVENTH_CARD: Final = Word.SEVENTH_CARD
SECRET_TRUMP: Final = Word.SECRET_TRUMP
SECRET_CARD: Final = Word.SECRET_CARD
SINGLE: Final = Word.SINGLE
REVEAL: Final = Word.REVEAL
PAIR: Final = Word.PAIR
NO_PAIR: Final = Word.NO_PAIR
NAME_NO_TRUMP: Final = NameTrump(NO_TRUMP)
REVERSE_NO_TRUMP: Final = NameTrump(NO_TRUMP, reverse=True)

_BY_TEXT: Final[dict[str, Action]] = {
    str(action): action
    for action in (
        *Word,
        *Raise,
        *map(Play, PACK),
        *(NameTrump(trump, reverse) for trump in TRUMPS for reverse in (False, True)),
        *(LayTrump(card, reverse) for card in PACK for reverse in (False, True)),
    )
}


def recorded(text: str) -> Action | None:
    """The action that this word stands for in a record, if it is one that records write."""
    try:
        action = Action.parse(text)
    except ValueError:
        return None
    return None if action in (NO_PAIR, SECRET_TRUMP, SECRET_CARD) else action

"""The 32 cards, their suits and their usual ranks."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import Final, Self

RANKS: Final = ("7", "8", "Q", "K", "10", "A", "9", "J")  # weakest first
RANK_POINTS: Final = (0, 0, 0, 0, 1, 1, 2, 3)
HAND_SIZE: Final = 8  # and so the number of tricks
FIRST_DEAL: Final = 4  # the cards that a seat bids on


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @property
    def letter(self) -> str:
        return self.name[0]

    @property
    def sign(self) -> str:
        return "♠♥♦♣"[self]


class NoTrump(IntEnum):
    NO_TRUMP = 4  # numbered after the suits, since it stands where one would


SUITS: Final = tuple(Suit)
NO_TRUMP: Final = NoTrump.NO_TRUMP
Trump = Suit | NoTrump
TRUMPS: Final[tuple[Trump, ...]] = (*SUITS, NO_TRUMP)


class Card(int):
    """A card. Its number is 8 × suit + rank, so within a suit the higher number wins."""

    suit: Suit
    rank: str
    points: int
    name: str  # as a record writes it

    def __new__(cls, number: int) -> Self:
        if number not in range(len(SUITS) * len(RANKS)):
            raise ValueError(f"no card has the number {number}")
        card = super().__new__(cls, number)
        suit, rank = divmod(number, len(RANKS))
        card.suit, card.rank, card.points = SUITS[suit], RANKS[rank], RANK_POINTS[rank]
        card.name = card.rank + card.suit.letter
        return card

    @property
    def pretty(self) -> str:
        return self.rank + self.suit.sign


Cards = frozenset[Card]

PACK: Final = tuple(map(Card, range(len(SUITS) * len(RANKS))))
WHOLE_PACK: Final = frozenset(PACK)
CARDS: Final = {card.name: card for card in PACK}
JACKS: Final = frozenset(card for card in PACK if card.rank == "J")
_BY_SUIT: Final[dict[Trump, Cards]] = {
    suit: frozenset(card for card in PACK if card.suit is suit) for suit in TRUMPS
}
_PAIRS: Final = {
    suit: frozenset(card for card in cards if card.rank in ("K", "Q"))
    for suit, cards in _BY_SUIT.items()
}
_HAND_ORDER: Final = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def suit_cards(suit: Trump) -> Cards:
    return _BY_SUIT[suit]


def cards_above(card: Card) -> Cards:
    """The cards of its own suit that beat it."""
    return frozenset(other for other in suit_cards(card.suit) if other > card)


def pair_of(trump: Trump) -> Cards:
    return _PAIRS[trump]


def points_of(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)


def in_hand_order(cards: Iterable[Card], strength: Callable[[Card], int] = int) -> tuple[Card, ...]:
    """The cards sorted: strongest first within a suit, with black and red suits alternating."""
    return tuple(sorted(cards, key=lambda card: (_HAND_ORDER.index(card.suit), -strength(card))))

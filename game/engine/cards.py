"""The 32 cards. A card is `suit * 8 + rank`, and a set of cards is a 32-bit mask."""

from collections.abc import Iterable
from typing import Final

SUITS: Final = "SHDC"
SUIT_NAMES: Final = ("spades", "hearts", "diamonds", "clubs")
SUIT_SIGNS: Final = "♠♥♦♣"
RANKS: Final = ("7", "8", "Q", "K", "10", "A", "9", "J")  # weakest first
NO_TRUMP: Final = 4  # stands where a suit would

NAMES: Final = tuple(rank + suit for suit in SUITS for rank in RANKS)
CARDS: Final = {name: card for card, name in enumerate(NAMES)}
POINTS: Final = (0, 0, 0, 0, 1, 1, 2, 3) * 4

DECK: Final = 0xFFFFFFFF
JACKS: Final = 0x80808080
SUIT_MASKS: Final = (0xFF, 0xFF00, 0xFF0000, 0xFF000000, 0)
PAIRS: Final = (0x0C, 0x0C00, 0x0C0000, 0x0C000000, 0)
# The cards of the same suit that beat each card.
ABOVE: Final = tuple(SUIT_MASKS[card >> 3] & -(2 << card) for card in range(32))

_RANKS_IN: Final = [[rank for rank in range(8) if byte >> rank & 1] for byte in range(256)]
_SPADES, _HEARTS, _DIAMONDS, _CLUBS = (
    [[suit * 8 + rank for rank in ranks] for ranks in _RANKS_IN] for suit in range(4)
)
_POINTS_IN: Final = [sum(POINTS[rank] for rank in ranks) for ranks in _RANKS_IN]


def suit_of(card: int) -> int:
    return card >> 3


def mask_of(cards: Iterable[int]) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def cards_in(mask: int) -> list[int]:
    """Suit by suit, weakest first."""
    return (
        _SPADES[mask & 255]
        + _HEARTS[mask >> 8 & 255]
        + _DIAMONDS[mask >> 16 & 255]
        + _CLUBS[mask >> 24]
    )


def points_in(mask: int) -> int:
    table = _POINTS_IN
    return table[mask & 255] + table[mask >> 8 & 255] + table[mask >> 16 & 255] + table[mask >> 24]


def beats(card: int, best: int, trump: int) -> bool:
    """Whether `card` takes the trick from `best`. Pass NO_TRUMP while the trump is hidden."""
    return card > best if card >> 3 == best >> 3 else card >> 3 == trump


def in_hand_order(cards: Iterable[int]) -> tuple[int, ...]:
    """Strongest first within a suit, with black and red suits alternating."""
    return tuple(sorted(cards, key=lambda card: ((0, 1, 3, 2)[card >> 3], -card)))


def pretty(card: int) -> str:
    return RANKS[card & 7] + SUIT_SIGNS[card >> 3]

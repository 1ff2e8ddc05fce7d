"""Sets of cards as 32-bit masks, a byte to a suit, for the bots' inner loops."""

from collections.abc import Iterable
from typing import Final

from game.engine import cards


def mask_of(held: Iterable[int]) -> int:
    mask = 0
    for card in held:
        mask |= 1 << card
    return mask


NO_TRUMP: Final = int(cards.NO_TRUMP)
POINTS: Final = tuple(card.points for card in cards.PACK)
DECK: Final = mask_of(cards.PACK)
JACKS: Final = mask_of(cards.JACKS)
SUIT_MASKS: Final = tuple(mask_of(cards.suit_cards(trump)) for trump in cards.TRUMPS)
PAIRS: Final = tuple(mask_of(cards.pair_of(trump)) for trump in cards.TRUMPS)
ABOVE: Final = tuple(mask_of(cards.cards_above(card)) for card in cards.PACK)

_RANKS_IN: Final = [[rank for rank in range(8) if byte >> rank & 1] for byte in range(256)]
_SPADES, _HEARTS, _DIAMONDS, _CLUBS = (
    [[suit * 8 + rank for rank in ranks] for ranks in _RANKS_IN] for suit in range(4)
)
_POINTS_IN: Final = [sum(POINTS[rank] for rank in ranks) for ranks in _RANKS_IN]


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


def stops(lone: int, defender: int) -> bool:
    """Whether a defender who throws the right cards must win one of the lone player's leads."""
    for suit in SUIT_MASKS[:4]:
        ours, theirs = lone & suit, defender & suit
        if ours and theirs:
            winners = (ours & ABOVE[theirs.bit_length() - 1]).bit_count()
            if winners < min(ours.bit_count(), theirs.bit_count()):
                return True
    return False

"""Offers that are hardly worth a thought. The table may pass them for you, so they go ungraded."""

from typing import Final

from game.engine.cards import SUITS, cards_above, points_of, suit_cards
from game.engine.phases import Phase
from game.engine.rules import Reverse
from game.engine.view import View

_LONG_SUIT: Final = 5
_GOOD_POINTS: Final = 10
_RICH_POINTS: Final = 13


def is_formality(view: View) -> bool:
    if view.phase is Phase.SINGLE:
        return len(view.legal) == 1 or is_long_shot(view)
    return view.auction.is_second and not might_bid_again(view)


def might_bid_again(view: View) -> bool:
    """Whether it has a long suit, many points, or good points and a strong suit of four."""
    cards = view.hand if view.trump.card is None else view.hand | {view.trump.card}
    points = points_of(cards)
    suits = [{card.rank for card in suit_cards(suit) & cards} for suit in SUITS]
    tops = [{"J", "9"}]
    if view.rules.reverse is not Reverse.OFF:
        tops.append({"7", "8"})
    is_headed = any(
        len(ranks) >= _LONG_SUIT - 1 and top <= ranks for ranks in suits for top in tops
    )
    is_long = max(map(len, suits)) >= _LONG_SUIT
    return is_long or points >= (_GOOD_POINTS if is_headed else _RICH_POINTS)


def is_long_shot(view: View) -> bool:
    """Whether two or more cards are out that beat the best of a suit in this hand."""
    held = (view.hand & suit_cards(suit) for suit in SUITS)
    return sum(len(cards_above(max(cards))) for cards in held if cards) > 1

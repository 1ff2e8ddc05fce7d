"""Heuristic bidding by a count of trumps and high cards, for the `easy` level."""

from typing import Final

from game.engine.actions import PASS, SEVENTH_CARD, Action, Bid, LayTrump, NameTrump, Raise
from game.engine.cards import JACKS, RANKS, SUITS, Cards, Suit, Trump, suit_cards
from game.engine.phases import Phase
from game.engine.rules import Rules, Scoring
from game.engine.view import View

# What a card adds to a bid, by rank, as a trump and in a side suit.
_AS_TRUMP: Final = dict(zip(RANKS, (1.2, 1.2, 1.2, 1.2, 1.5, 1.6, 2.1, 2.8), strict=True))
_AS_SIDE: Final = dict(zip(RANKS, (0.0, 0.0, 0.0, 0.0, 0.1, 0.2, 0.3, 1.0), strict=True))
_WITH_NOTHING: Final = 12.5
_TIERS_CAUTION: Final = 2.0  # since being set then costs more than making gains
_LEAST_OVER_PARTNER: Final = 18


def hand_strength(hand: Cards, trump: Trump) -> float:
    """Roughly what four cards can bid with this suit as trump."""
    counts = ((_AS_TRUMP if card.suit is trump else _AS_SIDE)[card.rank] for card in sorted(hand))
    return _WITH_NOTHING + sum(counts)


def best_suit(hand: Cards) -> Suit:
    return max(SUITS, key=lambda suit: (hand_strength(hand, suit), len(hand & suit_cards(suit))))


def bid_limit(four: Cards, rules: Rules) -> float:
    """The most to bid on the first four cards, at a level score."""
    strength = hand_strength(four, best_suit(four))
    return strength + 0.5 if rules.last_trick else strength


def too_weak_to_outbid_partner(limit: float, bid: int) -> bool:
    return limit < max(bid + 1, _LEAST_OVER_PARTNER)


def name_suit(view: View, suit: Suit) -> Action:
    """The action that makes this suit trumps, with its lowest card if one must be laid down."""
    plain = NameTrump(suit)
    return plain if plain in view.legal else LayTrump(min(view.hand & suit_cards(suit)))


def decide(view: View, boldness: float = 0.0) -> Action:
    """A bid, a trump, or the answer to a doubling offer."""
    if view.phase is Phase.TRUMP:
        suit = best_suit(view.hand)
        is_scattered = len(view.hand & suit_cards(suit)) == 1
        return (
            SEVENTH_CARD if is_scattered and SEVENTH_CARD in view.legal else name_suit(view, suit)
        )
    if view.legal[0] is not PASS or len(view.legal) == 1:
        return view.legal[0]
    offer = view.legal[1]
    if isinstance(offer, Bid):
        return offer if _would_bid(view, offer.points, boldness) else PASS
    return offer if _would_raise(view, offer, boldness) else PASS


def _would_bid(view: View, bid: int, boldness: float) -> bool:
    side, target = view.seat.side, view.rules.target
    they_are_near = view.score[side.other] + 1 >= target and view.bidder is not view.seat.partner
    we_are_on_the_brink = view.score[side] - 1 <= -target
    limit = bid_limit(view.first_four, view.rules)
    if view.bidder is view.seat.partner and too_weak_to_outbid_partner(limit, bid):
        return False
    limit += boldness
    if they_are_near:
        limit += 1
    if we_are_on_the_brink:
        limit -= 1
    if view.rules.scoring is Scoring.TIERS:
        limit -= _TIERS_CAUTION
    return bid <= limit


def _would_raise(view: View, offer: Action, boldness: float) -> bool:
    assert view.contract
    contract, target = view.contract, view.rules.target
    score = view.score[contract.side]
    making_ends_match = score + contract.stake >= target
    failing_ends_match = score - contract.loss(view.rules) <= -target
    if making_ends_match or failing_ends_match:
        # A raise now has nothing to gain if the match can already be won, and else nothing to lose.
        can_win_match = making_ends_match if contract.side is view.seat.side else failing_ends_match
        return not can_win_match
    if offer is Raise.REDOUBLE:
        limit = bid_limit(view.first_four, view.rules)
        return view.seat is view.bidder and limit + boldness >= contract.bid + 3
    jacks_needed = 2 if offer is Raise.DOUBLE and contract.bid > 17 else 3
    return len(view.first_four & JACKS) + boldness >= jacks_needed

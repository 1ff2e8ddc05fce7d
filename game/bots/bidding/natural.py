"""Natural bidding: a rule of thumb says what four cards can bid, and leaving it has a price.

The price is in game points. A bot pays it at the table and in training alike, so that its bids
mean what a person would take them to mean.
"""

from functools import lru_cache
from typing import Final, NamedTuple

from game.bots.bidding import heuristic
from game.engine.actions import PASS, Bid
from game.engine.cards import PACK, RANKS, SUITS, Cards, points_of, suit_cards
from game.engine.rules import Reverse, Rules
from game.engine.view import View

NEVER: Final = 100.0
LONG_SUIT: Final = 3  # cards of the first four

_LEEWAY: Final = 1.0  # card points above the count, within which judgement is free
_OVERBID: Final = 0.1  # for each card point beyond that
_TIMID_PASS: Final = 0.1  # for each card point that the count has to spare
_JUMP: Final = 0.02  # for each step skipped
_EMPTY_JUMP: Final = 0.4  # for each card point beyond the count, since a jump promises it all
_ON_NOTHING: Final = 1.0
_REVERSED_DISCOUNT: Final = 1.0  # since the winners then carry no points
_WHEN_DESPERATE: Final = 0.3  # the share of the price that is still paid


class Count(NamedTuple):
    """What the rule of thumb makes of four cards."""

    limit: float  # the bid that they are worth
    is_nothing: bool  # no points and no long suit


class Spot(NamedTuple):
    """What matters in the auction so far."""

    lowest: int  # legal bid
    may_pass: bool
    is_partners: bool  # the standing bid


@lru_cache(maxsize=8)  # a seat asks again for each bid
def count_of(four: Cards, rules: Rules) -> Count:
    limit = heuristic.bid_limit(four, rules)
    if rules.reverse is not Reverse.OFF:
        mirrored = frozenset(PACK[card ^ len(RANKS) - 1] for card in four)
        turned_over = heuristic.bid_limit(mirrored, rules) - _REVERSED_DISCOUNT
        return Count(round(max(limit, turned_over), 1), is_nothing=False)
    return Count(round(limit, 1), not points_of(four) and longest_suit(four) < LONG_SUIT)


def longest_suit(cards: Cards) -> int:
    return max(len(cards & suit_cards(suit)) for suit in SUITS)


def spot_of(view: View) -> Spot:
    lowest = next(action.points for action in view.legal if isinstance(action, Bid))
    return Spot(lowest, PASS in view.legal, view.bidder is view.seat.partner)


def price(count: Count, spot: Spot, bid: int) -> float:
    """The price of a bid in the first auction. A bid of 0 is a pass."""
    if not bid:
        to_spare = count.limit - spot.lowest
        return 0.0 if spot.is_partners else _TIMID_PASS * max(0.0, to_spare)
    if bid == spot.lowest and not spot.may_pass:
        return 0.0
    if spot.is_partners and heuristic.too_weak_to_outbid_partner(count.limit, bid):
        return NEVER
    found = _ON_NOTHING if count.is_nothing else 0.0
    if bid > spot.lowest:
        return found + _JUMP * (bid - spot.lowest) + _EMPTY_JUMP * max(0.0, bid - count.limit)
    return found + _OVERBID * max(0.0, bid - count.limit - _LEEWAY)


def is_desperate(view: View) -> bool:
    """Whether the opponents would win the match with the least contract."""
    return view.score[view.seat.side.other] + 1 >= view.rules.target


def price_at(view: View, bid: int) -> float:
    found = price(count_of(view.first_four, view.rules), spot_of(view), bid)
    return found * _WHEN_DESPERATE if is_desperate(view) else found


def is_stretch(view: View, bid: int) -> bool:
    """Whether a free bid in the first auction says more than the seat's cards do."""
    count, spot = count_of(view.first_four, view.rules), spot_of(view)
    if bid == spot.lowest and not spot.may_pass:
        return False
    return count.is_nothing or bid > count.limit + _LEEWAY

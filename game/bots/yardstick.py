"""The bot to beat: information-set Monte Carlo tree search, as the contest's winner is described.

It deals the unseen cards round the known voids, plays rollouts by rule of thumb, and bids by the
winner's published formula. It is a measure for the arena, and is not offered at the table.
"""

from typing import Final

from game.bots import thumb
from game.bots.questions import Kind, choose_among, mask_of
from game.bots.thinking import finish
from game.engine.actions import PASS, Action, Bid
from game.engine.cards import SUITS, Cards, Suit, points_of, suit_cards
from game.engine.phases import Phase
from game.engine.view import View

ITERATIONS: Final = 4000


def _longest_suit(hand: Cards) -> Suit:
    def size(suit: Suit) -> tuple[int, int]:
        held = hand & suit_cards(suit)
        return len(held), mask_of(held) >> min(suit_cards(suit))

    return max(SUITS, key=size)


def bid_limit(four: Cards) -> float:
    trumps = four & suit_cards(_longest_suit(four))
    return 13 + len(trumps) + 0.5 * points_of(trumps) + 0.34 * points_of(four - trumps)


def decide(view: View, seed: int, iterations: int = ITERATIONS) -> Action:
    if len(view.legal) == 1 or view.single is not None:
        return view.legal[0]
    if view.phase is Phase.TRUMP:
        return thumb.name_suit(view, _longest_suit(view.hand))
    first, second = view.legal[:2]
    if first is PASS and isinstance(second, Bid) and view.bidder is not view.seat.partner:
        return second if second.points <= bid_limit(view.first_four) else PASS
    if view.phase is not Phase.PLAY:
        return view.legal[0]
    return finish(choose_among(view, Kind.YARDSTICK, view.legal, seed, iterations))

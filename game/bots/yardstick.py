"""The yardstick: information-set Monte Carlo tree search, as a contest's winner is described.

It deals the unseen cards round the known voids, plays rollouts by heuristics, and bids by the
winner's published formula. It is a measure for the arena, and is not offered at the table.
"""

from typing import Final

from game.bots.abi.layout import QuestionKind
from game.bots.bidding.heuristic import name_suit
from game.bots.play.search import pair_moves_contract
from game.bots.questions import choose_among, mask_of
from game.bots.thinking import Thinking
from game.engine.actions import NO_PAIR, PAIR, PASS, Action, Bid
from game.engine.cards import SUITS, Cards, Suit, points_of, suit_cards
from game.engine.phases import Phase
from game.engine.view import View

ITERATIONS: Final = 4000


def _longest_suit(hand: Cards) -> Suit:
    def size(suit: Suit) -> tuple[int, int]:
        held = hand & suit_cards(suit)
        return len(held), mask_of(held) >> min(suit_cards(suit))

    return max(SUITS, key=size)


def _bid_limit(four: Cards) -> float:
    trumps = four & suit_cards(_longest_suit(four))
    return 13 + len(trumps) + 0.5 * points_of(trumps) + 0.34 * points_of(four - trumps)


class Yardstick:
    def __init__(self, iterations: int = ITERATIONS) -> None:
        self._iterations = iterations

    def decide(self, view: View, seed: int) -> Thinking[Action]:
        if len(view.legal) == 1 or view.single is not None:
            return view.legal[0]
        if PAIR in view.legal:
            return PAIR if pair_moves_contract(view) else NO_PAIR
        if view.phase is Phase.TRUMP:
            return name_suit(view, _longest_suit(view.hand))
        if view.phase is Phase.PLAY:
            kind = QuestionKind.YARDSTICK
            return (yield from choose_among(view, kind, view.legal, seed, self._iterations))
        first, second = view.legal[:2]
        if first is PASS and isinstance(second, Bid) and view.bidder is not view.seat.partner:
            return second if second.points <= _bid_limit(view.first_four) else PASS
        return first

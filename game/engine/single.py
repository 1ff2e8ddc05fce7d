"""The offer, before the first lead, to play a single hand: all eight tricks, alone."""

from game.engine.actions import PASS, SINGLE, Action
from game.engine.cards import HAND_SIZE, SUITS, Cards, suit_cards
from game.engine.holdings import Holdings
from game.engine.phases import Phase, PhaseRules
from game.engine.rules import Rules
from game.engine.seats import Seat


def cannot_lose(hand: Cards) -> bool:
    """Whether these cards, led from the top with no trump, take every trick on any deal."""
    for suit in SUITS:
        ours, theirs = suit_cards(suit) & hand, suit_cards(suit) - hand
        winners = sum(all(card > other for other in theirs) for card in ours)
        # At worst one defender has all the rest, and keeps the best of them until last.
        if winners < min(len(ours), len(theirs)):
            return False
    return True


class SingleOffer(PhaseRules):
    phase = Phase.SINGLE

    def __init__(self, rules: Rules, opener: Seat, holdings: Holdings) -> None:
        self._holdings = holdings
        self.to_act, *self._later = rules.round_from(opener)
        self.taken_by: Seat | None = None

    def legal(self) -> list[Action]:
        assert self.to_act is not None
        cards = self._holdings.dealt[self.to_act]
        return [PASS] if len(cards) == HAND_SIZE and cannot_lose(cards) else [PASS, SINGLE]

    def objection(self, action: Action) -> str:
        if action is SINGLE:
            return "a hand that cannot lose may not be played single"
        return super().objection(action)

    def apply(self, seat: Seat, action: Action) -> None:
        if action is SINGLE:
            self.taken_by = seat
        self.to_act = self._later.pop(0) if self._later and action is PASS else None

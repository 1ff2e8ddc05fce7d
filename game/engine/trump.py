"""The bidder's secret choice of trump."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from game.engine.actions import (
    NAME_NO_TRUMP,
    REVERSE_NO_TRUMP,
    SEVENTH_CARD,
    Action,
    LayTrump,
    NameTrump,
)
from game.engine.cards import FIRST_DEAL, NO_TRUMP, SUITS, Card, Trump
from game.engine.phases import Phase, PhaseRules
from game.engine.rules import Reverse, Rules, TrumpCard
from game.engine.seats import Seat

SEVENTH: Final = 6  # its place among the cards as dealt


class ChosenTrump(NamedTuple):
    by: Seat
    suit: Trump
    card: Card | None = None  # the one that lies face down to mark it
    reverse: bool = False
    is_seventh: bool = False


class TrumpChoice(PhaseRules):
    phase = Phase.TRUMP

    def __init__(self, rules: Rules, bidder: Seat, dealt: Sequence[Card], is_second: bool) -> None:
        """After a second auction it is made from all eight cards."""
        self._rules, self._seventh = rules, dealt[SEVENTH]
        self._held = sorted(dealt if is_second else dealt[:FIRST_DEAL])
        self.bidder = self.to_act = bidder
        self.is_second = is_second
        self.chosen: ChosenTrump | None = None

    def legal(self) -> list[Action]:
        rules = self._rules
        ways = (False, True) if rules.reverse is Reverse.SUIT else (False,)
        choices: list[Action] = []
        if rules.trump_card is TrumpCard.HELD:
            choices += [LayTrump(card, reverse) for reverse in ways for card in self._held]
        else:
            choices += [NameTrump(suit, reverse) for reverse in ways for suit in SUITS]
        if rules.seventh_card and not self.is_second:
            choices.append(SEVENTH_CARD)
        if rules.no_trump:
            choices.append(NAME_NO_TRUMP)
        if rules.reverse is Reverse.NO_TRUMP:
            choices.append(REVERSE_NO_TRUMP)
        return choices

    def objection(self, action: Action) -> str:
        rules = self._rules
        if action is SEVENTH_CARD:
            return "after a second auction the seventh card has been seen, and cannot be chosen"
        if not isinstance(action, NameTrump | LayTrump):
            return "the auction is over, and the bidder must choose the trump"
        form = Reverse.NO_TRUMP if action.trump is NO_TRUMP else Reverse.SUIT
        if action.reverse and rules.reverse is not form:
            return f"these rules have reverse={rules.reverse}"
        if isinstance(action, NameTrump):
            example = LayTrump(self._held[0])
            return f"these rules have trump_card=held, so a card is laid down, as in {example}"
        if rules.trump_card is TrumpCard.NAMED:
            example_suit = NameTrump(action.trump)
            return f"these rules have trump_card=named, so a suit is named, as in {example_suit}"
        among = "their eight" if self.is_second else "their first four"
        return f"the card that the bidder lays down must be one of {among}"

    def apply(self, seat: Seat, action: Action) -> None:
        match action:
            case NameTrump(trump, reverse):
                self.chosen = ChosenTrump(seat, trump, reverse=reverse)
            case LayTrump(card, reverse):
                self.chosen = ChosenTrump(seat, card.suit, card, reverse)
            case _:
                self.chosen = ChosenTrump(seat, self._seventh.suit, self._seventh, is_seventh=True)
        self.to_act = None

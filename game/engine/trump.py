"""The bidder's secret choice of trump."""

from typing import Final, NamedTuple

from game.engine.actions import NAME_NO_TRUMP, SEVENTH_CARD, SUIT_TRUMPS, Action, NameTrump
from game.engine.cards import Card, Trump
from game.engine.phases import Phase, PhaseRules
from game.engine.rules import Rules
from game.engine.seats import Seat

_SEVENTH: Final = 6  # its place among the cards as dealt


class ChosenTrump(NamedTuple):
    suit: Trump
    card: Card | None = None  # the one that lies face down to mark it


class TrumpChoice(PhaseRules):
    phase = Phase.TRUMP

    def __init__(self, rules: Rules, bidder: Seat, dealt: tuple[Card, ...]) -> None:
        self._rules, self._seventh = rules, dealt[_SEVENTH]
        self.bidder = self.to_act = bidder
        self.chosen: ChosenTrump | None = None

    def legal(self) -> list[Action]:
        choices: list[Action] = list(SUIT_TRUMPS)
        if self._rules.seventh_card:
            choices.append(SEVENTH_CARD)
        if self._rules.no_trump:
            choices.append(NAME_NO_TRUMP)
        return choices

    def objection(self, action: Action) -> str:
        return "the auction is over, and the bidder must choose the trump"

    def apply(self, seat: Seat, action: Action) -> None:
        if isinstance(action, NameTrump):
            self.chosen = ChosenTrump(action.trump)
        else:
            self.chosen = ChosenTrump(self._seventh.suit, self._seventh)
        self.to_act = None

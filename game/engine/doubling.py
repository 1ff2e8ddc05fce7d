"""Double, redouble and set: the offers between the choice of trump and the second deal."""

from typing import Final

from game.engine.actions import PASS, Action, Raise, Turn
from game.engine.phases import Phase, PhaseRules
from game.engine.rules import DoublingRule, Rules
from game.engine.seats import Seat

_RAISES: Final = {
    DoublingRule.OFF: (),
    DoublingRule.REDOUBLE: (Raise.DOUBLE, Raise.REDOUBLE),
    DoublingRule.SET: (Raise.DOUBLE, Raise.REDOUBLE, Raise.SET),
}


class Doubling(PhaseRules):
    phase = Phase.DOUBLING

    def __init__(self, rules: Rules, bidder: Seat) -> None:
        self._defenders = rules.after(bidder), rules.after(bidder).partner
        self._bidders = bidder, bidder.partner
        self._raises = list(_RAISES[rules.doubling])
        self._offer_next_raise()

    def legal(self) -> list[Action]:
        return [PASS, self._offers[0].action]

    def apply(self, seat: Seat, action: Action) -> None:
        if action is PASS:
            self._ask(self._offers[1:])
        else:
            self._offer_next_raise()

    def _offer_next_raise(self) -> None:
        offers = []
        if self._raises:
            offered = self._raises.pop(0)
            seats = self._bidders if offered is Raise.REDOUBLE else self._defenders
            offers = [Turn(seat, offered) for seat in seats]
        self._ask(offers)

    def _ask(self, offers: list[Turn]) -> None:
        self._offers = offers
        self.to_act = offers[0].seat if offers else None

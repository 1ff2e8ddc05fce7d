"""The deals that are thrown in for their cards: no points, four Jacks, or no trump to defend with.

A hand that has the whole deal throws one in by itself. Any other waits for a claim, so that
devices which know different cards still agree.
"""

from game.engine.cards import FIRST_DEAL, JACKS, NO_TRUMP, points_of, suit_cards
from game.engine.events import Redeal
from game.engine.holdings import Holdings
from game.engine.rules import Rules
from game.engine.scoring import Cause
from game.engine.seats import SEATS, Seat
from game.engine.trump import ChosenTrump


class Redeals:
    def __init__(self, rules: Rules, holdings: Holdings, opener: Seat) -> None:
        self._holdings, self._opener = holdings, opener
        self._is_in_force = {
            Cause.POINTLESS: rules.redeal_pointless,
            Cause.JACKS: rules.redeal_jacks,
            Cause.TRUMPLESS: rules.redeal_trumpless,
        }
        self.claimable: list[Cause] = []  # those in force whose moment has come

    def throws_in(self, cause: Cause, trump: ChosenTrump | None = None) -> bool:
        """Note that the moment for this redeal has come, and say whether it ends the hand now."""
        if not self._is_in_force[cause]:
            return False
        self.claimable.append(cause)
        return self._holdings.is_whole and self._is_proved(cause, trump)

    def due(self, trump: ChosenTrump | None) -> Redeal | None:
        """The claim that the known cards call for, from a seat whose cards have been seen here."""
        seen = [seat for seat in SEATS if self._holdings.places[seat]]
        for cause in self.claimable:
            if seen and self._is_proved(cause, trump):
                holder = self.holder(cause)
                return Redeal(holder if holder is not None and holder in seen else seen[0], cause)
        return None

    def holder(self, cause: Cause) -> Seat | None:
        """The seat whose own cards call for this redeal, and who must therefore claim it."""
        holdings = self._holdings
        if cause is Cause.POINTLESS and holdings.knows(self._opener, FIRST_DEAL):
            points = points_of(holdings.cards_at(self._opener, range(FIRST_DEAL)))
            return None if points else self._opener
        if cause is Cause.JACKS:
            return next((seat for seat in SEATS if holdings.dealt[seat] >= JACKS), None)
        return None

    def _is_proved(self, cause: Cause, trump: ChosenTrump | None) -> bool:
        if cause is not Cause.TRUMPLESS:
            return self.holder(cause) is not None
        if trump is None or trump.suit is NO_TRUMP:
            return False
        trumps = suit_cards(trump.suit)
        return not any(trumps & self._holdings.could_have(seat) for seat in trump.by.opponents)

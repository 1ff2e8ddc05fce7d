"""Double, redouble and set: the offers between the choice of trump and the second deal."""

from typing import Final

from game.engine.actions import DOUBLE, PASS, REDOUBLE, SET
from game.engine.rules import Rules
from game.engine.seats import partner_of

_FACTORS: Final = {DOUBLE: 2, REDOUBLE: 4, SET: 6}
_OFFERS: Final = {"off": 0, "redouble": 2, "set": 3}


class Doubling:
    def __init__(self, rules: Rules, bidder: int) -> None:
        defenders = [rules.after(bidder), rules.after(bidder, 3)]
        offers = [
            (DOUBLE, defenders),
            (REDOUBLE, [bidder, partner_of(bidder)]),
            (SET, list(defenders)),
        ]
        self._offers = offers[: _OFFERS[rules.doubling]]
        self.factor = 1

    @property
    def to_act(self) -> int | None:
        return self._offers[0][1][0] if self._offers else None

    def legal(self) -> list[str]:
        return [PASS, self._offers[0][0]]

    def act(self, action: str) -> None:
        if action != PASS:
            self.factor = _FACTORS[action]
            self._offers.pop(0)
            return
        waiting = self._offers[0][1]
        waiting.pop(0)
        if not waiting:
            self._offers.clear()

"""What the statistics count, in shares that two devices can merge without counting twice."""

from math import sqrt
from typing import Final, NamedTuple

from game.engine.cards import points_of
from game.engine.hand import Hand
from game.engine.scoring import Result
from game.engine.seats import SEATS, Seat, Side

# Of the points in 8 cards drawn from the 32: 8 x 1.109 (one card's variance) x 24/31.
_DEVIATION: Final = 2.62


class Counts(NamedTuple):
    """Totals of play, each of which only ever grows."""

    matches: int = 0
    matches_won: int = 0
    hands: int = 0
    assisted: int = 0
    contracts: dict[int, tuple[int, int]] = {}  # noqa: RUF012  # ours, by bid: times bid, and made
    dealt: tuple[int, ...] = (0,) * len(SEATS)  # card points, by seat

    @staticmethod
    def of_hand(hand: Hand, seat: Seat, assisted: bool, match_winner: Side | None) -> "Counts":
        assert hand.outcome
        contract, result, contracts = hand.contract, hand.outcome.result, {}
        if contract and contract.side is seat.side and result is not Result.ANNULLED:
            contracts[contract.bid] = 1, int(result is Result.MADE)
        return Counts(
            matches=int(match_winner is not None),
            matches_won=int(match_winner is seat.side),
            hands=1,
            assisted=int(assisted),
            contracts=contracts,
            dealt=tuple(points_of(hand.deal[each]) for each in SEATS),
        )

    def plus(self, other: "Counts") -> "Counts":
        contracts = dict(self.contracts)
        for bid, (times, made) in other.contracts.items():
            our_times, our_made = contracts.get(bid, (0, 0))
            contracts[bid] = our_times + times, our_made + made
        return Counts(
            matches=self.matches + other.matches,
            matches_won=self.matches_won + other.matches_won,
            hands=self.hands + other.hands,
            assisted=self.assisted + other.assisted,
            contracts=contracts,
            dealt=tuple(map(sum, zip(self.dealt, other.dealt, strict=True))),
        )

    def could_grow_into(self, later: "Counts") -> bool:
        ours, theirs = self._figures(), later._figures()
        return all(figure <= theirs.get(name, 0) for name, figure in ours.items())

    def _figures(self) -> dict[object, int]:
        figures: dict[object, int] = {
            "won": self.matches_won,
            "lost": self.matches - self.matches_won,
            "assisted": self.assisted,
            "unassisted": self.hands - self.assisted,
        }
        for bid, (times, made) in self.contracts.items():
            figures[bid, "made"], figures[bid, "set"] = made, times - made
        return figures

    @property
    def is_possible(self) -> bool:
        adds_up = all(0 <= made <= times and times for times, made in self.contracts.values())
        return adds_up and len(self.dealt) == len(SEATS)

    @property
    def fair_margin(self) -> float:
        """How far from 7 a fair shuffle leaves a seat's average, 19 times in 20."""
        return 1.96 * _DEVIATION / sqrt(max(1, self.hands))


class OldCounts(NamedTuple):
    """A share from before release 1.2. It names no device, so it is known by its last hands."""

    counts: Counts
    hand_ids: tuple[str, ...]  # newest first

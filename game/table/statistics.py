"""Totals over matches, and the most recent hands."""

from math import sqrt
from typing import Final, NamedTuple

from game.engine.cards import mask_of, points_in
from game.engine.record import read_record, write_record
from game.engine.scoring import ANNULLED, MADE
from game.engine.seats import side_of
from game.table.shelf import Data, one_of, typed
from game.table.sitting import Sitting

RECENT: Final = 20
# Of the points in 8 cards drawn from the 32: 8 x 1.109 (one card's variance) x 24/31.
_DEVIATION: Final = 2.62


class Recent(NamedTuple):
    id: str
    record: str
    seat: int
    assisted: bool
    reviewed: bool = False


class Statistics:
    def __init__(self) -> None:
        self.matches = 0
        self.matches_won = 0
        self.hands = 0
        self.assisted = 0
        self.contracts: dict[int, list[int]] = {}  # our side's, by bid: [bid, made]
        self.dealt = [0, 0, 0, 0]  # card points, by seat
        self.decisions = 0
        self.loss = 0.0
        self.recent: list[Recent] = []  # newest first

    @property
    def fair_margin(self) -> float:
        """How far from 7 a fair shuffle leaves a seat's average, 19 times in 20."""
        return 1.96 * _DEVIATION / sqrt(max(1, self.hands))

    def add_hand(self, sitting: Sitting) -> None:
        """Counts a finished hand once, however often it is offered."""
        hand, name = sitting.hand, hand_id(sitting)
        if hand.outcome is None or any(recent.id == name for recent in self.recent):
            return
        entry = Recent(name, write_record(hand), sitting.people[0], sitting.assisted)
        self.recent = [entry, *self.recent][:RECENT]
        self.hands += 1
        self.assisted += sitting.assisted
        for seat, cards in enumerate(hand.deal):
            self.dealt[seat] += points_in(mask_of(cards))
        ours = hand.bidder is not None and side_of(hand.bidder) == sitting.our_side
        if ours and hand.outcome.result != ANNULLED:
            tally = self.contracts.setdefault(hand.auction.bid, [0, 0])
            tally[0] += 1
            tally[1] += hand.outcome.result == MADE
        if sitting.winner is not None:
            self.matches += 1
            self.matches_won += sitting.winner == sitting.our_side

    def add_review(self, name: str, seat: int, losses: list[float]) -> None:
        """Assisted hands would flatter the average, so they are left out."""
        for index, recent in enumerate(self.recent):
            if (recent.id, recent.seat) == (name, seat) and not (
                recent.reviewed or recent.assisted
            ):
                self.recent[index] = recent._replace(reviewed=True)
                self.decisions += len(losses)
                self.loss += sum(losses)

    def to_data(self) -> Data:
        return {**vars(self), "recent": [recent._asdict() for recent in self.recent]}

    @staticmethod
    def from_data(data: Data) -> "Statistics":
        found = Statistics()
        for name in ("matches", "matches_won", "hands", "assisted", "decisions"):
            setattr(found, name, typed(data[name], int))
        found.loss = float(data["loss"])
        found.dealt = [typed(data["dealt"][seat], int) for seat in range(4)]
        for bid, (times, made) in typed(data["contracts"], dict).items():
            found.contracts[int(bid)] = [typed(times, int), one_of(made, range(times + 1))]
        for entry in data["recent"]:
            flags = typed(entry["assisted"], bool), typed(entry["reviewed"], bool)
            texts = typed(entry["id"], str), typed(entry["record"], str)
            found.recent.append(Recent(*texts, one_of(entry["seat"], range(4)), *flags))
        return found

    @staticmethod
    def from_data_checked(data: Data) -> "Statistics":
        """Also replays every record, which is too slow to do after each hand."""
        found = Statistics.from_data(data)
        for recent in found.recent:
            read_record(recent.record)
        return found


def hand_id(sitting: Sitting) -> str:
    return f"{sitting.id}/{sitting.number}"

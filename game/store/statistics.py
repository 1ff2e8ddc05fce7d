"""Totals over matches, and the most recent hands."""

from math import sqrt
from typing import Final, NamedTuple

from game.codec import Data, decode
from game.engine.cards import points_of
from game.engine.hand import Hand
from game.engine.record import read_record, write_record
from game.engine.scoring import Result
from game.engine.seats import SEATS, Seat, Side
from game.store.ladder import RUNGS, rung_of
from game.store.players import Players
from game.store.rating import FIRST_RATING, rated
from game.store.scoresheet import Line, Scoresheet

RECENT: Final = 20
_SCORESHEETS: Final = 3
# Of the points in 8 cards drawn from the 32: 8 x 1.109 (one card's variance) x 24/31.
_DEVIATION: Final = 2.62


class FinishedHand(NamedTuple):
    id: str
    hand: Hand
    seat: Seat  # ours
    assisted: bool
    match_winner: Side | None  # if it ended a match
    players: Players = ()
    match: str = ""  # the id of the one that it is part of, if any
    number: int = 0  # in that match, from 0
    is_rated: bool = False  # one person against the bots


class Recent(NamedTuple):
    id: str
    record: str
    seat: Seat
    assisted: bool
    reviewed: bool
    players: Players  # none for a hand from before they were stored


class Statistics(NamedTuple):
    matches: int
    matches_won: int
    hands: int
    assisted: int
    contracts: dict[int, tuple[int, int]]  # our side's, by bid: how often bid, and how often made
    dealt: tuple[int, ...]  # card points, by seat
    decisions: int
    loss: float
    recent: tuple[Recent, ...]  # newest first
    scoresheets: tuple[Scoresheet, ...] = ()  # likewise
    rating: float = FIRST_RATING
    climbed: int = 0  # rungs of the ladder

    @property
    def fair_margin(self) -> float:
        """How far from 7 a fair shuffle leaves a seat's average, 19 times in 20."""
        return 1.96 * _DEVIATION / sqrt(max(1, self.hands))

    def with_hand(self, finished: FinishedHand) -> "Statistics":
        """Counts a hand once, however often it is offered."""
        name, hand, seat, assisted, winner, players, *_ = finished
        if any(recent.id == name for recent in self.recent):
            return self
        assert hand.outcome
        contract, result, contracts = hand.contract, hand.outcome.result, dict(self.contracts)
        if contract and contract.side is seat.side and result is not Result.ANNULLED:
            times, made = contracts.get(contract.bid, (0, 0))
            contracts[contract.bid] = times + 1, made + (result is Result.MADE)
        return self._replace(
            scoresheets=self._scoresheets_with(finished),
            rating=self._rating_after(finished),
            climbed=self.climbed
            + (finished.is_rated and winner is seat.side and rung_of(players) == self.climbed),
            matches=self.matches + (winner is not None),
            matches_won=self.matches_won + (winner is seat.side),
            hands=self.hands + 1,
            assisted=self.assisted + assisted,
            contracts=contracts,
            dealt=tuple(self.dealt[each] + points_of(hand.deal[each]) for each in SEATS),
            recent=(Recent(name, write_record(hand), seat, assisted, False, players), *self.recent)[
                :RECENT
            ],
        )

    def _rating_after(self, finished: FinishedHand) -> float:
        outcome, seat = finished.hand.outcome, finished.seat
        gain = outcome.gain_for(seat.side) if outcome else 0
        is_rated = gain and finished.is_rated and not finished.assisted
        return rated(self.rating, finished.players, seat, gain > 0) if is_rated else self.rating

    def _scoresheets_with(self, finished: FinishedHand) -> tuple[Scoresheet, ...]:
        if not finished.match:
            return self.scoresheets
        others = {sheet.match: sheet for sheet in self.scoresheets}
        sheet = others.pop(finished.match, Scoresheet(finished.match, "", self.rating, ()))
        earlier = (line for line in sheet.lines if line.number < finished.number)
        lines = *earlier, Line.of(finished.number, finished.hand)
        return (sheet._replace(last_hand=finished.id, lines=lines), *others.values())[:_SCORESHEETS]

    def scoresheet_ending(self, hand_id: str) -> Scoresheet | None:
        return next((sheet for sheet in self.scoresheets if sheet.last_hand == hand_id), None)

    def with_review(self, name: str, seat: Seat, losses: list[float]) -> "Statistics":
        """Assisted hands would flatter the average, so they are left out."""
        reviewed = tuple(
            each._replace(reviewed=True)
            if (each.id, each.seat) == (name, seat) and not each.assisted
            else each
            for each in self.recent
        )
        if reviewed == self.recent:
            return self
        return self._replace(
            recent=reviewed, decisions=self.decisions + len(losses), loss=self.loss + sum(losses)
        )


NO_STATISTICS: Final = Statistics(0, 0, 0, 0, {}, (0,) * len(SEATS), 0, 0.0, ())


def read_totals(data: Data) -> Statistics:
    found = decode(Statistics, data)
    adds_up = all(0 <= made <= times and times for times, made in found.contracts.values())
    has_seats = all(len(recent.players) in (0, len(SEATS)) for recent in found.recent)
    is_possible = 0 <= found.climbed <= len(RUNGS) and abs(found.rating) < 100 * FIRST_RATING
    if len(found.dealt) != len(SEATS) or not (adds_up and has_seats and is_possible):
        raise ValueError("the totals do not add up")
    return found


def read_statistics(data: Data) -> Statistics:
    """Also replays every record, which is too slow to do after each hand."""
    found = read_totals(data)
    for recent in found.recent:
        read_record(recent.record)
    return found

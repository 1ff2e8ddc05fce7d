"""A match, hand by hand."""

from typing import NamedTuple

from game.engine.hand import Hand
from game.engine.scoring import Score
from game.engine.seats import Seat


class ScoreLine(NamedTuple):
    number: int  # of the hand, from 0
    bidder: Seat | None  # or who went alone; nobody in a hand that was thrown in
    bid: int  # 0 in a single hand
    needed: int  # the bid, moved by any pair
    taken: int
    change: int  # to the bidder's side
    score: Score  # after it
    blamed: tuple[Seat, ...] = ()  # among friends: who left, or if it cost points who cheated
    id: str = ""  # the hand's, by which its grade is found

    @staticmethod
    def of(number: int, hand: Hand) -> "ScoreLine":
        assert hand.outcome
        change, contract = hand.outcome.game_points, hand.contract
        if change and contract and hand.play:
            bidder, bid, needed, *_ = contract
            taken = hand.play.points[contract.side]
            return ScoreLine(number, bidder, bid, needed, taken, change, hand.score)
        return ScoreLine(number, hand.single if change else None, 0, 0, 0, change, hand.score)


class Scoresheet(NamedTuple):
    match: str
    last_hand: str = ""  # its id
    lines: tuple[ScoreLine, ...] = ()
    time: int = 0  # of the last hand, in seconds since 1970

"""Contracts, stakes, game points and the end of a match."""

from enum import StrEnum
from typing import Final, NamedTuple

from game.engine.rules import MAX_BID, Rules, Scoring
from game.engine.seats import SIDES, Seat, Side

Score = tuple[int, int]  # by side

PAIR_POINTS: Final = 4
SINGLE_STAKE: Final = 3
TIERS: Final = (20, 25)  # the bids from which `scoring=tiers` wins and loses 1 more


class Contract(NamedTuple):
    bidder: Seat
    bid: int
    points: int  # to be taken: the bid, moved by any pair
    stake: int  # the gain if it is made, with any doubles
    pair: Seat | None = None  # who declared it

    @property
    def side(self) -> Side:
        return self.bidder.side

    def doubles(self, rules: Rules) -> int:
        """What doubling has multiplied it by: 1, 2, 4 or 6."""
        return self.stake // bid_stake(rules, self.bid)

    def loss(self, rules: Rules) -> int:
        """What being set costs, with any doubles, before `under_half`."""
        return bid_loss(rules, self.bid) * self.doubles(rules)

    def with_pair(self, rules: Rules, declarer: Seat) -> "Contract":
        points = points_with_pair(rules, self.bid, declarer.side is self.side)
        return self._replace(points=points, pair=declarer)


class Result(StrEnum):
    MADE = "made"
    SET = "set"
    ANNULLED = "annulled"


class Cause(StrEnum):
    """Why a hand was annulled, or the option that changed its game points."""

    NO_BID = "no_bid"
    POINTLESS = "pointless"
    JACKS = "jacks"
    TRUMPLESS = "trumpless"
    UNREVEALED = "unrevealed"
    UNDER_HALF = "under_half"
    ALL_TRICKS = "all_tricks"


class Outcome(NamedTuple):
    result: Result
    side: Side = Side.NS  # whose score moves
    game_points: int = 0
    cause: Cause | None = None

    def gain_for(self, side: Side) -> int:
        """How far the hand moved `side` ahead of the other."""
        return self.game_points if side == self.side else -self.game_points


def annulled(cause: Cause) -> Outcome:
    return Outcome(Result.ANNULLED, cause=cause)


def bid_stake(rules: Rules, bid: int) -> int:
    """What a bid gains if it is made."""
    if rules.scoring is Scoring.TIERS:
        return 1 + sum(bid >= tier for tier in TIERS)
    return 2 if rules.double_from and bid >= rules.double_from else 1


def bid_loss(rules: Rules, bid: int) -> int:
    """What a bid costs if it is set."""
    stake = bid_stake(rules, bid)
    return stake + 1 if rules.scoring is Scoring.TIERS else stake


def contract_for(rules: Rules, bidder: Seat, bid: int, doubles: int = 1) -> Contract:
    return Contract(bidder, bid, bid, bid_stake(rules, bid) * doubles)


def points_with_pair(rules: Rules, bid: int, by_bidding_side: bool) -> int:
    points = bid - PAIR_POINTS if by_bidding_side else bid + PAIR_POINTS
    return max(rules.min_bid, min(MAX_BID, points)) if rules.pair_limits else points


def settle_contract(
    rules: Rules, contract: Contract, needed: int, taken: int, swept: bool
) -> Outcome:
    """The outcome if it needed `needed` points and took `taken`, with every trick if `swept`."""
    side = contract.side
    if taken >= needed:
        if rules.all_tricks and swept:
            return Outcome(Result.MADE, side, contract.stake + 1, Cause.ALL_TRICKS)
        return Outcome(Result.MADE, side, contract.stake)
    if rules.under_half and taken * 2 < needed:
        return Outcome(Result.SET, side, -2 * contract.loss(rules), Cause.UNDER_HALF)
    return Outcome(Result.SET, side, -contract.loss(rules))


def settle_single(side: Side, swept: bool) -> Outcome:
    if swept:
        return Outcome(Result.MADE, side, SINGLE_STAKE)
    return Outcome(Result.SET, side, -SINGLE_STAKE)


def score_after(score: Score, outcome: Outcome) -> Score:
    if outcome.side is Side.NS:
        return score[0] + outcome.game_points, score[1]
    return score[0], score[1] + outcome.game_points


def match_winner(rules: Rules, score: Score) -> Side | None:
    for side in SIDES:
        if score[side] >= rules.target or score[side.other] <= -rules.target:
            return side
    return None

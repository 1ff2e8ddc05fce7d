"""Contracts, stakes, game points and the end of a match."""

from typing import Final, NamedTuple

from game.engine.rules import MAX_BID, Rules

Score = tuple[int, int]  # NS, EW

MADE: Final = "made"
WAS_SET: Final = "set"
ANNULLED: Final = "annulled"
PAIR_POINTS: Final = 4
SINGLE_STAKE: Final = 3


class Outcome(NamedTuple):
    result: str
    side: int = 0  # whose score moves
    game_points: int = 0
    # Why it was annulled, or the option that changed the game points: under_half, all_tricks.
    cause: str = ""

    def gain_for(self, side: int) -> int:
        """How far the hand moved `side` ahead of the other."""
        return self.game_points if side == self.side else -self.game_points


def bid_stake(rules: Rules, bid: int) -> int:
    return 2 if rules.double_from and bid >= rules.double_from else 1


def contract_with_pair(rules: Rules, bid: int, by_bidding_side: bool) -> int:
    contract = bid - PAIR_POINTS if by_bidding_side else bid + PAIR_POINTS
    return max(rules.min_bid, min(MAX_BID, contract)) if rules.pair_limits else contract


def settle(rules: Rules, side: int, contract: int, stake: int, taken: int, swept: bool) -> Outcome:
    """The outcome for a bidding side that took `taken` points, with every trick if `swept`."""
    if taken >= contract:
        if rules.all_tricks and swept:
            return Outcome(MADE, side, stake + 1, "all_tricks")
        return Outcome(MADE, side, stake)
    if rules.under_half and taken * 2 < contract:
        return Outcome(WAS_SET, side, -2 * stake, "under_half")
    return Outcome(WAS_SET, side, -stake)


def score_after(score: Score, outcome: Outcome) -> Score:
    if outcome.side == 0:
        return score[0] + outcome.game_points, score[1]
    return score[0], score[1] + outcome.game_points


def match_winner(rules: Rules, score: Score) -> int | None:
    for side in (0, 1):
        if score[side] >= rules.target or score[1 - side] <= -rules.target:
            return side
    return None

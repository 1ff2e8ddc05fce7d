"""The three kinds of auction: rounds, open and duel."""

from typing import Final, NamedTuple

from game.engine.actions import PASS, is_bid
from game.engine.rules import MAX_BID, Rules

_BIDS: Final = [str(bid) for bid in range(MAX_BID + 1)]


class Call(NamedTuple):
    seat: int
    bid: int  # 0 is a pass


class Auction:
    def __init__(self, rules: Rules, opener: int) -> None:
        self.rules = rules
        self.calls: list[Call] = []
        self.bidder: int | None = None
        self.bid = 0
        self.to_act: int | None = opener
        self._out: set[int] = set()
        # A duel is between the first two of these: the holder, then the challenger.
        self._queue = [rules.after(opener, steps) for steps in range(4)]

    @property
    def may_hold(self) -> bool:
        """Whether the seat to act may match the standing bid."""
        return self.rules.auction == "duel" and self.bid > 0 and self.to_act == self._queue[0]

    @property
    def _lowest(self) -> int:
        if not self.bid:
            return self.rules.min_bid
        return self.bid if self.may_hold else self.bid + 1

    @property
    def _dealer_is_stuck(self) -> bool:
        return not self.bid and len(self.calls) == 3

    def legal(self) -> list[str]:
        if self._dealer_is_stuck:
            return [_BIDS[self.rules.min_bid]]
        bids = _BIDS[self._lowest :]
        return bids if self.rules.no_bid == "opener" and not self.calls else [PASS, *bids]

    def objection(self, action: str) -> str:
        """The rule that an action outside `legal` breaks."""
        if action != PASS and not is_bid(action):
            return "the auction is not over, so only a bid or a pass can come next"
        if self._dealer_is_stuck:
            return f"after three passes the dealer must bid the minimum, {self.rules.min_bid}"
        if action == PASS:
            return "the opener may not pass on the first turn"
        if int(action) > MAX_BID:
            return f"the highest bid is {MAX_BID}"
        if not self.bid:
            return f"the minimum bid is {self.rules.min_bid}"
        if self.may_hold:
            return f"the holder must match or beat the standing bid of {self.bid}"
        return f"a bid must be higher than the standing bid of {self.bid}"

    def act(self, seat: int, action: str) -> None:
        was_stuck = self._dealer_is_stuck
        bid = 0 if action == PASS else int(action)
        self.calls.append(Call(seat, bid))
        if bid:
            self.bidder, self.bid = seat, bid
        elif self.rules.auction != "open":
            self._out.add(seat)
            self._queue.remove(seat)
        self.to_act = None if was_stuck or self._is_over() else self._next_after(seat)

    def _is_over(self) -> bool:
        if not self.bid:
            return self._dealer_is_stuck and self.rules.no_bid == "redeal"
        if self.bid == MAX_BID and self.rules.auction != "duel":
            return True
        if self.rules.auction == "open":
            return not any(call.bid for call in self.calls[-3:])
        return len(self._out) == 3

    def _next_after(self, seat: int) -> int:
        if self.rules.auction == "duel":
            return self._queue[1] if self.bidder == self._queue[0] else self._queue[0]
        seat = self.rules.after(seat)
        while seat in self._out:
            seat = self.rules.after(seat)
        return seat

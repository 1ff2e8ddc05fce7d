"""The three kinds of auction (rounds, open and duel), and the second one, on eight cards."""

from typing import Final, NamedTuple

from game.engine.actions import PASS, Action, Bid
from game.engine.phases import Phase, PhaseRules
from game.engine.rules import MAX_BID, AuctionStyle, NoBid, Rules
from game.engine.seats import Seat

_BIDS: Final[list[Action]] = [Bid(points) for points in range(MAX_BID + 1)]
_ALL_BUT_ONE: Final = len(Seat) - 1


class Call(NamedTuple):
    seat: Seat
    bid: int  # 0 is a pass

    @property
    def action(self) -> Action:
        return Bid(self.bid) if self.bid else PASS


class Auction(PhaseRules):
    phase = Phase.AUCTION

    def __init__(self, rules: Rules, opener: Seat) -> None:
        self._rules = rules
        self.calls: list[Call] = []
        self.second_calls: list[Call] = []
        self.bidder: Seat | None = None
        self.bid = 0
        self.to_act = opener
        # A duel is between the first two of these: the holder, then the challenger.
        self._still_in = rules.round_from(opener)

    @property
    def may_hold(self) -> bool:
        """Whether the seat to act may match the standing bid."""
        return self._is_duel and self.bid > 0 and self.to_act == self._still_in[0]

    @property
    def _is_duel(self) -> bool:
        return self._rules.auction is AuctionStyle.DUEL

    @property
    def _lowest(self) -> int:
        if not self.bid:
            return self._rules.min_bid
        return max(self.bid if self.may_hold else self.bid + 1, self._over_partner)

    @property
    def _over_partner(self) -> int:
        """The least that the seat to act may bid because its partner is the highest, or 0."""
        is_partners = self.bidder is not None and self.bidder.partner is self.to_act
        return self._rules.over_partner if is_partners else 0

    @property
    def _only_dealer_is_left(self) -> bool:
        return not self.bid and len(self.calls) == _ALL_BUT_ONE

    @property
    def _dealer_is_stuck(self) -> bool:
        return self._only_dealer_is_left and self._rules.no_bid is NoBid.DEALER

    def legal(self) -> list[Action]:
        if self._dealer_is_stuck:
            return [_BIDS[self._rules.min_bid]]
        bids = _BIDS[self._lowest :]
        return bids if self._rules.no_bid is NoBid.OPENER and not self.calls else [PASS, *bids]

    def objection(self, action: Action) -> str:
        if action is not PASS and not isinstance(action, Bid):
            return "the auction is not over, so only a bid or a pass can come next"
        if self._dealer_is_stuck:
            return f"after three passes the dealer must bid the minimum, {self._rules.min_bid}"
        if not isinstance(action, Bid):
            return "the opener may not pass on the first turn"
        if action.points > MAX_BID:
            return f"the highest bid is {MAX_BID}"
        if not self.bid:
            return f"the minimum bid is {self._rules.min_bid}"
        if self.bid < self._over_partner:
            return f"a bid over a partner's must be at least {self._over_partner}"
        if self.may_hold:
            return f"the holder must match or beat the standing bid of {self.bid}"
        return f"a bid must be higher than the standing bid of {self.bid}"

    def apply(self, seat: Seat, action: Action) -> None:
        is_last_word = self._only_dealer_is_left
        bid = action.points if isinstance(action, Bid) else 0
        self.calls.append(Call(seat, bid))
        if bid:
            self.bidder, self.bid = seat, bid
        elif self._rules.auction is not AuctionStyle.OPEN:
            self._still_in.remove(seat)
        self.to_act = None if is_last_word or self._is_over() else self._next_after(seat)

    def _is_over(self) -> bool:
        if not self.bid:
            return self._only_dealer_is_left and self._rules.no_bid is NoBid.REDEAL
        if self.bid == MAX_BID and not self._is_duel:
            return True
        if self._rules.auction is AuctionStyle.OPEN:
            return not any(call.bid for call in self.calls[-_ALL_BUT_ONE:])
        return len(self._still_in) == 1

    def _next_after(self, seat: Seat) -> Seat:
        if self._is_duel:
            holder = self._still_in[0]
            return self._still_in[1] if self.bidder is holder else holder
        following = self._rules.round_from(self._rules.after(seat))
        return next(other for other in following if other in self._still_in)


class SecondAuction(PhaseRules):
    """The auction on eight cards. The bid of the first stands unless somebody bids again."""

    phase = Phase.AUCTION
    may_hold = False

    def __init__(self, rules: Rules, opener: Seat, first: Auction) -> None:
        self._rules = rules
        self.calls, self.bidder, self.bid = first.calls, first.bidder, first.bid
        self.second_calls: list[Call] = []
        self.to_act = opener
        self._passes_to_end = len(Seat)

    @property
    def has_bid(self) -> bool:
        return any(call.bid for call in self.second_calls)

    def legal(self) -> list[Action]:
        return [PASS, *_BIDS[max(self._rules.second_auction, self.bid + 1) :]]

    def objection(self, action: Action) -> str:
        if not isinstance(action, Bid):
            return "the second auction is not over, so only a bid or a pass can come next"
        if action.points > MAX_BID:
            return f"the highest bid is {MAX_BID}"
        if self.bid < self._rules.second_auction:
            return f"a bid in the second auction must be at least {self._rules.second_auction}"
        return f"a bid must be higher than the standing bid of {self.bid}"

    def apply(self, seat: Seat, action: Action) -> None:
        bid = action.points if isinstance(action, Bid) else 0
        self.second_calls.append(Call(seat, bid))
        if bid:
            self.bidder, self.bid = seat, bid
        self._passes_to_end = _ALL_BUT_ONE if bid else self._passes_to_end - 1
        is_over = bid == MAX_BID or not self._passes_to_end
        self.to_act = None if is_over else self._rules.after(seat)

"""The auction as the networks are told it. A change here needs a new FEATURES_VERSION."""

import struct
from typing import Final

from game.engine import rules as options
from game.engine.actions import PASS, SEVENTH_CARD, Action, Bid, LayTrump, NameTrump, Raise, Turn
from game.engine.auction import Call
from game.engine.cards import NO_TRUMP
from game.engine.phases import Phase
from game.engine.rules import Rules
from game.engine.seats import SEATS, Seat
from game.engine.view import View

_BELOW_ANY_BID: Final = 13
_BITS: Final = 8
AUCTION_BYTES: Final = 16
MARK_BYTES: Final = 8  # of those: the four seats' marks, which come first

STAKES: Final = (1, 2, 3, 4, 6, 8, 12)
# (our game points, their game points). The bidding network gives the chance of each.
ENDINGS: Final = (
    *(ending for s in STAKES for ending in ((s, 0), (-s, 0), (0, s), (0, -s))),
    (0, 0),
)


def _flags(*flags: object) -> int:
    return sum(1 << bit for bit, flag in enumerate(flags) if flag)


def _ladder(bid: int) -> tuple[int, int]:
    """A bit for each step up to the bid, in two bytes."""
    high, low = divmod((1 << max(0, bid - _BELOW_ANY_BID)) - 1, 1 << _BITS)
    return low, high


def _rules(rules: Rules) -> tuple[int, ...]:
    return (
        _flags(
            rules.auction is options.AuctionStyle.OPEN,
            rules.auction is options.AuctionStyle.DUEL,
            rules.no_bid is options.NoBid.DEALER,
            rules.no_bid is options.NoBid.REDEAL,
            rules.last_trick,
            rules.reveal is options.RevealRule.FORCED,
            rules.caller is not options.CallerRule.FREE,
            rules.unrevealed is options.Unrevealed.ANNUL,
        ),
        _flags(
            rules.pair is not options.PairRule.OFF,
            rules.pair_limits and rules.pair is not options.PairRule.OFF,
            *(rules.double_from == n and rules.scoring is options.Scoring.FLAT for n in (20, 21)),
            rules.doubling is not options.DoublingRule.OFF,
            *(rules.min_bid == bid for bid in (14, 15, 17)),
        ),
        _flags(
            rules.redeal_trumpless,
            rules.over_partner,
            rules.trump_card is options.TrumpCard.HELD,
            rules.second_auction,
            rules.bidder_leads is options.BidderLeads.NOT_TRUMP,
            rules.early_trumps is options.EarlyTrumps.POWERLESS,
            rules.scoring is options.Scoring.TIERS,
            rules.no_trump,
        ),
    )


def mark_of(rules: Rules, turn: Turn, standing: Call | None, is_second: bool) -> int:
    """The bits, in two bytes, that an action adds to what its seat has shown."""
    seat, action = turn
    is_bid, bid = isinstance(action, Bid), standing.bid if standing else 0
    if is_second or isinstance(action, Raise):
        return _flags(not is_second, is_bid, action is PASS) << _BITS + 5
    if isinstance(action, Bid):
        is_jump = action.points > max(bid + 1, rules.min_bid)
        return _ladder(action.points)[0] | is_jump << _BITS + 4
    is_partners = standing is not None and standing.seat is seat.partner
    return _flags(True, bid, bid >= rules.min_bid + 2, is_partners) << _BITS


def _marks(view: View) -> dict[Seat, int]:
    marks, standing = dict.fromkeys(SEATS, 0), None
    for call in view.auction.calls:
        marks[call.seat] |= mark_of(view.rules, Turn(call.seat, call.action), standing, False)
        standing = call if call.bid else standing
    for call in view.auction.second_calls:
        marks[call.seat] |= mark_of(view.rules, Turn(call.seat, call.action), None, True)
    for turn in view.turns:
        if isinstance(turn.action, Raise):
            marks[turn.seat] |= mark_of(view.rules, turn, None, False)
    return marks


def auction_bytes(view: View) -> dict[Seat, bytes]:
    """What is public, as each seat sees it from where it sits."""
    rules, trump, marks = view.rules, view.trump, _marks(view)
    was_rebid = any(bid for _, bid in view.auction.second_calls)
    doubles = 0 if was_rebid else sum(isinstance(action, Raise) for _, action in view.turns)
    stage = _flags(
        view.phase is Phase.AUCTION and not view.auction.is_second,
        view.phase is Phase.TRUMP,
        view.phase is Phase.DOUBLING,
        view.auction.is_second,
        *(doubles > earlier for earlier in range(len(Raise))),
        view.phase is Phase.AUCTION and view.auction.may_hold,
    )
    choice = _flags(
        trump.is_chosen,
        trump.by_seventh,
        trump.by_card,
        was_rebid,
        rules.seventh_card,
        rules.doubling is options.DoublingRule.SET,
        rules.reverse is options.Reverse.SUIT,
        rules.reverse is options.Reverse.NO_TRUMP,
    )
    shared, found = (*_ladder(view.auction.bid), stage, choice, *_rules(rules)), {}
    for seat in SEATS:
        seats = rules.round_from(seat)
        places = _flags(*(view.bidder is s for s in seats), *(view.dealer is s for s in seats))
        found[seat] = struct.pack("<4H", *(marks[s] for s in seats)) + bytes([places, *shared])
    return found


def action_bytes(action: Action, choice: Action | None) -> bytes:
    """`choice` is the seat's own choice of trump, if it has made one or is making it."""
    trump = choice.trump if isinstance(choice, NameTrump | LayTrump) else None
    kind = _flags(
        action is PASS,
        isinstance(action, Raise),
        isinstance(action, Bid),
        trump not in (None, NO_TRUMP),
        trump is NO_TRUMP,
        choice is SEVENTH_CARD,
        isinstance(choice, NameTrump | LayTrump) and choice.reverse,
    )
    return bytes([*_ladder(action.points if isinstance(action, Bid) else 0), kind])

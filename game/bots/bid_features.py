"""The auction as the networks' input. A change here needs a new FEATURES_VERSION."""

import struct
from functools import lru_cache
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

STAKES: Final = (1, 2, 3, 4, 6, 8, 12)
# What a hand can add to (our score, their score). The bidding network gives the chance of each.
SCORE_CHANGES: Final = (
    *(change for s in STAKES for change in ((s, 0), (-s, 0), (0, s), (0, -s))),
    (0, 0),
)


def _flags(*flags: object) -> int:
    """A bit for each argument that holds, from the lowest up."""
    return sum(1 << bit for bit, flag in enumerate(flags) if flag)


def _thermometer(bid: int) -> tuple[int, int]:
    """A thermometer code in two bytes: a bit for each step up to the bid."""
    high, low = divmod((1 << max(0, bid - _BELOW_ANY_BID)) - 1, 1 << _BITS)
    return low, high


@lru_cache(maxsize=128)
def _rules(rules: Rules) -> tuple[int, ...]:
    return (
        _flags(
            rules.auction is options.AuctionStyle.OPEN,
            rules.auction is options.AuctionStyle.DUEL,
            rules.no_bid in (options.NoBid.DEALER, options.NoBid.ALL_PASS),
            rules.no_bid in (options.NoBid.REDEAL, options.NoBid.ALL_PASS),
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


def history_bits(rules: Rules, turn: Turn, standing: Call | None, is_second: bool) -> int:
    """The bits that an action adds to its seat's bid history.

    The low byte has the highest bid. The high byte has the kinds of pass, a jump, a double, and
    the second auction.
    """
    seat, action = turn
    is_bid, bid = isinstance(action, Bid), standing.bid if standing else 0
    if is_second or isinstance(action, Raise):
        return _flags(not is_second, is_bid, action is PASS) << _BITS + 5
    if isinstance(action, Bid):
        is_jump = action.points > max(bid + 1, rules.min_bid)
        return _thermometer(action.points)[0] | _flags(is_jump) << _BITS + 4
    is_partners = standing is not None and standing.seat is seat.partner
    return _flags(True, bid, bid >= rules.min_bid + 2, is_partners) << _BITS


def _histories(view: View) -> dict[Seat, int]:
    rules, histories, standing = view.rules, dict.fromkeys(SEATS, 0), None
    for call in view.auction.calls:
        histories[call.seat] |= history_bits(rules, Turn(call.seat, call.action), standing, False)
        standing = call if call.bid else standing
    for call in view.auction.second_calls:
        histories[call.seat] |= history_bits(rules, Turn(call.seat, call.action), None, True)
    for turn in view.turns:
        if isinstance(turn.action, Raise):
            histories[turn.seat] |= history_bits(rules, turn, None, False)
    return histories


@lru_cache(maxsize=1024)
def _round_from(
    rules: Rules, seat: Seat, bidder: Seat | None, dealer: Seat
) -> tuple[list[Seat], int]:
    """The seats in turn from this one, and the bits that place the bidder and the dealer."""
    seats = rules.round_from(seat)
    return seats, _flags(*(bidder is s for s in seats), *(dealer is s for s in seats))


def auction_bytes(view: View) -> dict[Seat, bytes]:
    """The public auction as each seat sees it, beginning with the four seats' bid histories."""
    rules, trump, histories = view.rules, view.trump, _histories(view)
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
    shared, found = (*_thermometer(view.auction.bid), stage, choice, *_rules(rules)), {}
    for seat in SEATS:
        seats, places = _round_from(rules, seat, view.bidder, view.dealer)
        found[seat] = struct.pack("<4H", *(histories[s] for s in seats)) + bytes([places, *shared])
    return found


def action_bytes(action: Action, choice: Action | None) -> bytes:
    """An action's features. `choice` is the seat's own choice of trump, made or being made."""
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
    return bytes([*_thermometer(action.points if isinstance(action, Bid) else 0), kind])

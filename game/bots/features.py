"""A position as the bytes that the learned tables are indexed by.

Suits are sorted into a standard order, so that what is learned for one serves all four.
Changing anything here means running the training again.
"""

from struct import Struct
from typing import Final

from game.bots.masks import DECK, NO_TRUMP, mask_of, points_in
from game.bots.playout import Playout
from game.bots.thumb import masters
from game.engine import actions as act
from game.engine.actions import Action, Bid, Raise
from game.engine.phases import Phase
from game.engine.rules import (
    AuctionStyle,
    CallerRule,
    Direction,
    DoublingRule,
    NoBid,
    PairRule,
    RevealRule,
    Unrevealed,
)
from game.engine.view import View

PLAY_BYTES: Final = 50
BID_BYTES: Final = 19


def _ladder(*rungs: int) -> list[int]:
    """For each number below 32, a bit for every rung that it reaches."""
    return [sum(1 << i for i, rung in enumerate(rungs) if n >= rung) for n in range(32)]


def _bits(*flags: object) -> int:
    return sum(1 << i for i, flag in enumerate(flags) if flag)


_LENGTH: Final = bytes((1 << byte.bit_count()) - 1 for byte in range(256))
NEED_FEW: Final = _ladder(1, 2, 3, 4, 5, 6, 7, 8)
NEED_MANY: Final = _ladder(9, 10, 11, 12, 14, 16, 18, 20)
ON_TABLE: Final = _ladder(1, 2, 3, 4, 5, 6, 8)
_BID: Final = _ladder(15, 16, 17, 18, 19, 20, 21, 22)
_BIG_BID: Final = _ladder(23, 24, 25, 26)
PLAYED_BID: Final = _ladder(17, 18, 19, 20, 22)
_FOUR_POINTS: Final = _ladder(1, 2, 3, 4, 5, 6, 7, 9)
_SUIT_POINTS: Final = _ladder(1, 3, 4, 5)
_MASKS: Final = Struct("<8I")
FEET: Final = 0x01010101


def play_features(state: Playout) -> tuple[bytes, list[int]]:
    """What the place to act can see, and the suits in the order that they were written."""
    terms, me = state.terms, state.turn
    left, partner, right = (me + 1) & 3, me ^ 2, (me + 3) & 3
    hand = state.hands[me]
    knows = state.revealed or me == terms.bidder
    unseen = DECK & ~state.gone & ~hand
    voids, played = state.voids, state.played
    flags = FEET << 7 | voids[left] << 2 | voids[partner] << 1 | voids[right]
    flags |= state.bidder_led << 3
    if knows:
        unseen &= ~state.face_down
        if state.trump != NO_TRUMP:
            flags ^= 128 << state.trump * 8
    turn = 1 << len(state.trick) | (128 if state.revealed else 0)
    takers = 0
    if state.trick:
        flags |= 64 << (state.trick[0] & 24)
        takers = state.takers(hand)
        turn |= 8 << ((state.best_place - me) & 3)
    tops = masters(hand, unseen)
    masks = _MASKS.pack(
        flags, hand, unseen, tops, takers, played[left], played[partner], played[right]
    )
    masks = masks[:4] + masks[4:12].translate(_LENGTH) + masks[4:]
    suits = sorted([(masks[0::4], 0), (masks[1::4], 1), (masks[2::4], 2), (masks[3::4], 3)])

    ours, theirs = state.needs()
    ours, theirs = min(ours, 31), min(theirs, 31)
    ruffed = state.revealed and len(state.trick) > 0 and state.best >> 3 == state.trump
    table = bytes(
        [
            turn,
            1 << ((terms.bidder - me) & 3)
            | state.just_called << 4
            | knows << 5
            | (knows and state.trump == NO_TRUMP) << 6
            | (state.trick_points >= ours) << 7,
            NEED_FEW[ours],
            NEED_MANY[ours],
            NEED_FEW[theirs],
            NEED_MANY[theirs],
            ON_TABLE[state.trick_points] | ruffed << 7,
            terms.last_point
            | terms.forced << 1
            | terms.must_trump << 2
            | terms.must_overtrump << 3
            | terms.annuls << 4
            | (terms.has_pair and not state.pair_declared) << 5
            | terms.pair_needs_win << 6
            | terms.by_seventh << 7,
            PLAYED_BID[terms.bid]
            | terms.spoke[left] << 5
            | terms.spoke[partner] << 6
            | terms.spoke[right] << 7,
            NEED_FEW[state.tricks] | (state.trick_points >= theirs) << 7,
        ]
    )
    data = b"".join([suits[0][0], suits[1][0], suits[2][0], suits[3][0], table])
    return data, [suits[0][1], suits[1][1], suits[2][1], suits[3][1]]


_SHAPE: Final = [(_LENGTH[b] & 15) | _SUIT_POINTS[points_in(b)] << 4 for b in range(256)]
_DOUBLES: Final[dict[Action, int]] = {Raise.DOUBLE: 1, Raise.REDOUBLE: 3, Raise.SET: 7}


def bid_features(view: View, actions: list[Action]) -> list[bytes]:
    """For each action before the second deal, the position just after it."""
    rules, me = view.rules, view.seat
    step = 1 if rules.direction is Direction.CLOCKWISE else -1
    bids, passed = [0, 0, 0, 0], 0
    for seat, bid in view.auction.calls:
        away = (seat - me) * step & 3
        if bid:
            bids[away] = bid
            passed &= ~(1 << away)
        else:
            passed |= 1 << away
    bidder = 0 if view.bidder is None else 16 << ((view.bidder - me) * step & 3)
    choice: Action | None = None
    doubled = 0
    for _, action in view.turns[len(view.auction.calls) :]:
        choice = choice or action
        doubled |= _DOUBLES.get(action, 0)
    fixed = [
        _FOUR_POINTS[points_in(mask_of(view.first_four))],
        _BID[bids[1]],
        _BID[bids[2]],
        _BID[bids[3]],
        _bits(
            rules.auction is AuctionStyle.OPEN,
            rules.auction is AuctionStyle.DUEL,
            rules.no_bid is NoBid.DEALER,
            rules.no_bid is NoBid.REDEAL,
            rules.last_trick,
            rules.reveal is RevealRule.FORCED,
            rules.caller is not CallerRule.FREE,
            rules.unrevealed is Unrevealed.ANNUL,
        ),
        _bits(
            rules.pair is not PairRule.OFF,
            rules.pair_limits,
            rules.double_from == 20,
            rules.double_from == 21,
            rules.doubling is not DoublingRule.OFF,
            rules.min_bid == 15,
            rules.min_bid == 17,
            rules.redeal_trumpless,
        ),
    ]
    extras = _bits(rules.seventh_card, rules.doubling is DoublingRule.SET, rules.redeal_pointless)
    suits = sorted(
        [
            (_SHAPE[held], held, suit)
            for suit, held in enumerate(mask_of(view.first_four).to_bytes(4, "little"))
        ],
        reverse=True,
    )
    rows = []
    for action in actions:
        mine, standing, who = bids[0], view.auction.bid, passed | bidder
        chosen = action if view.phase is Phase.TRUMP else choice
        if view.phase is Phase.AUCTION and action == act.PASS:
            who |= 1
        elif isinstance(action, Bid):
            mine = standing = action.points
            who = passed & ~1 | 16
        order = suits
        if chosen in act.SUIT_TRUMPS:
            trump = act.SUIT_TRUMPS.index(chosen)
            order = [s for s in suits if s[2] == trump] + [s for s in suits if s[2] != trump]
        stage = (
            (chosen in act.SUIT_TRUMPS)
            | (chosen == act.SEVENTH_CARD) << 1
            | (chosen == act.NAME_NO_TRUMP) << 2
            | (view.phase is not Phase.AUCTION) << 3
            | (action == act.PASS) << 4
            | (doubled | _DOUBLES.get(action, 0)) << 5
        )
        place = 1 << ((me - view.dealer) * step & 3) | _BIG_BID[standing] << 4
        cards = [byte for shape, held, _ in order for byte in (shape, held)]
        last = extras | (view.phase is Phase.TRUMP) << 3 | view.auction.may_hold << 4
        rows.append(bytes([*cards, *fixed, _BID[mine], who, place, stage, last]))
    return rows

"""The play table's and the prospects' features for a whole crowd. Tests hold them to the bots'."""

import numpy as np

from game.bots import features as one
from game.bots.masks import DECK, NO_TRUMP, points_in
from game.bots.prospects import PROSPECT_BYTES, standings
from game.bots.training.crowd import SUIT_MASKS, Crowd
from game.bots.training.model import Bytes, Ints

_SUITS = np.arange(4)[:, None]
_COUNT = np.array([byte.bit_count() for byte in range(256)])
_LENGTH = (1 << _COUNT) - 1
_POINTS = np.array([points_in(byte) for byte in range(256)])
_STANDINGS = np.frombuffer(b"".join(standings()), np.uint8).astype(np.int64)
_FEW, _MANY, _ON_TABLE, _BID = (
    np.array(ladder) for ladder in (one.NEED_FEW, one.NEED_MANY, one.ON_TABLE, one.PLAYED_BID)
)


def _by_suit(mask: Ints) -> Ints:
    return mask >> 8 * _SUITS & 255


def _sorted(keys: Ints) -> Ints:
    """Each column of four, rising."""
    for a, b in ((0, 1), (2, 3), (0, 2), (1, 3), (1, 2)):
        keys[a], keys[b] = np.minimum(keys[a], keys[b]), np.maximum(keys[a], keys[b])
    return keys


def play_features(crowd: Crowd) -> tuple[Bytes, Ints]:
    """A row for each hand, and a column of its suits in the order that they were written."""
    me = crowd.turn
    left, partner, right = (me + 1) & 3, me ^ 2, (me + 3) & 3
    hand, voids = crowd.hands[me], crowd.voids
    knows = crowd.revealed | (crowd.bidder == me)
    unseen = DECK & ~crowd.gone & ~hand & ~(crowd.face_down * knows)
    flags = one.FEET << 7 | voids[left] << 2 | voids[partner] << 1 | voids[right]
    flags |= crowd.bidder_led << 3
    flags ^= SUIT_MASKS[crowd.trump] * knows & one.FEET << 7
    turn, takers = 1 << me | crowd.revealed << 7, hand * 0
    if me:
        flags |= 64 << (crowd.trick[0] & 24)
        takers = crowd.takers(hand)
        turn |= 8 << (crowd.best_place - me & 3)
    above = unseen | unseen >> 1 & 0x7F7F7F7F
    above |= above >> 2 & 0x3F3F3F3F
    above |= above >> 4 & 0x0F0F0F0F
    played = [crowd.played[left], crowd.played[partner], crowd.played[right]]

    # Masters and takers follow from the rest, so they cannot change the order.
    keys = _by_suit(flags) << 8 | _COUNT[_by_suit(hand)] << 4 | _COUNT[_by_suit(unseen)]
    for mask in (hand, unseen, *played):
        keys = keys << 8 | _by_suit(mask)
    order = _sorted(keys << 2 | _SUITS) & 3
    rows, shifts = np.empty((one.PLAY_BYTES, len(crowd)), np.uint8), order * 8
    for index, mask in enumerate([hand, unseen, hand & ~above, takers, *played], 3):
        rows[index:40:10] = mask >> shifts
    rows[0:40:10] = flags >> shifts
    rows[1:40:10], rows[2:40:10] = _LENGTH[rows[3:40:10]], _LENGTH[rows[4:40:10]]

    ours, theirs = (np.minimum(need, 31) for need in crowd.needs())
    ruffed = crowd.revealed & (me > 0) & (crowd.best >> 3 == crowd.trump)
    rows[40:] = [
        turn,
        1 << (crowd.bidder - me & 3)
        | crowd.just_called << 4
        | knows << 5
        | (knows & (crowd.trump == NO_TRUMP)) << 6
        | (crowd.trick_points >= ours) << 7,
        _FEW[ours],
        _MANY[ours],
        _FEW[theirs],
        _MANY[theirs],
        _ON_TABLE[crowd.trick_points] | ruffed << 7,
        crowd.last_point
        | crowd.forced << 1
        | crowd.must_trump << 2
        | crowd.must_overtrump << 3
        | crowd.annuls << 4
        | crowd.pair_to_come << 5
        | crowd.pair_needs_win << 6
        | crowd.by_seventh << 7,
        _BID[crowd.bid]
        | crowd.spoke[left] << 5
        | crowd.spoke[partner] << 6
        | crowd.spoke[right] << 7,
        _FEW[crowd.tricks] | (crowd.trick_points >= theirs) << 7,
    ]
    return np.ascontiguousarray(rows.T), order


def prospect_features(crowd: Crowd) -> Bytes:
    held = [_by_suit(hand) for hand in crowd.with_face_down()]
    alive = held[0] | held[1] | held[2] | held[3]
    a, b, c, d = (_LENGTH[cards] & 15 for cards in held)
    keys = (crowd.trump == _SUITS) << 4 | a
    for byte in (
        *(_STANDINGS[alive << 8 | cards] for cards in held),
        a | c << 4,
        b | d << 4,
        alive,
    ):
        keys = keys << 8 | byte
    keys = _sorted(keys)[::-1]
    rows = np.empty((PROSPECT_BYTES, len(crowd)), np.uint8)
    for index in range(7):
        rows[index:28:7] = keys >> 48 - 8 * index
    ours, theirs = ((1 << np.minimum(24, need)) - 1 for need in crowd.needs())
    rows[28:34] = (ours | theirs << 24) >> 8 * np.arange(6)[:, None]
    holder = crowd.pair_holder()
    points = [_POINTS[held[side] | held[side + 2]].sum(axis=0) // 3 for side in (0, 1)]
    rows[34:] = [
        1 << crowd.bidder
        | crowd.revealed << 4
        | (crowd.trump == NO_TRUMP) << 5
        | (crowd.face_down != 0) << 6
        | crowd.last_point << 7,
        crowd.forced
        | crowd.must_trump << 1
        | (crowd.annuls & ~crowd.revealed) << 2
        | crowd.pair_needs_win << 3
        | (holder >= 0) << 4 + holder,
        np.full(len(crowd), 1 << crowd.tricks),
        (1 << np.minimum(8, (crowd.contract != crowd.bid) + points[0])) - 1,
        (1 << np.minimum(8, points[1])) - 1,
    ]
    return np.ascontiguousarray(rows.T)

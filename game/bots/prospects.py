"""The learned worth of an imagined deal between tricks, so that a play-out can stop early."""

from functools import cache
from math import exp
from typing import Final

from game.bots.masks import NO_TRUMP, points_in
from game.bots.network import network
from game.bots.playout import Playout

PROSPECT_BYTES: Final = 39
OUTPUTS: Final = 4  # logits for the leader's side (won, lost, annulled), then its points to come
POINTS_SCALE: Final = 4

_LENGTH: Final = [(1 << min(4, byte.bit_count())) - 1 for byte in range(256)]
_NEED: Final = [(1 << min(24, need)) - 1 for need in range(40)]


@cache
def standings() -> list[bytes]:
    """For the cards of a suit still alive, and a holding among them: its places from the top."""
    tables = []
    for alive in range(256):
        table, place = bytearray(256), 0
        holdings = [0]
        for rank in range(7, -1, -1):
            if alive >> rank & 1:
                for held in holdings:
                    table[held | 1 << rank] = table[held] | 1 << place
                holdings += [held | 1 << rank for held in holdings]
                place += 1
        tables.append(bytes(table))
    return tables


def prospect_features(state: Playout) -> bytes:
    """Every hand, from the leader round, with the trump suit first."""
    terms, leader, places_in = state.terms, state.turn, standings()
    hands = state.hands.copy()
    hands[terms.bidder] |= state.face_down
    first, second, third, fourth = hands[leader:] + hands[:leader]
    suits = []
    for suit in range(4):
        shift = suit * 8
        a, b, c, d = (
            first >> shift & 255,
            second >> shift & 255,
            third >> shift & 255,
            fourth >> shift & 255,
        )
        alive = a | b | c | d
        places = places_in[alive]
        lengths = _LENGTH[a] | _LENGTH[c] << 4, _LENGTH[b] | _LENGTH[d] << 4
        row = (places[a], places[b], places[c], places[d], *lengths, alive)
        suits.append((suit == state.trump, _LENGTH[a], bytes(row)))
    suits.sort(reverse=True)
    ours, theirs = state.needs()
    holder = state.pair_holder()
    table = (
        1 << ((terms.bidder - leader) & 3)
        | state.revealed << 4
        | (state.trump == NO_TRUMP) << 5
        | (state.face_down != 0) << 6
        | terms.last_point << 7,
        terms.forced
        | terms.must_trump << 1
        | (terms.annuls and not state.revealed) << 2
        | terms.pair_needs_win << 3
        | (0 if holder < 0 else 16 << ((holder - leader) & 3)),
        1 << state.tricks,
        (1 << min(8, (state.contract != terms.bid) + points_in(first | third) // 3)) - 1,
        (1 << min(8, points_in(second | fourth) // 3)) - 1,
    )
    needs = (_NEED[ours] | _NEED[theirs] << 24).to_bytes(6, "little")
    return b"".join([suits[0][2], suits[1][2], suits[2][2], suits[3][2], needs, bytes(table)])


def prospects(state: Playout) -> tuple[int, int, int]:
    """For the leader's side: chances in 1,000 of winning and of losing, and points to come."""
    table = network("prospects")
    won, lost, annulled, points = table(prospect_features(state))
    top = max(won, lost, annulled)
    odds = [int(1e6 * exp((logit - top) / table.unit)) for logit in (won, lost, annulled)]
    total = sum(odds)
    return (
        1000 * odds[0] // total,
        1000 * odds[1] // total,
        round(points * POINTS_SCALE / table.unit),
    )

"""A deal that nobody chooses.

The host commits to a secret, and each person to a share. Only when that list is closed do they
show their shares, so nobody can fit theirs to the others. The secret is opened after the hand.
"""

import os
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Final

from game.engine.dealing import SeededCards, Setup, first_setup, next_setup
from game.engine.hand import Hand
from game.engine.record import read_record
from game.engine.rules import Rules
from game.engine.scoring import match_winner
from game.engine.seats import Seat, Side
from game.online.messages import Opening, Shuffle

_SECRET_BYTES: Final = 16


def new_secret() -> str:
    return os.urandom(_SECRET_BYTES).hex()


def digest(*parts: object) -> str:
    return sha256("/".join(map(str, parts)).encode()).hexdigest()


def commitment_to(secret: str) -> str:
    return digest("commitment", secret)


def pledge_to(share: str, seat: Seat, shuffle: Shuffle) -> str:
    return digest("pledge", shuffle.commitment, int(seat), share)


def seed_of(secret: str, shares: Sequence[str]) -> str:
    return digest("seed", secret, *shares)


@lru_cache(maxsize=8)
def hand_in(opening: Opening) -> Hand:
    """Shared between callers, so it is only to be read."""
    return read_record(opening.record)


def winner_after(opening: Opening) -> Side | None:
    hand = hand_in(opening)
    return match_winner(hand.rules, hand.score)


def setup_after(last: Opening | None) -> Setup | None:
    """The match's next hand, or None if a new match comes next."""
    return next_setup(hand_in(last), last.shuffle.number) if last else None


def shuffle_after(last: Opening | None, serial: int, secret: str) -> Shuffle:
    after, setup = last.shuffle.hand_id if last else "", setup_after(last)
    return Shuffle(serial, setup.number if setup else 0, after, commitment_to(secret))


def deal_after(last: Opening | None, rules: Rules, seed: str) -> Hand:
    """The seed gives the cards, and a match's first dealer too."""
    return SeededCards(seed).deal(setup_after(last) or first_setup(rules, seed))

"""The shuffle, and how one hand of a match leads to the next."""

from collections.abc import Sequence
from hashlib import sha256

from game.engine.cards import FIRST_DEAL, PACK, Card
from game.engine.hand import Hand
from game.engine.rules import Rules
from game.engine.scoring import Result, Score
from game.engine.seats import SEATS, Seat


def hashed(*parts: object) -> int:
    """A random-looking number fixed by its arguments, the same on every device and Python."""
    return int.from_bytes(sha256("/".join(map(str, parts)).encode()).digest(), "big")


def shuffled(seed: str, number: int) -> list[Card]:
    """The pack for a match's nth hand. It depends on nothing else."""
    # 32! is about 2**118, so the digits of a 256-bit number make an even Fisher-Yates shuffle.
    digits = hashed("pack", seed, number)
    pack = list(PACK)
    for last in range(len(pack) - 1, 0, -1):
        digits, other = divmod(digits, last + 1)
        pack[last], pack[other] = pack[other], pack[last]
    return pack


def dealt(rules: Rules, dealer: Seat, pack: Sequence[Card], score: Score = (0, 0)) -> Hand:
    """Four cards each from the opener round, and then four more."""
    deal: list[list[Card]] = [[] for _ in SEATS]
    for packet, top in enumerate(range(0, len(pack), FIRST_DEAL), 1):
        deal[rules.after(dealer, packet)] += pack[top : top + FIRST_DEAL]
    return Hand(rules, dealer, deal, score)


def first_hand(rules: Rules, seed: str) -> Hand:
    return dealt(rules, SEATS[hashed("dealer", seed) % len(SEATS)], shuffled(seed, 0))


def next_hand(finished: Hand, seed: str, number: int) -> Hand:
    assert finished.outcome
    rules, dealer = finished.rules, finished.dealer
    if finished.outcome.result is not Result.ANNULLED:
        dealer = rules.after(dealer)
    return dealt(rules, dealer, shuffled(seed, number), finished.score)

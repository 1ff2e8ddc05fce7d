"""The shuffle, and how one hand of a match leads to the next."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple, Protocol

from game.engine.cards import FIRST_DEAL, PACK, Card
from game.engine.hand import Hand
from game.engine.rules import Rules
from game.engine.scoring import Result, Score, match_winner
from game.engine.seats import SEATS, Seat


class Setup(NamedTuple):
    """What is settled about a match's hand before its cards are dealt."""

    rules: Rules
    number: int  # from 0
    dealer: Seat
    score: Score


class CardSource(Protocol):
    """Where a match's cards come from."""

    def deal(self, setup: Setup) -> Hand:
        """The hand before its first action. Its cards may be unknown."""


class SeededCards:
    """A source of whole deals, each fixed by the seed and the hand's number."""

    def __init__(self, seed: str) -> None:
        self._seed = seed

    def deal(self, setup: Setup) -> Hand:
        return dealt(setup.rules, setup.dealer, shuffled(self._seed, setup.number), setup.score)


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
    """The hand dealt from a pack: four cards each from the opener round, and then four more."""
    deal: list[list[Card]] = [[] for _ in SEATS]
    for packet, top in enumerate(range(0, len(pack), FIRST_DEAL), 1):
        deal[rules.after(dealer, packet)] += pack[top : top + FIRST_DEAL]
    return Hand(rules, dealer, deal, score)


def first_setup(rules: Rules, seed: str) -> Setup:
    """The setup of a match's first hand. The seed picks the dealer."""
    return Setup(rules, 0, SEATS[hashed("dealer", seed) % len(SEATS)], (0, 0))


def next_setup(finished: Hand, number: int) -> Setup | None:
    """What follows a match's hand with that number, or None if it has decided the match."""
    assert finished.outcome
    rules, dealer = finished.rules, finished.dealer
    if match_winner(rules, finished.score) is not None:
        return None
    if finished.outcome.result is not Result.ANNULLED:
        dealer = rules.after(dealer)
    return Setup(rules, number + 1, dealer, finished.score)


def first_hand(rules: Rules, seed: str) -> Hand:
    return SeededCards(seed).deal(first_setup(rules, seed))

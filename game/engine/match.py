"""The shuffle, and how one hand of a match leads to the next."""

from hashlib import sha256

from game.engine.hand import Hand
from game.engine.rules import Rules
from game.engine.scoring import ANNULLED


def draw(*parts: object) -> int:
    """A random-looking number fixed by its arguments, the same on every device and Python."""
    return int.from_bytes(sha256("/".join(map(str, parts)).encode()).digest(), "big")


def shuffled(seed: str, number: int) -> list[int]:
    """The pack for a match's nth hand. It depends on nothing else."""
    # 32! is about 2**118, so the digits of a 256-bit number make an even Fisher-Yates shuffle.
    digits = draw("pack", seed, number)
    pack = list(range(32))
    for last in range(31, 0, -1):
        digits, other = divmod(digits, last + 1)
        pack[last], pack[other] = pack[other], pack[last]
    return pack


def dealt(rules: Rules, dealer: int, pack: list[int]) -> list[list[int]]:
    """Four cards each from the opener round, and then four more."""
    deal: list[list[int]] = [[], [], [], []]
    for packet in range(8):
        deal[rules.after(dealer, packet + 1)] += pack[packet * 4 : packet * 4 + 4]
    return deal


def first_hand(rules: Rules, seed: str) -> Hand:
    dealer = draw("dealer", seed) % 4
    return Hand(rules, dealer, dealt(rules, dealer, shuffled(seed, 0)))


def next_hand(finished: Hand, seed: str, number: int) -> Hand:
    assert finished.outcome
    rules, dealer = finished.rules, finished.dealer
    if finished.outcome.result != ANNULLED:
        dealer = rules.after(dealer)
    return Hand(rules, dealer, dealt(rules, dealer, shuffled(seed, number)), finished.score)

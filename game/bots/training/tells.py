"""Count, in self-play, what bids give away and how hands end: assets/tables/tells.json."""

import random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.bots.endings import ENDINGS
from game.bots.masks import NO_TRUMP, SUIT_MASKS, mask_of, points_in
from game.bots.tables import LEVELS, ROLES, STRENGTHS, level_of, role_of, strength_of
from game.bots.training.model import Weights, as_rows, forward, softmax
from game.bots.training.selfplay import auctions
from game.engine.phases import Phase
from game.engine.rules import OPTIONS, DoublingRule
from game.engine.seats import Seat
from game.engine.view import view_of

Counts = NDArray[np.float64]
_ANY_HAND = 0.08  # the share of bids that are taken to say nothing
_THIN = 8  # a count this small is pulled toward even odds


def count_tells(bidding: Weights, hands: int, seed: int) -> dict[str, Any]:
    rng = random.Random(seed)
    # The last row of each is what chance alone gives.
    trump, side = np.zeros((LEVELS + 1, 256)), np.zeros((LEVELS + 1, 29))
    strength, endings = np.zeros((ROLES + 1, STRENGTHS)), np.zeros(len(ENDINGS))
    no_trump = [1, 1]  # suits chosen and no trumps chosen, where both are allowed
    for _ in range(max(1, hands // 1000)):
        batch, choices = auctions(bidding, 1000, rng, explore=0.03)
        plain = [
            row for index, _, row in choices if batch[index].rules.doubling is DoublingRule.OFF
        ]
        endings += softmax(forward(bidding, as_rows(plain))[-1]).sum(axis=0)
        for hand in batch:
            if hand.phase is not Phase.PLAY or hand.trump is None:
                continue
            view, suit = view_of(hand, Seat.SOUTH), int(hand.trump.suit)
            for seat, cards in enumerate(hand.deal):
                eight = mask_of(cards)
                trump[-1, eight & 255] += 1
                side[-1, points_in(eight & ~255)] += 1
                strength[-1, strength_of(eight)] += 1
                if seat != hand.bidder:
                    strength[role_of(view, seat), strength_of(eight)] += 1
                elif hand.trump.card is None:
                    no_trump[suit == NO_TRUMP] += hand.rules.no_trump
                    if suit != NO_TRUMP:
                        trump[level_of(view), eight >> suit * 8 & 255] += 1
                        side[level_of(view), points_in(eight & ~SUIT_MASKS[suit])] += 1
    # Points in other suits partly repeat what the trump holding says, so take that part out.
    side_odds = _odds(side) / _implied_side_odds(_odds(trump), rng)
    return {
        "trump": _hundredths(_odds(trump)),
        "side_points": _hundredths(side_odds),
        "strength": _hundredths(_odds(strength)),
        "no_trump": max(4, round(400 * no_trump[1] / no_trump[0])),
        "equity": {str(target): _equity(int(target), endings) for target in OPTIONS["target"]},
    }


def _odds(counts: Counts) -> Counts:
    expected = counts[-1] / counts[-1].sum() * counts[:-1].sum(axis=1, keepdims=True)
    odds: Counts = _ANY_HAND + (1 - _ANY_HAND) * (counts[:-1] + _THIN) / (expected + _THIN)
    return odds


def _implied_side_odds(trump_odds: Counts, rng: random.Random) -> Counts:
    counts = np.zeros((LEVELS + 1, 29))
    for _ in range(100_000):
        eight = mask_of(rng.sample(range(32), 8))
        counts[:, points_in(eight & ~255)] += np.append(trump_odds[:, eight & 255], 1)
    return _odds(counts)


def _hundredths(odds: Counts) -> Any:
    return np.maximum(1, np.round(odds * 100)).astype(int).tolist()


def _equity(target: int, endings: Counts) -> Any:
    """Value iteration over the score, for two equal sides."""
    chances = {
        (us, them): endings[ENDINGS.index((us, them))] + endings[ENDINGS.index((them, us))]
        for us, them in ENDINGS[:8]
    }
    ours, theirs = np.indices((2 * target + 3, 2 * target + 3)) - target - 1
    value = ((ours >= target) | (theirs <= -target)).astype(float)
    size = 2 * target - 1
    for _ in range(3000):
        value[2:-2, 2:-2] = sum(
            chance * value[2 + us : 2 + us + size, 2 + them : 2 + them + size]
            for (us, them), chance in chances.items()
        ) / sum(chances.values())
    return np.round(value[2:-2, 2:-2] * 10_000).astype(int).tolist()

"""The chance of winning a match from each score, given how self-play's hands end."""

from collections import Counter
from typing import Any, Final

import numpy as np

from game.bots.bid_features import SCORE_CHANGES
from game.bots.equity import CERTAIN
from game.bots.training.auction_tree import AuctionTree
from game.bots.training.auctions import Auctions
from game.bots.training.kernel import TrainingKernel
from game.bots.training.learn_bidding import score_changes_of
from game.engine.rules import OPTIONS, Rules, Scoring

_DEALS: Final = 4000
_SWEEPS: Final = 2000
_REACH: Final = max(map(max, SCORE_CHANGES))
_TYPICAL: Final = {
    Scoring.FLAT: Rules(),
    Scoring.TIERS: Rules.parse("twenty-eight direction=clockwise"),
}


def equity_tables(kernel: TrainingKernel, seed: int) -> dict[str, Any]:
    rng, tables = np.random.default_rng(seed), {}
    for scoring, rules in _TYPICAL.items():
        auctions = Auctions(AuctionTree([rules]), {rules: 1.0}, _DEALS, rng)
        auctions.bidders.make_all_ours()
        shares = score_changes_of(auctions, auctions.bid(kernel, noise=0.0), kernel).mean(axis=0)
        chances: Counter[tuple[int, int]] = Counter()
        for (us, them), share in zip(SCORE_CHANGES[:-1], shares, strict=False):
            chances.update({(us, them): share, (them, us): share})  # the sides are equals
        tables[str(scoring)] = {str(t): _table(int(t), +chances) for t in OPTIONS["target"]}
    return tables


def _table(target: int, chances: Counter[tuple[int, int]]) -> Any:
    """Value iteration over the score."""
    size = 2 * target - 1
    ours, theirs = np.indices((size + 2 * _REACH,) * 2) - _REACH - target + 1
    value = ((ours >= target) | (theirs <= -target)).astype(float)

    def moved(us: int, them: int) -> Any:
        return value[_REACH + us : _REACH + us + size, _REACH + them : _REACH + them + size]

    for _ in range(_SWEEPS):
        moved(0, 0)[:] = sum(n * moved(*ending) for ending, n in chances.items()) / chances.total()
    return np.round(moved(0, 0) * CERTAIN).astype(int).tolist()

"""The four networks, learning together from self-play."""

from pathlib import Path
from typing import Final

import numpy as np

from game.bots.abi import layout
from game.bots.abi.layout import NetworkKind
from game.bots.training.auction_tree import AuctionTree, rule_sets
from game.bots.training.auctions import Auctions
from game.bots.training.kernel import Rows, TrainingKernel
from game.bots.training.learn_bidding import learn_bidding
from game.bots.training.learn_play import learn_policy, learn_value, revive_units
from game.bots.training.model import Model

# The input's bytes, and each layer's width.
SHAPES: Final = {
    NetworkKind.POLICY: (layout.POLICY_BYTES, 256, 96, layout.POLICY_OUTPUTS),
    NetworkKind.VALUE: (layout.VALUE_BYTES, 384, 96, layout.VALUE_OUTPUTS),
    NetworkKind.BIDDING: (layout.BIDDING_BYTES, 192, 64, layout.BIDDING_OUTPUTS),
    NetworkKind.BID_LIKELIHOOD: (layout.LIKELIHOOD_BYTES, 64, 32, layout.LIKELIHOOD_OUTPUTS),
}
_POLICY_GAIN: Final = 10.0  # its logits run to 50 and more
_POLICY_HANDS, _VALUE_HANDS = 0.15, 0.4  # played for each deal that is bid
_RATE: Final = 1.6e-3
_POLICY_RATE: Final = 0.5  # of that, since its targets are the noisiest
_TRAINED_PLAY_RATE: Final = 0.1  # at the full rate, trained play forgets more than it learns
_FIRST_NOISE, _LAST_NOISE = 0.05, 0.02  # in game points, on each bid
# Self-play seldom tries a choice such as reverse until it has learned that the choice can win.
_FIRST_EXPLORATION: Final = 3  # times the usual rate of random actions, on top of it
_REVIVED_EVERY, _REVIVED_UNTIL = 12, 0.6  # rounds, and progress


def file_name(kind: NetworkKind) -> str:
    return f"{kind.name.lower()}.net"


class Learner:
    """All that a training has learned so far. A checkpoint is one of these, pickled."""

    def __init__(self, seed: int, start: Path | None) -> None:
        """It goes on from the networks in the folder `start`, or else from random weights."""
        self._rng = np.random.default_rng(seed)
        self._models = {
            kind: Model(kind, self._rng, shape, _POLICY_GAIN if kind is NetworkKind.POLICY else 1)
            for kind, shape in SHAPES.items()
        }
        self._is_from_scratch = start is None
        if start:
            for kind, model in self._models.items():
                model.unpack((start / file_name(kind)).read_bytes())
        self.rules = rule_sets(seed)
        self.rounds_done = 0

    def networks(self) -> dict[NetworkKind, bytes]:
        return {kind: model.packed() for kind, model in self._models.items()}

    def learn(self, deals: int, rounds: int, tree: AuctionTree, library: Path) -> None:
        """The next of so many rounds."""
        rng, models, left = self._rng, self._models, 1 - self.rounds_done / rounds
        rate = _RATE * left
        kernel = TrainingKernel(library, self.networks().values())
        auctions = Auctions(tree, self.rules, deals, rng)
        noise = _LAST_NOISE + (_FIRST_NOISE - _LAST_NOISE) * left
        decisions = auctions.bid(kernel, noise, 1 + _FIRST_EXPLORATION * left**2)
        learn_bidding(models, auctions, decisions, kernel, rng, rate)
        if not self._is_from_scratch:
            rate *= _TRAINED_PLAY_RATE
        full_deals = _full_deals_from(auctions, deals * _VALUE_HANDS)
        learn_value(models[NetworkKind.VALUE], full_deals, kernel, rng, rate)
        full_deals = _full_deals_from(auctions, deals * _POLICY_HANDS)
        learn_policy(models[NetworkKind.POLICY], full_deals, kernel, rng, rate * _POLICY_RATE)
        self.rounds_done += 1
        is_early = self._is_from_scratch and 1 - left < _REVIVED_UNTIL
        if is_early and self.rounds_done % _REVIVED_EVERY == 0:
            revive_units(models, full_deals, kernel, rng)


def _full_deals_from(auctions: Auctions, count: float) -> Rows:
    deals = np.resize(auctions.played, round(count))
    return auctions.full_deals(deals, redeal=~auctions.ends["was_rebid"][deals])

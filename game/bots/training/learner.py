"""The four networks, learning together from self-play. The policy has a process of its own."""

from concurrent.futures import Executor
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
_POLICY_HANDS, _VALUE_HANDS = 0.65, 1.5  # played for each deal that is bid
_RATE: Final = 1.6e-3
_POLICY_RATE: Final = 0.5  # of that, since its targets are the noisiest
_FIRST_NOISE, _LAST_NOISE = 0.07, 0.025  # in game points, on each bid
_REVIVED_EVERY, _REVIVED_UNTIL = 12, 0.6  # rounds, and progress
_REVISED_REVERSE_SHARE, _REVISED_EXPLORATION = 3.5, 6


def file_name(kind: NetworkKind) -> str:
    return f"{kind.name.lower()}.net"


def _learn_policy_apart(
    model: Model, library: Path, networks: list[bytes], full_deals: Rows, seed: int, rate: float
) -> Model:
    kernel = TrainingKernel(library, networks)
    learn_policy(model, full_deals, kernel, np.random.default_rng(seed), rate)
    return model


def revise_bidding(
    networks: dict[NetworkKind, bytes], library: Path, rounds: int, deals: int, seed: int
) -> dict[NetworkKind, bytes]:
    """Trains the two bidding networks again, for the finished play, with more rare choices.

    Self-play seldom tries a choice such as reverse until it has learned that the choice can win.
    """
    rng, rules = np.random.default_rng(seed), rule_sets(seed, _REVISED_REVERSE_SHARE)
    tree, models = AuctionTree(list(rules)), {}
    for kind in (NetworkKind.BIDDING, NetworkKind.BID_LIKELIHOOD):
        models[kind] = Model(kind, rng, SHAPES[kind])
        models[kind].unpack(networks[kind])
    for done in range(rounds):
        left, kernel = 1 - done / rounds, TrainingKernel(library, networks.values())
        auctions = Auctions(tree, rules, deals, rng)
        decisions = auctions.bid(kernel, _LAST_NOISE, 1 + _REVISED_EXPLORATION * left**2)
        learn_bidding(models, auctions, decisions, kernel, rng, _RATE * left)
        networks = networks | {kind: model.packed() for kind, model in models.items()}
    return networks


class Learner:
    def __init__(self, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        self.models = {
            kind: Model(kind, self.rng, shape, _POLICY_GAIN if kind is NetworkKind.POLICY else 1)
            for kind, shape in SHAPES.items()
        }
        self.rules = rule_sets(seed)
        self.tree = AuctionTree(list(self.rules))
        self._full_deals: Rows | None = None  # from the last round, for the policy
        self._rounds = 0

    def load(self, folder: Path) -> None:
        for kind, model in self.models.items():
            model.unpack((folder / file_name(kind)).read_bytes())

    def networks(self) -> dict[NetworkKind, bytes]:
        return {kind: model.packed() for kind, model in self.models.items()}

    def learn(self, deals: int, progress: float, library: Path, pool: Executor) -> None:
        """One round. `progress` runs from 0 to 1 over the whole training."""
        rng, models, networks = self.rng, self.models, list(self.networks().values())
        rate, policy = _RATE * (1.005 - progress), None
        if self._full_deals is not None:
            step = self._full_deals, int(rng.integers(2**62)), rate * _POLICY_RATE
            model = models[NetworkKind.POLICY]
            policy = pool.submit(_learn_policy_apart, model, library, networks, *step)
        kernel = TrainingKernel(library, networks)
        auctions = Auctions(self.tree, self.rules, deals, rng)
        decisions = auctions.bid(kernel, _FIRST_NOISE + (_LAST_NOISE - _FIRST_NOISE) * progress)
        learn_bidding(models, auctions, decisions, kernel, rng, rate)
        full_deals = self._full_deals_from(auctions, deals * _VALUE_HANDS)
        learn_value(models[NetworkKind.VALUE], full_deals, kernel, rng, rate)
        self._full_deals = self._full_deals_from(auctions, deals * _POLICY_HANDS)
        if policy:
            models[NetworkKind.POLICY] = policy.result()
        self._rounds += 1
        if self._rounds % _REVIVED_EVERY == 0 and progress < _REVIVED_UNTIL:
            revive_units(models, self._full_deals, kernel, rng)

    def _full_deals_from(self, auctions: Auctions, count: float) -> Rows:
        deals = np.resize(auctions.played, round(count))
        return auctions.full_deals(deals, redeal=~auctions.ends["was_rebid"][deals])

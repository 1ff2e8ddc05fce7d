"""The four networks, learning together from self-play. The policy has a process of its own."""

from concurrent.futures import Executor
from pathlib import Path
from typing import Final

import numpy as np

from game.bots.bid_features import ENDINGS
from game.bots.training.auction_tree import AuctionTree, rule_sets
from game.bots.training.auctions import Auctions
from game.bots.training.bidding_lessons import learn_bids, learn_tells
from game.bots.training.kernel import Rows, TrainingKernel
from game.bots.training.model import Model
from game.bots.training.play_lessons import learn_policy, learn_prospects, revive_units
from game.bots.training.released import RELEASED, start_from_release

# In the order of NetworkKind: the input's bytes, and each layer's width.
SHAPES: Final = {
    "policy": (72, 256, 96, 33),
    "prospects": (50, 384, 96, 4),
    "bidding": (30, 192, 64, len(ENDINGS)),
    "tells": (27, 64, 32, 11),
}
_POLICY_GAIN: Final = 10.0  # its logits run to 50 and more
# For each deal that is bid: the hands played or studied by each of the other networks.
_POLICY_HANDS, _PROSPECT_HANDS, _TELL_HANDS = 0.65, 1.5, 0.25
_RATE: Final = 1.6e-3
_POLICY_RATE: Final = 0.5  # of that, since its lessons are the noisiest
_FIRST_NOISE, _LAST_NOISE = 0.07, 0.025  # in game points, on each bid
_REVIVED_EVERY, _REVIVED_UNTIL = 12, 0.6  # rounds, and progress
_REVISED_REVERSE_SHARE, _REVISED_CURIOSITY = 3.5, 6


def _teach_policy(
    model: Model, library: Path, networks: list[bytes], contracts: Rows, seed: int, rate: float
) -> Model:
    kernel = TrainingKernel(library, networks)
    learn_policy(model, contracts, kernel, np.random.default_rng(seed), rate)
    return model


def revise_bidding(
    networks: dict[str, bytes], library: Path, rounds: int, deals: int, seed: int
) -> dict[str, bytes]:
    """The bidding and its tells again, for the finished play, with far more of the rare choices.

    Nobody bids on a hand for reverse before knowing that it wins, nor learns that without bidding.
    """
    rng, rules = np.random.default_rng(seed), rule_sets(seed, _REVISED_REVERSE_SHARE)
    tree, models = AuctionTree(list(rules)), {}
    for name in ("bidding", "tells"):
        models[name] = Model(list(SHAPES).index(name), rng, SHAPES[name])
        models[name].unpack(networks[name])
    for done in range(rounds):
        left, kernel = 1 - done / rounds, TrainingKernel(library, networks.values())
        auctions = Auctions(tree, rules, deals, rng)
        decisions = auctions.bid(kernel, _LAST_NOISE, 1 + _REVISED_CURIOSITY * left**2)
        learn_bids(models["bidding"], auctions, decisions, kernel, rng, _RATE * left)
        learn_tells(
            models["tells"], auctions, round(deals * _TELL_HANDS), kernel, rng, _RATE * left
        )
        networks = networks | {name: model.packed() for name, model in models.items()}
    return networks


class Learner:
    def __init__(self, seed: int, from_nothing: bool) -> None:
        self.rng = np.random.default_rng(seed)
        self.models = {
            name: Model(kind, self.rng, shape, _POLICY_GAIN if name == "policy" else 1)
            for kind, (name, shape) in enumerate(SHAPES.items())
        }
        for name in () if from_nothing else RELEASED:
            start_from_release(self.models[name], name)
        self.rules = rule_sets(seed)
        self.tree = AuctionTree(list(self.rules))
        self._contracts: Rows | None = None  # from the last round, for the policy
        self._rounds = 0

    def resume(self, folder: Path) -> None:
        for name, model in self.models.items():
            model.unpack((folder / f"{name}.net").read_bytes())

    def networks(self) -> dict[str, bytes]:
        return {name: model.packed() for name, model in self.models.items()}

    def learn(self, deals: int, progress: float, library: Path, pool: Executor) -> None:
        """One round. `progress` runs from 0 to 1 over the whole training."""
        rng, models, networks = self.rng, self.models, list(self.networks().values())
        rate, policy = _RATE * (1.005 - progress), None
        if self._contracts is not None:
            lesson = self._contracts, int(rng.integers(2**62)), rate * _POLICY_RATE
            policy = pool.submit(_teach_policy, models["policy"], library, networks, *lesson)
        kernel = TrainingKernel(library, networks)
        auctions = Auctions(self.tree, self.rules, deals, rng)
        decisions = auctions.bid(kernel, _FIRST_NOISE + (_LAST_NOISE - _FIRST_NOISE) * progress)
        learn_bids(models["bidding"], auctions, decisions, kernel, rng, rate)
        learn_tells(models["tells"], auctions, round(deals * _TELL_HANDS), kernel, rng, rate)
        learn_prospects(
            models["prospects"], self._some(auctions, deals * _PROSPECT_HANDS), kernel, rng, rate
        )
        self._contracts = self._some(auctions, deals * _POLICY_HANDS)
        if policy:
            models["policy"] = policy.result()
        self._rounds += 1
        if self._rounds % _REVIVED_EVERY == 0 and progress < _REVIVED_UNTIL:
            revive_units(models, self._contracts, kernel, rng)

    def _some(self, auctions: Auctions, count: float) -> Rows:
        deals = np.resize(auctions.played, round(count))
        return auctions.contracts(deals, redeal=~auctions.ends["was_rebid"][deals])

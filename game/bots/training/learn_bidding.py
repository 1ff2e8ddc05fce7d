"""Training steps for the bidding network and the bid likelihood."""

from typing import Final

import numpy as np

from game.bots.abi.layout import REVERSE, TRUMP_CHOICES, NetworkKind, QuestionKind
from game.bots.bid_features import SCORE_CHANGES
from game.bots.training.auctions import Auctions, Decisions, masks, shuffled_packs
from game.bots.training.kernel import BID_QUERY, TrainingKernel
from game.bots.training.model import Model, minibatches, softmax
from game.bots.training.optimiser import Floats
from game.engine.cards import NO_TRUMP
from game.engine.seats import SEATS

_SECOND_DEALS: Final = 4  # over which a contract is judged, to cut the luck in its target
_MINIBATCH, _LIKELIHOOD_MINIBATCH = 2048, 256
_LIKELIHOOD_SHARE: Final = 0.25  # of the deals, from which the bid likelihood learns
_CENTRING: Final = 0.003  # keeps each seat's log ratio near 0, since only their sum is learned


def score_changes_of(auctions: Auctions, decisions: Decisions, kernel: TrainingKernel) -> Floats:
    """For each decision, the chance of each of its side's SCORE_CHANGES."""
    played, ends = auctions.played, auctions.ends
    chances = np.zeros((len(ends), 3), np.float32)  # made, set, annulled
    for _ in range(_SECOND_DEALS):
        full_deals = auctions.full_deals(played, redeal=~auctions.has_second[played])
        endings = kernel.ask(QuestionKind.OPENING_ESTIMATES, full_deals)["chances"] / _SECOND_DEALS
        chances[played, :2] += endings[:, :4].reshape(-1, 2, 2).sum(axis=2)
    chances[:, 2] = 1 - chances.sum(axis=1)
    deals, rows = decisions.deals, np.arange(len(decisions.deals))
    is_defending = (decisions.seats ^ ends["seat"][deals]) & 1
    targets = np.zeros((len(rows), len(SCORE_CHANGES)), np.float32)
    for result in (0, 1):  # made, set
        # SCORE_CHANGES has four for each stake: we make, we are set, they make, they are set.
        change = 4 * ends["stakes"][deals, result] + 2 * is_defending + result
        targets[rows, change] = chances[deals, result]
    targets[:, -1] = chances[deals, 2]
    return targets


def learn_bidding(
    models: dict[NetworkKind, Model],
    auctions: Auctions,
    decisions: Decisions,
    kernel: TrainingKernel,
    rng: np.random.Generator,
    rate: float,
) -> None:
    """Trains both networks on these auctions."""
    model = models[NetworkKind.BIDDING]
    rows, targets = decisions.rows, score_changes_of(auctions, decisions, kernel)
    hands = kernel.ask(QuestionKind.HAND_FEATURES, rows)["features"]
    features = np.hstack([hands, rows["auction"], rows["action"]])
    for some in minibatches(len(rows), _MINIBATCH, rng):
        model.learn(softmax(model(features[some])) - targets[some], rate)
    _learn_likelihood(models[NetworkKind.BID_LIKELIHOOD], auctions, kernel, rng, rate)


def _learn_likelihood(
    model: Model, auctions: Auctions, kernel: TrainingKernel, rng: np.random.Generator, rate: float
) -> None:
    """Learns to tell an auction's own deal from a random one, which gives the likelihood ratio."""
    deals = auctions.played[: round(auctions.count * _LIKELIHOOD_SHARE)]
    full_deals, count = auctions.full_deals(deals, redeal=np.zeros(len(deals), bool)), len(deals)
    random_eights = masks(shuffled_packs(count, rng)).sum(axis=1)
    rows = np.zeros((count, 2, len(SEATS)), BID_QUERY)
    rows["hand"] = np.stack([auctions.eights[deals], random_eights], axis=1)
    rows["auction"] = full_deals["terms"]["auction"][:, None]
    hands = kernel.ask(QuestionKind.HAND_FEATURES, rows.ravel()).reshape(rows.shape)
    features = np.concatenate([hands["features"], rows["auction"]], axis=3)
    bidders, suits = auctions.ends["seat"][deals], full_deals["deal"]["trump"] % REVERSE
    slots = hands["order"]["slot_of"][np.arange(count), 0, bidders, suits % NO_TRUMP]
    trumps = full_deals["deal"]["trump"] - suits + np.where(suits == NO_TRUMP, NO_TRUMP, slots)
    for some in minibatches(count, _LIKELIHOOD_MINIBATCH, rng):
        outputs = model(features[some].reshape(-1, features.shape[3]))
        outputs = outputs.reshape(len(some), 2, len(SEATS), -1)
        error, own = np.zeros_like(outputs), (np.arange(len(some)), 0, bidders[some])
        is_own_deal = 1 / (1 + np.exp(-outputs[..., -1].sum(axis=2)))
        error[..., -1] = (is_own_deal - (1, 0))[..., None] + _CENTRING * outputs[..., -1]
        error[(*own, slice(TRUMP_CHOICES))] = softmax(outputs[own][:, :TRUMP_CHOICES])
        error[(*own, trumps[some])] -= 1
        model.learn(error.reshape(-1, outputs.shape[3]), rate)

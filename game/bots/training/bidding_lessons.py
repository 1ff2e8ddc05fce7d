"""Learn bids from the play that would follow them, and what each seat's bids give away."""

from typing import Final

import numpy as np

from game.bots.bid_features import ENDINGS
from game.bots.questions import FLAG_BYTES, REVERSE, Kind
from game.bots.training.auctions import Auctions, Decisions, masks, shuffled_packs
from game.bots.training.kernel import BID, TrainingKernel
from game.bots.training.model import Model, minibatches, softmax
from game.bots.training.optimiser import Floats
from game.engine.cards import NO_TRUMP
from game.engine.seats import SEATS

_SECOND_DEALS: Final = 4  # over which a contract is judged, to cut the luck in its lesson
_MINIBATCH, _TELLS_MINIBATCH = 2048, 256
_TRUMP_CHOICES: Final = 2 * REVERSE
_CENTRING: Final = 0.003  # only the sum of a deal's four tells is learned, so each is kept near 0


def endings_of(auctions: Auctions, decisions: Decisions, kernel: TrainingKernel) -> Floats:
    """For each decision, the chance of each of its side's ENDINGS."""
    played, ends = auctions.played, auctions.ends
    chances = np.zeros((len(ends), 3), np.float32)  # made, set, annulled
    for _ in range(_SECOND_DEALS):
        contracts = auctions.contracts(played, redeal=~auctions.has_second[played])
        endings = kernel.ask(Kind.OPEN_CONTRACTS, contracts)["endings"] / _SECOND_DEALS
        chances[played, :2] += endings[:, :4].reshape(-1, 2, 2).sum(axis=2)
    chances[:, 2] = 1 - chances.sum(axis=1)
    deals, rows = decisions.deals, np.arange(len(decisions.deals))
    is_defending = (decisions.seats ^ ends["seat"][deals]) & 1
    targets = np.zeros((len(rows), len(ENDINGS)), np.float32)
    for result in (0, 1):
        ending = 4 * ends["stakes"][deals, result] + 2 * is_defending + result
        targets[rows, ending] = chances[deals, result]
    targets[:, -1] = chances[deals, 2]
    return targets


def learn_bids(
    model: Model,
    auctions: Auctions,
    decisions: Decisions,
    kernel: TrainingKernel,
    rng: np.random.Generator,
    rate: float,
) -> None:
    rows, targets = decisions.rows, endings_of(auctions, decisions, kernel)
    hands = kernel.ask(Kind.DESCRIBE_HANDS, rows)["features"]
    features = np.hstack([hands, rows["auction"], rows["action"]])
    for some in minibatches(len(rows), _MINIBATCH, rng):
        model.learn(softmax(model(features[some])) - targets[some], rate)


def learn_tells(
    model: Model,
    auctions: Auctions,
    count: int,
    kernel: TrainingKernel,
    rng: np.random.Generator,
    rate: float,
) -> None:
    """It learns to tell an auction's own deal from a random one, which gives the odds of each."""
    deals = auctions.played[:count]
    contracts, count = auctions.contracts(deals, redeal=np.zeros(len(deals), bool)), len(deals)
    random_eights = masks(shuffled_packs(count, rng)).sum(axis=1)
    rows = np.zeros((count, 2, len(SEATS)), BID)
    rows["hand"] = np.stack([auctions.eights[deals], random_eights], axis=1)
    rows["auction"] = contracts["terms"][:, FLAG_BYTES:].reshape(count, 1, len(SEATS), -1)
    hands = kernel.ask(Kind.DESCRIBE_HANDS, rows.ravel()).reshape(rows.shape)
    features = np.concatenate([hands["features"], rows["auction"]], axis=3)
    bidders, suits = auctions.ends["seat"][deals], contracts["trump"] % REVERSE
    slots = hands["slots"][np.arange(count), 0, bidders, suits % NO_TRUMP]
    trumps = contracts["trump"] - suits + np.where(suits == NO_TRUMP, NO_TRUMP, slots)
    for some in minibatches(count, _TELLS_MINIBATCH, rng):
        said = model(features[some].reshape(-1, features.shape[3]))
        said = said.reshape(len(some), 2, len(SEATS), -1)
        error, own = np.zeros_like(said), (np.arange(len(some)), 0, bidders[some])
        is_own_deal = 1 / (1 + np.exp(-said[..., -1].sum(axis=2)))
        error[..., -1] = (is_own_deal - (1, 0))[..., None] + _CENTRING * said[..., -1]
        error[(*own, slice(_TRUMP_CHOICES))] = softmax(said[own][:, :_TRUMP_CHOICES])
        error[(*own, trumps[some])] -= 1
        model.learn(error.reshape(-1, said.shape[3]), rate)

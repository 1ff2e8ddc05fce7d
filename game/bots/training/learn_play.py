"""Training steps for the policy and the value network, each with the other's help.

At every decision of a hand, every move is tried to the end of the trick and judged by the
value network. That teaches far more than the one move that self-play happens to make.
"""

from typing import Final

import numpy as np

from game.bots.abi.layout import NO_OUTPUT, NetworkKind, QuestionKind
from game.bots.training.kernel import Rows, TrainingKernel
from game.bots.training.model import Model, minibatches, softmax

_MINIBATCH: Final = 4096
_SURVEYED: Final = 2000  # hands, to see which units fire

_IN_THE_RUNNING: Final = 3.0  # logits behind the best move, at which a move matters half as much
_POINTS_WEIGHT: Final = 0.2


def revive_units(
    models: dict[NetworkKind, Model],
    full_deals: Rows,
    kernel: TrainingKernel,
    rng: np.random.Generator,
) -> None:
    for network, question in (
        (NetworkKind.POLICY, QuestionKind.POLICY_TARGETS),
        (NetworkKind.VALUE, QuestionKind.VALUE_TARGETS),
    ):
        models[network].revive(kernel.ask(question, full_deals[:_SURVEYED])["features"], rng)


def learn_policy(
    model: Model, full_deals: Rows, kernel: TrainingKernel, rng: np.random.Generator, rate: float
) -> None:
    """Fits the gaps between the moves' logits to the gaps between their utilities."""
    targets = kernel.ask(QuestionKind.POLICY_TARGETS, full_deals, int(rng.integers(2**62)))
    for some in minibatches(len(targets), _MINIBATCH, rng):
        batch = targets[some]
        outputs, is_legal = model(batch["features"]), batch["outputs"] != NO_OUTPUT
        columns = np.where(is_legal, batch["outputs"], batch["outputs"][:, :1])
        logits = np.take_along_axis(outputs, columns, axis=1)
        behind = (logits.max(axis=1, keepdims=True) - logits) / _IN_THE_RUNNING
        care = is_legal / (1 + behind * behind)
        miss = logits - batch["logits"]
        miss -= (care * miss).sum(axis=1, keepdims=True) / care.sum(axis=1, keepdims=True)
        error = np.zeros_like(outputs)
        error[np.nonzero(is_legal)[0], columns[is_legal]] = (care * miss)[is_legal]
        model.learn(error, rate)


def learn_value(
    model: Model, full_deals: Rows, kernel: TrainingKernel, rng: np.random.Generator, rate: float
) -> None:
    targets = kernel.ask(QuestionKind.VALUE_TARGETS, full_deals, int(rng.integers(2**62)))
    for some in minibatches(len(targets), _MINIBATCH, rng):
        outputs = model(targets["features"][some])
        outputs[:, :-1] = softmax(outputs[:, :-1])
        error = outputs - targets["outputs"][some]
        error[:, -1] *= _POINTS_WEIGHT
        model.learn(error, rate)

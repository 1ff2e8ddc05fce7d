"""Learn the policy and the prospects, each with the other's help.

At every decision of a hand, every move is tried to the end of the trick and judged by the
prospects. That teaches far more than the one move that self-play happens to make.
"""

from typing import Final

import numpy as np

from game.bots.questions import Kind
from game.bots.training.kernel import Rows, TrainingKernel
from game.bots.training.model import Model, minibatches, softmax

_MINIBATCH: Final = 4096
_SURVEYED: Final = 2000  # hands, to see which units fire
_NO_OUTPUT: Final = 0xFF
_IN_THE_RUNNING: Final = 3.0  # logits behind the favourite, at which a move matters half as much
_POINTS_MATTER: Final = 0.2


def revive_units(
    models: dict[str, Model], contracts: Rows, kernel: TrainingKernel, rng: np.random.Generator
) -> None:
    for name, kind in (("policy", Kind.TEACH_POLICY), ("prospects", Kind.TEACH_PROSPECTS)):
        models[name].revive(kernel.ask(kind, contracts[:_SURVEYED])["features"], rng)


def learn_policy(
    model: Model, contracts: Rows, kernel: TrainingKernel, rng: np.random.Generator, rate: float
) -> None:
    """The logits are fitted to the gaps between the moves' worths."""
    lessons = kernel.ask(Kind.TEACH_POLICY, contracts, int(rng.integers(2**62)))
    for some in minibatches(len(lessons), _MINIBATCH, rng):
        batch = lessons[some]
        said, is_legal = model(batch["features"]), batch["outputs"] != _NO_OUTPUT
        outputs = np.where(is_legal, batch["outputs"], batch["outputs"][:, :1])
        logits = np.take_along_axis(said, outputs, axis=1)
        behind = (logits.max(axis=1, keepdims=True) - logits) / _IN_THE_RUNNING
        care = is_legal / (1 + behind * behind)
        miss = logits - batch["worths"]
        miss -= (care * miss).sum(axis=1, keepdims=True) / care.sum(axis=1, keepdims=True)
        error = np.zeros_like(said)
        error[np.nonzero(is_legal)[0], outputs[is_legal]] = (care * miss)[is_legal]
        model.learn(error, rate)


def learn_prospects(
    model: Model, contracts: Rows, kernel: TrainingKernel, rng: np.random.Generator, rate: float
) -> None:
    lessons = kernel.ask(Kind.TEACH_PROSPECTS, contracts, int(rng.integers(2**62)))
    for some in minibatches(len(lessons), _MINIBATCH, rng):
        said = model(lessons["features"][some])
        said[:, :-1] = softmax(said[:, :-1])
        error = said - lessons["targets"][some]
        error[:, -1] *= _POINTS_MATTER
        model.learn(error, rate)

"""Learn what a deal is worth between tricks, from hands played by the finished tables."""

import random
from collections import deque

import numpy as np

from game.bots.prospects import OUTPUTS, POINTS_SCALE, PROSPECT_BYTES, prospect_features
from game.bots.training.model import Bytes, Floats, Model, Weights, as_rows, forward, softmax
from game.bots.training.selfplay import at_first_lead, auctions, choose, has_choice
from game.engine.hand import PLAY

_BATCH = 512
_TRACE = 0.5
_REMEMBERED = 300  # batches; playing costs far more than learning, so each is learned from again
_LESSONS = 12  # for each new batch


def _played(play: Weights, bidding: Weights, model: Model, seed: int) -> tuple[Bytes, Floats]:
    """Positions between tricks, each with what followed, from its leader's side."""
    hands, _ = auctions(bidding, _BATCH, random.Random(seed), explore=0.03)
    rng, states = np.random.default_rng(seed), [at_first_lead(h) for h in hands if h.phase == PLAY]
    features = [[b""] * len(states) for _ in range(6)]
    sides, taken = np.zeros((6, len(states)), int), np.zeros((7, len(states), 2), np.float32)
    live = list(range(len(states)))
    while live := [index for index in live if has_choice(states[index])]:
        for index in live:
            state = states[index]
            if state.tricks and not state.trick:
                features[state.tricks - 1][index] = prospect_features(state)
                sides[state.tricks - 1, index] = state.turn & 1
                taken[state.tricks - 1, index] = state.points
        choose(play, [states[index] for index in live], rng)
    # A seventh card can leave a leader with no choice, and so a trick unrecorded.
    whole = [i for i in range(len(states)) if all(trick[i] for trick in features)]
    taken[6] = [state.points for state in states]
    gains = np.array([states[index].outcome().gain_for(0) for index in whole])
    ahead = np.stack([gains > 0, gains < 0, gains == 0], axis=1).astype(np.float32)
    rows, targets = [], []
    for trick in range(5, -1, -1):
        rows.append(as_rows([features[trick][index] for index in whole]))
        side = sides[trick, whole]
        swap = np.stack([side, 1 - side, np.full_like(side, 2)], axis=1)
        guess = np.take_along_axis(softmax(forward(model.weights, rows[-1])[-1][:, :3]), swap, 1)
        to_come = (taken[6] - taken[trick])[whole, side] / POINTS_SCALE
        targets.append(np.column_stack([np.take_along_axis(ahead, swap, 1), to_come]))
        ahead = _TRACE * ahead + (1 - _TRACE) * guess
    return np.concatenate(rows), np.concatenate(targets)


def learn_prospects(play: Weights, bidding: Weights, hands: int, seed: int) -> Weights:
    rng = np.random.default_rng(seed)
    model = Model(rng, PROSPECT_BYTES, 160, 64, OUTPUTS)
    memory: deque[tuple[Bytes, Floats]] = deque(maxlen=_REMEMBERED)
    rounds = max(1, hands // _BATCH)
    for done in range(rounds):
        memory.append(_played(play, bidding, model, seed << 33 | done))
        for _ in range(_LESSONS):
            rows, targets = memory[rng.integers(len(memory))]
            picked = rng.integers(len(rows), size=768)
            layers = forward(model.weights, rows[picked])
            guess = np.column_stack([softmax(layers[-1][:, :3]), layers[-1][:, 3]])
            error = (guess - targets[picked]) * (1, 1, 1, 0.5)
            model.learn(layers, error, 2e-3 * (1.01 - done / rounds))
    return model.weights

"""Learn from a batch: card play by policy gradient (PPO), bids by how their hands ended."""

import numpy as np

from game.bots.endings import ENDINGS
from game.bots.features import BID_BYTES, PLAY_BYTES
from game.bots.playout import CALL
from game.bots.training.model import Floats, Ints, Model, forward, minibatches, softmax
from game.bots.training.selfplay import SECRET_BYTES, Batch

_TRACE = 0.8  # how far a move is judged by what followed, against the critic's word
_POINTS_MATTER = 0.4  # a little care for points speeds learning and keeps decided hands tidy
_CLIP = 0.2


class Learner:
    def __init__(self, seed: int) -> None:
        self._rng = rng = np.random.default_rng(seed)
        self.play = Model.fresh(rng, PLAY_BYTES, 192, 96, CALL + 1)
        self.bidding = Model.fresh(rng, BID_BYTES, 128, 64, len(ENDINGS))
        # The critic sees every card. It only steadies the training, and is never shipped.
        self.critic = Model.fresh(rng, PLAY_BYTES + SECRET_BYTES, 224, 64, 3)

    def learn(self, batch: Batch, progress: float) -> None:
        rate = 1.2e-3 * min(1.0, 1.4 * (1.015 - progress))
        frame = np.stack([batch.sign_of_move, batch.sign_of_move, abs(batch.sign_of_move)], axis=1)
        values = forward(self.critic.weights, batch.positions)[-1]
        returns, openings = _returns(batch, values * frame)
        returns *= frame
        surprise = returns - values
        advantage = surprise[:, 0] + _POINTS_MATTER * surprise[:, 1]
        for rows in minibatches(len(values), 1024, self._rng):
            layers = forward(self.critic.weights, batch.positions[rows])
            self.critic.learn(layers, layers[-1] - returns[rows], rate)
            self._learn_play(batch, rows, advantage[rows], rate, 0.012 - 0.009 * progress)
        endings = _endings(batch, openings)
        for rows in minibatches(len(endings), 512, self._rng):
            layers = forward(self.bidding.weights, batch.bids[rows])
            self.bidding.learn(layers, softmax(layers[-1]) - endings[rows], rate)

    def _learn_play(
        self, batch: Batch, rows: Ints, advantage: Floats, rate: float, curiosity: float
    ) -> None:
        layers = forward(self.play.weights, batch.positions[rows, :PLAY_BYTES])
        chances = softmax(np.where(batch.legal[rows], layers[-1], np.float32(-1e9)))
        taken = np.arange(len(rows)), batch.moves[rows]
        ratio = chances[taken] / batch.chances[rows]
        free = np.where(advantage > 0, ratio < 1 + _CLIP, ratio > 1 - _CLIP)
        push = np.minimum(ratio, 3) * advantage * free
        error = chances * push[:, None]
        error[taken] -= push
        logs = np.log(chances + 1e-12)
        error += curiosity * chances * (logs - (chances * logs).sum(axis=1, keepdims=True))
        self.play.learn(layers, error, rate)


def _returns(batch: Batch, values: Floats) -> tuple[Floats, Floats]:
    """Lambda-returns for the bidding side: after each move, and from each hand's first lead."""
    returns = np.empty_like(values)
    ahead = batch.finals.copy()
    for step in range(batch.step_of_move.max(), -1, -1):
        rows = np.flatnonzero(batch.step_of_move == step)
        hands = batch.hand_of_move[rows]
        returns[rows] = ahead[hands]
        ahead[hands] = _TRACE * ahead[hands] + (1 - _TRACE) * values[rows]
    return returns, ahead


def _endings(batch: Batch, openings: Floats) -> Floats:
    result, _, annulled = openings[batch.hand_of_bid].T
    first = batch.stakes[batch.hand_of_bid] * 4 + 2 * (1 - batch.bid_by_declarers)
    rows = np.arange(len(first))
    # The critic's estimates can stray outside 0 to 1, which a chance cannot.
    annulled = annulled.clip(0, 1) * (annulled > 0.01)
    made = ((1 - annulled + result) / 2).clip(0, 1 - annulled)
    endings = np.zeros((len(rows), len(ENDINGS)), np.float32)
    endings[rows, first] = made
    endings[rows, first + 1] = 1 - annulled - made
    endings[:, -1] = annulled
    return endings

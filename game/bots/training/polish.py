"""Polish the play table and learn the prospects, each with the other's help.

At every decision of a hand, every move is tried to the end of the trick and judged by the
prospects. That teaches far more than the one move that self-play happens to make.
"""

import random
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

import numpy as np

from game.bots.playout import CALL
from game.bots.prospects import OUTPUTS, POINTS_SCALE, PROSPECT_BYTES
from game.bots.training.crowd import Crowd, Flags
from game.bots.training.crowd_features import play_features, prospect_features
from game.bots.training.model import (
    Bytes,
    Floats,
    Ints,
    Model,
    Weights,
    forward,
    minibatches,
    softmax,
)
from game.bots.training.selfplay import at_first_lead, auctions
from game.engine.phases import Phase

_BATCH = 2048
_MINIBATCH = 1024
_TRACE = 0.5  # how far a deal is judged by what followed, against the prospects' own word
_POINT = 0.008  # a card point's worth, where winning is 1 and losing is -1
_HEAT = 0.012  # the loss of worth for which the table likes a move e times less
_WHIM = 0.06  # random moves, so that the table also learns the positions that people reach
_VALUED = 6  # hands for the prospects, to each one for the play table
_WARM_UP = 0.05  # the share of the run before the prospects are worth learning from

_Learn = Callable[[Model, Weights, Crowd, np.random.Generator, float], None]


class Contracts:
    """Auctions are slow, and turn on the first four cards, so each serves for many second deals."""

    def __init__(self, bidding: Weights, count: int, seed: int) -> None:
        hands, _ = auctions(bidding, count, random.Random(seed), explore=0.03)
        hands = [hand for hand in hands if hand.phase is Phase.PLAY]
        self._crowd = Crowd.of([at_first_lead(hand) for hand in hands])
        later = np.array([sum(1 << c for cards in hand.deal for c in cards[4:]) for hand in hands])
        self._fours = self._crowd.hands & ~later
        self._later = np.nonzero(later[:, None] >> np.arange(32) & 1)[1].reshape(-1, 16)

    def deal(self, count: int, rng: np.random.Generator) -> Crowd:
        rows = rng.integers(len(self._crowd), size=count)
        crowd = self._crowd.take(rows)
        later = rng.permuted(self._later[rows], axis=1).reshape(-1, 4, 4)
        seventh = later[np.arange(count), crowd.bidder, 2]
        crowd.face_down = crowd.by_seventh << seventh
        crowd.trump = np.where(crowd.by_seventh, seventh >> 3, crowd.trump)
        crowd.hands = (self._fours[:, rows] | (1 << later).sum(axis=2).T) & ~crowd.face_down
        return crowd


def _seen(crowd: Crowd) -> tuple[Bytes, Flags, Ints]:
    """Each hand's features, which of the table's outputs are legal, and the order of its suits."""
    features, order = play_features(crowd)
    options = crowd.options()
    by_slot = np.vstack([options >> order * 8, options >> CALL]).astype(np.uint8).T
    return features, np.unpackbits(by_slot, axis=1, count=CALL + 1, bitorder="little") > 0, order


def _moves(slots: Ints, order: Ints) -> Ints:
    return np.where(
        slots == CALL, CALL, order[slots >> 3 & 3, np.arange(len(slots))] * 8 + slots % 8
    )


def _forced(crowd: Crowd, asked: Flags) -> tuple[Ints, Ints]:
    """The move of each hand that has only one, and which of those asked have a choice instead."""
    options = crowd.options()
    moves = np.bitwise_count(options - 1).astype(np.int64)
    return moves, np.flatnonzero(asked & (options & options - 1 != 0))


def _favourites(play: Weights, crowd: Crowd, asked: Flags) -> Ints:
    moves, rows = _forced(crowd, asked)
    if len(rows):
        features, legal, order = _seen(crowd.take(rows))
        logits = np.where(legal, forward(play, features)[-1], -np.inf)
        moves[rows] = _moves(logits.argmax(axis=1), order)
    return moves


def take_turn(crowd: Crowd, choose: Callable[[Flags], Ints], moves: Ints | None = None) -> None:
    """Call if that is the move, then play a card. `choose` answers for the hands it is asked."""
    if moves is None:
        moves = choose(np.ones(len(crowd), bool))
    calling = crowd.call(moves)
    crowd.play(np.where(calling, choose(calling), moves) if calling.any() else moves)


def finish_trick(play: Weights, crowd: Crowd, moves: Ints | None = None) -> None:
    """The last trick goes with the seventh, since it is quicker to play than to judge."""
    while True:
        take_turn(crowd, lambda asked: _favourites(play, crowd, asked), moves)
        moves = None
        if not crowd.turn and crowd.tricks != 7:
            return


def _turned(crowd: Crowd, outlook: Floats) -> Floats:
    """Between the leader's side of a deal and the bidders', in either direction."""
    left = 28 + crowd.last_point - crowd.points.sum(axis=0)
    other = outlook[:, [1, 0, 2, 3]]
    other[:, 3] = left - other[:, 3]
    return np.where(crowd.defending()[:, None], other, outlook)


def outlook_of(prospects: Weights, crowd: Crowd) -> Floats:
    """For the bidders: the chances of made, set and annulled, and their points at the end."""
    if crowd.tricks == 8:
        stands, made = crowd.revealed | ~crowd.annuls, crowd.points[0] >= crowd.contract
        ends = [stands & made, stands & ~made, ~stands, crowd.points[0]]
        return np.column_stack(ends).astype(np.float32)
    said = forward(prospects, prospect_features(crowd))[-1]
    outlook = _turned(crowd, np.column_stack([softmax(said[:, :3]), said[:, 3] * POINTS_SCALE]))
    outlook[:, 3] += crowd.points[0]
    return outlook


def _learn_prospects(
    model: Model, play: Weights, crowd: Crowd, rng: np.random.Generator, rate: float
) -> None:
    starts = []
    while crowd.tricks < 8:
        finish_trick(play, crowd)
        starts.append(crowd.take(np.arange(len(crowd))))
    ahead = outlook_of(model.weights, starts.pop())
    lessons = []
    for start in reversed(starts):
        target = ahead.copy()
        target[:, 3] -= start.points[0]
        lessons.append((prospect_features(start), _turned(start, target)))
        ahead = _TRACE * ahead + (1 - _TRACE) * outlook_of(model.weights, start)
    features, targets = (np.concatenate(part) for part in zip(*lessons, strict=True))
    for rows in minibatches(len(features), _MINIBATCH, rng):
        layers = forward(model.weights, features[rows])
        error = np.column_stack([softmax(layers[-1][:, :3]), layers[-1][:, 3] * POINTS_SCALE])
        model.learn(layers, (error - targets[rows]) * (1, 1, 1, 0.2 / POINTS_SCALE), rate)


def _learn_play(
    model: Model, prospects: Weights, crowd: Crowd, rng: np.random.Generator, rate: float
) -> None:
    lessons = []

    def try_all(asked: Flags) -> Ints:
        moves, rows = _forced(crowd, asked)
        if not len(rows):
            return moves
        features, legal, order = _seen(crowd.take(rows))
        hands, slots = np.nonzero(legal)
        tried = crowd.take(rows[hands])
        sign = 1 - 2 * tried.defending()
        finish_trick(model.weights, tried, _moves(slots, order[:, hands]))
        worths = np.zeros(legal.shape, np.float32)
        worths[hands, slots] = outlook_of(prospects, tried) @ (1, -1, 0, _POINT) * sign
        lessons.append((features, legal, worths))
        logits = forward(model.weights, features)[-1] * (rng.random((len(rows), 1)) > _WHIM)
        noisy = np.where(legal, logits + rng.gumbel(size=legal.shape), -np.inf)
        moves[rows] = _moves(noisy.argmax(axis=1), order)
        return moves

    while crowd.tricks < 8:
        take_turn(crowd, try_all)
    features, legal, worths = (np.concatenate(part) for part in zip(*lessons, strict=True))
    for rows in minibatches(len(features), _MINIBATCH, rng):
        layers = forward(model.weights, features[rows])
        # Fit the logits to the worths, caring most for the moves that are in the running.
        care = softmax(np.where(legal[rows], layers[-1] / 2, np.float32(-1e4)))
        miss = layers[-1] * _HEAT - worths[rows]
        miss -= (care * miss).sum(axis=1, keepdims=True)
        model.learn(layers, care * miss, rate)


def _lessons(
    learn: _Learn, model: Model, other: Weights, crowd: Crowd, seed: int, rate: float
) -> Model:
    rng = np.random.default_rng(seed)
    for rows in np.array_split(np.arange(len(crowd)), max(1, len(crowd) // _BATCH)):
        learn(model, other, crowd.take(rows), rng, rate)
    return model


def polish(
    weights: Weights,
    bidding: Weights,
    hands: int,
    seed: int,
    keep: Callable[[Weights, Weights], None],
) -> None:
    """`keep` is given the play table and the prospects as they improve."""
    rng = np.random.default_rng(seed)
    play, prospects = Model(weights), Model.fresh(rng, PROSPECT_BYTES, 256, 96, OUTPUTS)
    contracts = Contracts(bidding, max(64, hands // 50), seed)
    size = min(hands, 8 * _BATCH)
    rounds = hands // size
    with ProcessPoolExecutor(1) as pool:
        for done in range(rounds):
            rate, number = min(1.0, 1.2 * (1.005 - done / rounds)), seed << 32 | done
            deals = contracts.deal(size * _VALUED, rng)
            known = [w.copy() for w in play.weights]
            valued = pool.submit(
                _lessons, _learn_prospects, prospects, known, deals, number, 1.2e-3 * rate
            )
            if done >= rounds * _WARM_UP:
                deals = contracts.deal(size, rng)
                _lessons(_learn_play, play, prospects.weights, deals, number, 6e-4 * rate)
            prospects = valued.result()
            if done % 10 == 0 or done == rounds - 1:
                keep(play.weights, prospects.weights)
                print(f"polished on {(done + 1) * size:,} of {rounds * size:,}", file=sys.stderr)

"""The learned card play: how much it likes each move, from what the place to act can see."""

from collections.abc import Sequence
from math import exp

from game.bots.features import play_features
from game.bots.network import network
from game.bots.playout import CALL, Playout, moves_in
from game.bots.thinking import Budget

_RECALL_COST = 0.25  # of a position seen before, against a fresh look


class Policy:
    """Lives for one decision, so its memory is bounded by the budget."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._table = network("play")
        self._seen: dict[bytes, Sequence[int]] = {}

    def _logits(self, state: Playout, moves: list[int]) -> list[int]:
        features, order = play_features(state)
        logits = self._seen.get(features)
        if logits is None:
            logits = self._seen[features] = self._table(features)
            self._budget.spent += 1
        else:
            self._budget.spent += _RECALL_COST
        return [logits[m if m == CALL else order.index(m >> 3) * 8 + (m & 7)] for m in moves]

    def favourite(self, state: Playout, options: int) -> int:
        if not options & (options - 1):
            return options.bit_length() - 1
        moves = moves_in(options)
        logits = self._logits(state, moves)
        return moves[logits.index(max(logits))]

    def chances(self, state: Playout, options: int, heat: float = 1.0) -> dict[int, float]:
        """How often it would make each move. More heat spreads the chances out."""
        moves = moves_in(options)
        logits = self._logits(state, moves)
        top, unit = max(logits), self._table.unit * heat
        odds = [1 + int(1e6 * exp((logit - top) / unit)) for logit in logits]
        total = sum(odds)
        return {move: share / total for move, share in zip(moves, odds, strict=True)}

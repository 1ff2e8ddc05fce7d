"""SOAP (Vyas and others, 2024): Adam, in the axes along which the gradients really vary.

Our inputs are thermometer codes, whose bits rise together. Plain Adam learns them far more slowly.
"""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_MOMENTUM, _MEMORY, _AXES_MEMORY = 0.9, 0.99, 0.97
_DECAY = 0.02
_WARM_UP = 50  # steps
_MEASURED_EVERY, _TURNED_EVERY = 4, 40  # steps


class Soap:
    def __init__(self, shape: tuple[int, ...]) -> None:
        self._mean, self._square = np.zeros((2, *shape), np.float32)
        self._spreads = [np.zeros((size, size), np.float32) for size in shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in shape]
        self._steps = 0

    @property
    def input_spread(self) -> Floats:
        return self._spreads[0]

    def step(self, weights: Floats, gradient: Floats, rate: float) -> None:
        if self._steps % _MEASURED_EVERY == 0:
            for spread, rows in zip(self._spreads, (gradient, gradient.T), strict=True):
                spread *= _AXES_MEMORY
                spread += rows @ rows.T
        if self._steps % _TURNED_EVERY == 0:
            self._turn()
        self._steps += 1
        left, right = self._axes
        turned = left.T @ gradient @ right
        # The tiny terms keep unused weights' moments out of the slow denormal range.
        self._mean += (1 - _MOMENTUM) * (turned - self._mean) + 1e-20
        self._square += (1 - _MEMORY) * (turned * turned - self._square) + 1e-20
        size = np.sqrt(self._square / (1 - _MEMORY**self._steps))
        rate *= min(1, self._steps / _WARM_UP)
        weights *= 1 - rate * _DECAY
        weights -= rate * (left @ (self._mean / (size + 1e-3 * size.mean())) @ right.T)

    def _turn(self) -> None:
        before = self._axes
        self._axes = [np.linalg.eigh(spread)[1] for spread in self._spreads]
        left, right = (new.T @ old for new, old in zip(self._axes, before, strict=True))
        self._mean = left @ self._mean @ right.T
        self._square = (left * left + 1e-12) @ self._square @ (right * right + 1e-12).T

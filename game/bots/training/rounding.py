"""Rounds a layer to whole numbers, a row at a time, as in GPTQ (Frantar and others, 2023).

Our inputs rise and fall together, so the rows still to come can make up for each row's error.
"""

import numpy as np
from numpy.typing import NDArray

_DAMPING = 0.002


def rounded(layer: NDArray[np.float64], spread: NDArray[np.float32]) -> NDArray[np.float64]:
    """The rounded layer. `spread` is its inputs' covariance, and zeros give plain rounding."""
    damping = _DAMPING * np.diag(spread).mean() or 1
    steps = np.linalg.cholesky(np.linalg.inv(spread + damping * np.eye(len(spread))))
    steps /= np.diag(steps)
    whole, errors = np.empty_like(layer), np.empty_like(layer)
    for row in range(len(layer)):
        wanted = layer[row] - steps[row, :row] @ errors[:row]
        whole[row] = np.round(wanted)
        errors[row] = wanted - whole[row]
    return whole

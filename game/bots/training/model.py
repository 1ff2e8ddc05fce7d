"""A three-layer network in numpy, and its file for the kernel."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.bots.abi.layout import FEATURES_VERSION, NETWORK_MAGIC, NetworkHeader, NetworkKind
from game.bots.abi.structs import pack, size_of, unpack
from game.bots.training.optimiser import Floats, Soap
from game.bots.training.rounding import rounded

Bytes = NDArray[np.uint8]
Ints = NDArray[np.int64]


_STORED_AS = (("i1", "<i2"), ("<i2", "<i4"), ("<f4", "<f4"))  # each layer's weights and bias
_USUAL_SPREAD = 0.12
_IDLE_SHARE, _SPLIT_NOISE = 0.003, 0.2
# Of a unit's weights. The first leaves room in a byte for rounding, and both keep files small.
_FIRST_LARGEST, _SECOND_LARGEST = 104, 191
_FIRST_BIAS_LARGEST, _SECOND_BIAS_LARGEST = 8000, 1e8


def softmax(logits: Floats) -> Floats:
    chances: Floats = np.exp(logits - logits.max(axis=1, keepdims=True))
    chances /= chances.sum(axis=1, keepdims=True)
    return chances


def minibatches(count: int, size: int, rng: np.random.Generator) -> list[Ints]:
    return np.array_split(rng.permutation(count), max(1, round(count / size)))


class Model:
    """A network in training. Each layer is a matrix whose last row is its bias."""

    def __init__(
        self, kind: NetworkKind, rng: np.random.Generator, shape: tuple[int, ...], gain: float = 1.0
    ) -> None:
        """`shape` is the input's bytes and each layer's width. `gain` multiplies the outputs."""
        self._kind, self._shape, self.gain = kind, shape, np.float32(gain)
        self.layers: list[Floats] = []
        for rows, columns in pairwise((shape[0] * 8, *shape[1:])):
            spread = (2 / rows) ** 0.5 * (0.1 if len(self.layers) == 2 else 1)
            self.layers.append(rng.normal(0, spread, (rows + 1, columns)).astype(np.float32))
        self._optimisers = [Soap(layer.shape) for layer in self.layers]
        self._inputs: list[Floats] = []

    def __call__(self, features: Bytes) -> Floats:
        units = np.unpackbits(features, axis=1, bitorder="little").astype(np.float32)
        for layer in self.layers:
            self._inputs.append(units)
            units = units @ layer[:-1]
            units += layer[-1]
            if layer is not self.layers[-1]:
                np.maximum(units, 0, out=units)
        return units * self.gain

    def learn(self, error: Floats, rate: float) -> None:
        """One step, given the loss's gradient at the outputs of the last call."""
        error = error.astype(np.float32) / np.float32(len(error))
        for layer, optimiser in zip(self.layers[::-1], self._optimisers[::-1], strict=True):
            units = self._inputs.pop()
            gradient = np.vstack([units.T @ error, error.sum(axis=0)])
            if self._inputs:
                error = error @ layer[:-1].T
                error *= units > 0
            optimiser.step(layer, gradient, rate)

    def revive(self, features: Bytes, rng: np.random.Generator) -> None:
        """Gives each dead unit half the work of a busy one, since a dead unit never learns."""
        self(features)
        fired, self._inputs = self._inputs[1:], []
        for (layer, after), units in zip(pairwise(self.layers), fired, strict=True):
            work = units.std(axis=0) * np.linalg.norm(after[:-1], axis=1)
            idle = np.flatnonzero((units > 0).mean(axis=0) < _IDLE_SHARE)[: len(work) // 2]
            for unit, busy in zip(idle, np.argsort(-work), strict=False):
                noise = rng.normal(0, _SPLIT_NOISE * layer[:, busy].std(), len(layer))
                layer[:, unit] = layer[:, busy] + noise
                layer[:, busy] -= noise
                after[unit] = after[busy] = after[busy] / 2

    def packed(self) -> bytes:
        """The network's file, as kernel/networks/network.c reads it.

        A rectified unit can be scaled freely if the next layer undoes it, so each is scaled to
        make the most of its whole numbers.
        """
        first, second, third = (layer.astype(np.float64) for layer in self.layers)
        # The kernel adds up each input byte's rows ahead of time, and those sums must fit too.
        scale = _scale(np.vstack([_runs(first), first]), _FIRST_LARGEST, _FIRST_BIAS_LARGEST)
        first, second[:-1] = self._rounded(0, first * scale), second[:-1] / scale[:, None]
        if abs(_runs(first)).max() > np.iinfo("i1").max:
            raise OverflowError("rounding took a weight past a byte: lower _FIRST_LARGEST")
        scale = _scale(second, _SECOND_LARGEST, _SECOND_BIAS_LARGEST)
        second, third[:-1] = self._rounded(1, second * scale), third[:-1] / scale[:, None]
        third *= self.gain
        interleaved = second[:-1].reshape(-1, 2, second.shape[1]).transpose(0, 2, 1)
        parts = (
            *(first[:-1].astype("i1"), first[-1].astype("<i2")),
            *(interleaved.astype("<i2"), second[-1].astype("<i4")),
            *(third[:-1].T.astype("<f4"), third[-1].astype("<f4")),
        )
        header = pack(NetworkHeader(NETWORK_MAGIC, FEATURES_VERSION, self._kind, *self._shape))
        return header + b"".join(part.tobytes() for part in parts)

    def _rounded(self, index: int, layer: NDArray[np.float64]) -> NDArray[np.float64]:
        return rounded(layer, self._optimisers[index].input_spread)

    def unpack(self, file: bytes) -> None:
        """Takes the weights of a file of its own shape, with each unit scaled to a usual size."""
        stored = unpack(NetworkHeader, file)
        if (stored.input_bytes, stored.first, stored.second, stored.outputs) != self._shape:
            raise ValueError(f"the {self._kind.name} network has a new shape: use --from-scratch")
        rest = file[size_of(NetworkHeader) :]
        for layer, types in zip(self.layers, _STORED_AS, strict=True):
            for part, dtype in zip((layer[:-1], layer[-1]), types, strict=True):
                values = np.frombuffer(rest, dtype, part.size)
                rest = rest[values.nbytes :]
                if part.ndim == 2 and layer is self.layers[1]:
                    values = values.reshape(-1, part.shape[1], 2).transpose(0, 2, 1)
                elif part.ndim == 2 and layer is self.layers[2]:
                    values = values.reshape(part.shape[::-1]).T
                part[:] = values.reshape(part.shape)
        for layer, after in pairwise(self.layers):
            size = layer[:-1].std(axis=0) / _USUAL_SPREAD + 1e-9
            layer /= size
            after[:-1] *= size[:, None]
        self.layers[-1] /= self.gain


def _runs(first: NDArray[np.float64]) -> NDArray[np.float64]:
    return first[:-1].reshape(-1, 8, first.shape[1]).cumsum(axis=1).reshape(len(first) - 1, -1)


def _scale(layer: NDArray[np.float64], largest: float, largest_bias: float) -> NDArray[np.float64]:
    size = np.maximum(abs(layer[:-1]).max(axis=0) / largest, abs(layer[-1]) / largest_bias)
    scale: NDArray[np.float64] = 1 / (size + 1e-12)
    return scale

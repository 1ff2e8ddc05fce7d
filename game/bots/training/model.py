"""A three-layer network in numpy, with Adam, and its packing for game.bots.network."""

import zlib
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.bots.network import HEADER, LIFT, lifted_weights

Floats = NDArray[np.float32]
Bytes = NDArray[np.uint8]
Ints = NDArray[np.int64]
Weights = list[Floats]  # a matrix and a bias for each layer


def as_rows(features: list[bytes]) -> Bytes:
    return np.frombuffer(b"".join(features), np.uint8).reshape(len(features), -1)


def as_bits(rows: Bytes) -> Floats:
    return np.unpackbits(rows, axis=1, bitorder="little").astype(np.float32)


def forward(weights: Weights, rows: Bytes) -> list[Floats]:
    """The input and each layer's output."""
    layers = [as_bits(rows)]
    for index in range(0, len(weights), 2):
        units = layers[-1] @ weights[index]
        units += weights[index + 1]
        layers.append(np.maximum(units, 0, out=units) if index + 2 < len(weights) else units)
    return layers


def softmax(logits: Floats) -> Floats:
    chances: Floats = np.exp(logits - logits.max(axis=1, keepdims=True))
    chances /= chances.sum(axis=1, keepdims=True)
    return chances


def minibatches(count: int, size: int, rng: np.random.Generator) -> list[Ints]:
    return np.array_split(rng.permutation(count), max(1, count // size))


class Model:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._mean = [np.zeros_like(w) for w in self.weights]
        self._square = [np.zeros_like(w) for w in self.weights]
        self._steps = 0

    @staticmethod
    def fresh(rng: np.random.Generator, input_bytes: int, *widths: int) -> "Model":
        weights: Weights = []
        for rows, columns in pairwise((input_bytes * 8, *widths)):
            spread = (2 / rows) ** 0.5 * (0.1 if columns == widths[-1] else 1)
            weights.append(rng.normal(0, spread, (rows, columns)).astype(np.float32))
            weights.append(np.zeros(columns, np.float32))
        return Model(weights)

    def learn(self, layers: list[Floats], error: Floats, rate: float) -> None:
        """One Adam step, given the loss's gradient at the outputs."""
        self._steps += 1
        rate *= min(1, self._steps / 200)
        error = error.astype(np.float32) / np.float32(len(error))
        for layer in (2, 1, 0):
            slopes = layers[layer].T @ error, error.sum(axis=0)
            if layer:
                error = (error @ self.weights[layer * 2].T) * (layers[layer] > 0)
            for index, slope in enumerate(slopes, layer * 2):
                mean, square = self._mean[index], self._square[index]
                # The tiny terms keep unused weights' moments out of the slow denormal range.
                mean += 0.1 * (slope - mean) + 1e-20
                square += 0.005 * (slope * slope - square) + 1e-20
                self.weights[index] *= 1 - rate * 0.02
                self.weights[index] -= rate * mean / (np.sqrt(square) + 1e-7)


def packed(weights: Weights, places: int) -> bytes:
    whole = np.round(np.concatenate([w.ravel() for w in weights]) * (1 << places)) + LIFT
    planes = whole.astype("<i2").view(np.uint8).reshape(-1, 2).T
    header = HEADER.pack(len(weights[0]) // 8, *(len(bias) for bias in weights[1::2]), places)
    packer = zlib.compressobj(9, strategy=zlib.Z_FILTERED)
    return packer.compress(header + planes.tobytes()) + packer.flush()


def unpacked(data: bytes) -> Weights:
    """The weights as shipped, after rounding."""
    data = zlib.decompress(data)
    input_bytes, *widths, places = HEADER.unpack_from(data)
    rest = (np.array(lifted_weights(data), np.float32) - LIFT) / (1 << places)
    weights: Weights = []
    for rows, columns in pairwise((input_bytes * 8, *widths)):
        matrix, bias, rest = np.split(rest, [rows * columns, (rows + 1) * columns])
        weights += [matrix.reshape(rows, columns), bias]
    return weights

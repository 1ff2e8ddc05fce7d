"""A small neural network run as table look-ups on Python's big integers.

One integer holds a whole layer, a lane to each unit, so a single addition does the work of
hundreds. The sums are exact, which gives every device the same answers.
"""

import zlib
from array import array
from collections.abc import Iterator
from functools import cache
from itertools import compress
from operator import getitem, mul
from struct import Struct

from game import ASSETS

HEADER = Struct("<5H")  # input bytes, the three layers' widths, and the weights' binary places
# Stored weights are raised by this, with all the low bytes before all the high ones. The high
# bytes are then nearly all zero, which packs a quarter smaller.
LIFT = 128


def _lanes(value: int, count: int, bits: int) -> int:
    return sum(value << bits * lane for lane in range(count))


def lifted_weights(data: bytes) -> "array[int]":
    planes = data[HEADER.size :]
    woven = bytearray(len(planes))
    woven[0::2], woven[1::2] = planes[: len(planes) // 2], planes[len(planes) // 2 :]
    return array("h", woven)


class Network:
    """Three layers, rectified between. Weights are 16-bit, and a layer's last row is its bias."""

    def __init__(self, packed: bytes) -> None:
        data = zlib.decompress(packed)
        self._inputs, first, second, outputs, self._places = HEADER.unpack_from(data)
        self.unit = 1 << 2 * self._places  # an output of 1.0
        self._widths = first, second, outputs
        self._signs = _lanes(1 << 15, first, 16), _lanes(1 << 31, second, 32)
        self._low = _lanes((1 << 31 - self._places) - 1, second, 32)
        self._out_signs = _lanes(1 << 31, outputs, 32)
        self._tables: list[list[int]] = []
        self.building = self._build(lifted_weights(data))

    def _build(self, weights: "array[int]") -> Iterator[None]:
        first, second, outputs = self._widths
        start = 0

        def rows(count: int, width: int, code: str, signs: int) -> list[int]:
            nonlocal start
            found, lift = [], _lanes(LIFT, width, 8 * array(code).itemsize)
            for _ in range(count):
                row = int.from_bytes(array(code, weights[start : start + width]), "little")
                found.append((row ^ signs) - signs - lift)
                start += width
            return found

        for _ in range(self._inputs):
            yield
            table = [0]
            for row in rows(8, first, "h", self._signs[0]):
                table += [total + row for total in table]
            self._tables.append(table)
        self._first_bias = rows(1, first, "h", self._signs[0])[0] + self._signs[0]
        *self._second, bias = rows(first + 1, second, "i", self._signs[1])
        self._second_bias = (bias << self._places) + self._signs[1]
        *self._third, bias = rows(second + 1, outputs, "i", self._out_signs)
        self._third_bias = (bias << self._places) + self._out_signs

    def __call__(self, features: bytes) -> "array[int]":
        first, second, outputs = self._widths
        total = sum(map(getitem, self._tables, features), self._first_bias)
        positive = total & self._signs[0]
        total &= positive - (positive >> 15)
        units = array("H", total.to_bytes(first * 2, "little")).tolist()
        total = sum(map(mul, compress(self._second, units), filter(None, units)), self._second_bias)
        positive = total & self._signs[1]
        total = (total & positive - (positive >> 31)) >> self._places & self._low
        units = array("I", total.to_bytes(second * 4, "little")).tolist()
        total = sum(map(mul, compress(self._third, units), filter(None, units)), self._third_bias)
        return array("i", (total ^ self._out_signs).to_bytes(outputs * 4, "little"))


@cache
def _opened(name: str) -> Network:
    return Network((ASSETS / "tables" / f"{name}.bin").read_bytes())


def building(*names: str) -> Iterator[None]:
    """Get tables ready a step at a time, since all at once would hold up a frame."""
    for name in names:
        # Not `yield from`, which would close the shared build if this caller were dropped.
        for _ in _opened(name).building:
            yield


@cache
def network(name: str) -> Network:
    for _ in building(name):
        pass
    return _opened(name)

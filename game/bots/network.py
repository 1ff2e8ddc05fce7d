"""A small neural network run as table look-ups on Python's big integers.

One integer holds a whole layer, a lane to each unit, so a single addition does the work of
hundreds. The sums are exact, which gives every device the same answers.
"""

import zlib
from array import array
from functools import cache
from itertools import compress
from operator import getitem, mul
from struct import Struct

from game import ASSETS

HEADER = Struct("<5H")  # input bytes, the three layers' widths, and the weights' binary places


def _lanes(value: int, count: int, bits: int) -> int:
    return sum(value << bits * lane for lane in range(count))


class Network:
    """Three layers, rectified between. Weights are 16-bit, and a layer's last row is its bias."""

    def __init__(self, packed: bytes) -> None:
        data = zlib.decompress(packed)
        inputs, first, second, outputs, self._places = HEADER.unpack_from(data)
        self.unit = 1 << 2 * self._places  # an output of 1.0
        self._widths = first, second, outputs
        weights = array("h", data[HEADER.size :])
        start = 0

        def rows(count: int, width: int, code: str, signs: int) -> list[int]:
            nonlocal start
            found = []
            for _ in range(count + 1):
                row = int.from_bytes(array(code, weights[start : start + width]), "little")
                found.append((row ^ signs) - signs)
                start += width
            return found

        self._signs = _lanes(1 << 15, first, 16), _lanes(1 << 31, second, 32)
        self._low = _lanes((1 << 31 - self._places) - 1, second, 32)
        self._out_signs = _lanes(1 << 31, outputs, 32)
        *bits, bias = rows(inputs * 8, first, "h", self._signs[0])
        self._first_bias = bias + self._signs[0]
        self._tables = []
        for byte in range(inputs):
            table = [0]
            for row in bits[byte * 8 : byte * 8 + 8]:
                table += [total + row for total in table]
            self._tables.append(table)
        *self._second, bias = rows(first, second, "i", self._signs[1])
        self._second_bias = (bias << self._places) + self._signs[1]
        *self._third, bias = rows(second, outputs, "i", self._out_signs)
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
def network(name: str) -> Network:
    return Network((ASSETS / "tables" / f"{name}.bin").read_bytes())

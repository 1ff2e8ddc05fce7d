"""The policy and the prospects begin as those of the first release, which saves hours.

Their inputs were the first of today's, in the same order. New inputs and units start out silent.
"""

import struct
import subprocess
import zlib
from itertools import pairwise
from pathlib import Path
from typing import Final

import numpy as np

from game.bots.training.model import Model

RELEASED: Final = {
    "policy": "43aeb67:assets/tables/play.bin",
    "prospects": "43aeb67:assets/tables/prospects.bin",
}
_HEADER: Final = struct.Struct("<5H")  # input bytes, the layers' widths, and binary places
_LIFT: Final = 128
_SPARE_FLAGS: Final = [80 * suit + bit for suit in range(4) for bit in (4, 5)]  # of the policy


def start_from_release(model: Model, name: str) -> None:
    git = ["git", "-C", str(Path(__file__).parent), "show", RELEASED[name]]
    data = zlib.decompress(subprocess.run(git, capture_output=True, check=True).stdout)
    input_bytes, *widths, places = _HEADER.unpack_from(data)
    planes = np.frombuffer(data, np.uint8, offset=_HEADER.size).reshape(2, -1)
    rest = (planes.T.copy().view("<i2").ravel() - _LIFT) / (1 << places)
    for layer, (rows, columns) in zip(
        model.layers, pairwise((input_bytes * 8, *widths)), strict=True
    ):
        old, rest = np.split(rest, [(rows + 1) * columns])
        old = old.reshape(rows + 1, columns)
        layer[:, :columns] = 0
        layer[:rows, :columns], layer[-1, :columns] = old[:-1], old[-1]
    model.layers[-1] /= model.gain
    if name == "policy":
        model.layers[0][_SPARE_FLAGS, : widths[0]] = 0

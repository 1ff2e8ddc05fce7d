"""The kernel, compiled for this machine, answering rows of numpy arrays."""

import ctypes
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from game.bots.bid_features import AUCTION_BYTES, ENDINGS
from game.bots.questions import COUNT_SIZE, TERMS_BYTES, Kind, heading

Rows = NDArray[Any]

# The structs of kernel/lessons.h and kernel/batches.c.
CONTRACT: Final = np.dtype(
    [("terms", "u1", TERMS_BYTES), ("hands", "<u4", 4), ("face_down", "<u4"), ("trump", "<u4")]
)
BID: Final = np.dtype(
    [
        ("hand", "<u4"),
        ("trumps", "<u4"),
        ("laid", "<u4"),
        ("auction", "u1", AUCTION_BYTES),
        ("action", "u1", 3),
    ],
    align=True,
)
_ANSWERS: Final[dict[Kind, tuple[np.dtype[Any], int]]] = {  # with the most rows asked at once
    Kind.JUDGE_BIDS: (np.dtype(("<f4", len(ENDINGS))), 16384),
    Kind.DESCRIBE_HANDS: (np.dtype([("features", "u1", 11), ("slots", "u1", 4)]), 32768),
    Kind.OPEN_CONTRACTS: (np.dtype([("endings", "<f4", 5), ("points", "<f4")]), 16384),
    Kind.TEACH_POLICY: (
        np.dtype([("worths", "<f4", 9), ("features", "u1", 72), ("outputs", "u1", 9)], align=True),
        512,
    ),
    Kind.TEACH_PROSPECTS: (
        np.dtype([("targets", "<f4", 4), ("features", "u1", 50)], align=True),
        512,
    ),
}


class TrainingKernel:
    def __init__(self, library: Path, networks: Iterable[bytes]) -> None:
        self._library = ctypes.CDLL(str(library))
        self._library.inbox.restype = self._library.outbox.restype = ctypes.c_void_p
        for network in networks:
            self._give("load", network)

    def answer(self, question: bytes) -> bytes:
        self._give("begin", question)
        while not (length := self._library.work(1 << 20)):
            pass
        return ctypes.string_at(self._library.outbox(), length)

    def ask(self, kind: Kind, rows: Rows, seed: int = 0) -> Rows:
        dtype, at_once = _ANSWERS[kind]
        answers = (
            self.answer(heading(kind, seed + start, 0) + rows[start : start + at_once].tobytes())
            for start in range(0, len(rows), at_once)
        )
        return np.frombuffer(b"".join(answer[COUNT_SIZE:] for answer in answers), dtype)

    def _give(self, function: str, data: bytes) -> None:
        ctypes.memmove(self._library.inbox(), data, len(data))
        if refusal := getattr(self._library, function)(len(data)):
            raise ValueError(f"the kernel's {function} refused its input, with code {refusal}")

"""The kernel, compiled for this machine, answering batches whose rows are numpy arrays."""

import ctypes
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from game.bots.abi import layout
from game.bots.abi.layout import QuestionKind
from game.bots.abi.structs import Array, CType, Scalar, c_type
from game.bots.questions import question_header, without_header

Rows = NDArray[Any]


def _dtype(kind: CType) -> np.dtype[Any]:
    if isinstance(kind, Scalar):
        return np.dtype(f"<{kind.code}")
    if isinstance(kind, Array):
        return np.dtype((_dtype(kind.element), kind.length))
    return np.dtype([(name, _dtype(each)) for name, each in kind.fields.items()], align=True)


TERMS: Final = _dtype(c_type(layout.Terms))
FULL_DEAL: Final = _dtype(c_type(layout.FullDeal))
BID_QUERY: Final = _dtype(c_type(layout.BidQuery))
# What each batch gives, and how many rows to ask at once so that it fits the outbox.
_ANSWERS: Final[dict[QuestionKind, tuple[type, int]]] = {
    QuestionKind.JUDGE_BIDS: (layout.BidChances, 16384),
    QuestionKind.HAND_FEATURES: (layout.HandFeatures, 32768),
    QuestionKind.OPENING_ESTIMATES: (layout.Estimate, 16384),
    QuestionKind.POLICY_TARGETS: (layout.PolicyTarget, 512),
    QuestionKind.VALUE_TARGETS: (layout.ValueTarget, 512),
}


class TrainingKernel:
    def __init__(self, library: Path, networks: Iterable[bytes]) -> None:
        self._library = ctypes.CDLL(str(library))
        self._library.inbox.restype = self._library.outbox.restype = ctypes.c_void_p
        for network in networks:
            self._send("load", network)

    def answer(self, question: bytes) -> bytes:
        self._send("begin", question)
        while not (length := self._library.work(1 << 20)):
            pass
        return ctypes.string_at(self._library.outbox(), length)

    def ask(self, kind: QuestionKind, rows: Rows, seed: int = 0) -> Rows:
        gives, at_once = _ANSWERS[kind]
        answers = []
        for start in range(0, len(rows), at_once):
            question = question_header(kind, seed + start) + rows[start : start + at_once].tobytes()
            answers.append(without_header(self.answer(question)))
        return np.frombuffer(b"".join(answers), _dtype(c_type(gives)))

    def _send(self, function: str, data: bytes) -> None:
        ctypes.memmove(self._library.inbox(), data, len(data))
        if refusal := getattr(self._library, function)(len(data)):
            raise ValueError(f"the kernel's {function} refused its input, with code {refusal}")
